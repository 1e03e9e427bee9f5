//! A list as it is pasted from a group chat: headings, numbered lines, ticks and remarks.

use super::{
    Sheet,
    row::{CategoryCell, Row, Written},
};
use crate::text;

/// `is_heading` says whether a line names a category, which then holds for the lines under it.
pub fn read(sheet: &Sheet, is_heading: impl Fn(&str) -> bool) -> Vec<Row> {
    let lines: Vec<_> = sheet.iter().map(|(line, cells)| (*line, cells.join(" "))).collect();
    let is_numbered = lines.iter().any(|(_, text)| after_number(text).is_some());
    let (mut heading, mut rows, mut has_begun) = (None, Vec::new(), false);
    for (at, (line, text)) in lines.iter().enumerate() {
        let item = after_number(text);
        let (words, remark) = without_remark(item.unwrap_or(text));
        // A line before the numbers start again heads another list, even if it is no category that we know.
        let starts_again = |(_, next): &(u32, String)| {
            after_number(next).is_some_and(|rest| {
                next.strip_suffix(rest).is_some_and(|number| number.trim_matches(['*', '#', '(']) == "1")
            })
        };
        let mut row = Row { line: *line, ..Row::default() };
        match item {
            _ if words.is_empty() => continue,
            None if is_heading(&words) || has_begun && lines.get(at + 1).is_some_and(starts_again) => {
                heading = Some(if remark.is_empty() { words } else { format!("{words} ({remark})") });
                continue;
            }
            None if is_numbered && has_begun => {
                row.skipped = Some(format!("“{words:.60}” is not one of the numbered lines."))
            }
            None if is_numbered => row.notes.push(format!("“{words:.60}” is taken for a title.")),
            _ if text.matches('~').count() > 1 => row.skipped = Some(format!("“{words:.60}” is struck out.")),
            _ => {
                has_begun = true;
                row.player = Written::named(&words);
                row.categories.extend(heading.as_deref().map(CategoryCell::of));
                row.notes.extend((!remark.is_empty()).then(|| format!("“{remark:.40}” is left out.")));
            }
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
    let mut words = text::tidy(&words);
    // As in "Ana Lim - paid".
    let is_remark = |tail: &str| tail.starts_with(char::is_lowercase) || tail.eq_ignore_ascii_case("paid");
    if let Some((name, tail)) =
        words.split_once(" - ").or_else(|| words.split_once(" – ")).filter(|(_, tail)| is_remark(tail))
    {
        remark.push_str(tail);
        words = name.to_owned();
    }
    (words.trim_matches([' ', '.', ':', '-', '–', ',', '\u{200d}']).to_owned(), remark.trim().to_owned())
}
