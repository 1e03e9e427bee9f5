use std::collections::BTreeMap;

use domain::history::{HistoryLine, HistoryView};
use leptos::prelude::*;

use crate::{
    client::{Request, api::Call, browser::Search},
    draw::{Preview, Reason},
    kit::{Button, Each, ErrorNotice, Look, SearchField, When, WithScores},
    shell::Session,
};

stylance::import_style!(css, "screen.module.css");

#[component]
pub fn HistoryScreen(view: Memo<HistoryView>) -> impl IntoView {
    let (session, request, query) = (Session::get(), Request::new(), RwSignal::new(String::new()));
    let earlier = RwSignal::new(HistoryView { lines: Vec::new(), older: view.read_untracked().older });
    // Lines that slide out of the live page are kept, so that none goes missing from the middle.
    let lines = Memo::new(move |kept: Option<&BTreeMap<u64, HistoryLine>>| {
        let mut lines = kept.cloned().unwrap_or_default();
        lines.extend(
            earlier.read().lines.iter().chain(&view.read().lines).map(|line| (line.seq, line.clone())),
        );
        lines
    });
    let found = move || {
        let search = Search::new(&query.read());
        lines
            .read()
            .values()
            .rev()
            .filter(|line| search.finds(&format!("{} {}", line.sentence, line.who)))
            .cloned()
            .collect::<Vec<_>>()
    };
    let read_on = move || {
        let from = earlier.read_untracked().older.unwrap_or_default();
        request.run(Call::get(&format!("{}&from={from}", session.api("history"))), move |page| {
            earlier.set(page)
        });
    };
    view! {
        <div class="stack staggered">
            <section class="panel padded row wrap hero">
                <p class="lead soft">
                    "Nothing is ever deleted. A mistake is reversed, and both entries stay."
                </p>
                <div class="lead">
                    <SearchField label="Find in what is shown" value=query />
                </div>
            </section>
            <ol class="panel ruled">
                <Each
                    each=found
                    key=|line| (line.seq, line.sentence.clone(), line.reason.clone(), line.reversal.is_some())
                    let:line
                >
                    <Line line />
                </Each>
            </ol>
            <p class="panel padded soft" hidden=move || !lines.read().is_empty()>
                "Nothing here concerns your role yet."
            </p>
            <ErrorNotice error=request.error />
            <When when=move || earlier.read().older.is_some()>
                <Button on_click=read_on>"Show earlier"</Button>
            </When>
        </div>
    }
}

#[component]
fn Line(line: HistoryLine) -> impl IntoView {
    let HistoryLine { when, who, sentence, reason, reversal, .. } = line;
    let (is_reversing, can_reverse) = (RwSignal::new(false), reversal.is_some());
    let title = format!("Reverse: {sentence}");
    let label = title.clone();
    let step = move || {
        let reversal = reversal.clone().filter(|_| is_reversing.get())?;
        let (title, reason) =
            (title.clone(), if reversal.needs_reason() { Reason::Needed } else { Reason::NotAsked });
        Some(view! {
            <Preview
                title
                verb="Reverse"
                reason
                command=move |reason| reversal.clone().command(reason)
                on_close=move || is_reversing.set(false)
            >
                "A reversal is a new entry that cancels this one. Nothing is ever deleted."
            </Preview>
        })
    };
    view! {
        <li class="stack">
            <div class=css::line>
                <p class="note">
                    <span>{when}</span>
                    <span>{who}</span>
                </p>
                <p>
                    <WithScores sentence=format!("{sentence}.") />
                    {reason
                        .map(|reason| {
                            view! {
                                <br />
                                <span class="note">"Reason: "{reason}</span>
                            }
                        })}
                </p>
                {can_reverse
                    .then(|| {
                        view! {
                            <Button look=Look::Bare label on_click=move || is_reversing.set(true)>
                                "Reverse…"
                            </Button>
                        }
                    })}
            </div>
            {step}
        </li>
    }
}
