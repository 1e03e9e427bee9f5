//! The corner where cards wait, and the one that is being moved.

use domain::{
    PersonId,
    cards::{AlbumView, CardCommand, CardState, Motion, Move, Placing},
    text,
};
use leptos::{
    ev::{self, PointerEvent},
    html,
    prelude::*,
};
use web_sys::Element;

use super::{
    Card,
    back::CardBack,
    css,
    motion::{after_each, set_property},
};
use crate::{
    client::{Action, Outbox, browser},
    kit::{Button, When},
};

const MOST_IN_THE_CORNER: usize = 3;
/// A press that moves less than this is no drag.
const DRAG_PIXELS: i32 = 4;

type Point = (i32, i32);

/// An album, and what its owner is doing to it.
#[derive(Clone, Copy)]
pub struct Table {
    pub album: Memo<AlbumView>,
    pub placing: RwSignal<Placing>,
    pub hand: Memo<Option<(PersonId, CardState)>>,
    pub book: NodeRef<html::Div>,
    outbox: Outbox,
}

impl Table {
    pub fn new(album: Memo<AlbumView>) -> Self {
        let placing = RwSignal::new(Placing::default());
        let hand = Memo::new(move |_| placing.read().hand);
        let this = Self { album, placing, hand, book: NodeRef::new(), outbox: expect_context() };
        after_each(
            move || hand.get().and_then(|(_, state)| Some((state.motion()?, state))),
            Callback::new(move |()| this.make(Move::Finish)),
        );
        let turning = move || placing.with(|it| it.is_turning.then_some((Motion::PageTurn, it.page)));
        after_each(turning, Callback::new(move |()| this.make(Move::TurnEnded)));
        this
    }

    pub fn make(self, made: Move) {
        let people = self.placing.write().make(&self.album.read_untracked(), made);
        if !people.is_empty() {
            self.outbox.push(Action::new("Place cards", CardCommand::Place { people }));
        }
    }

    pub fn held(self) -> Option<PersonId> {
        self.hand.get().filter(|(_, state)| state.is_held()).map(|(person, _)| person)
    }

    fn find(self, selector: &str) -> Option<Element> {
        self.book.get_untracked()?.query_selector(selector).ok()?
    }
}

fn middle(element: &Element) -> Point {
    let frame = element.get_bounding_client_rect();
    ((frame.left() + frame.width() / 2.0) as i32, (frame.top() + frame.height() / 2.0) as i32)
}

fn slot_at((x, y): Point) -> Option<PersonId> {
    document()
        .element_from_point(x as f32, y as f32)?
        .closest("[data-person]")
        .ok()??
        .get_attribute("data-person")?
        .parse()
        .ok()
}

