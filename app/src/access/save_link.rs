use leptos::prelude::*;

use crate::kit::{Glyph, Icon, LinkButton, Look, ShareLink};

/// The loudest thing on the page, after creating a club or accepting an invitation.
#[component]
pub fn SaveLink(url: String, next: String) -> impl IntoView {
    view! {
        <section class="flood padded stack">
            <p class="hud">"Your personal link"</p>
            <h1 class="volt wrapping">"Save this link"</h1>
            <p class="soft">
                "There is no account and no password. This link signs in any device as you, until it is revoked. "
                "Send it to yourself, and to nobody else."
            </p>
            <ShareLink url message="My SmashDay link. Keep it private." />
        </section>
        <p class="row">
            <span class="push"></span>
            <LinkButton look=Look::Action href=next external=true>
                "I have saved it. Continue"
                <Icon glyph=Glyph::Arrow />
            </LinkButton>
        </p>
    }
}
