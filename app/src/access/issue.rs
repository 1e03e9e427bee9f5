//! Issuing an invitation.

use domain::{
    access::{NewLink, Permission, Role},
    people::PersonOption,
};
use leptos::prelude::*;
use strum::VariantArray;

use crate::{
    client::{Request, api::Call},
    kit::{Button, Fields, Form, Look, Select, ShareLink, TextField, When, courts},
    people::{PersonPicker, Pick},
    shell::Session,
    wire::Invitation,
};

#[component]
pub fn IssueLink(people: Memo<Vec<PersonOption>>) -> impl IntoView {
    let session = Session::get();
    let (role, label, pick) = (RwSignal::new(Role::Referee), RwSignal::new(String::new()), Pick::new(people));
    let (request, issued) = (Request::new(), RwSignal::new(None));
    let limit = RwSignal::new(String::new());
    let roles = Role::VARIANTS.iter().filter(|&&role| session.may(Permission::to_issue(role)));
    let options = roles.map(|&role| (role, role.title().to_owned())).collect();

    let issue = move || {
        let role = role.get_untracked();
        let limit = if role == Role::Referee { courts(&limit.read_untracked()) } else { Ok(Vec::new()) };
        let (person, courts) = match pick.known().and_then(|person| Ok((person, limit?))) {
            Ok(chosen) => chosen,
            Err(reason) => return request.error.set(Some(reason)),
        };
        let whom = [pick.typed(), label.get_untracked()].into_iter().find(|whom| !whom.trim().is_empty());
        let title = whom.map_or_else(
            || format!("Invitation for {}", role.with_article()),
            |whom| format!("Invitation for {whom}"),
        );
        let new = NewLink {
            tournament: Some(session.tournament()),
            role,
            person,
            label: Some(label.get_untracked()),
            courts,
        };
        request.run(Call::post(&session.holding.path("links"), &new), move |invitation: Invitation| {
            issued.set(Some((title, role, invitation.url)));
            label.set(String::new());
            pick.clear();
        });
    };
    let shown = move |(title, role, url): (String, Role, String)| {
        let message = format!(
            "You are invited to {} as {}.",
            session.shell.read_untracked().tournament.name,
            role.with_article()
        );
        view! {
            <section class="flood padded stack">
                <h2 class="title">{title}</h2>
                <p class="soft">
                    "Send it now: it is shown only this once. It works for the first person who accepts it."
                </p>
                <ShareLink url message look=Look::Action />
            </section>
        }
    };
    view! {
        <section class="panel padded raised">
            <Form on_submit=issue error=request.error>
                <h2 class="title">"Invite someone"</h2>
                <Fields>
                    <Select label="Role" options value=role />
                    <PersonPicker label="From the roster" pick />
                    <TextField label="Label" value=label placeholder="A name, or “Court 3 phone”" />
                    <When when=move || role.get() == Role::Referee>
                        <TextField label="Courts" value=limit placeholder="All, or 1-4, 7" />
                    </When>
                    <Button look=Look::Primary>"Issue link"</Button>
                </Fields>
                <p class="note">
                    {move || role.get().summary()}
                    {move || role.get().needs_person().then_some(" Choose them from the roster.")}
                </p>
            </Form>
        </section>
        {move || issued.get().map(shown)}
    }
}
