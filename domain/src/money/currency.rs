//! Amounts as people type and read them. The browser runs this too.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Money, MoneyRefusal};

/// Currencies whose unit is worth about a euro or more, and those in which a coffee costs thousands.
const STRONG: &str = "AUD BHD CAD CHF EUR GBP JOD KWD NZD OMR SGD USD";
const WEAK: &str = "COP GNF IDR IQD IRR KHR KRW LAK LBP MGA MMK MNT PYG SYP TZS UGX UZS VND";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Currency {
    pub code: String,
    pub symbol: String,
    pub decimals: u8,
}

impl Currency {
    pub fn of(code: &str) -> Option<Self> {
        let known = iso_currency::Currency::from_code(code)?;
        let symbol = Some(known.symbol().to_string())
            .filter(|symbol| symbol != "¤" && symbol.chars().all(|c| !('\u{590}'..='\u{8ff}').contains(&c)));
        // A right-to-left symbol would reorder the figures around it.
        let symbol = symbol.unwrap_or_else(|| known.code().to_owned());
        Some(Self { code: known.code().into(), symbol, decimals: known.exponent().unwrap_or(0) as u8 })
    }

    fn unit(&self) -> i64 {
        10_i64.pow(self.decimals.into())
    }

    /// Far above any club's takings, and low enough to catch a phone number in the wrong field.
    fn most(&self) -> Money {
        let is_among = |codes: &str| codes.split(' ').any(|code| code == self.code);
        Money(
            self.unit()
                * if is_among(STRONG) {
                    1_000_000
                } else if is_among(WEAK) {
                    10_000_000_000
                } else {
                    100_000_000
                },
        )
    }

    pub fn check(&self, amount: Money) -> Result<Money, MoneyRefusal> {
        self.check_or_zero(amount)
            .and_then(|it| it.is_positive().then_some(it).ok_or(MoneyRefusal::AmountZero))
    }

    pub fn check_or_zero(&self, amount: Money) -> Result<Money, MoneyRefusal> {
        match amount {
            _ if amount < Money::ZERO => Err(MoneyRefusal::AmountNegative),
            _ if amount > self.most() => Err(MoneyRefusal::AmountAbsurd(self.write(self.most()))),
            _ => Ok(amount),
        }
    }

    /// "€1,250.50", or "−€5.00".
    pub fn write(&self, amount: Money) -> String {
        let plain = self.plain(Money(amount.0.abs()));
        let whole = plain.find('.').unwrap_or(plain.len());
        let mut written = format!("{}{}", if amount.0 < 0 { "−" } else { "" }, self.symbol);
        written.extend(self.symbol.ends_with(char::is_alphabetic).then_some('\u{a0}'));
        for (at, digit) in plain.char_indices() {
            written.extend((0 < at && at < whole && (whole - at).is_multiple_of(3)).then_some(','));
            written.push(digit);
        }
        written
    }

    /// "1250.50", for a field or a spreadsheet.
    pub fn plain(&self, amount: Money) -> String {
        let (sign, size, width) = (if amount.0 < 0 { "-" } else { "" }, amount.0.abs(), self.decimals.into());
        match width {
            0 => format!("{sign}{size}"),
            _ => format!("{sign}{}.{:0width$}", size / self.unit(), size % self.unit()),
        }
    }

    /// Reads `56,00`, `1,250.50`, `1 250` or `€ 12`. It allows zero, and never guesses.
    pub fn read(&self, typed: &str) -> Result<Money, MoneyRefusal> {
        let unreadable = || MoneyRefusal::AmountUnreadable(self.plain(Money(self.unit() * 25 / 2)));
        let mut figures = typed.trim().to_uppercase();
        for mark in [&self.code, &self.symbol.to_uppercase()] {
            let bare = figures.strip_prefix(mark.as_str()).or(figures.strip_suffix(mark.as_str()));
            figures = bare.unwrap_or(&figures).trim().to_owned();
        }
        if figures.starts_with(['-', '−', '–', '(']) {
            return Err(MoneyRefusal::AmountNegative);
        }
        let figures = figures.strip_suffix(",-").or(figures.strip_suffix(".-")).unwrap_or(&figures);
        let (whole, fraction) = match figures.rsplit_once(['.', ',']) {
            None => (figures, ""),
            Some((before, after)) => {
                let mark = &figures[before.len()..=before.len()];
                // With three decimals, 12.500 is how the screens write twelve and a half.
                let is_own_form = self.decimals == 3 && mark == "." && !before.contains(mark);
                let could_group = !is_own_form && after.len() == 3 && digits(figures).is_some();
                match could_group {
                    true if self.decimals == 0 || before.contains(mark) => (figures, ""),
                    true => {
                        return Err(MoneyRefusal::AmountAmbiguous(
                            format!("{before}{after}"),
                            format!("{before}.{}", &after[..usize::from(self.decimals).min(3)]),
                        ));
                    }
                    false if before.contains(mark) => return Err(unreadable()),
                    false => (if before.is_empty() && !after.is_empty() { "0" } else { before }, after),
                }
            }
        };
        let whole = digits(whole)
            .filter(|_| fraction.bytes().all(|it| it.is_ascii_digit()))
            .ok_or_else(unreadable)?;
        let (fraction, width) = (fraction.trim_end_matches('0'), usize::from(self.decimals));
        if fraction.len() > width {
            return Err(MoneyRefusal::AmountTooFine(self.code.clone(), self.decimals));
        }
        self.check_or_zero(Money(format!("{whole}{fraction:0<width$}").parse().unwrap_or(i64::MAX)))
    }
}

/// The digits of a whole number, if it is plain or grouped by one mark in threes, or in India's twos.
fn digits(figures: &str) -> Option<String> {
    let mark = figures.chars().find(|c| !c.is_ascii_digit());
    let groups: Vec<_> =
        figures.split(mark.filter(|c| c.is_whitespace() || ".,'’".contains(*c)).unwrap_or('_')).collect();
    let is_grouped = match &groups[..] {
        [only] => !only.is_empty(),
        [first, middle @ .., last] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle.iter().all(|it| matches!(it.len(), 2 | 3))
                && last.len() == 3
        }
        [] => false,
    };
    Some(groups.concat())
        .filter(|digits| is_grouped && mark != Some('_') && digits.bytes().all(|it| it.is_ascii_digit()))
}
