//! Courts across, time down. A match moves by drag, or by keyboard through its own step.

use domain::schedule::{ScheduleView, Tile, TileState};
use leptos::{ev::DragEvent, prelude::*};

use super::moving::{MoveStep, pin, time_of};
use crate::{
    client::{Outbox, browser::Search},
    kit::{Checkbox, Each, Glyph, Icon, Notice, Paging, SearchField, Tone, When},
};

stylance::import_style!(css, "grid.module.css");

const CLASHES_SHOWN: usize = 4;
/// A wider hall shows fewer rows at first, so that the grid has as many cells.
const USUAL_COURTS: usize = 8;

#[derive(Clone, Copy)]
struct Hands {
    view: Memo<ScheduleView>,
    dragged: StoredValue<Option<Tile>>,
    chosen: RwSignal<Option<Tile>>,
    outbox: Outbox,
}

impl Hands {
    /// Dropped on one other match, the two change places.
    fn drop_on(self, court: u16, starts_at: &str, there: &[Tile]) {
        let Some(tile) = self.dragged.write_value().take() else { return };
        match there {
            [other] if other.id == tile.id => {}
            [other] if matches!(other.state, TileState::Planned | TileState::Pinned) => {
                self.outbox.push(pin(&tile, court, &other.starts_at));
                self.outbox.push(pin(other, tile.court, &tile.starts_at));
            }
            _ => _ = self.outbox.push(pin(&tile, court, starts_at)),
        }
    }
}

#[component]
pub fn Grid(view: Memo<ScheduleView>) -> impl IntoView {
    let hands = Hands {
        view,
        dragged: StoredValue::new(None),
        chosen: RwSignal::new(None),
        outbox: expect_context(),
    };
    let (query, shows_past, paging) = (RwSignal::new(String::new()), RwSignal::new(false), Paging::new());
    let courts = Memo::new(move |_| view.read().courts);
    let rows = Memo::new(move |_| {
        let (search, view) = (Search::new(&query.read()), view.read());
        let first_open =
            view.rows.iter().position(|row| row.tiles.iter().any(|tile| tile.state != TileState::Over));
        let last_day = || view.rows.iter().rposition(|row| row.day.is_some());
        let past =
            first_open.or_else(last_day).filter(|_| !shows_past.get() && search.is_empty()).unwrap_or(0);
        let (mut rows, mut day) = (Vec::new(), None);
        for (at, mut row) in view.rows.iter().cloned().enumerate() {
            day = row.day.take().or(day);
            row.tiles.retain(|tile| {
                search.is_empty()
                    || search.finds(&format!(
                        "{} {} {}",
                        tile.number,
                        tile.sides.join(" "),
                        view.context(tile)
                    ))
            });
            if at >= past && (search.is_empty() || !row.tiles.is_empty()) {
                row.day = day.take();
                rows.push(row);
            }
        }
        rows
    });
    let row = move |(first, courts): (domain::schedule::GridRow, u16)| {
        let starts_at = StoredValue::new(first.starts_at);
        let cell = move |court| {
            let tiles = Memo::new(move |_| {
                let rows = rows.read();
                let row = rows.iter().find(|row| row.starts_at == *starts_at.read_value());
                row.iter()
                    .flat_map(|row| &row.tiles)
                    .filter(|tile| tile.court == court)
                    .cloned()
                    .collect::<Vec<_>>()
            });
            let drop = move |event: DragEvent| {
                event.prevent_default();
                hands.drop_on(court, &starts_at.get_value(), &tiles.get_untracked());
            };
            view! {
                <td on:dragover=|event: DragEvent| event.prevent_default() on:drop=drop>
                    {move || tiles.get().into_iter().map(|tile| match_tile(tile, hands)).collect_view()}
                </td>
            }
        };
        view! {
            {first
                .day
                .map(|day| {
                    view! {
                        <tr>
                            <th class=css::day colspan=courts + 1>
                                <span class="hud">{day}</span>
                            </th>
                        </tr>
                    }
                })}
            <tr>
                <th scope="row" class=css::time>
                    {time_of(&starts_at.read_value()).to_owned()}
                </th>
                {(1..=courts).map(cell).collect_view()}
            </tr>
        }
    };
    let clashes =
        Memo::new(move |_| view.read().set_up.as_ref().map(|it| it.clashes.clone()).unwrap_or_default());
    let clash_lines = move || {
        let clashes = clashes.get();
        let more = clashes.get(CLASHES_SHOWN).map(|_| "There are more. ");
        view! {
            {clashes
                .into_iter()
                .take(CLASHES_SHOWN)
                .map(|clash| {
                    view! {
                        <p>
                            <b>{clash}</b>
                        </p>
                    }
                })
                .collect_view()}
            <p class="soft">
                {more}"Move a match, or plan again: pinned matches stay, and the rest make room."
            </p>
        }
    };
    view! {
        <div class="row wrap hero">
            <div class="lead">
                <SearchField label="Find a player, match or category" value=query />
            </div>
            <Checkbox label="Show earlier matches" value=shows_past />
        </div>
        <div aria-live="polite" data-testid="clashes">
            <When when=move || !clashes.read().is_empty()>
                <Notice tone=Tone::Wait glyph=Glyph::Cross>
                    {clash_lines}
                </Notice>
            </When>
        </div>
        {move || {
            hands
                .chosen
                .get()
                .map(|tile| {
                    view! {
                        <MoveStep
                            tile
                            courts=courts.get_untracked()
                            on_close=move || hands.chosen.set(None)
                        />
                    }
                })
        }}
        <div
            class=["panel", css::scroller].join(" ")
            tabindex="0"
            role="region"
            aria-label="Schedule by court and time"
        >
            <table class=css::grid>
                <thead>
                    <tr>
                        <th class=css::time>"Time"</th>
                        {move || {
                            (1..=courts.get())
                                .map(|court| view! { <th scope="col">{format!("Court {court}")}</th> })
                                .collect_view()
                        }}
                    </tr>
                </thead>
                <tbody>
                    <Each
                        each=move || {
                            rows.get()
                                .into_iter()
                                .take(
                                    paging.shown() * USUAL_COURTS
                                        / usize::from(courts.get()).max(USUAL_COURTS),
                                )
                                .zip(std::iter::repeat(courts.get()))
                        }
                        key=|(row, courts)| (row.starts_at.clone(), row.day.clone(), *courts)
                        children=row
                    />
                </tbody>
            </table>
        </div>
        {paging
            .more(
                Signal::derive(move || {
                    (rows.read().len() * usize::from(courts.get()).max(USUAL_COURTS)).div_ceil(USUAL_COURTS)
                }),
            )}
    }
}

