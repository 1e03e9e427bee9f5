//! Seeing what a change would do to a draw, and answering for the results that it would upset.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Club, Command, MatchId, NoteId, Refusal,
    access::Grant,
    decision::Decision,
    draw::{Fixture, MatchCard},
    entries::Category,
    scoring::{ResultEvent, ResultRefusal},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Consequences {
    /// Later matches, played or under way, which other entries should have played. They are shown as they stand.
    pub affected: Vec<MatchCard>,
    /// Matches that would be new or different, as they would be once any affected ones are replayed.
    pub changed: Vec<MatchCard>,
    /// Matches that would no longer exist.
    pub dropped: Vec<MatchCard>,
}

/// The organizer's answer to a preview.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Confirmation {
    /// The affected matches that the preview named. The command is refused if they have changed.
    pub affected: Vec<MatchId>,
    pub choice: Choice,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// Reverse the affected results, so that the right entries play.
    Replay,
    /// Keep whoever went through where they are. Only a corrected result can do this.
    Stand,
}

impl Command {
    /// The same command, with its answer to a preview. A command that can upset no result takes none.
    pub fn confirmed(mut self, answer: Confirmation) -> Self {
        let confirmation = match &mut self {
            Self::Entries(command) => command.confirmation(),
            Self::Result(command) => command.confirmation(),
            _ => None,
        };
        confirmation.into_iter().for_each(|confirmation| *confirmation = Some(answer.clone()));
        self
    }
}

impl Category {
    /// The matches, played or under way, that would no longer be between the right sides, in `after`.
    pub(crate) fn upset_by<'a>(&'a self, after: &Self) -> impl Iterator<Item = &'a Fixture> {
        let is_sound = |id| after.progress().matches.get(&id).is_some_and(|state| state.is_played());
        self.fixtures().filter(move |&&Fixture { id, .. }| match after.results.contains_key(&id) {
            true => !is_sound(id),
            false => self.is_under_way(id) && after.sides(id) != self.sides(id),
        })
    }

    /// What the organizer chose for the results that `after` upsets. With none, there is nothing to choose.
    pub(crate) fn choice(
        &self,
        after: &Self,
        confirmed: Option<&Confirmation>,
    ) -> Result<Choice, ResultRefusal> {
        let (ids, numbers): (Vec<_>, Vec<_>) =
            self.upset_by(after).map(|upset| (upset.id, upset.number)).unzip();
        match confirmed {
            Some(seen) if seen.affected != ids => Err(ResultRefusal::PreviewOutdated),
            _ if ids.is_empty() => Ok(Choice::Replay),
            Some(seen) => Ok(seen.choice),
            None => Err(ResultRefusal::ConfirmationNeeded(numbers, ids)),
        }
    }
}

impl Decision {
    /// Reverses the results that a change upsets, latest first, once the organizer has agreed to it.
    pub(crate) fn replay_upset(
        &mut self,
        before: &Category,
        after: &Category,
        confirmed: Option<&Confirmation>,
        reason: Option<NoteId>,
    ) -> Result<(), Refusal> {
        if before.choice(after, confirmed)? == Choice::Stand {
            Err(ResultRefusal::CannotStand)?;
        }
        let upset: Vec<_> = before.upset_by(after).filter(|it| before.results.contains_key(&it.id)).collect();
        upset.iter().rev().for_each(|fixture| self.emit(ResultEvent::reversal(before, fixture.id, reason)));
        Ok(())
    }
}

impl Club {
    /// Decides a command and applies it to a copy of its tournament, so a preview cannot differ from the deed.
    pub fn preview(&self, grant: &Grant, command: &Command) -> Result<Consequences, Refusal> {
        let (outcome, affected) = match self.decide(grant, command, Timestamp::UNIX_EPOCH, 0) {
            Err(Refusal::Result(ResultRefusal::ConfirmationNeeded(_, affected))) => {
                let replay = Confirmation { affected: affected.clone(), choice: Choice::Replay };
                (self.decide(grant, &command.clone().confirmed(replay), Timestamp::UNIX_EPOCH, 0)?, affected)
            }
            decided => (decided?, Vec::new()),
        };
        let before = match command {
            Command::Entries(command) => command.category(self)?,
            Command::Result(command) => self.category_of_match(command.match_id())?,
            _ => return Ok(Consequences { affected: Vec::new(), changed: Vec::new(), dropped: Vec::new() }),
        };

        let (mut copy, tournament) = (Self::new(self.id), self.tournament(before.tournament)?);
        copy.tournaments.insert(tournament.id, tournament.clone());
        copy.categories
            .extend(self.categories_of(tournament).map(|category| (category.id, category.clone())));
        self.number(outcome, None, Timestamp::UNIX_EPOCH).0.iter().for_each(|logged| copy.apply(logged));
        let after = copy.category(before.id)?;

        let card = |category, id| Some(self.match_card(category, Category::fixture(category, id).ok()?));
        let changed = after
            .fixtures()
            .filter_map(|it| card(after, it.id).filter(|new| card(before, it.id).as_ref() != Some(new)));
        let dropped =
            before.fixtures().filter(|it| after.fixture(it.id).is_err()).filter_map(|it| card(before, it.id));
        let affected = affected.into_iter().filter_map(|id| card(before, id));
        Ok(Consequences {
            affected: affected.collect(),
            changed: changed.collect(),
            dropped: dropped.collect(),
        })
    }
}
