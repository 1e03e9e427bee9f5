//! The ledger and the accounts.

use proptest::prelude::*;
use serde_json::json;
use smashday_domain::{
    PersonId, RowId,
    money::{AccountsView, LedgerQuery, Line, Money},
    page::ScreenView,
    screen::Screen,
};

use crate::hall::{Hall, seeded, with};

fn entered(people: usize, fee: i64) -> (Hall, Vec<PersonId>) {
    let mut hall = Hall::new(1);
    let people = hall.people(people);
    hall.enter_all(Some(fee), &people);
    (hall, people)
}

fn pots(hall: &Hall) -> Vec<i64> {
    hall.accounts().choices.pots.iter().map(|pot| pot.holds.0).collect()
}

#[test]
fn f1_thirty_shared_among_seven_is_split_to_the_cent() {
    let (mut hall, people) = entered(7, 0);
    hall.record("charge", json!({"people": people, "amount": 3000, "is_shared": true}));
    assert_eq!(hall.owed_by(&people), [429, 429, 429, 429, 428, 428, 428]);
}

#[test]
fn f2_a_reversal_is_a_third_row_that_names_its_author_and_reason() {
    let (mut hall, people) = entered(1, 2000);
    let wrong = hall.record("collection", json!({"person": people[0], "amount": 2500, "note": null}));
    let shifts = hall.viewer().reversal_preview(wrong).unwrap().shifts.into_iter();
    let shifts: Vec<_> = shifts.map(|it| format!("{}: {} to {}", it.name, it.before.0, it.after.0)).collect();
    assert_eq!(shifts, ["Balance: 2500 to 0", "Cash with Ingrid: 2500 to 0", "P1 owes: -500 to 2000"]);
    hall.reverse(wrong).unwrap();
    hall.record("collection", json!({"person": people[0], "amount": 2000}));

    let ledger = hall.ledger();
    let rows: Vec<_> = ledger
        .latest
        .rows
        .iter()
        .map(|it| (it.cash.0, it.reverses, it.reversed_by, it.author.as_str()))
        .collect();
    assert_eq!(
        rows,
        [(2000, None, None, "Ingrid"), (-2500, Some(1), None, "Ingrid"), (2500, None, Some(2), "Ingrid")]
    );
    assert_eq!(
        (ledger.balance.0, ledger.money_in.0, ledger.latest.rows[1].note.as_deref()),
        (2000, 2000, Some("A slip"))
    );
    assert_eq!(hall.reverse(wrong).unwrap_err().code(), "already_reversed");
    assert_eq!(hall.reverse(ledger.latest.rows[1].row).unwrap_err().code(), "reversal_of_reversal");
}

#[test]
fn f4_two_desks_that_both_take_what_is_owed_count_it_once() {
    let (mut hall, people) = entered(1, 1500);
    let take = json!({"person": people[0], "amount": 1500, "owed": 1500});
    hall.record("collection", take.clone());
    assert_eq!(hall.try_record("collection", take).unwrap_err().code(), "balance_moved_on");
}

#[test]
fn f5_one_transfer_settles_two_and_what_is_over_is_the_payers_credit() {
    for (amount, owed) in [(3500, [-500, 0]), (2000, [0, 1000]), (1000, [500, 1500])] {
        let (mut hall, people) = entered(2, 1500);
        hall.record(
            "collection",
            json!({"person": people[0], "also": people, "amount": amount, "method": "transfer"}),
        );
        assert_eq!((hall.owed_by(&people), pots(&hall)[0]), (owed.to_vec(), amount));
    }
}

