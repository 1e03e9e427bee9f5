//! The demo's day so far, sent as the organizer would have sent it.

use std::sync::Arc;

use anyhow::Result;
use app::wire::ClaimRequest;
use domain::{
    CategoryId, Envelope, LinkId, NewClub, PersonId, TournamentId,
    access::{NewLink, Role},
    draw::suggested_seeds,
    entries::Discipline,
    scoring::{BySide, Game, ScoringSystem, Side},
    signup::{ApplicationForm, Wish},
};
use fastrand::Rng;
use jiff::Timestamp;
use serde_json::{Value, json};
use uuid::Uuid;

use super::{
    Demo,
    cast::{AFFILIATIONS, Billing, LEVELS, MEN, WOMEN, programme},
};
use crate::{
    api,
    open_club::{Author, OpenClub},
    secrets,
    server::App,
    web::Origin,
};

struct Script<'a> {
    app: &'a App,
    origin: Origin,
    club: Arc<OpenClub>,
    organizer: LinkId,
    tournament: TournamentId,
    levels: [Uuid; LEVELS.len()],
    rng: Rng,
}

pub async fn play(app: &App) -> Result<Demo> {
    let origin = Origin(app.origins.announced().to_owned());
    let new = json!({
        "name": "Eastquay Badminton Club", "organizer": "Ingrid Castellanos", "currency": "EUR", "time_zone": "UTC",
    });
    let founded = api::found(app, &origin, serde_json::from_value::<NewClub>(new)?).await?;
    let (club, tournament) = (app.clubs.get(founded.club).await?, Uuid::new_v4().into());
    let mut script = Script {
        app,
        origin,
        club,
        organizer: founded.link,
        tournament,
        levels: LEVELS.map(|_| Uuid::new_v4()),
        rng: Rng::with_seed(13),
    };

    let today = |format| Timestamp::now().strftime(format).to_string();
    script
        .send(json!({
            "type": "tournament.create", "tournament": tournament, "name": today("Harbour Open %Y"),
            "venue": "Eastquay Sports Hall", "starts_at": today("%Y-%m-%dT09:00"), "courts": 8,
        }))
        .await?;
    script.send(json!({"type": "tournament.publish", "tournament": tournament})).await?;
    let levels: Vec<_> =
        script.levels.iter().zip(LEVELS).map(|(level, name)| json!({"level": level, "name": name})).collect();
    script.send(json!({"type": "levels.set", "levels": levels})).await?;
    let (men, women) = (script.add_people(&MEN, "male").await?, script.add_people(&WOMEN, "female").await?);

    let mut links = vec![(Role::Organizer, founded.link)];
    for (role, person, label) in [
        (Role::CoOrganizer, None, "Malik Haddad"),
        (Role::Treasurer, None, "Farid Rahimi"),
        (Role::Referee, None, "Joan Whitlock"),
        (Role::Captain, Some(men[2]), ""),
        (Role::Player, Some(women[0]), ""),
        (Role::Spectator, None, "Club newsletter"),
    ] {
        let claim = ClaimRequest { id: Uuid::new_v4(), secret: script.invite(role, person, label).await? };
        links.push((role, api::accept(app, &script.origin, claim).await?.link));
    }
    script.invite(Role::Referee, None, "Afternoon referee").await?;

    let (mut categories, mut turns) = (Vec::new(), Vec::new());
    for billing in programme() {
        let category =
            script.set_up(&billing, &men[billing.men.clone()], &women[billing.women.clone()]).await?;
        categories.push(category);
        let played = billing.played.unwrap_or(0);
        turns.extend((1..=played).map(|turn| (turn * 100 / played, category)));
    }
    for person in men.iter().take(21).chain(women.iter().take(18)) {
        script.send(json!({"type": "person.check_in", "tournament": tournament, "person": person})).await?;
    }
    script.send(json!({"type": "signup.open", "tournament": tournament})).await?;
    if let Some(&mixed) = categories.last() {
        script.sign_up("Odile Fontaine", Some("Bruno Salgado"), mixed).await?;
        script.sign_up(MEN[3], None, mixed).await?;
    }
    // The categories share the hall, so their matches end in among each other's.
    turns.sort_by_key(|&(percent_of_the_day, _)| percent_of_the_day);
    for (_, category) in turns {
        if let Some(result) = script.next_result(category) {
            script.send(result).await?;
        }
    }
    let club = script.club.read();
    Ok(Demo { heading: club.heading(club.tournament(tournament)?), club: club.id, links })
}

