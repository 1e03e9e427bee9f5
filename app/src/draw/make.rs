//! Making a draw, and what can be done to one before play begins.

use domain::{
    draw::{DrawCommand, DrawStatus, DrawView},
    entries::{CategoryCommand, CategoryForm, CategorySummary},
    screen::Screen,
    text,
};
use leptos::prelude::*;

use super::{FormatFields, arrange::Arrange};
use crate::{
    client::{Action, Submission},
    kit::{Button, Confirm, Empty, ErrorNotice, Form, Glyph, LinkButton, Look, Notice, Tone, When},
    shell::Session,
};

#[component]
pub fn MakeDraw(summary: Memo<CategorySummary>) -> impl IntoView {
    let CategorySummary { category, rules, entries, .. } = summary.get_untracked();
    let (format, submission) = (FormatFields::of(rules.format, entries), Submission::new(|| ()));
    let make = move |status: DrawStatus| {
        let rules = summary.get_untracked().rules;
        let chosen = match format.format() {
            Ok(chosen) => chosen,
            Err(reason) => return submission.error.set(Some(reason)),
        };
        let form = CategoryForm::from(&rules).with_format(chosen);
        let edit = Action::new(
            format!("Play {} as: {chosen}", rules.name),
            CategoryCommand::Edit { category, form },
        );
        let draw = Action::new(
            format!("Draw {}", rules.name),
            DrawCommand::Make { category, draft: Some(status == DrawStatus::Draft) },
        );
        submission.send_all((chosen != rules.format).then_some(edit).into_iter().chain([draw]).collect());
    };
    let entries = Signal::derive(move || summary.read().entries);
    let has_enough = move || entries.get() >= 2;
    let too_few = move || {
        view! {
            <Empty glyph=Glyph::Draw title="Nobody to draw yet">
                <p>"A draw needs at least two entries."</p>
                <LinkButton look=Look::Primary href=Session::get().path(Screen::Entries, Some(category))>
                    "Add entries"
                </LinkButton>
            </Empty>
        }
    };
    view! {
        <When when=has_enough fallback=too_few>
            <section class="flood padded narrow">
                <Form on_submit=move || make(DrawStatus::Published) error=submission.error>
                    <h2 class="title">{move || format!("Draw {}", summary.read().rules.name)}</h2>
                    {move || format.comparison(entries.get())}
                    {format.render(entries)}
                    <p class="note">
                        "Seeds take their lines, the rest are drawn by lot, and clubmates are kept apart where they can be."
                    </p>
                    <p class="row wrap">
                        <Button look=Look::Primary>"Make the draw"</Button>
                        <Button on_click=move || make(DrawStatus::Draft)>"Make a private draft"</Button>
                    </p>
                </Form>
            </section>
        </When>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Swap,
    Redraw,
    Clear,
}

#[component]
pub fn DrawControls(summary: Memo<CategorySummary>, draw: Memo<DrawView>) -> impl IntoView {
    let (category, open, submission) =
        (summary.read_untracked().category, RwSignal::new(Open::Nothing), Submission::new(|| ()));
    let name = move || summary.read_untracked().rules.name.clone();
    let is_draft = Memo::new(move |_| summary.read().draw == Some(DrawStatus::Draft));
    let close = move || open.set(Open::Nothing);
    let publish = move || {
        submission
            .send(Action::new(format!("Publish the draw of {}", name()), DrawCommand::Publish { category }))
    };
    let consequence = move || {
        let matches = text::count(summary.read_untracked().tally.total, "match", "matches");
        let seen = if is_draft.get_untracked() {
            "Only staff have seen it."
        } else {
            "Players may already have seen it."
        };
        format!("This draw and its {matches} are dropped. {seen} The entries stay.")
    };
    let step = move || {
        let (verb, command) = match open.get() {
            Open::Nothing | Open::Swap => return None,
            Open::Redraw => ("Redraw", DrawCommand::Make { category, draft: Some(is_draft.get_untracked()) }),
            Open::Clear => ("Clear the draw of", DrawCommand::Clear { category }),
        };
        let title = move || format!("{verb} {}", name());
        Some(view! {
            <Confirm
                title=title()
                verb=title()
                on_close=close
                action=move || Action::new(title(), command.clone())
            >
                <p>{consequence()}</p>
            </Confirm>
        })
    };
    let left_out = move || {
        let left_out = summary.read().left_out;
        (left_out > 0).then(|| {
            view! {
                <Notice tone=Tone::Wait>
                    {text::count(left_out, "entry is", "entries are")}
                    " not in this draw. Place them from Entries."
                </Notice>
            }
        })
    };
    view! {
        {left_out}
        <When when=move || !summary.read().has_results>
            <Notice tone=Tone::Info>
                <div class="row wrap">
                    <span class="lead">
                        {move || {
                            if is_draft.get() {
                                "This is a draft. Only staff see it, and it takes no results."
                            } else {
                                "The draw can change until its first result."
                            }
                        }}
                    </span>
                    <When when=move || is_draft.get()>
                        <Button look=Look::Primary on_click=publish>
                            "Publish the draw"
                        </Button>
                    </When>
                    <Button on_click=move || open.set(Open::Swap)>"Swap…"</Button>
                    <Button on_click=move || open.set(Open::Redraw)>"Redraw…"</Button>
                    <Button on_click=move || open.set(Open::Clear)>"Clear…"</Button>
                </div>
            </Notice>
            {step}
            <When when=move || open.get() == Open::Swap>
                <Arrange draw on_close=close />
            </When>
        </When>
        <ErrorNotice error=submission.error />
    }
}
