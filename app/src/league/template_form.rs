//! Starting a league, and editing what its ties consist of.

use domain::{
    CategoryId, LevelId,
    entries::{CategoryCommand, CategoryForm},
    league::{Decider, MissedDeadline, Place, TablePoints, Template, TieSlot},
    people::{Gender, Level},
};
use leptos::prelude::*;
use uuid::Uuid;

use super::css;
use crate::{
    client::{Action, Submission, browser},
    entries::ScoringFields,
    kit::{
        Button, Checkbox, Each, Fields, Form, Look, Select, TextField, When, number, optional_number, typed,
        worded,
    },
    money::optional_amount,
    shell::Session,
};

/// The gender of each place, with none for a singles match's second.
type Discipline = (Gender, Option<Gender>);

const DISCIPLINES: [(Discipline, &str); 7] = {
    use Gender::*;
    [
        ((Unstated, None), "Singles"),
        ((Unstated, Some(Unstated)), "Doubles"),
        ((Female, Some(Male)), "Mixed doubles"),
        ((Male, None), "Men’s singles"),
        ((Female, None), "Women’s singles"),
        ((Male, Some(Male)), "Men’s doubles"),
        ((Female, Some(Female)), "Women’s doubles"),
    ]
};

#[derive(Clone)]
struct SlotRow {
    key: Uuid,
    name: ArcRwSignal<String>,
    discipline: ArcRwSignal<Discipline>,
    /// Each a position in `choices`.
    levels: [ArcRwSignal<usize>; 2],
    choices: Vec<Vec<LevelId>>,
}

impl SlotRow {
    /// It offers any level, each level, each level or below, and whatever the slot has now.
    fn of(slot: TieSlot, levels: &[Level], key: Uuid) -> Self {
        let ids: Vec<_> = levels.iter().map(|it| it.level).collect();
        let or_below = (1..ids.len().saturating_sub(1)).map(|from| ids[from..].to_vec());
        let mut choices: Vec<_> =
            [Vec::new()].into_iter().chain(ids.iter().map(|&id| vec![id])).chain(or_below).collect();
        let levels = [0, 1].map(|at| {
            let own = slot.places.get(at).map(|place| place.levels.clone()).unwrap_or_default();
            choices.extend((!choices.contains(&own)).then(|| own.clone()));
            ArcRwSignal::new(choices.iter().position(|choice| *choice == own).unwrap_or(0))
        });
        let discipline = (slot.places[0].gender, slot.places.get(1).map(|place| place.gender));
        Self {
            key,
            name: ArcRwSignal::new(slot.name),
            discipline: ArcRwSignal::new(discipline),
            levels,
            choices,
        }
    }

    fn slot(&self) -> TieSlot {
        let (first, second) = self.discipline.get_untracked();
        let place = |(gender, levels): (Gender, &ArcRwSignal<usize>)| Place {
            gender,
            levels: self.choices[levels.get_untracked()].clone(),
        };
        let places = [first].into_iter().chain(second).zip(&self.levels).map(place).collect();
        TieSlot { name: self.name.get_untracked(), places, is_decider: false }
    }

    fn render(self, levels: &[Level], remove: Callback<Uuid>) -> AnyView {
        let describe = |(at, own): (usize, Vec<LevelId>)| {
            (at, Place { levels: own, gender: Gender::Unstated }.describe(levels))
        };
        let options =
            StoredValue::new(self.choices.into_iter().enumerate().map(describe).collect::<Vec<_>>());
        let ([first, second], discipline) =
            (self.levels.map(RwSignal::from), RwSignal::from(self.discipline));
        let (key, has_levels) = (self.key, !levels.is_empty());
        view! {
            <li class=css::slot>
                <Fields>
                    <TextField label="Match" value=self.name.into() required=true />
                    <Select label="Discipline" options=worded(DISCIPLINES) value=discipline />
                    <When when=move || has_levels>
                        <Select label="First player" options=options.get_value() value=first />
                    </When>
                    <When when=move || has_levels && discipline.get().1.is_some()>
                        <Select label="Second player" options=options.get_value() value=second />
                    </When>
                    <Button look=Look::Bare on_click=move || remove.run(key)>
                        "Remove"
                    </Button>
                </Fields>
            </li>
        }
        .into_any()
    }
}

