use leptos::{html, prelude::*};

use super::{Button, Look, QrCode, When};
use crate::client::browser;

stylance::import_style!(css, "share.module.css");

/// A link to hand on: in mono type, with copy, share and a QR code.
#[component]
pub fn ShareLink(
    url: String,
    /// The words that go with it in a chat.
    #[prop(into)]
    message: String,
    #[prop(default = Look::Primary)] look: Look,
) -> impl IntoView {
    let (link, letter) = (NodeRef::<html::Code>::new(), NodeRef::<html::P>::new());
    let (outcome, can_share) = (RwSignal::new(""), RwSignal::new(false));
    Effect::new(move || can_share.set(browser::can_share()));
    let copy = move |text: Option<web_sys::Element>| {
        let is_copied = text.is_some_and(|text| browser::copy(&text));
        outcome.set(if is_copied { "Copied" } else { "Select the link, and copy it by hand" });
    };
    let copy_message = move || {
        view! { <Button on_click=move || copy(letter.get_untracked().map(Into::into))>"Copy message"</Button> }
    };
    let whole = format!("{message} {url}");
    let shared = StoredValue::new((message, url.clone()));
    let share = move || shared.with_value(|(message, url)| browser::share(message, url));
    view! {
        <div class=css::share>
            <div class="stack">
                <code class="code" node_ref=link>
                    {url.clone()}
                </code>
                <p class="row wrap">
                    <Button look on_click=move || copy(link.get_untracked().map(Into::into))>
                        "Copy link"
                    </Button>
                    <When when=move || can_share.get() fallback=copy_message>
                        <Button look=Look::Action on_click=share>
                            "Share"
                        </Button>
                    </When>
                    <span class="soft" role="status">
                        {outcome}
                    </span>
                </p>
            </div>
            <QrCode url />
            <p class="sr" aria-hidden="true" node_ref=letter>
                {whole}
            </p>
        </div>
    }
}
