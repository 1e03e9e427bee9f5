use domain::cards::AlbumView;
use leptos::{html, prelude::*};

use super::{book::Book, motion::share_timings, own::OwnCard, pack::Packs};
use crate::kit::{Empty, Glyph, When, present};

#[component]
pub fn AlbumScreen(view: Memo<AlbumView>) -> impl IntoView {
    let (root, is_promoted) = (NodeRef::<html::Div>::new(), Signal::derive(move || view.read().is_promoted));
    Effect::new(move || root.get().iter().for_each(|root| share_timings(root)));
    let own = move |face| view! { <OwnCard face is_promoted /> }.into_any();
    let empty = || {
        view! {
            <Empty glyph=Glyph::Cards title="Your album starts with a match">
                <p>
                    "Finish one to earn the cards of your partner and your opponents. Its pages appear once you are in a draw or a league."
                </p>
            </Empty>
        }
    };
    view! {
        <div class="stack" node_ref=root>
            <Packs view />
            {present(move || view.read().own.clone(), |face| face.person, own, || ().into_any())}
            <When when=move || !view.read().pages.is_empty() fallback=empty>
                <Book album=view />
            </When>
        </div>
    }
}
