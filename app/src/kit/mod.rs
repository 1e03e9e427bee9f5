//! The parts that screens are built from. None of them knows about a particular feature.

mod button;
mod choice;
mod confirm;
mod doorway;
mod field;
mod figure;
mod file;
mod flow;
mod icon;
mod notice;
mod paging;
mod qr;
mod share;
mod tabs;

pub use button::{Button, LinkButton, Look, PrintButton};
pub use choice::{Checkbox, Radios, Select, worded};
pub use confirm::{Confirm, DoOrLeave, Step};
pub use doorway::{Brand, Doorway};
#[cfg(feature = "ssr")]
pub(crate) use field::SearchBox;
pub(crate) use field::css as field_css;
pub use field::{
    Combobox, Fields, Form, SearchField, TextArea, TextField, courts, number, optional_number, typed,
    typed_courts,
};
pub use figure::{Figure, LevelChip, LiveChip, Meter, Tag, Volt, VoltMoney, WithScores};
pub use file::{FileButton, file_picker};
pub use flow::{Each, When, each_live, present};
pub use icon::{COURT_LINES, Glyph, Icon};
pub use notice::{Empty, ErrorNotice, Notice, Spoken, Tone};
pub use paging::Paging;
pub use qr::QrCode;
pub use share::ShareLink;
pub use tabs::{BottomTabs, Segments, TabLink};
