use domain::tournament::{Publicity, SettingsView, TournamentCommand};
use leptos::prelude::*;

use super::fields::TournamentFields;
use crate::{
    client::{Action, Submission},
    kit::{Button, Confirm, ErrorNotice, Form, Glyph, Icon, LinkButton, Look, Notice, ShareLink, Tone},
    paths,
    shell::Session,
};

#[component]
pub fn SettingsScreen(view: Memo<SettingsView>) -> impl IntoView {
    let tournament = Session::get().tournament();
    let SettingsView { form, time_zone } = view.get_untracked();
    let (fields, submission) = (TournamentFields::of(form), Submission::new(|| ()));
    let save = move || {
        let edit = |form| {
            Action::new(
                format!("Edit {}", fields.name.get_untracked()),
                TournamentCommand::Edit { tournament, form },
            )
        };
        submission.attempt(fields.form().map(edit));
    };
    view! {
        <div class="columns staggered">
            <Publishing />
            <section class="panel padded">
                <Form on_submit=save error=submission.error>
                    <h2 class="title">"Tournament"</h2>
                    {fields.render()}
                    <p class="note">{format!("Times are on the club's clock: {time_zone}.")}</p>
                    <p>
                        <Button look=Look::Action>"Save changes"</Button>
                    </p>
                </Form>
            </section>
        </div>
    }
}

#[component]
fn Publishing() -> impl IntoView {
    let session = Session::get();
    let (tournament, code) = (session.tournament(), session.shell.read_untracked().tournament.code.clone());
    let publicity = Memo::new(move |_| session.shell.read().tournament.publicity);
    let (submission, is_asking, path) = (Submission::new(|| ()), RwSignal::new(false), paths::public(&code));
    let publish = move || {
        submission.send(Action::new("Publish the tournament", TournamentCommand::Publish { tournament }))
    };
    let unpublish =
        move || Action::new("Take the public page down", TournamentCommand::Unpublish { tournament });

    let state = move || {
        match publicity.get() {
        Publicity::Private => view! {
            <Notice tone=Tone::Info glyph=Glyph::Lock>
                "Nothing is public yet. Publishing shows the names in the draws, and the scores, to anyone with this code."
            </Notice>
            <p>
                <Button look=Look::Primary on_click=publish>
                    "Publish"
                </Button>
            </p>
        }
        .into_any(),
        Publicity::Public => {
            let (page, sheet) = (path.clone(), format!("{path}/sheet"));
            view! {
                <Notice tone=Tone::Good>
                    "Published. The page shows names and scores, and never contact details."
                </Notice>
                <ShareLink url=session.public_url() message="Follow the draws and results live." />
                <p class="row wrap">
                    <LinkButton look=Look::Action href=page external=true>
                        "Open the public page"
                    </LinkButton>
                    <LinkButton href=sheet external=true>
                        <Icon glyph=Glyph::Print />
                        "Draw sheet"
                    </LinkButton>
                    <Button on_click=move || is_asking.set(true)>"Take down…"</Button>
                </p>
                <Show when=move || is_asking.get()>
                    <Confirm
                        title="Take the public page down"
                        verb="Take down"
                        action=unpublish
                        on_close=move || is_asking.set(false)
                    >
                        <p>
                            "Everyone watching loses the page at once. The code stays the same, and you can publish again."
                        </p>
                    </Confirm>
                </Show>
            }
            .into_any()
        }
    }
    };
    view! {
        <section class="flood padded stack">
            <h2 class="hud">"Public code"</h2>
            <p class="volt code" data-testid="code">
                {code.to_string()}
            </p>
            {state}
            <ErrorNotice error=submission.error />
        </section>
    }
}
