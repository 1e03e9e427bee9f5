use std::fmt::Write;

use domain::{
    import::{ImportOptions, ImportReport, ImportView},
    screen::Screen,
    text,
};
use gloo_net::http::Method;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsValue;

use super::report::{Columns, Questions, Rows};
use crate::{
    client::{Request, api::Call},
    kit::{
        Button, ErrorNotice, FileButton, Form, LinkButton, Look, Notice, Select, TextArea, Tone, Volt, When,
    },
    shell::Session,
};

fn query(options: &ImportOptions) -> String {
    let mut query = String::new();
    let mut add = |name, value: Option<String>| value.map(|value| write!(query, "&{name}={value}"));
    add("header", options.header.map(|line| line.to_string()));
    add("category", options.category.map(|category| category.to_string()));
    add(
        "columns",
        options
            .columns
            .as_ref()
            .map(|columns| columns.iter().map(<&str>::from).collect::<Vec<_>>().join(",")),
    );
    add(
        "answers",
        Some(options.answers.iter().map(|it| format!("{}.{},", it.question, it.choice)).collect()),
    );
    query
}

#[component]
pub fn ImportScreen(view: Memo<ImportView>) -> impl IntoView {
    let (session, saving, error) = (Session::get(), Request::new(), RwSignal::new(None));
    let (pasted, options, category) =
        (session.pasted, RwSignal::new(ImportOptions::default()), RwSignal::new(None));
    let (report, done) = (RwSignal::new(None::<ImportReport>), RwSignal::new(None::<ImportReport>));
    // Made on first use: a browser's value cannot be held on the server.
    let (source, previews) =
        (StoredValue::new(None::<StoredValue<JsValue, LocalStorage>>), StoredValue::new(0));

    let call = move |extra: String| {
        let options = ImportOptions { category: category.get_untracked(), ..options.get_untracked() };
        Some(
            Call::new(Method::POST, &format!("{}{}{extra}", session.api("imports"), query(&options)))
                .upload(source.get_value()?.get_value()),
        )
    };
    let refusal = Memo::new(move |_| saving.error.get());
    Effect::new(move || {
        options.track();
        category.track();
        // A refused import may have been out of date, so it gets a new preview.
        refusal.get();
        let Some(call) = call("&preview=true".to_owned()) else { return };
        previews.update_value(|count| *count += 1);
        let this = previews.get_value();
        spawn_local(async move {
            let answer = call.send().await;
            if previews.try_get_value() == Some(this) {
                error.set(answer.as_ref().err().map(|trouble| trouble.message()));
                report.set(answer.ok());
            }
        });
    });
    let owner = StoredValue::new(Owner::current());
    let begin = move |content: JsValue| {
        source.set_value(owner.get_value().map(|owner| owner.with(|| StoredValue::new_local(content))));
        done.set(None);
        saving.error.set(None);
        options.set(ImportOptions::default());
    };
    let save = move || {
        let seen =
            report.with_untracked(|report| report.as_ref().map(|it| format!("&seen={}", it.fingerprint)));
        let Some(call) = seen.and_then(call) else { return };
        saving.run(call, move |saved| {
            source.set_value(None);
            previews.update_value(|count| *count += 1);
            report.set(None);
            done.set(Some(saved));
        });
    };

    let tabs = view.get_untracked().tabs;
    let categories: Vec<_> = [(None, "None: add them to the roster only".to_owned())]
        .into_iter()
        .chain(tabs.into_iter().map(|it| (Some(it.category), it.name)))
        .collect();
    let (shown, categories) = (Memo::new(move |_| report.read().is_some()), StoredValue::new(categories));
    let figure = move |of: fn(&ImportReport) -> u32| move || report.read().as_ref().map_or(0, of);
    let summary = move || {
        let (people, review) = (figure(|it| it.people_added)(), figure(|it| it.review.len() as u32)());
        let notes = report.read().iter().flat_map(|it| it.notes.clone()).collect::<Vec<_>>().join(" ");
        format!(
            "{} new to the roster, and {} to look at. {notes} Nothing is saved yet.",
            text::count(people, "person", "people"),
            text::count(review, "row", "rows")
        )
    };
    let finished = move |saved: ImportReport| {
        let words = format!(
            "Imported {} and {}.",
            text::count(saved.added, "entry", "entries"),
            text::count(saved.people_added, "new person", "new people")
        );
        view! {
            <Notice tone=Tone::Good>
                <div class="row wrap">
                    <b class="lead">{words}</b>
                    <LinkButton look=Look::Action href=session.path(Screen::Entries, None)>
                        "See the entries"
                    </LinkButton>
                </div>
            </Notice>
            <Rows rows=saved.review />
        }
    };
    view! {
        <div class="stack staggered">
            <section class="panel padded">
                <Form on_submit=move || begin(pasted.get_untracked().into()) error>
                    <TextArea
                        label="Paste from a spreadsheet or a group chat"
                        placeholder="Open doubles\n1. Ana Lim / Bo Tan\n2. Priya Raman & Seán Byrne"
                        value=pasted
                    />
                    <p class="row wrap">
                        <Button look=Look::Action>"Preview"</Button>
                        <FileButton on_file=Callback::new(begin) error />
                        <span class="note">
                            "CSV, TSV, XLSX, XLS or ODS. Importing again adds only what is new."
                        </span>
                    </p>
                </Form>
            </section>
            {move || done.get().map(finished)}
            <When when=move || shown.get()>
                <section class="flood padded row wrap hero">
                    <Volt value=Signal::derive(figure(|it| it.added)) />
                    <div class="lead">
                        <h2 class="hud">"Entries to add"</h2>
                        <p class="soft">{summary}</p>
                    </div>
                    <Button look=Look::Primary on_click=save>
                        "Import"
                    </Button>
                </section>
                <ErrorNotice error=saving.error />
                <Questions report options />
                <section class="panel padded stack">
                    <Columns report options />
                    {(categories.read_value().len() > 2)
                        .then(|| {
                            view! {
                                <Select
                                    label="Category for rows that name none"
                                    options=categories.get_value()
                                    value=category
                                />
                            }
                        })}
                </section>
                {move || report.read().as_ref().map(|it| view! { <Rows rows=it.rows.clone() /> })}
            </When>
        </div>
    }
}
