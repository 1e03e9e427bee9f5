//! Importing past results, with a preview, and taking an import back.

use domain::{
    BatchId,
    rating::{PastCommand, PastImport, PastReport},
    text,
};
use gloo_net::http::Method;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::{
    client::{Action, Request, api::Call},
    kit::{Button, Confirm, ErrorNotice, FileButton, Look, Notice, Tone},
    shell::Session,
};

#[component]
pub fn PastResults(imports: Memo<Vec<PastImport>>) -> impl IntoView {
    let (session, request, reversing) =
        (Session::get(), Request::new(), RwSignal::new(None::<(BatchId, u32)>));
    // Made on first use: a browser's value cannot be held on the server.
    let (file, report) = (
        StoredValue::new(None::<StoredValue<JsValue, LocalStorage>>),
        RwSignal::new(None::<(PastReport, bool)>),
    );
    let send = move |is_preview: bool| {
        let call = Call::new(
            Method::POST,
            &format!("{}&preview={is_preview}", session.holding.path("ratings/imports")),
        );
        request
            .run(call.upload(file.get_value().map(|file| file.get_value()).unwrap_or_default()), move |it| {
                report.set(Some((it, is_preview)))
            });
    };
    let choose = move |content| {
        file.set_value(Some(StoredValue::new_local(content)));
        report.set(None);
        send(true);
    };
    let shown = move |(it, is_preview): (PastReport, bool)| {
        let (results, people) = (
            text::count(it.added, "result", "results"),
            text::count(it.new_people, "new person", "new people"),
        );
        let counts = [
            (it.already_there, "already there"),
            (it.unfinished, "not played to the end"),
            (it.faulty, "unreadable"),
        ];
        let left_out: Vec<_> = counts
            .into_iter()
            .filter(|&(count, _)| count != 0)
            .map(|(count, why)| format!("{count} {why}"))
            .collect();
        let left_out = (!left_out.is_empty()).then(|| format!(" Left out: {}.", text::list(left_out, "and")));
        let verb = format!("Import {results}");
        let more = if it.new_names.len() < it.new_people as usize { " and more" } else { "" };
        let new_names = (it.new_people != 0).then(|| format!("New: {}{more}.", it.new_names.join(", ")));
        let samples = it.samples.into_iter().map(|sample| format!("For example: {sample}"));
        let faults = it.faults.into_iter().map(|(line, fault)| format!("Line {line}: {fault}"));
        let lines = samples.chain(new_names).chain(it.doubts).chain(faults);
        view! {
            <Notice tone=if is_preview { Tone::Info } else { Tone::Good }>
                <b>{format!("{} {results} and {people}.", if is_preview { "This adds" } else { "Added" })}</b>
                {left_out}
            </Notice>
            <ul class="stack soft">{lines.map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
            {(is_preview && it.added != 0)
                .then(|| {
                    view! {
                        <p>
                            <Button look=Look::Primary on_click=move || send(false)>
                                {verb}
                            </Button>
                        </p>
                    }
                })}
        }
    };
    let earlier = move |PastImport { batch, results, when }| {
        view! {
            <li class="row">
                <span class="grow">
                    {format!("{}, imported {when}", text::count(results, "result", "results"))}
                </span>
                <Button look=Look::Bare on_click=move || reversing.set(Some((batch, results)))>
                    "Reverse…"
                </Button>
            </li>
        }
    };
    let confirm = move |(batch, results)| {
        view! {
            <Confirm
                title="Reverse this import"
                verb="Reverse it"
                on_close=move || reversing.set(None)
                action=move || Action::new("Reverse an import of results", PastCommand::Reverse { batch })
            >
                <p>
                    {format!(
                        "Everyone is rated again without its {}. The people whom it added stay on the roster.",
                        text::count(results, "result", "results"),
                    )}
                </p>
            </Confirm>
        }
    };
    view! {
        <section class="panel padded stack" aria-label="Past results">
            <h2 class="title">"Past results"</h2>
            <p class="soft">
                "Start from real ratings with a spreadsheet headed Date, Side 1, Side 2 and Score. Write a pair as Ana Lim / Bo Chen, and a score as 21-15 21-18."
            </p>
            <p>
                <FileButton on_file=Callback::new(choose) error=request.error />
            </p>
            <ErrorNotice error=request.error />
            {move || report.get().map(shown)}
            <ul>{move || imports.get().into_iter().map(earlier).collect_view()}</ul>
            {move || reversing.get().map(confirm)}
        </section>
    }
}
