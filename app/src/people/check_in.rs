//! Check-in: one search, one tap. Several desks can work at once.

use domain::{
    access::{NewLink, Role},
    people::{Arrival, CheckInView, PeopleCommand},
    screen::Screen,
    text,
};
use gloo_net::http::Method;
use leptos::{ev::SubmitEvent, prelude::*};

use crate::{
    client::{Action, Outbox, Request, api::Call, browser::Search},
    draw::CrestMark,
    kit::{
        Button, Empty, ErrorNotice, Glyph, Icon, LinkButton, Look, Paging, QrCode, SearchField, ShareLink,
        Step, Tag, Tone, Volt, When, each_live,
    },
    money::{TakeCash, standing},
    shell::Session,
    wire::{Invitation, Slip},
};

stylance::import_style!(css, "check_in.module.css");

fn set_here(outbox: Outbox, session: Session, arrival: &Arrival, is_here: bool) {
    let (tournament, person) = (session.tournament(), arrival.person);
    outbox.push(match is_here {
        true => {
            Action::new(format!("Check in {}", arrival.name), PeopleCommand::CheckIn { tournament, person })
        }
        false => Action::new(
            format!("Undo the check-in of {}", arrival.name),
            PeopleCommand::CheckOut { tournament, person },
        ),
    });
}

#[component]
pub fn CheckInScreen(view: Memo<CheckInView>) -> impl IntoView {
    let (session, outbox) = (Session::get(), expect_context::<Outbox>());
    let (query, paging, slips) =
        (RwSignal::new(String::new()), Paging::new(), RwSignal::new(Vec::<Slip>::new()));
    let found = Memo::new(move |_| {
        let search = Search::new(&query.read());
        view.read().people.iter().filter(|it| search.finds(&it.name)).cloned().collect::<Vec<_>>()
    });
    let check_in_the_only = move |event: SubmitEvent| {
        event.prevent_default();
        if let [only] = &found.get_untracked()[..] {
            set_here(outbox, session, only, true);
            query.set(String::new());
        }
    };
    let row = move |arrival| view! { <Row arrival /> }.into_any();
    let slip = move |Slip { name, url }| {
        view! {
            <li>
                <QrCode url />
                <p>
                    <b>{name}</b>
                    <br />
                    {session.shell.read_untracked().tournament.name.clone()}
                    <br />
                    <small>"Scan to follow your matches. It works once, and is yours alone."</small>
                </p>
            </li>
        }
    };
    let nobody = move || {
        view! {
            <Empty glyph=Glyph::Check title="Nobody to check in">
                <p>"Everyone who is entered in a category appears here."</p>
                <LinkButton look=Look::Primary href=session.path(Screen::Entries, None)>
                    "Add entries"
                </LinkButton>
            </Empty>
        }
    };
    view! {
        <When when=move || !view.read().people.is_empty() fallback=nobody>
            <div class="screen-only stack staggered">
                <section class="flood padded row wrap hero">
                    <Volt value=Signal::derive(move || {
                        view.read().people.iter().filter(|it| it.is_here).count() as u32
                    }) />
                    <div class="lead">
                        <h2 class="hud">{move || format!("Here, of {}", view.read().people.len())}</h2>
                        <p class="soft">"When one name is left, Enter checks them in."</p>
                    </div>
                    <form class="lead" role="search" on:submit=check_in_the_only>
                        <SearchField label="Find a name" value=query />
                    </form>
                </section>
                <ul class="panel ruled">
                    {each_live(move || paging.first_of(&found.read()), |it| it.person, row)}
                </ul>
                <p class="panel padded soft" hidden=move || !found.read().is_empty()>
                    "Nobody of that name is entered."
                </p>
                {paging.more(Signal::derive(move || found.read().len()))}
                <Slips view slips />
            </div>
            <ul class=["print-only", css::slips]
                .join(" ")>{move || slips.get().into_iter().map(slip).collect_view()}</ul>
        </When>
    }
}

