//! Changing a dungeon's shape. New rooms are empty.

use std::ops::Range;

use crate::{Dungeon, Error};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Rows,
    Cols,
}

impl Dungeon {
    pub(crate) fn side(&self, axis: Axis) -> usize {
        match axis {
            Axis::Rows => self.rows(),
            Axis::Cols => self.cols(),
        }
    }

    /// A copy in which the rows or columns in `removed` give way to `inserted` empty ones.
    pub(crate) fn spliced(
        &self,
        axis: Axis,
        removed: Range<usize>,
        inserted: usize,
    ) -> Result<Self, Error> {
        let side = self.side(axis);
        let (start, end) = (removed.start.min(side), removed.end.min(side));
        let new_side = (side - (end - start)).saturating_add(inserted);
        // Every stretch of rooms along the axis is spliced alike: the whole grid, or each row.
        let (rows, cols, stretch, unit) = match axis {
            Axis::Rows => (new_side, self.cols(), self.rooms().len(), self.cols()),
            Axis::Cols => (self.rows(), new_side, self.cols(), 1),
        };
        let mut rooms = Self::reserve(Self::area(rows, cols)?)?;
        for old in self.rooms().chunks_exact(stretch) {
            rooms.extend_from_slice(&old[..start * unit]);
            rooms.resize(rooms.len() + inserted * unit, 0);
            rooms.extend_from_slice(&old[end * unit..]);
        }
        Self::new(rows, cols, rooms)
    }

    /// A copy that is cut off or padded at the right and the bottom.
    pub(crate) fn resized(&self, rows: usize, cols: usize) -> Result<Self, Error> {
        let mut rooms = Self::reserve(Self::area(rows, cols)?)?;
        for (row, old) in self.lines().take(rows).enumerate() {
            rooms.extend_from_slice(&old[..cols.min(old.len())]);
            rooms.resize((row + 1) * cols, 0);
        }
        rooms.resize(rows * cols, 0);
        Self::new(rows, cols, rooms)
    }

    pub(crate) fn transposed(&self) -> Result<Self, Error> {
        let column = |col| self.lines().map(move |line| line[col]);
        Self::new(self.cols(), self.rows(), (0..self.cols()).flat_map(column).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cause;

    fn dungeon() -> Dungeon {
        Dungeon::new(2, 3, vec![1, 2, 3, 4, 5, 6]).unwrap()
    }

    #[test]
    fn lines_go_in_and_out_where_asked() {
        assert_eq!(
            dungeon().spliced(Axis::Rows, 1..1, 1).unwrap().to_rows(),
            [[1, 2, 3], [0, 0, 0], [4, 5, 6]]
        );
        assert_eq!(
            dungeon().spliced(Axis::Cols, 3..3, 1).unwrap().to_rows(),
            [[1, 2, 3, 0], [4, 5, 6, 0]]
        );
        assert_eq!(dungeon().spliced(Axis::Cols, 1..2, 0).unwrap().to_rows(), [[1, 3], [4, 6]]);
    }

    #[test]
    fn resizing_keeps_the_top_left() {
        assert_eq!(dungeon().resized(3, 2).unwrap().to_rows(), [[1, 2], [4, 5], [0, 0]]);
    }

    #[test]
    fn the_last_line_cannot_go_and_the_limit_cannot_be_passed() {
        assert_eq!(dungeon().spliced(Axis::Rows, 0..2, 0).unwrap_err().cause, Cause::Empty);
        assert_eq!(dungeon().resized(1, 4097).unwrap_err().cause, Cause::TooLarge);
    }
}
