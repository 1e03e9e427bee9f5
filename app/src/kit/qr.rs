use std::fmt::Write;

use fast_qr::{ECL, QRBuilder};
use leptos::prelude::*;

stylance::import_style!(css, "qr.module.css");

/// The white border that scanners need, in modules.
const QUIET_ZONE: usize = 3;

/// A parent sets its size with `--qr`.
#[component]
pub fn QrCode(#[prop(into)] url: String) -> impl IntoView {
    let code = QRBuilder::new(url).ecl(ECL::M).build().ok()?;
    // One stroke for each run of dark modules keeps the markup short.
    let mut strokes = String::new();
    for row in 0..code.size {
        let mut column = QUIET_ZONE;
        for run in code[row].chunk_by(|one, next| one.value() == next.value()) {
            if run[0].value() {
                write!(strokes, "M{column} {}.5h{}", row + QUIET_ZONE, run.len()).ok()?;
            }
            column += run.len();
        }
    }
    let side = code.size + 2 * QUIET_ZONE;
    Some(view! {
        <svg class=css::qr viewBox=format!("0 0 {side} {side}") role="img" aria-label="QR code">
            <path d=strokes />
        </svg>
    })
}
