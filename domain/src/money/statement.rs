//! One person's charges and payments. It holds nothing about anyone else.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Account, Money, RowKind,
    books::{Linked, Row},
    dues::Fee,
};
use crate::{PersonId, Refusal, access::Permission, entries::Entry, page::Viewer};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Statement {
    /// They add up to `owes`.
    pub lines: Vec<StatementLine>,
    /// Less than zero for someone in credit.
    pub owes: Money,
    /// By the club, for expenses that they paid.
    pub is_owed: Money,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct StatementLine {
    pub words: String,
    /// The date and the ledger's number, for all but fees.
    pub detail: Option<String>,
    pub amount: Money,
    pub is_reversed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OwnDuesView {
    pub statement: Statement,
    pub instructions: Option<String>,
    /// The first web address in the instructions.
    pub link: Option<String>,
    /// What they have said that they paid, until the treasurer answers.
    pub notified: Option<Money>,
}

impl Viewer<'_> {
    pub fn statement_of(self, person: PersonId) -> Result<Statement, Refusal> {
        self.grant.role.require(Permission::KeepBooks)?;
        Ok(self.statement(person))
    }

    pub(crate) fn own_dues_view(self) -> OwnDuesView {
        let books = self.club.books(self.tournament.id);
        // Merging people moves no grant, so the link of a merged record opens nobody's account.
        let own = self.grant.person.filter(|&person| self.club.roster.get(person).is_ok());
        let instructions = self.instructions();
        let is_link = |word: &&str| word.starts_with("https://") || word.starts_with("http://");
        let link = instructions.iter().flat_map(|text| text.split([' ', '(', '<'])).find(is_link);
        OwnDuesView {
            statement: own.map(|person| self.statement(person)).unwrap_or_default(),
            link: link.map(|link| link.trim_end_matches(['.', ',', ';', ':', '!', ')', '>']).to_owned()),
            instructions,
            notified: own.and_then(|person| books.notices.get(&person)).map(|notice| notice.amount),
        }
    }

    pub(super) fn instructions(self) -> Option<String> {
        self.club.note(self.club.books(self.tournament.id).instructions?).map(str::to_owned)
    }

    fn statement(self, person: PersonId) -> Statement {
        let (club, due) = (self.club, self.club.due(self.tournament, person));
        let plain = |words, amount| StatementLine { words, detail: None, amount, is_reversed: false };
        let fees = due.fees.iter().map(|&(fee, amount)| {
            let words = match fee {
                Fee::Entry(category) => club.category_name(category).to_owned(),
                Fee::Further(category) => format!("{}, as a further category", club.category_name(category)),
                Fee::Team => "Team fee, as captain".to_owned(),
                Fee::Late => "Late entry".to_owned(),
                Fee::Season => "Season fee".to_owned(),
            };
            plain(words, amount)
        });
        let is_cancelled = |entry: &Entry| entry.standing.is_out() && !entry.is_charged;
        let cancelled = self
            .categories()
            .filter(|it| it.price.current().is_some() && it.entry_of(person).is_some_and(is_cancelled));
        let cancelled = cancelled
            .map(|category| plain(format!("{}: withdrawn, with no fee", category.rules.name), Money::ZERO));
        let rows = club
            .books(self.tournament.id)
            .rows
            .values()
            .filter_map(|row| self.statement_line(row, club.roster.surviving(person)));
        let lapsed = due
            .lapsed_waivers()
            .is_positive()
            .then(|| plain("Waiver lapsed, as its charge has gone".to_owned(), due.lapsed_waivers()));
        Statement {
            lines: fees.chain(cancelled).chain(rows).chain(lapsed).collect(),
            owes: due.owes(),
            is_owed: due.is_owed,
        }
    }

    fn statement_line(self, row: &Row, person: PersonId) -> Option<StatementLine> {
        let is_own = |&&(account, _): &&(Account, Money)| {
            !matches!(account, Account::Volunteer(_))
                && account.person().is_some_and(|it| self.club.roster.surviving(it) == person)
        };
        let amount = row
            .entry
            .postings
            .iter()
            .filter(is_own)
            .map(|&(_, amount)| amount)
            .reduce(|sum, next| sum + next)?;
        let words = match (row.link, row.kind, row.entry.method) {
            (Linked::Reverses(number), ..) => format!("Reversal of no. {number}"),
            (_, RowKind::Charge, _) => self.club.note_text(row.entry.note).unwrap_or_default(),
            (_, RowKind::Collection, _) if row.entry.people().nth(1).is_some() => {
                "Share of a payment for several people".to_owned()
            }
            (_, kind, Some(method)) => format!("{}, {}", kind.title(), method.title().to_lowercase()),
            (_, kind, None) => kind.title().to_owned(),
        };
        let detail = format!("{} · no. {}", row.entry.date.strftime("%-d %b %Y"), row.number);
        Some(StatementLine {
            words,
            detail: Some(detail),
            amount,
            is_reversed: matches!(row.link, Linked::ReversedBy(_)),
        })
    }
}
