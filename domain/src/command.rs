//! Every request to change a club. Features own the commands; this only composes them.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    Club, CommandId, Outcome, Refusal,
    access::{Grant, LinkCommand},
    cards::CardCommand,
    decision::{Decide, Decision},
    draw::DrawCommand,
    entries::{CategoryCommand, EntriesCommand},
    league::{FixtureCommand, LineUpCommand, SquadCommand, TeamCommand, TieCommand},
    money::{FeeCommand, MoneyCommand},
    people::PeopleCommand,
    rating::PastCommand,
    schedule::{CourtCommand, Draft, Moment, ScheduleCommand},
    scoring::{ReportCommand, ResultCommand, SheetCommand},
    signup::SignupCommand,
    tournament::TournamentCommand,
};

macro_rules! commands {
    ($($nouns:pat => $feature:ident($commands:ident)),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
        #[serde(untagged)]
        pub enum Command {
            $($feature($commands)),*
        }

        $(impl From<$commands> for Command {
            fn from(command: $commands) -> Self {
                Self::$feature(command)
            }
        })*

        impl Command {
            /// Finds the feature first, so that a mistake is reported against the command that was meant.
            fn read(json: &Value) -> serde_json::Result<Self> {
                let kind = json["type"].as_str().ok_or_else(|| serde::de::Error::missing_field("type"))?;
                match kind.split('.').next() {
                    $(Some($nouns) => $commands::deserialize(json).map(Self::$feature),)*
                    _ => Err(serde::de::Error::custom(format_args!("there is no command `{kind:.40}`"))),
                }
            }

            fn rules(&self) -> &dyn Decide {
                match self {
                    $(Self::$feature(command) => command),*
                }
            }

            /// The match that the command is about, or the id that it would create. When it is refused,
            /// a device holds back its later commands that name the same id.
            pub fn subject(&self) -> Option<Uuid> {
                match self {
                    $(Self::$feature(command) => command.subject()),*
                }
            }
        }
    };
}

commands! {
    "link" => Link(LinkCommand),
    "person" | "levels" => People(PeopleCommand),
    "tournament" => Tournament(TournamentCommand),
    "category" => Category(CategoryCommand),
    "entry" => Entries(EntriesCommand),
    "signup" => Signup(SignupCommand),
    "draw" | "lots" => Draw(DrawCommand),
    "result" => Result(ResultCommand),
    "report" => Report(ReportCommand),
    "match" => Sheet(SheetCommand),
    "schedule" => Schedule(ScheduleCommand),
    "court" => Court(CourtCommand),
    "collection" | "expense" | "income" | "refund" | "repayment" | "handover" | "count" | "charge" | "waiver"
    | "ledger" => Money(MoneyCommand),
    "fees" | "notice" => Fee(FeeCommand),
    "past" => Past(PastCommand),
    "team" | "penalty" => Team(TeamCommand),
    "squad" | "draft" => Squad(SquadCommand),
    "fixtures" => Fixture(FixtureCommand),
    "lineup" => LineUp(LineUpCommand),
    "tie" => Tie(TieCommand),
    "card" => Card(CardCommand),
}

/// A command under the id that its device gave it. Sending the same again gets the first answer.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Envelope {
    pub id: CommandId,
    #[serde(flatten)]
    pub command: Command,
}

impl TryFrom<&Value> for Envelope {
    type Error = Refusal;

    fn try_from(json: &Value) -> Result<Self, Refusal> {
        let id = CommandId::deserialize(&json["id"])
            .map_err(|_| Refusal::Malformed("a command needs an `id` that is a UUID".into()))?;
        Ok(Self { id, command: json.try_into()? })
    }
}

impl TryFrom<&Value> for Command {
    type Error = Refusal;

    fn try_from(json: &Value) -> Result<Self, Refusal> {
        Self::read(json).map_err(|error| Refusal::Malformed(error.to_string()))
    }
}

impl Club {
    /// Authorizes and decides a command. Any lot is drawn from `seed`.
    pub fn decide(
        &self,
        grant: &Grant,
        command: &Command,
        now: Moment,
        seed: u64,
    ) -> Result<Outcome, Refusal> {
        self.decide_drafted(grant, command, now, seed, None)
    }

    /// The same, given what [`Club::planning`] found for the command beforehand.
    pub fn decide_drafted(
        &self,
        grant: &Grant,
        command: &Command,
        now: Moment,
        seed: u64,
        draft: Option<Draft>,
    ) -> Result<Outcome, Refusal> {
        self.authorize_command(grant, command)?;
        let mut decision = Decision { now, draft, ..Decision::new(seed) };
        command.rules().decide(self, grant, &mut decision)?;
        Ok(decision.outcome)
    }

    /// What the club does by itself at this time: reveals at their deadlines, and automatic calls. Once
    /// that is applied nothing is due, so a timer may ask as often as it likes.
    pub fn due_changes(&self, now: Moment) -> Outcome {
        let mut decision = Decision { now, outcome: self.due_calls(now), ..Decision::new(0) };
        self.decide_deadlines(&mut decision);
        decision.outcome
    }

    pub(crate) fn authorize_command(&self, grant: &Grant, command: &Command) -> Result<(), Refusal> {
        self.authorize(grant, command.rules().demand(self)?)
    }
}
