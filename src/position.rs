//! Where a room is, and the two ways out of it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Where a room is, counted from zero at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Position {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub col: usize,
}

/// A move of the knight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// To the next column.
    Right,
    /// To the next row.
    Down,
}

impl Position {
    /// The room in `row` and `col`.
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The move that leads from here to `next`, if one does.
    pub(crate) fn toward(self, next: Self) -> Option<Direction> {
        Direction::BOTH.into_iter().find(|&direction| self.after(direction) == next)
    }
}

#[doc(hidden)]
impl Position {
    pub const ENTRANCE: Self = Self::new(0, 0);

    /// Where a move leads, which may be past the dungeon's edge.
    #[must_use]
    pub fn after(self, direction: Direction) -> Self {
        match direction {
            Direction::Right => Self::new(self.row, self.col + 1),
            Direction::Down => Self::new(self.row + 1, self.col),
        }
    }

    /// Where a move that ends here began, if there is such a room.
    #[must_use]
    pub fn before(self, direction: Direction) -> Option<Self> {
        Some(match direction {
            Direction::Right => Self::new(self.row, self.col.checked_sub(1)?),
            Direction::Down => Self::new(self.row.checked_sub(1)?, self.col),
        })
    }
}

impl Direction {
    #[doc(hidden)]
    pub const BOTH: [Self; 2] = [Self::Right, Self::Down];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Right => Self::Down,
            Self::Down => Self::Right,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
