//! A whole draw as screens, the public page and the printed sheet show it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    BracketKind, Draw, DrawStatus, Format, GroupView, MatchCard, Seat, Slot, Tally,
    bracket::{Bracket, Node},
};
use crate::{
    CategoryId, Club,
    access::Permission,
    entries::{Category, CategorySummary, CategoryTab, EntryLabel, choose},
    page::Viewer,
    scoring::{BySide, Side},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct DrawsView {
    pub tabs: Vec<CategoryTab>,
    pub draw: Option<DrawView>,
    /// Only for those who set up.
    pub set_up: Option<CategorySummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct DrawView {
    pub category: CategoryId,
    pub name: String,
    pub status: DrawStatus,
    pub format: Format,
    pub entries: u32,
    /// The scoring, in a sentence or two.
    pub scoring: String,
    pub groups: Vec<GroupView>,
    /// The knockout, then any third-place match and plate.
    pub brackets: Vec<BracketView>,
    pub champion: Option<EntryLabel>,
    pub tally: Tally,
    /// Stages that were shortened, and places that the organizer let stand after a correction.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct BracketView {
    pub name: String,
    pub rounds: Vec<RoundView>,
    pub has_pairs: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoundView {
    pub name: String,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cell {
    Match(MatchCard),
    #[schema(value_type = [Seat; 2])]
    Bye(BySide<Seat>),
}

impl Cell {
    pub fn card(&self) -> Option<&MatchCard> {
        match self {
            Self::Match(card) => Some(card),
            Self::Bye(_) => None,
        }
    }

    pub fn seats(&self) -> &BySide<Seat> {
        let (Self::Match(MatchCard { seats, .. }) | Self::Bye(seats)) = self;
        seats
    }

    /// The side that goes on, once that is known.
    pub fn winner(&self) -> Option<Side> {
        match self {
            Self::Match(card) => card.score.as_ref()?.winner,
            Self::Bye(seats) => seats.side_of(&Seat::Bye).map(|bye| !bye),
        }
    }
}

impl DrawView {
    /// Each entry where it was drawn: its group, or its line.
    pub fn places(&self) -> Vec<(String, &EntryLabel)> {
        let in_groups = self
            .groups
            .iter()
            .flat_map(|group| group.rows.iter().map(|row| (format!("Group {}", group.name), &row.label)));
        let first_round = self
            .brackets
            .iter()
            .filter(|_| self.groups.is_empty())
            .take(1)
            .flat_map(|main| &main.rounds[0].cells);
        let on_lines = (1..).zip(first_round.flat_map(|cell| &cell.seats().0));
        in_groups
            .chain(
                on_lines.filter_map(|(line, seat): (u16, _)| Some((format!("Line {line}"), seat.label()?))),
            )
            .collect()
    }

    pub fn matches(&self) -> impl Iterator<Item = &MatchCard> {
        let in_knockout = self
            .brackets
            .iter()
            .flat_map(|it| &it.rounds)
            .flat_map(|round| &round.cells)
            .filter_map(Cell::card);
        self.groups.iter().flat_map(|group| &group.matches).chain(in_knockout)
    }
}

impl Viewer<'_> {
    pub(crate) fn visible_draw(self, category: &Category) -> Option<&Draw> {
        category
            .own_draw()
            .filter(|draw| draw.status == DrawStatus::Published || self.grant.role.may(Permission::SetUp))
    }

    pub(crate) fn draws_view(self, chosen: Option<CategoryId>) -> DrawsView {
        let sets_up = self.grant.role.may(Permission::SetUp);
        let listed =
            self.categories().filter(|it| sets_up && it.league.is_none() || self.visible_draw(it).is_some());
        let (tabs, chosen) = choose(listed, chosen);
        DrawsView {
            tabs,
            draw: chosen
                .and_then(|category| Some(self.club.draw_view(category, self.visible_draw(category)?))),
            set_up: chosen.filter(|_| sets_up).map(|category| self.summary(category)),
        }
    }
}

impl Club {
    pub(crate) fn draw_view(&self, category: &Category, draw: &Draw) -> DrawView {
        let progress = category.progress();
        let format = draw.layout.format;
        let (in_groups, in_knockout) = (category.rules.group_scoring, category.rules.knockout_scoring);
        DrawView {
            category: category.id,
            name: category.rules.name.clone(),
            status: draw.status,
            format,
            entries: draw.layout.entries().count() as u32,
            scoring: match format {
                Format { groups: 0, .. } => in_knockout.sentence(),
                Format { advance, .. } if advance == 0 || in_groups == in_knockout => in_groups.sentence(),
                _ => format!("Groups: {} Knockout: {}", in_groups.sentence(), in_knockout.sentence()),
            },
            groups: self.group_views(category, draw),
            brackets: draw
                .brackets
                .iter()
                .map(|bracket| self.bracket_view(category, draw, bracket))
                .collect(),
            champion: progress.champion.map(|entry| self.entry_label(category, entry)),
            tally: progress.tally(),
            notes: [category.rescoring_notes(), self.places_left_standing(category)].concat(),
        }
    }

    fn bracket_view(&self, category: &Category, draw: &Draw, bracket: &Bracket) -> BracketView {
        let name = match bracket.kind {
            BracketKind::Main => "Knockout",
            BracketKind::ThirdPlace => "Third place",
            BracketKind::Plate => "Plate",
        };
        let rounds = bracket.rounds.iter().map(|nodes| self.round_view(category, draw, bracket.kind, nodes));
        BracketView {
            name: name.to_owned(),
            rounds: rounds.collect(),
            has_pairs: category.rules.discipline.players() == 2,
        }
    }

    fn round_view(
        &self,
        category: &Category,
        draw: &Draw,
        bracket: BracketKind,
        nodes: &[Node],
    ) -> RoundView {
        let cell = |node: &Node| match node {
            Node::Match(id) => Cell::Match(self.match_card(category, &draw.fixtures[id])),
            Node::Bye(lines) => {
                Cell::Bye(lines.map(|line| line.map_or(Seat::Bye, |source| self.seat(category, source))))
            }
        };
        let of = nodes.len() as u16;
        let plural = if matches!(of, 2 | 4) { "s" } else { "" };
        RoundView {
            name: format!("{}{plural}", Slot::Knockout { bracket, of, index: 0 }),
            cells: nodes.iter().map(cell).collect(),
        }
    }

    fn places_left_standing(&self, category: &Category) -> Vec<String> {
        let progress = category.progress();
        let places =
            category.fixtures().flat_map(|fixture| fixture.sources.0.map(|source| (fixture.number, source)));
        let notes = places.filter(|&(_, source)| progress.occupant(source) != progress.earned(source)).filter_map(|(number, source)| {
            let name = self.entry_name(category, progress.occupant(source).entry()?);
            Some(format!("{name} keeps the place in {number}: an earlier result was corrected after play had moved on."))
        });
        notes.collect()
    }
}
