//! A club in memory: the fold of its log, with its erasable details.

use std::collections::HashMap;

use indexmap::IndexMap;
use jiff::{Timestamp, civil::DateTime, tz::TimeZone};

use crate::{
    BatchId, CategoryId, ClubId, Detail, DetailKey, EntryId, LinkId, Logged, MatchId, Note, NoteId, Outcome,
    Refusal, RowId, TournamentId,
    access::Links,
    cards::StoredAlbum,
    draw::Fixture,
    entries::Category,
    league::TeamSheet,
    money::{Books, Currency},
    people::Roster,
    rating::{Batch, RatingCache},
    schedule::Forecasts,
    scoring::Sheet,
    signup::Signups,
    tournament::{Tournament, TournamentRefusal},
};

#[derive(Debug)]
pub struct Club {
    pub id: ClubId,
    pub name: String,
    pub time_zone: TimeZone,
    pub currency: Currency,
    /// The sequence number of the last event applied.
    pub seq: u64,
    /// The same, leaving out taps, which change nothing but a live score.
    pub settled_seq: u64,
    pub links: Links,
    pub roster: Roster,
    pub(crate) tournaments: IndexMap<TournamentId, Tournament>,
    pub(crate) categories: HashMap<CategoryId, Category>,
    pub(crate) entry_categories: HashMap<EntryId, CategoryId>,
    pub(crate) match_categories: HashMap<MatchId, CategoryId>,
    pub(crate) sheets: HashMap<MatchId, Sheet>,
    pub(crate) forecasts: Forecasts,
    pub(crate) books: HashMap<TournamentId, Books>,
    pub(crate) row_tournaments: HashMap<RowId, TournamentId>,
    pub(crate) past: IndexMap<BatchId, Batch>,
    pub(crate) rating_cache: RatingCache,
    pub(crate) albums: HashMap<crate::PersonId, StoredAlbum>,
    pub(crate) signups: Signups,
    pub(crate) notes: HashMap<NoteId, Note>,
    pub(crate) team_sheets: HashMap<uuid::Uuid, TeamSheet>,
}

impl Club {
    /// The club before its first event.
    pub fn new(id: ClubId) -> Self {
        Self {
            id,
            name: String::new(),
            time_zone: TimeZone::UTC,
            currency: Currency::default(),
            books: HashMap::new(),
            row_tournaments: HashMap::new(),
            seq: 0,
            settled_seq: 0,
            sheets: HashMap::new(),
            forecasts: Forecasts::default(),
            links: Links::default(),
            roster: Roster::default(),
            tournaments: IndexMap::new(),
            categories: HashMap::new(),
            entry_categories: HashMap::new(),
            match_categories: HashMap::new(),
            past: IndexMap::new(),
            rating_cache: RatingCache::default(),
            albums: HashMap::new(),
            signups: Signups::default(),
            notes: HashMap::new(),
            team_sheets: HashMap::new(),
        }
    }

    /// Gives an outcome's events the next places in the log.
    pub fn number(
        &self,
        outcome: Outcome,
        actor: Option<LinkId>,
        at: Timestamp,
    ) -> (Vec<Logged>, Vec<Detail>) {
        let events = (self.seq + 1..).zip(outcome.events);
        (events.map(|(seq, event)| Logged { seq, at, actor, event }).collect(), outcome.details)
    }

    pub fn apply(&mut self, logged: &Logged) {
        logged.event.rules().apply(self, logged);
        self.seq = logged.seq;
        if !logged.event.is_tap() {
            self.settled_seq = logged.seq;
        }
    }

