//! Settling what each column holds: by its heading, by its cells, or as the organizer says.

use super::{Column, ImportOptions, Mapping, Sheet, categories::Categories, columns};
use crate::text;

const MOST_NAMED: usize = 8;

/// None for a plain list.
pub fn map(sheet: &Sheet, options: &ImportOptions, categories: &Categories) -> Option<Mapping> {
    let headless = || {
        let has_columns = sheet.iter().any(|(_, cells)| cells.len() > 1);
        has_columns.then(|| columns::guess_from_content(sheet, |cell| categories.is_category(cell)))
    };
    let guessed = match options.header {
        None => columns::find_header(sheet).map(|(_, mapping)| mapping),
        Some(header) => sheet
            .iter()
            .find(|(line, _)| *line == header)
            .map(|(_, cells)| Mapping { header, columns: columns::guess(cells) }),
    };
    let guessed = guessed.or_else(headless)?;
    let headings = guessed.headings(sheet);
    // Under "Singles" there may be ticks, or there may be "MS" and "WS".
    let refine = |(at, &column): (usize, &Column)| match (column, headings.get(at)) {
        (Column::Ignore, Some(heading)) if categories.is_category(heading) => {
            let lists_categories =
                columns::mostly(guessed.cells(sheet, at), |cell| categories.is_category(cell));
            if lists_categories { Column::Category } else { Column::Tick }
        }
        _ => column,
    };
    let columns =
        options.columns.clone().unwrap_or_else(|| guessed.columns.iter().enumerate().map(refine).collect());
    Some(Mapping { header: guessed.header, columns })
}

impl Mapping {
    pub(super) fn headings<'a>(&self, sheet: &'a Sheet) -> &'a [String] {
        sheet.iter().find(|(line, _)| *line == self.header).map_or(&[], |(_, cells)| cells)
    }

    /// The filled cells of one column, below the header.
    pub(super) fn cells<'a>(&self, sheet: &'a Sheet, column: usize) -> impl Iterator<Item = &'a str> {
        let below = sheet.iter().filter(|(line, _)| *line > self.header);
        below
            .filter_map(move |(_, cells)| cells.get(column))
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    /// A sentence that names the columns which hold something and are not read.
    pub(super) fn unread(&self, sheet: &Sheet) -> Option<String> {
        let is_unread = |&(at, heading): &(usize, &String)| {
            !heading.is_empty()
                && self.columns.get(at).is_none_or(|&column| column == Column::Ignore)
                && self.cells(sheet, at).next().is_some()
        };
        let unread = self.headings(sheet).iter().enumerate().filter(is_unread);
        let mut named: Vec<_> = unread.map(|(_, heading)| format!("“{heading:.30}”")).collect();
        if named.len() > MOST_NAMED {
            let more = format!("{} more", named.len() - MOST_NAMED);
            named.splice(MOST_NAMED.., [more]);
        }
        (!named.is_empty()).then(|| format!("Does not read {}.", text::list(named, "or")))
    }
}
