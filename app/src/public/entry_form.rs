//! The entry form: plain HTML that posts to the server, and keeps what was typed if it is refused.

use std::collections::BTreeMap;

use domain::{
    Refusal,
    people::{Gender, ProfileChanges},
    signup::{ApplicationForm, EntryForm, FormCategory, Wish},
};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::frame::html;
use crate::kit::{Doorway, Fields, Look, Notice, QrCode, Tone, field_css};

/// The form's fields by name, as posted.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Typed(BTreeMap<String, String>);

impl Typed {
    /// `secret` is made for each visit. The entrant's link is derived from it.
    pub fn blank(secret: String) -> Self {
        Self([("secret".to_owned(), secret)].into())
    }

    fn get(&self, field: &str) -> String {
        self.0.get(field).cloned().unwrap_or_default()
    }

    pub fn read(&self, form: &EntryForm) -> Result<ApplicationForm, Refusal> {
        if self.get("secret").len() < 20 {
            return Err(Refusal::Malformed("load the form again before sending it".into()));
        }
        let born = self.get("birth_year");
        let details = ProfileChanges {
            by_initials: None,
            name: Some(self.get("name")),
            affiliation: Some(self.get("affiliation")),
            gender: Gender::deserialize(serde_json::json!(self.get("gender"))).ok(),
            // What is not a number is out of range, and is told so.
            birth_year: Some((!born.trim().is_empty()).then(|| born.trim().parse().unwrap_or(0))),
            level: Some(self.get("level").parse().ok()),
            phone: Some(self.get("phone")),
            email: Some(self.get("email")),
        };
        let ticked = form
            .categories
            .iter()
            .map(|it| it.category)
            .filter(|id| self.0.contains_key(&format!("enter-{id}")));
        let wishes =
            ticked.map(|category| Wish { category, partner: Some(self.get(&format!("partner-{category}"))) });
        Ok(ApplicationForm { details, wishes: wishes.collect() })
    }

    fn input(
        &self,
        label: impl Into<String>,
        name: impl Into<String>,
        autocomplete: &'static str,
    ) -> AnyView {
        let name = name.into();
        let (value, is_required) = (self.get(&name), name == "name");
        let mode = match autocomplete {
            "tel" | "email" => autocomplete,
            "bday-year" => "numeric",
            _ => "text",
        };
        view! {
            <label class=field_css::field>
                <span class="hud">{label.into()}</span>
                <input
                    class=field_css::control
                    name=name
                    value=value
                    required=is_required
                    autocomplete=autocomplete
                    inputmode=mode
                />
            </label>
        }
        .into_any()
    }

    fn select(&self, label: &'static str, name: &'static str, options: Vec<(String, String)>) -> AnyView {
        let option = |(value, words): (String, String)| {
            let is_chosen = self.get(name) == value;
            view! {
                <option selected=is_chosen value=value>
                    {words}
                </option>
            }
        };
        view! {
            <label class=field_css::field>
                <span class="hud">{label}</span>
                <select class=field_css::control name=name>
                    <option value="">"Not stated"</option>
                    {options.into_iter().map(option).collect_view()}
                </select>
            </label>
        }
        .into_any()
    }

    fn category(
        &self,
        FormCategory { category, name, discipline, is_league, limits, is_full }: &FormCategory,
        is_the_only: bool,
    ) -> AnyView {
        let (field, full) =
            (format!("enter-{category}"), is_full.then_some("Full: you would join the waiting list"));
        let facts: Vec<_> =
            [Some(if *is_league { "Played in teams" } else { discipline.title() }), Some(limits), full]
                .into_iter()
                .flatten()
                .filter(|it| !it.is_empty())
                .collect();
        let partner = (discipline.players() == 2).then(|| {
            self.input(
                format!("Partner in {name}, or empty if you want one"),
                format!("partner-{category}"),
                "off",
            )
        });
        view! {
            <li class="stack">
                <label class=field_css::check>
                    <input type="checkbox" checked=is_the_only || self.0.contains_key(&field) name=field />
                    <span class="grow">
                        <b>{name.clone()}</b>
                        <br />
                        <span class="note">{facts.join(" · ")}</span>
                    </span>
                </label>
                {partner}
            </li>
        }
        .into_any()
    }
}

pub fn entry_form(assets: &'static str, form: &EntryForm, typed: &Typed, refusal: Option<String>) -> String {
    let heading = form.heading.clone();
    let deadline = form.deadline.as_ref().map(|deadline| format!("Entries close {deadline}"));
    let place =
        [Some(heading.day), heading.venue, deadline].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let genders =
        [("female", "Female"), ("male", "Male")].map(|(value, words)| (value.to_owned(), words.to_owned()));
    let levels: Vec<_> = form.levels.iter().map(|it| (it.level.to_string(), it.name.clone())).collect();
    let details = [
        Some(typed.input("Your name", "name", "name")),
        Some(typed.input("Your club", "affiliation", "off")),
        Some(typed.input("Phone", "phone", "tel")),
        Some(typed.input("E-mail", "email", "email")),
        Some(typed.select("Gender", "gender", genders.into())),
        Some(typed.input("Year of birth", "birth_year", "bday-year")),
        (!levels.is_empty()).then(|| typed.select("Level", "level", levels)),
    ];
    let (secret, categories) = (
        typed.get("secret"),
        form.categories.iter().map(|it| typed.category(it, form.categories.len() == 1)).collect_view(),
    );
    let fields = (form.is_open || refusal.is_some()).then(|| {
        view! {
            <form class="stack" method="post">
                <input type="hidden" name="secret" value=secret />
                <section class="panel padded stack">
                    <Fields>{details}</Fields>
                    <p class="note">
                        "Give a phone number or an e-mail address. Only the tournament's staff see them."
                    </p>
                </section>
                <ul class="panel ruled">{categories}</ul>
                <p>
                    <button class=Look::Primary.class()>"Send my entry"</button>
                </p>
            </form>
        }
    });
    let refusal = refusal.or((!form.is_open).then(|| "Sign-up has closed.".to_owned()));
    let title = format!("Enter {}", heading.name);
    let body = view! {
        <Doorway>
            <header class="flood padded stack">
                <p class="hud">"Entry form"</p>
                <h1 class="volt wrapping">{heading.name}</h1>
                <p class="soft">{place}</p>
            </header>
            {refusal.map(|words| view! { <Notice tone=Tone::Stop>{words}</Notice> })}
            {fields}
        </Doorway>
    };
    html(assets, title, body.into_any())
}

pub fn signed_up(assets: &'static str, form: &EntryForm, url: String) -> String {
    let sent =
        format!("Your entry to {} has been sent. The organizer has yet to approve it.", form.heading.name);
    let (href, shown) = (url.clone(), url.clone());
    let body = view! {
        <Doorway>
            <Notice tone=Tone::Good>{sent}</Notice>
            <section class="flood padded stack">
                <p class="hud">"Your personal link"</p>
                <h1 class="volt wrapping">"Save this link"</h1>
                <p class="soft">
                    "It tells you whether you are in, and then signs you in on any device. Send it to yourself, and to nobody else."
                </p>
                <a class="code link unbroken" href=href>
                    {shown}
                </a>
                <QrCode url />
            </section>
        </Doorway>
    };
    html(assets, "Entry sent".to_owned(), body.into_any())
}
