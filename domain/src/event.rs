//! The log's permanent format. Features own the events; this only composes them.

use std::iter;

use jiff::Timestamp;
use serde::{
    Deserialize, Serialize,
    de::value::{MapAccessDeserializer, MapDeserializer},
};
use serde_json::{Value, value::RawValue};

use crate::{
    Club, LinkId,
    access::LinkEvent,
    cards::CardEvent,
    draw::DrawEvent,
    entries::EntriesEvent,
    founding::ClubEvent,
    history::{Telling, Topic},
    league::{TeamEvent, TieEvent},
    money::{FeeEvent, MoneyEvent},
    people::PeopleEvent,
    rating::PastEvent,
    schedule::{CourtEvent, ScheduleEvent},
    scoring::{ReportEvent, ResultEvent, SheetEvent},
    signup::SignupEvent,
    tournament::TournamentEvent,
};

/// Stored with every event. A change that older readers would misread needs a new version.
pub const FORMAT_VERSION: u16 = 1;

/// An event in its place in the log.
#[derive(Clone, Debug, PartialEq)]
pub struct Logged {
    pub seq: u64,
    pub at: Timestamp,
    /// The link that acted, or none for the server itself: its host, or the entry form.
    pub actor: Option<LinkId>,
    pub event: Event,
}

/// A feature's events.
pub(crate) trait Apply {
    /// Cannot fail: whatever could be wrong was refused before the event existed.
    fn apply(&self, club: &mut Club, logged: &Logged);
    /// Whom the event concerns, which settles who may read it.
    fn topic(&self, club: &Club) -> Topic;
    fn tell(&self, club: &Club, logged: &Logged) -> Telling;
}

macro_rules! events {
    ($($nouns:pat => $feature:ident($events:ident)),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        pub enum Event {
            $($feature($events)),*
        }

        $(impl From<$events> for Event {
            fn from(event: $events) -> Self {
                Self::$feature(event)
            }
        })*

        impl Event {
            /// Reads back what [`Event::encode`] gave.
            pub fn decode(kind: &str, fields: &str) -> serde_json::Result<Self> {
                let fields: &RawValue = serde_json::from_str(fields)?;
                let tagged = MapAccessDeserializer::new(MapDeserializer::new(iter::once((kind, fields))));
                match kind.split('.').next() {
                    $(Some($nouns) => $events::deserialize(tagged).map(Self::$feature),)*
                    _ => Err(serde::de::Error::custom(format_args!("unknown event type `{kind}`"))),
                }
            }

            pub(crate) fn rules(&self) -> &dyn Apply {
                match self {
                    $(Self::$feature(event) => event),*
                }
            }
        }
    };
}

events! {
    "club" => Club(ClubEvent),
    "link" => Link(LinkEvent),
    "person" | "levels" => People(PeopleEvent),
    "tournament" => Tournament(TournamentEvent),
    "category" | "entry" => Entries(EntriesEvent),
    "signup" => Signup(SignupEvent),
    "draw" | "lots" => Draw(DrawEvent),
    "result" => Result(ResultEvent),
    "report" => Report(ReportEvent),
    "match" => Sheet(SheetEvent),
    "schedule" => Schedule(ScheduleEvent),
    "court" => Court(CourtEvent),
    "collection" | "expense" | "income" | "refund" | "repayment" | "handover" | "count" | "charge" | "waiver"
        => Money(MoneyEvent),
    "fees" | "notice" => Fee(FeeEvent),
    "past" => Past(PastEvent),
    "team" | "penalty" | "squad" | "draft" => Team(TeamEvent),
    "fixtures" | "lineup" | "tie" => Tie(TieEvent),
    "card" => Card(CardEvent),
}

impl Event {
    /// The dotted name, such as `result.recorded`, and the fields.
    pub fn encode(&self) -> (String, Value) {
        let named = match serde_json::to_value(self) {
            Ok(Value::Object(named)) => named.into_iter().next(),
            _ => None,
        };
        named.expect("serde writes every event as its fields, under its name")
    }
}