#[component]
pub fn Corner(table: Table) -> impl IntoView {
    let (at, pressed, is_by_keyboard) =
        (RwSignal::new((0, 0)), StoredValue::new(None::<(i32, Point)>), RwSignal::new(false));
    let (fan, moving) = (NodeRef::<html::Button>::new(), NodeRef::<html::Div>::new());
    let pending = Memo::new(move |_| table.placing.read().pending(&table.album.read()).count());
    let is_dragging = move || untrack(|| table.held()).is_some() && !is_by_keyboard.get_untracked();
    let own = move |event: &PointerEvent| {
        pressed.get_value().filter(|it| it.0 == event.pointer_id()).map(|it| it.1)
    };
    let point = |event: &PointerEvent| (event.client_x(), event.client_y());

    let press = move |event: PointerEvent| {
        if event.button() == 0 && table.hand.get_untracked().is_none() {
            pressed.set_value(Some((event.pointer_id(), point(&event))));
            fan.get_untracked().map(|fan| fan.set_pointer_capture(event.pointer_id()));
        }
    };
    let drag = move |event: PointerEvent| {
        let (Some((from_x, from_y)), (x, y)) = (own(&event), point(&event)) else { return };
        if table.hand.get_untracked().is_none() && (x - from_x).abs().max((y - from_y).abs()) >= DRAG_PIXELS {
            is_by_keyboard.set(false);
            table.make(Move::Grab);
        }
        if is_dragging() {
            at.set((x, y));
        }
    };
    let release = move |event: PointerEvent| {
        if own(&event).is_some() {
            pressed.set_value(None);
            table.make(Move::Drop(slot_at(point(&event)).filter(|_| event.type_() == "pointerup")));
        }
    };
    // A click with no pointer behind it comes from a keyboard or a screen reader.
    let pick_up = move |event: ev::MouseEvent| {
        if let Some(fan) =
            fan.get_untracked().filter(|_| event.detail() == 0 && table.hand.get_untracked().is_none())
        {
            is_by_keyboard.set(true);
            at.set(middle(&fan));
            table.make(Move::Grab);
        }
    };
    follow_the_state(table, at, fan, is_by_keyboard);
    Effect::new(move || {
        let width = table.find("[data-person]").map_or(240, |slot| slot.client_width());
        moving.get().inspect(|moving| set_property(moving, "--width", &format!("{width}px")));
    });
    // Not through a custom property, which would restyle the whole card on every move.
    Effect::new(move || {
        let (x, y) = at.get();
        moving.get().inspect(|moving| {
            set_property(moving, "translate", &format!("calc({x}px - 50%) calc({y}px - 50%)"))
        });
    });
    let person = Memo::new(move |_| table.hand.get().map(|(person, _)| person));
    let face = move || {
        table.album.read_untracked().slots.iter().find(|slot| Some(slot.person) == person.get())?.held.clone()
    };
    let backs = move || {
        let is_out = table.hand.get().is_some_and(|(_, state)| state != CardState::Snapping);
        (0..pending.get().saturating_sub(is_out.into()).min(MOST_IN_THE_CORNER))
            .map(|_| CardBack())
            .collect_view()
    };
    let words = move || match table.held().and_then(|_| face()) {
        Some(face) => format!("{}. Drop it on its slot.", face.name),
        None if pending.get() == 0 => String::new(),
        None => {
            format!("{} to place. Drag one to turn it over.", text::count(pending.get(), "card", "cards"))
        }
    };
    view! {
        <div class=css::tray hidden=move || pending.get() == 0 && person.get().is_none()>
            <div class="stack">
                <p class="soft" role="status">
                    {words}
                </p>
                <When when=move || pending.get() != 0>
                    <p>
                        <Button on_click=move || table.make(Move::PlaceAll)>"Place all"</Button>
                    </p>
                </When>
            </div>
            <button
                type="button"
                class=css::fan
                aria-label="Pick up a card"
                node_ref=fan
                on:pointerdown=press
                on:pointermove=drag
                on:pointerup=release
                on:pointercancel=release
                on:click=pick_up
            >
                {backs}
            </button>
        </div>
        {move || {
            face()
                .map(|face| {
                    view! {
                        <div
                            class=css::hand
                            data-testid="hand"
                            data-state=move || table.hand.get().map(|(_, state)| <&str>::from(state))
                            node_ref=moving
                            aria-hidden="true"
                        >
                            <div class=css::sides>
                                <Card face />
                                <CardBack />
                            </div>
                        </div>
                    }
                })
        }}
    }
}

/// Sends a released card to its slot or to the corner, and keeps a keyboard's focus where the next key is due.
fn follow_the_state(
    table: Table,
    at: RwSignal<Point>,
    fan: NodeRef<html::Button>,
    is_by_keyboard: RwSignal<bool>,
) {
    let page = Memo::new(move |_| table.placing.read().page);
    Effect::new(move || {
        let (hand, _) = (table.hand.get(), page.get());
        let slot = |person: PersonId| format!("[data-person='{person}']");
        let goal = match hand {
            Some((person, CardState::Snapping)) => table.find(&slot(person)),
            Some((_, CardState::Returning)) => fan.get_untracked().map(Into::into),
            _ => None,
        };
        goal.iter().for_each(|goal| at.set(middle(goal)));
        let wanted = match hand {
            Some((person, state)) if state.is_held() => slot(person),
            Some(_) => return,
            None => format!(".{}", css::fan),
        };
        if let Some(book) = table.book.get_untracked().filter(|_| is_by_keyboard.get_untracked()) {
            is_by_keyboard.set(hand.is_some());
            request_animation_frame(move || browser::focus(&book, &wanted));
        }
    });
    Effect::new(move || {
        let escape = window_event_listener(ev::keydown, move |event| {
            if event.key() == "Escape" {
                table.make(Move::Drop(None));
            }
        });
        on_cleanup(move || escape.remove());
    });
}
