//! The winners' page.

use domain::{
    draw::{Honour, Podium, WinnersView},
    text,
    tournament::Publicity,
};
use leptos::prelude::*;

use super::match_card::Names;
use crate::{
    kit::{Empty, Glyph, Icon, LinkButton, PrintButton, When},
    shell::Session,
};

stylance::import_style!(css, "podium.module.css");

#[component]
pub fn WinnersScreen(view: Memo<WinnersView>) -> impl IntoView {
    let session = Session::get();
    let heading = move || session.shell.with(|it| format!("{} · {}", it.tournament.name, it.tournament.day));
    view! {
        <h2 class="mast print-only">{heading}</h2>
        <p class="row wrap screen-only" hidden=move || view.read().podiums.is_empty()>
            <PrintButton words="Print the winners" />
            <When when=move || session.shell.read().tournament.publicity == Publicity::Public>
                <LinkButton href=session.public_url() + "/sheet" external=true>
                    "Every draw and result, to print"
                </LinkButton>
            </When>
        </p>
        {move || podiums(view.get().podiums)}
    }
}

pub fn podiums(mut podiums: Vec<Podium>) -> AnyView {
    if podiums.is_empty() {
        return view! {
            <Empty glyph=Glyph::Trophy title="No winners yet">
                <p>"They appear here as each final ends."</p>
            </Empty>
        }
        .into_any();
    }
    let honour = |Honour { title, is_champion, label }| {
        if is_champion {
            view! {
                <li class=css::champion>
                    <Icon glyph=Glyph::Trophy />
                    <div class="grow">
                        <p class="hud">{title}</p>
                        <p class="mast">{label.name()}</p>
                    </div>
                </li>
            }
            .into_any()
        } else {
            view! {
                <li class=css::placed>
                    <span class="hud">{title}</span>
                    <Names label />
                </li>
            }
            .into_any()
        }
    };
    let podium = |Podium { category, honours, to_play }| {
        let surface = if honours.is_empty() { "panel" } else { "flood" };
        view! {
            <section class=[surface, "padded stack"].join(" ")>
                <h2 class="title">{category}</h2>
                <ol class="stack">{honours.into_iter().map(honour).collect_view()}</ol>
                {(to_play > 0)
                    .then(|| {
                        view! {
                            <p class="note">{text::count(to_play, "match", "matches")}" still to play"</p>
                        }
                    })}
            </section>
        }
    };
    podiums.sort_by_key(|podium| podium.honours.is_empty());
    view! { <div class="cards wide staggered">{podiums.into_iter().map(podium).collect_view()}</div> }
        .into_any()
}
