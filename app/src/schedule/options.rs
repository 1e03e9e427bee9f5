//! Late arrivals, shorter games, and who may score.

use domain::{
    schedule::{DayRules, PlayerScoring, ScheduleCommand, ScheduleSetUp},
    scoring::ScoringSystem,
};
use leptos::prelude::*;

use crate::{
    client::{Action, Outbox, Submission},
    kit::{Button, Checkbox, DoOrLeave, Fields, Form, Look, Radios, Select, Step, TextField, number, typed},
    people::{PersonPicker, Pick},
    shell::Session,
};

#[component]
pub fn LateForm(set_up: Memo<ScheduleSetUp>, on_close: Callback<()>) -> impl IntoView {
    let (tournament, outbox) = (Session::get().tournament(), expect_context::<Outbox>());
    let (pick, at) = (
        Pick::new(Memo::new(move |_| set_up.read().entrants.clone())),
        RwSignal::new(set_up.get_untracked().starts_at),
    );
    let submission = Submission::new(move || pick.clear());
    let save = move || {
        let person =
            pick.known().and_then(|person| person.ok_or_else(|| "Choose who is arriving late.".to_owned()));
        let command = |person| ScheduleCommand::Expect { tournament, person, at: Some(at.get_untracked()) };
        submission.attempt(
            person.map(|person| Action::new(format!("{} arrives late", pick.typed()), command(person))),
        );
    };
    let row = move |(person, words): (_, String)| {
        let remove = move || {
            _ = outbox.push(Action::new(
                "Take back a late arrival",
                ScheduleCommand::Expect { tournament, person, at: None },
            ))
        };
        view! {
            <p class="row">
                <b class="grow">{words}</b>
                <Button look=Look::Bare on_click=remove>
                    "Remove"
                </Button>
            </p>
        }
    };
    view! {
        <div class="raised">
            <Step title="Late arrivals">
                <Form on_submit=save error=submission.error>
                    <p class="soft">
                        "None of their matches is planned or called before that time, unless they check in sooner."
                    </p>
                    <Fields>
                        <PersonPicker label="Who" pick />
                        <TextField label="Can play from" kind="datetime-local" value=at required=true />
                    </Fields>
                    {move || set_up.get().late.into_iter().map(row).collect_view()}
                    <p class="row wrap">
                        <Button look=Look::Primary>"Add"</Button>
                        <Button on_click=on_close>"Done"</Button>
                    </p>
                </Form>
            </Step>
        </div>
    }
}

#[component]
pub fn ShortenForm(is_shortened: bool, on_close: Callback<()>) -> impl IntoView {
    let (session, submission) = (Session::get(), Submission::new(move || on_close.run(())));
    let (scoring, keep_finals) = (RwSignal::new(ScoringSystem::ONE_TO_21), RwSignal::new(true));
    let choices = ScoringSystem::PRESETS
        .into_iter()
        .chain([ScoringSystem { best_of: 1, ..ScoringSystem::THREE_TO_15 }]);
    let options = choices.map(|it| (it, format!("{it}: about {} min a match", it.usual_minutes()))).collect();
    let send = move |label: String, scoring| {
        let (tournament, keep_finals) = (session.tournament(), Some(keep_finals.get_untracked()));
        submission.send(Action::new(
            label,
            ScheduleCommand::Shorten { tournament, category: None, scoring, keep_finals },
        ));
    };
    view! {
        <Step title="Shorten games">
            <Form
                on_submit=move || send(
                    format!("Shorten to {}", scoring.get_untracked()),
                    Some(scoring.get_untracked()),
                )
                error=submission.error
            >
                <p class="soft">
                    "It changes every group and knockout round that has not begun and is longer than this. A group that has begun keeps its scoring to the end."
                </p>
                <Select label="Scoring" options value=scoring />
                <Checkbox label="Leave the finals as they are" value=keep_finals />
                <p class="row wrap">
                    <Button look=Look::Primary>"Shorten"</Button>
                    {is_shortened
                        .then(|| {
                            view! {
                                <Button on_click=move || send(
                                    "Restore the scoring".to_owned(),
                                    None,
                                )>"Restore what has not begun"</Button>
                            }
                        })}
                    <Button on_click=on_close>"Leave it"</Button>
                </p>
            </Form>
        </Step>
    }
}

#[component]
pub fn RulesForm(rules: DayRules, on_close: Callback<()>) -> impl IntoView {
    let (tournament, submission) = (Session::get().tournament(), Submission::new(move || on_close.run(())));
    let (player_scoring, no_show) = (RwSignal::new(rules.player_scoring), typed(Some(rules.no_show_minutes)));
    let options = [
        (PlayerScoring::Off, "Nothing"),
        (PlayerScoring::Report, "Report the result"),
        (PlayerScoring::Live, "Report, or score live"),
    ];
    let action = move || {
        let rules = DayRules {
            player_scoring: player_scoring.get_untracked(),
            no_show_minutes: number("no-show time", no_show)?,
            ..rules
        };
        Ok(Action::new("Set who scores", ScheduleCommand::SetRules { tournament, rules }))
    };
    view! {
        <Step title="Who scores">
            <Form on_submit=move || submission.attempt(action()) error=submission.error>
                <Radios
                    label="For their own matches, players may do"
                    options=options.map(|(it, words)| (it, words.to_owned())).into()
                    value=player_scoring
                />
                <p class="soft">
                    "A player's result counts once the opponent or the desk confirms it. Referees' links are under Links and roles."
                </p>
                <TextField label="Minutes to wait for a no-show" value=no_show inputmode="numeric" />
                <DoOrLeave on_close>"Save"</DoOrLeave>
            </Form>
        </Step>
    }
}
