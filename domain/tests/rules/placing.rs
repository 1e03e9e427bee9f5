//! A card's states, and moving cards into an album.

use proptest::prelude::*;
use smashday_domain::{
    PersonId,
    cards::{
        AlbumPage, AlbumSlot, AlbumView, CardFace, CardState, Figures, Find, Input, Move, Placing, Tier,
    },
};
use strum::VariantArray;
use uuid::Uuid;

use crate::hall::seeded;

fn person(number: u32) -> PersonId {
    PersonId(Uuid::from_u128(number.into()))
}

/// Two slots to a page, each with the tier of a card that waits for it.
fn album(waiting: &[Option<Tier>]) -> AlbumView {
    let slot = |(number, tier): (u32, &Option<Tier>)| {
        let (person, figures) = (person(number), Figures::default());
        let face = |tier| CardFace {
            person,
            name: String::new(),
            side: None,
            tei: None,
            tier,
            xp: 0,
            number,
            singles: figures,
            doubles: figures,
        };
        AlbumSlot {
            person,
            name: String::new(),
            number,
            held: tier.map(face),
            placed: None,
            repeats: [0; 2],
            record: [[0; 2]; 2],
        }
    };
    let page = |slots: &[u32]| AlbumPage {
        tournament: String::new(),
        title: String::new(),
        hue: None,
        slots: slots.into(),
    };
    let pages = (0..waiting.len() as u32).collect::<Vec<_>>().chunks(2).map(page).collect();
    AlbumView { slots: (0..).zip(waiting).map(slot).collect(), pages, ..AlbumView::default() }
}

fn after(album: &AlbumView, moves: &[Move]) -> Placing {
    let mut placing = Placing::default();
    moves.iter().for_each(|&made| drop(placing.make(album, made)));
    placing
}

#[test]
fn each_state_moves_on_for_its_own_inputs_and_ignores_the_rest() {
    use CardState::*;
    use Input::*;
    let (new, repeat) = (Find::New, Find::Repeat(2));
    let table: [(CardState, &[(Input, CardState)]); 15] = [
        (FaceDown(new), &[(Tap, Flipping(new))]),
        (FaceDown(repeat), &[(Tap, Flipping(repeat))]),
        (Flipping(new), &[(Finish, EnlargedNew)]),
        (Flipping(repeat), &[(Finish, EnlargedRepeat(2))]),
        (EnlargedNew, &[(Tap, Revealed)]),
        (EnlargedRepeat(2), &[(Tap, Revealed)]),
        (Revealed, &[]),
        (Pending, &[(Grab, Lifting)]),
        (Lifting, &[(Finish, Dragging), (RightDrop, Snapping), (WrongDrop, Shaking)]),
        (Dragging, &[(RightDrop, Snapping), (WrongDrop, Shaking)]),
        (Snapping, &[(Finish, Placed)]),
        (Shaking, &[(Finish, Returning)]),
        (Returning, &[(Finish, Pending)]),
        (Placed, &[(Tap, AlbumEnlarged)]),
        (AlbumEnlarged, &[(Tap, Placed)]),
    ];
    for (state, exits) in table {
        for &input in Input::VARIANTS {
            let expected = exits.iter().find(|exit| exit.0 == input).map_or(state, |exit| exit.1);
            assert_eq!(state.after(input), expected, "{state:?} given {input:?}");
        }
        assert_eq!(state.motion().is_some(), state.after(Finish) != state, "{state:?}");
    }
}

#[test]
fn a_drag_takes_the_best_card_of_the_open_page_or_turns_to_the_best_of_all() {
    let [bronze, chrome, top] = [Tier::Bronze, Tier::Chrome, Tier::Superfractor].map(Some);
    for (waiting, taken, page) in [([bronze, chrome, top, None], 1, 0), ([None, None, bronze, top], 3, 1)] {
        let placing = after(&album(&waiting), &[Move::Grab]);
        assert_eq!((placing.hand, placing.page), (Some((person(taken), CardState::Lifting)), page));
    }
    assert_eq!(after(&album(&[None, None]), &[Move::Grab]).hand, None);
}

#[test]
fn a_drag_locks_the_pages_and_its_own_turn_waits_for_one_in_progress() {
    let album = album(&[None, None, None, None, Some(Tier::Base), None]);
    let moves = [Move::TurnTo(1), Move::Grab, Move::TurnEnded, Move::TurnEnded, Move::TurnTo(0)];
    assert_eq!([1, 2, 3, 4, 5].map(|made| after(&album, &moves[..made]).page), [1, 1, 2, 2, 2]);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn no_moves_lose_or_duplicate_a_card(
        waiting in prop::collection::vec(prop::option::of(prop::sample::select(Tier::VARIANTS)), 1..7),
        moves in prop::collection::vec(prop_oneof![
            6 => Just(Move::Grab),
            9 => prop::option::of((0..6u32).prop_map(person)).prop_map(Move::Drop),
            9 => Just(Move::Finish),
            3 => (0..5usize).prop_map(Move::TurnTo),
            3 => Just(Move::TurnEnded),
            1 => Just(Move::PlaceAll),
        ], 0..60),
    ) {
        let (album, mut placing, mut placed) = (album(&waiting), Placing::default(), Vec::new());
        let all: Vec<_> = placing.pending(&album).map(|card| card.0).collect();
        let ending = [Move::Drop(None), Move::Finish, Move::Finish, Move::PlaceAll];
        for made in moves.into_iter().chain(ending) {
            placed.extend(placing.make(&album, made));
            let mut found: Vec<_> = placing.pending(&album).map(|card| card.0).chain(placed.iter().copied()).collect();
            found.sort();
            prop_assert_eq!(&found, &all);
            prop_assert!(placing.page < album.pages.len());
        }
        prop_assert_eq!((placed.len(), placing.hand), (all.len(), None));
    }
}
