use leptos::{html, prelude::*};

use super::{Button, Form, Look};
use crate::client::{Action, Submission, browser};

stylance::import_style!(css, "confirm.module.css");

/// A second step, which opens in place and takes the focus.
#[component]
pub fn Step(#[prop(into)] title: String, children: Children) -> impl IntoView {
    let (panel, label) = (NodeRef::<html::Section>::new(), title.clone());
    Effect::new(move || {
        if let Some(panel) = panel.get() {
            panel.focus().ok();
            browser::focus(&panel, "input:not([type=radio], [type=checkbox], [role=combobox])");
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
