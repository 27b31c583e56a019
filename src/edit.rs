//! Changing a dungeon's shape. New rooms are empty.

use std::ops::Range;

use crate::{Dungeon, Error, Position};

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
        let source = |line: usize| match line.checked_sub(start) {
            None => Some(line),
            Some(past) => past.checked_sub(inserted).map(|past| end + past),
        };
        match axis {
            Axis::Rows => self.remapped(new_side, self.cols(), &|at| {
                Some(Position::new(source(at.row)?, at.col))
            }),
            Axis::Cols => self.remapped(self.rows(), new_side, &|at| {
                Some(Position::new(at.row, source(at.col)?))
            }),
        }
    }

    /// A copy that is cut off or padded at the right and the bottom.
    pub(crate) fn resized(&self, rows: usize, cols: usize) -> Result<Self, Error> {
        self.remapped(rows, cols, &|at| Some(at).filter(|&at| self.contains(at)))
    }

    pub(crate) fn transposed(&self) -> Result<Self, Error> {
        self.remapped(self.cols(), self.rows(), &|at| Some(Position::new(at.col, at.row)))
    }

    fn remapped(
        &self,
        rows: usize,
        cols: usize,
        source: &dyn Fn(Position) -> Option<Position>,
    ) -> Result<Self, Error> {
        let mut rooms = Vec::with_capacity(Self::area(rows, cols)?);
        for row in 0..rows {
            let room =
                |col| source(Position::new(row, col)).map_or(0, |at| self.rooms()[self.index(at)]);
            rooms.extend((0..cols).map(room));
        }
        Self::new(rows, cols, rooms)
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
