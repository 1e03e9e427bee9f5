//! Fixtures: every tie of the season, round by round.

use domain::{
    access::Permission,
    league::{FixtureList, FixturesView, Round, TieView},
    screen::Screen,
    text,
};
use leptos::prelude::*;

use super::{season_steps::SeasonSteps, teams::no_league, tie::LiveTie, tie_steps::TieSteps};
use crate::{
    kit::{
        Each, Empty, Glyph, Icon, LinkButton, PrintButton, Radios, Select, When, each_live, present, worded,
    },
    shell::Session,
};

#[component]
pub fn FixturesScreen(view: Memo<FixturesView>) -> impl IntoView {
    let session = Session::get();
    view! {
        {move || session.league_tabs(Screen::Fixtures, &view.read().tabs)}
        {present(move || view.read().list.clone(), |it| it.league, season, no_league)}
    }
}

fn season(list: Memo<FixtureList>) -> AnyView {
    let (session, team, is_past) = (Session::get(), RwSignal::new(None), RwSignal::new(false));
    let (league, own) = (list.read_untracked().league, Signal::derive(move || list.read().own));
    let is_done = |round: &Round| round.ties.iter().all(|tie| tie.is_done_for(session.role));
    // A round stays where it was when the screen opened, so that confirming a tie does not whisk it away.
    let done = StoredValue::new(
        list.read_untracked()
            .rounds
            .iter()
            .filter(|it| is_done(it))
            .map(|it| it.name.clone())
            .collect::<Vec<_>>(),
    );
    // With nothing ahead the played rounds are shown, until play-offs are made.
    let is_all_past = Memo::new(move |_| {
        done.with_value(|done| !done.is_empty() && done.len() >= list.read().rounds.len())
    });
    is_past.set(is_all_past.get_untracked());
    Effect::watch(move || is_all_past.get(), move |&is_all_past, _, _| is_past.set(is_all_past), false);
    let rounds = move || {
        let (mut rounds, team) = (list.get().rounds, team.get());
        rounds
            .iter_mut()
            .for_each(|round| round.ties.retain(|tie| team.is_none() || tie.side_of(team).is_some()));
        rounds.retain(|round| done.read_value().contains(&round.name) == is_past.get());
        if is_past.get() {
            rounds.reverse();
        }
        rounds
    };
    let tie = move |tie: Memo<TieView>| {
        view! {
            <LiveTie tie>
                <TieSteps league tie own />
            </LiveTie>
        }
        .into_any()
    };
    let round = move |round: Memo<Round>| {
        let resting = move || {
            round.with(|it| {
                (!it.resting.is_empty()).then(|| format!("Bye: {}", text::list(&it.resting, "and")))
            })
        };
        view! {
            <header class="row wrap">
                <h2 class="title">{round.get_untracked().name}</h2>
                <span class="note">{resting}</span>
            </header>
            <div class="cards">{each_live(move || round.get().ties, |tie| tie.tie, tie)}</div>
        }
        .into_any()
    };
    let filters = move || {
        let teams = list.get_untracked().teams.into_iter().map(|badge| (Some(badge.team), badge.name));
        let options = [(None, "Every team".to_owned())].into_iter().chain(teams).collect();
        let calendar = move || {
            team.get().or(own.get()).map(|team| {
                view! {
                    <LinkButton
                        href=format!("/api/v1{}", session.api(&format!("teams/{team}/calendar")))
                        external=true
                    >
                        <Icon glyph=Glyph::Calendar />
                        "Add to my calendar"
                    </LinkButton>
                }
            })
        };
        view! {
            <div class="row wrap ends screen-only">
                {(!done.read_value().is_empty())
                    .then(|| {
                        view! {
                            <Radios
                                label="Rounds"
                                options=worded([(false, "Now and next"), (true, "Played")])
                                value=is_past
                            />
                        }
                    })} <Select label="Team" options value=team /> {calendar} <PrintButton />
            </div>
        }
    };
    let none = move || {
        view! {
            <Empty glyph=Glyph::Calendar title="No fixtures yet">
                <p>
                    {move || {
                        if list.read().teams.len() < 2 {
                            "They follow once the league has its teams."
                        } else {
                            "An organizer makes them from the match nights."
                        }
                    }}
                </p>
            </Empty>
        }
    };
    view! {
        {session.may(Permission::SetUp).then(|| view! { <SeasonSteps list /> })}
        <When when=move || !list.read().rounds.is_empty() fallback=none>
            <Each each=move || [list.get().teams] key=Clone::clone children=move |_| filters() />
            {each_live(rounds, |round| round.name.clone(), round)}
        </When>
    }
    .into_any()
}
