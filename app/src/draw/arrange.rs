//! Swapping entries in a draw: drag one onto another, or choose one and then the other.

use domain::{
    EntryId,
    draw::{DrawCommand, DrawView},
};
use leptos::{ev::DragEvent, prelude::*};

use super::match_card::Names;
use crate::{
    client::{Action, Submission},
    kit::{Button, Each, ErrorNotice, Step},
};

stylance::import_style!(css, "arrange.module.css");

#[component]
pub fn Arrange(draw: Memo<DrawView>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (held, submission) = (RwSignal::new(None::<(EntryId, String)>), Submission::new(|| ()));
    let category = draw.read_untracked().category;
    let put_down = move |other: EntryId, other_name: String| {
        if let Some((one, name)) = held.write().take().filter(|&(one, _)| one != other) {
            submission.send(Action::new(
                format!("Swap {name} and {other_name}"),
                DrawCommand::Swap { category, entries: [one, other] },
            ));
        }
    };
    // Keyed by position, so that the focus stays where it was when two entries change places.
    let place = move |at: usize| {
        let place = Memo::new(move |_| {
            draw.read().places().get(at).map(|(place, label)| (place.clone(), (*label).clone()))
        });
        let entry = move || place.get_untracked().map(|(_, label)| (label.entry, label.name()));
        let drop_here = move || entry().into_iter().for_each(|(entry, name)| put_down(entry, name));
        view! {
            <button
                draggable="true"
                aria-pressed=move || (held.read().is_some() && held.get() == entry()).to_string()
                on:click=move |_| {
                    if held.read_untracked().is_some() { drop_here() } else { held.set(entry()) }
                }
                on:dragstart=move |_| held.set(entry())
                on:dragend=move |_| held.set(None)
                on:dragover=|event: DragEvent| event.prevent_default()
                on:drop=move |event: DragEvent| {
                    event.prevent_default();
                    drop_here();
                }
            >
                {move || {
                    place
                        .get()
                        .map(|(place, label)| {
                            view! {
                                <span class="hud">{place}</span>
                                <Names label />
                            }
                        })
                }}
            </button>
        }
    };
    view! {
        <Step title="Swap entries">
            <p class="soft" aria-live="polite">
                {move || {
                    held.get()
                        .map_or(
                            "Drag one onto another, or choose one and then the other.".to_owned(),
                            |(_, name)| format!("Now choose who changes places with {name}."),
                        )
                }}
            </p>
            <div class=css::places>
                <Each each=move || 0..draw.read().entries as usize key=|&at| at children=place />
            </div>
            <ErrorNotice error=submission.error />
            <p>
                <Button on_click=on_close>"Done"</Button>
            </p>
        </Step>
    }
}
