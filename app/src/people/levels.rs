//! The club's levels: rename, reorder, add and remove.

use domain::{
    LevelId,
    people::{Level, LevelMark, PeopleCommand},
};
use leptos::prelude::*;

use crate::{
    client::{Action, Submission, browser},
    kit::{Button, Each, Form, Glyph, Icon, LevelChip, Look, TextField},
    shell::Session,
};

#[component]
pub fn LevelsEditor() -> impl IntoView {
    let rows: Vec<_> =
        Session::get().levels().into_iter().map(|it| (it.level, ArcRwSignal::new(it.name))).collect();
    let (rows, submission) = (RwSignal::new(rows), Submission::new(|| ()));
    let save = move || {
        let levels = rows
            .get_untracked()
            .into_iter()
            .map(|(level, name)| Level { level, name: name.get_untracked() })
            .collect();
        submission.send(Action::new("Save the levels", PeopleCommand::SetLevels { levels }));
    };
    let row = move |(level, name): (LevelId, ArcRwSignal<String>)| {
        let (name, position) =
            (RwSignal::from(name), move || rows.read().iter().position(|(id, _)| *id == level).unwrap_or(0));
        let raise = move || {
            let at = untrack(position);
            rows.update(|rows| rows.swap(at.saturating_sub(1), at));
        };
        let chip = move || view! { <LevelChip level=LevelMark::at(&(position() + 1).to_string(), position(), rows.read().len()) /> };
        view! {
            <li class="row">
                {chip} <div class="grow">
                    <TextField label="Level name" quiet=true value=name required=true />
                </div> <Button label="Move up" on_click=raise>
                    <Icon glyph=Glyph::Up />
                </Button>
                <Button
                    label="Remove level"
                    on_click=move || rows.update(|rows| rows.retain(|(id, _)| *id != level))
                >
                    <Icon glyph=Glyph::Cross />
                </Button>
            </li>
        }
    };
    view! {
        <section class="panel padded">
            <Form on_submit=save error=submission.error>
                <h2 class="title">"Levels"</h2>
                <p class="soft">
                    "The club's own list, strongest first. Renaming or moving a level changes nobody's level, and no entry."
                </p>
                <ol class="stack">
                    <Each each=move || rows.get() key=|&(level, _)| level children=row />
                </ol>
                <p class="row wrap">
                    <Button look=Look::Action>"Save levels"</Button>
                    <Button on_click=move || {
                        rows.update(|rows| rows.push((browser::new_id(), ArcRwSignal::default())))
                    }>"Add a level"</Button>
                </p>
            </Form>
        </section>
    }
}
