//! The demo's day so far, sent as the organizer would have sent it.

use std::sync::Arc;

use anyhow::Result;
use app::wire::ClaimRequest;
use domain::{
    CategoryId, Envelope, LinkId, NewClub, PersonId, TournamentId,
    access::{NewLink, Role},
    draw::suggested_seeds,
    entries::Discipline,
    page::{Address, ScreenView},
    scoring::ScoringSystem,
    screen::Screen,
    signup::{ApplicationForm, Wish},
};
use fastrand::Rng;
use jiff::{SignedDuration, Timestamp};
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

/// How long the demo's day has been going.
const HOURS_IN: SignedDuration = SignedDuration::from_mins(150);

pub(super) struct Script<'a> {
    app: &'a App,
    origin: Origin,
    pub club: Arc<OpenClub>,
    pub organizer: LinkId,
    pub tournament: TournamentId,
    levels: [Uuid; LEVELS.len()],
    /// Whom the player's way in is for.
    pub player: Option<PersonId>,
    pub rng: Rng,
    /// When the next command is taken to be sent.
    pub clock: Timestamp,
}

pub async fn play(app: &App) -> Result<Demo> {
    let origin = Origin(app.origins.announced().to_owned());
    let new = json!({
        "name": "Eastquay Badminton Club", "organizer": "Ingrid Castellanos", "currency": "EUR", "time_zone": afternoon_zone(),
    });
    let founded = api::found(app, &origin, serde_json::from_value::<NewClub>(new)?).await?;
    let (club, tournament) = (app.clubs.get(founded.club).await?, Uuid::new_v4().into());
    let now = Timestamp::from_second(Timestamp::now().as_second())?;
    let opening = Timestamp::from_second((now - HOURS_IN).as_second() / 900 * 900)?;
    let mut script = Script {
        player: None,
        clock: opening,
        app,
        origin,
        club,
        organizer: founded.link,
        tournament,
        levels: LEVELS.map(|_| Uuid::new_v4()),
        rng: Rng::with_seed(13),
    };

    let levels: Vec<_> =
        script.levels.iter().zip(LEVELS).map(|(level, name)| json!({"level": level, "name": name})).collect();
    script.send(json!({"type": "levels.set", "levels": levels})).await?;
    let (men, women) = (script.add_people(&MEN, "male").await?, script.add_people(&WOMEN, "female").await?);

    script.import_a_season([&men, &women]).await?;
    script.stage_a_club_night(women[0], &[&women[1..], &men].concat()).await?;
    let captain = script.stage_a_league([&men, &women]).await?;
    script
        .send(json!({
            "type": "tournament.create", "tournament": tournament, "name": now.strftime("Harbour Open %Y").to_string(),
            "venue": "Eastquay Sports Hall", "starts_at": opening, "courts": 6,
        }))
        .await?;
    script.send(json!({"type": "tournament.publish", "tournament": tournament})).await?;
    let mut links = vec![(Role::Organizer, founded.link), (Role::Captain, captain)];
    for (role, person, label) in [
        (Role::CoOrganizer, None, "Malik Haddad"),
        (Role::Treasurer, None, "Farid Rahimi"),
        (Role::Referee, None, "Joan Whitlock"),
        (Role::Player, Some(women[0]), ""),
        (Role::Spectator, None, "Club newsletter"),
    ] {
        links.push((role, script.join(tournament, role, person, label).await?));
    }
    script.invite(tournament, Role::Referee, None, "Afternoon referee").await?;

    script.player = Some(women[0]);

    let mut categories = Vec::new();
    for billing in programme() {
        categories
            .push(script.set_up(&billing, &men[billing.men.clone()], &women[billing.women.clone()]).await?);
    }
    script.send(json!({"type": "signup.open", "tournament": tournament})).await?;
    if let Some(&mixed) = categories.last() {
        script.sign_up("Odile Fontaine", Some("Bruno Salgado"), mixed).await?;
        script.sign_up(MEN[3], None, mixed).await?;
    }
    let hours =
        [json!({"kind": "session", "from": opening, "until": opening + SignedDuration::from_hours(9)})];
    script.send(json!({"type": "schedule.set_hours", "tournament": tournament, "hours": hours})).await?;
    script
        .send(json!({"type": "schedule.set_rules", "tournament": tournament, "player_scoring": "live"}))
        .await?;
    script.send(json!({"type": "schedule.plan", "tournament": tournament})).await?;
    let link_of =
        |wanted| links.iter().find(|&&(role, _)| role == wanted).map_or(founded.link, |&(_, link)| link);
    script.keep_the_books(link_of(Role::Treasurer), &categories, &[&women[..], &men].concat()).await?;
    script.run_the_desk(now).await?;
    for person in men.iter().take(21).chain(women.iter().take(18)) {
        script.send(json!({"type": "person.check_in", "tournament": tournament, "person": person})).await?;
    }

    script.fill_the_album(link_of(Role::Player)).await?;
    script
        .send(json!({"type": "tournament.show_cards", "tournament": tournament, "are_shown": true}))
        .await?;
    let club = script.club.read();
    Ok(Demo { heading: club.heading(club.tournament(tournament)?), club: club.id, links })
}

/// A zone in which it is early afternoon now. In these names, "+" is west of Greenwich.
fn afternoon_zone() -> String {
    let hour = Timestamp::now().as_second() / 3600 % 24;
    format!("Etc/GMT{:+}", (hour + 23) % 24 - 12)
}

impl Script<'_> {
    pub(super) async fn send(&self, command: Value) -> Result<u64> {
        self.send_as(self.organizer, command).await
    }

    pub(super) async fn send_as(&self, link: LinkId, mut command: Value) -> Result<u64> {
        command["id"] = json!(Uuid::new_v4());
        Ok(self.club.submit_at(&self.app.key, link, Envelope::try_from(&command)?, Some(self.clock)).await?)
    }

    pub(super) fn screen(
        &self,
        link: LinkId,
        tournament: TournamentId,
        screen: Screen,
    ) -> Result<ScreenView> {
        let club = self.club.read();
        Ok(club
            .page(
                &club.links.get(link)?.grant,
                Address { club: club.id, tournament, screen, category: None },
                self.clock,
            )?
            .view)
    }

    pub(super) async fn join(
        &self,
        tournament: TournamentId,
        role: Role,
        person: Option<PersonId>,
        label: &str,
    ) -> Result<LinkId> {
        let claim =
            ClaimRequest { id: Uuid::new_v4(), secret: self.invite(tournament, role, person, label).await? };
        Ok(api::accept(self.app, &self.origin, claim).await?.link)
    }

    async fn invite(
        &self,
        tournament: TournamentId,
        role: Role,
        person: Option<PersonId>,
        label: &str,
    ) -> Result<String> {
        let new = NewLink {
            tournament: Some(tournament),
            role,
            person,
            label: Some(label.to_owned()),
            courts: Vec::new(),
        };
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
        if billing.is_drawn {
            self.send(json!({"type": "draw.make", "category": category})).await?;
        }
        Ok(category)
    }
}
