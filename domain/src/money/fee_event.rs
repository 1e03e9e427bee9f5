use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Money,
    books::{Notice, Tariff},
};
use crate::{
    CategoryId, Club, EntryId, Logged, NoteId, NoticeId, PersonId, TournamentId,
    event::Apply,
    history::{Telling, Topic},
};

/// The checked form of a [`super::FeeForm`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fees {
    pub categories: Vec<(CategoryId, Option<Money>)>,
    pub further: Option<Money>,
    pub season: Option<Money>,
    pub team: Option<Money>,
    pub late: Option<Money>,
    pub late_after: Option<Timestamp>,
}

impl Fees {
    pub(super) fn apply_to(&self, tariff: &mut Tariff, seq: u64, for_everyone: bool) {
        tariff.further.set(self.further, seq, for_everyone);
        tariff.season.set(self.season, seq, for_everyone);
        tariff.team.set(self.team, seq, for_everyone);
        tariff.late.set(self.late.zip(self.late_after), seq, for_everyone);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FeeEvent {
    #[serde(rename = "fees.set")]
    Set { tournament: TournamentId, fees: Fees, for_everyone: bool },
    /// For an entry that is withdrawn. It falls due again if the entry is reinstated.
    #[serde(rename = "fees.cancelled")]
    Cancelled { tournament: TournamentId, category: CategoryId, entry: EntryId, people: Vec<PersonId> },
    #[serde(rename = "fees.instructed")]
    Instructed { tournament: TournamentId, instructions: Option<NoteId> },
    #[serde(rename = "notice.sent")]
    NoticeSent {
        tournament: TournamentId,
        notice: NoticeId,
        person: PersonId,
        amount: Money,
        reference: Option<NoteId>,
    },
    #[serde(rename = "notice.answered")]
    NoticeAnswered { tournament: TournamentId, person: PersonId, is_confirmed: bool },
}

impl FeeEvent {
    fn tournament(&self) -> TournamentId {
        let (Self::Set { tournament, .. }
        | Self::Cancelled { tournament, .. }
        | Self::Instructed { tournament, .. }
        | Self::NoticeSent { tournament, .. }
        | Self::NoticeAnswered { tournament, .. }) = *self;
        tournament
    }
}

impl Apply for FeeEvent {
    fn apply(&self, club: &mut Club, &Logged { seq, at, .. }: &Logged) {
        let books = club.books.entry(self.tournament()).or_default();
        match *self {
            Self::Set { ref fees, for_everyone, .. } => {
                fees.apply_to(&mut books.tariff, seq, for_everyone);
                for &(category, fee) in &fees.categories {
                    club.change_category(category, |category| {
                        category.price.set(fee, seq, for_everyone);
                        category.rules.fee = fee;
                    });
                }
            }
            Self::Cancelled { category, entry, .. } => {
                club.change_entry(category, entry, |entry| entry.is_charged = false)
            }
            Self::Instructed { instructions, .. } => books.instructions = instructions,
            Self::NoticeSent { notice, person, amount, reference, .. } => {
                books.notices.insert(person, Notice { id: notice, amount, reference, at });
            }
            Self::NoticeAnswered { person, .. } => _ = books.notices.shift_remove(&person),
        }
    }

    fn topic(&self, _: &Club) -> Topic {
        let people = match self {
            Self::Cancelled { people, .. } => &people[..],
            Self::NoticeSent { person, .. } | Self::NoticeAnswered { person, .. } => {
                std::slice::from_ref(person)
            }
            Self::Set { .. } | Self::Instructed { .. } => &[],
        };
        Topic::of_money(self.tournament(), people.iter().copied())
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        let write = |amount| club.currency.write(amount);
        match *self {
            Self::Set { ref fees, for_everyone, .. } => {
                let named =
                    fees.categories.iter().map(|&(category, fee)| (club.category_name(category), fee));
                let all = named.chain([
                    ("a further category", fees.further),
                    ("the season", fees.season),
                    ("a team", fees.team),
                    ("a late entry", fees.late),
                ]);
                let prices: Vec<_> =
                    all.filter_map(|(name, fee)| Some(format!("{} for {name}", write(fee?)))).collect();
                let whom = if for_everyone { "everyone" } else { "new entries" };
                format!(
                    "Set the fees for {whom}: {}",
                    if prices.is_empty() { "none".to_owned() } else { prices.join(", ") }
                )
            }
            Self::Cancelled { category, ref people, .. } => {
                format!("Cancelled the fee of {} for {}", club.names(people), club.category_name(category))
            }
            Self::Instructed { .. } => "Set how to pay".to_owned(),
            Self::NoticeSent { amount, .. } => format!("Said that they have paid {}", write(amount)),
            Self::NoticeAnswered { person, is_confirmed: true, .. } => {
                format!("Confirmed that {} has paid", club.roster.name(person))
            }
            Self::NoticeAnswered { person, .. } => {
                format!("Found no payment yet from {}", club.roster.name(person))
            }
        }
        .into()
    }
}
