//! One team and its players.

use domain::{
    CategoryId, PersonId,
    access::{NewLink, Permission, Role},
    league::{Member, Squad, SquadAct},
    people::PersonOption,
    text,
};
use leptos::prelude::*;

use super::{
    css,
    team_form::{Leaving, TeamForm},
    tie::TeamName,
};
use crate::{
    cards::TierMark,
    client::{Action, Request, Submission, api::Call},
    kit::{
        Button, Checkbox, DoOrLeave, Each, ErrorNotice, Form, LevelChip, Look, Notice, Select, ShareLink,
        Step, Tag, TextField, Tone, When,
    },
    people::{Contact, PersonPicker, Pick},
    shell::Session,
    wire::Invitation,
};

pub fn member(Member { name, level, rating, tier, note, .. }: Member) -> AnyView {
    let note: Vec<_> = [Some(note).filter(|it| !it.is_empty()), rating.map(|it| format!("TEI {it}"))]
        .into_iter()
        .flatten()
        .collect();
    view! {
        <p class="grow">
            <b>{name}</b>
            " "
            <TierMark tier />
            <span class="note clip">{note.join(" · ")}</span>
        </p>
        {level.map(|level| view! { <LevelChip level /> })}
    }
    .into_any()
}

#[derive(Clone)]
enum Open {
    Edit,
    Players,
    Leave,
    Link(String),
}

#[component]
pub fn SquadCard(
    league: CategoryId,
    squad: Memo<Squad>,
    people: Memo<Vec<PersonOption>>,
    has_fixtures: Signal<bool>,
) -> impl IntoView {
    let (session, open, request) = (Session::get(), RwSignal::new(None), Request::new());
    let (on_close, name) =
        (Callback::new(move |()| open.set(None)), move || squad.read_untracked().badge.name.clone());
    let invite = move || {
        let (tournament, person) = (Some(session.tournament()), Some(squad.read_untracked().captain));
        let new = NewLink { tournament, role: Role::Captain, person, label: None, courts: Vec::new() };
        request.run(Call::post(&session.holding.path("links"), &new), move |it: Invitation| {
            open.set(Some(Open::Link(it.url)))
        });
    };
    let step = move |step| {
        match step {
        Open::Edit => view! {
            <TeamForm league people squad=squad.get_untracked() on_close>
                <Button look=Look::Bare on_click=move || open.set(Some(Open::Leave))>
                    {if squad.read_untracked().has_folded {
                        "Bring back…"
                    } else if has_fixtures.get_untracked() {
                        "Fold…"
                    } else {
                        "Remove…"
                    }}
                </Button>
            </TeamForm>
        }
        .into_any(),
        Open::Players => view! {
            <Change
                league
                squad=squad.get_untracked()
                people
                has_fixtures=has_fixtures.get_untracked()
                on_close
            />
        }.into_any(),
        Open::Leave => view! { <Leaving league squad=squad.get_untracked() has_fixtures=has_fixtures.get_untracked() on_close /> }.into_any(),
        Open::Link(url) => view! {
            <Step title="Send this to the captain">
                <ShareLink url message=format!("You are invited to captain {}.", name()) look=Look::Action />
                <p>
                    <Button on_click=on_close>"Done"</Button>
                </p>
            </Step>
        }
        .into_any(),
    }
    };
    let row = |who: Member| {
        let contact = who
            .has_contact
            .then(|| view! { <Contact name=who.name.clone() path=format!("people/{}", who.person) /> });
        view! {
            <li class="row wrap" data-left=who.has_left>
                {member(who.clone())}
                {contact}
            </li>
        }
    };
    let short = move || {
        let matches = squad.get().cannot_fill;
        (!matches.is_empty() && has_fixtures.get())
            .then(|| view! { <Notice tone=Tone::Wait>{format!("It has nobody left for {}.", text::list(matches, "or"))}</Notice> })
    };
    let controls = move || {
        view! {
            <p class="row wrap">
                <When when=move || squad.read().has_link == Some(false)>
                    <Button
                        look=Look::Action
                        label=format!("Invite the captain of {}", name())
                        on_click=invite
                    >
                        "Invite captain"
                    </Button>
                </When>
                <Button
                    label=format!("Change the squad of {}", name())
                    on_click=move || open.set(Some(Open::Players))
                >
                    "Squad…"
                </Button>
                <Button label=format!("Edit {}", name()) on_click=move || open.set(Some(Open::Edit))>
                    "Edit…"
                </Button>
            </p>
            <ErrorNotice error=request.error />
            {move || open.get().map(step)}
        }
    };
    view! {
        <article
            class=["panel", css::squad].join(" ")
            data-hue=move || squad.read().badge.hue
            aria-label=move || squad.get().badge.name
        >
            <header class="row">
                <h2 class="grow">{move || view! { <TeamName badge=squad.get().badge /> }}</h2>
                {move || squad.read().has_folded.then(|| view! { <Tag>"Folded"</Tag> })}
            </header>
            <ul class="ruled">
                <Each
                    each=move || squad.get().members
                    key=|it| (it.person, it.name.clone(), it.note.clone(), it.level.clone(), it.rating)
                    children=row
                />
            </ul>
            <div class="stack">{short} {session.may(Permission::SetUp).then(controls)}</div>
        </article>
    }
    .into_any()
}

/// Someone in, someone out, or one for the other.
#[component]
fn Change(
    league: CategoryId,
    squad: Squad,
    people: Memo<Vec<PersonOption>>,
    has_fixtures: bool,
    on_close: Callback<()>,
) -> impl IntoView {
    let (pick, submission, team) =
        (Pick::new(people), Submission::new(move || on_close.run(())), squad.badge.team);
    let (leaving, from, is_substitute) =
        (RwSignal::new(None::<PersonId>), RwSignal::new(String::new()), RwSignal::new(false));
    let members = squad.members.into_iter().filter(|who| !who.has_left && who.person != squad.captain);
    let options = [(None, "Nobody".to_owned())]
        .into_iter()
        .chain(members.map(|who| (Some(who.person), who.name)))
        .collect();
    let actions = move || {
        let (from, replaces, (joining, adding)) =
            (Some(from.get_untracked()), leaving.get_untracked(), pick.or_new()?);
        let act = match (joining, replaces) {
            (Some(person), _) => SquadAct::Add {
                team,
                person,
                from,
                replaces,
                is_substitute: Some(is_substitute.get_untracked()),
            },
            (None, Some(person)) => SquadAct::Release { person, from },
            (None, None) => return Err("Choose who joins, or who leaves.".to_owned()),
        };
        Ok(adding.into_iter().chain([Action::new("Change a squad", act.of(league))]).collect())
    };
    view! {
        <Step title=format!("Squad of {}", squad.badge.name)>
            <Form on_submit=move || submission.attempt_all(actions()) error=submission.error>
                <PersonPicker label="Joins" pick can_add=true />
                <Checkbox label="As a substitute" value=is_substitute />
                <Select label="Leaves" options value=leaving />
                {has_fixtures
                    .then(|| {
                        view! { <TextField label="From, or empty for at once" kind="date" value=from /> }
                    })}
                <p class="note">
                    "Someone in another squad moves here. A team that loses a player locks its hidden line-ups again."
                </p>
                <DoOrLeave on_close>"Save squad"</DoOrLeave>
            </Form>
        </Step>
    }
    .into_any()
}
