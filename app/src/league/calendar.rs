//! Choosing the match nights, for the fixtures or for the play-offs.

use domain::{
    league::{Calendar, FixtureAct, FixtureList, Night, RoundRobin, Shortfall},
    text,
};
use leptos::prelude::*;
use uuid::Uuid;

use super::css;
use crate::{
    client::{Action, Submission, browser},
    kit::{
        Button, DoOrLeave, Each, Fields, Form, Look, Notice, Select, Step, TextField, Tone, courts, number,
        typed, worded,
    },
};

#[derive(Clone)]
struct Row {
    key: Uuid,
    starts_at: ArcRwSignal<String>,
    courts: ArcRwSignal<String>,
    rounds: ArcRwSignal<String>,
}

impl Row {
    fn new(starts_at: String, courts: String, rounds: usize) -> Self {
        let [starts_at, courts, rounds] = [starts_at, courts, rounds.to_string()].map(ArcRwSignal::new);
        Self { key: browser::new_id(), starts_at, courts, rounds }
    }

    fn a_week_later(&self) -> Self {
        Self::new(browser::a_week_after(&self.starts_at.read_untracked()), self.courts.get_untracked(), 1)
    }

    fn rounds(&self) -> usize {
        self.rounds.read().trim().parse().unwrap_or(0)
    }

    fn night(&self) -> Result<Night, String> {
        let rounds = number("rounds", self.rounds.clone().into())?;
        Ok(Night {
            starts_at: self.starts_at.get_untracked(),
            courts: courts(&self.courts.read_untracked())?,
            rounds,
        })
    }
}

/// Nights that are a week apart from the first move when it does.
fn follow_the_first(rows: RwSignal<Vec<Row>>) {
    // A half-typed date reads as empty.
    let first = Memo::new(move |last: Option<&String>| {
        let typed = rows.read()[0].starts_at.get();
        last.filter(|_| typed.is_empty()).cloned().unwrap_or(typed)
    });
    let weekly =
        |from: &String| std::iter::successors(Some(from.clone()), |it| Some(browser::a_week_after(it)));
    let shift = move |new: &String, old: Option<&String>, _| {
        let moves = weekly(old.unwrap_or(new)).zip(weekly(new));
        for (row, (was, now)) in rows.get_untracked().into_iter().zip(moves).skip(1) {
            if row.starts_at.get_untracked() == was {
                row.starts_at.set(now);
            }
        }
    };
    Effect::watch(move || first.get(), shift, false);
}

