//! Choosing a draw's format.

use domain::{draw::Format, text};
use leptos::prelude::*;

use crate::kit::{Checkbox, Fields, Radios, TextField, When, number, typed};

stylance::import_style!(css, "format_fields.module.css");

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    #[default]
    Knockout,
    GroupsThenKnockout,
    Groups,
}

#[derive(Clone, Copy)]
pub struct FormatFields {
    pub shape: RwSignal<Shape>,
    groups: RwSignal<String>,
    advance: RwSignal<String>,
    third_place: RwSignal<bool>,
    plate: RwSignal<bool>,
}

impl FormatFields {
    pub fn of(format: Format, entries: u32) -> Self {
        let (shape, third_place, plate) = Default::default();
        let fields = Self {
            shape,
            groups: typed(Some((entries / 4).max(2))),
            advance: typed(Some(2)),
            third_place,
            plate,
        };
        fields.set(format);
        fields
    }

    fn set(self, Format { groups, advance, third_place, plate }: Format) {
        self.shape.set(match (groups, advance) {
            (0, _) => Shape::Knockout,
            (_, 0) => Shape::Groups,
            _ => Shape::GroupsThenKnockout,
        });
        for (field, value) in
            [(self.groups, groups), (self.advance, advance)].into_iter().filter(|&(_, value)| value > 0)
        {
            field.set(value.to_string());
        }
        self.third_place.set(third_place);
        self.plate.set(plate);
    }

    pub fn format(self) -> Result<Format, String> {
        let groups = || number("number of groups", self.groups);
        let format = match self.shape.get_untracked() {
            Shape::Knockout => Format::new(0, 0),
            Shape::Groups => Format::new(groups()?, 0),
            Shape::GroupsThenKnockout => {
                Format::new(groups()?, number("number going through", self.advance)?)
            }
        };
        Ok(format.with_extras(self.third_place.get_untracked(), self.plate.get_untracked()))
    }

    fn watched(self) -> Option<Format> {
        self.shape.track();
        [self.groups, self.advance].iter().for_each(Track::track);
        [self.third_place, self.plate].iter().for_each(Track::track);
        self.format().ok()
    }

    /// The usual formats side by side, with how many matches each gives.
    pub fn comparison(self, entries: u32) -> AnyView {
        let option = move |format: Format| {
            view! {
                <button
                    type="button"
                    aria-pressed=move || (self.watched() == Some(format)).to_string()
                    on:click=move |_| self.set(format)
                >
                    <span class="title">
                        {text::count(format.matches(entries as usize), "match", "matches")}
                    </span>
                    <b>{format.to_string()}</b>
                    <span class="note">
                        {format!("At least {} each", format.least_each(entries as usize))}
                    </span>
                </button>
            }
        };
        view! { <div class=css::usual>{Format::usual(entries as usize).into_iter().map(option).collect_view()}</div> }.into_any()
    }

    /// With `entries` known, it also says what the format would come to.
    pub fn render(self, entries: Signal<u32>) -> AnyView {
        let shapes = [
            (Shape::Knockout, "Knockout"),
            (Shape::GroupsThenKnockout, "Groups, then knockout"),
            (Shape::Groups, "Groups only"),
        ];
        let outlook = move || {
            let (entries, format) = (entries.get() as usize, self.watched()?);
            let matches = format!(
                "{entries} entries make {}.",
                text::count(format.matches(entries), "match", "matches")
            );
            let words = format.check(entries).map_or_else(|refusal| refusal.to_string(), |()| matches);
            (entries > 1).then(|| {
                view! {
                    <p class="soft" aria-live="polite">
                        {words}
                    </p>
                }
            })
        };
        view! {
            <Radios
                label="Format"
                options=shapes.map(|(shape, words)| (shape, words.to_owned())).into()
                value=self.shape
            />
            <When when=move || self.shape.get() != Shape::Knockout>
                <Fields>
                    <TextField label="Number of groups" value=self.groups inputmode="numeric" required=true />
                    <When when=move || self.shape.get() == Shape::GroupsThenKnockout>
                        <TextField
                            label="Through from each"
                            value=self.advance
                            inputmode="numeric"
                            required=true
                        />
                    </When>
                </Fields>
            </When>
            <div class="row wrap hero" hidden=move || self.shape.get() == Shape::Groups>
                <Checkbox label="Third-place match" value=self.third_place />
                <Checkbox label="Plate for those who go out first" value=self.plate />
            </div>
            {outlook}
        }
        .into_any()
    }
}
