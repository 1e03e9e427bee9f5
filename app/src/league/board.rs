//! The draft as the hall sees it.

use domain::{league::DraftBoard, text};
use leptos::prelude::*;

use super::{css, tie::TeamName};

/// Whose turn it is, and what has just happened.
pub fn clock(draft: &DraftBoard, is_own_turn: bool) -> AnyView {
    let (eyebrow, title) = match &draft.on_the_clock {
        Some(due) => {
            let whose = if is_own_turn { "Your pick" } else { "On the clock" };
            (format!("{whose} · round {} · pick {}", draft.round, draft.picks + 1), due.name.clone())
        }
        None => (text::count(draft.picks, "pick", "picks"), "The draft is complete".to_owned()),
    };
    let latest = draft.latest.as_ref().map(|(badge, _, name)| format!("{} took {name}. ", badge.name));
    let next = (!draft.next.is_empty()).then(|| {
        format!("Next: {}. ", draft.next.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", "))
    });
    let left = (draft.left > 0).then(|| format!("{} left.", text::count(draft.left, "player", "players")));
    view! {
        <section
            class=["flood padded stack", css::clock].join(" ")
            data-hue=draft.on_the_clock.as_ref().map(|it| it.hue)
        >
            <p class="hud">{eyebrow}</p>
            <h2 class="mast">{title}</h2>
            <p class="soft">{[latest, next, left].into_iter().flatten().collect::<String>()}</p>
        </section>
    }
    .into_any()
}

#[cfg_attr(not(feature = "ssr"), expect(dead_code, reason = "only public pages show the whole board"))]
pub fn board(draft: &DraftBoard) -> AnyView {
    let latest = draft.latest.as_ref().map(|(.., name)| name);
    let squads = draft.squads.iter().map(|(badge, names)| {
        let names = names
            .iter()
            .map(|name| view! { <li data-latest=Some(name) == latest>{name.clone()}</li> })
            .collect_view();
        view! {
            <section class=["panel", css::squad].join(" ") data-hue=badge.hue>
                <h3>
                    <TeamName badge=badge.clone() />
                </h3>
                <ol>{names}</ol>
            </section>
        }
    });
    view! {
        {clock(draft, false)}
        <div class=css::wall>{squads.collect_view()}</div>
        <p class=["soft", css::pool]
            .join(
                " ",
            )>{(!draft.pool.is_empty()).then(|| format!("Still to pick: {}", draft.pool.join(" · ")))}</p>
    }
    .into_any()
}
