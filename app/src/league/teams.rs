//! Teams and draft: from starting a league to full squads.

use domain::{
    access::Permission,
    league::{Squad, Squads, TeamsView},
    screen::Screen,
    text,
};
use leptos::prelude::*;

use super::{draft::Pool, squad::SquadCard, team_form::TeamForm, template_form::TemplateForm};
use crate::{
    kit::{Button, Empty, Glyph, LinkButton, Look, Notice, Tone, When, each_live, present},
    shell::Session,
};

pub fn no_league() -> AnyView {
    let session = Session::get();
    let start = session.may(Permission::SetUp).then(|| {
        view! {
            <LinkButton look=Look::Action href=session.path(Screen::Teams, None)>
                "Start one in Teams and draft"
            </LinkButton>
        }
    });
    view! {
        <Empty glyph=Glyph::Shield title="No league">
            <p>"Nothing in this tournament is played by teams yet."</p>
            {start}
        </Empty>
    }
    .into_any()
}

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Template,
    NewLeague,
    NewTeam,
}

#[component]
pub fn TeamsScreen(view: Memo<TeamsView>) -> impl IntoView {
    let session = Session::get();
    let first = move || {
        match session.may(Permission::SetUp) {
        true => view! {
            <div class="stack narrow">
                <Notice tone=Tone::Info glyph=Glyph::Shield>
                    "A league is played by teams, over a day or a season. Say what a tie consists of. Players, teams and fixtures come next."
                </Notice>
                <TemplateForm on_close=|| () />
            </div>
        }
        .into_any(),
        false => no_league(),
    }
    };
    view! {
        {move || session.league_tabs(Screen::Teams, &view.read().tabs)}
        {present(
            move || view.read().squads.clone(),
            |it| it.league,
            move |squads| league(view, squads),
            first,
        )}
    }
}

fn league(view: Memo<TeamsView>, squads: Memo<Squads>) -> AnyView {
    let (session, league, open) = (Session::get(), squads.read_untracked().league, RwSignal::new(None));
    let (people, on_close) =
        (Memo::new(move |_| view.read().people.clone()), Callback::new(move |()| open.set(None)));
    let has_fixtures = Signal::derive(move || squads.read().has_fixtures);
    let step = move |step| match step {
        Open::Template => {
            view! { <TemplateForm old=(league, squads.get_untracked().template) on_close /> }.into_any()
        }
        Open::NewLeague => view! { <TemplateForm on_close /> }.into_any(),
        Open::NewTeam => view! { <TeamForm league people on_close /> }.into_any(),
    };
    let next = Memo::new(move |_| match &*squads.read() {
        Squads { has_fixtures: true, .. } => None,
        it if it.teams.len() < 2 => Some(Screen::Teams),
        it if !it.pool.is_empty() => None,
        it if it.teams.iter().all(|team| team.members.len() < 2) => Some(Screen::Entries),
        _ => Some(Screen::Fixtures),
    });
    let controls = move || {
        let look = |screen| if next.get() == Some(screen) { Look::Primary } else { Look::Plain };
        view! {
            <p class="row wrap">
                <LinkButton look=look(Screen::Entries) href=session.path(Screen::Entries, Some(league))>
                    "Enter players"
                </LinkButton>
                {(!has_fixtures.get())
                    .then(|| {
                        view! {
                            <Button look=look(Screen::Teams) on_click=move || open.set(Some(Open::NewTeam))>
                                "New team…"
                            </Button>
                            <LinkButton
                                look=look(Screen::Fixtures)
                                href=session.path(Screen::Fixtures, Some(league))
                            >
                                "Make the fixtures"
                            </LinkButton>
                        }
                    })}
                <Button on_click=move || open.set(Some(Open::Template))>"Tie template…"</Button>
                <Button look=Look::Bare on_click=move || open.set(Some(Open::NewLeague))>
                    "Another league…"
                </Button>
            </p>
        }
    };
    let template = move || {
        let (template, levels) = (squads.get().template, session.levels());
        let is_open =
            |slot: &domain::league::TieSlot| slot.places.iter().all(|place| *place == Default::default());
        let slots = template.slots.iter().map(|it| {
            if is_open(it) { it.name.clone() } else { format!("{} ({})", it.name, it.describe(&levels)) }
        });
        let limit = text::count(template.most_each, "match", "matches");
        format!(
            "A tie is {}. Each player has {limit} at most, of {}.",
            text::list(slots, "and"),
            template.scoring
        )
    };
    let teams = move || {
        let Squads { mut teams, own, .. } = squads.get();
        teams.sort_by_key(|squad| Some(squad.badge.team) != own);
        teams
    };
    let card = move |squad: Memo<Squad>| view! { <SquadCard league squad people has_fixtures /> }.into_any();
    let cards = move || view! { <div class="cards">{each_live(teams, |squad| squad.badge.team, card)}</div> };
    let is_drafting =
        Memo::new(move |_| squads.read().draft.as_ref().is_some_and(|it| it.on_the_clock.is_some()));
    view! {
        {session.may(Permission::SetUp).then_some(controls)}
        <div class="narrow raised" hidden=move || open.get().is_none()>
            {move || open.get().map(step)}
        </div>
        <When when=move || !session.may(Permission::SetUp) && squads.read().own.is_none()>
            <Notice tone=Tone::Info>
                "You lead no team in this league. An organizer names its captains."
            </Notice>
        </When>
        // Picking comes first while there is a draft, and otherwise the teams do.
        <When when=move || !is_drafting.get()>{cards}</When>
        <Pool squads />
        <When when=move || is_drafting.get()>{cards}</When>
        <p class="note">{template}</p>
    }
    .into_any()
}
