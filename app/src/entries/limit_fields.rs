use domain::{LevelId, entries::Limits, people::Gender};
use leptos::prelude::*;

use crate::{
    kit::{Checkbox, Fields, Radios, TextField, optional_number, typed},
    shell::Session,
};

/// A category's limits while they are being typed.
#[derive(Clone, Copy)]
pub struct LimitFields {
    levels: StoredValue<Vec<(LevelId, String, RwSignal<bool>)>>,
    gender: RwSignal<Gender>,
    min_age: RwSignal<String>,
    max_age: RwSignal<String>,
    cap: RwSignal<String>,
}

impl LimitFields {
    pub fn of(limits: &Limits) -> Self {
        let levels = Session::get()
            .levels()
            .into_iter()
            .map(|it| (it.level, it.name, RwSignal::new(limits.levels.contains(&it.level))));
        Self {
            levels: StoredValue::new(levels.collect()),
            gender: RwSignal::new(limits.gender),
            min_age: typed(limits.min_age),
            max_age: typed(limits.max_age),
            cap: typed(limits.cap),
        }
    }

    pub fn limits(self) -> Result<Limits, String> {
        Ok(Limits {
            levels: self
                .levels
                .read_value()
                .iter()
                .filter(|(.., is_ticked)| is_ticked.get_untracked())
                .map(|&(level, ..)| level)
                .collect(),
            gender: self.gender.get_untracked(),
            min_age: optional_number("youngest age", self.min_age)?,
            max_age: optional_number("oldest age", self.max_age)?,
            cap: optional_number("number of places", self.cap)?,
        })
    }

    pub fn render(self) -> AnyView {
        let genders = [(Gender::Unstated, "Anyone"), (Gender::Female, "Women"), (Gender::Male, "Men")];
        let levels =
            self.levels.get_value().into_iter().map(|(_, label, value)| view! { <Checkbox label value /> });
        view! {
            <details open=self.limits() != Ok(Limits::default())>
                <summary class="link disclosure">"Limits: level, gender, age and places"</summary>
                <div class="stack">
                    <fieldset class="row wrap" hidden=self.levels.read_value().is_empty()>
                        <legend class="hud">"Only these levels"</legend>
                        {levels.collect_view()}
                    </fieldset>
                    <Radios
                        label="Open to"
                        options=genders.map(|(gender, words)| (gender, words.to_owned())).into()
                        value=self.gender
                    />
                    <Fields>
                        <TextField label="Youngest age" value=self.min_age inputmode="numeric" />
                        <TextField label="Oldest age" value=self.max_age inputmode="numeric" />
                        <TextField label="Places" value=self.cap inputmode="numeric" placeholder="No limit" />
                    </Fields>
                    <p class="note">
                        "Ages are those reached in the tournament's year. Entries past the last place go on a waiting list."
                    </p>
                </div>
            </details>
        }
        .into_any()
    }
}
