use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Answer, Received, Window};
use crate::{
    ApplicationId, Club, LinkId, Logged, PersonId, TournamentId,
    event::Apply,
    history::{Telling, Topic},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SignupEvent {
    #[serde(rename = "signup.opened")]
    Opened { tournament: TournamentId, until: Option<Timestamp> },
    #[serde(rename = "signup.closed")]
    Closed { tournament: TournamentId },
    #[serde(rename = "signup.received")]
    Received { tournament: TournamentId, application: ApplicationId, link: LinkId },
    #[serde(rename = "signup.approved")]
    Approved { tournament: TournamentId, application: ApplicationId, person: PersonId },
    #[serde(rename = "signup.declined")]
    Declined { tournament: TournamentId, application: ApplicationId },
}

impl Apply for SignupEvent {
    fn apply(&self, club: &mut Club, &Logged { at, .. }: &Logged) {
        let (tournaments, received) = (&mut club.tournaments, &mut club.signups.received);
        match *self {
            Self::Opened { tournament, until } => {
                tournaments.entry(tournament).and_modify(|it| it.signup = Window::Open { until });
            }
            Self::Closed { tournament } => {
                tournaments.entry(tournament).and_modify(|it| it.signup = Window::Closed);
            }
            Self::Received { tournament, application, link } => {
                received.insert(application, Received { tournament, link, at, answer: Answer::Waiting });
            }
            Self::Approved { application, .. } => {
                received.entry(application).and_modify(|it| it.answer = Answer::Approved);
            }
            Self::Declined { application, .. } => {
                received.entry(application).and_modify(|it| it.answer = Answer::Declined);
            }
        }
    }

    fn topic(&self, _: &Club) -> Topic {
        match *self {
            Self::Approved { tournament, person, .. } => Topic::Tournament(tournament, vec![person]),
            Self::Opened { tournament, .. }
            | Self::Closed { tournament }
            | Self::Received { tournament, .. }
            | Self::Declined { tournament, .. } => Topic::Tournament(tournament, Vec::new()),
        }
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        Telling::from(match *self {
            Self::Opened { until: None, .. } => "Opened the entry form".to_owned(),
            Self::Opened { until: Some(until), .. } => {
                format!("Opened the entry form until {}", club.local(until, "%-d %b, %H:%M"))
            }
            Self::Closed { .. } => "Closed the entry form".to_owned(),
            Self::Received { .. } => "Took a sign-up through the entry form".to_owned(),
            Self::Approved { person, .. } => format!("Approved the sign-up of {}", club.roster.name(person)),
            Self::Declined { .. } => "Declined a sign-up, and erased its details".to_owned(),
        })
    }
}
