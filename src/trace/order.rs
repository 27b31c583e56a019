//! The orders in which a table can be filled, as arithmetic in both directions.

use crate::{Dungeon, Position};

/// Every order starts at the princess, and reaches a room after its right and lower neighbours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    Rows,
    Columns,
    EdgesThenRows,
    EdgesThenColumns,
}

impl Order {
    /// The room that is filled after `index` others.
    pub(crate) fn position(self, dungeon: &Dungeon, index: usize) -> Position {
        let (rows, cols) = (dungeon.rows(), dungeon.cols());
        let inner = index.saturating_sub(rows + cols - 1);
        // Counted from the princess.
        let (up, left) = match self {
            Self::Rows => (index / cols, index % cols),
            Self::Columns => (index % rows, index / rows),
            _ if index < cols => (0, index),
            _ if index < rows + cols - 1 => (index - cols + 1, 0),
            Self::EdgesThenRows => (1 + inner / (cols - 1), 1 + inner % (cols - 1)),
            Self::EdgesThenColumns => (1 + inner % (rows - 1), 1 + inner / (rows - 1)),
        };
        Position::new(rows - 1 - up, cols - 1 - left)
    }

    /// How many rooms are filled before this one.
    pub(crate) fn index(self, dungeon: &Dungeon, at: Position) -> usize {
        let (rows, cols) = (dungeon.rows(), dungeon.cols());
        let (up, left) = (rows - 1 - at.row, cols - 1 - at.col);
        let edges = rows + cols - 1;
        match self {
            Self::Rows => up * cols + left,
            Self::Columns => left * rows + up,
            _ if up == 0 => left,
            _ if left == 0 => cols - 1 + up,
            Self::EdgesThenRows => edges + (up - 1) * (cols - 1) + left - 1,
            Self::EdgesThenColumns => edges + (left - 1) * (rows - 1) + up - 1,
        }
    }
}
