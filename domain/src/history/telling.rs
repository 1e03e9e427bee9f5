//! An event as a sentence, and the command that would take it back.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    BatchId, Club, Command, EntryId, MatchId, NoteId, PersonId, RowId, TournamentId,
    entries::{EntriesCommand, FeeFate},
    money::MoneyCommand,
    people::PeopleCommand,
    rating::PastCommand,
    schedule::CourtCommand,
    scoring::ResultCommand,
    tournament::TournamentCommand,
};

pub(crate) struct Telling {
    pub sentence: String,
    pub reason: Option<String>,
    pub reversal: Option<Reversal>,
}

impl From<String> for Telling {
    fn from(sentence: String) -> Self {
        Self { sentence, reason: None, reversal: None }
    }
}

impl Telling {
    pub fn because(self, club: &Club, reason: Option<NoteId>) -> Self {
        Self {
            reason: reason.map(|note| club.note(note).unwrap_or("The reason has been erased").to_owned()),
            ..self
        }
    }

    /// Offered only while what the event did still stands.
    pub fn reversed_by(self, still_stands: bool, reversal: Reversal) -> Self {
        Self { reversal: still_stands.then_some(reversal), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reversal {
    /// The match, and the event that gave its result.
    Result {
        id: MatchId,
        seq: u64,
    },
    RemoveEntry(EntryId),
    Reinstate(EntryId),
    StepBack {
        entry: EntryId,
        stand_in: EntryId,
    },
    ChangeBack {
        entry: EntryId,
        people: Vec<PersonId>,
    },
    CheckOut {
        tournament: TournamentId,
        person: PersonId,
    },
    Reopen(TournamentId),
    OpenCourt {
        tournament: TournamentId,
        court: u16,
    },
    Row(RowId),
    PastImport(BatchId),
}

impl Reversal {
    pub const fn needs_reason(&self) -> bool {
        matches!(self, Self::Result { .. } | Self::Row(_))
    }

    pub fn command(self, reason: String) -> Command {
        match self {
            Self::Result { id, seq } => {
                ResultCommand::Reverse { id, reverses: Some(seq), reason, confirmation: None }.into()
            }
            Self::RemoveEntry(entry) => EntriesCommand::Remove { entry }.into(),
            Self::Reinstate(entry) => EntriesCommand::Admit { entry, confirmation: None }.into(),
            Self::StepBack { entry, stand_in } => {
                EntriesCommand::Replace { entry, stand_in, fee: Some(FeeFate::Cancel), confirmation: None }
                    .into()
            }
            Self::ChangeBack { entry, people } => {
                EntriesCommand::Change { entry, people, waiver: None }.into()
            }
            Self::CheckOut { tournament, person } => PeopleCommand::CheckOut { tournament, person }.into(),
            Self::OpenCourt { tournament, court } => CourtCommand::Open { tournament, court }.into(),
            Self::Row(row) => MoneyCommand::Reverse { row, reason }.into(),
            Self::PastImport(batch) => PastCommand::Reverse { batch }.into(),
            Self::Reopen(tournament) => TournamentCommand::Reopen { tournament }.into(),
        }
    }
}
