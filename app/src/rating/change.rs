use std::cmp::Ordering;

use domain::rating::Tei;
use leptos::prelude::*;

use super::tei::{Size, TeiDisplay};
use crate::kit::{Glyph, Icon, Tag, Tone};

stylance::import_style!(css, "change.module.css");

/// A rating before and after a match. A promotion is celebrated.
#[component]
pub fn TeiChange(
    before: Tei,
    after: Tei,
    #[prop(default = true)] has_delta: bool,
    #[prop(default = true)] is_animated: bool,
) -> impl IntoView {
    let (tone, delta) = match after.score.cmp(&before.score) {
        Ordering::Greater => ("good", format!("+{}", after.score - before.score)),
        Ordering::Less => ("stop", format!("−{}", before.score - after.score)),
        Ordering::Equal => ("", "±0".to_owned()),
    };
    let badge = (after.grade != before.grade).then(|| {
        let (tone, verb) =
            if after.grade > before.grade { (Tone::Good, "Promoted") } else { (Tone::Stop, "Back") };
        view! {
            <span class=css::badge>
                <Tag tone>{format!("{verb} to {}", after.grade.title())}</Tag>
            </span>
        }
    });
    let is_promoted = after.grade > before.grade;
    view! {
        <div class=css::change data-animated=is_animated data-promoted=is_promoted>
            <span class=css::before>
                <TeiDisplay tei=before size=Size::Small has_tooltip=false />
            </span>
            <span class=css::arrow>
                <Icon glyph=Glyph::Arrow />
                <i class="sr">"became"</i>
            </span>
            <span class=css::after>
                <TeiDisplay tei=after has_tooltip=false />
            </span>
            {has_delta.then(|| view! { <b class=["title", css::delta, tone].join(" ")>{delta}</b> })}
            {badge}
        </div>
    }
}
