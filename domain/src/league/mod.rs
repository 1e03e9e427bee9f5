//! Team leagues. A league is a category whose entries are single players, dealt into teams.
//!
//! A tie has no matches until its line-ups are revealed, so nothing that shows matches can give one away.
//! From then on they are ordinary matches, and the [`Season`] follows from their results.

/// A command about one league: the league's id beside one of `$act`.
macro_rules! league_command {
    ($name:ident, $act:ident) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        pub struct $name {
            /// The league's category.
            pub league: crate::CategoryId,
            #[serde(flatten)]
            pub act: $act,
        }

        impl $act {
            pub fn of(self, league: crate::CategoryId) -> crate::Command {
                $name { league, act: self }.into()
            }
        }

        impl $name {
            pub(crate) fn subject(&self) -> Option<uuid::Uuid> {
                None
            }
        }

        impl crate::decision::Decide for $name {
            fn demand(&self, club: &crate::Club) -> Result<crate::access::Demand, Refusal> {
                Ok(crate::access::Demand::within(
                    club.category(self.league)?.tournament,
                    self.act.permission(),
                ))
            }

            fn decide(
                &self,
                club: &crate::Club,
                grant: &Grant,
                decision: &mut Decision,
            ) -> Result<(), Refusal> {
                self.act.decide(club.office(self.league)?, grant, decision)
            }
        }
    };
}

mod assignment;
mod attention;
mod drafting;
mod fixture_command;
mod fixtures_view;
mod line_up;
mod line_up_command;
mod line_up_view;
mod market;
mod matches;
mod nights;
mod office;
mod refusal;
mod reveal;
mod season;
mod squad_command;
mod squad_view;
mod state;
mod table;
mod table_view;
mod team_command;
mod team_event;
mod template;
mod tie_command;
mod tie_event;
mod tie_notes;
mod tie_view;

pub use fixture_command::{FixtureAct, FixtureCommand};
pub use fixtures_view::{FixtureList, FixturesView, PublicLeague, Round};
pub use line_up::{Candidate, LineUp, TeamSheet};
pub use line_up_command::{LineUpAct, LineUpCommand};
pub use line_up_view::{Availability, LineUpsView, NextTie, SheetView, TieSheets};
pub use market::Quotas;
pub use nights::{Calendar, Night, RoundRobin, Shortfall};
pub(crate) use office::Office;
pub use refusal::LeagueRefusal;
pub(crate) use season::Season;
pub use squad_command::{SquadAct, SquadCommand};
pub use squad_view::{DraftBoard, Member, Squad, Squads, TeamsView};
pub(crate) use state::League;
pub use table_view::{LeagueTable, PlayerRecord, Standings, TableRow, TableView};
pub use team_command::{TeamAct, TeamCommand};
pub use team_event::TeamEvent;
pub use template::{Decider, MissedDeadline, Place, TablePoints, Template, TieSlot};
pub use tie_command::{TieAct, TieCommand};
pub use tie_event::TieEvent;
pub use tie_view::{Badge, TieLine, TieStatus, TieView};
