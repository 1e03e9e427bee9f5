//! The browser half's entry point.

use leptos::prelude::*;

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        admit_crash();
    }));
    let screen = document().body().and_then(|body| body.get_attribute("data-screen")?.parse().ok());
    wasm_bindgen_futures::spawn_local(async move {
        match smashday_app::load(screen).await {
            Ok(()) => leptos::mount::hydrate_body(|| smashday_app::root(None)),
            Err(_) => admit_crash(),
        }
    });
}

/// The page would look fine and do nothing.
fn admit_crash() {
    if let Some(notice) = document().get_element_by_id("crashed") {
        notice.remove_attribute("hidden").ok();
    }
}
