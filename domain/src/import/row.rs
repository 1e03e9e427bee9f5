//! One row of a sheet, read through its mapping.

use super::{Column, Mapping, Sheet};
use crate::{
    people::{Gender, Profile, check_birth_year, is_email, is_phone},
    text::{self, MAX_NAME_CHARS},
};

#[derive(Default)]
pub struct Row {
    pub line: u32,
    /// The name may be a pair's.
    pub player: Written,
    pub partner: Written,
    /// None if the file has no such column.
    pub mixed_partner: Option<String>,
    pub categories: Vec<CategoryCell>,
    /// Why the whole row is left out, if it is.
    pub skipped: Option<String>,
    /// What was left out, and why.
    pub notes: Vec<String>,
}

pub struct CategoryCell {
    /// It may list several.
    pub names: String,
    pub division: String,
    /// Where the file gives this category a partner of its own.
    pub partner: Option<String>,
}

impl CategoryCell {
    pub fn of(names: &str) -> Self {
        Self { names: names.to_owned(), division: String::new(), partner: None }
    }
}

/// A person as the file has them. Their level is still a name.
#[derive(Clone, Default)]
pub struct Written {
    pub profile: Profile,
    pub level: String,
}

impl Written {
    pub fn named(name: &str) -> Self {
        // Phones curl an apostrophe, and keyboards do not.
        Self {
            profile: Profile { name: name.trim().replace(['’', '‘'], "'"), ..Profile::default() },
            level: String::new(),
        }
    }
}

pub fn read(sheet: &Sheet, mapping: &Mapping) -> Vec<Row> {
    let headings = mapping.headings(sheet);
    let below = sheet.iter().filter(|(line, cells)| *line > mapping.header && cells != headings);
    below.map(|(line, cells)| Row::read(*line, cells, &mapping.columns, headings)).collect()
}

impl Row {
    fn read(line: u32, cells: &[String], columns: &[Column], headings: &[String]) -> Self {
        let all = |wanted| {
            columns
                .iter()
                .zip(cells)
                .filter(move |&(&column, cell)| column == wanted && !cell.is_empty())
                .map(|(_, cell)| cell.as_str())
        };
        let joined =
            |wanted: &[Column]| wanted.iter().flat_map(|&column| all(column)).collect::<Vec<_>>().join(" ");
        let mut notes = Vec::new();
        let mut detail = |column: Column, is_sound: &dyn Fn(&str) -> bool| {
            let cell = all(column)
                .next()
                .filter(|cell| cell.contains(char::is_alphanumeric) && !cell.eq_ignore_ascii_case("n/a"))?;
            if cell.chars().count() <= MAX_NAME_CHARS && is_sound(cell) {
                return Some(cell.to_owned());
            }
            notes.push(format!("{} “{cell:.40}” cannot be read, and is left out.", column.title()));
            None
        };

        let mut player = Written::named(&joined(&[Column::Name, Column::FirstName, Column::LastName]));
        player.profile.affiliation = detail(Column::Affiliation, &|_| true);
        player.profile.phone = detail(Column::Phone, &|cell| is_phone(cell) && !cell.contains("E+"));
        player.profile.email = detail(Column::Email, &is_email);
        player.profile.gender = detail(Column::Gender, &|cell| gender(cell).is_some())
            .and_then(|cell| gender(&cell))
            .unwrap_or_default();
        player.profile.birth_year =
            detail(Column::BirthYear, &|cell| birth_year(cell).is_some()).and_then(|cell| birth_year(&cell));
        player.level = detail(Column::Level, &|_| true).unwrap_or_default();

        let mut partners: Vec<_> = all(Column::Partner).collect();
        partners.dedup();
        let first_partner = partners.first().copied().into_iter().chain(all(Column::PartnerLastName));
        let mut partner = Written::named(&first_partner.collect::<Vec<_>>().join(" "));
        partner.profile.affiliation = detail(Column::PartnerAffiliation, &|_| true);
        partner.level = detail(Column::PartnerLevel, &|_| true).unwrap_or_default();
        let categories = category_cells(cells, columns, headings);
        let is_out = |status: &&str| {
            ["withdr", "disq", "wait", "reserve", "cancel"]
                .iter()
                .any(|word| text::fold(status).contains(word))
        };
        let skipped = match all(Column::Status).find(is_out) {
            Some(status) => Some(format!("Its status is “{status:.40}”, so it is left out.")),
            None => (partners.len() > 1 && categories.iter().any(|it| it.partner.is_none()))
                .then(|| "It names several partners, and not which category each is for.".to_owned()),
        };
        let mixed_partner = columns.contains(&Column::MixedPartner).then(|| joined(&[Column::MixedPartner]));
        Self { line, player, partner, mixed_partner, categories, skipped, notes }
    }
}