#[test]
fn f7_a_whole_tournament_closes_its_books() {
    let (mut hall, people) = entered(120, 1500);
    let leaving = [hall.entry("P119"), hall.entry("P120")];
    hall.order("fees.set", json!({"further": 1000}));
    hall.enter_all(Some(1500), &people[..72]);
    hall.record("waiver", json!({"person": people[0], "amount": 2500}));
    for (person, owes) in people.iter().zip(hall.owed_by(&people)).skip(2) {
        if *person != people[72] {
            hall.record("collection", json!({"person": person, "amount": owes}));
        }
    }
    for (entry, person) in leaving.into_iter().zip(&people[118..]) {
        hall.must(json!({"type": "entry.withdraw", "entry": entry, "reason": "", "fee": "cancel"}));
        hall.record("refund", json!({"person": person, "amount": 1500}));
    }
    hall.record("expense", json!({"amount": 112_000, "kind": "hall"}));
    hall.record("expense", json!({"amount": 84_000, "kind": "shuttles"}));
    hall.record("expense", json!({"amount": 24_000, "kind": "prizes", "paid_by": people[5]}));

    let it = hall.accounts();
    let figures = [
        Line::total(&it.income),
        Line::total(&it.expenses),
        it.surplus,
        it.balance,
        Line::total(&it.owing),
        Line::total(&it.owed),
    ];
    assert_eq!(figures.map(|figure| figure.0 / 100), [2465, 2200, 265, 465, 40, 240]);
    assert_eq!(it.break_even, "The expenses are covered, with 20 entry fees to spare.");
}

#[test]
fn cash_is_followed_from_hand_to_hand_and_a_count_records_the_difference() {
    let (mut hall, people) = entered(1, 5000);
    hall.record("collection", json!({"person": people[0], "amount": 5000}));
    assert_eq!(
        hall.try_record("handover", json!({"amount": 5001, "to": "cash_box"})).unwrap_err().code(),
        "not_enough_held"
    );
    hall.record("handover", json!({"amount": 4000, "to": "cash_box"}));
    hall.record("count", json!({"amount": 3850, "pot": "cash_box"}));
    assert_eq!(pots(&hall), [0, 3850, 1000]);
    assert_eq!(hall.accounts().expenses, [Line { name: "Cash found short".into(), amount: Money(150) }]);
    assert_eq!(hall.ledger().latest.rows[0].title, "Count: Cash box held €38.50, short");
}

#[test]
fn what_cannot_be_right_is_refused_in_plain_words() {
    let (mut hall, people) = entered(2, 1500);
    let person = people[0];
    for (noun, fields, code) in [
        ("collection", json!({"person": person, "amount": 0}), "amount_zero"),
        ("collection", json!({"person": person, "amount": -1}), "amount_negative"),
        ("collection", json!({"person": person, "amount": i64::MAX}), "amount_absurd"),
        ("collection", json!({"person": person, "amount": 1, "date": "2072-01-01"}), "date_unusable"),
        ("collection", json!({"person": hall.tournament, "amount": 1}), "not_found"),
        ("expense", json!({"amount": 1, "note": " "}), "text_empty"),
        ("refund", json!({"person": person, "amount": 1}), "refund_exceeds_credit"),
        ("repayment", json!({"person": person, "amount": 1}), "repayment_exceeds_debt"),
        ("handover", json!({"amount": 1, "pot": "bank", "to": "bank"}), "same_pot"),
        ("charge", json!({"people": [], "amount": 1}), "nobody_chosen"),
        ("charge", json!({"people": people, "amount": 1, "is_shared": true}), "too_little_to_share"),
    ] {
        assert_eq!(hall.try_record(noun, fields).unwrap_err().code(), code);
    }
    assert_eq!(hall.ledger().rows, 0);
}

#[test]
fn a_repaid_expense_is_reversed_only_after_its_repayment() {
    let (mut hall, people) = entered(1, 0);
    let expense = hall.record("expense", json!({"amount": 9600, "paid_by": people[0]}));
    let repayment = hall.record("repayment", json!({"amount": 9600, "person": people[0]}));
    assert_eq!(hall.reverse(expense).unwrap_err().code(), "expense_repaid");
    hall.reverse(repayment).and_then(|()| hall.reverse(expense)).unwrap();
}

#[test]
fn reversing_cash_that_has_been_counted_since_says_so() {
    let (mut hall, people) = entered(1, 0);
    let payment = hall.record("collection", json!({"person": people[0], "amount": 5000}));
    hall.record("count", json!({"amount": 2500}));
    assert_eq!(hall.viewer().reversal_preview(payment).unwrap().counted_since, Some(2));
}

