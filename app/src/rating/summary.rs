//! A match, with what it did to each player's rating.

use domain::{
    MatchId,
    rating::{MatchSummary, RatingChange},
};
use leptos::prelude::*;

use super::change::TeiChange;
use crate::{
    client::{Request, api::Call},
    kit::{Button, ErrorNotice, Look, WithScores},
    shell::Session,
};

/// "Win chance 62% v 38%", given the first side's.
pub fn chance_words(first: u8) -> String {
    format!("Win\u{a0}chance\u{a0}{first}%\u{a0}v\u{a0}{}%", 100 - first)
}

#[component]
pub fn Summary(summary: MatchSummary, #[prop(default = true)] is_animated: bool) -> impl IntoView {
    let MatchSummary { context, result, chance, changes, .. } = summary;
    let change = |RatingChange { name, before, after, .. }| {
        view! {
            <li class="row wrap">
                <span class="lead">{name}</span>
                <TeiChange before after is_animated />
            </li>
        }
    };
    view! {
        <div class="stack">
            <p>
                <b>
                    <WithScores sentence=result />
                </b>
                <br />
                <span class="note">{format!("{context} · the winners' chance was {chance}%")}</span>
            </p>
            <ul class="stack">{changes.into_iter().map(change).collect_view()}</ul>
        </div>
    }
}

/// Fetches a played match's summary when asked. Its children share the button's row.
#[component]
pub fn RatingChanges(id: MatchId, label: String, children: Children) -> impl IntoView {
    let (session, request, summary) = (Session::get(), Request::new(), RwSignal::new(None::<MatchSummary>));
    let toggle = move || match summary.get_untracked() {
        Some(_) => summary.set(None),
        None => request.run(Call::get(&session.holding.path(&format!("ratings/matches/{id}"))), move |it| {
            summary.set(Some(it))
        }),
    };
    view! {
        <p class="row">
            {children()} <Button look=Look::Bare label on_click=toggle>
                {move || if summary.read().is_some() { "Hide the ratings" } else { "Ratings" }}
            </Button>
        </p>
        {move || summary.get().map(|summary| view! { <Summary summary /> })}
        <ErrorNotice error=request.error />
    }
}