fn category_cells(cells: &[String], columns: &[Column], headings: &[String]) -> Vec<CategoryCell> {
    let cell = |at: usize| cells.get(at).map_or("", String::as_str);
    let all = |wanted| (0..columns.len()).filter(|&at| columns[at] == wanted).collect::<Vec<_>>();
    let (named, partners) = (all(Column::Category), all(Column::Partner));
    let division = all(Column::Division).first().map_or("", |&at| cell(at));
    let mut found = Vec::new();
    for (position, &at) in named.iter().enumerate().filter(|&(_, &at)| !cell(at).is_empty()) {
        // "Event 1, Partner 1, Event 2, Partner 2".
        let partner = (partners.len() > 1 && partners.len() == named.len())
            .then(|| cell(partners[position]).to_owned());
        found.push(CategoryCell { names: cell(at).to_owned(), division: division.to_owned(), partner });
    }
    for (at, heading) in all(Column::Tick).into_iter().filter_map(|at| Some((at, headings.get(at)?))) {
        let partner = match text::fold(cell(at)).as_str() {
            "" | "-" | "0" | "n" | "no" | "false" | "n/a" => continue,
            tick if ["x", "y", "yes", "true"].contains(&tick) || !tick.contains(char::is_alphabetic) => None,
            _ => Some(cell(at).to_owned()),
        };
        found.push(CategoryCell { partner, ..CategoryCell::of(heading) });
    }
    found.extend(
        (named.is_empty() && found.is_empty() && !division.is_empty()).then(|| CategoryCell::of(division)),
    );
    found
}

fn gender(cell: &str) -> Option<Gender> {
    match text::fold(cell).as_str() {
        "f" | "w" | "female" | "woman" | "women" | "girl" | "lady" => Some(Gender::Female),
        "m" | "male" | "man" | "men" | "boy" => Some(Gender::Male),
        _ => None,
    }
}

/// The four-digit year, alone or in a date of any order.
fn birth_year(cell: &str) -> Option<u16> {
    let year = cell.split(|c: char| !c.is_ascii_digit()).find(|digits| digits.len() == 4)?.parse().ok()?;
    check_birth_year(year).ok().map(|()| year)
}

/// The names in a cell that may hold a pair. A comma does not part them: "Lim, Ana" is one person.
pub fn split_pair(cell: &str) -> Vec<&str> {
    // In South and South-East Asian names these mean "son of" and "daughter of".
    let is_kinship = |slash: usize| {
        let around = cell.get(slash.saturating_sub(2)..slash + 3).map(str::to_lowercase);
        around.is_some_and(|around| [" s/o ", " d/o ", " a/l ", " a/p "].contains(&around.as_str()))
    };
    let marks = cell.match_indices(['/', '&', '+', '／', '＆']).filter(|&(at, _)| !is_kinship(at));
    let words = [" and ", " AND ", " with "].into_iter().flat_map(|word| cell.match_indices(word));
    let mut cuts: Vec<_> = marks.chain(words).collect();
    cuts.sort();
    let (mut names, mut start) = (Vec::new(), 0);
    for (at, mark) in cuts.into_iter().chain([(cell.len(), "")]) {
        names.extend(cell.get(start..at).map(str::trim));
        start = at + mark.len();
    }
    names
}
