//! Entering a player or a pair, by keyboard, adding anyone who is new on the way.

use std::collections::HashMap;

use domain::{
    PersonId,
    entries::{CategorySummary, EntriesCommand, NewEntry},
    people::{PeopleCommand, PersonOption, ProfileChanges},
};
use leptos::prelude::*;

use crate::{
    client::{Action, Rapid, browser},
    kit::{Button, Checkbox, Fields, Form, Look, TextField, When},
    people::{PersonPicker, Pick, Picked},
    shell::PendingAbout,
};

/// The pickers for one entry's players.
#[derive(Clone, Copy)]
pub struct Lineup {
    picks: [Pick; 2],
    players: usize,
    is_waiving: RwSignal<bool>,
    waiver: RwSignal<String>,
    /// New people whom this form has sent, and the roster may not show yet, by name.
    sent: StoredValue<HashMap<String, PersonId>>,
}

impl Lineup {
    pub fn new(people: Memo<Vec<PersonOption>>, players: usize) -> Self {
        let (is_waiving, waiver, sent) = Default::default();
        Self {
            picks: [(); 2].map(|()| Pick::new(people).unlocked_by(is_waiving)),
            players,
            is_waiving,
            waiver,
            sent,
        }
    }

    pub fn picks(self) -> impl Iterator<Item = Pick> {
        self.picks.into_iter().take(self.players)
    }

    pub fn waiver(self) -> Option<String> {
        self.is_waiving.get_untracked().then(|| self.waiver.get_untracked())
    }

    pub fn names(self) -> String {
        self.picks().map(Pick::typed).filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" / ")
    }

    /// The people picked, and the commands that add those who are new.
    pub fn people(self) -> Result<(Vec<PersonId>, Vec<Action>), String> {
        let (mut people, mut new) = (Vec::new(), Vec::<(String, PersonId)>::new());
        for pick in self.picks() {
            let name = pick.typed();
            people.extend(pick.picked()?.map(|picked| match picked {
                Picked::Known(person) => person,
                Picked::New => {
                    let earlier = new
                        .iter()
                        .find(|(other, _)| other.eq_ignore_ascii_case(&name))
                        .map(|&(_, person)| person);
                    earlier
                        .or(self.sent.read_value().get(&name).copied())
                        .unwrap_or_else(|| new.push_mut((name, browser::new_id())).1)
                }
            }));
        }
        match people[..] {
            [] => return Err("Type a player's name.".to_owned()),
            [one, other] if one == other => return Err("That is the same person twice.".to_owned()),
            _ => self.sent.write_value().extend(new.clone()),
        }
        let add = |(name, person): (String, PersonId)| {
            let details = ProfileChanges { name: Some(name.clone()), ..ProfileChanges::default() };
            Action::new(format!("Add {name}"), PeopleCommand::Add { person, details })
        };
        Ok((people, new.into_iter().map(add).collect()))
    }

    /// `on_full` is called when the last player is chosen from a list.
    pub fn render(self, on_full: Callback<()>, button: AnyView) -> AnyView {
        let move_on = move || {
            self.picks().find(|pick| pick.typed().is_empty()).map_or_else(|| on_full.run(()), Pick::focus)
        };
        let picker = move |(pick, label)| view! { <PersonPicker label pick can_add=true on_pick=move_on /> };
        view! {
            <Fields>{self.picks().zip(["Player", "Partner"]).map(picker).collect_view()}{button}</Fields>
            <div class="row wrap hero">
                <Checkbox label="Waive the category's limits" value=self.is_waiving />
                <When when=move || self.is_waiving.get()>
                    <div class="lead">
                        <TextField
                            label="Reason for waiving"
                            quiet=true
                            placeholder="Reason"
                            value=self.waiver
                            required=true
                        />
                    </div>
                </When>
            </div>
        }
        .into_any()
    }
}

#[component]
pub fn AddEntry(
    summary: CategorySummary,
    people: Memo<Vec<PersonOption>>,
    next_entry: Signal<Option<String>>,
) -> impl IntoView {
    let (category, players) = (summary.category, summary.rules.discipline.players());
    let (lineup, name) = (Lineup::new(people, players), StoredValue::new(summary.rules.name));
    let rapid = Rapid::new(move |typed: Vec<String>| {
        let is_blank = lineup.names().is_empty();
        lineup.picks().zip(typed).filter(|_| is_blank).for_each(|(pick, typed)| pick.set(typed, None));
        is_blank
    });
    let add = move || match lineup.people() {
        Err(reason) => rapid.error.set(Some(reason)),
        Ok((people, mut actions)) => {
            let partner_wanted = Some(people.len() < players);
            let new = NewEntry {
                category,
                entry: browser::new_id(),
                people,
                seed: None,
                partner_wanted,
                waiver: lineup.waiver(),
            };
            actions.push(Action::new(
                format!("Enter {} in {}", lineup.names(), name.read_value()),
                EntriesCommand::Add(new),
            ));
            rapid.send(actions, lineup.picks().map(Pick::typed).collect());
            lineup.picks().for_each(Pick::clear);
            lineup.is_waiving.set(false);
            lineup.picks[0].focus();
        }
    };
    let alone = (players == 2).then_some(" Leave the partner empty for someone who wants one.");
    view! {
        <section class="panel padded raised">
            <Form on_submit=add error=rapid.error>
                {move || {
                    next_entry
                        .get()
                        .map(|words| {
                            view! {
                                <p>
                                    <b>{words}</b>
                                </p>
                            }
                        })
                }}
                {lineup
                    .render(
                        add.into(),
                        view! {
                            <p>
                                <Button look=Look::Primary>"Add entry"</Button>
                            </p>
                        }
                            .into_any(),
                    )}
                <p class="note">
                    "Type a name and press Enter, or choose one with the arrow keys. Someone new joins the roster too."
                    {alone}
                </p>
                <PendingAbout id=category.to_string() />
            </Form>
        </section>
    }
}
