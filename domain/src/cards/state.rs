//! How one card behaves on screen.

use strum::{IntoStaticStr, VariantArray};

use super::Find;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CardState {
    /// In a pack.
    FaceDown(Find),
    Flipping(Find),
    EnlargedNew,
    EnlargedRepeat(u16),
    Revealed,
    /// Blank, in the album's corner.
    Pending,
    /// Turning over, under the pointer.
    Lifting,
    Dragging,
    Snapping,
    Shaking,
    Returning,
    Placed,
    AlbumEnlarged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Input {
    Tap,
    Grab,
    RightDrop,
    WrongDrop,
    /// The state's motion has ended.
    Finish,
}

/// The movements that states share. The styles take their lengths from here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Motion {
    Flip,
    Snap,
    Shake,
    Float,
    PageTurn,
}

impl Motion {
    pub const fn milliseconds(self) -> u64 {
        match self {
            Self::Flip | Self::PageTurn => 450,
            Self::Snap => 220,
            Self::Shake => 360,
            Self::Float => 520,
        }
    }
}

impl CardState {
    /// An input that means nothing in a state leaves it as it is.
    pub const fn after(self, input: Input) -> Self {
        match (self, input) {
            (Self::FaceDown(find), Input::Tap) => Self::Flipping(find),
            (Self::Flipping(Find::New), Input::Finish) => Self::EnlargedNew,
            (Self::Flipping(Find::Repeat(count)), Input::Finish) => Self::EnlargedRepeat(count),
            (Self::EnlargedNew | Self::EnlargedRepeat(_), Input::Tap) => Self::Revealed,
            (Self::Pending, Input::Grab) => Self::Lifting,
            (Self::Lifting, Input::Finish) => Self::Dragging,
            (Self::Lifting | Self::Dragging, Input::RightDrop) => Self::Snapping,
            (Self::Lifting | Self::Dragging, Input::WrongDrop) => Self::Shaking,
            (Self::Shaking, Input::Finish) => Self::Returning,
            (Self::Returning, Input::Finish) => Self::Pending,
            (Self::Snapping, Input::Finish) | (Self::AlbumEnlarged, Input::Tap) => Self::Placed,
            (Self::Placed, Input::Tap) => Self::AlbumEnlarged,
            _ => self,
        }
    }

    /// A state that has one ends by itself.
    pub const fn motion(self) -> Option<Motion> {
        match self {
            Self::Flipping(_) | Self::Lifting => Some(Motion::Flip),
            Self::Snapping => Some(Motion::Snap),
            Self::Shaking => Some(Motion::Shake),
            Self::Returning => Some(Motion::Float),
            _ => None,
        }
    }

    pub const fn is_held(self) -> bool {
        matches!(self, Self::Lifting | Self::Dragging)
    }
}
