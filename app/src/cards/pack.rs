//! Opening a pack.

use domain::{
    MatchId,
    cards::{AlbumView, CardCommand, CardState, Input, Pack, PackCard, Relation},
    text,
};
use leptos::prelude::*;

use super::{
    Card,
    back::CardBack,
    css,
    enlarged::{Enlarged, stamps, towards_a_stamp},
    motion::after_each,
};
use crate::{
    client::{Action, Outbox},
    kit::{Button, Look, Step, When},
};

#[component]
pub fn Packs(view: Memo<AlbumView>) -> impl IntoView {
    // The pack in hand is a copy, as the view drops each card once it is turned over.
    let (in_hand, finished) = (RwSignal::new(None::<Pack>), RwSignal::new(None::<MatchId>));
    let next = Memo::new(move |_| view.read().pack.clone().filter(|pack| Some(pack.id) != finished.get()));
    let opening = move |Pack { id, title, cards }| {
        let states: Vec<_> = cards.iter().map(|card| RwSignal::new(CardState::FaceDown(card.find))).collect();
        let all = StoredValue::new(states.clone());
        let is_done =
            Memo::new(move |_| all.read_value().iter().all(|state| state.get() == CardState::Revealed));
        let is_free = Signal::derive(move || {
            all.read_value().iter().all(|it| matches!(it.get(), CardState::FaceDown(_) | CardState::Revealed))
        });
        Effect::new(move || finished.set(is_done.get().then_some(id)));
        let dealt =
            cards.into_iter().zip(states).map(|(card, state)| dealt(id, card, state, is_free)).collect_view();
        view! {
            <Step title>
                <div class=css::pack>{dealt}</div>
                <p class="row wrap">
                    <When
                        when=move || is_done.get()
                        fallback=|| view! { <span class="soft grow">"Tap a card to turn it over."</span> }
                    >
                        <When when=move || next.read().is_some()>
                            <Button look=Look::Primary on_click=move || in_hand.set(next.get_untracked())>
                                "Next pack"
                            </Button>
                        </When>
                    </When>
                    <Button on_click=move || {
                        in_hand.set(None)
                    }>{move || if is_done.get() { "Done" } else { "Later" }}</Button>
                </p>
            </Step>
        }
    };
    view! {
        {move || in_hand.get().map(opening)}
        <When when=move || in_hand.read().is_none() && next.read().is_some()>
            <section class="flood padded row wrap hero">
                <span class=css::waiting>
                    <CardBack />
                </span>
                <h2 class="title lead">
                    {move || text::count(view.read().packs, "pack", "packs")}" waiting"
                </h2>
                <Button look=Look::Primary on_click=move || in_hand.set(next.get_untracked())>
                    "Open a pack"
                </Button>
            </section>
        </When>
    }
}

fn dealt(
    id: MatchId,
    PackCard { face, relation, .. }: PackCard,
    state: RwSignal<CardState>,
    is_free: Signal<bool>,
) -> AnyView {
    let (outbox, person, face) = (expect_context::<Outbox>(), face.person, StoredValue::new(face));
    let give = move |input| state.update(|state| *state = state.after(input));
    after_each(move || Some((state.get().motion()?, ())), Callback::new(move |()| give(Input::Finish)));
    let is_face_down = move || matches!(state.get(), CardState::FaceDown(_));
    let tap = move |_| {
        if is_free.get_untracked() && untrack(is_face_down) {
            outbox.push(Action::new("Open a card", CardCommand::Open { id, person }));
            give(Input::Tap);
        }
    };
    let enlarged = move || {
        let (over, under) = match state.get() {
            CardState::EnlargedNew => (
                view! { <b class=css::badge>"NEW"</b> }.into_any(),
                view! {
                    <p class="soft">
                        {format!("{} · ready for your album", face.read_value().tier.title())}
                    </p>
                    <i class=css::rays></i>
                }
                .into_any(),
            ),
            CardState::EnlargedRepeat(count) => (
                stamps(if relation == Relation::Partner { [count, 0] } else { [0, count] }),
                towards_a_stamp(relation, count),
            ),
            _ => return None,
        };
        Some(view! {
            <Enlarged face=face.get_value() over on_close=move || give(Input::Tap)>
                {under}
            </Enlarged>
        })
    };
    let state_name = move || <&str>::from(state.get());
    let label =
        move || if is_face_down() { "Turn over a card".to_owned() } else { face.read_value().name.clone() };
    view! {
        <button type="button" class=css::dealt data-state=state_name aria-label=label on:click=tap>
            <div class=css::sides>
                <Card face=face.get_value() />
                <CardBack />
            </div>
        </button>
        {enlarged}
    }
    .into_any()
}