#[component]
fn Slips(view: Memo<CheckInView>, slips: RwSignal<Vec<Slip>>) -> impl IntoView {
    let (session, request, is_asking) = (Session::get(), Request::new(), RwSignal::new(false));
    let print = || drop(window().print());
    let make = move || {
        request.run(Call::new(Method::POST, &session.api("slips")), move |made| {
            slips.set(made);
            is_asking.set(false);
            request_animation_frame(print);
        });
    };
    let wanted =
        move || text::count(view.read().people.iter().filter(|it| !it.has_link).count(), "slip", "slips");
    view! {
        <p class="row wrap">
            <Button on_click=move || is_asking.set(true)>
                <Icon glyph=Glyph::Print />
                "QR slips…"
            </Button>
            <When when=move || !slips.read().is_empty()>
                <Button look=Look::Action on_click=print>
                    "Print the same slips again"
                </Button>
            </When>
        </p>
        <When when=move || is_asking.get()>
            <Step title=format!("Print {}", untrack(wanted))>
                <p class="soft">
                    "One for each player who has no link yet. They replace any invitation that those players were sent and have not accepted."
                </p>
                <p class="row">
                    <Button look=Look::Primary on_click=make>
                        "Make and print"
                    </Button>
                    <Button on_click=move || is_asking.set(false)>"Leave it"</Button>
                </p>
                <ErrorNotice error=request.error />
            </Step>
        </When>
    }
}

#[component]
fn Row(arrival: Memo<Arrival>) -> impl IntoView {
    let (session, outbox, request) = (Session::get(), expect_context::<Outbox>(), Request::new());
    let (person, url) = (arrival.read_untracked().person, RwSignal::new(None::<String>));
    let invite = move || {
        let new = NewLink {
            tournament: Some(session.tournament()),
            role: Role::Player,
            person: Some(person),
            label: None,
            courts: Vec::new(),
        };
        request.run(Call::post(&session.holding.path("links"), &new), move |it: Invitation| {
            url.set(Some(it.url))
        });
    };
    let set = move |is_here| set_here(outbox, session, &arrival.read_untracked(), is_here);
    let is_pending = Memo::new(move |_| {
        outbox.letters.read().iter().any(|it| it.refusal.is_none() && it.names(&person.to_string()))
    });
    let name = arrival.read_untracked().name.clone();
    let (link_label, toggle_label) = (format!("Link for {name}"), format!("Check in {name}"));
    let message = format!(
        "{name}, here is your own link to {}. It shows when you are on, and your results.",
        session.shell.read_untracked().tournament.name
    );
    let about = move || {
        let Arrival { name, affiliation, plays, has_link, owes, .. } = arrival.get();
        view! {
            <CrestMark affiliation keep_space=true />
            <div class="grow">
                <p class="row wrap">
                    <b>{name}</b>
                    {(owes.0 != 0)
                        .then(|| {
                            view! {
                                <Tag tone=if owes.is_positive() {
                                    Tone::Wait
                                } else {
                                    Tone::Info
                                }>{standing(session, owes)}</Tag>
                            }
                        })}
                    {has_link.then(|| view! { <Tag>"Has a link"</Tag> })}
                    {is_pending.get().then(|| view! { <Tag tone=Tone::Wait>"Pending"</Tag> })}
                </p>
                <p class="note">{plays.join(" · ")}</p>
            </div>
        }
    };
    let owes = Memo::new(move |_| arrival.read().owes);
    let is_here = move || arrival.read().is_here;
    view! {
        <li class="stack">
            <div class=["row", css::arrival]
                .join(
                    " ",
                )>
                {about} <Button look=Look::Bare label=link_label on_click=invite>
                    "Link"
                </Button> <p class=css::payment hidden=move || !owes.get().is_positive()>
                    {move || {
                        Some(owes.get())
                            .filter(|owes| owes.is_positive())
                            .map(|owes| view! { <TakeCash person name=arrival.get_untracked().name owes /> })
                    }}
                </p>
                <button
                    class=[Look::Action.class(), css::toggle.to_owned()].join(" ")
                    aria-label=toggle_label
                    aria-pressed=move || is_here().to_string()
                    on:click=move |_| set(!untrack(is_here))
                >
                    {move || is_here().then(|| view! { <Icon glyph=Glyph::Check /> })}
                    {move || if is_here() { "Here" } else { "Check in" }}
                </button>
            </div>
            <ErrorNotice error=request.error />
            {move || {
                url.get().map(|url| view! { <ShareLink url message=message.clone() look=Look::Action /> })
            }}
        </li>
    }
}
