//! The way to a published draw, and then how much is left to play.

use super::categories::css;
use domain::{
    draw::{DrawStatus, Tally},
    entries::{CategoriesView, CategorySummary},
    screen::Screen,
    tournament::Publicity,
};
use leptos::prelude::*;

use crate::{
    kit::{Glyph, Icon, LinkButton, Look, Meter, Volt, When},
    shell::Session,
};

#[component]
pub fn Progress(view: Memo<CategoriesView>) -> impl IntoView {
    let session = Session::get();
    let tally = Memo::new(move |_| view.read().categories.iter().map(|summary| summary.tally).sum::<Tally>());
    let steps = move || {
        let categories = &view.read().categories;
        let first = |wanted: fn(&CategorySummary) -> bool| {
            categories.iter().find(|it| wanted(it)).map(|it| it.category)
        };
        let is_public = session.shell.read().tournament.publicity == Publicity::Public;
        let steps = [
            ("Add a category", !categories.is_empty(), Screen::Categories, None),
            (
                "Enter players",
                first(|it| it.entries > 1).is_some(),
                Screen::Entries,
                first(|it| it.entries < 2),
            ),
            match categories.iter().all(|it| it.teams.is_some()) && !categories.is_empty() {
                true => {
                    ("Make teams and fixtures", first(|it| it.tally.total > 0).is_some(), Screen::Teams, None)
                }
                false => (
                    "Make a draw",
                    first(|it| it.draw == Some(DrawStatus::Published)).is_some(),
                    Screen::Draws,
                    first(|it| it.entries > 1),
                ),
            },
            ("Publish", is_public, Screen::Settings, None),
        ];
        let next = steps.iter().position(|&(_, is_done, ..)| !is_done);
        let step = |(index, (words, is_done, screen, category)): (usize, (&'static str, bool, _, _))| {
            view! {
                <li>
                    <a
                        href=session.path(screen, category)
                        aria-current=(next == Some(index)).then_some("step")
                        data-done=is_done
                    >
                        <span>
                            {if is_done {
                                view! {
                                    <Icon glyph=Glyph::Check />
                                    <i class="sr">"Done:"</i>
                                }
                                    .into_any()
                            } else {
                                (index + 1).into_any()
                            }}
                        </span>
                        {words}
                    </a>
                </li>
            }
        };
        next.map(
            |_| view! { <ol class=css::steps>{steps.into_iter().enumerate().map(step).collect_view()}</ol> },
        )
    };
    view! {
        <section class="flood padded stack">
            {steps} <When when=move || tally.get().total != 0>
                <div class="row wrap hero">
                    <Volt value=Signal::derive(move || tally.get().total - tally.get().ended) />
                    <div class="lead stack">
                        <p class="row wrap">
                            <span class="hud grow">"Matches to play"</span>
                            <span class="soft">
                                {move || format!("{} of {} played", tally.get().ended, tally.get().total)}
                            </span>
                        </p>
                        {move || view! { <Meter tally=tally.get() /> }}
                    </div>
                    <LinkButton look=Look::Action href=session.path(Screen::Desk, None)>
                        "Run the desk"
                    </LinkButton>
                </div>
            </When>
        </section>
    }
}
