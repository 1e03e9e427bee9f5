use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{PublicCode, Publicity, TournamentEvent, TournamentFacts};
use crate::{
    Club, Refusal, TournamentId,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
    entries::EntriesEvent,
    text::{self, MAX_NAME_CHARS},
};

const MAX_TOURNAMENTS: usize = 5_000;
const MAX_COURTS: u32 = 200;
const MAX_REST_MINUTES: u32 = 24 * 60;
const DEFAULT_REST_MINUTES: u16 = 15;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TournamentRefusal {
    #[error("The {0} is not a date and time. Give one like 2027-03-13T09:00.")]
    UnreadableTime(&'static str),
    #[error("This tournament is closed. An organizer can reopen it in Settings.")]
    TournamentClosed,
    #[error("That is not a currency code. Give a three-letter one, such as EUR, GBP or USD.")]
    UnknownCurrency,
    #[error("That is not a time zone. Give one like Europe/Dublin or Asia/Jakarta.")]
    UnknownTimeZone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TournamentForm {
    pub name: String,
    pub venue: Option<String>,
    /// RFC 3339. Without an offset it is read on the club's own clock.
    pub starts_at: String,
    pub courts: u16,
    /// The least rest between one person's matches: 15 unless given.
    pub rest_minutes: Option<u16>,
}

impl TournamentForm {
    fn check(&self, club: &Club) -> Result<TournamentFacts, Refusal> {
        let rest_minutes = self.rest_minutes.unwrap_or(DEFAULT_REST_MINUTES);
        Refusal::unless_within("number of courts", self.courts, 1, MAX_COURTS)?;
        Refusal::unless_within("rest in minutes", rest_minutes, 0, MAX_REST_MINUTES)?;
        Ok(TournamentFacts {
            name: text::required("tournament's name", &self.name, MAX_NAME_CHARS)?,
            venue: text::optional("venue", self.venue.as_deref().unwrap_or_default(), MAX_NAME_CHARS)?,
            starts_at: club.read_time("start", &self.starts_at)?,
            courts: self.courts,
            rest_minutes,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum TournamentCommand {
    #[serde(rename = "tournament.create")]
    Create {
        tournament: TournamentId,
        /// An earlier tournament, whose categories the new one starts with.
        copy_of: Option<TournamentId>,
        #[serde(flatten)]
        form: TournamentForm,
    },
    #[serde(rename = "tournament.edit")]
    Edit {
        tournament: TournamentId,
        #[serde(flatten)]
        form: TournamentForm,
    },
    /// Opens the public page.
    #[serde(rename = "tournament.publish")]
    Publish { tournament: TournamentId },
    #[serde(rename = "tournament.unpublish")]
    Unpublish { tournament: TournamentId },
    /// Whether the public page shows each player's card, with their rating.
    #[serde(rename = "tournament.show_cards")]
    ShowCards { tournament: TournamentId, are_shown: bool },
    /// Freezes its entries, draws and results.
    #[serde(rename = "tournament.close")]
    Close { tournament: TournamentId },
    #[serde(rename = "tournament.reopen")]
    Reopen { tournament: TournamentId },
}

impl TournamentCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        match self {
            Self::Create { tournament, .. } => Some(tournament.0),
            _ => None,
        }
    }
}

impl Decide for TournamentCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        Ok(match *self {
            Self::Create { .. } => Demand::anywhere(Permission::RunClub),
            Self::Edit { tournament, .. }
            | Self::ShowCards { tournament, .. }
            | Self::Publish { tournament }
            | Self::Unpublish { tournament } => {
                Demand::within(club.tournament(tournament)?.id, Permission::SetUp).even_if_closed()
            }
            Self::Close { tournament } | Self::Reopen { tournament } => {
                Demand::within(club.tournament(tournament)?.id, Permission::RunClub).even_if_closed()
            }
        })
    }

    fn decide(&self, club: &Club, _: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let is = |tournament, publicity| club.tournament(tournament).is_ok_and(|t| t.publicity == publicity);
        match *self {
            Self::Create { tournament, copy_of, ref form } => {
                if club.tournament(tournament).is_ok() {
                    return Err(Refusal::IdTaken("tournament"));
                }
                Refusal::unless_room("tournaments in a club", club.tournaments.len(), MAX_TOURNAMENTS)?;
                let code = PublicCode::draw(&mut decision.rng);
                decision.emit(TournamentEvent::Created { tournament, code, facts: form.check(club)? });
                for old in copy_of
                    .map(|old| club.tournament(old))
                    .transpose()?
                    .into_iter()
                    .flat_map(|old| club.categories_of(old))
                {
                    let category = decision.new_id();
                    decision.emit(EntriesEvent::CategoryCreated {
                        tournament,
                        category,
                        rules: old.rules.clone(),
                    });
                    if let Some(league) = &old.league {
                        decision.emit(crate::league::TeamEvent::TemplateSet {
                            category,
                            template: league.template.clone(),
                        });
                    }
                }
            }
            Self::Edit { tournament, ref form } => {
                decision.emit(TournamentEvent::Edited { tournament, facts: form.check(club)? });
            }
            Self::Close { tournament } if !club.tournament(tournament)?.is_closed => {
                decision.emit(TournamentEvent::Closed { tournament })
            }
            Self::Reopen { tournament } if club.tournament(tournament)?.is_closed => {
                decision.emit(TournamentEvent::Reopened { tournament })
            }
            Self::Close { .. } | Self::Reopen { .. } => {}
            Self::ShowCards { tournament, are_shown } => {
                decision.emit(TournamentEvent::CardsShown { tournament, are_shown })
            }
            Self::Publish { tournament } if is(tournament, Publicity::Public) => {}
            Self::Publish { tournament } => decision.emit(TournamentEvent::Published { tournament }),
            Self::Unpublish { tournament } if is(tournament, Publicity::Private) => {}
            Self::Unpublish { tournament } => decision.emit(TournamentEvent::Unpublished { tournament }),
        }
        Ok(())
    }
}
