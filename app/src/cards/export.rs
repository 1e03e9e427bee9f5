//! Saving and sharing a card.

use domain::cards::{CardFace, Tier};
use leptos::{html, prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, FilePropertyBag, HtmlElement, ShareData, Url};

use super::picture::picture;
use crate::{
    client::browser,
    kit::{Button, ErrorNotice, Glyph, Icon, Look, When},
};

const STILL: &[u16] = &[450];
/// Evenly round the loop, so that the last frame leads back into the first.
const LOOP: &[u16] = &[0, 125, 250, 375, 500, 625, 750, 875];

fn download(name: &str, bytes: &[u8]) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
    let file = File::new_with_u8_array_sequence_and_options(&parts, name, &options)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &Url::create_object_url_with_blob(&file)?)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(file)
}

/// `card` holds the card as the page shows it.
#[component]
pub fn Export(card: NodeRef<html::Div>, face: Memo<CardFace>) -> impl IntoView {
    let (is_working, error, can_share) = (RwSignal::new(false), RwSignal::new(None), RwSignal::new(false));
    // Made on first use: a browser's value cannot be held on the server.
    let (saved, owner) =
        (StoredValue::new(None::<StoredValue<ShareData, LocalStorage>>), StoredValue::new(Owner::current()));
    let save =
        move |moments: &'static [u16]| {
            let Some(card) = card.get_untracked().filter(|_| !is_working.get_untracked()) else { return };
            let name = format!(
                "{}{}.png",
                face.read_untracked().name,
                if moments.len() > 1 { " (animated)" } else { "" }
            );
            is_working.set(true);
            spawn_local(async move {
                let file = picture(&card, moments).await.and_then(|bytes| download(&name, &bytes));
                if is_working.try_set(false).is_some() {
                    return;
                }
                error.set(file.is_err().then(|| {
                    "The picture could not be made. Check the connection, and try again.".to_owned()
                }));
                let data = ShareData::new();
                data.set_files(&file.into_iter().collect::<js_sys::Array>());
                can_share.set(browser::can_share() && window().navigator().can_share_with_data(&data));
                saved.set_value(owner.get_value().map(|owner| owner.with(|| StoredValue::new_local(data))));
            });
        };
    // Sharing needs a tap of its own, as a browser allows it only just after one.
    let share = move || saved.get_value().iter().for_each(|data| data.with_value(browser::share_data));
    view! {
        <p class="row wrap">
            <Button look=Look::Action on_click=move || save(STILL)>
                <Icon glyph=Glyph::Down />
                "Save picture"
            </Button>
            <When when=move || { face.read().tier >= Tier::Refractor }>
                <Button look=Look::Action on_click=move || save(LOOP)>
                    <Icon glyph=Glyph::Down />
                    "Save animation"
                </Button>
            </When>
            <When when=move || can_share.get()>
                <Button look=Look::Action on_click=share>
                    "Share it"
                </Button>
            </When>
            <span class="soft" role="status">
                {move || is_working.get().then_some("Drawing…")}
            </span>
        </p>
        <ErrorNotice error />
    }
    .into_any()
}
