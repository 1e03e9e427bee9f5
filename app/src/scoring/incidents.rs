//! All that happens in a match besides rallies: cards, injuries, shuttles, and its end.

use domain::{
    Command,
    access::Permission,
    scoring::{
        self, Card, Pause, ReportCommand, ResultCommand, ResultForm, Score, ScoreRefusal, Side, Tap,
        read_games,
    },
    text,
};
use leptos::prelude::*;

use super::{
    scorebook::State,
    scorer::{Chair, css},
    service::Service,
};
use crate::{
    client::{Action, Outbox},
    kit::{Button, Checkbox, ErrorNotice, Form, Look, TextField},
    shell::Session,
};

/// Two large targets, placed as the sides are.
fn either_side(chair: Chair, question: String, choose: Callback<Side>) -> AnyView {
    let left = chair.board.read_untracked().left_end;
    let option = |side| {
        view! {
            <button
                class=[css::option, css::winner].join(" ")
                data-side=side as u8
                on:click=move |_| choose.run(side)
            >
                {chair.name(side)}
            </button>
        }
    };
    view! {
        <fieldset>
            <legend class="title">{question}</legend>
            <div class=css::pair>{[left, !left].map(option)}</div>
        </fieldset>
    }
    .into_any()
}

/// Sends the result: recorded by staff, or reported by a player for the opponent to confirm.
fn finisher(chair: Chair) -> impl Fn(scoring::Ending, Side, bool) + Copy + Send + Sync {
    let (records, outbox) = (Session::get().may(Permission::Score), expect_context::<Outbox>());
    move |ending, winner, loser_is_out| {
        let card = chair.kept.get_untracked().billed.card;
        let Some(sides) = card.sides() else { return };
        let score =
            Score { games: chair.board.read_untracked().played_games(), ending, winner: Some(winner) };
        let label = format!("{}: {} won, {}", card.number, chair.name(winner), score.from_winner());
        let form = ResultForm { loser_is_out: Some(loser_is_out), ..ResultForm::of(card.id, sides, score) };
        let command: Command =
            if records { ResultCommand::Record(form).into() } else { ReportCommand::Send(form).into() };
        outbox.push(Action::new(label, command));
        chair.book.change(card.id, |kept| (kept.state, kept.outcome) = (State::Sent, Some((ending, winner))));
    }
}

/// Naming the winner catches a match that was scored the wrong way round.
#[component]
pub fn Ending(chair: Chair) -> impl IntoView {
    let (finish, error) = (finisher(chair), RwSignal::new(None));
    let confirm = move |named: Side| match chair.board.get_untracked().outcome {
        Some((ending, winner)) if winner == named => {
            finish(ending, winner, ending == scoring::Ending::Disqualified)
        }
        _ => error.set(Some(format!(
            "The score gives the match to {}. If that is wrong, undo until it is right.",
            chair.name(!named)
        ))),
    };
    view! {
        <ErrorNotice error />
        {either_side(chair, "Tap the winner to confirm".to_owned(), Callback::new(confirm))}
    }
}

#[component]
fn Retirement(chair: Chair) -> impl IntoView {
    let (finish, retiring, is_out) = (finisher(chair), RwSignal::new(None::<Side>), RwSignal::new(true));
    move || match retiring.get() {
        None => {
            either_side(chair, "Who retires?".to_owned(), Callback::new(move |side| retiring.set(Some(side))))
        }
        Some(side) => view! {
            <p class="soft">{format!("{} cannot go on. The score so far is kept.", chair.name(side))}</p>
            <Checkbox label="They play no more in this category" value=is_out />
            <Button
                look=Look::Action
                on_click=move || finish(scoring::Ending::Retired, !side, is_out.get_untracked())
            >
                {format!("Confirm: {} won", chair.name(!side))}
            </Button>
        }
        .into_any(),
    }
}

