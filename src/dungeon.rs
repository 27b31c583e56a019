//! The validated grid and its limits.

use std::hint::black_box;
use std::sync::Arc;

use crate::magnitude::magnitude;
use crate::{Cause, Direction, Error, Position};

/// A grid of rooms, each of which adds its value to the knight's health.
///
/// It is never empty, ragged or past the limits. Clones share their rooms.
///
/// ```
/// use dungeon_dp::Dungeon;
///
/// let dungeon = Dungeon::try_from(vec![vec![-2, -3], vec![-5, 1]])?;
/// assert_eq!(dungeon, Dungeon::new(2, 2, vec![-2, -3, -5, 1])?);
/// assert!(Dungeon::try_from(vec![vec![1, 2], vec![3]]).is_err());
/// # Ok::<(), dungeon_dp::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dungeon {
    rows: usize,
    cols: usize,
    rooms: Arc<Vec<i32>>,
    magnitude: u32,
}

impl Dungeon {
    /// The most rows, and the most columns, that a dungeon can have.
    pub const MAX_SIDE: usize = 4096;
    /// The largest magnitude of a room's value.
    pub const MAX_VALUE: i32 = 1_000_000_000;

    /// Makes a dungeon from its rooms, row after row.
    ///
    /// # Errors
    ///
    /// If a side is 0 or too long, a value is too large, or there are not `rows * cols` rooms.
    pub fn new(rows: usize, cols: usize, rooms: Vec<i32>) -> Result<Self, Error> {
        let expected = Self::area(rows, cols)?;
        if rooms.len() != expected {
            return Err(Cause::CellCount { expected, found: rooms.len() }.into());
        }
        let magnitude = magnitude(&rooms);
        if magnitude > Self::MAX_VALUE.unsigned_abs() {
            for (index, &room) in rooms.iter().enumerate() {
                let at = Position::new(index / cols, index % cols);
                Self::room_value(room.into()).map_err(|error| error.in_room(at))?;
            }
        }
        Ok(Self { rows, cols, rooms: Arc::new(rooms), magnitude })
    }

    /// The number of rows.
    #[must_use]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[must_use]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every room's value, row after row.
    #[must_use]
    pub fn rooms(&self) -> &[i32] {
        &self.rooms
    }

    /// A copy as nested vectors, the form that the judge passes.
    #[must_use]
    pub fn to_rows(&self) -> Vec<Vec<i32>> {
        self.lines().map(<[i32]>::to_vec).collect()
    }

    /// The number of rooms in a dungeon of this size, if the size is allowed.
    pub(crate) fn area(rows: usize, cols: usize) -> Result<usize, Error> {
        if rows == 0 || cols == 0 {
            Err(Cause::Empty.into())
        } else if rows.max(cols) > Self::MAX_SIDE {
            Err(Cause::TooLarge.into())
        } else {
            Ok(rows * cols)
        }
    }

    /// An empty list with space for `count` rooms, if there is the memory.
    pub(crate) fn reserve(count: usize) -> Result<Vec<i32>, Cause> {
        let mut rooms = Vec::new();
        rooms.try_reserve_exact(count).map_err(|_| Cause::OutOfMemory)?;
        Ok(rooms)
    }

    /// `value` as a room's value, if it is within the limit.
    pub(crate) fn room_value(value: i64) -> Result<i32, Error> {
        i32::try_from(value)
            .ok()
            .filter(|room| (-Self::MAX_VALUE..=Self::MAX_VALUE).contains(room))
            .ok_or_else(|| Cause::OutOfRange { found: value.to_string() }.into())
    }

    /// Changes one room, in place unless a clone shares the rooms. `value` is within the limit.
    pub(crate) fn set_room(&mut self, at: Position, value: i32) {
        let index = self.index(at);
        let old = std::mem::replace(&mut Arc::make_mut(&mut self.rooms)[index], value);
        self.magnitude = if old.unsigned_abs() == self.magnitude {
            magnitude(&self.rooms)
        } else {
            self.magnitude.max(value.unsigned_abs())
        };
    }

    /// The largest absolute value of any room.
    pub(crate) fn magnitude(&self) -> u32 {
        self.magnitude
    }

    /// The rows, top to bottom.
    pub(crate) fn lines(&self) -> std::slice::ChunksExact<'_, i32> {
        self.rooms.chunks_exact(self.cols)
    }

    /// Hands each row in turn to `work`, which stays a function of its own. A browser first runs wasm
    /// unoptimised, and can switch to faster code only when a function is next called.
    pub(crate) fn for_each_line(&self, work: &mut dyn FnMut(&[i32])) {
        self.lines().for_each(black_box(work));
    }
}

#[doc(hidden)]
impl Dungeon {
    /// Where a room stands in [`Self::rooms`], and in any table of the same shape.
    #[must_use]
    pub fn index(&self, at: Position) -> usize {
        at.row * self.cols + at.col
    }

    #[must_use]
    pub fn position(&self, index: usize) -> Position {
        Position::new(index / self.cols, index % self.cols)
    }

    /// Every room, row after row.
    #[must_use]
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = Position> + Clone {
        (0..self.rooms.len()).map(|index| self.position(index))
    }

    /// A room's value, wide enough for any sum along a route.
    #[must_use]
    pub fn room(&self, at: Position) -> i64 {
        self.rooms[self.index(at)].into()
    }

    #[must_use]
    pub fn princess(&self) -> Position {
        Position::new(self.rows - 1, self.cols - 1)
    }

    #[must_use]
    pub fn contains(&self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// The room that a move leads to, unless a wall is in the way.
    #[must_use]
    pub fn next(&self, at: Position, direction: Direction) -> Option<Position> {
        Some(at.after(direction)).filter(|&next| self.contains(next))
    }
}

impl TryFrom<Vec<Vec<i32>>> for Dungeon {
    type Error = Error;

    fn try_from(rows: Vec<Vec<i32>>) -> Result<Self, Error> {
        let expected = rows.first().map_or(0, Vec::len);
        if let Some(row) = rows.iter().position(|row| row.len() != expected) {
            let found = rows[row].len();
            let at = Position::new(row, found.min(expected));
            return Err(Error::from(Cause::Ragged { expected, found }).in_room(at));
        }
        Self::new(rows.len(), expected, rows.concat())
    }
}
