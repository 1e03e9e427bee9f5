//! An album as its owner sees it, and the cards that a public page may show.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{CardFace, Find, Relation, Tier, album::Album};
use crate::{
    Club, MatchId, PersonId, entries::Category, page::Viewer, rating::Track, schedule::Moment,
    tournament::Tournament,
};

/// As many as a phone shows at once, since a card cannot be dragged to a slot that is out of sight.
const SLOTS_A_PAGE: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct AlbumView {
    /// Null for a link whose person has been merged or erased.
    pub own: Option<CardFace>,
    /// Their card has a tier that they have not seen celebrated.
    pub is_promoted: bool,
    pub packs: u32,
    /// The latest of them.
    pub pack: Option<Pack>,
    pub pages: Vec<AlbumPage>,
    /// One for each person. Their card fills it on every page that has them.
    pub slots: Vec<AlbumSlot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Pack {
    #[serde(rename = "match")]
    pub id: MatchId,
    pub title: String,
    pub cards: Vec<PackCard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PackCard {
    pub face: CardFace,
    pub relation: Relation,
    pub find: Find,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct AlbumPage {
    pub tournament: String,
    /// A category or a team.
    pub title: String,
    pub hue: Option<u8>,
    /// Positions in the album's slots.
    pub slots: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct AlbumSlot {
    pub person: PersonId,
    pub name: String,
    pub number: u32,
    /// The best copy that is held. It is waiting to be placed if its tier is above `placed`.
    pub held: Option<CardFace>,
    pub placed: Option<Tier>,
    /// As a partner, then as a rival.
    pub repeats: [u16; 2],
    /// Won and lost with them, then against them.
    pub record: [[u32; 2]; 2],
}

impl Viewer<'_> {
    pub(crate) fn album_view(self, now: Moment) -> AlbumView {
        let club = self.club;
        let Some(owner) = self.grant.person.filter(|&person| club.roster.get(person).is_ok()) else {
            return AlbumView::default();
        };
        let (album, own) = (club.album(owner), club.card_face(owner, now));
        let (pages, people) = self.album_pages(owner, &album);
        let records = club.ratings().records(owner, &[Track::Singles, Track::Doubles]);
        let slot = |person| {
            let held = album.held.get(&person);
            let copy = held.map(|held| CardFace { tier: Tier::of(held.xp), ..club.card_face(person, now) });
            AlbumSlot {
                person,
                name: club.roster.distinct_name(person),
                number: club.card_number(person),
                held: if person == owner { Some(own.clone()) } else { copy },
                placed: if person == owner { Some(own.tier) } else { held.and_then(|held| held.placed) },
                repeats: held.map_or([0; 2], |held| held.repeats),
                record: held.and(records.get(&person).copied()).unwrap_or_default(),
            }
        };
        let (packs, pack) = self.packs(&album, now);
        let slots = people.into_iter().map(slot).collect();
        AlbumView { is_promoted: own.tier > album.celebrated, own: Some(own), packs, pack, pages, slots }
    }

    /// How many packs are waiting for a player.
    pub(crate) fn waiting_packs(self) -> u32 {
        let album = self.grant.person.map(|owner| self.club.album(owner));
        let results = self.categories().flat_map(|category| &category.results);
        album
            .map_or(0, |album| results.filter(|&(&id, it)| !album.unopened(id, it).is_empty()).count() as u32)
    }

    fn packs(self, album: &Album, now: Moment) -> (u32, Option<Pack>) {
        let results =
            self.club.categories.values().flat_map(|it| it.results.iter().map(move |result| (it, result)));
        let waiting: Vec<_> =
            results.filter(|&(_, (&id, recorded))| !album.unopened(id, recorded).is_empty()).collect();
        let pack = waiting.iter().max_by_key(|(_, (_, recorded))| recorded.first_seq).map(
            |&(category, (&id, recorded))| {
                let card = |(person, relation)| {
                    let face = self.club.card_face(person, now);
                    PackCard { find: album.find(person, relation, face.xp), face, relation }
                };
                let title =
                    format!("{} · {}", category.rules.name, self.club.local(recorded.played_at, "%-d %b"));
                Pack { id, title, cards: album.unopened(id, recorded).into_iter().map(card).collect() }
            },
        );
        (waiting.len() as u32, pack)
    }

    /// Of the categories that the owner has entered, with the open tournament's first.
    fn album_pages(self, owner: PersonId, album: &Album) -> (Vec<AlbumPage>, IndexSet<PersonId>) {
        let (club, mut pages, mut people) = (self.club, Vec::new(), IndexSet::new());
        let mut add = |tournament: &str, (title, hue, members): Section, people: &mut IndexSet<_>| {
            let members: Vec<_> =
                members.into_iter().filter(|&person| club.roster.get(person).is_ok()).collect();
            pages.extend(members.chunks(SLOTS_A_PAGE).map(|chunk| AlbumPage {
                tournament: tournament.to_owned(),
                title: title.clone(),
                hue,
                slots: chunk.iter().map(|&person| people.insert_full(person).0 as u32).collect(),
            }));
        };
        let mut tournaments: Vec<_> = club.covered_tournaments(self.grant).collect();
        tournaments.sort_by_key(|it| it.id != self.tournament.id);
        for tournament in tournaments {
            for category in club.playable(tournament).filter(|it| it.entry_of(owner).is_some()) {
                club.sections(category)
                    .into_iter()
                    .for_each(|it| add(&tournament.facts.name, it, &mut people));
            }
        }
        let homeless = album.held.keys().copied().filter(|person| !people.contains(person)).collect();
        add(&club.name, ("Others you have met".to_owned(), None, homeless), &mut people);
        (pages, people)
    }
}

/// A title, a colour and people.
type Section = (String, Option<u8>, Vec<PersonId>);

impl Club {
    fn sections(&self, category: &Category) -> Vec<Section> {
        let Some(league) = &category.league else {
            let drawn = category.drawn_entries();
            let people =
                category.entries.values().filter(|it| drawn.contains(&it.id)).flat_map(|it| &it.people);
            return vec![(category.rules.name.clone(), None, people.copied().collect())];
        };
        let squad = |team| league.members(team).collect::<IndexSet<_>>().into_iter().collect();
        league.teams.iter().map(|(&id, team)| (team.name.clone(), Some(team.hue), squad(id))).collect()
    }

    /// Of everyone in a published draw or a squad, most experienced first. None unless they are turned on.
    pub(crate) fn public_cards(&self, tournament: &Tournament, now: Moment) -> Vec<CardFace> {
        let sections =
            self.playable(tournament).filter(|_| tournament.shows_cards).flat_map(|it| self.sections(it));
        let people: IndexSet<_> = sections.flat_map(|(.., people)| people).collect();
        let known = people.into_iter().filter(|&person| self.roster.get(person).is_ok());
        let mut cards: Vec<_> = known.map(|person| self.card_face(person, now)).collect();
        cards.sort_by_key(|card| std::cmp::Reverse(card.xp));
        cards
    }
}
