//! The hall's sessions and breaks.

use domain::schedule::{PeriodForm, PeriodKind, ScheduleCommand, ScheduleSetUp};
use leptos::prelude::*;
use uuid::Uuid;

use crate::{
    client::{Action, Submission, browser},
    kit::{Button, DoOrLeave, Each, Fields, Form, Look, Step, TextField, courts, typed_courts},
    shell::Session,
};

#[derive(Clone)]
struct Row {
    key: Uuid,
    kind: PeriodKind,
    from: ArcRwSignal<String>,
    until: ArcRwSignal<String>,
    courts: ArcRwSignal<String>,
}

impl Row {
    fn of(PeriodForm { kind, from, until, courts }: PeriodForm) -> Self {
        let [from, until, courts] = [from, until, typed_courts(&courts)].map(ArcRwSignal::new);
        Self { key: browser::new_id(), kind, from, until, courts }
    }

    fn form(&self) -> Result<PeriodForm, String> {
        let (from, until) = (self.from.get_untracked(), self.until.get_untracked());
        Ok(PeriodForm { kind: self.kind, from, until, courts: courts(&self.courts.read_untracked())? })
    }
}

#[component]
pub fn HoursForm(set_up: ScheduleSetUp, on_close: Callback<()>) -> impl IntoView {
    let (session, submission) = (Session::get(), Submission::new(move || on_close.run(())));
    let (rows, start) = (
        RwSignal::new(set_up.hours.into_iter().map(Row::of).collect::<Vec<_>>()),
        StoredValue::new(set_up.starts_at),
    );
    let add = move |kind| {
        let last =
            rows.read_untracked().last().map_or_else(|| start.get_value(), |row| row.from.get_untracked());
        let at = |time| format!("{}T{time}", last.split('T').next().unwrap_or_default());
        let (from, until) = if kind == PeriodKind::Session {
            (last.clone(), at("22:00"))
        } else {
            (at("12:30"), at("13:00"))
        };
        rows.write().push(Row::of(PeriodForm { kind, from, until, courts: Vec::new() }));
    };
    let save = move || {
        let hours = rows.read_untracked().iter().map(Row::form).collect::<Result<_, _>>();
        submission.attempt(hours.map(|hours| {
            Action::new(
                "Set the hall's hours",
                ScheduleCommand::SetHours { tournament: session.tournament(), hours },
            )
        }));
    };
    let row = move |Row { key, kind, from, until, courts }| {
        let noun = if kind == PeriodKind::Session { "Session" } else { "Break" };
        view! {
            <Fields>
                <TextField
                    label=format!("{noun} starts")
                    kind="datetime-local"
                    value=from.into()
                    required=true
                />
                <TextField
                    label=format!("{noun} ends")
                    kind="datetime-local"
                    value=until.into()
                    required=true
                />
                <TextField label="Courts" value=courts.into() placeholder="All, or 1-4, 7" />
                <Button look=Look::Bare on_click=move || rows.write().retain(|row| row.key != key)>
                    "Remove"
                </Button>
            </Fields>
        }
    };
    view! {
        <Step title="Hours and breaks">
            <Form on_submit=save error=submission.error>
                <p class="soft">
                    "Matches are planned inside sessions and outside breaks. With no session, the hall opens at the tournament's start and never closes. Plan again after a change."
                </p>
                <Each each=move || rows.get() key=|row| row.key children=row />
                <p class="row wrap">
                    <Button look=Look::Action on_click=move || add(PeriodKind::Session)>
                        "Add a session"
                    </Button>
                    <Button look=Look::Action on_click=move || add(PeriodKind::Break)>
                        "Add a break"
                    </Button>
                </p>
                <DoOrLeave on_close>"Save hours"</DoOrLeave>
            </Form>
        </Step>
    }
}
