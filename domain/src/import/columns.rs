//! Finding the header row, and guessing what each column holds.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use super::Sheet;
use crate::{people::is_email, text};

/// Titles and notes may stand above the header, but not more than this many rows of them.
const HEADER_DEPTH: usize = 30;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Column {
    Ignore,
    /// One person, or a pair.
    Name,
    FirstName,
    LastName,
    Category,
    /// Joined to each category's name, as "A" is to "Singles".
    Division,
    /// The heading is a category, and the cell a tick or a partner's name.
    Tick,
    Partner,
    PartnerLastName,
    /// Used in place of the partner, in mixed categories.
    MixedPartner,
    Affiliation,
    PartnerAffiliation,
    Level,
    PartnerLevel,
    Gender,
    BirthYear,
    Phone,
    Email,
    /// Rows that it marks as withdrawn or waiting are left out.
    Status,
}

impl Column {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Ignore => "Leave out",
            Self::Name => "Name, or pair",
            Self::FirstName => "First name",
            Self::LastName => "Last name",
            Self::Category => "Categories",
            Self::Division => "Division of the category",
            Self::Tick => "Tick for this category",
            Self::Status => "Status",
            Self::Partner => "Partner",
            Self::PartnerLastName => "Partner's last name",
            Self::MixedPartner => "Partner in mixed",
            Self::Affiliation => "Affiliation",
            Self::PartnerAffiliation => "Partner's affiliation",
            Self::Level => "Level",
            Self::PartnerLevel => "Partner's level",
            Self::Gender => "Gender",
            Self::BirthYear => "Year of birth",
            Self::Phone => "Phone",
            Self::Email => "E-mail",
        }
    }

    /// A heading's words are tried from the most telling to the least, as "club name" is not a name.
    fn of_heading(heading: &str) -> Self {
        let folded = text::fold(heading)
            .replace("e-mail", "email")
            .replace("m/f", "gender")
            .replace("f/m", "gender")
            .replace("player1", "player 1")
            .replace("player2", "player 2");
        let words: Vec<_> =
            folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let has = |any_of: &str| any_of.split(' ').any(|wanted| words.contains(&wanted));
        let column = [
            ("emergency parent guardian timestamp member", Self::Ignore),
            ("email mail", Self::Email),
            ("phone mobile tel telephone cell whatsapp", Self::Phone),
            ("birth born dob yob birthdate birthday birthyear", Self::BirthYear),
            ("gender sex", Self::Gender),
            ("level grade standard skill", Self::Level),
            ("club clubs affiliation team school association", Self::Affiliation),
            ("category categories event events discipline disciplines", Self::Category),
            ("division", Self::Division),
            ("status", Self::Status),
            ("firstname forename given", Self::FirstName),
            ("lastname surname family", Self::LastName),
            ("id number no fee paid", Self::Ignore),
            (
                "name names fullname player players pair pairs entrant participant partner partners",
                Self::Name,
            ),
        ];
        let column =
            column.into_iter().find(|(any_of, _)| has(any_of)).map_or(Self::Ignore, |(_, column)| column);
        let is_partners = has("partner partners") || has("2 b second") && has("player name");
        match column {
            Self::Name | Self::FirstName | Self::LastName | Self::Category
                if is_partners && has("mixed xd") =>
            {
                Self::MixedPartner
            }
            Self::LastName if is_partners => Self::PartnerLastName,
            Self::Name if is_partners && has("last") => Self::PartnerLastName,
            Self::Name | Self::FirstName | Self::Category if is_partners => Self::Partner,
            Self::Affiliation if is_partners => Self::PartnerAffiliation,
            Self::Level if is_partners => Self::PartnerLevel,
            _ if is_partners => Self::Ignore,
            Self::Name if has("first") && has("name") && !has("last") => Self::FirstName,
            Self::Name if has("last") && !has("first") => Self::LastName,
            column => column,
        }
    }

    fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::LastName)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Mapping {
    /// The header's line, or 0 if there is none. Rows up to it are not entries.
    pub header: u32,
    pub columns: Vec<Column>,
}

/// The early row that reads most like a header, with how many of its headings are known.
pub fn find_header(sheet: &Sheet) -> Option<(usize, Mapping)> {
    let candidates = sheet.iter().take(HEADER_DEPTH).filter_map(|(line, cells)| {
        let columns = guess(cells);
        let known = columns.iter().filter(|&&column| column != Column::Ignore).count();
        // One heading alone must be the bare word, or any title with "player" in it would pass.
        let is_bare = |cell: &String| {
            ["name", "names", "full name", "player", "players", "pair", "pairs"]
                .contains(&text::fold(cell).as_str())
        };
        let has_name = columns.iter().any(|column| column.is_name());
        // A header that lacks a name column is still the header, and not a row of people.
        let is_header = known > 2 || has_name && (known > 1 || cells.iter().any(is_bare));
        let is_data = || {
            cells.iter().any(|cell| is_email(cell) || cell.chars().filter(char::is_ascii_digit).count() > 6)
        };
        (is_header && !is_data()).then_some((known, Mapping { header: *line, columns }))
    });
    candidates.min_by_key(|&(known, _)| Reverse(known))
}

pub(super) fn guess(headings: &[String]) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    for column in headings.iter().map(|heading| Column::of_heading(heading)) {
        // Categories may fill several columns, each with its partner. Anything else counts once.
        let may_repeat = matches!(column, Column::Category | Column::Partner);
        columns.push(if columns.contains(&column) && !may_repeat { Column::Ignore } else { column });
    }
    // Beside "First name", "Name" is the last name, and beside "Surname" it is the first.
    let name_means = match (columns.contains(&Column::FirstName), columns.contains(&Column::LastName)) {
        (true, false) => Column::LastName,
        (false, true) => Column::FirstName,
        (true, true) => Column::Ignore,
        (false, false) => Column::Name,
    };
    columns.into_iter().map(|column| if column == Column::Name { name_means } else { column }).collect()
}

/// With no header, contacts and categories show themselves, and the first other column of words is the name.
pub(super) fn guess_from_content(sheet: &Sheet, is_category: impl Fn(&str) -> bool) -> Mapping {
    let mut mapping = Mapping { header: 0, columns: Vec::new() };
    for at in 0..sheet.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0) {
        let mostly = |is_it: &dyn Fn(&str) -> bool| mostly(mapping.cells(sheet, at), is_it);
        let is_phone =
            |cell: &str| cell.chars().filter(char::is_ascii_digit).count() > 8 && !cell.contains([':', '/']);
        let column = match () {
            () if mostly(&is_email) => Column::Email,
            () if mostly(&is_phone) => Column::Phone,
            () if mostly(&is_category) => Column::Category,
            () if mostly(&|cell| cell.contains(char::is_alphabetic))
                && !mapping.columns.contains(&Column::Name) =>
            {
                Column::Name
            }
            () => Column::Ignore,
        };
        mapping.columns.push(column);
    }
    mapping
}

/// Judged by a column's first cells.
pub(super) fn mostly<'a>(cells: impl Iterator<Item = &'a str>, is_it: impl Fn(&str) -> bool) -> bool {
    cells.take(HEADER_DEPTH).map(|cell| if is_it(cell) { 1 } else { -1 }).sum::<i32>() > 0
}
