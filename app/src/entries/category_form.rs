use domain::{
    CategoryId,
    draw::{Format, MissedMatch},
    entries::{CategoryForm, Discipline, EntriesCommand},
    scoring::ScoringSystem,
    text,
};
use leptos::prelude::*;
use strum::VariantArray;

use crate::{
    client::{Action, Submission, browser},
    kit::{Button, Fields, Form, Look, Radios, Select, TextField, number},
    shell::Session,
};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Knockout,
    GroupsThenKnockout,
    Groups,
}

/// A draw's format while it is being chosen.
#[derive(Clone, Copy)]
pub struct FormatFields {
    shape: RwSignal<Shape>,
    groups: RwSignal<String>,
    advance: RwSignal<String>,
}

impl FormatFields {
    pub fn of(Format { groups, advance }: Format, entries: u32) -> Self {
        let shape = match (groups, advance) {
            (0, _) => Shape::Knockout,
            (_, 0) => Shape::Groups,
            _ => Shape::GroupsThenKnockout,
        };
        let groups = if groups == 0 { (entries / 4).max(2) } else { groups.into() };
        let advance = if advance == 0 { 2 } else { advance };
        Self {
            shape: RwSignal::new(shape),
            groups: RwSignal::new(groups.to_string()),
            advance: RwSignal::new(advance.to_string()),
        }
    }

    pub fn format(self) -> Result<Format, String> {
        let groups = || number("number of groups", self.groups);
        Ok(match self.shape.get_untracked() {
            Shape::Knockout => Format::new(0, 0),
            Shape::Groups => Format::new(groups()?, 0),
            Shape::GroupsThenKnockout => {
                Format::new(groups()?, number("number going through", self.advance)?)
            }
        })
    }

    /// With `entries` known, it also says what the format would come to.
    pub fn render(self, entries: Signal<u32>) -> AnyView {
        let shapes = [
            (Shape::Knockout, "Knockout"),
            (Shape::GroupsThenKnockout, "Groups, then knockout"),
            (Shape::Groups, "Groups only"),
        ];
        let outlook = move || {
            self.shape.track();
            self.groups.track();
            self.advance.track();
            let (entries, format) = (entries.get() as usize, self.format().ok()?);
            let matches = format!(
                "{} make {}.",
                text::count(entries, "entry", "entries"),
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
            <Show when=move || self.shape.get() != Shape::Knockout>
                <Fields>
                    <TextField label="Number of groups" value=self.groups inputmode="numeric" required=true />
                    <Show when=move || self.shape.get() == Shape::GroupsThenKnockout>
                        <TextField
                            label="Through from each"
                            value=self.advance
                            inputmode="numeric"
                            required=true
                        />
                    </Show>
                </Fields>
            </Show>
            {outlook}
        }
        .into_any()
    }
}

/// A scoring system: one of the presets, or the club's own.
#[derive(Clone, Copy)]
struct ScoringFields {
    preset: RwSignal<Option<ScoringSystem>>,
    own: [RwSignal<String>; 3],
}

impl ScoringFields {
    fn of(system: ScoringSystem) -> Self {
        let preset = RwSignal::new(ScoringSystem::PRESETS.contains(&system).then_some(system));
        Self {
            preset,
            own: [system.best_of, system.target, system.cap].map(|value| RwSignal::new(value.to_string())),
        }
    }

    fn system(self) -> Result<ScoringSystem, String> {
        let [best_of, target, cap] = self.own;
        let own = || {
            Ok(ScoringSystem {
                best_of: number("games", best_of)?,
                target: number("target", target)?,
                cap: number("cap", cap)?,
            })
        };
        self.preset.get_untracked().map_or_else(own, Ok)
    }

    fn render(self, label: &'static str) -> AnyView {
        let presets =
            ScoringSystem::PRESETS.map(|system| (Some(system), format!("{system}: {}", system.sentence())));
        let options = presets.into_iter().chain([(None, "Other…".to_owned())]).collect();
        let [best_of, target, cap] = self.own;
        view! {
            <Select label options value=self.preset />
            <Show when=move || self.preset.get().is_none()>
                <Fields>
                    <TextField label="Best of" value=best_of inputmode="numeric" />
                    <TextField label="Points to win a game" value=target inputmode="numeric" />
                    <TextField label="Cap" value=cap inputmode="numeric" />
                </Fields>
            </Show>
        }
        .into_any()
    }
}

/// Edits `category`, or creates one if there is none. `children` are further buttons.
#[component]
pub fn CategoryEditor(
    #[prop(optional)] category: Option<(CategoryId, CategoryForm, u32)>,
    #[prop(into)] on_done: Callback<()>,
    children: Children,
) -> impl IntoView {
    let tournament = Session::get().tournament();
    let (id, old, entries) =
        category.map_or((None, CategoryForm::default(), 0), |(id, form, entries)| (Some(id), form, entries));
    let (name, discipline) = (RwSignal::new(old.name), RwSignal::new(old.discipline));
    let format = FormatFields::of(Format::new(old.groups, old.advance.unwrap_or(0)), entries);
    let scoring = ScoringFields::of(old.scoring.unwrap_or_default());
    let knockout_scoring = ScoringFields::of(old.knockout_scoring.or(old.scoring).unwrap_or_default());
    let missed_match = RwSignal::new(old.missed_match.unwrap_or_default());
    let submission = Submission::new(move || on_done.run(()));

    let action = move || {
        let Format { groups, advance } = format.format()?;
        let form = CategoryForm {
            name: name.get_untracked(),
            discipline: discipline.get_untracked(),
            groups,
            advance: Some(advance),
            scoring: Some(scoring.system()?),
            knockout_scoring: (advance > 0).then(|| knockout_scoring.system()).transpose()?,
            missed_match: Some(missed_match.get_untracked()),
            ..old
        };
        Ok(Action::new(
            format!("Save the category {}", form.name),
            match id {
                Some(category) => EntriesCommand::EditCategory { category, form },
                None => EntriesCommand::CreateCategory { tournament, category: browser::new_id(), form },
            },
        ))
    };
    let disciplines =
        Discipline::VARIANTS.iter().map(|&discipline| (discipline, discipline.title().to_owned())).collect();
    let missed = || {
        let options = [
            (MissedMatch::StrikeOut, "Strikes out all their results"),
            (MissedMatch::LossToNil, "Counts as a loss"),
        ];
        options.map(|(rule, words)| (rule, words.to_owned())).into()
    };
    view! {
        <Form on_submit=move || submission.attempt(action()) error=submission.error>
            <TextField label="Category name" value=name placeholder="Mixed doubles B" required=true />
            <Radios label="Discipline" options=disciplines value=discipline />
            {format.render(entries.into())}
            {scoring.render("Scoring")}
            <Show when=move || {
                format.shape.get() == Shape::GroupsThenKnockout
            }>{knockout_scoring.render("Scoring in the knockout")}</Show>
            <Show when=move || format.shape.get() != Shape::Knockout>
                <Select label="Walkover or retirement in a group" options=missed() value=missed_match />
            </Show>
            <p class="row wrap">
                <Button look=Look::Primary>
                    {if id.is_some() { "Save category" } else { "Add category" }}
                </Button>
                {children()}
            </p>
        </Form>
    }
}
