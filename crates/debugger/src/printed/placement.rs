//! Where the rooms are in a printed table that may have padding around them.

use dungeon_dp::{Direction, Dungeon, Position};

use super::text::Cells;
use crate::meaning::INFINITE;

/// People border a table with 999 or more, to stand for infinity.
const LEAST_BORDER_VALUE: i64 = 999;

#[derive(Clone, Copy)]
pub(super) struct Placement<'a> {
    table: &'a Cells,
    /// The entrance's cell.
    corner: Position,
}

impl<'a> Placement<'a> {
    /// Each way to place the dungeon that leaves over only what looks like padding.
    pub(super) fn all(table: &'a Cells, dungeon: &Dungeon) -> impl Iterator<Item = Self> {
        [(0, 0), (1, 1), (0, 1), (1, 0)]
            .into_iter()
            .map(move |(row, col)| Self { table, corner: Position::new(row, col) })
            .filter(|placement| placement.fits(dungeon))
    }

    /// The cell of a room, or of the padding after it. `None` is an infinity or an empty cell.
    pub(super) fn cell(self, at: Position) -> Option<i64> {
        let cell = *self.table.get(self.corner.row + at.row)?.get(self.corner.col + at.col)?;
        cell.filter(|value| value.unsigned_abs() < INFINITE.unsigned_abs())
    }

    pub(super) fn is_padded(self, dungeon: &Dungeon) -> bool {
        self.size() != (dungeon.rows(), dungeon.cols())
    }

    fn size(self) -> (usize, usize) {
        (self.table.len(), self.table.first().map_or(0, Vec::len))
    }

    /// Whether the cells outside the rooms look like padding. Either each is huge, empty, −1, 0 or
    /// 1; or they all hold one value, except perhaps the two beside the princess.
    fn fits(self, dungeon: &Dungeon) -> bool {
        let (rows, cols) = self.size();
        let last = Position::new(
            self.corner.row + dungeon.rows() - 1,
            self.corner.col + dungeon.cols() - 1,
        );
        if last.row >= rows || last.col >= cols {
            return false;
        }
        let exits = Direction::BOTH.map(|way| last.after(way));
        let is_room = |at: Position| {
            (self.corner.row..=last.row).contains(&at.row)
                && (self.corner.col..=last.col).contains(&at.col)
        };
        let padding: Vec<_> = (0..rows * cols)
            .map(|index| Position::new(index / cols, index % cols))
            .filter(|&at| !is_room(at))
            .map(|at| (exits.contains(&at), self.table[at.row][at.col]))
            .collect();
        let is_filler = |cell: Option<i64>| {
            cell.is_none_or(|value| {
                (-1..=1).contains(&value)
                    || !(-LEAST_BORDER_VALUE..LEAST_BORDER_VALUE).contains(&value)
            })
        };
        let first = padding.iter().find(|(is_exit, _)| !is_exit).map(|&(_, cell)| cell);
        padding.iter().all(|&(_, cell)| is_filler(cell))
            || padding
                .iter()
                .all(|&(is_exit, cell)| Some(cell) == first || (is_exit && is_filler(cell)))
    }
}
