//! What is kept beside the log rather than in it, so that it can be edited and erased.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{LinkId, NoteId, PersonId, people::Profile};

/// The hash of a secret. The secret itself is never stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Digest(pub String);

/// One row. Writing it again replaces it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Detail {
    Profile { person: PersonId, profile: Profile },
    Note { note: NoteId, text: String },
    Invitation { link: LinkId, digest: Digest },
    Token { link: LinkId, digest: Digest },
}

impl Detail {
    /// The kind is part of the key, because devices choose some of these ids.
    pub fn key(&self) -> (&'static str, Uuid) {
        match self {
            Self::Profile { person, .. } => ("profile", person.0),
            Self::Note { note, .. } => ("note", note.0),
            Self::Invitation { link, .. } => ("invitation", link.0),
            Self::Token { link, .. } => ("token", link.0),
        }
    }
}
