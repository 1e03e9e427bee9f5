//! The parts that screens are built from. None of them knows about a particular feature.

mod button;
mod confirm;
mod doorway;
mod field;
mod figure;
mod icon;
mod notice;
mod paging;
mod qr;
mod share;
mod tabs;

pub use button::{Button, Hydrated, LinkButton, Look};
pub use confirm::Confirm;
pub use doorway::{Brand, Doorway};
#[cfg(feature = "ssr")]
pub use field::SearchBox;
pub use field::{Combobox, Fields, Form, Radios, SearchField, Select, TextField, number};
pub use figure::{LiveChip, Meter, Tag, Volt};
pub use icon::{Glyph, Icon};
pub use notice::{Empty, ErrorNotice, Notice, Tone};
pub use paging::Paging;
pub use qr::QrCode;
pub use share::ShareLink;
pub use tabs::{BottomTabs, Segments, TabLink};