#[component]
pub fn Paused(chair: Chair) -> impl IntoView {
    let is_retiring = RwSignal::new(false);
    move || match is_retiring.get() {
        true => view! { <Retirement chair /> }.into_any(),
        false => view! {
            <p class="soft">"The score and the server are kept for as long as it takes."</p>
            <Button on_click=move || is_retiring.set(true)>"Retirement…"</Button>
        }
        .into_any(),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Card(Card),
    Service,
    Retirement,
    Score,
}

#[component]
pub fn Incidents(chair: Chair, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let open = RwSignal::new(None::<Open>);
    let tap = move |tap| {
        chair.tap(tap);
        on_close.run(());
    };
    let set_score = move |score| {
        chair.tap(score);
        open.set(Some(Open::Service));
    };
    let gives_cards = Session::get().may(Permission::Officiate);
    let menu = move || {
        let opens = |(words, what): (&'static str, Open)| view! { <Button on_click=move || open.set(Some(what))>{words}</Button> };
        let taps = |(words, what): (&'static str, Tap)| view! { <Button on_click=move || tap(what.clone())>{words}</Button> };
        let board = chair.board.get();
        let cards =
            board.cards.iter().map(|&(side, card)| format!(" {} for {}.", card.title(), chair.name(side)));
        view! {
            <p class="soft">
                {format!(
                    "{} used.{}",
                    text::count(board.shuttles, "shuttle", "shuttles"),
                    cards.collect::<String>(),
                )}
            </p>
            <div class=css::pair>
                {[
                    ("New shuttle", Tap::Shuttle),
                    ("Injury", Tap::Pause(Pause::Injury)),
                    ("Suspend play", Tap::Pause(Pause::Suspended)),
                ]
                    .map(taps)}
                {[
                    ("Retirement…", Open::Retirement),
                    ("Server or ends…", Open::Service),
                    ("Set the score…", Open::Score),
                    ("Yellow card…", Open::Card(Card::Yellow)),
                    ("Red card…", Open::Card(Card::Red)),
                    ("Black card…", Open::Card(Card::Black)),
                ]
                    .into_iter()
                    .filter(|(_, what)| gives_cards || !matches!(what, Open::Card(_)))
                    .map(opens)
                    .collect_view()}
            </div>
        }
        .into_any()
    };
    let body = move || match open.get() {
        None => menu(),
        Some(Open::Service) => view! { <Service chair may_change_side=true /> }.into_any(),
        Some(Open::Retirement) => view! { <Retirement chair /> }.into_any(),
        Some(Open::Score) => view! { <SetScore chair on_set=Callback::new(set_score) /> }.into_any(),
        Some(Open::Card(card)) => either_side(
            chair,
            format!("{} for whom?", card.title()),
            Callback::new(move |side| tap(Tap::Card { side, card })),
        ),
    };
    view! {
        {body}
        <Button look=Look::Action on_click=on_close>
            "Back to the score"
        </Button>
    }
}

/// For a scorer who joins a match late.
#[component]
fn SetScore(chair: Chair, on_set: Callback<Tap>) -> impl IntoView {
    let (typed, error) = (RwSignal::new(String::new()), RwSignal::new(None));
    let read = move || -> Result<Tap, ScoreRefusal> {
        let games = read_games(&typed.read_untracked())?;
        Score::check(
            chair.kept.read_untracked().billed.scoring,
            &games,
            scoring::Ending::Retired,
            Some(Side::First),
        )?;
        Ok(Tap::Score(games))
    };
    view! {
        <Form
            on_submit=move || {
                read().map_or_else(|why| error.set(Some(why.to_string())), |tap| on_set.run(tap))
            }
            error
        >
            <TextField
                label=format!("The games so far, {} first", chair.name(Side::First))
                value=typed
                inputmode="decimal"
                placeholder="15-11 4-7"
                required=true
            />
            <Button look=Look::Primary>"Set the score"</Button>
        </Form>
    }
}
