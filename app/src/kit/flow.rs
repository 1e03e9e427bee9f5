//! Leptos's `Show` and `For`, with their types erased. Each use of those compiles its own copy of the
//! machinery behind them, which adds up to a good part of the download.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use leptos::prelude::*;

#[component]
pub fn When(
    #[prop(into)] when: Callback<(), bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <Show when=move || when.run(()) fallback>
            {children()}
        </Show>
    }
    .into_any()
}

#[component]
pub fn Each<Item, Items, Key, Row>(
    each: impl Fn() -> Items + Send + 'static,
    key: impl Fn(&Item) -> Key + Send + 'static,
    children: impl Fn(Item) -> Row + Clone + Send + 'static,
) -> impl IntoView
where
    Item: Send + 'static,
    Items: IntoIterator<Item = Item> + 'static,
    Key: Hash + 'static,
    Row: IntoView + 'static,
{
    keyed(Box::new(move || {
        let row = |item| -> Keyed {
            let children = children.clone();
            (hashed(key(&item)), Box::new(move || children(item).into_any()))
        };
        each().into_iter().map(row).collect()
    }))
}

fn hashed(key: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(key)
}

type Keyed = (u64, Box<dyn FnOnce() -> AnyView + Send>);

fn keyed(rows: Box<dyn Fn() -> Vec<Keyed> + Send>) -> AnyView {
    view! { <For each=rows key=|&(key, _)| key children=|(_, row): Keyed| row() /> }.into_any()
}

/// A row for each item, built once and then following its item, so that what is typed in it survives.
pub fn each_live<Item, Key>(
    items: impl Fn() -> Vec<Item> + Send + Sync + 'static,
    key: fn(&Item) -> Key,
    row: impl Fn(Memo<Item>) -> AnyView + Clone + Send + 'static,
) -> AnyView
where
    Item: Clone + PartialEq + Send + Sync + 'static,
    Key: Hash + PartialEq + 'static,
{
    let items = Memo::new(move |_| items());
    let places = Memo::new(move |_| {
        items.read().iter().map(|item| hashed(key(item))).zip(0..).collect::<HashMap<_, usize>>()
    });
    let children = move |first: Item| {
        let own = hashed(key(&first));
        // The item may be gone before its row is dropped.
        row(Memo::new(move |last| {
            let place = places.read().get(&own).copied();
            place
                .and_then(|place| items.read().get(place).cloned())
                .unwrap_or_else(|| last.unwrap_or(&first).clone())
        }))
    };
    view! { <Each each=move || items.get() key children /> }.into_any()
}

/// The same for one item, which may be absent.
pub fn present<Item, Key>(
    item: impl Fn() -> Option<Item> + Copy + Send + Sync + 'static,
    key: fn(&Item) -> Key,
    body: impl Fn(Memo<Item>) -> AnyView + Clone + Send + 'static,
    fallback: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView
where
    Item: Clone + PartialEq + Send + Sync + 'static,
    Key: Hash + PartialEq + 'static,
{
    view! {
        {each_live(move || item().into_iter().collect(), key, body)}
        <When when=move || item().is_none()>{untrack(&fallback)}</When>
    }
    .into_any()
}
