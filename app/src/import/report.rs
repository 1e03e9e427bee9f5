//! The parts of a preview: its questions, its columns and its rows.

use std::cmp::Reverse;

use domain::import::{Answer, Column, ImportOptions, ImportReport, Question, RowReport, Verdict};
use leptos::prelude::*;
use strum::VariantArray;

use crate::kit::{Each, Paging, Select, Tag, Tone};

stylance::import_style!(css, "report.module.css");

const EXAMPLES: usize = 3;

/// A control's value, which calls `on_change` when someone changes it.
fn watched<T: Copy + Send + Sync + 'static>(first: T, on_change: impl Fn(T) + 'static) -> RwSignal<T> {
    let value = RwSignal::new(first);
    Effect::watch(move || value.get(), move |&new, _, _| on_change(new), false);
    value
}

#[component]
pub fn Questions(report: RwSignal<Option<ImportReport>>, options: RwSignal<ImportOptions>) -> impl IntoView {
    let question = move |Question { id, words, choices }| {
        let given = options.read_untracked().answers.iter().find(|it| it.question == id).map(|it| it.choice);
        let value = watched(given, move |choice| {
            options.update(|options| {
                options.answers.retain(|it| it.question != id);
                options.answers.extend(choice.map(|choice| Answer { question: id, choice }));
            });
        });
        let choices = [(None, "Leave these rows out".to_owned())]
            .into_iter()
            .chain((0..).map(Some).zip(choices))
            .collect();
        view! {
            <li class="row wrap">
                <b class="lead">{words}</b>
                <div class="lead">
                    <Select label="Answer" options=choices value />
                </div>
            </li>
        }
    };
    let (paging, all) = (
        Paging::new(),
        Memo::new(move |_| report.read().iter().flat_map(|it| it.questions.clone()).collect::<Vec<_>>()),
    );
    view! {
        <ul class="panel ruled">
            <Each each=move || all.get().into_iter().take(paging.shown()) key=|it| it.id children=question />
        </ul>
        {paging.more(Signal::derive(move || all.read().len()))}
    }
}

#[component]
pub fn Columns(report: RwSignal<Option<ImportReport>>, options: RwSignal<ImportOptions>) -> impl IntoView {
    // Built again only for another header or file, so that a select keeps the focus when it is changed.
    let table = Memo::new(move |_| {
        report.read().as_ref().and_then(|it| Some((it.mapping.as_ref()?.header, it.sample.clone())))
    });
    move || {
        let Some((header, sample)) = table.get() else {
            return view! { <p class="soft">"Read as a list, with one entry on each line."</p> }.into_any();
        };
        let mut guessed =
            report.with_untracked(|it| it.as_ref()?.mapping.clone()).map(|it| it.columns).unwrap_or_default();
        guessed.resize(
            sample.iter().map(|(_, cells)| cells.len()).fold(guessed.len(), usize::max),
            Column::Ignore,
        );
        let columns = StoredValue::new(guessed.clone());
        let lines =
            sample.iter().map(|(line, cells)| (*line, format!("Line {line}: {:.50}", cells.join(", "))));
        let lines = [(0, "No header".to_owned())].into_iter().chain(lines).collect();
        let header_line =
            watched(header, move |line| options.update(|it| (it.header, it.columns) = (Some(line), None)));
        let column = |(at, guess): (usize, Column)| {
            let value = watched(guess, move |column| {
                columns.write_value()[at] = column;
                options.update(|it| (it.header, it.columns) = (Some(header), Some(columns.get_value())));
            });
            let cell = |cells: &Vec<String>| cells.get(at).cloned().unwrap_or_default();
            let heading = sample
                .iter()
                .find(|(line, _)| *line == header)
                .map(|(_, cells)| cell(cells))
                .filter(|it| !it.is_empty());
            let examples = sample
                .iter()
                .filter(|(line, _)| *line > header)
                .take(EXAMPLES)
                .map(|(_, cells)| view! { <p class="note clip">{cell(cells)}</p> });
            let (label, kinds) = (
                heading.unwrap_or_else(|| format!("Column {}", at + 1)),
                Column::VARIANTS.iter().map(|&it| (it, it.title().to_owned())).collect(),
            );
            view! {
                <div>
                    <Select label options=kinds value />
                    {examples.collect_view()}
                </div>
            }
        };
        let columns = guessed.into_iter().enumerate().map(column).collect_view();
        view! {
            <h2 class="title">"Columns"</h2>
            <div class="narrow">
                <Select label="Header row" options=lines value=header_line />
            </div>
            <div class=css::columns>{columns}</div>
        }
        .into_any()
    }
}

/// Those that need a look come first.
#[component]
pub fn Rows(mut rows: Vec<RowReport>) -> impl IntoView {
    rows.sort_by_key(|row| Reverse(row.verdict.max(Verdict::Added)));
    let (paging, total, rows) = (Paging::new(), rows.len(), StoredValue::new(rows));
    let row = |RowReport { line, name, verdict, message }| {
        let (tone, word) = match verdict {
            Verdict::Unchanged => (None, "No change"),
            Verdict::Added => (Some(Tone::Good), "New"),
            Verdict::Check => (Some(Tone::Info), "Check"),
            Verdict::Held => (Some(Tone::Wait), "Held"),
            Verdict::Refused => (Some(Tone::Stop), "Left out"),
        };
        view! {
            <li class="row">
                <span class=["hud", css::line].join(" ")>{line}</span>
                <div class="grow">
                    <b>{name}</b>
                    <p class="note">{message}</p>
                </div>
                <Tag tone>{word}</Tag>
            </li>
        }
    };
    view! {
        <ol class="panel ruled">
            {move || rows.read_value().iter().take(paging.shown()).cloned().map(row).collect_view()}
        </ol>
        {paging.more(total.into())}
    }
}
