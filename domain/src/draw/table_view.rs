//! A group as screens show it, with a sentence for each tie-break.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Draw, GroupName, MatchCard, PartedBy, Parting, Source,
    ranking::{Balance, Row, Table},
};
use crate::{
    Club, EntryId,
    entries::{Category, EntryLabel},
    text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct GroupView {
    pub name: String,
    pub advance: u16,
    pub rows: Vec<StandingRow>,
    /// Why entries with as many wins stand in this order.
    pub explanations: Vec<String>,
    /// Each set of entries that only lots can part.
    pub lots_due: Vec<Vec<EntryId>>,
    pub matches: Vec<MatchCard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct StandingRow {
    pub label: EntryLabel,
    /// Each of these is won, then lost.
    pub matches: [u16; 2],
    pub games: [u16; 2],
    pub points: [u16; 2],
    pub outlook: Outlook,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = GroupOutlook)]
pub enum Outlook {
    Playing,
    Through,
    StruckOut,
}

impl Club {
    pub(super) fn group_views(&self, category: &Category, draw: &Draw) -> Vec<GroupView> {
        let tables = (0..).zip(&category.progress().tables);
        let mut groups: Vec<_> =
            tables.map(|(group, table)| self.group_view(category, draw, group, table)).collect();
        for fixture in draw.fixtures.values() {
            if let Some(group) = fixture.slot.group() {
                groups[usize::from(group)].matches.push(self.match_card(category, fixture));
            }
        }
        groups
    }

    fn group_view(&self, category: &Category, draw: &Draw, group: u16, table: &Table) -> GroupView {
        let advance = draw.layout.format.advance;
        let pair = |Balance { won, lost }| [won, lost];
        let qualifier = |place| category.progress().occupant(Source::Qualifier { group, place }).entry();
        let through: Vec<_> = (0..advance).filter_map(qualifier).collect();
        let row = |row: &Row| StandingRow {
            label: self.entry_label(category, row.entry),
            matches: pair(row.matches),
            games: pair(row.games),
            points: pair(row.points),
            outlook: match row {
                _ if through.contains(&row.entry) => Outlook::Through,
                Row { is_struck_out: true, .. } => Outlook::StruckOut,
                _ => Outlook::Playing,
            },
        };
        // While a group is under way, most ties mean only that people have yet to play.
        let is_telling = |it: &&Parting<_>| table.is_complete || it.first > 0 && !it.awaits_lots();
        let ties = table.partings.iter().filter(is_telling).map(|tie| self.explain(category, tie));
        let struck_out = table.rows.iter().filter(|row| row.is_struck_out).map(|row| {
            let name = self.entry_name(category, row.entry);
            format!("{name} did not complete every match, so none of their results count, for either side.")
        });
        GroupView {
            name: GroupName(group).to_string(),
            advance,
            rows: table.rows.iter().map(row).collect(),
            explanations: ties.chain(struck_out).collect(),
            lots_due: table.awaiting_lots().map(|tie| tie.who.clone()).collect(),
            matches: Vec::new(),
        }
    }

    fn explain(&self, category: &Category, tie: &Parting<EntryId>) -> String {
        let names: Vec<String> = tie.who.iter().map(|&entry| self.entry_name(category, entry)).collect();
        let level = match tie.level_after {
            0 => format!("won {} each", text::count(tie.first, "match", "matches")),
            1 => "are level on matches and on games".to_owned(),
            _ => "are level on matches, games and points".to_owned(),
        };
        let so = match tie.by {
            PartedBy::OwnResult => format!("{} is higher for winning their match", names[0]),
            PartedBy::NextFigure if tie.level_after == 1 => {
                "points won minus points lost sets their order".to_owned()
            }
            PartedBy::NextFigure => "games won minus games lost sets their order".to_owned(),
            PartedBy::Lots => "lots set their order".to_owned(),
            PartedBy::Nothing => "their places wait for the organizer to draw lots".to_owned(),
        };
        format!("{} {level}, so {so}.", text::list(&names, "and"))
    }
}
