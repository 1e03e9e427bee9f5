//! Naming a line-up, and substituting in one. It offers who is eligible, and shows why the others are not.

use domain::{
    CategoryId, PersonId, TieId,
    access::Permission,
    league::{Candidate, LineUp, LineUpAct, SheetView, TieView},
    text,
};
use leptos::prelude::*;

use super::css;
use crate::{
    client::{Action, Submission},
    kit::{Button, DoOrLeave, Fields, Form, Look, Select, Step, TextField, field_css},
    shell::Session,
};

/// Who stands in each place of each slot.
type Picks = Vec<Vec<Option<PersonId>>>;

fn picks_of(sheet: &SheetView, line_up: &LineUp) -> Picks {
    let place = |slot: usize, place| line_up.get(slot)?.get(place).copied();
    sheet
        .template
        .slots
        .iter()
        .enumerate()
        .map(|(at, slot)| (0..slot.places.len()).map(|it| place(at, it)).collect())
        .collect()
}

fn line_up_of(picks: &Picks) -> LineUp {
    picks.iter().map(|places| places.iter().flatten().copied().collect()).collect()
}

fn named(who: &Candidate) -> String {
    let notes =
        who.mark.iter().map(|mark| mark.name.as_str()).chain(who.is_substitute.then_some("substitute"));
    notes.fold(who.name.clone(), |name, note| format!("{name} · {note}"))
}

fn place_picker(sheet: Memo<SheetView>, picks: RwSignal<Picks>, slot: usize, at: usize) -> AnyView {
    let listed = sheet.read_untracked().template.slots[slot].clone();
    let label = format!("{}, player {}", listed.name, at + 1);
    let (place, chosen) = (listed.places[at].clone(), move || picks.read()[slot][at]);
    let wanted = place.describe(&Session::get().levels());
    let options = move || {
        let (sheet, mut others) = (sheet.read(), picks.get());
        others[slot][at] = None;
        let others = line_up_of(&others);
        let mut squad: Vec<_> = sheet
            .squad
            .iter()
            .map(|who| (sheet.template.objection(slot, &place, who, &others), who))
            .collect();
        squad.sort_by_key(|(objection, _)| objection.is_some());
        let option = |(objection, who): (Option<String>, &Candidate)| {
            let (words, is_chosen) = (
                objection.as_ref().map_or_else(|| named(who), |why| format!("{} {why}", who.name)),
                chosen() == Some(who.person),
            );
            view! {
                <option
                    value=who.person.to_string()
                    disabled=objection.is_some()
                    selected=is_chosen
                    prop:selected=is_chosen
                >
                    {words}
                </option>
            }
        };
        view! {
            <option value="" prop:selected=chosen().is_none()>
                "Nobody"
            </option>
            {squad.into_iter().map(option).collect_view()}
        }
    };
    view! {
        <label class=field_css::field>
            <span class="hud">{wanted}</span>
            <select
                class=field_css::control
                aria-label=label
                on:change:target=move |event| picks.write()[slot][at] = event.target().value().parse().ok()
            >
                {options}
            </select>
        </label>
    }
    .into_any()
}