/// Edits `old`, or with none, starts a league.
#[component]
pub fn TemplateForm(
    #[prop(optional)] old: Option<(CategoryId, Template)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (session, submission) = (Session::get(), Submission::new(move || on_close.run(())));
    let (levels, ready) = (StoredValue::new(session.levels()), Template::ready_made(&session.levels()));
    let (league, first) =
        old.map_or_else(|| (None, ready[0].1.clone()), |(league, template)| (Some(league), template));
    let made = StoredValue::new(0);
    let rows_of = move |slots: Vec<TieSlot>| -> Vec<SlotRow> {
        let key =
            || Uuid::from_u128(made.try_update_value(|made| std::mem::replace(made, *made + 1)).unwrap_or(0));
        slots.into_iter().map(|slot| SlotRow::of(slot, &levels.read_value(), key())).collect()
    };
    let (rows, chosen) = (RwSignal::new(rows_of(first.slots)), RwSignal::new(league.is_none().then_some(0)));
    let named = ready.iter().enumerate().map(|(at, (name, _))| (Some(at), (*name).to_owned()));
    let options = league.map(|_| (None, "As it is".to_owned())).into_iter().chain(named).collect();
    Effect::watch(
        move || chosen.get(),
        move |at, _, _| at.map(|at| rows.set(rows_of(ready[at].1.slots.clone()))),
        false,
    );

    let (name, fee, scoring) =
        (typed(Some("Team league")), RwSignal::default(), ScoringFields::of(first.scoring));
    let TablePoints { win, draw, loss, per_match } = first.points;
    let [most_each, win, draw, loss, per_match] =
        [first.most_each, win, draw, loss, per_match].map(|it| typed(Some(it)));
    let (plays_dead, decider) = (RwSignal::new(first.plays_dead_matches), RwSignal::new(first.decider));
    let (deadline, missed) = (typed(first.deadline_minutes), RwSignal::new(first.missed_deadline));
    let actions = move || {
        let template = Template {
            slots: rows.read_untracked().iter().map(SlotRow::slot).collect(),
            most_each: number("limit of matches", most_each)?,
            scoring: scoring.system()?,
            plays_dead_matches: plays_dead.get_untracked(),
            points: TablePoints {
                win: number("points for a win", win)?,
                draw: number("points for a draw", draw)?,
                loss: number("points for a loss", loss)?,
                per_match: number("points for a match", per_match)?,
            },
            decider: decider.get_untracked(),
            deadline_minutes: optional_number("deadline", deadline)?,
            missed_deadline: missed.get_untracked(),
        };
        let category = league.unwrap_or_else(browser::new_id);
        let command = match league {
            Some(_) => CategoryCommand::SetTemplate { category, template },
            None => {
                let form = CategoryForm {
                    name: name.get_untracked(),
                    fee: optional_amount(session, "Fee", fee)?,
                    ..CategoryForm::default()
                };
                CategoryCommand::Create {
                    tournament: session.tournament(),
                    category,
                    form,
                    template: Some(template),
                }
            }
        };
        Ok(Action::new("Save the league", command))
    };
    let add = move || {
        let slot = TieSlot {
            name: format!("Match {}", rows.read_untracked().len() + 1),
            places: vec![Place::default(); 2],
            is_decider: false,
        };
        rows.write().extend(rows_of(vec![slot]));
    };
    let remove = Callback::new(move |key| rows.write().retain(|row| row.key != key));
    let deciders =
        [(Decider::Match, "One more doubles"), (Decider::Countback, "Games, points, then the higher seed")];
    let rules = [
        (MissedDeadline::AutoPick, "A legal line-up is picked for them"),
        (MissedDeadline::Forfeit, "They concede the tie"),
    ];
    view! {
        <section class="panel padded">
            <Form on_submit=move || submission.attempt(actions()) error=submission.error>
                <h2 class="title">{if league.is_some() { "Tie template" } else { "New league" }}</h2>
                {league
                    .is_none()
                    .then(|| {
                        view! {
                            <Fields>
                                <TextField label="League name" value=name required=true />
                                <TextField
                                    label="Fee for each player"
                                    value=fee
                                    inputmode="decimal"
                                    placeholder="Free"
                                />
                            </Fields>
                        }
                    })}
                <Select label="Start from" options value=chosen />
                <details open=league.is_some()>
                    <summary class="link disclosure">
                        {move || {
                            format!("Change its {} matches, the points or the deadline", rows.read().len())
                        }}
                    </summary>
                    <div class="stack">
                        <ol class="stack">
                            <Each
                                each=move || rows.get()
                                key=|row| row.key
                                children=move |row: SlotRow| row.render(&levels.read_value(), remove)
                            />
                        </ol>
                        <p>
                            <Button look=Look::Action on_click=add>
                                "Add a match"
                            </Button>
                        </p>
                        {scoring.render("Scoring")}
                        <Checkbox
                            label="Play the matches that are left once a tie is decided"
                            value=plays_dead
                        />
                        <Fields>
                            <TextField
                                label="Matches a player, at most"
                                value=most_each
                                inputmode="numeric"
                            />
                            <TextField label="Points for a win" value=win inputmode="numeric" />
                            <TextField label="For a draw" value=draw inputmode="numeric" />
                            <TextField label="For a loss" value=loss inputmode="numeric" />
                            <TextField label="For each match won" value=per_match inputmode="numeric" />
                        </Fields>
                        <TextField
                            label="Line-ups are due, in minutes before a tie"
                            value=deadline
                            inputmode="numeric"
                            placeholder="No deadline"
                        />
                        <Select label="If a captain misses the deadline" options=worded(rules) value=missed />
                        <Select label="A level play-off tie goes to" options=worded(deciders) value=decider />
                    </div>
                </details>
                {league
                    .map(|_| {
                        view! {
                            <p class="note">
                                "Revealed ties keep their matches. New matches or a new limit unlock hidden line-ups. New points apply to the whole table."
                            </p>
                        }
                    })}
                <p class="row wrap">
                    <Button look=Look::Primary>
                        {if league.is_some() { "Save template" } else { "Start the league" }}
                    </Button>
                    {session
                        .shell
                        .read_untracked()
                        .tournament
                        .has_league
                        .then(|| view! { <Button on_click=on_close>"Leave it"</Button> })}
                </p>
            </Form>
        </section>
    }
    .into_any()
}
