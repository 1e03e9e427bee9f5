//! What an import is told, and what it tells.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Column, Mapping};
use crate::{
    CategoryId,
    entries::{CategoryTab, choose},
    page::Viewer,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ImportView {
    pub tabs: Vec<CategoryTab>,
}

impl Viewer<'_> {
    pub(crate) fn import_view(self) -> ImportView {
        ImportView { tabs: choose(self.categories(), None).0 }
    }
}

/// The organizer's corrections to the guesses.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportOptions {
    /// The header's line, or 0 for none.
    pub header: Option<u32>,
    pub columns: Option<Vec<Column>>,
    /// For rows that name none.
    pub category: Option<CategoryId>,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub question: u32,
    /// A position among the question's choices.
    pub choice: u8,
}

impl ImportOptions {
    pub(super) fn choice(&self, question: &Question) -> Option<usize> {
        let answer = self.answers.iter().find(|answer| answer.question == question.id)?;
        Some(answer.choice.into()).filter(|&choice| choice < question.choices.len())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ImportReport {
    /// Entries added, or that would be.
    pub added: u32,
    pub people_added: u32,
    /// The rows that need a second look.
    pub review: Vec<RowReport>,
    pub rows: Vec<RowReport>,
    pub questions: Vec<Question>,
    /// What else the import does, such as adding levels.
    pub notes: Vec<String>,
    /// None for a plain list, which has no columns.
    pub mapping: Option<Mapping>,
    /// The first rows, each with its line, to check the mapping against.
    #[schema(value_type = Vec<Vec<serde_json::Value>>)]
    pub sample: super::Sheet,
    /// Send it back as `seen`, and the import is refused if it would now do otherwise.
    pub fingerprint: u32,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
pub struct RowReport {
    pub line: u32,
    pub name: String,
    pub verdict: Verdict,
    pub message: String,
}

/// From the least pressing to the most. A row takes the most pressing of its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Unchanged,
    Added,
    /// Added, with something worth checking.
    Check,
    /// Waits for a question to be answered.
    Held,
    Refused,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Question {
    /// The same for the same question, so an answer outlasts a change of mapping.
    pub id: u32,
    pub words: String,
    pub choices: Vec<String>,
}

impl Question {
    pub(super) fn new(words: String, choices: Vec<String>) -> Self {
        Self { id: fingerprint((&words, &choices)), words, choices }
    }
}

pub(super) fn fingerprint(value: impl Hash) -> u32 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value) as u32
}

/// What each row will be told.
pub(super) struct Messages(pub Vec<(Verdict, Vec<String>)>);

impl Messages {
    pub fn say(&mut self, row: usize, verdict: Verdict, words: impl Into<String>) {
        let ((most_pressing, said), words) = (&mut self.0[row], words.into());
        *most_pressing = verdict.max(*most_pressing);
        said.extend((!said.contains(&words)).then_some(words));
    }
}
