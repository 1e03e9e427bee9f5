//! Text as people type it, and as sentences show it.

use std::fmt::Display;

use strum::IntoStaticStr;
use thiserror::Error;
use unicode_normalization::UnicodeNormalization;

pub const MAX_NAME_CHARS: usize = 120;
pub const MAX_NOTE_CHARS: usize = 500;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TextRefusal {
    #[error("The {0} is empty. Type one and try again.")]
    TextEmpty(&'static str),
    #[error("The {field} is too long. Keep it to {limit} characters.")]
    TextTooLong { field: &'static str, limit: usize },
}

/// NFC with plain, single spaces, and none of the invisible marks that come along with pasted text.
pub fn tidy(typed: &str) -> String {
    let is_invisible = |c: char| {
        matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let visible: String = typed.chars().filter(|&c| !is_invisible(c)).nfc().collect();
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn optional(field: &'static str, typed: &str, limit: usize) -> Result<Option<String>, TextRefusal> {
    let text = tidy(typed);
    if text.chars().count() > limit {
        return Err(TextRefusal::TextTooLong { field, limit });
    }
    Ok((!text.is_empty()).then_some(text))
}

pub fn required(field: &'static str, typed: &str, limit: usize) -> Result<String, TextRefusal> {
    optional(field, typed, limit)?.ok_or(TextRefusal::TextEmpty(field))
}

/// The form in which text is compared and searched: no case, no accents.
pub fn fold(text: &str) -> String {
    fold_decomposed(text.nfkd())
}

/// [`fold`] for text already in NFKD. A browser decomposes with its own tables, which keeps ours
/// out of the download.
pub fn fold_decomposed(decomposed: impl Iterator<Item = char>) -> String {
    let mut folded = String::new();
    for letter in decomposed.flat_map(char::to_lowercase) {
        match letter {
            // Marks in scripts such as Thai and Devanagari are vowels, not accents.
            '\u{300}'..='\u{36f}' => {}
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'þ' => folded.push_str("th"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' | 'ð' => folded.push('d'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            '’' | '‘' | 'ʼ' => folded.push('\''),
            other => folded.push(other),
        }
    }
    folded
}

/// Whether every word of a folded query appears in folded text.
pub fn has_words(text: &str, query: &str) -> bool {
    query.split_whitespace().all(|word| text.contains(word))
}

/// Whether a folded phrase appears in folded text, other than as part of a longer word.
pub fn has_phrase(text: &str, phrase: &str) -> bool {
    let is_edge = |beside: Option<char>| beside.is_none_or(|c| !c.is_ascii_alphanumeric());
    text.match_indices(phrase).any(|(at, _)| {
        is_edge(text[..at].chars().next_back()) && is_edge(text[at + phrase.len()..].chars().next())
    })
}

/// Whether this is what people put in place of a partner's name, such as "TBC" or "partner wanted".
pub fn means_nobody(typed: &str) -> bool {
    const FILLERS: &str = "a am any anyone find for i looking n na need needed needs no nobody none not partner please required tba tbc tbd wanted x yet";
    fold(typed)
        .split(|c: char| !c.is_alphanumeric())
        .all(|word| word.is_empty() || FILLERS.split(' ').any(|filler| filler == word))
}

/// "Harbour Herons" gives "HH", and "Riverside" gives "RI".
pub fn initials(name: &str) -> String {
    // Thai and Lao write some vowels before the consonant that a word starts with.
    let is_initial = |c: &char| c.is_alphanumeric() && !matches!(c, 'เ'..='ไ' | 'ເ'..='ໄ');
    let mut starts = name.split(' ').filter_map(|word| word.chars().find(is_initial));
    let letters: String = match (starts.next(), starts.next()) {
        // Arabic letters would join into a word.
        (Some(first @ '\u{600}'..='\u{6ff}'), Some(second)) => {
            [first, '\u{200c}', second].into_iter().collect()
        }
        (Some(first), Some(second)) => [first, second].into_iter().collect(),
        _ => name.chars().filter(is_initial).take(2).collect(),
    };
    letters.to_uppercase()
}

/// "1 match", "3 matches".
pub fn count(number: impl Display, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}

/// "45 min", "2 h", "1 h 05 min".
pub fn duration(minutes: i32) -> String {
    match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes:02} min"),
    }
}

/// "court 3", "courts 3 and 4".
pub fn courts(courts: &[u16]) -> String {
    format!("court{} {}", if courts.len() == 1 { "" } else { "s" }, list(courts, "and"))
}

/// "A", "A and B", "A, B and C".
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidying_gives_nfc_and_single_spaces() {
        for (typed, stored) in [
            ("  Ana \t Lim\n", "Ana Lim"),
            ("Jose\u{301}\u{a0}Ruiz", "José Ruiz"),
            ("\u{feff}\u{202e}Bo\u{0}Chen", "Bo Chen"),
            ("林\u{3000}丹", "林 丹"),
        ] {
            assert_eq!(tidy(typed), stored);
        }
    }

    #[test]
    fn initials_stay_initials_in_any_script() {
        let names = ["Harbour Herons", "riverside", "สมชาย ใจดี", "محمد علي"];
        assert_eq!(names.map(initials), ["HH", "RI", "สจ", "م\u{200c}ع"]);
    }

    #[test]
    fn search_ignores_case_accents_and_word_order() {
        for (name, query) in [
            ("Nguyễn Thị Minh Khuê", "khue nguyen"),
            ("Søren Kjærgaard", "SOREN kjaer"),
            ("Łukasz O’Neil", "lukasz o'neil"),
            ("İpek Yıldız", "ipek yildiz"),
        ] {
            assert!(has_words(&fold(name), &fold(query)), "{query} should find {name}");
        }
        assert!(!has_words(&fold("Ana Lim"), &fold("anna")));
    }
}