    /// Takes in a detail row. Details and events may arrive in either order.
    pub fn remember(&mut self, detail: Detail) {
        // A level is where a rating starts.
        let relevelled = match &detail {
            Detail::Profile { person, profile } => {
                self.roster.profile(*person).is_some_and(|old| old.level != profile.level)
            }
            Detail::Erased(DetailKey::Profile(_)) => true,
            _ => false,
        };
        if relevelled {
            self.rating_cache.drop_all();
        }
        match detail {
            Detail::Profile { person, profile } => self.roster.set_profile(person, profile),
            Detail::Note { note, content } => drop(self.notes.insert(note, content)),
            Detail::Application { application, form } => drop(self.signups.waiting.insert(application, form)),
            Detail::Erased(DetailKey::Profile(person)) => self.roster.erase_profile(person),
            Detail::Erased(DetailKey::Note(note)) => drop(self.notes.remove(&note)),
            Detail::Erased(DetailKey::Application(application)) => {
                drop(self.signups.waiting.remove(&application))
            }
            Detail::TeamSheet { id, sheet } => drop(self.team_sheets.insert(id, sheet)),
            Detail::Erased(DetailKey::TeamSheet(id)) => drop(self.team_sheets.remove(&id)),
            Detail::Invitation { link, digest } => drop(self.links.invitations.insert(digest, link)),
            Detail::Token { link, digest } => drop(self.links.tokens.insert(digest, link)),
        }
    }

    pub fn note(&self, note: NoteId) -> Option<&str> {
        self.notes.get(&note).map(|note| note.text.as_str())
    }

    pub fn tournament(&self, id: TournamentId) -> Result<&Tournament, Refusal> {
        self.tournaments.get(&id).ok_or(Refusal::NotFound("tournament"))
    }

    pub fn category(&self, id: CategoryId) -> Result<&Category, Refusal> {
        let is_listed = |category: &&Category| {
            self.tournament(category.tournament).is_ok_and(|it| it.categories.contains(&id))
        };
        self.categories.get(&id).filter(is_listed).ok_or(Refusal::NotFound("category"))
    }

    /// Even of one that has been removed.
    pub(crate) fn category_name(&self, id: CategoryId) -> &str {
        self.categories.get(&id).map_or("", |category| &category.rules.name)
    }

    /// "M12 in Mixed doubles".
    pub(crate) fn match_name(&self, id: MatchId) -> String {
        let name = |(category, fixture): (&Category, &Fixture)| {
            format!("{} in {}", fixture.number, category.rules.name)
        };
        self.fixture(id).map_or("a match that is no longer drawn".to_owned(), name)
    }

    pub fn categories_of<'a>(&'a self, tournament: &'a Tournament) -> impl Iterator<Item = &'a Category> {
        tournament.categories.iter().filter_map(|id| self.categories.get(id))
    }

    pub fn category_of_entry(&self, entry: EntryId) -> Result<&Category, Refusal> {
        let category = self.entry_categories.get(&entry).and_then(|id| self.categories.get(id));
        category.filter(|category| category.entries.contains_key(&entry)).ok_or(Refusal::NotFound("entry"))
    }

    pub fn category_of_match(&self, id: MatchId) -> Result<&Category, Refusal> {
        self.category(*self.match_categories.get(&id).ok_or(Refusal::NotFound("match"))?)
    }

    /// The only way to change a category, so that what was derived from it is always dropped.
    pub(crate) fn change_category(&mut self, id: CategoryId, change: impl FnOnce(&mut Category)) {
        if let Some(category) = self.categories.get_mut(&id) {
            category.change(change);
        }
    }

    /// RFC 3339, or without an offset, a time on the club's own clock.
    pub(crate) fn read_time(&self, field: &'static str, typed: &str) -> Result<Timestamp, TournamentRefusal> {
        let on_the_clubs_clock = |_| self.time_zone.to_timestamp(typed.parse::<DateTime>()?);
        typed.parse().or_else(on_the_clubs_clock).or(Err(TournamentRefusal::UnreadableTime(field)))
    }

    /// A moment on the club's own clock, in `strftime` notation.
    pub fn local(&self, at: Timestamp, format: &str) -> String {
        at.to_zoned_datetime(self.time_zone.clone()).strftime(format).to_string()
    }
}
