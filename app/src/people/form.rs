use domain::people::{Gender, Profile, ProfileChanges};
use leptos::{html, prelude::*};

use crate::kit::{Select, TextField};

/// A person's details while they are being typed.
#[derive(Clone, Copy)]
pub struct ProfileFields {
    pub name: RwSignal<String>,
    affiliation: RwSignal<String>,
    gender: RwSignal<Gender>,
    phone: RwSignal<String>,
    name_input: NodeRef<html::Input>,
}

impl ProfileFields {
    pub fn of(profile: Profile) -> Self {
        Self {
            name: RwSignal::new(profile.name),
            affiliation: RwSignal::new(profile.affiliation.unwrap_or_default()),
            gender: RwSignal::new(profile.gender),
            phone: RwSignal::new(profile.phone.unwrap_or_default()),
            name_input: NodeRef::new(),
        }
    }

    pub fn changes(self) -> ProfileChanges {
        ProfileChanges {
            name: Some(self.name.get_untracked()),
            affiliation: Some(self.affiliation.get_untracked()),
            gender: Some(self.gender.get_untracked()),
            phone: Some(self.phone.get_untracked()),
        }
    }

    /// Ready for the next person.
    pub fn clear(self) {
        [self.name, self.affiliation, self.phone].iter().for_each(|field| field.set(String::new()));
        self.gender.set(Gender::Unstated);
        self.name_input.get_untracked().map(|input| input.focus());
    }

    pub fn render(self) -> AnyView {
        let genders = [(Gender::Unstated, "Not stated"), (Gender::Female, "Female"), (Gender::Male, "Male")];
        view! {
            <TextField label="Name" value=self.name required=true node_ref=self.name_input />
            <TextField label="Affiliation" value=self.affiliation placeholder="The club they play for" />
            <Select
                label="Gender"
                options=genders.map(|(gender, words)| (gender, words.to_owned())).into()
                value=self.gender
            />
            <TextField label="Phone" value=self.phone kind="tel" />
        }
        .into_any()
    }
}
