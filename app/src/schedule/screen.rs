//! The schedule: the plan, and for the desk, all that shapes it.

use domain::{
    schedule::{ScheduleSetUp, ScheduleView},
    screen::Screen,
    text,
};
use leptos::prelude::*;

use super::{
    OutlookPanel, finish_figure,
    grid::Grid,
    hours::HoursForm,
    options::{LateForm, RulesForm, ShortenForm},
    paper::{Paper, order_of_play, score_slips},
};
use crate::{
    client::Submission,
    kit::{Button, Empty, ErrorNotice, Glyph, Icon, LinkButton, Look, Notice, Tone, When},
    shell::Session,
};

#[component]
pub fn ScheduleScreen(view: Memo<ScheduleView>) -> impl IntoView {
    let (session, submission, paper) = (Session::get(), Submission::new(|| ()), RwSignal::new(None::<Paper>));
    let set_up = view
        .get_untracked()
        .set_up
        .map(|first| Memo::new(move |_| view.read().set_up.clone().unwrap_or_else(|| first.clone())));
    let has_plan = Memo::new(move |_| !view.read().rows.is_empty());
    let can_plan = move || set_up.is_some() && view.read().finish.is_some();
    let print = move |sheet| {
        paper.set(Some(sheet));
        request_animation_frame(|| drop(window().print()));
    };
    // The browser's own Print gives the order of play.
    Effect::new(move || {
        let listener = window_event_listener(leptos::ev::beforeprint, move |_| {
            paper.update(|it| _ = it.get_or_insert(Paper::OrderOfPlay))
        });
        on_cleanup(|| listener.remove());
    });
    let nothing = move || {
        let words = match (set_up, view.read().categories.is_empty()) {
            (None, _) => "Times and courts appear here once an organizer plans the day.",
            (Some(_), true) => "Make a draw first. Then one tap gives every match a court and a time.",
            (Some(_), false) => {
                "Set the hall's hours if it closes, then plan the day. Nobody is double-booked, and everyone gets their rest."
            }
        };
        let needs_draw = set_up.is_some() && view.read().categories.is_empty();
        view! {
            <Empty glyph=Glyph::Calendar title="No plan yet">
                <p>{words}</p>
                {needs_draw
                    .then(|| {
                        view! {
                            <LinkButton look=Look::Primary href=session.path(Screen::Draws, None)>
                                "Make a draw"
                            </LinkButton>
                        }
                    })}
            </Empty>
        }
    };
    let unplanned = move || {
        let left_out = view.read().unplanned;
        let words = format!("{} not in the plan yet.", text::count(left_out, "match is", "matches are"));
        (has_plan.get() && left_out != 0).then(|| view! { <Notice tone=Tone::Wait>{words}</Notice> })
    };
    view! {
        <div class="screen-only stack">
            <When when=move || has_plan.get() || can_plan()>
                <section class="flood padded row wrap hero">
                    {move || finish_figure(view.read().finish.clone())} <p class="row wrap">
                        <When when=can_plan>
                            <Button look=Look::Primary on_click=move || submission.send(super::plan(session))>
                                {move || if has_plan.get() { "Plan again" } else { "Plan the day" }}
                            </Button>
                        </When>
                        <When when=move || has_plan.get() && view.read().finish.is_some()>
                            <Button on_click=move || print(Paper::OrderOfPlay)>
                                <Icon glyph=Glyph::Print />
                                "Order of play"
                            </Button>
                            {set_up
                                .map(|_| {
                                    view! {
                                        <Button on_click=move || print(Paper::Slips)>
                                            <Icon glyph=Glyph::Print />
                                            "Score slips"
                                        </Button>
                                    }
                                })}
                        </When>
                    </p>
                </section>
            </When>
            <ErrorNotice error=submission.error />
            {set_up.map(|set_up| view! { <SetUp set_up /> })}
            {unplanned}
            <When when=move || has_plan.get() fallback=nothing>
                <Grid view />
            </When>
        </div>
        <div class="print-only">
            {move || {
                paper
                    .get()
                    .map(|paper| match paper {
                        Paper::OrderOfPlay => order_of_play(&session.shell.read().tournament, &view.read()),
                        Paper::Slips => score_slips(&view.read()),
                    })
            }}
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Hours,
    Late,
    Shorten,
    Rules,
}

#[component]
fn SetUp(set_up: Memo<ScheduleSetUp>) -> impl IntoView {
    let open = RwSignal::new(None::<Open>);
    let on_close = Callback::new(move |()| open.set(None));
    let opener = |(form, words): (Open, &'static str)| view! { <Button on_click=move || open.set(Some(form))>{words}</Button> };
    let form = move |form| match form {
        Open::Hours => view! { <HoursForm set_up=set_up.get_untracked() on_close /> }.into_any(),
        Open::Late => view! { <LateForm set_up on_close /> }.into_any(),
        Open::Shorten => {
            view! { <ShortenForm is_shortened=set_up.read_untracked().is_shortened on_close /> }.into_any()
        }
        Open::Rules => view! { <RulesForm rules=set_up.read_untracked().rules on_close /> }.into_any(),
    };
    let forms = [
        (Open::Hours, "Hours and breaks…"),
        (Open::Late, "Late arrivals…"),
        (Open::Shorten, "Shorten games…"),
        (Open::Rules, "Who scores…"),
    ];
    let outlook = Memo::new(move |_| set_up.read().outlook.clone());
    view! {
        <p class="row wrap">{forms.map(opener)}</p>
        {move || open.get().map(form)}
        {move || {
            outlook
                .get()
                .filter(|_| open.get() == Some(Open::Shorten))
                .map(|outlook| view! { <OutlookPanel outlook /> })
        }}
    }
}
