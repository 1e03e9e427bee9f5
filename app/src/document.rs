//! The HTML around a page. Only the server renders it.

use leptos::{nonce::use_nonce, prelude::*};

use domain::screen::Screen;
use serde::Deserialize;

use crate::{
    Opening, root,
    root::Boot,
    shell::{Part, page_title},
};

/// A page that hydrates. `assets` is the folder that the embedded files are served from.
pub fn document(assets: &'static str, origin: String, opening: Opening) -> AnyView {
    let page = if let Opening::Screen(page) = &opening { page } else { &serde_json::Value::Null };
    let screen = Screen::deserialize(&page["address"]["screen"]).ok();
    let title = screen
        .zip(page["shell"]["tournament"]["name"].as_str())
        .map_or("SmashDay".to_owned(), |it| page_title(it.0, it.1));
    let part = screen.map_or("entrance", |screen| Part::of(screen).into());
    let files = ["browser_bg.wasm".to_owned(), format!("{part}.wasms")];
    let preload = |file| {
        view! {
            <link
                rel="preload"
                href=format!("{assets}/{file}")
                r#as="fetch"
                crossorigin=""
                fetchpriority="low"
            />
        }
    };
    let start = format!("import start from '{assets}/browser.js'; start();");
    view! {
        <!DOCTYPE html>
        <html lang="en" translate="no">
            <head>
                <CommonHead assets styles="site.css" />
                <link rel="manifest" href=format!("{assets}/app.webmanifest") />
                <link rel="apple-touch-icon" href=format!("{assets}/icon-192.png") />
                <script nonce=use_nonce() inner_html=include_str!("../../public/early.js")></script>
                <link rel="modulepreload" href=format!("{assets}/browser.js") />
                <link rel="modulepreload" href=format!("{assets}/parts.js") />
                {files.map(preload)}
                <script type="module" nonce=use_nonce() inner_html=start></script>
                // Not `leptos_meta`, which writes a title without escaping it.
                <title>{title}</title>
            </head>
            <body data-screen=screen
                .map(
                    <&str>::from,
                )>
                {root(Some(Boot { origin, opening }))} <p id="crashed" class="crashed" role="alert" hidden>
                    "This screen has stopped working. Nothing that you sent is lost. "
                    <a class="link" href="" rel="external">
                        "Reload"
                    </a>
                </p> <noscript>
                    <p class="crashed">"Signed-in screens need scripts. Public pages work without them."</p>
                </noscript>
            </body>
        </html>
    }
    .into_any()
}

#[component]
pub fn CommonHead(assets: &'static str, styles: &'static str) -> impl IntoView {
    view! {
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        // iOS would turn scores into phone links, which breaks hydration.
        <meta name="format-detection" content="telephone=no, date=no, address=no, email=no" />
        <meta name="robots" content="noindex" />
        <meta name="theme-color" content="#1c1310" />
        <link rel="icon" href=format!("{assets}/icon.svg") />
        <link rel="stylesheet" href=format!("{assets}/{styles}") />
    }
}
