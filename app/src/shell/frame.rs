use std::time::Duration;

use domain::{page::Address, screen::Screen, tournament::Phase};
use leptos::{ev, prelude::*, task::spawn_local};

use leptos_router::{
    components::{FlatRoutes, Route, Router},
    hooks::{use_params_map, use_query_map},
    path,
};

use serde_json::Value;

use super::{
    Part, Session, SyncStrip,
    menu::{Menu, PhoneTabs},
    person::PersonRow,
    screens::CurrentScreen,
    switcher::Switcher,
};
use crate::{
    client::{Contact, Live, Outbox, focus},
    kit::{Brand, Glyph, Notice, Spoken, Tone, When},
    root::Stopped,
    scoring::Scorebook,
    wire::Holding,
};

stylance::import_style!(css, "frame.module.css");

/// After this, the code of the open screen's fallback is fetched too.
const SETTLED: Duration = Duration::from_secs(1);

#[component]
pub fn SignedIn(json: Value, origin: String) -> impl IntoView {
    let live = Live::new(json);
    let (holding, role) = live
        .page
        .with_untracked(|it| (Holding { club: it.address.club, link: it.shell.link }, it.shell.role));
    let outbox = Outbox::provide(holding);
    Scorebook::provide(holding.link, outbox);
    let address = Memo::new(move |_| live.page.read().address);
    let shell = Memo::new(move |_| live.page.read().shell.clone());
    provide_context(Session {
        holding,
        role,
        address,
        shell,
        origin: StoredValue::new(origin),
        typed_scores: RwSignal::default(),
        pasted: RwSignal::default(),
    });

    Effect::new(|| {
        focus::keep();
        // Signing out, in any window, clears the storage.
        window_event_listener(ev::storage, |event| {
            if event.key().is_none() {
                window().location().reload().ok();
            }
        });
    });
    let routed = move || {
        let (params, query) = (use_params_map(), use_query_map());
        let wanted = Memo::new(move |_| {
            Some(Address {
                club: holding.club,
                tournament: params.read().get_str("tournament")?.parse().ok()?,
                screen: params.read().get_str("screen")?.parse().ok()?,
                category: query.read().get_str("category").and_then(|category| category.parse().ok()),
            })
        });
        Effect::new(move || {
            let Some(Address { screen, .. }) = wanted.get() else { return };
            fetch_part(screen);
            screen
                .fallback()
                .into_iter()
                .for_each(|fallback| set_timeout(move || fetch_part(fallback), SETTLED));
        });
        live.follow(holding, wanted, outbox.saved_seq.into());
        let ended =
            Memo::new(
                move |_| if let Contact::Ended(problem) = live.contact.get() { Some(problem) } else { None },
            );
        move || match ended.get() {
            Some(problem) => view! { <Stopped problem /> }.into_any(),
            None => view! { <Frame live wanted /> }.into_any(),
        }
    };
    view! {
        <Router>
            <FlatRoutes fallback=|| ()>
                <Route path=path!("/c/:club/t/:tournament/:screen") view=routed />
            </FlatRoutes>
        </Router>
    }
}

fn fetch_part(screen: Screen) {
    spawn_local(async move { _ = Part::of(screen).load().await });
}

pub fn page_title(screen: Screen, tournament: &str) -> String {
    format!("{} · {tournament}", screen.menu_item().title)
}

#[component]
fn Frame(live: Live, wanted: Memo<Option<Address>>) -> impl IntoView {
    let session = Session::get();
    let title = move || session.address.read().screen.menu_item().title;
    let is_menu_open = RwSignal::new(false);
    let contact =
        move || if live.contact.get() == Contact::Lost { "Out of touch." } else { "In touch." }.to_owned();
    let awaited = move || {
        let screen = wanted.get().filter(|&wanted| wanted != session.address.get())?.screen;
        Some(format!(" {} opens when the connection is back.", screen.menu_item().title))
    };
    let full_title = move || page_title(session.address.read().screen, &session.shell.read().tournament.name);
    Effect::new(move || document().set_title(&full_title()));
    view! {
        <div class=css::shell>
            <header class=["screen-only", css::rail].join(" ")>
                <div class=css::brand>
                    <Brand />
                </div>
                <Switcher />
                <Menu is_open=is_menu_open />
                <PersonRow />
            </header>
            <main class=css::stage>
                <div class=["screen-only", css::top].join(" ")>
                    <h1 class="mast">{title}</h1>
                    <SyncStrip />
                </div>
                <Spoken words=contact />
                <When when=move || live.contact.get() == Contact::Lost>
                    <div class=css::lost>
                        <Notice tone=Tone::Wait>
                            "The server cannot be reached, so this may be out of date. What you enter is kept, and sent later."
                            <b>{awaited}</b>
                        </Notice>
                    </div>
                </When>
                <When when=move || session.shell.read().tournament.phase == Phase::Closed>
                    <div class="screen-only">
                        <Notice tone=Tone::Info glyph=Glyph::Lock>
                            "This tournament is closed. Its entries, draws and results are final."
                        </Notice>
                    </div>
                </When>
                <When when=move || session.address.read().screen.is_about_a_league()>
                    <h2 class="mast print-only">{full_title}</h2>
                </When>
                <CurrentScreen live />
            </main>
            <div class=css::tabs>
                <PhoneTabs is_menu_open />
            </div>
        </div>
    }
}
