//! The demo's league, in mid-season: four rounds played, one tie disputed, and line-ups due for the fifth.

use anyhow::{Context, Result};
use domain::{
    CategoryId, LinkId, PersonId, TeamId, TournamentId,
    access::Role,
    league::{Template, TieView},
    page::ScreenView,
    screen::Screen,
};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use uuid::Uuid;

use super::script::Script;

const TEAMS: [&str; 8] = [
    "Net Ninjas",
    "Drop Shots",
    "Clear Favourites",
    "Shuttle Diplomacy",
    "Feather Weights",
    "Tramliners",
    "High Servers",
    "Backhanded Compliments",
];
const WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);
const ROUNDS_PLAYED: usize = 4;

struct Season<'a, 'app> {
    script: &'a mut Script<'app>,
    tournament: TournamentId,
    league: CategoryId,
}

impl Script<'_> {
    /// Gives the link of the first team's captain. `people` has the men and the women, strongest first.
    pub(super) async fn stage_a_league(&mut self, [men, women]: [&[PersonId]; 2]) -> Result<LinkId> {
        let today = self.clock;
        let zone = self.club.read().time_zone.clone();
        let tomorrow = zone.to_timestamp(zone.to_datetime(today).date().tomorrow()?.at(19, 0, 0, 0))?;
        let first_night = tomorrow - WEEK * ROUNDS_PLAYED as i32;
        self.clock = first_night - WEEK;
        let mut season =
            Season { script: self, tournament: Uuid::new_v4().into(), league: Uuid::new_v4().into() };
        let mut template = Template::ready_made(&[]).swap_remove(1).1;
        // The server's own timer would reveal the past nights before the script has played them.
        let deadline_minutes = template.deadline_minutes.take();

        let teams = season.open(&template, first_night, [men, women]).await?;
        let captain = season.script.join(season.tournament, Role::Captain, Some(men[0]), "").await?;
        for round in 0..ROUNDS_PLAYED {
            season.script.clock = first_night + WEEK * round as i32;
            for (position, tie) in season.round(round)?.into_iter().enumerate() {
                season.play(&tie, round + 1 == ROUNDS_PLAYED && position == 0).await?;
            }
        }
        season.send("penalty.give", json!({"penalty": Uuid::new_v4(), "team": teams[5], "points": 1, "reason": "An unregistered player in round 2"})).await?;

        season.script.clock = today;
        season
            .send("category.set_template", json!({"template": Template { deadline_minutes, ..template }}))
            .await?;
        let next = season.round(ROUNDS_PLAYED)?.into_iter().find(|tie| tie.side_of(Some(teams[0])).is_some());
        let next = next.context("the first team plays in every round")?;
        let opponents = next
            .teams
            .iter()
            .flatten()
            .find(|badge| badge.team != teams[0])
            .context("a tie has two teams")?;
        season.lock(&next, opponents.team).await?;
        Ok(captain)
    }
}

impl Season<'_, '_> {
    async fn send(&self, kind: &str, mut fields: Value) -> Result<u64> {
        for (name, value) in [
            ("type", json!(kind)),
            ("tournament", json!(self.tournament)),
            ("league", json!(self.league)),
            ("category", json!(self.league)),
        ] {
            fields[name] = value;
        }
        self.script.send(fields).await
    }

    fn screen(&self, screen: Screen) -> Result<ScreenView> {
        self.script.screen(self.script.organizer, self.tournament, screen)
    }

    fn round(&self, round: usize) -> Result<Vec<TieView>> {
        let ScreenView::Fixtures(view) = self.screen(Screen::Fixtures)? else {
            anyhow::bail!("not the fixtures")
        };
        Ok(view.list.context("the league exists")?.rounds.swap_remove(round).ties)
    }

    async fn open(
        &self,
        template: &Template,
        first_night: Timestamp,
        [men, women]: [&[PersonId]; 2],
    ) -> Result<Vec<TeamId>> {
        let facts = json!({"name": "Eastquay Winter League", "venue": "Eastquay Sports Hall", "starts_at": first_night, "courts": 4, "rest_minutes": 5});
        self.send("tournament.create", facts).await?;
        self.send("tournament.publish", json!({})).await?;
        self.send(
            "category.create",
            json!({"name": "Premier division", "discipline": "singles", "groups": 0, "template": template}),
        )
        .await?;
        for person in men.iter().chain(&women[..2 * TEAMS.len()]) {
            self.send("entry.add", json!({"entry": Uuid::new_v4(), "people": [person]})).await?;
        }
        let teams = TEAMS.map(|_| TeamId(Uuid::new_v4()));
        for ((team, name), captain) in teams.iter().zip(TEAMS).zip(men) {
            self.send("team.save", json!({"team": team, "name": name, "captain": captain})).await?;
        }
        self.send("squad.add", json!({"team": teams[0], "person": women[0]})).await?;
        self.send("squad.balance", json!({})).await?;
        let nights: Vec<_> =
            (0..7).map(|week| json!({"starts_at": first_night + WEEK * week, "rounds": 1})).collect();
        let calendar = json!({"nights": nights, "courts_a_tie": 2, "tie_minutes": 90});
        self.send("fixtures.make", json!({"format": {"groups": 1, "legs": 1}, "calendar": calendar})).await?;
        Ok(teams.into())
    }

    async fn lock(&self, tie: &TieView, team: TeamId) -> Result<u64> {
        let ScreenView::LineUps(view) = self.screen(Screen::LineUps)? else {
            anyhow::bail!("not the line-ups")
        };
        let mut sheets = view.ties.into_iter().filter(|it| it.tie.tie == tie.tie).flat_map(|it| it.sheets);
        let sheet = sheets.find(|sheet| sheet.team == team).context("the tie is listed")?;
        let line_up = sheet.template.suggest(&sheet.squad);
        self.send("lineup.save", json!({"tie": tie.tie, "team": team, "line_up": line_up, "lock": true}))
            .await
    }

    async fn play(&mut self, tie: &TieView, is_disputed: bool) -> Result<()> {
        let teams: Vec<_> = tie.teams.iter().flatten().map(|badge| badge.team).collect();
        for &team in &teams {
            self.lock(tie, team).await?;
        }
        let ScreenView::Results(view) = self.screen(Screen::Results)? else {
            anyhow::bail!("not the results")
        };
        let mut score = [0, 0];
        for row in view.rows.into_iter().filter(|row| row.card.is_ready()) {
            let (winner, rng) = (self.script.rng.usize(..2), &mut self.script.rng);
            let games = [0; 2].map(|_| if winner == 0 { [15, rng.u8(6..14)] } else { [rng.u8(6..14), 15] });
            score[winner] += 1;
            self.send("result.record", json!({"match": row.card.id, "games": games})).await?;
        }
        self.send("tie.confirm", json!({"tie": tie.tie, "team": teams[0], "score": score})).await?;
        let reason = "The second game was 15–13 to us, and the third was never entered.";
        let kind = if is_disputed { "tie.dispute" } else { "tie.confirm" };
        self.send(
            kind,
            json!({"tie": tie.tie, "team": teams[1], "score": score, "slot": 4, "reason": reason}),
        )
        .await
        .map(drop)
    }
}
