//! The HTML around a page. Only the server renders it.

use leptos::{nonce::use_nonce, prelude::*};

use crate::{Opening, root, root::Boot};

/// A page that hydrates. `assets` is the folder that the embedded files are served from.
pub fn document(assets: &'static str, origin: String, opening: Opening) -> AnyView {
    let title = opening.title();
    let start = format!("import start from '{assets}/browser.js'; start();");
    view! {
        <!DOCTYPE html>
        <html lang="en" translate="no">
            <head>
                <CommonHead assets />
                <link rel="manifest" href=format!("{assets}/app.webmanifest") />
                <link rel="apple-touch-icon" href=format!("{assets}/icon-192.png") />
                <link rel="modulepreload" href=format!("{assets}/browser.js") />
                <script type="module" nonce=use_nonce() inner_html=start></script>
                // Not `leptos_meta`, which writes a title without escaping it.
                <title>{title}</title>
            </head>
            <body>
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
pub fn CommonHead(assets: &'static str) -> impl IntoView {
    view! {
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        // iOS would turn scores into phone links, which breaks hydration.
        <meta name="format-detection" content="telephone=no, date=no, address=no, email=no" />
        <meta name="robots" content="noindex" />
        <meta name="theme-color" content="#1c1310" />
        <link rel="icon" href=format!("{assets}/icon.svg") />
        <link rel="stylesheet" href=format!("{assets}/site.css") />
    }
}
