//! A club night last month, where the demo's player met someone of every tier and began an album.

use anyhow::{Context, Result};
use domain::{
    LinkId, PersonId, TournamentId,
    access::Role,
    cards::{Placing, Tier},
    page::ScreenView,
    screen::Screen,
};
use jiff::SignedDuration;
use serde_json::json;
use strum::VariantArray;
use uuid::Uuid;

use super::script::Script;

impl Script<'_> {
    pub(super) async fn stage_a_club_night(&mut self, player: PersonId, others: &[PersonId]) -> Result<()> {
        let today = self.clock;
        self.clock -= SignedDuration::from_hours(24 * 40);
        let (tournament, category) = (TournamentId(Uuid::new_v4()), Uuid::new_v4());
        let newcomers = [0; 2].map(|_| PersonId(Uuid::new_v4()));
        for (person, name, side) in
            [(newcomers[0], "Ollie Brandt", "Parkside Mantis"), (newcomers[1], "林 美玲", "Northgate Kites")]
        {
            self.send(json!({"type": "person.add", "person": person, "name": name, "affiliation": side}))
                .await?;
        }
        self.send(json!({"type": "tournament.create", "tournament": tournament, "name": "Club night", "starts_at": self.clock, "courts": 3})).await?;
        self.send(json!({
            "type": "category.create", "tournament": tournament, "category": category, "name": "All comers",
            "discipline": "singles", "groups": 1, "advance": 0,
        }))
        .await?;
        let mut people = vec![newcomers[0], player, newcomers[1]];
        for &tier in &Tier::VARIANTS[2..] {
            people.push(self.someone_of(tier, others)?);
        }
        for person in &people {
            self.send(json!({"type": "entry.add", "category": category, "entry": Uuid::new_v4(), "people": [person]})).await?;
        }
        self.send(json!({"type": "draw.make", "category": category})).await?;

        let link = self.join(tournament, Role::Player, Some(player), "").await?;
        let mut matches: Vec<_> = {
            let club = self.club.read();
            let category = club.category(category.into())?;
            let sides = |id| Some((id, category.sides(id)?.0.map(|entry| category.people(entry)[0])));
            category.fixtures().filter_map(|fixture| sides(fixture.id)).collect()
        };
        // She meets one newcomer in his first match, and the other once her card is Bronze.
        matches.sort_by_key(|(_, sides)| {
            (!sides.contains(&newcomers[0]), sides.contains(&player) != sides.contains(&newcomers[0]))
        });
        for (id, sides) in matches {
            let [first, second] = sides.map(|person| people.iter().position(|&other| other == person));
            let game = if first > second { [15, 10] } else { [10, 15] };
            self.send(json!({"type": "result.record", "match": id, "games": [game, game]})).await?;
            for person in sides.into_iter().filter(|&other| other != player && sides.contains(&player)) {
                self.send_as(link, json!({"type": "card.open", "match": id, "person": person})).await?;
                self.send_as(link, json!({"type": "card.place", "people": [person]})).await?;
            }
        }
        self.send(json!({"type": "tournament.close", "tournament": tournament})).await?;
        self.clock = today;
        Ok(())
    }

    /// Opens two thirds of the player's packs, places all but four of the cards, and leaves the rest for the visitor.
    pub(super) async fn fill_the_album(&self, link: LinkId) -> Result<()> {
        let album = || -> Result<_> {
            match self.screen(link, self.tournament, Screen::Album)? {
                ScreenView::Album(album) => Ok(album),
                _ => anyhow::bail!("not the album"),
            }
        };
        for _ in 0..album()?.packs * 2 / 3 {
            let pack = album()?.pack.context("packs are left")?;
            for card in pack.cards {
                self.send_as(
                    link,
                    json!({"type": "card.open", "match": pack.id, "person": card.face.person}),
                )
                .await?;
            }
        }
        let pending = Placing::default().pending(&album()?).map(|(person, _)| person).collect::<Vec<_>>();
        self.send_as(link, json!({"type": "card.place", "people": pending.get(4..).unwrap_or_default()}))
            .await?;
        self.send_as(link, json!({"type": "card.celebrate"})).await.map(drop)
    }

    /// Whoever is least far into the tier, so that one more match keeps them in it.
    fn someone_of(&self, tier: Tier, people: &[PersonId]) -> Result<PersonId> {
        let club = self.club.read();
        let grant = club.links.get(self.organizer)?.grant;
        let cards = people
            .iter()
            .filter_map(|&person| Some(club.rating_profile(&grant, person, self.clock).ok()?.card));
        let found = cards.filter(|card| card.tier == tier).min_by_key(|card| card.xp);
        Ok(found.with_context(|| format!("nobody in the demo has a {} card", tier.title()))?.person)
    }
}
