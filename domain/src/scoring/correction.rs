//! Changing a result that stands.

use super::{MatchResult, Recorded, ResultEvent, ResultRefusal};
use crate::{
    Choice, Confirmation, EntryId, Refusal,
    decision::Decision,
    draw::{Fixture, Source},
    entries::Category,
    text::{self, MAX_NOTE_CHARS},
};

pub(super) struct Correction<'a> {
    pub category: &'a Category,
    pub fixture: &'a Fixture,
    /// None reverses the result.
    pub new: Option<MatchResult>,
    pub reason: &'a str,
    pub confirmed: Option<&'a Confirmation>,
}

impl Correction<'_> {
    pub fn decide(self, decision: &mut Decision) -> Result<(), Refusal> {
        let (category, id) = (self.category, self.fixture.id);
        let old = category.results.get(&id).ok_or(ResultRefusal::NothingRecorded(self.fixture.number))?;
        let reason = decision
            .note(text::required("reason", self.reason, MAX_NOTE_CHARS)?, &old.result.people.0.concat());
        let after = category.supposing(|after| match self.new.clone() {
            Some(result) => {
                drop(after.results.insert(id, Recorded { result, left_standing: Vec::new(), ..*old }))
            }
            None => drop(after.results.remove(&id)),
        });
        let left_standing = if self.new.is_some() && category.choice(&after, self.confirmed)? == Choice::Stand
        {
            self.places_to_hold(&after)?
        } else {
            decision.replay_upset(category, &after, self.confirmed, Some(reason))?;
            Vec::new()
        };
        decision.emit(match self.new {
            Some(result) => ResultEvent::Corrected {
                category: category.id,
                id,
                replaces: old.seq,
                result,
                reason,
                left_standing,
            },
            None => ResultEvent::reversal(category, id, Some(reason)),
        });
        Ok(())
    }

    /// Every place that this match, or its group, fills today. Holding them all keeps anyone from
    /// standing in two.
    fn places_to_hold(&self, after: &Category) -> Result<Vec<(Source, Option<EntryId>)>, ResultRefusal> {
        let progress = self.category.progress();
        let fed = self
            .category
            .fixtures()
            .flat_map(|later| later.sources.0)
            .filter(|&source| self.fixture.feeds(source));
        let held: Vec<_> =
            fed.filter_map(|source| Some((source, progress.occupant(source).settled()?))).collect();
        let standing = after.supposing(|it| {
            it.results.get_mut(&self.fixture.id).map_or((), |it| it.left_standing.clone_from(&held))
        });
        self.category.upset_by(&standing).next().map_or(Ok(held), |_| Err(ResultRefusal::CannotStand))
    }
}
