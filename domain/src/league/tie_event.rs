//! What happens to a league's ties. No event holds a line-up until it is revealed.

use serde::{Deserialize, Serialize};

use super::{
    League,
    state::{Dispute, Hearing, Pairing, Revealed, Sitting, Tie},
    template::MAX_SLOTS,
};
use crate::{
    CategoryId, Club, Logged, NoteId, PersonId, TeamId, TieId,
    event::Apply,
    history::{Telling, Topic},
    scoring::Side,
    text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TieEvent {
    #[serde(rename = "fixtures.made")]
    Made { category: CategoryId, groups: Vec<Vec<TeamId>>, ties: Vec<Pairing> },
    #[serde(rename = "fixtures.play_offs_made")]
    PlayOffsMade { category: CategoryId, seeds: Vec<TeamId>, ties: Vec<Pairing> },
    #[serde(rename = "fixtures.play_offs_expected")]
    PlayOffsExpected { category: CategoryId, are_expected: bool },
    #[serde(rename = "fixtures.cleared")]
    Cleared { category: CategoryId, ties: Vec<TieId> },
    #[serde(rename = "fixtures.lots_drawn")]
    LotsDrawn { category: CategoryId, order: Vec<TeamId> },
    /// The team's sheet has changed, in its draft or in who is available.
    #[serde(rename = "lineup.noted")]
    Noted { category: CategoryId, tie: TieId, team: TeamId },
    #[serde(rename = "lineup.locked")]
    Locked { category: CategoryId, tie: TieId, team: TeamId },
    #[serde(rename = "lineup.unlocked")]
    Unlocked { category: CategoryId, tie: TieId, team: TeamId },
    #[serde(rename = "lineup.revealed")]
    Revealed { category: CategoryId, tie: TieId, revealed: Revealed },
    #[serde(rename = "lineup.substituted")]
    Substituted {
        category: CategoryId,
        tie: TieId,
        side: Side,
        slot: u8,
        people: Vec<PersonId>,
        waiver: Option<NoteId>,
    },
    #[serde(rename = "tie.moved")]
    Moved { category: CategoryId, tie: TieId, to: Sitting, resets_line_ups: bool },
    #[serde(rename = "tie.conceded")]
    Conceded { category: CategoryId, tie: TieId, team: TeamId, stands: bool },
    #[serde(rename = "tie.confirmed")]
    Confirmed { category: CategoryId, tie: TieId, team: TeamId },
    #[serde(rename = "tie.disputed")]
    Disputed { category: CategoryId, tie: TieId, dispute: Dispute },
    #[serde(rename = "tie.ruled")]
    Ruled { category: CategoryId, tie: TieId, ruling: NoteId },
}

impl TieEvent {
    fn subject(&self) -> (CategoryId, Option<TieId>) {
        match *self {
            Self::Made { category, .. }
            | Self::PlayOffsMade { category, .. }
            | Self::PlayOffsExpected { category, .. }
            | Self::Cleared { category, .. }
            | Self::LotsDrawn { category, .. } => (category, None),
            Self::Noted { category, tie, .. }
            | Self::Locked { category, tie, .. }
            | Self::Unlocked { category, tie, .. }
            | Self::Revealed { category, tie, .. }
            | Self::Substituted { category, tie, .. }
            | Self::Moved { category, tie, .. }
            | Self::Conceded { category, tie, .. }
            | Self::Confirmed { category, tie, .. }
            | Self::Disputed { category, tie, .. }
            | Self::Ruled { category, tie, .. } => (category, Some(tie)),
        }
    }

    fn apply_to_league(&self, league: &mut League, logged: &Logged) {
        let listed = |pairing: &Pairing| (pairing.tie, Tie::new(pairing.clone(), logged.at));
        match self {
            Self::Made { groups, ties, .. } => {
                (league.groups, league.ties, league.draft) =
                    (groups.clone(), ties.iter().map(listed).collect(), None);
            }
            Self::PlayOffsMade { seeds, ties, .. } => {
                league.seeds.clone_from(seeds);
                league.ties.extend(ties.iter().map(listed));
            }
            Self::Cleared { ties, .. } => {
                league.ties.retain(|id, _| !ties.contains(id));
                league.seeds.clear();
                league.groups.retain(|_| !league.ties.is_empty());
            }
            Self::PlayOffsExpected { are_expected, .. } => league.expects_play_offs = *are_expected,
            Self::LotsDrawn { order, .. } => league.lots.push(order.clone()),
            _ => self
                .subject()
                .1
                .and_then(|id| league.ties.get_mut(&id))
                .map_or((), |tie| self.apply_to_tie(tie, logged)),
        }
    }

    fn apply_to_tie(&self, tie: &mut Tie, logged: &Logged) {
        match *self {
            Self::Locked { team, .. } => tie.locked.push(team),
            Self::Unlocked { team, .. } => tie.locked.retain(|&other| other != team),
            Self::Revealed { ref revealed, .. } => tie.revealed = Some(revealed.clone()),
            Self::Substituted { side, slot, ref people, .. } => {
                let named = tie.revealed.as_mut().and_then(|it| it.line_ups[side].get_mut(usize::from(slot)));
                named.into_iter().for_each(|named| named.clone_from(people));
                tie.ask_again();
            }
            Self::Moved { ref to, resets_line_ups, .. } => {
                (tie.pairing.sitting, tie.scheduled_at) = (to.clone(), logged.at);
                if resets_line_ups {
                    *tie = Tie::new(tie.pairing.clone(), logged.at);
                }
            }
            Self::Conceded { team, stands, .. } => {
                tie.conceded.retain(|&other| other != team);
                tie.conceded.extend(stands.then_some(team));
                tie.scheduled_at = logged.at;
                tie.ask_again();
            }
            Self::Confirmed { team, .. } => tie.confirmed.push((team, logged.seq)),
            Self::Disputed { dispute, .. } => {
                tie.confirmed.retain(|&(team, _)| team != dispute.team);
                tie.disputes.retain(|earlier| earlier.team != dispute.team);
                tie.disputes.push(dispute);
                tie.hearing = Hearing::Awaited;
            }
            Self::Ruled { ruling, .. } => {
                (tie.ruling, tie.hearing) = (Some(ruling), Hearing::Ruled(logged.seq))
            }
            _ => {}
        }
    }
}

impl Apply for TieEvent {
    fn apply(&self, club: &mut Club, logged: &Logged) {
        let (category, _) = self.subject();
        club.change_league(category, |league| self.apply_to_league(league, logged));
        let reseated = match self {
            Self::Cleared { ties, .. } => &ties[..],
            Self::Revealed { tie, .. } | Self::Moved { tie, resets_line_ups: true, .. } => {
                std::slice::from_ref(tie)
            }
            &Self::Substituted { tie, slot, .. } => return club.seat_slot(category, tie, slot.into()),
            _ => &[],
        };
        for &tie in reseated {
            (0..=MAX_SLOTS as usize).for_each(|slot| club.seat_slot(category, tie, slot));
        }
    }

    fn topic(&self, club: &Club) -> Topic {
        let (category, tie) = self.subject();
        let teams = match *self {
            Self::Noted { team, .. } => vec![team],
            _ => {
                let state = tie.and_then(|tie| club.office(category).ok()?.tie(tie).ok());
                state.into_iter().flat_map(|(_, state)| state.teams.0).flatten().collect()
            }
        };
        Topic::of_teams(club, category, teams)
    }

    fn tell(&self, club: &Club, _: &Logged) -> Telling {
        let ((category, tie), count) = (self.subject(), |ties: usize| text::count(ties, "tie", "ties"));
        let (league, office) = (club.category_name(category), club.office(category).ok());
        let title = office.zip(tie).map(|(office, tie)| office.title(tie)).unwrap_or_default();
        let name = |team| office.map_or("a team", |office| office.league.team_name(team));
        let (sentence, reason) = match *self {
            Self::Made { ref ties, .. } => {
                (format!("Made the fixtures of {league}: {}", count(ties.len())), None)
            }
            Self::PlayOffsMade { ref ties, .. } => {
                (format!("Made the play-offs of {league}: {}", count(ties.len())), None)
            }
            Self::PlayOffsExpected { are_expected, .. } => (
                format!(
                    "Set {league} to be decided by {}",
                    if are_expected { "play-offs" } else { "its table" }
                ),
                None,
            ),
            Self::Cleared { ref ties, .. } => (format!("Cleared {} of {league}", count(ties.len())), None),
            Self::LotsDrawn { ref order, .. } => (
                format!(
                    "Drew lots in {league}: {}",
                    text::list(order.iter().map(|&team| name(team)), "then")
                ),
                None,
            ),
            Self::Noted { team, .. } => (format!("Worked on the sheet of {} for {title}", name(team)), None),
            Self::Locked { team, .. } => (format!("Locked the line-up of {} for {title}", name(team)), None),
            Self::Unlocked { team, .. } => {
                (format!("Unlocked the line-up of {} for {title}", name(team)), None)
            }
            Self::Revealed { .. } => (format!("Revealed the line-ups of {title}"), None),
            Self::Substituted { ref people, waiver, .. } if people.is_empty() => {
                (format!("Conceded a match of {title}"), waiver)
            }
            Self::Substituted { ref people, waiver, .. } => {
                let waived = if waiver.is_some() { ", with a waiver" } else { "" };
                (format!("Changed a side in {title} to {}{waived}", club.names(people)), waiver)
            }
            Self::Moved { ref to, .. } => {
                (format!("Moved {title} to {}", club.local(to.starts_at, "%a %-d %b, %H:%M")), None)
            }
            Self::Conceded { team, stands: true, .. } => {
                (format!("Conceded {title} for {}", name(team)), None)
            }
            Self::Conceded { team, .. } => {
                (format!("Took back the concession of {title} by {}", name(team)), None)
            }
            Self::Confirmed { team, .. } => (format!("Confirmed {title} for {}", name(team)), None),
            Self::Disputed { dispute, .. } => {
                (format!("Disputed {title} for {}", name(dispute.team)), Some(dispute.reason))
            }
            Self::Ruled { ruling, .. } => (format!("Ruled on {title}"), Some(ruling)),
        };
        Telling::from(sentence).because(club, reason)
    }
}
