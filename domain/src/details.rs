//! What is kept beside the log rather than in it, so that it can be edited and erased.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    ApplicationId, LinkId, NoteId, PersonId, league::TeamSheet, people::Profile, signup::Application,
};

/// The hash of a secret. The secret itself is never stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Digest(pub String);

/// Free text, such as a reason. Erasing anyone whom it is about erases it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    pub about: Vec<PersonId>,
}

/// One row. Writing it again replaces it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Detail {
    Profile {
        person: PersonId,
        profile: Profile,
    },
    Note {
        note: NoteId,
        content: Note,
    },
    Application {
        application: ApplicationId,
        form: Application,
    },
    Invitation {
        link: LinkId,
        digest: Digest,
    },
    Token {
        link: LinkId,
        digest: Digest,
    },
    TeamSheet {
        id: Uuid,
        sheet: TeamSheet,
    },
    /// Takes the place of a row, so that other servers learn that it is gone.
    Erased(DetailKey),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DetailKey {
    Profile(PersonId),
    Note(NoteId),
    Application(ApplicationId),
    TeamSheet(Uuid),
}

impl Detail {
    /// The kind is part of the key, because devices choose some of these ids.
    pub fn key(&self) -> (&'static str, Uuid) {
        match *self {
            Self::Profile { person, .. } | Self::Erased(DetailKey::Profile(person)) => ("profile", person.0),
            Self::Note { note, .. } | Self::Erased(DetailKey::Note(note)) => ("note", note.0),
            Self::Application { application, .. } | Self::Erased(DetailKey::Application(application)) => {
                ("application", application.0)
            }
            Self::TeamSheet { id, .. } | Self::Erased(DetailKey::TeamSheet(id)) => ("team_sheet", id),
            Self::Invitation { link, .. } => ("invitation", link.0),
            Self::Token { link, .. } => ("token", link.0),
        }
    }
}
