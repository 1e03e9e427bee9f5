//! Choosing any number of people.

use domain::{PersonId, people::PersonOption};
use leptos::prelude::*;

use crate::{
    kit::{Button, Glyph, Icon},
    people::{PersonPicker, Pick},
};

/// More than this are counted, not listed.
const MOST_LISTED: usize = 24;

#[derive(Clone, Copy)]
pub struct Several {
    pick: Pick,
    pub chosen: RwSignal<Vec<(PersonId, String)>>,
}

impl Several {
    pub fn new(people: Memo<Vec<PersonOption>>) -> Self {
        Self { pick: Pick::new(people), chosen: RwSignal::default() }
    }

    /// It takes in a name that was typed and not yet chosen.
    pub fn people(self) -> Result<Vec<PersonId>, String> {
        if let Some(person) = self.pick.known()? {
            let name = self.pick.typed();
            self.chosen.update(|chosen| {
                chosen.extend(chosen.iter().all(|&(other, _)| other != person).then_some((person, name)))
            });
            self.pick.clear();
        }
        Ok(self.chosen.read_untracked().iter().map(|&(person, _)| person).collect())
    }

    pub fn render(self, label: &'static str) -> AnyView {
        let chip = move |(person, name): (PersonId, String)| {
            let remove = move || self.chosen.write().retain(|&(other, _)| other != person);
            view! {
                <Button label=format!("Remove {name}") on_click=remove>
                    {name}
                    <Icon glyph=Glyph::Cross />
                </Button>
            }
        };
        let chips = move || match self.chosen.get() {
            many if many.len() > MOST_LISTED => view! {
                <Button on_click=move || {
                    self.chosen.set(Vec::new())
                }>{format!("{} people", many.len())}<Icon glyph=Glyph::Cross /></Button>
            }
            .into_any(),
            few => few.into_iter().map(chip).collect_view().into_any(),
        };
        view! {
            <PersonPicker label pick=self.pick on_pick=move || drop(self.people()) />
            <p class="row wrap" hidden=move || self.chosen.read().is_empty()>
                {chips}
            </p>
        }
        .into_any()
    }
}
