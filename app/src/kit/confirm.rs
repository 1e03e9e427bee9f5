use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Button, Form, Look};
use crate::client::{Action, Submission, browser, focus};

stylance::import_style!(css, "confirm.module.css");

/// A second step, which opens in place, takes the focus, and gives it back.
#[component]
pub fn Step(#[prop(into)] title: String, children: Children) -> impl IntoView {
    let (panel, label) = (NodeRef::<html::Section>::new(), title.clone());
    Effect::new(move || {
        if let Some(panel) = panel.get() {
            let opener = StoredValue::new_local(focus::by_keyboard());
            on_cleanup(move || {
                let opener =
                    opener.try_get_value().flatten().and_then(|it| it.dyn_into::<HtmlElement>().ok());
                request_animation_frame(move || {
                    drop(opener.filter(|_| focus::is_adrift()).map(|it| it.focus()))
                });
            });
            panel.focus().ok();
            browser::focus(&panel, "select, input:not([type=radio], [type=checkbox])");
        }
    });
    view! {
        <section class=["stack", css::confirm].join(" ") tabindex="-1" aria-label=label node_ref=panel>
            <h2 class="title">{title}</h2>
            {children()}
        </section>
    }
}

/// The end of a step's form. Its children are the words on the button that sends it.
#[component]
pub fn DoOrLeave(#[prop(into)] on_close: Callback<()>, children: Children) -> impl IntoView {
    view! {
        <p class="row wrap">
            <Button look=Look::Primary>{children()}</Button>
            <Button on_click=on_close>"Leave it"</Button>
        </p>
    }
    .into_any()
}

/// The second step of a destructive action. Its children name the consequence.
#[component]
pub fn Confirm(
    #[prop(into)] title: String,
    /// The words on the button that does it.
    #[prop(into)]
    verb: String,
    #[prop(into)] action: Callback<(), Action>,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let submission = Submission::new(move || on_close.run(()));
    view! {
        <Step title>
            <Form on_submit=move || submission.send(action.run(())) error=submission.error>
                <div class="stack soft">{children()}</div>
                <DoOrLeave on_close>{verb}</DoOrLeave>
            </Form>
        </Step>
    }
}
