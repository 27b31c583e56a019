//! `push`: each finished cell offers a value to the cell above it, then to the cell on its left.

use std::sync::Arc;

use serde::Serialize;

use super::fill::Arithmetic;
use super::{Algorithm, Cell, CellSource, Cost, Fill, Look, Step};
use crate::solve::ALIVE;
use crate::{Direction, Position, Solution};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Offer {
    pub(crate) at: Position,
    pub(crate) from: Position,
    pub(crate) room: i64,
    pub(crate) arithmetic: Arithmetic,
    /// The earlier offer, if there was one.
    pub(crate) held: Option<i64>,
    pub(crate) taken: bool,
    /// What the cell holds afterwards.
    pub(crate) value: i64,
}

/// After the princess's step, each row but the top one makes `2 * cols - 1` offers, right to left:
/// up, left, up, left, …, up. So a cell hears from below first, and from its right last.
pub(super) struct Push {
    solution: Arc<Solution>,
    princess: Position,
}

impl Push {
    pub(super) fn new(solution: Arc<Solution>) -> Self {
        Self { princess: solution.dungeon().princess(), solution }
    }

    fn offers_per_row(&self) -> usize {
        2 * self.princess.col + 1
    }

    /// The step in which a cell hears from its neighbour in `direction`.
    fn offer_index(&self, at: Position, direction: Direction) -> Option<usize> {
        let from = self.solution.dungeon().next(at, direction)?;
        let (up, left) = (self.princess.row - from.row, self.princess.col - from.col);
        let within_row = if from.row == 0 {
            left
        } else {
            2 * left + usize::from(direction == Direction::Right)
        };
        Some(1 + up * self.offers_per_row() + within_row)
    }

    /// The inverse of [`Self::offer_index`].
    fn offer_at(&self, index: usize) -> (Position, Direction) {
        let (up, within_row) =
            ((index - 1) / self.offers_per_row(), (index - 1) % self.offers_per_row());
        let row = self.princess.row - up;
        let (left, sideways) =
            if row == 0 { (within_row, true) } else { (within_row / 2, within_row % 2 == 1) };
        let col = self.princess.col - left;
        if sideways {
            (Position::new(row, col - 1), Direction::Right)
        } else {
            (Position::new(row - 1, col), Direction::Down)
        }
    }

    fn offer(&self, at: Position, direction: Direction) -> Offer {
        let room = self.solution.dungeon().room(at);
        let from = at.after(direction);
        let arithmetic = Arithmetic::new(self.solution.need(from), room, ALIVE);
        let earlier =
            self.solution.need_after(at, Direction::Down).filter(|_| direction == Direction::Right);
        let held = earlier.map(|need| Arithmetic::new(need, room, ALIVE).value);
        let value = held.map_or(arithmetic.value, |held| held.min(arithmetic.value));
        Offer { at, from, room, arithmetic, held, taken: held != Some(value), value }
    }

    fn has_heard(&self, at: Position, direction: Direction, done: usize) -> bool {
        self.offer_index(at, direction).is_some_and(|index| index < done)
    }
}

impl Algorithm for Push {
    fn len(&self) -> usize {
        1 + self.princess.row * self.offers_per_row() + self.princess.col
    }

    fn step(&self, index: usize) -> Step {
        if index == 0 {
            return Step::Fill(Fill::of(&self.solution, self.princess, ALIVE));
        }
        let (at, direction) = self.offer_at(index);
        Step::Offer(self.offer(at, direction))
    }

    fn cell_source(&self, done: usize) -> CellSource<'_> {
        Box::new(move |at| {
            let has_offer = Direction::BOTH.into_iter().any(|way| self.has_heard(at, way, done));
            if !has_offer && (at != self.princess || done == 0) {
                Cell::BLANK
            } else if at.col == self.princess.col || self.has_heard(at, Direction::Right, done) {
                Cell::filled(self.solution.need(at))
            } else {
                Cell::new(Look::Pending, Some(self.offer(at, Direction::Down).value))
            }
        })
    }

    fn origin(&self, at: Position, done: usize) -> Option<usize> {
        let is_held = |&way: &Direction| self.has_heard(at, way, done) && self.offer(at, way).taken;
        match Direction::BOTH.into_iter().find(is_held) {
            Some(direction) => self.offer_index(at, direction),
            None => (at == self.princess && done > 0).then_some(0),
        }
    }

    fn cost(&self, done: usize) -> Cost {
        let Some(offers) = done.checked_sub(1) else { return Cost { work: 0, memory: 0 } };
        let (rows, within_row) = (offers / self.offers_per_row(), offers % self.offers_per_row());
        let cols = self.princess.col + 1;
        // Only the bottom row is first reached sideways; every upward offer reaches a new cell.
        let memory = match rows {
            0 => done,
            _ if rows == self.princess.row => (rows + 1) * cols,
            _ => (rows + 1) * cols + within_row.div_ceil(2),
        };
        Cost { work: done, memory }
    }

    fn answer(&self) -> Option<i64> {
        self.cell_source(self.len())(Position::ENTRANCE).value
    }
}
