//! Publishing from beside a new draw, which is when an organizer thinks of it.

use domain::{
    screen::Screen,
    tournament::{Publicity, TournamentCommand},
};
use leptos::prelude::*;

use crate::{
    client::{Action, Submission},
    kit::{Button, ErrorNotice, Glyph, LinkButton, Look, Notice, Tone, When},
    paths,
    shell::Session,
};

#[component]
pub fn PublishPrompt() -> impl IntoView {
    let (session, submission) = (Session::get(), Submission::new(|| ()));
    let (tournament, code) =
        (session.tournament(), StoredValue::new(session.shell.read_untracked().tournament.code.clone()));
    let publish = move || {
        submission.send(Action::new("Publish the tournament", TournamentCommand::Publish { tournament }))
    };
    let private = move || {
        view! {
            <Notice tone=Tone::Info glyph=Glyph::Lock>
                <div class="row wrap">
                    <span class="lead">
                        "Publishing shows the names and scores to anyone with the tournament's code."
                    </span>
                    <Button look=Look::Primary on_click=publish>
                        "Publish"
                    </Button>
                </div>
            </Notice>
        }
    };
    view! {
        <When when=move || session.shell.read().tournament.publicity == Publicity::Public fallback=private>
            <Notice tone=Tone::Good>
                <div class="row wrap">
                    <span class="lead">
                        "Published, with the code "<b class="code">{code.read_value().to_string()}</b>
                    </span>
                    <LinkButton href=paths::public(&code.read_value()) external=true>
                        "Public page"
                    </LinkButton>
                    <LinkButton look=Look::Action href=session.path(Screen::Desk, None)>
                        "Run the desk"
                    </LinkButton>
                </div>
            </Notice>
        </When>
        <ErrorNotice error=submission.error />
    }
}