#[test]
fn a_payment_at_the_desk_answers_the_players_notice_of_it() {
    let (mut hall, people) = entered(1, 1500);
    let player = hall.grant(json!({"role": "player", "person": people[0]}));
    hall.send_as(player, json!({"type": "notice.send", "tournament": hall.tournament, "amount": 1500}))
        .unwrap();
    hall.record("collection", json!({"person": people[0], "amount": 1500}));
    assert!(
        matches!(hall.screen_as(player, Screen::WhatIOwe), ScreenView::WhatIOwe(view) if view.notified.is_none())
    );
}

#[test]
fn a_long_ledger_is_paged_and_searched() {
    let (mut hall, people) = entered(2, 0);
    let rows: Vec<_> = (1..=120)
        .map(|amount| hall.record("collection", json!({"person": people[amount % 2], "amount": amount})))
        .collect();
    hall.reverse(rows[6]).unwrap();
    let page = |search: &str, before| {
        let page = hall
            .viewer()
            .ledger_page(&LedgerQuery { search: search.into(), before, ..LedgerQuery::default() })
            .unwrap();
        (page.rows.len(), page.rows[0].number, page.earlier)
    };
    assert_eq!(
        [page("", None), page("", Some(72)), page("", Some(22))],
        [(50, 121, Some(72)), (50, 71, Some(22)), (21, 21, None)]
    );
    assert_eq!(
        [page("no. 7", None), page("0,33", None), page("p1", None)],
        [(2, 121, None), (1, 33, None), (50, 120, Some(22))]
    );
}

/// Everything but the count of rows, which a reversal adds to.
fn balances(hall: &Hall) -> AccountsView {
    AccountsView { rows: 0, as_of: None, ..hall.accounts() }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_books_always_balance_and_a_reversal_restores_them(
        steps in prop::collection::vec((0..15usize, 0..4usize, 0..4usize, 0..3000i64), 1..60),
    ) {
        let (mut hall, people) = entered(4, 1500);
        let mut rows = Vec::<(&str, RowId)>::new();
        for (step, one, other, amount) in steps {
            let nouns = ["collection", "collection", "expense", "income", "refund", "repayment", "handover", "count", "charge", "waiver"];
            let entry = hall.entry(&format!("P{}", one + 1));
            let fields = json!({
                "amount": amount, "person": people[one], "also": [people[other]], "people": people[..=other], "is_shared": one > 1,
                "paid_by": (other > 1).then_some(people[one]), "pot": (["bank", "cash_box"][one % 2]), "to": (["bank", "cash_box"][other % 2]),
            });
            match (nouns.get(step), rows.get(amount as usize % rows.len().max(1)).copied()) {
                (Some(noun), _) => {
                    let before = balances(&hall);
                    if let Ok(row) = hall.try_record(noun, fields.clone()) {
                        hall.reverse(row).unwrap();
                        prop_assert_eq!(&balances(&hall), &before);
                        rows.push((noun, hall.record(noun, fields)));
                    }
                }
                (None, Some((noun, row))) if step == 10 => {
                    let retry = with(fields, json!({noun: row}));
prop_assert!(hall.try_record(noun, retry).is_err());
                }
                (None, Some((_, row))) if step == 11 => drop(hall.reverse(row)),
                _ if step == 12 => drop(hall.send(json!({"type": "entry.withdraw", "entry": entry, "reason": "", "fee": "cancel"}))),
                _ if step == 13 => hall.must(json!({"type": "entry.admit", "entry": entry})),
                _ => hall.order("fees.set", json!({"categories": [[hall.category, amount]], "season": one * 100})),
            }

            let it = hall.accounts();
            prop_assert_eq!(it.surplus + Line::total(&it.reconciliation), it.balance);
            prop_assert_eq!(it.surplus - Line::total(&it.owing) + Line::total(&it.owed), it.balance);
            prop_assert_eq!(pots(&hall).iter().sum::<i64>(), it.balance.0);
            for &person in &people {
                let statement = hall.viewer().statement_of(person).unwrap();
                prop_assert_eq!(statement.lines.iter().map(|line| line.amount).sum::<Money>(), statement.owes);
            }
        }
    }
}
