//! Entering a player or a pair, by keyboard, adding anyone who is new on the way.

use domain::{
    entries::{CategorySummary, EntriesCommand},
    people::{PeopleCommand, PersonOption, ProfileChanges},
};
use leptos::prelude::*;

use crate::{
    client::{Action, Submission, browser},
    kit::{Button, Fields, Form, Look},
    people::{PersonPicker, Pick, Picked},
};

#[component]
pub fn AddEntry(summary: CategorySummary, people: Memo<Vec<PersonOption>>) -> impl IntoView {
    let (category, players) = (summary.category, summary.rules.discipline.players());
    let both = [Pick::new(people), Pick::new(people)];
    let picks = move || both.into_iter().take(players);
    let submission = Submission::new(move || {
        picks().for_each(Pick::clear);
        both[0].focus();
    });

    let category_name = StoredValue::new(summary.rules.name);
    let actions = move || -> Result<Vec<Action>, String> {
        let (mut actions, mut people) = (Vec::new(), Vec::new());
        for pick in picks() {
            people.push(match pick.picked()?.ok_or("Type a name for each player.")? {
                Picked::Known(person) => person,
                Picked::New(person) => {
                    let details = ProfileChanges { name: Some(pick.typed()), ..ProfileChanges::default() };
                    actions.push(Action::new(
                        format!("Add {}", pick.typed()),
                        PeopleCommand::Add { person, details },
                    ));
                    person
                }
            });
        }
        let names = picks().map(Pick::typed).collect::<Vec<_>>().join(" / ");
        let entry = EntriesCommand::Add { category, entry: browser::new_id(), people, seed: None };
        actions.push(Action::new(format!("Enter {names} in {}", category_name.read_value()), entry));
        Ok(actions)
    };
    let add = move || {
        actions()
            .map_or_else(|reason| submission.error.set(Some(reason)), |actions| submission.send_all(actions))
    };
    let move_on = move || picks().find(|pick| pick.typed().is_empty()).map_or_else(add, Pick::focus);
    let picker = move |(pick, label)| view! { <PersonPicker label pick can_add=true on_pick=move_on /> };
    view! {
        <section class="panel padded raised">
            <Form on_submit=add error=submission.error>
                <Fields>
                    {picks().zip(["Player", "Partner"]).map(picker).collect_view()} <p>
                        <Button look=Look::Primary>"Add entry"</Button>
                    </p>
                </Fields>
                <p class="note">"Type a name and press Enter. Someone new joins the club's roster too."</p>
            </Form>
        </section>
    }
}
