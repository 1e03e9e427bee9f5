//! A list as it is pasted from a group chat: headings, numbered lines, ticks and remarks.

use super::{
    Sheet,
    row::{Row, Written},
};
use crate::text;

/// `is_heading` says whether a line names a category, which then holds for the lines under it.
pub fn read(sheet: &Sheet, is_heading: impl Fn(&str) -> bool) -> Vec<Row> {
    let lines: Vec<_> = sheet.iter().map(|(line, cells)| (*line, cells.join(" "))).collect();
    let is_numbered = lines.iter().any(|(_, text)| after_number(text).is_some());
    let (mut heading, mut rows) = (None, Vec::new());
    for (line, text) in &lines {
        let item = after_number(text);
        let (words, remark) = without_remark(item.unwrap_or(text));
        if words.is_empty() {
            continue;
        }
        let mut row = Row { line: *line, ..Row::default() };
        if item.is_none() && is_heading(&words) {
            heading = Some(if remark.is_empty() { words } else { format!("{words} ({remark})") });
            continue;
        } else if item.is_none() && is_numbered {
            row.notes.push(format!("“{words:.60}” is not one of the numbered lines, and is left out."));
        } else {
            row.player = Written::named(&words);
            row.categories.extend(heading.clone());
            row.notes.extend((!remark.is_empty()).then(|| format!("“{remark:.40}” is left out.")));
        }
        rows.push(row);
    }
    rows
}

/// What follows "1.", "2)" or "3 -".
fn after_number(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(['*', '#', '(']);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_marked = rest.is_empty() || rest.starts_with(['.', ')', ':', '-', ' ', '、', '\u{fe0f}']);
    ((1..=4).contains(&(line.len() - rest.len())) && is_marked).then_some(rest)
}

/// The words of a line, apart from what stands in brackets, and without its emoji and bullets.
fn without_remark(line: &str) -> (String, String) {
    let (mut words, mut remark, mut depth) = (String::new(), String::new(), 0_usize);
    for c in line.chars() {
        match c {
            '(' | '[' | '（' => depth += 1,
            ')' | ']' | '）' => depth = depth.saturating_sub(1),
            _ if depth > 0 => remark.push(c),
            '*'
            | '_'
            | '~'
            | '\u{2022}'
            | '\u{20e3}'
            | '\u{2190}'..='\u{2bff}'
            | '\u{fe0f}'
            | '\u{1f000}'..='\u{1faff}' => words.push(' '),
            _ => words.push(c),
        }
    }
    let words = text::tidy(&words);
    (words.trim_matches([' ', '.', ':', '-', '–', ',', '\u{200d}']).to_owned(), remark.trim().to_owned())
}
