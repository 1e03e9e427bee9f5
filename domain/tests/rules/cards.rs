//! Tiers, packs, repeats and albums.

use serde_json::json;
use smashday_domain::{
    MatchId, PersonId,
    access::Grant,
    cards::{AlbumSlot, AlbumView, Find, Relation, Tier},
    page::ScreenView,
    screen::Screen,
};

use crate::hall::Hall;

/// A hall, and the first of its people as a collector.
struct Collector {
    hall: Hall,
    people: Vec<PersonId>,
    grant: Grant,
}

impl Collector {
    fn among(people: usize) -> Self {
        let mut hall = Hall::new(1);
        let people = hall.people(people);
        let grant = hall.grant(json!({"role": "player", "person": people[0]}));
        Self { hall, people, grant }
    }

    fn album(&self) -> AlbumView {
        let ScreenView::Album(album) = self.hall.screen_as(self.grant, Screen::Album) else {
            panic!("refused")
        };
        album
    }

    fn slot(&self, person: usize) -> AlbumSlot {
        self.album().slots.into_iter().find(|slot| slot.person == self.people[person]).unwrap()
    }

    /// A group of its own, won by the first half of `players`. A final would give them a title too.
    fn play(&mut self, players: &[usize]) -> MatchId {
        let mut people: Vec<_> = players.iter().map(|&at| self.people[at]).collect();
        let size = people.len() / 2;
        people.extend((0..size).map(|_| self.hall.add_person(json!({"name": "Absent"}))));
        self.hall.draw_for(
            json!({"groups": 1, "advance": 0, "discipline": (["singles", "doubles"][size - 1])}),
            &people,
        );
        let category = self.hall.club.category(self.hall.category).unwrap();
        let leaders = |id| category.sides(id).unwrap().0.map(|entry| category.people(entry)[0]);
        let is_theirs = |id: &MatchId| leaders(*id).iter().all(|it| people[..2 * size].contains(it));
        let id = category.fixtures().map(|fixture| fixture.id).find(is_theirs).unwrap();
        let game = if people[..size].contains(&leaders(id)[0]) { [15, 5] } else { [5, 15] };
        self.hall.must(json!({"type": "result.record", "match": id, "games": [game, game]}));
        id
    }

    fn open_a_pack(&mut self) -> Vec<(Relation, Find)> {
        let pack = self.album().pack.unwrap();
        for card in &pack.cards {
            let open = json!({"type": "card.open", "match": pack.id, "person": card.face.person});
            self.hall.send_as(self.grant, open).unwrap();
        }
        pack.cards.iter().map(|card| (card.relation, card.find)).collect()
    }

    fn place(&mut self, person: usize) -> Result<(), &'static str> {
        let place = json!({"type": "card.place", "people": [self.people[person]]});
        self.hall.send_as(self.grant, place).map_err(|refusal| refusal.code())
    }
}

#[test]
fn a_tier_begins_at_its_threshold() {
    let tiers = [0, 29, 30, 199, 200, 699, 700, 1599, 1600, u32::MAX].map(|xp| Tier::of(xp) as u8);
    assert_eq!(tiers, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]);
}

#[test]
fn three_lost_matches_reach_the_first_tier_which_is_celebrated_once() {
    let mut it = Collector::among(2);
    for expected in [false, false, true] {
        it.play(&[1, 0]);
        assert_eq!(it.album().is_promoted, expected);
    }
    let own = it.album().own.unwrap();
    assert_eq!((own.tier, own.xp), (Tier::Bronze, 30));
    assert_eq!((own.singles.played, own.singles.won, own.singles.points), (3, 0, Some(25)));
    it.hall.send_as(it.grant, json!({"type": "card.celebrate"})).unwrap();
    assert!(!it.album().is_promoted);
}

#[test]
fn a_title_counts_for_as_long_as_its_result_stands() {
    let mut it = Collector::among(2);
    it.hall.draw_for(json!({"groups": 0}), &it.people.clone());
    let card = it.hall.ready().remove(0);
    let mut xp = Vec::new();
    for (kind, game) in [("result.record", [15, 1]), ("result.correct", [1, 15])] {
        it.hall.must(json!({"type": kind, "match": card.id, "games": [game, game], "reason": "Swapped"}));
        xp.push(it.album().own.unwrap().xp);
    }
    xp.sort();
    assert_eq!(xp, [10, 115]);
}

#[test]
fn a_doubles_match_earns_a_partner_and_two_rivals() {
    let mut it = Collector::among(4);
    it.play(&[0, 1, 2, 3]);
    assert_eq!(it.place(1), Err("not_found"));
    let (partner, rival) = ((Relation::Partner, Find::New), (Relation::Rival, Find::New));
    assert_eq!(it.open_a_pack(), [partner, rival, rival]);
    it.place(1).unwrap();
    assert_eq!((it.album().packs, it.slot(1).placed, it.slot(2).placed), (0, Some(Tier::Base), None));
    assert_eq!([it.slot(1).record, it.slot(2).record], [[[1, 0], [0, 0]], [[0, 0], [1, 0]]]);
}

#[test]
fn a_higher_tier_is_new_and_repeats_count_towards_a_stamp() {
    let mut it = Collector::among(2);
    let mut finds = Vec::new();
    for _ in 0..7 {
        it.play(&[0, 1]);
        finds.push(it.open_a_pack()[0].1);
        if finds.len() == 1 {
            it.place(1).unwrap();
        }
    }
    let repeat = Find::Repeat;
    assert_eq!(finds, [Find::New, repeat(1), Find::New, repeat(2), repeat(3), repeat(4), repeat(5)]);
    let slot = it.slot(1);
    assert_eq!(
        (slot.placed, slot.held.unwrap().tier, slot.repeats),
        (Some(Tier::Base), Tier::Bronze, [0, 5])
    );
    it.place(1).unwrap();
    assert_eq!(it.slot(1).placed, Some(Tier::Bronze));
}

#[test]
fn a_reversed_result_takes_back_only_what_is_unopened() {
    let mut it = Collector::among(4);
    let id = it.play(&[0, 1, 2, 3]);
    let open = |person| json!({"type": "card.open", "match": id, "person": person});
    for _device in 0..2 {
        it.hall.send_as(it.grant, open(it.people[1])).unwrap();
    }
    it.hall.must(json!({"type": "result.reverse", "match": id, "reason": "Wrong court"}));
    assert_eq!(it.hall.send_as(it.grant, open(it.people[2])).unwrap_err().code(), "not_found");
    assert_eq!((it.album().packs, it.slot(1).held.is_some(), it.slot(1).repeats), (0, true, [0, 0]));
    assert_eq!(it.slot(2).held, None);
}

#[test]
fn cards_are_public_only_once_turned_on_and_an_album_never() {
    let mut it = Collector::among(2);
    it.play(&[0, 1]);
    let hall = &mut it.hall;
    hall.must(json!({"type": "tournament.publish", "tournament": hall.tournament}));
    let shown = |hall: &Hall| hall.club.public_view(hall.tournament, hall.now).unwrap().cards.len();
    assert_eq!(shown(hall), 0);
    hall.must(json!({"type": "tournament.show_cards", "tournament": hall.tournament, "are_shown": true}));
    assert_eq!(shown(hall), 3);
    assert!(matches!(hall.screen(Screen::Album), ScreenView::Refused(_)));
}
