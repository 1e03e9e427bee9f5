//! Parting entries who are level on everything.

use domain::{
    CategoryId, EntryId,
    draw::{DrawCommand, DrawView},
    text,
};
use leptos::prelude::*;

use crate::{
    client::{Action, Submission},
    kit::{Button, Form, Glyph, Icon, Look},
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Level {
    category: CategoryId,
    group: String,
    entries: Vec<(EntryId, String)>,
}

impl Level {
    pub fn all_in(draw: &DrawView) -> Vec<Self> {
        let levels = draw.groups.iter().flat_map(|group| {
            group.lots_due.iter().map(|level| {
                let rows = group.rows.iter().filter(|row| level.contains(&row.label.entry));
                let entries = rows.map(|row| (row.label.entry, row.label.name())).collect();
                Self { category: draw.category, group: group.name.clone(), entries }
            })
        });
        levels.collect()
    }
}

#[component]
pub fn Lots(level: Level) -> impl IntoView {
    let Level { category, group, entries } = level;
    let (order, submission) = (RwSignal::new(entries), Submission::new(|| ()));
    let ids = move || order.read_untracked().iter().map(|&(entry, _)| entry).collect();
    let names = move || text::list(order.read_untracked().iter().map(|(_, name)| name), "and");
    let record = move || {
        submission.send(Action::new(
            format!("Lots: {}", names()),
            DrawCommand::RecordLots { category, order: ids() },
        ))
    };
    let draw = move || {
        submission.send(Action::new(
            format!("Draw lots for {}", names()),
            DrawCommand::DrawLots { category, entries: ids() },
        ))
    };
    let row = move |(index, (_, name)): (usize, (EntryId, String))| {
        let label = format!("Move {name} up");
        view! {
            <li class="row">
                <b class="grow">{format!("{}. {name}", index + 1)}</b>
                {(index > 0)
                    .then(|| {
                        view! {
                            <Button label on_click=move || order.update(|order| order.swap(index - 1, index))>
                                <Icon glyph=Glyph::Up />
                            </Button>
                        }
                    })}
            </li>
        }
    };
    view! {
        <section class="flood padded narrow">
            <Form on_submit=record error=submission.error>
                <h2 class="title">{format!("Group {group} needs lots")}</h2>
                <p class="soft">
                    "These are level on everything, and none of them advances until lots are recorded. Draw them here, or draw them in the hall and set the order."
                </p>
                <ol class="panel ruled">
                    {move || order.get().into_iter().enumerate().map(row).collect_view()}
                </ol>
                <p class="row wrap">
                    <Button look=Look::Primary on_click=draw>
                        "Draw lots now"
                    </Button>
                    <Button>"Record this order"</Button>
                </p>
            </Form>
        </section>
    }
}
