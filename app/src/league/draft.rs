//! The pool of players: drafting from it, or sharing it out.

use domain::{
    access::Permission,
    league::{Member, Quotas, SquadAct, Squads},
    text,
};
use leptos::prelude::*;

use super::{board::clock, squad::member};
use crate::{
    client::{Action, Submission, browser},
    kit::{
        Button, Confirm, DoOrLeave, Each, ErrorNotice, Fields, Form, LinkButton, Look, SearchField, Step,
        TextField, When, number, optional_number, typed,
    },
    shell::Session,
};

#[component]
pub fn Pool(squads: Memo<Squads>) -> impl IntoView {
    let (session, submission, query) = (Session::get(), Submission::new(|| ()), RwSignal::new(String::new()));
    let (league, sets_up) = (squads.read_untracked().league, session.may(Permission::SetUp));
    let draft = Memo::new(move |_| squads.read().draft.clone());
    let due = Memo::new(move |_| draft.read().as_ref().and_then(|it| Some(it.on_the_clock.as_ref()?.team)));
    let is_own_turn = Memo::new(move |_| due.get().is_some() && due.get() == squads.read().own);
    Effect::new(move || {
        if is_own_turn.get() {
            browser::buzz();
        }
    });

    let row = move |who: Member| {
        let (person, label, barred) = (who.person, format!("Pick {}", who.name), who.barred.clone());
        let choice = move || {
            let (team, label) = (due.get().filter(|_| sets_up || is_own_turn.get())?, label.clone());
            let words = label.clone();
            let pick = move || {
                submission.send(Action::new(words.clone(), SquadAct::Pick { team, person }.of(league)))
            };
            Some(match &barred {
                Some(why) => view! { <span class="note lead">{format!("Not now: {why}")}</span> }.into_any(),
                None => view! {
                    <Button look=Look::Action label on_click=pick>
                        "Pick"
                    </Button>
                }
                .into_any(),
            })
        };
        view! { <li class="row wrap">{member(who)} {choice}</li> }
    };
    let found = move || {
        let search = browser::Search::new(&query.read());
        squads.get().pool.into_iter().filter(move |who| search.finds(&who.name))
    };
    let undo = move || {
        let (badge, person, name) =
            draft.get()?.latest.filter(|it| sets_up || Some(it.0.team) == squads.read().own)?;
        let words = format!("Undo: {name} to {}", badge.name);
        let label = words.clone();
        let undo = move || submission.send(Action::new(label.clone(), SquadAct::Undo { person }.of(league)));
        Some(view! { <Button on_click=undo>{words}</Button> })
    };
    let own_squad = move || {
        let squads = squads.read();
        let own = squads.teams.iter().find(|it| Some(it.badge.team) == squads.own)?;
        Some(view! {
            <p class="soft">
                {format!("Your squad: {}.", text::list(own.members.iter().map(|it| &it.name), "and"))}
            </p>
        })
    };
    let end = move || submission.send(Action::new("End the draft", SquadAct::EndDraft.of(league)));
    view! {
        <div role="status">{move || draft.read().as_ref().map(|draft| clock(draft, is_own_turn.get()))}</div>
        <When when=move || {
            draft.read().is_some()
        }>
            {own_squad}
            <p class="row wrap">
                {undo}
                {sets_up
                    .then(|| {
                        view! {
                            <Button on_click=end>"End the draft"</Button>
                            <LinkButton
                                href=format!("{}/draft?category={league}", session.public_url())
                                external=true
                            >
                                "Board for the hall"
                            </LinkButton>
                        }
                    })} <span class="note">{move || squads.read().quotas.describe(&session.levels())}</span>
            </p>
        </When>
        <ErrorNotice error=submission.error />
        <When when=move || !squads.read().pool.is_empty()>
            <section class="panel" aria-label="Pool">
                <header class="row wrap padded">
                    <h2 class="title lead">
                        {move || {
                            format!(
                                "{} in no team",
                                text::count(squads.read().pool.len(), "player", "players"),
                            )
                        }}
                    </h2>
                    <SearchField label="Find a player" value=query />
                </header>
                <When when=move || sets_up && due.get().is_none() && squads.read().teams.get(1).is_some()>
                    <ShareOut squads />
                </When>
                <ul class="ruled">
                    <Each
                        each=found
                        key=|who| (who.person, who.barred.clone(), who.name.clone(), who.level.clone())
                        children=row
                    />
                </ul>
            </section>
        </When>
    }
    .into_any()
}

#[derive(Clone, Copy)]
enum Way {
    Draft,
    Balance,
}

#[component]
fn ShareOut(squads: Memo<Squads>) -> impl IntoView {
    let (league, way) = (squads.read_untracked().league, RwSignal::new(None));
    let on_close = Callback::new(move |()| way.set(None));
    let step = move |way| {
        match way {
        Way::Draft => view! { <StartDraft squads=squads.get_untracked() on_close /> }.into_any(),
        Way::Balance => view! {
            <Confirm
                title="Balance the squads"
                verb="Share them out"
                on_close
                action=move || Action::new("Balance the squads", SquadAct::Balance.of(league))
            >
                <p>
                    "Everyone in no team is dealt out by level and rating, so that the squads are as even as they can be. You can move anyone afterwards."
                </p>
            </Confirm>
        }
        .into_any(),
    }
    };
    view! {
        <div class="stack padded">
            <p class="row wrap">
                <Button look=Look::Primary on_click=move || way.set(Some(Way::Draft))>
                    "Start a draft…"
                </Button>
                <Button look=Look::Action on_click=move || way.set(Some(Way::Balance))>
                    "Balance automatically…"
                </Button>
            </p>
            {move || way.get().map(step)}
        </div>
    }
    .into_any()
}

#[component]
fn StartDraft(squads: Squads, on_close: Callback<()>) -> impl IntoView {
    let (Squads { league, quotas, .. }, submission) = (squads, Submission::new(move || on_close.run(())));
    let most = |level| typed(quotas.levels.iter().find(|it| it.0 == level).map(|it| it.1));
    let levels: Vec<_> =
        Session::get().levels().into_iter().map(|it| (it.level, it.name, most(it.level))).collect();
    let fields = levels
        .iter()
        .map(|(_, name, most)| {
            view! {
                <TextField
                    label=format!("Most of level {name}")
                    value=*most
                    inputmode="numeric"
                    placeholder="No limit"
                />
            }
        })
        .collect_view();
    let size = typed(Some(quotas.squad_size));
    let action = move || {
        let limited = levels.iter().filter_map(|&(level, _, most)| {
            optional_number("quota", most).transpose().map(|it| Ok((level, it?)))
        });
        let quotas = Quotas {
            squad_size: number("size of a squad", size)?,
            levels: limited.collect::<Result<_, String>>()?,
        };
        Ok(Action::new("Start the draft", SquadAct::StartDraft { quotas: Some(quotas) }.of(league)))
    };
    view! {
        <Step title="Start a snake draft">
            <Form on_submit=move || submission.attempt(action()) error=submission.error>
                <p class="soft">
                    "The order is drawn by lot, and turns round after each round. Captains pick on their phones, and you can pick for any of them. These limits count the captain."
                </p>
                <Fields>
                    <TextField label="Players in a squad" value=size inputmode="numeric" />
                    {fields}
                </Fields>
                <DoOrLeave on_close>"Start the draft"</DoOrLeave>
            </Form>
        </Step>
    }
    .into_any()
}
