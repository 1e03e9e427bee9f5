use domain::signup::{SignupCommand, SignupView};
use leptos::prelude::*;

use super::application::Application;
use crate::{
    client::{Action, Submission},
    kit::{Button, Each, Empty, Fields, Form, Glyph, Look, Notice, Paging, ShareLink, TextField, Tone, When},
    shell::Session,
};

#[component]
pub fn SignupScreen(view: Memo<SignupView>) -> impl IntoView {
    let (session, submission, paging) = (Session::get(), Submission::new(|| ()), Paging::new());
    let (tournament, deadline) =
        (session.tournament(), RwSignal::new(view.read_untracked().deadline.clone()));
    let is_open = Memo::new(move |_| view.read().is_open);
    let open = move || {
        submission.send(Action::new(
            "Open the entry form",
            SignupCommand::Open { tournament, deadline: Some(deadline.get_untracked()) },
        ))
    };
    let close =
        move || submission.send(Action::new("Close the entry form", SignupCommand::Close { tournament }));
    let closed = || {
        view! {
            <Notice tone=Tone::Info glyph=Glyph::Lock>
                "The form is off. Opening it shows the tournament's name and categories to anyone with its link, and nothing about your roster."
            </Notice>
        }
    };
    let waiting = move || view.read().waiting.iter().take(paging.shown()).cloned().collect::<Vec<_>>();
    view! {
        <div class="columns staggered">
            <section class="flood padded">
                <Form on_submit=open error=submission.error>
                    <h2 class="title">"Entry form"</h2>
                    <When when=move || is_open.get() fallback=closed>
                        <Notice tone=Tone::Good>
                            "The form is on. Nobody is entered until you approve them."
                        </Notice>
                        <ShareLink
                            url=session.public_url() + "/enter"
                            message="Enter here. It needs no account."
                            look=Look::Action
                        />
                    </When>
                    <Fields>
                        <TextField label="Deadline (optional)" kind="datetime-local" value=deadline />
                        <p class="row wrap">
                            <When
                                when=move || is_open.get()
                                fallback=|| view! { <Button look=Look::Primary>"Open the form"</Button> }
                            >
                                <Button look=Look::Action>"Save deadline"</Button>
                                <Button on_click=close>"Close the form"</Button>
                            </When>
                        </p>
                    </Fields>
                    <p class="note">
                        "Places, and limits on level, gender and age, are set in each category."
                    </p>
                </Form>
            </section>
            <div class="stack">
                <ul class="panel ruled">
                    <Each
                        each=waiting
                        key=|row| (row.application, row.wishes.clone(), row.namesakes.len())
                        let:row
                    >
                        <Application row />
                    </Each>
                </ul>
                <When when=move || view.read().waiting.is_empty()>
                    <Empty glyph=Glyph::Badge title="Nobody is waiting">
                        <p>"Sign-ups appear here as they come in."</p>
                    </Empty>
                </When>
                {paging.more(Signal::derive(move || view.read().waiting.len()))}
            </div>
        </div>
    }
}
