//! On court: choose a match, then score it.

use domain::{
    draw::Billed,
    scoring::{Ending, OnCourtView, Scorable, SheetView, write_games},
    screen::Screen,
};
use leptos::prelude::*;

use super::{
    scorebook::{Kept, Scorebook, State},
    scorer::Scorer,
};
use crate::{
    client::{Outbox, Request, api::Call},
    draw::Sides,
    kit::{Button, Each, Empty, ErrorNotice, Glyph, LinkButton, Look, Notice, Select, Step, Tag, Tone, When},
    rating::chance_words,
    shell::Session,
};

#[component]
pub fn OnCourtScreen(view: Memo<OnCourtView>) -> impl IntoView {
    let book = expect_context::<Scorebook>();
    let in_hand =
        Memo::new(move |_| book.kept.read().iter().find(|kept| kept.state == State::InHand).map(Kept::id));
    move || match in_hand
        .get()
        .and_then(|id| book.kept.read_untracked().iter().find(|kept| kept.id() == id).cloned())
    {
        Some(first) => {
            let id = first.id();
            let kept = Memo::new(move |_| {
                book.kept.read().iter().find(|kept| kept.id() == id).unwrap_or(&first).clone()
            });
            let called_to =
                move || view.read().matches.iter().find(|it| it.billed.card.id == id).and_then(|it| it.court);
            view! { <Scorer kept court=Memo::new(move |_| called_to().or(kept.read().court)) /> }.into_any()
        }
        None => view! { <Choice view /> }.into_any(),
    }
}

#[component]
fn Choice(view: Memo<OnCourtView>) -> impl IntoView {
    let (session, book) = (Session::get(), expect_context::<Scorebook>());
    let courts = view.read_untracked().courts.clone();
    let court = RwSignal::new(
        book.kept
            .read_untracked()
            .last()
            .and_then(|kept| kept.court)
            .or(courts.first().copied().filter(|_| courts.len() == 1)),
    );
    let options = StoredValue::new(
        [(None, "Not sure".to_owned())]
            .into_iter()
            .chain(courts.iter().map(|&it| (Some(it), format!("Court {it}"))))
            .collect::<Vec<_>>(),
    );
    // A link that is limited to some courts must name one of them.
    let fallback_court =
        move || view.with_untracked(|it| it.courts.first().copied().filter(|_| it.is_limited));
    let refused = move |kept: Kept| {
        let State::Refused(reason) = kept.state.clone() else { return None };
        let unusual = kept.outcome.filter(|&(ending, _)| ending != Ending::Played);
        let ended = unusual
            .map(|(ending, winner)| {
                format!(", with {} {}", kept.billed.card.seats[!winner].name(), ending.title().to_lowercase())
            })
            .unwrap_or_default();
        let (id, words) = (
            kept.id(),
            format!(
                "{} was refused. This device has {}{ended}.",
                kept.billed.card.number,
                write_games(&kept.board().games)
            ),
        );
        Some(view! {
            <Notice tone=Tone::Stop>
                <div class="stack">
                    <p>
                        <b>{words}</b>
                        <br />
                        {kept.billed.card.title()}
                        <br />
                        {reason}
                    </p>
                    <p>
                        <Button on_click=move || book.forget(id)>"Dismiss"</Button>
                    </p>
                </div>
            </Notice>
        })
    };
    let list = move |is_called: bool| {
        let is_sent =
            move |id| book.kept.read().iter().any(|kept| kept.id() == id && kept.state == State::Sent);
        let listed = move || {
            view.get()
                .matches
                .into_iter()
                .filter(move |it| it.is_called == is_called && !is_sent(it.billed.card.id))
                .collect::<Vec<_>>()
        };
        let row = move |first: Scorable| {
            let id = first.billed.card.id;
            let scorable = Memo::new(move |_| {
                view.read().matches.iter().find(|it| it.billed.card.id == id).unwrap_or(&first).clone()
            });
            view! { <Row scorable court=Signal::derive(move || court.get().or_else(fallback_court)) /> }
        };
        view! {
            <div class="cards">
                <Each each=listed key=|it| it.billed.card.id children=row />
            </div>
        }
    };
    let has = move |is_called: bool| view.read().matches.iter().any(|it| it.is_called == is_called);
    view! {
        {move || book.kept.get().into_iter().filter_map(refused).collect_view()}
        {move || {
            book.kept
                .read()
                .iter()
                .filter(|kept| kept.state == State::Sent)
                .map(|kept| {
                    let words = format!(
                        "The result of {} is kept on this device, and is sent as soon as it can be.",
                        kept.billed.card.number,
                    );
                    view! { <Notice tone=Tone::Wait>{words}</Notice> }
                })
                .collect_view()
        }}
        <h2 class="title" hidden=move || !has(true)>
            "Called"
        </h2>
        {list(true)}
        <When when=move || has(false)>
            <h2 class="title">"Not called yet"</h2>
            <div class="narrow">
                <Select label="Where you will score it" options=options.get_value() value=court />
            </div>
        </When>
        {list(false)}
        <When when=move || view.read().matches.is_empty()>
            <Empty glyph=Glyph::Court title="No match to score">
                <p>
                    {move || {
                        view.get()
                            .barred
                            .unwrap_or_else(|| {
                                "Matches appear here as soon as both their sides are known.".to_owned()
                            })
                    }}
                </p>
                <LinkButton href=session.path(Screen::Results, None)>"See the results"</LinkButton>
            </Empty>
        </When>
    }
}

