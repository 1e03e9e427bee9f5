//! A card that fills the screen until it is tapped.

use domain::cards::{CardFace, REPEATS_FOR_A_STAMP, Relation};
use leptos::{html, prelude::*};

use super::{Card, css};
use crate::kit::Look;

/// `repeats` are as a partner, then as a rival.
pub fn stamps(repeats: [u16; 2]) -> AnyView {
    let earned = [Relation::Partner, Relation::Rival]
        .into_iter()
        .filter(|&it| repeats[it as usize] >= REPEATS_FOR_A_STAMP);
    view! { <span class=css::stamps>{earned.map(|it| view! { <b>{it.title()}</b> }).collect_view()}</span> }
        .into_any()
}

pub fn towards_a_stamp(relation: Relation, repeats: u16) -> AnyView {
    let words = match repeats {
        ..REPEATS_FOR_A_STAMP => {
            format!("{repeats} of {REPEATS_FOR_A_STAMP} repeats for the {} stamp", relation.title())
        }
        _ => format!("{} stamp earned, with {repeats} repeats", relation.title()),
    };
    view! {
        <label class="stack">
            <progress class=css::bar value=repeats max=REPEATS_FOR_A_STAMP></progress>
            <b>{words}</b>
        </label>
    }
    .into_any()
}

/// `over` lies on the card, and `children` go under it. Escape closes it too.
#[component]
pub fn Enlarged(
    face: CardFace,
    over: AnyView,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (dialog, label) = (NodeRef::<html::Dialog>::new(), format!("Card of {}", face.name));
    Effect::new(move || drop(dialog.get().map(|dialog| dialog.show_modal())));
    view! {
        <dialog
            class=css::enlarged
            aria-label=label
            node_ref=dialog
            on:close=move |_| on_close.run(())
            on:click=move |_| dialog.get_untracked().iter().for_each(|it| it.close())
        >
            <div>
                <Card face />
                {over}
            </div>
            {children()}
            <p>
                <button class=Look::Action.class()>"Continue"</button>
            </p>
        </dialog>
    }
    .into_any()
}
