//! The part of a board that a view asks for.

use serde::Deserialize;
use tsify::Tsify;

use crate::{Dungeon, Position};

/// A rectangle of rooms.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub(crate) struct Area {
    pub row: usize,
    pub col: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Area {
    /// The part that lies in the dungeon.
    pub(super) fn within(self, dungeon: &Dungeon) -> Self {
        let (rows, cols) =
            (dungeon.rows().saturating_sub(self.row), dungeon.cols().saturating_sub(self.col));
        Self { rows: self.rows.min(rows), cols: self.cols.min(cols), ..self }
    }

    /// Visits a `height` × `width` lattice over the area, row after row, both far edges included.
    pub(super) fn sample(self, height: usize, width: usize, mut visit: impl FnMut(Position)) {
        if self.rows == 0 || self.cols == 0 {
            return;
        }
        let spread = |start, len: usize, count: usize| {
            (0..count).map(move |index| start + index * (len - 1) / (count - 1).max(1))
        };
        let cols: Vec<_> = spread(self.col, self.cols, width).collect();
        for row in spread(self.row, self.rows, height) {
            for &col in &cols {
                visit(Position::new(row, col));
            }
        }
    }
}
