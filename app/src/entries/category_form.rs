use domain::{
    CategoryId,
    draw::{Format, MissedMatch},
    entries::{CategoryCommand, CategoryForm, Discipline},
    scoring::ScoringSystem,
};
use leptos::prelude::*;
use strum::VariantArray;

use super::limit_fields::LimitFields;
use crate::{
    client::{Action, Submission, browser},
    draw::{FormatFields, Shape},
    kit::{
        Button, Fields, Form, Look, Radios, Select, TextField, When, number, optional_number, typed, worded,
    },
    money::optional_amount,
    shell::Session,
};

/// A scoring system: one of the presets, or the club's own.
#[derive(Clone, Copy)]
pub struct ScoringFields {
    preset: RwSignal<Option<ScoringSystem>>,
    own: [RwSignal<String>; 3],
}

impl ScoringFields {
    pub fn of(system: ScoringSystem) -> Self {
        let preset = RwSignal::new(ScoringSystem::PRESETS.contains(&system).then_some(system));
        Self {
            preset,
            own: [system.best_of, system.target, system.cap].map(|value| RwSignal::new(value.to_string())),
        }
    }

    pub fn system(self) -> Result<ScoringSystem, String> {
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

    pub fn render(self, label: &'static str) -> AnyView {
        let presets =
            ScoringSystem::PRESETS.map(|system| (Some(system), format!("{system}: {}", system.sentence())));
        let options = presets.into_iter().chain([(None, "Other…".to_owned())]).collect();
        let [best_of, target, cap] = self.own;
        view! {
            <Select label options value=self.preset />
            <When when=move || self.preset.get().is_none()>
                <Fields>
                    <TextField label="Best of" value=best_of inputmode="numeric" />
                    <TextField label="Points to win a game" value=target inputmode="numeric" />
                    <TextField label="Cap" value=cap inputmode="numeric" />
                </Fields>
            </When>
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
    let (session, fee) = (Session::get(), RwSignal::new(String::new()));
    let tournament = session.tournament();
    let (id, old, entries) =
        category.map_or((None, CategoryForm::default(), 0), |(id, form, entries)| (Some(id), form, entries));
    let (name, discipline) = (RwSignal::new(old.name), RwSignal::new(old.discipline));
    let format = FormatFields::of(
        Format::new(old.groups, old.advance.unwrap_or(0))
            .with_extras(old.third_place == Some(true), old.plate == Some(true)),
        entries,
    );
    let limits = LimitFields::of(&old.limits.unwrap_or_default());
    let scoring = ScoringFields::of(old.scoring.unwrap_or_default());
    let knockout_scoring = ScoringFields::of(old.knockout_scoring.or(old.scoring).unwrap_or_default());
    let missed_match = RwSignal::new(old.missed_match.unwrap_or_default());
    let match_minutes = typed(old.match_minutes);
    let submission = Submission::new(move || on_done.run(()));

    let action = move || {
        let chosen = format.format()?;
        let form = CategoryForm {
            name: name.get_untracked(),
            discipline: discipline.get_untracked(),
            limits: Some(limits.limits()?),
            scoring: Some(scoring.system()?),
            knockout_scoring: (chosen.advance > 0).then(|| knockout_scoring.system()).transpose()?,
            missed_match: Some(missed_match.get_untracked()),
            match_minutes: optional_number("match length", match_minutes)?,
            fee: optional_amount(session, "Fee", fee)?,
            ..CategoryForm::default()
        }
        .with_format(chosen);
        Ok(Action::new(
            format!("Save the category {}", form.name),
            match id {
                Some(category) => CategoryCommand::Edit { category, form },
                None => {
                    CategoryCommand::Create { tournament, category: browser::new_id(), form, template: None }
                }
            },
        ))
    };
    let disciplines =
        Discipline::VARIANTS.iter().map(|&discipline| (discipline, discipline.title().to_owned())).collect();
    let missed = || {
        worded([
            (MissedMatch::StrikeOut, "Strikes out all their results"),
            (MissedMatch::LossToNil, "Counts as a loss"),
        ])
    };
    view! {
        <Form on_submit=move || submission.attempt(action()) error=submission.error>
            <TextField label="Category name" value=name placeholder="Mixed doubles B" required=true />
            <Radios label="Discipline" options=disciplines value=discipline />
            {format.render(entries.into())}
            {scoring.render("Scoring")}
            <When when=move || {
                format.shape.get() == Shape::GroupsThenKnockout
            }>{knockout_scoring.render("Scoring in the knockout")}</When>
            <When when=move || format.shape.get() != Shape::Knockout>
                <Select label="Walkover or retirement in a group" options=missed() value=missed_match />
            </When>
            <TextField
                label="Minutes a match, with the changeover"
                value=match_minutes
                inputmode="numeric"
                placeholder="As is usual for the scoring"
            />
            {id
                .is_none()
                .then(|| {
                    view! {
                        <TextField
                            label="Fee for each person"
                            value=fee
                            inputmode="decimal"
                            placeholder="Free, or set later in Dues"
                        />
                    }
                })}
            {limits.render()}
            <p class="row wrap">
                <Button look=Look::Primary>
                    {if id.is_some() { "Save category" } else { "Add category" }}
                </Button>
                {children()}
            </p>
        </Form>
    }
}
