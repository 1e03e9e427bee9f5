use domain::{
    LevelId,
    people::{Gender, Profile, ProfileChanges},
};
use leptos::{html, prelude::*};

use crate::{
    kit::{Checkbox, Select, TextField, optional_number},
    shell::Session,
};

/// A person's details while they are being typed.
#[derive(Clone, Copy, Default)]
pub struct ProfileFields {
    pub name: RwSignal<String>,
    affiliation: RwSignal<String>,
    gender: RwSignal<Gender>,
    level: RwSignal<Option<LevelId>>,
    birth_year: RwSignal<String>,
    phone: RwSignal<String>,
    email: RwSignal<String>,
    by_initials: RwSignal<bool>,
    name_input: NodeRef<html::Input>,
}

impl ProfileFields {
    pub fn set(self, profile: Profile) {
        self.name.set(profile.name);
        self.affiliation.set(profile.affiliation.unwrap_or_default());
        self.gender.set(profile.gender);
        self.by_initials.set(profile.by_initials);
        self.level.set(profile.level);
        self.birth_year.set(profile.birth_year.map(|year| year.to_string()).unwrap_or_default());
        self.phone.set(profile.phone.unwrap_or_default());
        self.email.set(profile.email.unwrap_or_default());
    }

    /// As typed. The server checks it.
    pub fn get(self) -> Result<Profile, String> {
        Ok(Profile {
            name: self.name.get_untracked(),
            affiliation: Some(self.affiliation.get_untracked()),
            gender: self.gender.get_untracked(),
            level: self.level.get_untracked(),
            birth_year: optional_number("year of birth", self.birth_year)?,
            phone: Some(self.phone.get_untracked()),
            email: Some(self.email.get_untracked()),
            by_initials: self.by_initials.get_untracked(),
        })
    }

    pub fn focus(self) {
        self.name_input.get_untracked().map(|input| input.focus());
    }

    pub fn render(self) -> AnyView {
        let genders = [(Gender::Unstated, "Not stated"), (Gender::Female, "Female"), (Gender::Male, "Male")];
        let levels: Vec<_> = [(None, "None".to_owned())]
            .into_iter()
            .chain(Session::get().levels().into_iter().map(|it| (Some(it.level), it.name)))
            .collect();
        view! {
            <TextField label="Name" value=self.name required=true node_ref=self.name_input />
            <TextField label="Affiliation" value=self.affiliation placeholder="The club they play for" />
            {(levels.len() > 1).then(|| view! { <Select label="Level" options=levels value=self.level /> })}
            <Select
                label="Gender"
                options=genders.map(|(gender, words)| (gender, words.to_owned())).into()
                value=self.gender
            />
            <TextField label="Year of birth" value=self.birth_year inputmode="numeric" />
            <TextField label="Phone" value=self.phone kind="tel" />
            <TextField label="E-mail" value=self.email inputmode="email" />
            <Checkbox label="Show only initials in draws and in public" value=self.by_initials />
        }
        .into_any()
    }
}

/// Every detail, so that one left empty is removed.
pub fn changes(
    Profile { name, affiliation, gender, birth_year, level, phone, email, by_initials }: Profile,
) -> ProfileChanges {
    ProfileChanges {
        name: Some(name),
        affiliation,
        gender: Some(gender),
        birth_year: Some(birth_year),
        level: Some(level),
        by_initials: Some(by_initials),
        phone,
        email,
    }
}