fn match_tile(tile: Tile, hands: Hands) -> AnyView {
    let (context, is_staff) = hands.view.with_untracked(|view| (view.context(&tile), view.set_up.is_some()));
    let is_movable = is_staff && matches!(tile.state, TileState::Planned | TileState::Pinned);
    let state = match (tile.state, &tile.estimate) {
        _ if tile.is_clashing => "Clash".to_owned(),
        (TileState::Over, _) => "Over".to_owned(),
        (TileState::OnCourt, _) => "On court".to_owned(),
        (_, Some(estimate)) => format!("about {estimate}"),
        (_, None) => String::new(),
    };
    let [first, second] = tile.sides.clone();
    let (number, time, stored) =
        (tile.number, time_of(&tile.starts_at).to_owned(), StoredValue::new(tile.clone()));
    let pick_up = move |event: DragEvent| {
        // Firefox starts no drag that carries nothing.
        event.data_transfer().map(|data| data.set_data("text/plain", &number.to_string()));
        hands.dragged.set_value(Some(stored.get_value()));
    };
    view! {
        <div
            class=css::tile
            data-hue=tile.category % 8 + 1
            data-over=tile.state == TileState::Over
            data-clash=tile.is_clashing
            draggable=is_movable.then_some("true")
            on:dragstart=pick_up
            on:click=move |_| hands.chosen.set(is_movable.then(|| stored.get_value()))
        >
            <p class="row">
                <b>{format!("{time} {number}")}</b>
                {(tile.state == TileState::Pinned)
                    .then(|| {
                        view! {
                            <Icon glyph=Glyph::Lock />
                            <i class="sr">"pinned"</i>
                        }
                    })}
                <span class=["push", css::state].join(" ")>{state}</span>
            </p>
            <p class="note clip">{context}</p>
            <p>{first}<span class="note">" v "</span>{second}</p>
            {is_movable
                .then(|| {
                    view! { <button aria-label=format!("Move {number}")></button> }
                })}
        </div>
    }
    .into_any()
}
