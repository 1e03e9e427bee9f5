use std::fmt;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// No two of these look alike in print, and few sound alike across a hall.
const ALPHABET: &[u8] = b"2345679ACFHJKMQRTWXY";
const HALF: usize = 3;

/// A tournament's public code, such as `HKR-7W4`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct PublicCode(String);

impl PublicCode {
    pub(crate) fn draw(rng: &mut Rng) -> Self {
        let letters: String =
            (0..2 * HALF).map(|_| char::from(ALPHABET[rng.usize(..ALPHABET.len())])).collect();
        Self::hyphenate(&letters)
    }

    /// Reads a code in any case, with or without its hyphen.
    pub fn read(typed: &str) -> Option<Self> {
        let letters: String =
            typed.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_uppercase()).collect();
        let is_code = letters.len() == 2 * HALF && letters.bytes().all(|letter| ALPHABET.contains(&letter));
        is_code.then(|| Self::hyphenate(&letters))
    }

    fn hyphenate(letters: &str) -> Self {
        Self([&letters[..HALF], &letters[HALF..]].join("-"))
    }
}

impl fmt::Display for PublicCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for typed in ["HKR-7W4", "hkr7w4", " hkr – 7w4 "] {
            assert_eq!(PublicCode::read(typed).unwrap().to_string(), "HKR-7W4");
        }
        for typed in ["", "HKR-7W", "HKR-7W44", "HKR-0O1", "ÄÄÄ"] {
            assert_eq!(PublicCode::read(typed), None);
        }
    }
}
