//! Dues, as they follow from entries.

use serde_json::json;
use smashday_domain::money::{FeeEffect, Money};

use crate::hall::{Hall, with};

#[test]
fn f6_a_first_fee_reaches_everyone_and_a_rise_only_new_entries_unless_chosen() {
    let mut hall = Hall::new(1);
    let people = hall.people(21);
    hall.enter_all(None, &people[..20]);
    let fee = |amount| json!({"categories": [[hall.category, amount]]});
    let (first, rise) = (fee(1500), fee(1800));
    hall.order("fees.set", first);
    assert_eq!(hall.owed_by(&people[..20]), [1500; 20]);

    hall.order("fees.set", rise.clone());
    let seen = hall.fee_preview(&rise).for_everyone;
    assert_eq!(seen, FeeEffect { people: 20, change: Money(6000) });
    let late = hall.entry_of(&people[20..]);
    hall.must(late);
    assert_eq!(hall.owed_by(&people[19..]), [1500, 1800]);

    let outdated = json!({"type": "fees.set", "tournament": hall.tournament, "for_everyone": {"people": 19, "change": 5700}});
    assert_eq!(hall.refusal(with(outdated, rise.clone())), "fee_preview_outdated");
    hall.order("fees.set", with(rise, json!({"for_everyone": seen})));
    assert_eq!(hall.owed_by(&people), [1800; 21]);
}

#[test]
fn further_season_and_late_fees_add_up_whatever_the_order_of_entering() {
    let mut hall = Hall::new(1);
    let people = hall.people(3);
    hall.order("fees.set", json!({"further": 800, "season": 2000, "late": 500, "late_after": hall.now}));
    hall.enter_all(Some(1000), &people[..2]);
    hall.enter_all(Some(1500), &people[..1]);
    hall.wait(1);
    hall.enter_all(Some(500), &people[1..]);
    hall.enter_all(None, &people[2..]);
    assert_eq!(hall.owed_by(&people), [1500 + 800 + 2000, 1000 + 500 + 2000 + 500, 500 + 2000 + 500]);
}

#[test]
fn d7_the_fee_moves_with_a_change_of_partner() {
    let mut hall = Hall::new(1);
    let people = hall.people(5);
    hall.draw_for(json!({"discipline": "doubles", "fee": 1200}), &people[..4]);
    hall.record("collection", json!({"person": people[1], "amount": 1200}));
    hall.order("fees.set", json!({"categories": [[hall.category, 2000]]}));
    hall.must(
        json!({"type": "entry.change", "entry": hall.entry("P1 / P2"), "people": [people[0], people[4]]}),
    );
    assert_eq!(hall.owed_by(&people), [1200, -1200, 1200, 1200, 1200]);
}

#[test]
fn a_withdrawal_keeps_or_cancels_the_fee_and_reinstating_brings_it_back() {
    let mut hall = Hall::new(1);
    let people = hall.people(2);
    hall.enter_all(Some(1500), &people);
    hall.must(json!({"type": "entry.withdraw", "entry": hall.entry("P1"), "reason": ""}));
    hall.must(json!({"type": "entry.withdraw", "entry": hall.entry("P2"), "reason": "", "fee": "cancel"}));
    assert_eq!(hall.owed_by(&people), [1500, 0]);
    hall.must(json!({"type": "entry.admit", "entry": hall.entry("P2")}));
    assert_eq!(hall.owed_by(&people), [1500, 1500]);
}

#[test]
fn the_waiting_list_owes_nothing_until_it_has_a_place() {
    let mut hall = Hall::new(1);
    let people = hall.people(3);
    hall.draw_for(json!({"fee": 900, "limits": {"cap": 2}}), &people);
    assert_eq!(hall.owed_by(&people), [900, 900, 0]);
    hall.must(json!({"type": "entry.replace", "entry": hall.entry("P1"), "stand_in": hall.entry("P3"), "fee": "cancel"}));
    assert_eq!(hall.owed_by(&people), [0, 900, 900]);
}

#[test]
fn a_waiver_never_turns_into_credit() {
    let mut hall = Hall::new(1);
    let people = hall.people(1);
    hall.enter_all(Some(1500), &people);
    let waiver = |amount| json!({"person": people[0], "amount": amount});
    assert_eq!(hall.try_record("waiver", waiver(1501)).unwrap_err().code(), "waiver_exceeds_charges");
    hall.record("waiver", waiver(1500));
    hall.must(json!({"type": "entry.remove", "entry": hall.entry("P1")}));
    assert_eq!(hall.owed_by(&people), [0]);
}

#[test]
fn editing_a_category_keeps_its_fee_and_only_those_who_keep_the_books_change_it() {
    let mut hall = Hall::new(1);
    let (people, helper) = (hall.people(1), hall.grant(json!({"role": "co-organizer"})));
    hall.add_category(json!({"fee": 1500}));
    let edit = json!({"type": "category.edit", "category": hall.category, "name": "Renamed", "discipline": "singles", "groups": 0});
    assert_eq!(hall.send_as(helper, with(edit.clone(), json!({"fee": 1}))).unwrap_err().code(), "forbidden");
    hall.send_as(helper, edit).unwrap();
    let entry = hall.entry_of(&people);
    hall.must(entry);
    assert_eq!(hall.owed_by(&people), [1500]);
}

#[test]
fn money_follows_a_merge_and_outlasts_an_erasure_and_closing() {
    let mut hall = Hall::new(1);
    let people = hall.people(2);
    hall.enter_all(Some(1500), &people[..1]);
    hall.record("collection", json!({"person": people[1], "amount": 1000}));
    hall.must(json!({"type": "person.merge", "person": people[1], "into": people[0]}));
    hall.must(json!({"type": "person.erase", "person": people[0]}));
    hall.order("tournament.close", json!({}));
    assert_eq!(hall.owed_by(&people), [500, 0]);
    hall.record("collection", json!({"person": people[0], "amount": 500}));
    assert_eq!(hall.ledger().latest.rows[1].title, "Payment for Former player 1");
}

#[test]
fn a_lapsed_waiver_does_not_swallow_a_later_charge() {
    let mut hall = Hall::new(1);
    let people = hall.people(1);
    hall.enter_all(Some(1500), &people);
    hall.record("waiver", json!({"person": people[0], "amount": 1500}));
    hall.must(json!({"type": "entry.withdraw", "entry": hall.entry("P1"), "reason": "", "fee": "cancel"}));
    hall.record("charge", json!({"people": people, "amount": 1200}));
    assert_eq!(hall.owed_by(&people), [1200]);
}

#[test]
fn ending_the_late_fee_leaves_those_already_charged() {
    let mut hall = Hall::new(1);
    let people = hall.people(2);
    let fees = json!({"late": 500, "late_after": hall.now});
    hall.order("fees.set", fees.clone());
    hall.wait(1);
    hall.enter_all(None, &people[..1]);
    assert_eq!(hall.fee_preview(&fees).late, 1);
    hall.order("fees.set", json!({}));
    hall.enter_all(None, &people[1..]);
    assert_eq!(hall.owed_by(&people), [500, 0]);
}
