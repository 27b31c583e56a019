//! `rolling-row` and `rolling-column`: one array, overwritten in place.

use std::sync::Arc;

use serde::Serialize;

use super::frame::listed;
use super::order::Order;
use super::{Algorithm, Cell, CellSource, Cost, DataStructure, Fill, Look, Step};
use crate::solve::ALIVE;
use crate::{Position, Solution};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Overwrite {
    pub(crate) fill: Fill,
    pub(crate) slot: usize,
    /// The need that the slot held, unless this is the first pass.
    pub(crate) old: Option<i64>,
}

pub(super) struct Rolling {
    solution: Arc<Solution>,
    order: Order,
    slots: usize,
}

impl Rolling {
    pub(super) fn new(solution: Arc<Solution>, order: Order) -> Self {
        let dungeon = solution.dungeon();
        let slots = if order == Order::Rows { dungeon.cols() } else { dungeon.rows() };
        Self { solution, order, slots }
    }

    /// The slot that step `index` writes.
    fn slot(&self, index: usize) -> usize {
        self.slots - 1 - index % self.slots
    }

    /// The need that a slot holds after `done` steps, if any step has written it.
    fn held(&self, slot: usize, done: usize) -> Option<i64> {
        let first = self.slots - 1 - slot;
        let passes = done.checked_sub(first + 1)? / self.slots;
        let at = self.order.position(self.solution.dungeon(), first + passes * self.slots);
        Some(self.solution.need(at))
    }
}

impl Algorithm for Rolling {
    fn len(&self) -> usize {
        self.solution.dungeon().rooms().len()
    }

    fn step(&self, index: usize) -> Step {
        let at = self.order.position(self.solution.dungeon(), index);
        let slot = self.slot(index);
        Step::Overwrite(Overwrite {
            fill: Fill::of(&self.solution, at, ALIVE),
            slot,
            old: self.held(slot, index),
        })
    }

    fn cell_source(&self, done: usize) -> CellSource<'_> {
        Box::new(move |at| match self.origin(at, done) {
            Some(index) if index + self.slots < done => {
                Cell::new(Look::Ghost, Some(self.solution.need(at)))
            }
            Some(_) => Cell::filled(self.solution.need(at)),
            None => Cell::BLANK,
        })
    }

    fn origin(&self, at: Position, done: usize) -> Option<usize> {
        Some(self.order.index(self.solution.dungeon(), at)).filter(|&index| index < done)
    }

    fn cost(&self, done: usize) -> Cost {
        Cost { work: done, memory: self.slots }
    }

    fn structure(&self, done: usize) -> Option<DataStructure> {
        let written = done.checked_sub(1).map(|index| self.slot(index));
        let shown = listed(self.slots, written.unwrap_or(self.slots));
        // The last slot starts as the way out of the princess's room.
        let seed = |slot| (slot == self.slots - 1).then_some(ALIVE);
        Some(DataStructure::Array {
            len: self.slots,
            skipped: shown.start,
            slots: shown.map(|slot| self.held(slot, done).or(seed(slot))).collect(),
            written,
            next: (done < self.len()).then(|| self.slot(done)),
        })
    }

    fn answer(&self) -> Option<i64> {
        self.held(0, self.len())
    }
}