#[component]
fn Row(scorable: Memo<Scorable>, court: Signal<Option<u16>>) -> impl IntoView {
    let (session, book, outbox) = (Session::get(), expect_context::<Scorebook>(), expect_context::<Outbox>());
    let (request, is_asking) = (Request::new(), RwSignal::new(false));
    let (id, number) = scorable.with_untracked(|it| (it.billed.card.id, it.billed.card.number));
    let is_own = Memo::new(move |_| {
        let is_current =
            |kept: &Kept| Some(kept.turn) == scorable.read().turn || !outbox.about(id).is_empty();
        book.kept
            .read()
            .iter()
            .any(|kept| kept.id() == id && kept.state == State::PutDown && is_current(kept))
    });
    let take = move || {
        let chosen = scorable.get_untracked();
        let court = chosen.court.or(court.get_untracked());
        match chosen.taps {
            0 => book.take(&chosen, court, SheetView { turn: chosen.turn, taps: Vec::new() }),
            _ => request.run(Call::get(&session.api(&format!("matches/{id}/taps"))), move |sheet| {
                book.take(&chosen, court, sheet)
            }),
        }
    };
    let facts = move || {
        let Scorable { billed, court, live, scorer, chance, .. } = scorable.get();
        let (context, Billed { card, scoring, .. }) = (
            chance.iter().fold(billed.context(), |context, &it| format!("{context} · {}", chance_words(it))),
            billed,
        );
        let by = scorer.filter(|_| !is_own.get()).map(|scorer| format!(" {scorer} is scoring it."));
        view! {
            <header class="row">
                <h3 class="title">
                    {court.map_or(number.to_string(), |court| format!("Court {court} · {number}"))}
                </h3>
                <span class="push">
                    <Tag>{scoring.to_string()}</Tag>
                </span>
            </header>
            <div>
                <p class="note">{context}</p>
                <Sides seats=card.seats />
            </div>
            {(live.is_some() || by.is_some())
                .then(|| view! { <p class="soft">{live.map(|live| write_games(&live.games) + ".")}{by}</p> })}
        }
    };
    let state = Memo::new(move |_| scorable.with(|it| (is_own.get(), it.turn.is_some(), it.is_called)));
    let button = move || {
        let (words, look, act): (_, _, Callback<()>) = match state.get() {
            (true, ..) => (
                "Carry on",
                Look::Primary,
                (move || book.change(id, |kept| kept.state = State::InHand)).into(),
            ),
            (_, true, _) => ("Take over…", Look::Plain, (move || is_asking.set(true)).into()),
            (.., is_called) => ("Score", if is_called { Look::Primary } else { Look::Action }, take.into()),
        };
        view! {
            <Button look label=format!("{} {number}", words.trim_end_matches('…')) on_click=act>
                {words}
            </Button>
        }
    };
    view! {
        <article class=move || {
            if state.get().2 { "flood padded stack" } else { "panel padded stack" }
        }>
            {facts} {button} <When when=move || is_asking.get()>
                <Step title=format!("Take over {number}")>
                    <p class="soft">
                        "You carry on from this score. The other device's taps are refused from then on."
                    </p>
                    <p class="row wrap">
                        <Button look=Look::Primary on_click=take>
                            "Take over"
                        </Button>
                        <Button on_click=move || is_asking.set(false)>"Leave it"</Button>
                    </p>
                </Step>
            </When> <ErrorNotice error=request.error />
        </article>
    }
}
