//! A match in hand. Read at the top, tap at the bottom.

use std::time::Duration;

use domain::rating::Grade;
use domain::scoring::{Board, Side, Stoppage, Tap, TimedTap, standing, write_games};
use leptos::prelude::*;

use super::{
    diagram::Diagram,
    incidents::{Ending, Incidents, Paused},
    scorebook::{Kept, Scorebook, State},
    service::Service,
};
use crate::{
    client::browser,
    kit::{Button, Glyph, Icon, Look, Spoken},
    rating::{BadgeSize, TeiGradeBadge},
};

stylance::import_style!(pub(super) css, "scorer.module.css");

const TIME_UP: &str = "Time. Play";

/// What the parts of the scoring screen share.
#[derive(Clone, Copy)]
pub struct Chair {
    pub kept: Memo<Kept>,
    pub board: Memo<Board>,
    pub book: Scorebook,
}

impl Chair {
    pub fn tap(self, tap: Tap) {
        let id = self.kept.read_untracked().id();
        self.book.tap(id, tap);
    }

    pub fn name(self, side: Side) -> String {
        self.kept.read_untracked().billed.card.seats[side].name()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Toss,
    Rallies,
    BetweenGames,
    Paused,
    Incidents,
    Over,
}

#[component]
pub fn Scorer(kept: Memo<Kept>, court: Memo<Option<u16>>) -> impl IntoView {
    let chair = Chair { kept, board: Memo::new(move |_| kept.read().board()), book: expect_context() };
    let (billed, is_menu_open) = (kept.get_untracked().billed, RwSignal::new(false));
    let (id, number) = (billed.card.id, billed.card.number);
    browser::stay_awake();
    let scene = Memo::new(move |_| {
        let is_tossed = standing(&kept.read().taps).iter().any(|it| it.tap.is_play());
        chair.board.with(|board| match board.stoppage {
            _ if board.outcome.is_some() => Scene::Over,
            _ if is_menu_open.get() => Scene::Incidents,
            Some((Stoppage::Paused(_), _)) => Scene::Paused,
            Some((Stoppage::BetweenGames, _)) => Scene::BetweenGames,
            _ if is_tossed => Scene::Rallies,
            _ => Scene::Toss,
        })
    });
    let play = move |words| {
        view! {
            <Button look=Look::Primary on_click=move || chair.tap(Tap::Resume)>
                {words}
            </Button>
        }
    };
    let panel = move || {
        match scene.get() {
        Scene::Rallies => view! { <div class=css::pads>{[true, false].map(|is_left| view! { <Pad chair is_left /> })}</div> }.into_any(),
        Scene::Toss => view! {
            <div class=css::choices>
                <Service chair may_change_side=true />
                {play("Start the match")}
            </div>
        }.into_any(),
        Scene::BetweenGames => view! {
            <div class=css::choices>
                <Service chair may_change_side=false />
                {play("Start the game")}
            </div>
        }.into_any(),
        Scene::Paused => view! {
            <div class=css::choices>
                <Paused chair />
                {play("Resume play")}
            </div>
        }.into_any(),
        Scene::Incidents => view! {
            <div class=css::choices>
                <Incidents chair on_close=move || is_menu_open.set(false) />
            </div>
        }.into_any(),
        Scene::Over => view! {
            <div class=css::choices>
                <Ending chair />
            </div>
        }.into_any(),
    }
    };
    let games = move || {
        let board = chair.board.get();
        let game = |(at, game): (usize, &domain::scoring::Game)| {
            let is_current = at + 1 == board.games.len() && board.outcome.is_none();
            let point = |side| view! { <span data-side=side as u8>{game[side]}</span> };
            view! {
                <li aria-current=is_current.then_some("true")>
                    <span class="hud">{format!("Game {}", at + 1)}</span>
                    <b class="title">{point(board.left_end)}"–"{point(!board.left_end)}</b>
                </li>
            }
        };
        board.games.iter().enumerate().map(game).collect_view()
    };
    view! {
        <section class=css::scorer data-immersive>
            <header class="row">
                <Button on_click=move || {
                    chair.book.change(id, |kept| kept.state = State::PutDown)
                }>"Back"</Button>
                <div class="grow">
                    <h2 class="title">
                        {move || {
                            court
                                .get()
                                .map_or(number.to_string(), |court| format!("Court {court} · {number}"))
                        }}
                    </h2>
                    <p class="note clip">{format!("{} · {}", billed.context(), billed.scoring)}</p>
                </div>
                <Button on_click=move || is_menu_open.update(|open| *open = !*open)>"More…"</Button>
            </header>
            <ol class=css::games>{games}</ol>
            <Diagram chair />
            <Call chair is_toss=Signal::derive(move || scene.get() == Scene::Toss) />
            {panel}
        </section>
    }
}

/// What to say, or how long the break has left, beside Undo.
#[component]
fn Call(chair: Chair, is_toss: Signal<bool>) -> impl IntoView {
    let second = RwSignal::new(0);
    Effect::new(move || {
        let timer =
            set_interval_with_handle(move || second.update(|it| *it += 1), Duration::from_millis(500));
        on_cleanup(move || timer.iter().for_each(IntervalHandle::clear));
    });
    let words = Memo::new(move |_| {
        let board = chair.board.read();
        let Some((stoppage, since_ms)) = board.stoppage.filter(|_| board.outcome.is_none()) else {
            return if is_toss.get() {
                ("Before play", "The toss".to_owned())
            } else {
                ("Say", board.call())
            };
        };
        second.track();
        let elapsed = ((js_sys::Date::now() as i64 - since_ms) / 1000).max(0);
        let shown = stoppage.seconds().map_or(elapsed, |allowed| allowed - elapsed);
        (
            stoppage.title(),
            if shown < 0 { TIME_UP.to_owned() } else { format!("{}:{:02}", shown / 60, shown % 60) },
        )
    });
    let restores = Memo::new(move |_| {
        let kept = chair.kept.read();
        let undone = [&kept.taps[..], &[TimedTap { tap: Tap::Undo, at_ms: 0 }]].concat();
        let (board, last) = (kept.board_after(&undone), standing(&kept.taps).last()?.tap.clone());
        let game = board.game();
        Some(match last {
            Tap::Rally(_) | Tap::Score(_) => format!(
                "back to {}",
                write_games(&[domain::scoring::Game::new(game[board.left_end], game[!board.left_end])])
            ),
            Tap::Serve { .. } => "the server".to_owned(),
            Tap::SwapEnds => "the ends".to_owned(),
            Tap::Card { .. } => "the card".to_owned(),
            Tap::Shuttle => "the shuttle".to_owned(),
            Tap::Pause(_) => "the stoppage".to_owned(),
            Tap::Resume | Tap::Undo => "the start of play".to_owned(),
        })
    });
    // The score, and the start and the end of a break, but not its seconds.
    let spoken = move || match words.get() {
        (_, shown) if shown == TIME_UP || chair.board.read().stoppage.is_none() => shown,
        (title, _) => format!("{}. {title}", chair.board.read().call()),
    };
    let is_stopped = move || chair.board.read().stoppage.is_some();
    view! {
        <div class=css::call data-stopped=is_stopped>
            <Spoken words=spoken />
            <div class="grow">
                <p class="hud">{move || words.read().0}</p>
                <p class="title" data-testid="call">
                    {move || words.get().1}
                </p>
            </div>
            <button
                class=css::undo
                hidden=move || restores.read().is_none()
                on:click=move |_| chair.tap(Tap::Undo)
            >
                <b>"Undo "</b>
                <span class="note">{move || restores.get()}</span>
            </button>
        </div>
    }
}

/// The target for whichever side is at one end, as seen from the chair.
#[component]
fn Pad(chair: Chair, is_left: bool) -> impl IntoView {
    let side =
        Memo::new(move |_| if is_left { chair.board.read().left_end } else { !chair.board.read().left_end });
    let is_serving = Memo::new(move |_| chair.board.read().serving == side.get());
    let state = move || {
        chair.board.read().on_the_brink(side.get()).unwrap_or(if is_serving.get() {
            "Serving"
        } else {
            "Receiving"
        })
    };
    let names = move || {
        let (kept, side) = (chair.kept.read_untracked(), side.get());
        let grades = kept.grades[side].clone().into_iter().chain(std::iter::repeat(None));
        let name = |(name, grade): (String, Option<Grade>)| {
            view! {
                <span>
                    {grade
                        .map(|grade| {
                            view! { <TeiGradeBadge grade size=BadgeSize::Small has_tooltip=false /> }
                        })}{name}
                </span>
            }
        };
        kept.names(side).into_iter().zip(grades).map(name).collect_view()
    };
    view! {
        <button
            class=css::pad
            data-side=move || side.get() as u8
            aria-label=move || format!("Point to {}", chair.name(side.get()))
            on:click=move |_| chair.tap(Tap::Rally(side.get_untracked()))
        >
            <span class=css::state data-serving=move || is_serving.get()>
                <Icon glyph=Glyph::Shuttle />
                {state}
            </span>
            <span class=css::points>{move || chair.board.read().game()[side.get()]}</span>
            <span class=css::names>{names}</span>
            <span class=css::plus>"+ Point"</span>
        </button>
    }
}
