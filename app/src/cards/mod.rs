//! Player cards: the card itself, packs, the album, and saving a card as a picture.

mod book;
mod enlarged;
mod export;
mod face;
mod hand;
mod motion;
mod own;
mod pack;
mod picture;
mod screen;

pub use face::{Card, TierMark};
pub use own::Showcase;
pub use screen::AlbumScreen;

stylance::import_style!(css, "album.module.css");
