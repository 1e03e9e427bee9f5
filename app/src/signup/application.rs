use domain::signup::{ApplicationRow, Namesake, SignupCommand};
use leptos::prelude::*;

use crate::{
    client::{Action, Submission},
    kit::{Button, Checkbox, Confirm, Form, Look, Notice, Radios, TextField, Tone, When},
    people::Contact,
};

#[component]
pub fn Application(row: ApplicationRow) -> impl IntoView {
    let ApplicationRow { application, name, facts, wishes, namesakes } = row;
    let (name, submission, is_declining) =
        (StoredValue::new(name), Submission::new(|| ()), RwSignal::new(false));
    let likeliest = namesakes.iter().find(|it| it.shares_contact);
    let (person, give_link) = (RwSignal::new(likeliest.map(|it| it.person)), RwSignal::new(false));
    let (waiver, was_refused) = (
        RwSignal::new(String::new()),
        Memo::new(move |was: Option<&bool>| was == Some(&true) || submission.error.read().is_some()),
    );
    let approve = move || {
        let command = SignupCommand::Approve {
            application,
            person: person.get_untracked(),
            give_link: Some(give_link.get_untracked()),
            waiver: Some(waiver.get_untracked()),
        };
        submission.send(Action::new(format!("Approve {}", name.read_value()), command));
    };
    let who = (!namesakes.is_empty()).then(|| {
        let option = |Namesake { person, name, shares_contact }| {
            (Some(person), format!("{name} ({} contact)", if shares_contact { "same" } else { "different" }))
        };
        let options = namesakes.into_iter().map(option).chain([(None, "Someone new".to_owned())]).collect();
        view! {
            <Notice tone=Tone::Wait>"That name is on the roster, and anyone can type a name."</Notice>
            <Radios label="Who is this?" options value=person />
            <When when=move || person.get().is_some()>
                <Checkbox
                    label="I am sure it is them: make the sender's link their personal link"
                    value=give_link
                />
            </When>
        }
    });
    let decline = move || Action::new("Decline a sign-up", SignupCommand::Decline { application });
    view! {
        <li class="stack">
            <Form on_submit=approve error=submission.error>
                <div class="row wrap">
                    <div class="lead">
                        <b>{name.get_value()}</b>
                        <p class="note">{facts}</p>
                    </div>
                    <Contact name=name.get_value() path=format!("signups/{application}") />
                </div>
                <ul class="soft">
                    {wishes.into_iter().map(|wish| view! { <li>{wish}"."</li> }).collect_view()}
                </ul>
                {who}
                <When when=move || was_refused.get()>
                    <TextField label="Reason for waiving the limits" value=waiver />
                </When>
                <p class="row">
                    <Button look=Look::Action label=format!("Approve {}", name.read_value())>
                        "Approve"
                    </Button>
                    <Button look=Look::Bare on_click=move || is_declining.set(true)>
                        "Decline…"
                    </Button>
                </p>
            </Form>
            <When when=move || is_declining.get()>
                <Confirm
                    title=format!("Decline {}", name.read_value())
                    verb="Decline"
                    action=decline
                    on_close=move || is_declining.set(false)
                >
                    <p>"What they sent is erased, and their link tells them that they were not accepted."</p>
                </Confirm>
            </When>
        </li>
    }
}