/// It makes the fixtures, or if there are some, the play-offs.
#[component]
pub fn CalendarForm(list: FixtureList, on_close: Callback<()>) -> impl IntoView {
    let (league, teams, is_play_off) = (list.league, list.teams.len(), !list.rounds.is_empty());
    let submission = Submission::new(move || on_close.run(()));
    let (groups, legs, finalists) =
        (RwSignal::new(1), RwSignal::new(1), RwSignal::new(if teams > 5 { 4_u8 } else { 2 }));
    let expects_play_offs = RwSignal::new(list.expects_play_offs);
    let format = move || RoundRobin { groups: groups.get(), legs: legs.get() };
    let needed = move || {
        if is_play_off {
            finalists.get().next_power_of_two().ilog2() as usize
        } else {
            format().rounds(teams)
        }
    };

    let first = Row::new(list.last_start, String::new(), 1);
    let rows = RwSignal::new(vec![if is_play_off { first.a_week_later() } else { first }]);
    let lay_out = move |nights: usize, rounds_each: usize| {
        let first = rows.read_untracked()[0].clone();
        first.rounds.set(rounds_each.to_string());
        rows.set(
            std::iter::successors(Some(first), |last| Some(last.a_week_later()))
                .take(nights.max(1))
                .collect(),
        );
    };
    lay_out(untrack(needed), 1);
    follow_the_first(rows);
    let held = move || rows.read().iter().map(Row::rounds).sum::<usize>();

    let courts_a_tie = (list.courts / (teams as u16 / 2).max(1)).clamp(list.courts.min(2), 3);
    let minutes = (list.court_minutes.div_ceil(courts_a_tie.max(1)) + 15).next_multiple_of(15);
    let (courts_a_tie, tie_minutes) = (typed(Some(courts_a_tie)), typed(Some(minutes)));
    let action = move || {
        let calendar = Calendar {
            nights: rows.read_untracked().iter().map(Row::night).collect::<Result<_, _>>()?,
            courts_a_tie: number("courts for a tie", courts_a_tie)?,
            tie_minutes: number("length of a tie", tie_minutes)?,
        };
        let act = match is_play_off {
            true => FixtureAct::PlayOff { teams: finalists.get_untracked(), calendar },
            false => FixtureAct::Make { format: untrack(format), calendar },
        };
        let ending =
            FixtureAct::ExpectPlayOffs { are_expected: is_play_off || expects_play_offs.get_untracked() };
        Ok(vec![
            Action::new("Choose how the league is decided", ending.of(league)),
            Action::new("Make the fixtures", act.of(league)),
        ])
    };
    let advice = move || {
        let (needed, held) = (needed(), held());
        let short = if is_play_off {
            (needed > held).then_some(Shortfall { needed, held, groups: None })
        } else {
            format().shortfall(teams, held)
        };
        let Some(short) = short else {
            return view! {
                <Notice tone=Tone::Good>
                    {format!(
                        "{} needed, and these nights hold {held}.",
                        text::count(needed, "round is", "rounds are"),
                    )}
                </Notice>
            }
            .into_any();
        };
        let double = move || {
            for night in rows.get_untracked().iter().cycle().take(needed - held) {
                night.rounds.set((untrack(|| night.rounds()) + 1).to_string());
            }
        };
        let split = short.groups.map(|count| {
            view! {
                <Button look=Look::Action on_click=move || groups.set(count)>
                    {format!("Use {count} groups")}
                </Button>
            }
        });
        view! {
            <Notice tone=Tone::Wait>{short.to_string()}</Notice>
            <p class="row wrap">
                <Button look=Look::Action on_click=double>
                    "Double up"
                </Button>
                {split}
            </p>
        }
        .into_any()
    };
    let row = move |Row { key, starts_at, courts, rounds }| {
        view! {
            <li class=css::slot>
                <Fields>
                    <TextField
                        label="Night starts"
                        kind="datetime-local"
                        value=starts_at.into()
                        required=true
                    />
                    <TextField label="Courts" value=courts.into() placeholder="All, or 1-4, 7" />
                    <TextField label="Rounds" value=rounds.into() inputmode="numeric" />
                    <Button
                        look=Look::Bare
                        on_click=move || {
                            rows.update(|rows| {
                                if rows.len() > 1 {
                                    rows.retain(|row| row.key != key)
                                }
                            })
                        }
                    >
                        "Remove night"
                    </Button>
                </Fields>
            </li>
        }
    };
    let shape = match is_play_off {
        true => view! {
            <Select
                label="Who goes through"
                options=(2..=teams.min(16) as u8).map(|it| (it, format!("The top {it}"))).collect()
                value=finalists
            />
        }
        .into_any(),
        false => view! {
            <Select
                label="Decided by"
                options=worded([(false, "The table"), (true, "Play-offs")])
                value=expects_play_offs
            />
            <Select label="Teams meet" options=worded([(1, "Once"), (2, "Twice")]) value=legs />
            <Select
                label="In"
                options=(1..=(teams / 2).clamp(1, 8) as u8)
                    .map(|it| (it, text::count(it, "table", "groups")))
                    .collect()
                value=groups
            />
        }
        .into_any(),
    };
    view! {
        <Step title=if is_play_off {
            "Play-offs".to_owned()
        } else {
            format!("Fixtures for {}", text::count(teams, "team", "teams"))
        }>
            <Form on_submit=move || submission.attempt_all(action()) error=submission.error>
                <Fields>
                    {shape} <TextField label="Courts for a tie" value=courts_a_tie inputmode="numeric" />
                    <TextField label="Minutes for a tie" value=tie_minutes inputmode="numeric" />
                </Fields>
                <p class="row wrap">
                    <Button on_click=move || lay_out(
                        untrack(needed),
                        1,
                    )>"Weekly from the first night"</Button>
                    <Button on_click=move || lay_out(1, untrack(needed))>"All in one day"</Button>
                    <Button on_click=move || {
                        rows.update(|rows| rows.extend(rows.last().map(Row::a_week_later)))
                    }>"Add a night"</Button>
                </p>
                <ol class="stack">
                    <Each each=move || rows.get() key=|row| row.key children=row />
                </ol>
                <div class="stack" role="status">
                    {advice}
                </div>
                <DoOrLeave on_close>
                    {if is_play_off { "Make the play-offs" } else { "Make the fixtures" }}
                </DoOrLeave>
            </Form>
        </Step>
    }
    .into_any()
}
