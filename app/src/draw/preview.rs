//! The second step of a change to an entry or a result: what follows from it, and then the deed.

use domain::{Choice, Command, Confirmation, Consequences, draw::MatchCard, text};
use leptos::{html, prelude::*};

use super::MatchTile;
use crate::{
    client::{Action, Request, Submission, api::Call},
    kit::{Button, ErrorNotice, Form, Look, Step, TextField, When},
    shell::Session,
};

const TILES_SHOWN: usize = 12;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Reason {
    #[default]
    NotAsked,
    Optional,
    Needed,
}

#[component]
pub fn Preview(
    #[prop(into)] title: String,
    /// The words on the button that does it.
    verb: &'static str,
    /// The command, given its reason.
    #[prop(into)]
    command: Callback<(String,), Command>,
    #[prop(optional)] reason: Reason,
    /// Whether later results may be left standing, as after a correction.
    #[prop(optional)]
    can_stand: bool,
    #[prop(into)] on_close: Callback<()>,
    /// What the change means, in words.
    children: Children,
) -> impl IntoView {
    let (session, request, seen) = (Session::get(), Request::new(), RwSignal::new(None::<Consequences>));
    let (typed, submission) = (RwSignal::new(String::new()), Submission::new(move || on_close.run(())));
    // A refusal may mean that the preview is out of date, so each one fetches it again.
    Effect::new(move || {
        if submission.error.read().is_some() || seen.read_untracked().is_none() {
            let command = untrack(|| command.run(("Preview".to_owned(),)));
            request
                .run(Call::post(&session.holding.path("previews"), &command), move |it| seen.set(Some(it)));
        }
    });
    // The preview arrives above the buttons, and would push them out of sight.
    let form = NodeRef::<html::Form>::new();
    Effect::new(move || {
        if seen.read().is_some() {
            request_animation_frame(move || {
                drop(form.try_get_untracked().flatten().inspect(|form| form.scroll_into_view()))
            });
        }
    });
    let label = StoredValue::new(title.clone());
    let send = move |choice| {
        let Some(Consequences { affected, .. }) = seen.get_untracked() else { return };
        let answer = Confirmation { affected: affected.iter().map(|card| card.id).collect(), choice };
        submission
            .send(Action::new(label.get_value(), command.run((typed.get_untracked(),)).confirmed(answer)));
    };
    let shown = move |Consequences { affected, changed, dropped }| {
        let results = text::count(affected.len(), "later result", "later results");
        let is_reaching = !affected.is_empty();
        view! {
            {tiles(format!("This reaches {results}, which others should have played"), affected)}
            {tiles(if is_reaching { "After replaying" } else { "Afterwards" }.to_owned(), changed)}
            {tiles("No longer played".to_owned(), dropped)}
            <p class="soft" hidden=!is_reaching>
                {format!("Replaying reverses {results}, and puts the right entries in. ")}
                {can_stand
                    .then_some(
                        "Letting the draw stand keeps everyone where they are, with a note on the draw.",
                    )}
            </p>
        }
    };
    let is_reaching = move || seen.read().as_ref().is_some_and(|it| !it.affected.is_empty());
    let field = move |label, required| view! { <TextField label value=typed required /> };
    view! {
        <Step title>
            <Form on_submit=move || send(Choice::Replay) error=submission.error node_ref=form>
                <div class="soft">{children()}</div>
                {move || seen.get().map(shown)}
                <ErrorNotice error=request.error />
                {(reason != Reason::NotAsked)
                    .then(|| {
                        if reason == Reason::Needed {
                            field("Reason", true)
                        } else {
                            field("Reason (optional)", false)
                        }
                    })}
                <p class="row wrap">
                    <When when=move || seen.read().is_some()>
                        <Button look=Look::Primary>
                            {move || if is_reaching() { "Replay from there" } else { verb }}
                        </Button>
                    </When>
                    <When when=move || can_stand && is_reaching()>
                        <Button look=Look::Action on_click=move || send(Choice::Stand)>
                            "Let the draw stand"
                        </Button>
                    </When>
                    <Button on_click=on_close>"Leave it"</Button>
                </p>
            </Form>
        </Step>
    }
}

fn tiles(heading: String, cards: Vec<MatchCard>) -> Option<AnyView> {
    let more = cards
        .get(TILES_SHOWN..)
        .map(|rest| rest.iter().map(|card| card.number))
        .map(|rest| text::list(rest, "and"));
    let tile = |card: MatchCard| view! { <MatchTile context=card.stage.clone() card /> };
    (!cards.is_empty()).then(|| {
        view! {
            <h3 class="hud">{heading}</h3>
            <div class="cards">{cards.into_iter().take(TILES_SHOWN).map(tile).collect_view()}</div>
            {more.filter(|more| !more.is_empty()).map(|more| view! { <p class="note">"Also "{more}</p> })}
        }
        .into_any()
    })
}
