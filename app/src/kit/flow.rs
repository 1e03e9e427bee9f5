//! Leptos's `Show` and `For`, with their types erased. Each use of those compiles its own copy of the
//! machinery behind them, which adds up to a good part of the download.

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
            (
                BuildHasherDefault::<DefaultHasher>::default().hash_one(key(&item)),
                Box::new(move || children(item).into_any()),
            )
        };
        each().into_iter().map(row).collect()
    }))
}

type Keyed = (u64, Box<dyn FnOnce() -> AnyView + Send>);

fn keyed(rows: Box<dyn Fn() -> Vec<Keyed> + Send>) -> AnyView {
    view! { <For each=rows key=|&(key, _)| key children=|(_, row): Keyed| row() /> }.into_any()
}
