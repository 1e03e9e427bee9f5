use leptos::{html, prelude::*};

use super::{Button, Form, Look};
use crate::client::{Action, Submission};

stylance::import_style!(css, "confirm.module.css");

/// The second step of a destructive action. It opens in place, and its children name the consequence.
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
    let label = title.clone();
    let panel = NodeRef::<html::Section>::new();
    Effect::new(move || drop(panel.get().map(|panel| panel.focus())));
    view! {
        <section class=css::confirm tabindex="-1" aria-label=label node_ref=panel>
            <Form on_submit=move || submission.send(action.run(())) error=submission.error>
                <h2 class="title">{title}</h2>
                <div class="stack soft">{children()}</div>
                <p class="row wrap">
                    <Button look=Look::Primary>{verb}</Button>
                    <Button on_click=on_close>"Leave it"</Button>
                </p>
            </Form>
        </section>
    }
}
