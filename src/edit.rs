//! Changing a dungeon's shape. New rooms are empty.

use std::ops::Range;

use serde::Deserialize;

use crate::blueprint::Blueprint;
use crate::{Dungeon, Error};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Axis {
    Rows,
    Cols,
}

/// Along one axis, the lines in `removed` give way to `inserted` empty ones.
struct Splice {
    removed: Range<usize>,
    inserted: usize,
    /// How many lines there are afterwards.
    side: usize,
}

impl Splice {
    fn new(side: usize, removed: Range<usize>, inserted: usize) -> Self {
        let removed = removed.start.min(side)..removed.end.min(side);
        Self { side: (side - removed.len()).saturating_add(inserted), removed, inserted }
    }

    /// Cuts off or pads at the far end.
    fn resizing(side: usize, new_side: usize) -> Self {
        Self::new(side, new_side..side, new_side.saturating_sub(side))
    }

    /// Where a line was before, unless it is new.
    fn origin(&self, line: usize) -> Option<usize> {
        match line.checked_sub(self.removed.start) {
            None => Some(line),
            Some(past) => Some(self.removed.end + past.checked_sub(self.inserted)?),
        }
    }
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
    ) -> Result<Blueprint, Error> {
        let splice = Splice::new(self.side(axis), removed, inserted);
        let whole = |side| Splice::resizing(side, side);
        match axis {
            Axis::Rows => self.reshaped(splice, whole(self.cols())),
            Axis::Cols => self.reshaped(whole(self.rows()), splice),
        }
    }

    /// A copy without some rows or columns, unless none would be left.
    pub(crate) fn without(&self, axis: Axis, removed: Range<usize>) -> Option<Self> {
        self.spliced(axis, removed, 0).and_then(Blueprint::build).ok()
    }

    /// A copy that is cut off or padded at the right and the bottom.
    pub(crate) fn resized(&self, rows: usize, cols: usize) -> Result<Blueprint, Error> {
        self.reshaped(Splice::resizing(self.rows(), rows), Splice::resizing(self.cols(), cols))
    }

    fn reshaped(&self, down: Splice, across: Splice) -> Result<Blueprint, Error> {
        let Splice { removed, inserted, side: cols } = across;
        let (rows, dungeon) = (down.side, self.clone());
        let push_row = move |row, rooms: &mut Vec<i32>| {
            let Some(old) = down.origin(row).and_then(|row| dungeon.lines().nth(row)) else {
                return rooms.resize(rooms.len() + cols, 0);
            };
            rooms.extend_from_slice(&old[..removed.start]);
            rooms.resize(rooms.len() + inserted, 0);
            rooms.extend_from_slice(&old[removed.end..]);
        };
        Blueprint::new(rows, cols, Box::new(push_row))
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

    fn rows_of(blueprint: Result<Blueprint, Error>) -> Result<Vec<Vec<i32>>, Cause> {
        Ok(blueprint.and_then(Blueprint::build).map_err(|error| error.cause)?.to_rows())
    }

    #[test]
    fn lines_go_in_and_out_where_asked() {
        let spliced =
            |axis, removed, inserted| rows_of(dungeon().spliced(axis, removed, inserted)).unwrap();
        assert_eq!(spliced(Axis::Rows, 1..1, 1), [[1, 2, 3], [0, 0, 0], [4, 5, 6]]);
        assert_eq!(spliced(Axis::Rows, 0..1, 0), [[4, 5, 6]]);
        assert_eq!(spliced(Axis::Cols, 3..3, 1), [[1, 2, 3, 0], [4, 5, 6, 0]]);
        assert_eq!(spliced(Axis::Cols, 1..2, 0), [[1, 3], [4, 6]]);
    }

    #[test]
    fn resizing_keeps_the_top_left() {
        assert_eq!(rows_of(dungeon().resized(3, 2)).unwrap(), [[1, 2], [4, 5], [0, 0]]);
        assert_eq!(rows_of(dungeon().resized(1, 4)).unwrap(), [[1, 2, 3, 0]]);
    }

    #[test]
    fn the_last_line_cannot_go_and_the_limit_cannot_be_passed() {
        assert_eq!(rows_of(dungeon().spliced(Axis::Rows, 0..2, 0)), Err(Cause::Empty));
        assert_eq!(rows_of(dungeon().resized(1, 4097)), Err(Cause::TooLarge));
    }
}
