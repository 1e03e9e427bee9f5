use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One of a match's two sides, in the order that the draw lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    pub const fn new(first: T, second: T) -> Self {
        Self([first, second])
    }

    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> BySide<U> {
        BySide(self.0.map(convert))
    }

    pub fn side_of(&self, value: &T) -> Option<Side>
    where
        T: PartialEq,
    {
        Side::BOTH.into_iter().find(|&side| self[side] == *value)
    }

    /// The side with more, unless they are level.
    pub fn leader(&self) -> Option<Side>
    where
        T: Ord,
    {
        Side::BOTH.into_iter().find(|&side| self[side] > self[!side])
    }
}

impl<T> BySide<Option<T>> {
    pub fn both(self) -> Option<BySide<T>> {
        let [first, second] = self.0;
        Some(BySide::new(first?, second?))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
