//! Who owes what.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Choices, FeeForm, Money, dues::Due};
use crate::{
    NoticeId, PersonId, Refusal,
    access::{Permission, Role},
    entries::{CategoryTab, choose},
    page::Viewer,
    people::{Affiliation, PersonOption},
    text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct DuesView {
    /// By name.
    pub people: Vec<DuesRow>,
    /// Only for those who keep the books.
    pub keeping: Option<Keeping>,
    /// For a captain: each of the squad, and whether they have paid.
    pub squad: Vec<(String, bool)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Keeping {
    pub notices: Vec<NoticeRow>,
    pub fees: FeeForm,
    pub categories: Vec<CategoryTab>,
    pub instructions: Option<String>,
    pub choices: Choices,
    /// How many rows the ledger has.
    pub rows: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct DuesRow {
    pub person: PersonId,
    pub name: String,
    pub affiliation: Option<Affiliation>,
    /// Less than zero for someone in credit.
    pub owes: Money,
    pub is_entered: bool,
    /// For expenses that they paid. Only for those who keep the books.
    pub is_owed: Option<Money>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct NoticeRow {
    pub notice: NoticeId,
    pub person: PersonId,
    pub name: String,
    pub amount: Money,
    pub reference: Option<String>,
    pub when: String,
}

/// A tournament's money, as the API gives it.
#[derive(Debug, Serialize, ToSchema)]
pub struct MoneyView {
    pub currency: super::Currency,
    /// Money in less money out. Only for those who keep the books.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub balance: Option<Money>,
    pub dues: Vec<DuesRow>,
}

impl Choices {
    /// For someone who takes payments, and sees no more than who owes what.
    pub fn among(people: &[DuesRow]) -> Self {
        let option = |row: &DuesRow| PersonOption {
            person: row.person,
            name: row.name.clone(),
            affiliation: None,
            level: None,
            barred: None,
        };
        Self { people: people.iter().map(option).collect(), pots: Vec::new() }
    }
}

impl Viewer<'_> {
    /// Those whose balances the viewer may see, by name.
    pub(super) fn visible_dues(self) -> Vec<(DuesRow, Due)> {
        let roster = &self.club.roster;
        let is_visible = |person| {
            self.grant.role.may(Permission::TakePayments)
                || self.grant.role == Role::Player && self.grant.person == Some(person)
        };
        let row = |(person, due): (PersonId, Due)| {
            (
                DuesRow {
                    person,
                    name: roster.distinct_name(person),
                    affiliation: roster.crest(person),
                    owes: due.owes(),
                    is_entered: due.is_entered,
                    is_owed: Some(due.is_owed)
                        .filter(|it| it.is_positive() && self.grant.role.may(Permission::KeepBooks)),
                },
                due,
            )
        };
        let mut rows: Vec<_> = self
            .club
            .dues(self.tournament)
            .into_iter()
            .filter(|&(person, _)| is_visible(person))
            .map(row)
            .collect();
        rows.sort_by_cached_key(|(row, _)| text::fold(&row.name));
        rows
    }

    pub fn money_view(self) -> Result<MoneyView, Refusal> {
        if self.grant.role != Role::Player {
            self.grant.role.require(Permission::ReadDues)?;
        }
        Ok(MoneyView {
            currency: self.club.currency.clone(),
            balance: self
                .grant
                .role
                .may(Permission::KeepBooks)
                .then(|| self.club.books(self.tournament.id).balance()),
            dues: self.visible_dues().into_iter().map(|(row, _)| row).collect(),
        })
    }

    pub(crate) fn dues_view(self) -> DuesView {
        let people = self.visible_dues().into_iter().map(|(row, _)| row).collect();
        let balances = self.club.balances(self.tournament);
        let paid = |person| {
            (self.club.roster.distinct_name(person), balances.get(&person).is_none_or(|it| !it.is_positive()))
        };
        DuesView {
            people,
            squad: self.club.followers(self.grant).map(paid).collect(),
            keeping: self.grant.role.may(Permission::KeepBooks).then(|| self.keeping()),
        }
    }

    fn keeping(self) -> Keeping {
        let (club, books) = (self.club, self.club.books(self.tournament.id));
        let notices = books.notices.iter().map(|(&person, notice)| NoticeRow {
            notice: notice.id,
            person,
            name: club.roster.distinct_name(person),
            amount: notice.amount,
            reference: club.note_text(notice.reference),
            when: club.local(notice.at, "%-d %b, %H:%M"),
        });
        let fees = FeeForm {
            categories: self.categories().map(|category| (category.id, category.price.current())).collect(),
            further: books.tariff.further.current(),
            season: books.tariff.season.current(),
            team: books.tariff.team.current(),
            late: books.tariff.late.current().map(|(fee, _)| fee),
            late_after: books.tariff.late.current().map(|(_, at)| club.local(at, "%Y-%m-%dT%H:%M")),
        };
        let categories = choose(self.categories(), None).0;
        Keeping {
            notices: notices.collect(),
            fees,
            categories,
            instructions: self.instructions(),
            choices: self.choices(),
            rows: books.rows.len() as u32,
        }
    }
}
