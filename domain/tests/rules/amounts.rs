//! Amounts as people type them.

use proptest::prelude::*;
use smashday_domain::money::{Currency, Money};

use crate::hall::seeded;

fn read(code: &str, typed: &str) -> Result<i64, &'static str> {
    Currency::of(code).unwrap().read(typed).map(|amount| amount.0).map_err(Into::into)
}

#[test]
fn f3_an_amount_is_read_as_meant_or_not_at_all() {
    for (code, typed, meant) in [
        ("EUR", "56,00", Ok(5600)),
        ("EUR", "1,250.50", Ok(125_050)),
        ("EUR", "1.250,50", Ok(125_050)),
        ("EUR", "€ 12", Ok(1200)),
        ("EUR", " 12,5\u{a0}€", Ok(1250)),
        ("EUR", "eur 1 250", Ok(125_000)),
        ("EUR", "1\u{202f}250,5", Ok(125_050)),
        ("EUR", ".50", Ok(50)),
        ("EUR", "12,-", Ok(1200)),
        ("EUR", "1.000.000", Ok(100_000_000)),
        ("CHF", "1'250.50", Ok(125_050)),
        ("INR", "₹1,25,000", Ok(12_500_000)),
        ("JPY", "1,250", Ok(1250)),
        ("JPY", "1250.00", Ok(1250)),
        ("KWD", "12.5", Ok(12_500)),
        ("KWD", "12.500", Ok(12_500)),
        ("KWD", "0.250", Ok(250)),
        ("KWD", "1,250.500", Ok(1_250_500)),
        ("IDR", "Rp 1.500.000", Ok(150_000_000)),
        ("EUR", "1,250", Err("amount_ambiguous")),
        ("EUR", "1.250", Err("amount_ambiguous")),
        ("KWD", "1,250", Err("amount_ambiguous")),
        ("EUR", "0.125", Err("amount_too_fine")),
        ("JPY", "12.5", Err("amount_too_fine")),
        ("EUR", "-5", Err("amount_negative")),
        ("EUR", "€−5", Err("amount_negative")),
        ("EUR", "07700900461", Err("amount_absurd")),
        ("EUR", "99999999999999999999999", Err("amount_absurd")),
        ("EUR", "$12", Err("amount_unreadable")),
        ("EUR", "12 50", Err("amount_unreadable")),
        ("EUR", "1,2,3", Err("amount_unreadable")),
        ("EUR", "1e3", Err("amount_unreadable")),
        ("EUR", ".", Err("amount_unreadable")),
        ("EUR", "", Err("amount_unreadable")),
    ] {
        assert_eq!(read(code, typed), meant, "{typed} in {code}");
    }
}

#[test]
fn amounts_are_written_with_their_currencys_decimals() {
    for (code, minor, written) in [
        ("EUR", 184_650, "€1,846.50"),
        ("EUR", -5, "−€0.05"),
        ("JPY", 125_000, "¥125,000"),
        ("KWD", 1250, "KWD\u{a0}1.250"),
    ] {
        assert_eq!(Currency::of(code).unwrap().write(Money(minor)), written);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn what_a_field_is_filled_with_reads_back_the_same(
        code in prop::sample::select(&["EUR", "JPY", "KWD"][..]), minor in prop_oneof![0..20_000i64, 0..100_000_000i64],
    ) {
        prop_assert_eq!(read(code, &Currency::of(code).unwrap().plain(Money(minor))), Ok(minor));
    }

    #[test]
    fn nothing_typed_is_read_as_negative_or_panics(typed in "[-0-9.,' €é٣_]{0,12}") {
        prop_assert!(read("EUR", &typed).unwrap_or(0) >= 0);
    }
}
