//! The table, with a sentence for each tie-break, and every player's record.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Badge, Office, TablePoints,
    state::TieRound,
    table::{Row, Table},
};
use crate::{
    CategoryId, EntryId, PenaltyId, TeamId,
    draw::{GroupName, Honour, PartedBy, Parting, Podium},
    entries::{CategoryTab, EntryLabel},
    page::Viewer,
    scoring::Side,
    text,
};

const FORM_TIES: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TableView {
    pub tabs: Vec<CategoryTab>,
    pub standings: Option<Standings>,
    pub own: Option<TeamId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Standings {
    pub league: CategoryId,
    pub name: String,
    /// One for each group. There are none until the fixtures are made.
    pub tables: Vec<LeagueTable>,
    /// How the table is ordered.
    pub rule: String,
    /// Each in a sentence, with its reason.
    pub penalties: Vec<(PenaltyId, String)>,
    pub awaits_lots: bool,
    pub champion: Option<Badge>,
    /// Such as "Beat Kites 3–2 in the final", where play-offs decided the title.
    pub won_by: Option<String>,
    /// Most wins first.
    pub players: Vec<PlayerRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LeagueTable {
    pub name: String,
    pub rows: Vec<TableRow>,
    /// Why level teams stand in this order, and what may yet change it.
    pub explanations: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TableRow {
    pub badge: Badge,
    pub table_points: i32,
    /// Won, drawn and lost.
    pub ties: [u16; 3],
    /// Each of these is won, then lost.
    pub matches: [u32; 2],
    pub games: [u32; 2],
    pub points: [u32; 2],
    /// The last five ties, oldest first, as W, D and L.
    pub form: String,
    pub has_folded: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PlayerRecord {
    pub name: String,
    pub badge: Badge,
    /// Won, then lost. Walkovers do not count.
    pub singles: [u16; 2],
    pub doubles: [u16; 2],
}

impl PlayerRecord {
    pub fn total(&self) -> [u16; 2] {
        [0, 1].map(|at| self.singles[at] + self.doubles[at])
    }
}

impl Viewer<'_> {
    pub(crate) fn table_view(self, chosen: Option<CategoryId>) -> TableView {
        let (tabs, office) = self.choose_league(chosen);
        TableView {
            tabs,
            standings: office.map(Office::standings),
            own: office.and_then(|it| it.own_team(self.grant)),
        }
    }
}

impl Office<'_> {
    pub(super) fn standings(self) -> Standings {
        let (season, TablePoints { win, draw, loss, per_match }) =
            (self.season(), self.league.template.points);
        let penalties = self.league.penalties.iter().map(|(&id, it)| {
            let (points, reason) =
                (text::count(it.points, "point", "points"), self.club.note(it.reason).unwrap_or("(erased)"));
            (id, format!("{} lost {points}: {reason}", self.league.team_name(it.team)))
        });
        let each =
            if per_match == 0 { String::new() } else { format!(", and {per_match} for each match won") };
        Standings {
            league: self.category.id,
            name: self.category.rules.name.clone(),
            tables: (0..).zip(&season.tables).map(|(group, table)| self.table(group, table)).collect(),
            rule: format!(
                "Table points: {win} for a win, {draw} for a draw and {loss} for a loss{each}. Then the difference in \
                 matches, games and points. Whenever just two teams are level, their own ties decide."
            ),
            penalties: penalties.collect(),
            awaits_lots: season.tables.iter().any(|table| table.awaiting_lots().next().is_some()),
            champion: season.podium.first().map(|&team| self.badge(team)),
            won_by: self.final_won(),
            players: self.records(),
        }
    }

    fn final_won(self) -> Option<String> {
        let (_, last) = self.ties().find(|(tie, _)| tie.pairing.round == TieRound::PlayOff(1))?;
        let (won, lost) = last.winner.map(|side| (side, !side))?;
        let loser = self.league.team_name(last.teams[lost]?);
        Some(format!("Beat {loser} {}–{} in the final", last.matches[won], last.matches[lost]))
    }

    fn table(self, group: u16, table: &Table) -> LeagueTable {
        let row = |row: &Row| {
            let letter =
                |has_won: &Option<bool>| has_won.map_or('D', |has_won| if has_won { 'W' } else { 'L' });
            TableRow {
                badge: self.badge(row.team),
                table_points: row.table_points,
                ties: [Some(true), None, Some(false)]
                    .map(|it| row.form.iter().filter(|&&other| other == it).count() as u16),
                matches: row.matches,
                games: row.games,
                points: row.points,
                form: row.form[row.form.len().saturating_sub(FORM_TIES)..].iter().map(letter).collect(),
                has_folded: self.team(row.team).is_ok_and(|team| team.folded.is_some()),
            }
        };
        let is_telling = |it: &&Parting<TeamId>| table.is_complete || !it.awaits_lots() && it.first != 0;
        let partings = table.partings.iter().filter(is_telling).map(|parting| self.explain_parting(parting));
        let struck_out = table.rows.iter().filter(|row| row.is_struck_out).map(|row| {
            format!(
                "{} folded, so none of their ties count, for either side.",
                self.league.team_name(row.team)
            )
        });
        let is_ours = |team: Option<TeamId>| table.rows.iter().any(|row| Some(row.team) == team);
        let disputed = self
            .ties()
            .filter(|(tie, it)| tie.is_disputed() && !tie.is_play_off() && is_ours(it.teams[Side::First]));
        let disputed = disputed
            .map(|(tie, _)| format!("{} is disputed, and counts as it stands.", self.title(tie.pairing.tie)));
        LeagueTable {
            name: if self.league.groups.len() > 1 {
                format!("Group {}", GroupName(group))
            } else {
                self.category.rules.name.clone()
            },
            rows: table.rows.iter().map(row).collect(),
            explanations: partings.chain(struck_out).chain(disputed).collect(),
        }
    }

    fn explain_parting(self, parting: &Parting<TeamId>) -> String {
        const FIGURES: [&str; 4] = ["table points", "matches", "games", "points"];
        let names: Vec<_> = parting.who.iter().map(|&team| self.league.team_name(team)).collect();
        let so = match parting.by {
            PartedBy::OwnResult => format!("the result between them puts {} higher", names[0]),
            PartedBy::NextFigure => {
                format!("{0} won minus {0} lost sets their order", FIGURES[parting.level_after + 1])
            }
            PartedBy::Lots => "lots set their order".to_owned(),
            PartedBy::Nothing => "their places wait for the organizer to draw lots".to_owned(),
        };
        format!(
            "{} are level on {}, so {so}.",
            text::list(&names, "and"),
            text::list(&FIGURES[..=parting.level_after], "and")
        )
    }

    fn records(self) -> Vec<PlayerRecord> {
        let mut records = IndexMap::<_, [[u16; 2]; 2]>::new();
        for result in
            self.category.results.values().map(|it| &it.result).filter(|it| it.score.ending.has_score())
        {
            for side in Side::BOTH {
                let (people, team) =
                    (&result.people[side], self.league.sides.get(&result.sides[side]).map(|it| it.0));
                for key in people.iter().filter_map(|&person| Some((person, team?))) {
                    records.entry(key).or_default()[people.len() - 1]
                        [usize::from(result.score.winner != Some(side))] += 1;
                }
            }
        }
        let record = |((person, team), [singles, doubles]): (_, [_; 2])| PlayerRecord {
            name: self.club.roster.shown_name(person),
            badge: self.badge(team),
            singles,
            doubles,
        };
        let mut records: Vec<_> = records.into_iter().map(record).collect();
        records.sort_by_cached_key(|it| {
            (std::cmp::Reverse(it.total()[0]), it.total()[1], it.name.clone(), it.badge.team)
        });
        records
    }

    pub fn podium(self) -> Podium {
        let honour = |(title, &team): (&str, &TeamId)| {
            let badge = self.badge(team);
            let label = EntryLabel {
                entry: EntryId(team.0),
                affiliation: Some(badge.crest()),
                names: vec![badge.name],
                seed: None,
            };
            Honour { title: title.to_owned(), is_champion: title == "Champion", label }
        };
        let honours = ["Champion", "Runner-up", "Third"].into_iter().zip(&self.season().podium).map(honour);
        Podium {
            category: self.category.rules.name.clone(),
            honours: honours.collect(),
            to_play: self.tally().total - self.tally().ended,
        }
    }

    /// Of all the season's matches, revealed or not.
    pub fn tally(self) -> crate::draw::Tally {
        let slots = self
            .ties()
            .flat_map(|(_, state)| &state.slots)
            .filter(|&slot| *slot != super::season::SlotState::Dead);
        slots.map(|slot| *slot != super::season::SlotState::Open).collect()
    }
}
