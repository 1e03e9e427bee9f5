//! What stays put on a public page while its content changes.

use domain::public::PublicView;
use leptos::prelude::*;

use super::{Choice, Tab, courts, css, path};
use crate::{
    document::CommonHead,
    kit::{BottomTabs, Brand, Doorway, Glyph, Icon, Look, Notice, QrCode, SearchBox, TabLink, Tone},
    tournament::CodeForm,
};

pub struct Surroundings<'a> {
    /// The folder that the embedded files are served from.
    pub assets: &'static str,
    pub origin: &'a str,
    /// The club's time of day.
    pub time: &'a str,
    /// Names this content, for the live stream.
    pub version: &'a str,
}

const TABS: [(Tab, &str, Glyph); 8] = [
    (Tab::Now, "Now", Glyph::Pulse),
    (Tab::Times, "Times", Glyph::Clock),
    (Tab::Groups, "Groups", Glyph::Table),
    (Tab::Draws, "Draws", Glyph::Draw),
    (Tab::Results, "Results", Glyph::List),
    (Tab::Table, "Table", Glyph::Shield),
    (Tab::Fixtures, "Fixtures", Glyph::Calendar),
    (Tab::Sheet, "Sheet", Glyph::Print),
];

pub(super) fn html(assets: &'static str, title: String, body: AnyView) -> String {
    view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>
                <CommonHead assets styles="public.css" />
                <title>{title}</title>
            </head>
            <body>{body}</body>
        </html>
    }
    .to_html()
}

/// The whole page around `content`, which is HTML from [`super::content`].
pub fn document(view: &PublicView, choice: &Choice, content: &str, around: Surroundings) -> String {
    let (heading, name) = (view.heading.clone(), choice.name.clone());
    let home = path(view, Tab::Now, None);
    let (url, find) = (format!("{}{home}", around.origin), path(view, Tab::Find, None));
    let stream = format!("{home}/{}/live", <&str>::from(choice.tab));
    let gauge = view! {
        <p class=css::gauge id="gauge">
            <span aria-hidden="true">
                <i></i>
                <i></i>
                <i></i>
                <i></i>
                <i></i>
            </span>
            <b>{format!("As of {}. Reload for later results.", around.time)}</b>
            <small class="sr" aria-live="polite"></small>
        </p>
    };
    let main = |class: &'static str| {
        view! {
            <main
                id="live"
                class=class
                data-stream=stream
                data-version=around.version.to_owned()
                inner_html=content.to_owned()
            ></main>
        }
    };
    let script = view! { <script type="module" src=format!("{}/live.js", around.assets)></script> };
    if matches!(choice.tab, Tab::Hall | Tab::Court | Tab::Draft) {
        let scan = (choice.tab == Tab::Hall).then(|| {
            view! {
                <aside class=["flood", courts::css::scan].join(" ")>
                    <QrCode url=url.clone() />
                    <p>"Scan for your times"<b class="volt code">{heading.code.to_string()}</b></p>
                </aside>
            }
        });
        let body = view! {
            <div class=courts::css::screen>
                <header>
                    <h1 class="mast">{heading.name.clone()}</h1>
                    {gauge}
                </header>
                {main("")}
                {scan}
            </div>
            {script}
        };
        return html(around.assets, format!("{} · SmashDay", heading.name), body.into_any());
    }
    // A phone's edge has room for six.
    let (has_draws, has_leagues) = (!view.draws.is_empty(), !view.leagues.is_empty());
    let is_listed = |&(tab, ..): &(Tab, _, _)| match tab {
        Tab::Table | Tab::Fixtures => has_leagues,
        Tab::Groups | Tab::Draws => has_draws || !has_leagues,
        Tab::Results => !has_leagues,
        Tab::Times => !has_leagues || !has_draws && !view.upcoming.is_empty(),
        _ => true,
    };
    let links = TABS
        .into_iter()
        .filter(is_listed)
        .map(|(tab, title, glyph)| {
            let href = path(view, tab, choice.category.filter(|_| tab != Tab::Sheet));
            (glyph, TabLink { href, title: title.to_owned(), is_current: tab == choice.tab })
        })
        .collect();
    let print = (choice.tab == Tab::Sheet).then(|| {
        view! {
            <button class=Look::Primary.class() data-print hidden>
                <Icon glyph=Glyph::Print />
                "Print"
            </button>
        }
    });
    let body = view! {
        <div class=css::page>
            <header class=["screen-only", css::head].join(" ")>
                <div class=css::masthead>
                    <p class="hud">{heading.day}</p>
                    <h1 class="mast">{heading.name.clone()}</h1>
                    <p class="note">{heading.venue}</p>
                </div>
                <button class=["flood", css::code].join(" ") popovertarget="share" title="Show the QR code">
                    <span class="hud">"Public code"</span>
                    <span class="volt code">{heading.code.to_string()}</span>
                </button>
                <div class=["flood", css::share].join(" ") id="share" popover="auto">
                    <p class="title">"Scan to follow"</p>
                    <QrCode url=url.clone() />
                    <p class="code">{url}</p>
                </div>
                {gauge}
                <form class=css::find role="search" action=find>
                    <SearchBox>
                        <input
                            type="search"
                            name="name"
                            value=name
                            placeholder="Find my name"
                            aria-label="Find my name"
                        />
                    </SearchBox>
                    {print}
                </form>
                <div class=css::tabs>
                    <BottomTabs links />
                </div>
            </header>
            {main(css::live)}
            <footer class="screen-only">
                <Brand />
            </footer>
        </div>
        {script}
    };
    html(around.assets, format!("{} · SmashDay", heading.name), body.into_any())
}

/// `trouble` is the server's own, where the code may well be right.
pub fn missing(assets: &'static str, typed: &str, trouble: Option<String>) -> String {
    let words = trouble.unwrap_or_else(|| "No published tournament has that code. Check it, or ask the organizer whether it is published yet.".to_owned());
    let typed = typed.to_owned();
    let body = view! {
        <Doorway>
            <section class="panel padded stack">
                <h1 class="mast">"Nothing to show"</h1>
                <Notice tone=Tone::Info>{words}</Notice>
                <CodeForm typed />
            </section>
        </Doorway>
    };
    html(assets, "SmashDay".to_owned(), body.into_any())
}
