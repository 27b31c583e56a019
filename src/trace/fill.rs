//! One cell of the table, worked out from its neighbours.

use serde::Serialize;

use crate::solve::cheaper_way;
use crate::{Direction, Dungeon, Position, Solution};

/// A cell is filled: `value = max(1, min(right, down) - room)`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Fill {
    /// The cell's row.
    pub row: usize,
    /// The cell's column.
    pub col: usize,
    /// What the room adds to the knight's health.
    pub room: i64,
    /// The need of the room to the right, or `None` past the edge.
    pub right: Option<i64>,
    /// The need of the room below, or `None` past the edge.
    pub down: Option<i64>,
    /// The way with the smaller need, down on a tie; `None` in the princess's room.
    pub chosen: Option<Direction>,
    /// The health needed on entering the room.
    pub value: i64,
}

/// The arithmetic between a room's way out and its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Arithmetic {
    /// The least that a cell can hold: 1, or 0 in a table of deficits.
    pub(crate) floor: i64,
    /// What he must have on leaving the room.
    pub next: i64,
    /// `next - room`, before the floor.
    pub raw: i64,
    /// `raw`, or the floor if that is more.
    pub value: i64,
}

impl Arithmetic {
    pub(crate) fn new(next: i64, room: i64, floor: i64) -> Self {
        let raw = next - room;
        Self { floor, next, raw, value: raw.max(floor) }
    }
}

impl Fill {
    pub(crate) fn neighbour(&self, direction: Direction) -> Option<i64> {
        match direction {
            Direction::Right => self.right,
            Direction::Down => self.down,
        }
    }
}

#[doc(hidden)]
impl Fill {
    #[must_use]
    pub fn new(at: Position, room: i64, right: Option<i64>, down: Option<i64>, floor: i64) -> Self {
        let chosen = cheaper_way(right, down);
        let fill = Self { row: at.row, col: at.col, room, right, down, chosen, value: floor };
        Self { value: fill.arithmetic(floor).value, ..fill }
    }

    /// The fill of one cell, given what the `cell` of each neighbour holds.
    #[must_use]
    pub fn from_neighbours(
        dungeon: &Dungeon,
        at: Position,
        floor: i64,
        cell: impl Fn(Position) -> i64,
    ) -> Self {
        let [right, down] = Direction::BOTH.map(|way| dungeon.next(at, way).map(&cell));
        Self::new(at, dungeon.room(at), right, down, floor)
    }

    /// The same, its neighbours read from the finished table and lowered to `floor`.
    #[must_use]
    pub fn of(solution: &Solution, at: Position, floor: i64) -> Self {
        let cell = |next| lowered(solution.need(next), floor);
        Self::from_neighbours(solution.dungeon(), at, floor, cell)
    }

    #[must_use]
    pub fn at(&self) -> Position {
        Position::new(self.row, self.col)
    }

    #[must_use]
    pub fn arithmetic(&self, floor: i64) -> Arithmetic {
        let next = self.chosen.and_then(|way| self.neighbour(way));
        Arithmetic::new(next.unwrap_or(floor), self.room, floor)
    }
}

/// A need as it stands in a table whose floor is `floor`.
pub(super) fn lowered(need: i64, floor: i64) -> i64 {
    need - crate::solve::ALIVE + floor
}
