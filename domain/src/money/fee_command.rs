//! Setting fees and how to pay them, and a player's word that they have.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{FeeEvent, Money, MoneyRefusal, dues::Dues, dues::Fee, fee_event::Fees};
use crate::{
    CategoryId, Club, NoticeId, PersonId, Refusal, TournamentId,
    access::{Demand, Grant, Permission},
    decision::{Decide, Decision},
    page::Viewer,
    text::{self, MAX_NAME_CHARS, MAX_NOTE_CHARS},
    tournament::Tournament,
};

/// Every price but the team's is for one person. Null is no fee.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct FeeForm {
    /// Categories that it leaves out keep their fees.
    #[serde(default)]
    pub categories: Vec<(CategoryId, Option<Money>)>,
    /// The most that a second or later category costs.
    pub further: Option<Money>,
    /// Once for everyone who is entered.
    pub season: Option<Money>,
    /// For each team in a league, charged to its captain.
    pub team: Option<Money>,
    /// Once for anyone with an entry made after `late_after`.
    pub late: Option<Money>,
    pub late_after: Option<String>,
}

/// What new fees would do to those already entered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct FeePreview {
    /// A fee that is set for the first time reaches them even so.
    pub for_new_entries: FeeEffect,
    pub for_everyone: FeeEffect,
    /// How many of them entered late enough for the late fee.
    pub late: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct FeeEffect {
    pub people: u32,
    pub change: Money,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type")]
pub enum FeeCommand {
    #[serde(rename = "fees.set")]
    Set {
        tournament: TournamentId,
        #[serde(flatten)]
        form: FeeForm,
        /// Applies the fees to earlier entries too. It must be what the preview gave for that.
        for_everyone: Option<FeeEffect>,
    },
    /// How to pay, as players are told.
    #[serde(rename = "fees.instruct")]
    Instruct { tournament: TournamentId, instructions: String },
    /// "I've paid". It changes no balance, and replaces the player's earlier notice.
    #[serde(rename = "notice.send")]
    Notify { tournament: TournamentId, amount: Money, reference: Option<String> },
    /// The money has not come. To confirm a notice, name it in a `collection.record`.
    #[serde(rename = "notice.decline")]
    Decline { tournament: TournamentId, notice: NoticeId },
}

impl FeeCommand {
    pub(crate) fn subject(&self) -> Option<Uuid> {
        None
    }

    fn tournament(&self) -> TournamentId {
        let (Self::Set { tournament, .. }
        | Self::Instruct { tournament, .. }
        | Self::Notify { tournament, .. }
        | Self::Decline { tournament, .. }) = *self;
        tournament
    }
}

impl Decide for FeeCommand {
    fn demand(&self, club: &Club) -> Result<Demand, Refusal> {
        let permission =
            if let Self::Notify { .. } = self { Permission::FollowOwnPlay } else { Permission::KeepBooks };
        Ok(Demand::within(club.tournament(self.tournament())?.id, permission).even_if_closed())
    }

    fn decide(&self, club: &Club, grant: &Grant, decision: &mut Decision) -> Result<(), Refusal> {
        let tournament = self.tournament();
        let event = match *self {
            Self::Set { ref form, for_everyone, .. } => {
                let known = club.tournament(tournament)?;
                let fees = club.check_fees(known, form)?;
                if for_everyone.is_some_and(|seen| seen != club.fee_effect(known, &fees, true)) {
                    Err(MoneyRefusal::FeePreviewOutdated)?;
                }
                FeeEvent::Set { tournament, fees, for_everyone: for_everyone.is_some() }
            }
            Self::Instruct { ref instructions, .. } => {
                let text = text::optional("text on how to pay", instructions, MAX_NOTE_CHARS)?;
                FeeEvent::Instructed { tournament, instructions: text.map(|text| decision.note(text, &[])) }
            }
            Self::Notify { amount, ref reference, .. } => {
                let person = club.roster.get(grant.person.ok_or(Refusal::NotFound("person"))?)?.id;
                let reference =
                    text::optional("reference", reference.as_deref().unwrap_or_default(), MAX_NAME_CHARS)?;
                let (amount, reference) =
                    (club.currency.check(amount)?, reference.map(|text| decision.note(text, &[person])));
                FeeEvent::NoticeSent { tournament, notice: decision.new_id(), person, amount, reference }
            }
            Self::Decline { notice, .. } => FeeEvent::NoticeAnswered {
                tournament,
                person: club.notice_sender(tournament, notice)?,
                is_confirmed: false,
            },
        };
        decision.emit(event);
        Ok(())
    }
}

impl Club {
    pub(super) fn notice_sender(
        &self,
        tournament: TournamentId,
        notice: NoticeId,
    ) -> Result<PersonId, MoneyRefusal> {
        let open = self.books(tournament).notices.iter().find(|(_, open)| open.id == notice);
        open.map(|(&person, _)| person).ok_or(MoneyRefusal::NoticeAnswered)
    }

    fn check_fees(&self, tournament: &Tournament, form: &FeeForm) -> Result<Fees, Refusal> {
        let price = |price: Option<Money>| price.map(|price| self.currency.check_or_zero(price)).transpose();
        let fee = |fee: Option<Money>| price(fee).map(|fee| fee.filter(|fee| fee.is_positive()));
        let category = |&(id, typed): &(CategoryId, Option<Money>)| -> Result<_, Refusal> {
            tournament.categories.contains(&id).then_some(()).ok_or(Refusal::NotFound("category"))?;
            Ok((id, fee(typed)?))
        };
        let late_after = form.late_after.as_deref().filter(|typed| !typed.is_empty());
        let late_after =
            late_after.map(|typed| self.read_time("start of the late fee", typed)).transpose()?;
        let late = fee(form.late)?;
        if late.is_some() && late_after.is_none() {
            Err(MoneyRefusal::LateFeeNeedsTime)?;
        }
        let categories = form.categories.iter().map(category).collect::<Result<_, _>>()?;
        // Further categories can be free, so there alone zero differs from no price.
        Ok(Fees {
            categories,
            further: price(form.further)?,
            season: fee(form.season)?,
            team: fee(form.team)?,
            late,
            late_after,
        })
    }

    fn dues_supposing(&self, tournament: &Tournament, fees: &Fees, for_everyone: bool) -> Dues {
        let (seq, mut tariff) = (self.seq + 1, self.books(tournament.id).tariff.clone());
        fees.apply_to(&mut tariff, seq, for_everyone);
        let mut prices: HashMap<_, _> =
            self.categories_of(tournament).map(|it| (it.id, it.price.clone())).collect();
        fees.categories
            .iter()
            .for_each(|&(id, fee)| _ = prices.entry(id).and_modify(|it| it.set(fee, seq, for_everyone)));
        self.dues_under(tournament, &tariff, |it| &prices[&it.id])
    }

    fn fee_effect(&self, tournament: &Tournament, fees: &Fees, for_everyone: bool) -> FeeEffect {
        let (before, after) = (self.dues(tournament), self.dues_supposing(tournament, fees, for_everyone));
        let changes = before.values().zip(after.values()).map(|(before, after)| after.owes() - before.owes());
        let changes: Vec<_> = changes.filter(|&change| change != Money::ZERO).collect();
        FeeEffect { people: changes.len() as u32, change: changes.into_iter().sum() }
    }
}

impl Viewer<'_> {
    pub fn fee_preview(self, form: &FeeForm) -> Result<FeePreview, Refusal> {
        self.grant.role.require(Permission::KeepBooks)?;
        let fees = self.club.check_fees(self.tournament, form)?;
        let effect = |for_everyone| self.club.fee_effect(self.tournament, &fees, for_everyone);
        let dues = self.club.dues_supposing(self.tournament, &fees, true);
        let late =
            dues.values().filter(|due| due.fees.iter().any(|&(fee, _)| fee == Fee::Late)).count() as u32;
        Ok(FeePreview { for_new_entries: effect(false), for_everyone: effect(true), late })
    }
}
