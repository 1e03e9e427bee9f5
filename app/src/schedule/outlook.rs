use domain::schedule::Outlook;
use leptos::prelude::*;

/// When the day would end, and what would bring that forward.
#[component]
pub fn OutlookPanel(outlook: Outlook) -> impl IntoView {
    let Outlook { finish, basis, options } = outlook;
    let option = |(change, effect)| {
        view! {
            <p class="lead">
                <span class="note">{change}</span>
                <br />
                <b>{effect}</b>
            </p>
        }
    };
    view! {
        <section class="panel padded row wrap hero" aria-label="Estimated finish">
            <div class="lead">
                <h2 class="hud">"Estimated finish"</h2>
                <p class="mast">{finish}</p>
                <p class="note">{basis}</p>
            </div>
            {options.into_iter().map(option).collect_view()}
        </section>
    }
}
