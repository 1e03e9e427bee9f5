use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Amendment, Draw, Layout, MatchNumber, Stage};
use crate::{
    CategoryId, Club, DrawId, EntryId, Logged,
    event::Apply,
    history::{Reversal, Telling, Topic},
    scoring::ScoringSystem,
    text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DrawStatus {
    /// Seen only by those who set up, and takes no results.
    Draft,
    Published,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DrawEvent {
    /// Replaces any earlier draw of the category.
    #[serde(rename = "draw.made")]
    Made { category: CategoryId, draw: DrawId, status: DrawStatus, layout: Layout },
    /// The same draw and its matches, with the whole of its new layout.
    #[serde(rename = "draw.amended")]
    Amended { category: CategoryId, amendment: Amendment, layout: Layout },
    #[serde(rename = "draw.published")]
    Published { category: CategoryId },
    #[serde(rename = "draw.cleared")]
    Cleared { category: CategoryId },
    /// With no scoring, the stages go back to their category's.
    #[serde(rename = "draw.rescored")]
    Rescored { category: CategoryId, stages: Vec<Stage>, scoring: Option<ScoringSystem> },
    #[serde(rename = "lots.recorded")]
    LotsRecorded { category: CategoryId, order: Vec<EntryId> },
}

impl Apply for DrawEvent {
    fn apply(&self, club: &mut Club, _: &Logged) {
        match *self {
            Self::Made { category, draw, status, ref layout } => {
                club.set_draw(category, None);
                let mut free = club.free_numbers(category);
                let draw = Draw::new(draw, status, layout.clone(), |_| free());
                club.set_draw(category, Some(draw));
            }
            Self::Amended { category, ref layout, .. } => {
                let draw = club.categories.get(&category).and_then(|category| category.draw.as_ref());
                let amended = draw.map(|draw| draw.with_layout(layout.clone(), club.free_numbers(category)));
                club.set_draw(category, amended);
            }
            Self::Published { category } => {
                club.change_draw(category, |draw| draw.status = DrawStatus::Published);
            }
            Self::Cleared { category } => club.set_draw(category, None),
            Self::Rescored { category, ref stages, scoring } => {
                club.change_category(category, |it| it.rescore(stages, scoring))
            }
            Self::LotsRecorded { category, ref order } => {
                club.change_draw(category, |draw| draw.lots.push(order.clone()));
            }
        }
    }

    fn topic(&self, club: &Club) -> Topic {
        Topic::of_category(club, self.category(), Vec::new())
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        let (category, name) =
            (club.category_name(self.category()), |entry| club.names(club.people_of(entry)));
        Telling::from(match *self {
            Self::Made { status: DrawStatus::Draft, .. } => format!("Made a draft draw of {category}"),
            Self::Made { ref layout, .. } => {
                format!("Drew {category}, with {} entries", layout.entries().count())
            }
            Self::Published { .. } => format!("Published the draw of {category}"),
            Self::Cleared { .. } => format!("Cleared the draw of {category}"),
            Self::Rescored { ref stages, scoring, .. } => {
                let scoring = scoring.map_or("their own scoring".to_owned(), |scoring| scoring.to_string());
                format!("Moved {} of {category} to {scoring}", text::count(stages.len(), "stage", "stages"))
            }
            Self::LotsRecorded { ref order, .. } => format!(
                "Recorded lots in {category}: {}",
                text::list(order.iter().map(|&it| name(it)), "then")
            ),
            Self::Amended { amendment, .. } => match amendment {
                Amendment::Late { entry, place } => {
                    format!("Placed {} in the draw of {category}: {place}", name(entry))
                }
                Amendment::Swapped([one, other]) => {
                    format!("Swapped {} and {} in the draw of {category}", name(one), name(other))
                }
                Amendment::Replaced { entry, stand_in } => {
                    let stands = club.category(self.category()).is_ok_and(|it| {
                        it.is_drawn(stand_in) && !it.is_drawn(entry) && !it.has_played(stand_in)
                    });
                    let words = format!("Let {} step in for {} in {category}", name(stand_in), name(entry));
                    return Telling::from(words)
                        .reversed_by(stands, Reversal::StepBack { entry: stand_in, stand_in: entry });
                }
                Amendment::Removed(_) => format!("Took an entry out of the draw of {category}"),
            },
        })
    }
}

impl DrawEvent {
    fn category(&self) -> CategoryId {
        let (Self::Made { category, .. }
        | Self::Amended { category, .. }
        | Self::Published { category }
        | Self::Cleared { category }
        | Self::Rescored { category, .. }
        | Self::LotsRecorded { category, .. }) = *self;
        category
    }
}

impl Club {
    fn change_draw(&mut self, category: CategoryId, change: impl FnOnce(&mut Draw)) {
        self.change_category(category, |category| category.draw.as_mut().map_or((), change));
    }

    fn set_draw(&mut self, id: CategoryId, draw: Option<Draw>) {
        for old in self.categories.get(&id).into_iter().flat_map(|category| category.fixtures()) {
            self.match_categories.remove(&old.id);
        }
        self.match_categories.extend(draw.iter().flat_map(|draw| draw.fixtures.keys()).map(|&new| (new, id)));
        self.change_category(id, |category| category.draw = draw);
    }

    /// Hands out the lowest match numbers that the category's tournament is not using.
    pub(crate) fn free_numbers(&self, category: CategoryId) -> impl FnMut() -> MatchNumber + use<> {
        let tournament = self.category(category).and_then(|category| self.tournament(category.tournament));
        let categories = tournament.into_iter().flat_map(|tournament| self.categories_of(tournament));
        let numbers = categories.flat_map(|category| {
            let drawn = category.draw.iter().flat_map(|draw| draw.fixtures.values()).map(|it| it.number);
            drawn.chain(category.league.iter().flat_map(|league| league.numbers.values().copied()))
        });
        let used: HashSet<_> = numbers.collect();
        let mut last = MatchNumber(0);
        move || loop {
            last.0 += 1;
            if !used.contains(&last) {
                return last;
            }
        }
    }
}
