//! Player cards: the card itself, packs, the album, and saving a card as a picture.

mod back;
mod book;
mod diamond;
mod enlarged;
mod export;
mod face;
mod hand;
mod motion;
mod own;
mod pack;
mod picture;
mod screen;

pub use diamond::TierMark;
pub use face::Card;
pub use own::Showcase;
pub use screen::AlbumScreen;

stylance::import_style!(css, "album.module.css");
stylance::import_style!(finish_css, "finish.module.css");