impl Script<'_> {
    async fn send(&self, mut command: Value) -> Result<u64> {
        command["id"] = json!(Uuid::new_v4());
        Ok(self.club.submit(&self.app.key, self.organizer, Envelope::try_from(&command)?).await?)
    }

    async fn invite(&self, role: Role, person: Option<PersonId>, label: &str) -> Result<String> {
        let new = NewLink { tournament: Some(self.tournament), role, person, label: Some(label.to_owned()) };
        Ok(api::invite(&self.club, self.organizer, new).await?)
    }

    async fn sign_up(&self, name: &str, partner: Option<&str>, category: CategoryId) -> Result<u64> {
        let details = serde_json::from_value(json!({"name": name, "email": "entrant@example.org"}))?;
        let form =
            ApplicationForm { details, wishes: vec![Wish { category, partner: partner.map(str::to_owned) }] };
        let (tournament, token) = (self.tournament, secrets::digest(&secrets::random_text()));
        Ok(self
            .club
            .change(Author::Server, move |club, seed| {
                Ok(club.sign_up(tournament, &form, token, Timestamp::now(), seed)?)
            })
            .await?)
    }

    async fn add_people(&mut self, names: &[&str], gender: &str) -> Result<Vec<PersonId>> {
        let mut people = Vec::new();
        for (index, name) in names.iter().enumerate() {
            let person = PersonId(Uuid::new_v4());
            // Neighbours share a club, and so do the pairs made from them. This range of numbers is kept for fiction.
            let affiliation = AFFILIATIONS[index / 2 % AFFILIATIONS.len()];
            let phone = format!("07700 900{:03}", self.rng.u16(..1000));
            self.send(json!({
                "type": "person.add", "person": person, "name": name,
                "affiliation": affiliation, "gender": gender, "phone": phone,
                "level": self.levels[index * LEVELS.len() / names.len()],
            }))
            .await?;
            people.push(person);
        }
        Ok(people)
    }

    async fn set_up(&self, billing: &Billing, men: &[PersonId], women: &[PersonId]) -> Result<CategoryId> {
        let category = CategoryId(Uuid::new_v4());
        let limits = match (men, women) {
            ([], _) => json!({"gender": "female"}),
            (_, []) => json!({"gender": "male"}),
            _ => json!({"cap": men.len() - 1}),
        };
        self.send(json!({
            "type": "category.create", "tournament": self.tournament, "category": category, "name": billing.name,
            "discipline": billing.discipline, "groups": billing.format.groups,
            "third_place": billing.format.third_place, "plate": billing.format.plate, "limits": limits,
            "scoring": billing.group_scoring, "knockout_scoring": ScoringSystem::THREE_TO_15,
        }))
        .await?;
        let players: Vec<PersonId> = match billing.discipline {
            Discipline::Mixed => women.iter().zip(men).flat_map(|(&woman, &man)| [woman, man]).collect(),
            Discipline::Singles | Discipline::Doubles => [men, women].concat(),
        };
        let entries = players.chunks(billing.discipline.players());
        let seeds = suggested_seeds(entries.len()).max(billing.format.groups.into());
        for (rank, people) in (1..).zip(entries) {
            let (entry, seed) = (Uuid::new_v4(), (rank <= seeds).then_some(rank));
            self.send(json!({"type": "entry.add", "category": category, "entry": entry, "people": people, "seed": seed}))
                .await?;
        }
        if billing.played.is_some() {
            self.send(json!({"type": "draw.make", "category": category})).await?;
        }
        Ok(category)
    }

    /// Plays the first match that is ready. Whoever entered earlier is the stronger.
    fn next_result(&mut self, category: CategoryId) -> Option<Value> {
        let club = self.club.read();
        let category = club.category(category).ok()?;
        let unplayed = category.fixtures().filter(|fixture| !category.results.contains_key(&fixture.id));
        let (fixture, sides) =
            unplayed.filter_map(|it| Some((it, category.progress().matches[&it.id].sides()?))).next()?;
        let favourite = !sides.map(|entry| category.entries.get_index_of(&entry)).leader()?;
        let games = invent_games(category.scoring(fixture), favourite, &mut self.rng);
        Some(json!({"type": "result.record", "match": fixture.id, "games": games}))
    }
}

fn invent_games(system: ScoringSystem, favourite: Side, rng: &mut Rng) -> Vec<Game> {
    let (mut games, mut won) = (Vec::new(), BySide::<u8>::default());
    while !won.0.contains(&system.games_to_win()) {
        let winner = if rng.u8(..100) < 72 { favourite } else { !favourite };
        let against = rng.u8(system.target / 3..=system.target);
        won[winner] += 1;
        games.push(Game::from_fn(
            |side| if side == winner { system.winning_points(against) } else { against },
        ));
    }
    games
}
