//! Moving one match by hand.

use domain::schedule::{ScheduleCommand, Tile, TileState};
use leptos::prelude::*;

use crate::{
    client::{Action, Submission},
    kit::{Button, Fields, Form, Look, Select, Step, TextField},
};

/// "09:30", from a field's `2027-03-13T09:30`.
pub fn time_of(field: &str) -> &str {
    field.split_once('T').map_or(field, |(_, time)| time)
}

pub fn pin(tile: &Tile, court: u16, starts_at: &str) -> Action {
    let label = format!("Pin {} to court {court} at {}", tile.number, time_of(starts_at));
    Action::new(label, ScheduleCommand::Pin { id: tile.id, court, starts_at: starts_at.to_owned() })
}

#[component]
pub fn MoveStep(tile: Tile, courts: u16, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (court, starts_at) = (RwSignal::new(tile.court), RwSignal::new(tile.starts_at.clone()));
    let (id, number, is_pinned) = (tile.id, tile.number, tile.state == TileState::Pinned);
    let (title, submission) =
        (format!("Move {number}: {}", tile.sides.join(" v ")), Submission::new(move || on_close.run(())));
    let unpin =
        move || submission.send(Action::new(format!("Unpin {number}"), ScheduleCommand::Unpin { id }));
    view! {
        <Step title>
            <Form
                on_submit=move || {
                    submission.send(pin(&tile, court.get_untracked(), &starts_at.get_untracked()))
                }
                error=submission.error
            >
                <Fields>
                    <TextField label="Starts" kind="datetime-local" value=starts_at required=true />
                    <Select
                        label="Court"
                        options=(1..=courts).map(|court| (court, court.to_string())).collect()
                        value=court
                    />
                </Fields>
                <p class="soft">
                    "It stays there when you plan again. Any clash that this makes is named above the grid."
                </p>
                <p class="row wrap">
                    <Button look=Look::Primary>"Move and pin"</Button>
                    {is_pinned.then(|| view! { <Button on_click=unpin>"Unpin"</Button> })}
                    <Button on_click=on_close>"Leave it"</Button>
                </p>
            </Form>
        </Step>
    }
}
