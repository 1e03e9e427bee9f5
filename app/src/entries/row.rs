//! One entry, and every change that can be made to it.

use domain::{
    Command, EntryId,
    entries::{EntriesCommand, EntryList, EntryRow, FeeFate, Standing},
    people::Bar,
};
use leptos::prelude::*;

use super::add::Lineup;
use crate::{
    client::{Action, Submission},
    draw::{CrestMark, Preview, Reason},
    kit::{Button, DoOrLeave, Form, LevelChip, Look, Radios, Step, Tag, TextField, Tone, optional_number},
};

stylance::import_style!(css, "row.module.css");

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Players,
    Withdraw,
    Disqualify,
    Admit,
    StepIn(EntryId),
    Remove,
}

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Menu,
    Step(Change),
}

#[component]
pub fn Row(row: Memo<EntryRow>, list: Memo<EntryList>) -> impl IntoView {
    let entry = row.read_untracked().label.entry;
    let (name, open) = (move || row.read_untracked().label.name(), RwSignal::new(Open::Nothing));
    let close = move || open.set(Open::Nothing);

    let seed = Memo::new(move |_| row.read().label.seed.map(|seed| seed.to_string()).unwrap_or_default());
    let (typed, submission) = (RwSignal::new(seed.get_untracked()), Submission::new(|| ()));
    Effect::watch(move || seed.get(), move |seed, _, _| typed.set(seed.clone()), false);
    let set_seed = move || {
        let words = format!("Seed {} {}", name(), typed.read_untracked());
        submission.attempt(
            optional_number("seed", typed)
                .map(|seed| Action::new(words, EntriesCommand::Seed { entry, seed })),
        );
    };
    let about = move || {
        let EntryRow { label, levels, standing, wants_partner, is_drawn, waiver, .. } = row.get();
        let state = match standing {
            Standing::In if wants_partner => Some((Tone::Wait, "Partner wanted")),
            Standing::In => {
                (list.read().summary.draw.is_some() && !is_drawn).then_some((Tone::Wait, "Not in the draw"))
            }
            Standing::Reserve => Some((Tone::Wait, standing.title())),
            Standing::Withdrawn | Standing::Disqualified => Some((Tone::Stop, standing.title())),
        };
        let facts = [
            label.affiliation.as_ref().map(|it| it.name.clone()),
            waiver.map(|reason| format!("Limits waived: {reason}")),
        ];
        let name = label.name();
        view! {
            <CrestMark affiliation=label.affiliation keep_space=true />
            <div class="grow">
                <p class="row wrap">
                    <b class="whole-words">{name}</b>
                    {levels.into_iter().map(|level| view! { <LevelChip level /> }).collect_view()}
                    {state.map(|(tone, words)| view! { <Tag tone>{words}</Tag> })}
                </p>
                <p class="note">{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</p>
            </div>
        }
    };
    let step = move || match open.get() {
        Open::Nothing => ().into_any(),
        Open::Menu => {
            let offer = |(change, words): (Change, String)| view! { <Button on_click=move || open.set(Open::Step(change))>{words}</Button> };
            view! { <p class="row wrap">{changes(&row.read(), &list.read()).into_iter().map(offer).collect_view()}</p> }.into_any()
        }
        Open::Step(Change::Players) => {
            view! { <ChangePlayers row=row.get_untracked() list on_close=close /> }.into_any()
        }
        Open::Step(change) => preview(change, entry, &list.read_untracked(), close.into()),
    };
    let toggle =
        move || open.update(|open| *open = if *open == Open::Nothing { Open::Menu } else { Open::Nothing });
    view! {
        <li class="stack">
            <Form on_submit=set_seed error=submission.error>
                <div class="row">
                    {about}
                    <div
                        class=css::seed
                        hidden=list.read_untracked().summary.teams.is_some()
                        on:change=move |_| set_seed()
                    >
                        <TextField
                            label=format!("Seed of {}", name())
                            quiet=true
                            value=typed
                            inputmode="numeric"
                            placeholder="Seed"
                        />
                    </div> <Button look=Look::Bare label=format!("Change {}", name()) on_click=toggle>
                        "Change…"
                    </Button>
                </div>
            </Form>
            {step}
        </li>
    }
}

/// What can be done to an entry as it stands.
fn changes(row: &EntryRow, list: &EntryList) -> Vec<(Change, String)> {
    let is_spare = |row: &EntryRow| {
        !row.wants_partner
            && !row.is_drawn
            && (row.standing == Standing::Reserve
                || row.standing == Standing::In && list.summary.draw.is_some())
    };
    let is_in = row.standing == Standing::In;
    let admit = match row.standing {
        Standing::In => is_spare(row).then_some("Place in the draw…"),
        Standing::Reserve => Some("Take off the waiting list…"),
        Standing::Withdrawn | Standing::Disqualified => Some("Reinstate…"),
    };
    let own = [
        (Change::Admit, admit),
        (Change::Players, Some(if row.wants_partner { "Add a partner…" } else { "Change players…" })),
        (Change::Withdraw, (!row.standing.is_out()).then_some("Withdraw…")),
        (Change::Disqualify, is_in.then_some("Disqualify…")),
        (Change::Remove, (!row.has_played).then_some("Remove…")),
    ];
    let has_place_to_give = !row.has_played && (row.is_drawn || is_in && list.summary.draw.is_none());
    let stand_ins = list.rows.iter().filter(|other| has_place_to_give && is_spare(other)).take(3);
    let stand_ins = stand_ins
        .map(|other| (Change::StepIn(other.label.entry), format!("Let {} step in…", other.label.name())));
    own.into_iter().filter_map(|(change, words)| Some((change, words?.to_owned()))).chain(stand_ins).collect()
}

fn preview(change: Change, entry: EntryId, list: &EntryList, on_close: Callback<()>) -> AnyView {
    let name = |entry| {
        list.rows.iter().find(|row| row.label.entry == entry).map(|row| row.label.name()).unwrap_or_default()
    };
    let out = "Their results stand, and their other matches become walkovers. You can reinstate them.";
    let (verb, reason, meaning) = match change {
        Change::Withdraw => ("Withdraw", Reason::Optional, out),
        Change::Disqualify => ("Disqualify", Reason::Needed, out),
        Change::StepIn(_) => (
            "Replace",
            Reason::NotAsked,
            "They are withdrawn, and the stand-in takes their place. Nobody else moves.",
        ),
        Change::Remove => {
            ("Remove", Reason::NotAsked, "They leave this category, and stay on the club's roster.")
        }
        Change::Admit | Change::Players => (
            "Bring in",
            Reason::NotAsked,
            "They take their own place in the draw, or a free one. Nobody else moves.",
        ),
    };
    let has_fee = list.rows.iter().any(|row| row.label.entry == entry && row.has_fee);
    let (is_asked, fate) =
        (has_fee && matches!(change, Change::Withdraw | Change::StepIn(_)), RwSignal::new(FeeFate::Keep));
    let fates = [(FeeFate::Keep, "Is still due"), (FeeFate::Cancel, "Is cancelled")]
        .map(|(fate, words)| (fate, words.to_owned()));
    let command = move |reason: String| -> Command {
        // With nothing charged yet, a fee that is set later should pass them by.
        let fee = Some(if has_fee { fate.get_untracked() } else { FeeFate::Cancel });
        match change {
            Change::Withdraw => EntriesCommand::Withdraw { entry, reason, fee, confirmation: None },
            Change::Disqualify => EntriesCommand::Disqualify { entry, reason, confirmation: None },
            Change::StepIn(stand_in) => EntriesCommand::Replace { entry, stand_in, fee, confirmation: None },
            Change::Remove => EntriesCommand::Remove { entry },
            Change::Admit | Change::Players => EntriesCommand::Admit { entry, confirmation: None },
        }
        .into()
    };
    let with = if let Change::StepIn(stand_in) = change {
        format!(" with {}", name(stand_in))
    } else {
        String::new()
    };
    view! {
        <Preview title=format!("{verb} {}{with}", name(entry)) verb command reason on_close>
            <div class="stack">
                <p>{meaning}</p>
                {is_asked
                    .then(|| {
                        view! {
                            <Radios label="Their fee" options=fates.into() value=fate />
                            <p class="note">
                                "If it is cancelled, what they have paid becomes credit, which the treasurer can refund."
                            </p>
                        }
                    })}
            </div>
        </Preview>
    }
    .into_any()
}

#[component]
fn ChangePlayers(
    row: EntryRow,
    list: Memo<EntryList>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (entry, own, before) = (row.label.entry, row.people.clone(), StoredValue::new(row.label.name()));
    let people = Memo::new(move |_| {
        let mut people = list.read().people.clone();
        people
            .iter_mut()
            .filter(|it| own.contains(&it.person) || it.barred == Some(Bar::WantsPartner))
            .for_each(|it| it.barred = None);
        people
    });
    let lineup = Lineup::new(people, list.read_untracked().summary.rules.discipline.players());
    lineup
        .picks()
        .zip(row.label.names.into_iter().zip(row.people))
        .for_each(|(pick, (name, person))| pick.set(name, Some(person)));
    let submission = Submission::new(move || on_close.run(()));
    let save = move || match lineup.people() {
        Err(reason) => submission.error.set(Some(reason)),
        Ok((people, mut actions)) => {
            let words = format!("Change {} to {}", before.read_value(), lineup.names());
            actions
                .push(Action::new(words, EntriesCommand::Change { entry, people, waiver: lineup.waiver() }));
            submission.send_all(actions);
        }
    };
    let buttons = view! { <DoOrLeave on_close>"Save players"</DoOrLeave> };
    view! {
        <Step title=format!("Change {}", before.read_value())>
            <Form on_submit=save error=submission.error>
                <p class="soft">
                    "The entry keeps its place and its results. Matches already played keep whoever played them."
                </p>
                {lineup.render(Callback::new(|()| ()), buttons.into_any())}
            </Form>
        </Step>
    }
}
