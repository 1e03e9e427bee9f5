//! Peek, then accept. Opening a link changes nothing.

use domain::{
    access::{Offer, Peek},
    signup::Answer,
};
use leptos::{ev, prelude::*, task::spawn_local};
use uuid::Uuid;

use super::SaveLink;
use crate::{
    client::{
        api::{Call, Trouble},
        browser,
    },
    kit::{Button, Doorway, Empty, Glyph, Look, Notice, Tag, Tone},
    paths,
    wire::{ClaimRequest, Granted},
};

const CLAIM_ID: &str = "smashday.claim";

#[derive(Clone)]
enum Claim {
    Reading,
    Offered(Offer),
    /// A personal link, which only needs this device signing in.
    Personal(Offer),
    Granted(Granted),
    SignedUp(Answer),
    Taken,
    Revoked,
    /// The step that got no answer. Trying it again is safe.
    NetworkBroke(Step),
    Unknown,
}

#[derive(Clone, Copy)]
enum Step {
    Peek,
    Accept,
    SignIn,
}

/// Stored before it is first used, so that a retry, even after a reload, is known as this device's.
fn claim_id() -> Uuid {
    let stored = browser::storage().and_then(|storage| storage.get_item(CLAIM_ID).ok()??.parse().ok());
    let id = stored.unwrap_or_else(Uuid::new_v4);
    browser::storage().map(|storage| storage.set_item(CLAIM_ID, &id.to_string()));
    id
}

async fn take(step: Step, request: &ClaimRequest) -> Result<Claim, Trouble> {
    if let Step::Peek = step {
        match Call::post("/claims/peek", request).send().await? {
            Peek::Offered(offer) => return Ok(Claim::Offered(offer)),
            Peek::Personal(offer) => return Ok(Claim::Personal(offer)),
            Peek::SignedUp(answer) => return Ok(Claim::SignedUp(answer)),
            Peek::Taken => return Ok(Claim::Taken),
            Peek::Revoked => return Ok(Claim::Revoked),
            // This device accepted earlier, and perhaps never saw the answer.
            Peek::Granted(_) => {}
        }
    }
    let granted: Granted = Call::post("/claims", request).send().await?;
    if let Step::SignIn = step {
        window().location().replace(&paths::club(granted.club)).ok();
        return Ok(Claim::Reading);
    }
    Ok(Claim::Granted(granted))
}

#[component]
pub fn ClaimScreen() -> impl IntoView {
    let (claim, id) = (RwSignal::new(Claim::Reading), StoredValue::new(None));
    let run = move |step| {
        let request =
            ClaimRequest { id: *id.write_value().get_or_insert_with(claim_id), secret: browser::fragment() };
        claim.set(Claim::Reading);
        spawn_local(async move {
            claim.set(take(step, &request).await.unwrap_or_else(|trouble| match trouble {
                Trouble::Answered { problem, .. } if problem.code == "taken" => Claim::Taken,
                Trouble::Answered { problem, .. } if problem.code == "revoked" => Claim::Revoked,
                refusal if refusal.is_refusal() => Claim::Unknown,
                _ => Claim::NetworkBroke(step),
            }));
        });
    };
    Effect::new(move || {
        run(Step::Peek);
        window_event_listener(ev::hashchange, move |_| run(Step::Peek));
    });

    let closed = |glyph, title, words| {
        view! {
            <h1 class="sr">"Your link"</h1>
            <Empty glyph title>
                <p>{words}</p>
            </Empty>
        }
        .into_any()
    };
    let state = move || match claim.get() {
        Claim::Reading => view! {
            <h1 class="panel padded soft" aria-live="polite">
                "Reading your link…"
            </h1>
        }
        .into_any(),
        Claim::Offered(offer) => {
            let eyebrow = format!("{} invites you to", offer.inviter);
            view! {
                <OfferCard offer eyebrow>
                    <p class="note">"This invitation works once. Nothing happens until you accept it."</p>
                    <p>
                        <Button look=Look::Primary on_click=move || run(Step::Accept)>
                            "Accept"
                        </Button>
                    </p>
                </OfferCard>
            }
            .into_any()
        }
        Claim::Personal(offer) => view! {
            <OfferCard offer eyebrow="Your personal link to".to_owned()>
                <p>
                    <Button look=Look::Primary on_click=move || run(Step::SignIn)>
                        "Sign in on this device"
                    </Button>
                </p>
            </OfferCard>
        }
        .into_any(),
        Claim::Granted(Granted { club, url, .. }) => {
            view! { <SaveLink url next=paths::club(club) /> }.into_any()
        }
        Claim::SignedUp(Answer::Waiting) => closed(
            Glyph::Clock,
            "Waiting for approval",
            "The organizer has your sign-up. Keep this link: once they approve it, it signs you in.",
        ),
        Claim::SignedUp(Answer::Approved) => closed(
            Glyph::Check,
            "You are entered",
            "The club already knew you. Use the personal link that you have from them, or ask for one at check-in.",
        ),
        Claim::SignedUp(Answer::Declined) => closed(
            Glyph::Cross,
            "Not accepted",
            "The organizer did not accept this sign-up, and its details have been erased.",
        ),
        Claim::Taken => closed(
            Glyph::Lock,
            "Already taken",
            "Someone has accepted this invitation on another device. If that was you, open the personal link that you saved there. If not, tell whoever invited you: they can revoke it and send another.",
        ),
        Claim::Revoked => {
            closed(Glyph::Cross, "Revoked", "This link has been revoked. Ask an organizer for a new one.")
        }
        Claim::Unknown => closed(
            Glyph::Link,
            "Not a link we know",
            "Check that the whole link was copied, or ask for it to be sent again.",
        ),
        Claim::NetworkBroke(step) => view! {
            <section class="panel padded stack">
                <h1 class="mast">"The network broke"</h1>
                <Notice tone=Tone::Wait>
                    "No answer came. Trying again from this device is safe: the link is still yours."
                </Notice>
                <p>
                    <Button look=Look::Primary on_click=move || run(step)>
                        "Try again"
                    </Button>
                </p>
            </section>
        }
        .into_any(),
    };
    view! { <Doorway>{state}</Doorway> }
}

#[component]
fn OfferCard(offer: Offer, eyebrow: String, children: Children) -> impl IntoView {
    let Offer { club, tournament, role, holder, .. } = offer;
    let (title, place) = match tournament {
        Some(it) => (
            it.name,
            [Some(club), Some(it.day), it.venue].into_iter().flatten().collect::<Vec<_>>().join(" · "),
        ),
        None => (club, "Every tournament of the club".to_owned()),
    };
    view! {
        <section class="flood padded stack">
            <p class="hud">{eyebrow}</p>
            <h1 class="volt wrapping">{title}</h1>
            <p class="soft">{place}</p>
            <p class="row wrap">
                <Tag>{role.title()}</Tag>
                {(holder != role.title()).then(|| view! { <b>{holder}</b> })}
            </p>
            <p>{role.summary()}</p>
            {children()}
        </section>
    }
}
