use domain::tournament::{Phase, Publicity, SettingsView, TournamentCommand};
use domain::{access::Permission, screen::Screen, text};
use leptos::prelude::*;

use super::fields::TournamentFields;
use crate::{
    client::{Action, Submission},
    kit::{Button, Confirm, ErrorNotice, Form, Glyph, Icon, LinkButton, Look, Notice, ShareLink, Tone, When},
    paths,
    people::LevelsEditor,
    shell::Session,
};

#[component]
pub fn SettingsScreen(view: Memo<SettingsView>) -> impl IntoView {
    let tournament = Session::get().tournament();
    let SettingsView { form, time_zone, .. } = view.get_untracked();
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
            {Session::get()
                .may(Permission::RunClub)
                .then(|| {
                    view! {
                        <LevelsEditor />
                        <Closing view />
                    }
                })}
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

    let cards = move || {
        let are_shown = session.shell.read().tournament.shows_cards;
        let (words, verb) = match are_shown {
            true => ("Players' cards and ratings are on the public page.", "Hide cards"),
            false => ("Players' cards and ratings are not public.", "Show cards in public"),
        };
        let switch = move || {
            submission
                .send(Action::new(verb, TournamentCommand::ShowCards { tournament, are_shown: !are_shown }))
        };
        view! {
            <p class="row wrap">
                <span class="soft lead">{words}</span>
                <Button on_click=switch>{verb}</Button>
            </p>
        }
    };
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
                <When when=move || is_asking.get()>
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
                </When>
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
            {cards}
            <ErrorNotice error=submission.error />
        </section>
    }
}

#[component]
fn Closing(view: Memo<SettingsView>) -> impl IntoView {
    let (session, submission, is_asking) = (Session::get(), Submission::new(|| ()), RwSignal::new(false));
    let tournament = session.tournament();
    let reopen = move || {
        submission.send(Action::new("Reopen the tournament", TournamentCommand::Reopen { tournament }))
    };
    let close = move || Action::new("Close the tournament", TournamentCommand::Close { tournament });
    let unplayed = move || match view.read().matches_to_play {
        0 => "Every match has ended.".to_owned(),
        left => format!("{} still to be played.", text::count(left, "match is", "matches are")),
    };
    view! {
        <section class="panel padded stack">
            <h2 class="title">"Closing"</h2>
            <p class="soft">
                "Closing freezes the entries, draws and results, and puts the winners on the front of the public page."
            </p>
            <p class="row wrap">
                <When
                    when=move || session.shell.read().tournament.phase == Phase::Closed
                    fallback=move || {
                        view! {
                            <Button on_click=move || is_asking.set(true)>"Close the tournament…"</Button>
                        }
                    }
                >
                    <LinkButton look=Look::Action href=session.path(Screen::Winners, None)>
                        "See the winners"
                    </LinkButton>
                    <Button on_click=reopen>"Reopen"</Button>
                </When>
            </p>
            <ErrorNotice error=submission.error />
            <When when=move || is_asking.get()>
                <Confirm
                    title="Close the tournament"
                    verb="Close it"
                    action=close
                    on_close=move || is_asking.set(false)
                >
                    <p>{unplayed}" You can reopen it at any time."</p>
                    <p hidden=move || {
                        view.read().unsettled.is_empty()
                    }>
                        {move || view.read().unsettled.join(" ")} " The books stay open, in "
                        <a class="link" href=session.path(Screen::Accounts, None)>
                            "Accounts"
                        </a> "."
                    </p>
                </Confirm>
            </When>
        </section>
    }
}
