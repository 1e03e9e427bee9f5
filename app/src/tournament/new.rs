//! Starting a tournament. A first one creates its club.

use domain::{
    Envelope, NewClub, TournamentId,
    page::Address,
    screen::Screen,
    tournament::{TournamentCommand, TournamentHeading},
};
use leptos::prelude::*;
use uuid::Uuid;

use super::fields::TournamentFields;
use crate::{
    access::SaveLink,
    client::{Request, api::Call, browser},
    kit::{Button, Doorway, Fields, Form, LinkButton, Look, Select, TextField},
    paths,
    wire::{Granted, Holding, Saved},
};

/// The screens that follow need the tournament to exist, so this waits for the server. Its ids are
/// made once, so that trying again never makes two.
#[derive(Clone, Copy)]
struct Creation {
    fields: TournamentFields,
    request: Request,
    copy_of: RwSignal<Option<TournamentId>>,
    tournament: StoredValue<Option<TournamentId>>,
}

impl Creation {
    fn new() -> Self {
        Self {
            fields: TournamentFields::blank(),
            request: Request::new(),
            copy_of: RwSignal::new(None),
            tournament: StoredValue::new(None),
        }
    }

    /// `then` gets the path of the new tournament's first screen.
    fn send(self, holding: Holding, then: impl FnOnce(String) + 'static) {
        let form = match self.fields.form() {
            Ok(form) => form,
            Err(reason) => return self.request.error.set(Some(reason)),
        };
        let tournament = *self.tournament.write_value().get_or_insert_with(browser::new_id);
        // The same content gets the same id, and so the first answer.
        let command =
            TournamentCommand::Create { tournament, copy_of: self.copy_of.get_untracked(), form }.into();
        let id = Uuid::new_v5(&tournament.0, serde_json::to_string(&command).unwrap_or_default().as_bytes())
            .into();
        let first = paths::screen(Address {
            club: holding.club,
            tournament,
            screen: Screen::Categories,
            category: None,
        });
        self.request
            .run(Call::post(&holding.path("commands"), &Envelope { id, command }), |_: Saved| then(first));
    }
}

/// Sends whatever follows the `#` as the host's token. With open sign-up there is none.
#[component]
pub fn NewClubForm(is_founded: RwSignal<bool>) -> impl IntoView {
    let creation = Creation::new();
    let [organizer, club, time_zone] = [(); 3].map(|()| RwSignal::new(String::new()));
    let (currency, id, saved) =
        (RwSignal::new("EUR".to_owned()), StoredValue::new(None), RwSignal::new(None));
    Effect::new(move || time_zone.set(browser::time_zone()));

    let found = move || {
        let new = NewClub {
            id: Some(*id.write_value().get_or_insert_with(Uuid::new_v4)),
            name: club.get_untracked(),
            organizer: organizer.get_untracked(),
            currency: currency.get_untracked(),
            time_zone: time_zone.get_untracked(),
        };
        creation.request.run(
            Call::post("/clubs", &new).bearer(&browser::fragment()),
            move |granted: Granted| {
                creation.send(Holding { club: granted.club, link: granted.link }, move |next| {
                    is_founded.set(true);
                    saved.set(Some((granted.url, next)));
                });
            },
        );
    };
    move || match saved.get() {
        Some((url, next)) => view! { <SaveLink url next /> }.into_any(),
        None => view! {
            <section class="panel padded">
                <Form on_submit=found error=creation.request.error>
                    <h1 class="mast">"Start a tournament"</h1>
                    {creation.fields.render()}
                    <Fields>
                        <TextField label="Your name" value=organizer required=true />
                        <TextField label="Your club" value=club required=true />
                    </Fields>
                    <Fields>
                        <TextField label="Currency" value=currency required=true />
                        <TextField label="Time zone" value=time_zone required=true />
                    </Fields>
                    <p>
                        <Button look=Look::Primary>"Start tournament"</Button>
                    </p>
                </Form>
            </section>
        }
        .into_any(),
    }
}

#[component]
pub fn NewTournamentScreen(
    holding: Holding,
    club_name: String,
    earlier: Vec<TournamentHeading>,
) -> impl IntoView {
    let creation = Creation::new();
    let copies = earlier
        .into_iter()
        .map(|it| (Some(it.tournament), format!("The categories of {}, {}", it.name, it.day)));
    let options = [(None, "Nothing".to_owned())].into_iter().chain(copies).collect();
    view! {
        <Doorway>
            <section class="panel padded">
                <Form
                    on_submit=move || creation.send(holding, |next| browser::go_to(&next))
                    error=creation.request.error
                >
                    <p class="hud">{club_name}</p>
                    <h1 class="mast">"New tournament"</h1>
                    <p class="soft">"It shares the club's players, so nobody needs typing in twice."</p>
                    {creation.fields.render()}
                    <Select label="Start from" options value=creation.copy_of />
                    <p class="row">
                        <Button look=Look::Primary>"Start tournament"</Button>
                        <LinkButton href=paths::club(holding.club) external=true>
                            "Cancel"
                        </LinkButton>
                    </p>
                </Form>
            </section>
        </Doorway>
    }
}
