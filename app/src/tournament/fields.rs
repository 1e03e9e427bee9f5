use domain::tournament::TournamentForm;
use leptos::prelude::*;

use crate::{
    client::browser,
    kit::{Fields, TextField, number},
};

/// A tournament's facts while they are being typed.
#[derive(Clone, Copy)]
pub struct TournamentFields {
    pub name: RwSignal<String>,
    venue: RwSignal<String>,
    starts_at: RwSignal<String>,
    courts: RwSignal<String>,
    rest_minutes: Option<u16>,
}

impl TournamentFields {
    pub fn of(form: TournamentForm) -> Self {
        Self {
            name: RwSignal::new(form.name),
            venue: RwSignal::new(form.venue.unwrap_or_default()),
            starts_at: RwSignal::new(form.starts_at),
            courts: RwSignal::new(form.courts.to_string()),
            rest_minutes: form.rest_minutes,
        }
    }

    pub fn blank() -> Self {
        let (name, starts_at) = Default::default();
        let fields = Self::of(TournamentForm { name, venue: None, starts_at, courts: 4, rest_minutes: None });
        Effect::new(move || fields.starts_at.set(format!("{}T09:00", browser::today())));
        fields
    }

    pub fn form(self) -> Result<TournamentForm, String> {
        Ok(TournamentForm {
            name: self.name.get_untracked(),
            venue: Some(self.venue.get_untracked()),
            starts_at: self.starts_at.get_untracked(),
            courts: number("number of courts", self.courts)?,
            rest_minutes: self.rest_minutes,
        })
    }

    pub fn render(self) -> AnyView {
        view! {
            <Fields>
                <TextField label="Tournament name" value=self.name required=true />
                <TextField label="Venue (optional)" value=self.venue />
            </Fields>
            <Fields>
                <TextField label="Starts" value=self.starts_at kind="datetime-local" required=true />
                <TextField label="Courts" value=self.courts inputmode="numeric" required=true />
            </Fields>
        }
        .into_any()
    }
}
