//! A card's element as a PNG. The browser draws it, with the page's own styles, inside an SVG image.

use base64::{Engine, prelude::BASE64_STANDARD};
use gloo_net::http::{Request, Response};
use leptos::prelude::document;
use png::{BlendOp, ColorType, Compression, Encoder, EncodingError};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, XmlSerializer};

const WIDTH: u32 = 1200;
const HEIGHT: u32 = 600;
/// In seconds. Eight frames last as long as the Refractor's shimmer, which is two and a half.
const FRAME_TIME: (u16, u16) = (5, 16);

/// A still picture for one moment, and an animation for several. Each is a value of `--anim-progress`, in thousandths.
pub async fn picture(card: &Element, moments: &[u16]) -> Result<Vec<u8>, JsValue> {
    let (markup, styles) = (XmlSerializer::new()?.serialize_to_string(card)?, styles().await?);
    let mut frames = Vec::new();
    for moment in moments {
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{HEIGHT}'>\
             <style><![CDATA[{styles} :root {{ --anim-progress: 0.{moment:03} }}]]></style>\
             <foreignObject width='100%' height='100%'>{markup}</foreignObject></svg>"
        );
        frames.push(pixels(&svg).await?);
    }
    encode(&frames).map_err(|error| error.to_string().into())
}

async fn fetch(url: &str) -> Result<Response, JsValue> {
    Request::get(url).send().await.ok().filter(Response::ok).ok_or(JsValue::NULL)
}

/// The page's styles with the card's fonts inside, as an image can fetch nothing.
async fn styles() -> Result<String, JsValue> {
    let link = document().query_selector("link[rel=stylesheet]")?.and_then(|link| link.get_attribute("href"));
    let link = link.ok_or(JsValue::NULL)?;
    let (folder, _) = link.rsplit_once('/').ok_or(JsValue::NULL)?;
    let original = fetch(&link).await?.text().await.or(Err(JsValue::NULL))?;
    let mut styles = original.clone();
    for font in original.split('"').filter(|part| part.ends_with(".woff2") && !part.contains("inter")) {
        let bytes = fetch(&format!("{folder}/{font}")).await?.binary().await.or(Err(JsValue::NULL))?;
        styles = styles.replace(font, &format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(bytes)));
    }
    Ok(styles)
}

/// From a `data:` address, as some browsers will not give up pixels that came from a `blob:` one.
async fn pixels(svg: &str) -> Result<Vec<u8>, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg)));
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(WIDTH);
    canvas.set_height(HEIGHT);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    Ok(context.get_image_data(0.0, 0.0, WIDTH.into(), HEIGHT.into())?.data().0)
}

/// A later frame holds only the pixels that change, which is a small part of a card.
fn encode(frames: &[Vec<u8>]) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, WIDTH, HEIGHT);
    encoder.set_color(ColorType::Rgba);
    encoder.set_compression(Compression::Fast);
    if frames.len() > 1 {
        encoder.set_animated(frames.len() as u32, 0)?;
        encoder.set_frame_delay(FRAME_TIME.0, FRAME_TIME.1)?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&frames[0])?;
    for pair in frames.windows(2) {
        let pixels = pair[0].as_chunks::<4>().0.iter().zip(pair[1].as_chunks::<4>().0);
        let changes: Vec<_> =
            pixels.map(|(old, new)| if old == new || new[3] < u8::MAX { [0; 4] } else { *new }).collect();
        writer.set_blend_op(BlendOp::Over)?;
        writer.write_image_data(changes.as_flattened())?;
    }
    writer.finish()?;
    Ok(file)
}
