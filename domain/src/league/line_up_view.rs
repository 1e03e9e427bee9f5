//! The one view that shows a hidden line-up, and then only to its own team.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Candidate, LineUp, Office, TeamSheet, Template, TieView, season::TieState, state::Tie};
use crate::{
    CategoryId, PersonId, TeamId, TieId,
    access::{Grant, Permission},
    entries::CategoryTab,
    page::Viewer,
    schedule::Moment,
    scoring::Side,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LineUpsView {
    pub tabs: Vec<CategoryTab>,
    pub league: Option<CategoryId>,
    /// The viewer, and their team.
    pub person: Option<PersonId>,
    pub own: Option<TeamId>,
    /// A team's ties that are not yet done, or for organizers everyone's up to the next night. Soonest first.
    pub ties: Vec<TieSheets>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TieSheets {
    pub tie: TieView,
    /// The viewer's own team's, or for organizers both teams', blank until the reveal.
    pub sheets: Vec<SheetView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = TeamSheetView)]
pub struct SheetView {
    pub team: TeamId,
    pub template: Template,
    /// Strongest first.
    pub squad: Vec<Candidate>,
    /// Empty if there is none that the viewer may see.
    #[schema(value_type = Vec<Vec<PersonId>>)]
    pub line_up: LineUp,
}

impl Viewer<'_> {
    pub(crate) fn line_ups_view(self, chosen: Option<CategoryId>, now: Moment) -> LineUpsView {
        let (tabs, office) = self.choose_league(chosen);
        LineUpsView {
            tabs,
            league: office.map(|office| office.category.id),
            person: self.grant.person,
            own: office.and_then(|office| office.own_team(self.grant)),
            ties: office.map(|office| office.tie_sheets(self.grant, now)).unwrap_or_default(),
        }
    }
}

/// A player's next tie, for My day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct NextTie {
    pub title: String,
    pub day: String,
    pub time: String,
    pub courts: Vec<u16>,
    pub question: Availability,
}

/// Whether someone can play in a tie.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Availability {
    pub league: CategoryId,
    pub tie: TieId,
    pub team: TeamId,
    pub person: PersonId,
    /// Null until they say.
    pub is_available: Option<bool>,
}

impl Office<'_> {
    pub fn next_tie(self, grant: &Grant) -> Option<NextTie> {
        let (team, person) = (self.own_team(grant)?, grant.person?);
        let coming =
            self.ties().filter(|(tie, it)| it.awaits_line_ups(tie) && it.teams.0.contains(&Some(team)));
        let (Tie { pairing, .. }, _) = coming.min_by_key(|(tie, _)| tie.pairing.sitting.starts_at)?;
        let is_available =
            self.sheet(pairing.tie, team).availability.iter().find(|it| it.0 == person).map(|it| it.1);
        Some(NextTie {
            title: self.title(pairing.tie),
            day: self.club.local(pairing.sitting.starts_at, "%A %-d %B"),
            time: self.club.local(pairing.sitting.starts_at, "%H:%M"),
            courts: pairing.sitting.courts.clone(),
            question: Availability { league: self.category.id, tie: pairing.tie, team, person, is_available },
        })
    }

    fn tie_sheets(self, grant: &Grant, now: Moment) -> Vec<TieSheets> {
        let day = |tie: &Tie| self.day(tie.pairing.sitting.starts_at);
        let waiting = self.ties().filter(|(tie, state)| state.awaits_line_ups(tie)).map(|(tie, _)| day(tie));
        let next_night = waiting.filter(|&night| night >= self.day(now)).min();
        let is_listed = |&(tie, state): &(&Tie, &TieState)| match grant.role.may(Permission::SetUp) {
            true => tie.revealed.is_some() || next_night.is_none_or(|night| day(tie) <= night),
            false => self.team_in(grant, tie).is_some_and(|own| state.teams.0.contains(&Some(own))),
        };
        let mut ties: Vec<_> = self.ties().filter(is_listed).collect();
        ties.sort_by_key(|(tie, _)| tie.pairing.sitting.starts_at);
        let with_sheets = |(tie, state): (&Tie, &TieState)| {
            let view = self.tie_view(tie, state, Some(grant));
            let sheets =
                Side::BOTH.into_iter().filter_map(|side| self.sheet_view(grant, tie, state, side, now));
            (!view.is_done_for(grant.role)).then(|| TieSheets { tie: view, sheets: sheets.collect() })
        };
        ties.into_iter().filter_map(with_sheets).collect()
    }

    fn sheet_view(
        self,
        grant: &Grant,
        tie: &Tie,
        state: &TieState,
        side: Side,
        now: Moment,
    ) -> Option<SheetView> {
        let (team, template) = (state.teams.both()?[side], self.league.template_of(tie));
        let sheet = match self.team_in(grant, tie) == Some(team) {
            true => self.sheet(tie.pairing.tie, team),
            false => grant.role.may(Permission::SetUp).then(TeamSheet::default)?,
        };
        let may_read = grant.person.is_some_and(|own| sheet.readers.contains(&own));
        let line_up = match &tie.revealed {
            Some(revealed) => revealed.line_ups[side].clone(),
            None if may_read && sheet.line_up.len() == template.slots.len() => sheet.line_up,
            None => Vec::new(),
        };
        let squad = self.squad(team, self.day(tie.pairing.sitting.starts_at), &sheet.availability, now);
        Some(SheetView { team, template, squad, line_up })
    }
}
