//! The browser half's entry point.

use leptos::prelude::*;

fn main() {
    std::panic::set_hook(Box::new(|panic| {
        leptos::logging::error!("{panic}");
        // After a panic the page looks fine and does nothing, so say so.
        if let Some(notice) = document().get_element_by_id("crashed") {
            notice.remove_attribute("hidden").ok();
        }
    }));
    leptos::mount::hydrate_body(|| smashday_app::root(None));
}
