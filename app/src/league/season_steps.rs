//! What an organizer can do about the season as a whole.

use domain::{
    CategoryId, TieId,
    league::TieAct,
    league::{FixtureAct, FixtureList, TieStatus},
    text,
};
use leptos::prelude::*;

use super::{calendar::CalendarForm, tie_steps::RESULT_STANDS};
use crate::{
    client::{Action, Submission},
    kit::{Button, Confirm, DoOrLeave, ErrorNotice, Form, Look, Step, When},
};

#[derive(Clone, Copy)]
enum Open {
    Calendar,
    Clear,
    Settle,
}

#[component]
pub fn SeasonSteps(list: Memo<FixtureList>) -> impl IntoView {
    let (league, open) = (list.read_untracked().league, RwSignal::new(None));
    let on_close = Callback::new(move |()| open.set(None));
    let noun = move || if list.read().has_play_offs { "play-offs" } else { "fixtures" };
    let unconfirmed = Memo::new(move |_| {
        let ties = list.get().rounds.into_iter().flat_map(|round| round.ties);
        ties.filter(|it| it.status == TieStatus::Unconfirmed).map(|it| it.tie).collect::<Vec<_>>()
    });
    // The ties that clearing would take, unless one of them has begun.
    let clearable = Memo::new(move |_| {
        let list = list.read();
        let ties = list
            .rounds
            .iter()
            .filter(|round| round.is_play_off == list.has_play_offs)
            .flat_map(|round| &round.ties);
        ties.map(|tie| tie.lines.iter().all(|line| !line.has_result && !line.is_on_court).then_some(1))
            .sum::<Option<usize>>()
    });
    let step = move |step| match step {
        Open::Calendar => view! { <CalendarForm list=list.get_untracked() on_close /> }.into_any(),
        Open::Settle => view! { <Settle league ties=unconfirmed.get_untracked() on_close /> }.into_any(),
        Open::Clear => {
            let title = format!("Clear the {}", untrack(noun));
            view! {
                <Confirm
                    title=title.clone()
                    verb=title
                    on_close
                    action=move || Action::new("Clear the fixtures", FixtureAct::Clear.of(league))
                >
                    <p>
                        {text::count(clearable.get_untracked().unwrap_or(0), "tie goes", "ties go")}
                        ", with any line-ups. Teams and squads stay."
                    </p>
                </Confirm>
            }
            .into_any()
        }
    };
    let submission = Submission::new(|| ());
    let change_ending = move || {
        let act = FixtureAct::ExpectPlayOffs { are_expected: !list.read_untracked().expects_play_offs };
        submission.send(Action::new("Choose how the league is decided", act.of(league)));
    };
    let offer = Memo::new(move |_| match &*list.read() {
        it if it.rounds.is_empty() => (it.teams.len() > 1).then_some("Choose the match nights…"),
        it => (it.in_doubt.is_none() && !it.has_play_offs).then_some("Play-offs…"),
    });
    view! {
        <div class="stack screen-only">
            <p class="row wrap">
                {move || {
                    offer
                        .get()
                        .map(|words| {
                            view! {
                                <Button look=Look::Primary on_click=move || open.set(Some(Open::Calendar))>
                                    {words}
                                </Button>
                            }
                        })
                }} <When when=move || !list.read().rounds.is_empty()>
                    <span class="note lead">
                        {move || list.get().in_doubt}
                        {move || {
                            if list.read().expects_play_offs {
                                " Play-offs decide the title."
                            } else {
                                " The table decides the title."
                            }
                        }}
                    </span>
                    <When when=move || unconfirmed.read().get(1).is_some()>
                        <Button on_click=move || open.set(Some(Open::Settle))>"Make all final…"</Button>
                    </When>
                    <When when=move || !list.read().has_play_offs>
                        <Button look=Look::Bare on_click=change_ending>
                            {move || {
                                if list.read().expects_play_offs {
                                    "Let the table decide"
                                } else {
                                    "Decide by play-offs"
                                }
                            }}
                        </Button>
                    </When>
                    <When when=move || clearable.get().is_some()>
                        <Button look=Look::Bare on_click=move || open.set(Some(Open::Clear))>
                            {move || format!("Clear the {}…", noun())}
                        </Button>
                    </When>
                </When>
            </p>
            <ErrorNotice error=submission.error />
            {move || open.get().map(step)}
        </div>
    }
    .into_any()
}

#[component]
fn Settle(league: CategoryId, ties: Vec<TieId>, on_close: Callback<()>) -> impl IntoView {
    let (submission, title) =
        (Submission::new(move || on_close.run(())), format!("Make {} ties final", ties.len()));
    let rule = move |tie| {
        Action::new("Rule on a tie", TieAct::Rule { tie, ruling: RESULT_STANDS.to_owned() }.of(league))
    };
    view! {
        <Step title>
            <Form
                on_submit=move || submission.send_all(ties.iter().copied().map(rule).collect())
                error=submission.error
            >
                <p class="soft">
                    "They are over, and not confirmed by both captains. Their results stand, and can no longer be disputed."
                </p>
                <DoOrLeave on_close>"Make them final"</DoOrLeave>
            </Form>
        </Step>
    }
}