#[component]
pub fn Picker(
    league: CategoryId,
    tie: TieId,
    sheet: Memo<SheetView>,
    #[prop(into)] on_done: Callback<()>,
) -> impl IntoView {
    let (first, submission) = (sheet.get_untracked(), Submission::new(move || on_done.run(())));
    let (picks, team) = (RwSignal::new(picks_of(&first, &first.line_up)), first.team);
    let suggest = move || {
        sheet.with_untracked(|sheet| picks.set(picks_of(sheet, &sheet.template.suggest(&sheet.squad))))
    };
    let send = move |lock| {
        let line_up = line_up_of(&picks.read_untracked());
        let checked = sheet.with_untracked(|sheet| sheet.template.check_line_up(&sheet.squad, &line_up));
        let action = checked.map(|line_up| {
            Action::new("Send a line-up", LineUpAct::Save { tie, team, line_up, lock }.of(league))
        });
        submission.attempt(action.map_err(|refusal| refusal.to_string()));
    };
    let slot = |(at, slot): (usize, &domain::league::TieSlot)| {
        let places = (0..slot.places.len()).map(|place| place_picker(sheet, picks, at, place)).collect_view();
        let note = slot.is_decider.then_some(" Played if the tie is level, and outside the limit.");
        view! {
            <li class=css::slot>
                <p>
                    <b>{slot.name.clone()}</b>
                    <span class="note">{note}</span>
                </p>
                <div class=css::places>{places}</div>
            </li>
        }
    };
    let conceded = move || picks.read().iter().filter(|places| places.iter().all(Option::is_none)).count();
    let is_blank = move || conceded() == picks.read().len();
    let lock = move || match conceded() {
        count if count == 0 || is_blank() => "Lock the line-up".to_owned(),
        count => format!("Lock, conceding {}", text::count(count, "match", "matches")),
    };
    let submit = move || match untrack(is_blank) {
        true => submission.error.set(Some(
            "Name your players first, or ask for a suggestion. To give up the tie, concede it.".to_owned(),
        )),
        false => send(true),
    };
    let (slots, limit) =
        (first.template.slots.iter().enumerate().map(slot).collect_view(), first.template.most_each);
    view! {
        <Form on_submit=submit error=submission.error>
            <p class="row wrap">
                <Button look=Look::Action on_click=suggest>
                    "Suggest a line-up"
                </Button>
                <span class="note">
                    {format!("{} each, at most", text::count(limit, "match", "matches"))}
                </span>
            </p>
            <ol class="stack">{slots}</ol>
            <p class="row wrap">
                <Button look=Look::Primary>{lock}</Button>
                {(!Session::get().may(Permission::SetUp))
                    .then(|| view! { <Button on_click=move || send(false)>"Save draft"</Button> })}
            </p>
        </Form>
    }
    .into_any()
}

#[component]
pub fn Substitution(
    league: CategoryId,
    tie: TieView,
    sheet: SheetView,
    on_close: Callback<()>,
) -> impl IntoView {
    let (submission, waiver, id, team) =
        (Submission::new(move || on_close.run(())), RwSignal::new(String::new()), tie.tie, sheet.team);
    let open: Vec<_> = tie
        .lines
        .iter()
        .enumerate()
        .filter(|(_, line)| !line.has_result)
        .map(|(at, line)| (at, line.name.clone()))
        .collect();
    let slot = RwSignal::new(open.first().map_or(0, |&(at, _)| at));
    let picks: Vec<Vec<_>> = picks_of(&sheet, &sheet.line_up)
        .into_iter()
        .map(|it| it.into_iter().map(RwSignal::new).collect())
        .collect();
    let squad = sheet.squad.iter().map(|who| (Some(who.person), named(who)));
    let (picks, options): (_, Vec<_>) =
        (StoredValue::new(picks), squad.chain([(None, "Nobody".to_owned())]).collect());
    let places = move || {
        let place = |(at, value): (usize, RwSignal<_>)| view! { <Select label=format!("Player {}", at + 1) options=options.clone() value /> };
        picks.read_value()[slot.get()].iter().copied().enumerate().map(place).collect_view()
    };
    let verb = move || match picks.read_value()[slot.get()].iter().all(|pick| pick.read().is_none()) {
        true => "Concede this match",
        false => "Make the change",
    };
    let send = move || {
        let slot = slot.get_untracked();
        let people = picks.read_value()[slot].iter().filter_map(RwSignal::get_untracked).collect();
        let waiver = Some(waiver.get_untracked()).filter(|reason| !reason.trim().is_empty());
        submission.send(Action::new(
            "Substitute",
            LineUpAct::Substitute { tie: id, team, slot: slot as u8, people, waiver }.of(league),
        ));
    };
    view! {
        <Step title=format!("Substitute for {}", tie.name(tie.side_of(Some(team)).unwrap_or(0)))>
            <Form on_submit=send error=submission.error>
                <Select label="Match" options=open value=slot />
                <Fields>{places}</Fields>
                {match Session::get().may(Permission::SetUp) {
                    true => view! { <TextField label="Reason, to waive the rules" value=waiver /> }.into_any(),
                    false => {
                        view! {
                            <p class="note">
                                "Whoever comes in must be of the same level or lower. Anything else takes an organizer's waiver."
                            </p>
                        }
                            .into_any()
                    }
                }}
                <DoOrLeave on_close>{verb}</DoOrLeave>
            </Form>
        </Step>
    }
    .into_any()
}
