//! The demo's people and categories. All are invented.

use std::ops::Range;

use domain::{draw::Format, entries::Discipline, scoring::ScoringSystem};

/// Strongest first.
pub const LEVELS: [&str; 4] = ["Open", "County", "Club", "Social"];

pub const AFFILIATIONS: [&str; 7] = [
    "Harbour Herons",
    "Northgate Kites",
    "Riverside Otters",
    "Old Town Foxes",
    "Summit Ravens",
    "Parkside Mantis",
    "Lakeview Rays",
];

/// Strongest first.
pub const MEN: [&str; 24] = [
    "Rasmus Vestergaard",
    "Anders Kjærgaard",
    "Kenji Morimoto",
    "Bagus Wicaksono",
    "Arjun Thiruvananthapuram",
    "Mateus Figueiredo",
    "Jean-Baptiste Rakotoarimanana",
    "Tomás Ferreira",
    "Kwame Boateng",
    "Lim Zhi Hao",
    "Yusuf Demir",
    "Cillian Ó Súilleabháin",
    "Mikhail Orlov",
    "Daniel Tan",
    "Oskar Lindgren",
    "Tariq Benali",
    "Pieter van den Akker",
    "Wiremu Parata",
    "Łukasz Zieliński",
    "Sunil Perera",
    "Emeka Nwosu",
    "Daniel Tan",
    "Gabriel Montoya",
    "Henrik Aalto",
];

pub const WOMEN: [&str; 20] = [
    "Amara Okonkwo",
    "Noor Siddiqui",
    "Sigrún Þorvaldsdóttir",
    "Élodie Marchand",
    "Nguyễn Thị Minh Khuê",
    "Hanna Lindqvist",
    "Zainab Al-Khatib",
    "Sylwia Wojciechowska",
    "Mele Tuiasosopo",
    "Charlotte Featherstonehaugh",
    "Leila Bouzid",
    "Maria-Guadalupe Etxeberria",
    "Yuna Seo",
    "Priya Raman",
    "Freya Dunmore",
    "Ines Carvalho",
    "Katya Melnyk",
    "Thandiwe Dube",
    "Mei Ling Ong",
    "Ruth Abebe",
];

pub struct Billing {
    pub name: &'static str,
    pub discipline: Discipline,
    pub format: Format,
    pub group_scoring: ScoringSystem,
    /// Who enters, as positions in [`MEN`] and [`WOMEN`].
    pub men: Range<usize>,
    pub women: Range<usize>,
    pub is_drawn: bool,
}

pub fn programme() -> [Billing; 5] {
    use Discipline::*;
    let (short, full) = (ScoringSystem::ONE_TO_21, ScoringSystem::THREE_TO_15);
    let knockout = Format::new(0, 0);
    let bill = |name, discipline, format, group_scoring, men, women, is_drawn| Billing {
        name,
        discipline,
        format,
        group_scoring,
        men,
        women,
        is_drawn,
    };
    [
        bill("Men’s singles", Singles, knockout.with_extras(true, false), full, 0..13, 0..0, true),
        bill("Women’s singles", Singles, Format::new(4, 2).with_extras(false, true), full, 0..0, 0..14, true),
        bill("Men’s doubles", Doubles, Format::new(2, 2), short, 8..24, 0..0, true),
        bill("Women’s doubles", Doubles, knockout, full, 0..0, 6..20, true),
        bill("Mixed doubles", Mixed, Format::new(3, 2), short, 12..24, 8..20, false),
    ]
}
