use leptos::prelude::*;

use super::{Button, When};

const STEP: usize = 50;

/// Shows the start of a long list, so that a large club's screen draws as fast as a small one's.
#[derive(Clone, Copy)]
pub struct Paging(RwSignal<usize>);

impl Paging {
    pub fn new() -> Self {
        Self(RwSignal::new(STEP))
    }

    pub fn first_of<Row: Clone>(self, rows: &[Row]) -> Vec<Row> {
        rows.iter().take(self.shown()).cloned().collect()
    }

    pub fn shown(self) -> usize {
        self.0.get()
    }

    /// The button for the rest of a list of `total` rows.
    pub fn more(self, total: Signal<usize>) -> AnyView {
        let hidden = move || total.get().saturating_sub(self.shown());
        view! {
            <When when=move || hidden() != 0>
                <Button on_click=move || {
                    self.0.update(|shown| *shown *= 4)
                }>{move || format!("Show more ({} left)", hidden())}</Button>
            </When>
        }
        .into_any()
    }
}
