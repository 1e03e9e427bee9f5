//! Matches and standings as the API lists them, by id.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Fixture, GroupName, MatchNumber, Occupant, ranking::Row};
use crate::{
    CategoryId, EntryId, MatchId,
    entries::Category,
    page::Viewer,
    scoring::{Ending, Game},
};

#[derive(Debug, Serialize, ToSchema)]
pub struct ListedMatch {
    #[serde(rename = "match")]
    pub id: MatchId,
    pub number: MatchNumber,
    pub category: CategoryId,
    /// The group's letter, or null in a knockout.
    pub group: Option<String>,
    /// Within its stage, from 1.
    pub round: u16,
    /// Each is null until known.
    pub sides: [Option<EntryId>; 2],
    /// The matches that must end first.
    pub after: Vec<MatchId>,
    #[schema(value_type = Vec<[u8; 2]>)]
    pub games: Vec<Game>,
    pub ending: Option<Ending>,
    pub winner: Option<EntryId>,
    /// Where it was called, or else where it is planned.
    pub court: Option<u16>,
    /// RFC 3339.
    pub starts_at: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ListedGroup {
    pub category: CategoryId,
    pub group: String,
    /// In rank order.
    pub rows: Vec<ListedRow>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct ListedRow {
    pub entry: EntryId,
    pub won: u16,
    pub lost: u16,
    pub game_difference: i32,
    pub point_difference: i32,
    pub is_struck_out: bool,
}

impl Viewer<'_> {
    pub fn listed_matches(self) -> Vec<ListedMatch> {
        let visible = self.categories().filter(|it| it.league.is_some() || self.visible_draw(it).is_some());
        visible
            .flat_map(|category| category.fixtures().map(|fixture| self.list_match(category, fixture)))
            .collect()
    }

    pub fn listed_groups(self) -> Vec<ListedGroup> {
        let visible = self.categories().filter(|category| self.visible_draw(category).is_some());
        let groups = visible.flat_map(|category| {
            (0..).zip(&category.progress().tables).map(|(group, table)| ListedGroup {
                category: category.id,
                group: GroupName(group).to_string(),
                rows: table.rows.iter().map(list_row).collect(),
            })
        });
        groups.collect()
    }
}

impl Viewer<'_> {
    fn list_match(self, category: &Category, fixture: &Fixture) -> ListedMatch {
        let (court, starts_at) = self.club.placing(self.tournament, fixture.id).unzip();
        let state = category.progress().matches[&fixture.id];
        let score = category.progress().score(category, fixture.id);
        let winner = state.winner().entry();
        let feeders = category
            .fixtures()
            .filter(|earlier| fixture.sources.0.iter().any(|&source| earlier.feeds(source)));
        ListedMatch {
            id: fixture.id,
            number: fixture.number,
            category: category.id,
            group: fixture.slot.group().map(|group| GroupName(group).to_string()),
            round: fixture.round,
            sides: state.seats.map(Occupant::entry).0,
            after: if !matches!(fixture.slot, super::Slot::Knockout { .. }) {
                Vec::new()
            } else {
                feeders.map(|earlier| earlier.id).collect()
            },
            ending: score.as_ref().map(|score| score.ending),
            games: score.map(|score| score.games).unwrap_or_default(),
            winner,
            court,
            starts_at: starts_at.map(|at| at.to_string()),
        }
    }
}

fn list_row(row: &Row) -> ListedRow {
    ListedRow {
        entry: row.entry,
        won: row.matches.won,
        lost: row.matches.lost,
        game_difference: row.games.difference(),
        point_difference: row.points.difference(),
        is_struck_out: row.is_struck_out,
    }
}
