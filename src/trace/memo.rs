//! `memo`: top-down with a cache, asking right before down.
//!
//! The order of calls does not depend on the rooms, so any step can be computed. The calls run
//! along the top row. Then each column, from the last to the first, is descended (each room
//! finding its right neighbour in the cache) and climbed again as the calls return.

use std::sync::Arc;

use super::frame::listed;
use super::{Algorithm, Cell, CellSource, Cost, DataStructure, Fill, Look, Step};
use crate::solve::ALIVE;
use crate::{Direction, Position, Solution};

enum Event {
    Call,
    /// The room's right neighbour is read from the cache.
    Recall,
    Return,
}

pub(super) struct Memo {
    solution: Arc<Solution>,
    princess: Position,
}

impl Memo {
    pub(super) fn new(solution: Arc<Solution>) -> Self {
        Self { princess: solution.dungeon().princess(), solution }
    }

    /// Steps per room on the way down a column: the last column has nothing to recall.
    fn stride(&self, col: usize) -> usize {
        if col == self.princess.col { 1 } else { 2 }
    }

    fn column_len(&self, col: usize) -> usize {
        self.princess.row * self.stride(col) + self.princess.row + 1
    }

    fn column_start(&self, col: usize) -> usize {
        let top_row = self.princess.col + 1;
        match self.princess.col - col {
            0 => top_row,
            before => {
                top_row + self.column_len(self.princess.col) + (before - 1) * self.column_len(0)
            }
        }
    }

    fn call_index(&self, at: Position) -> usize {
        if at.row == 0 {
            at.col
        } else {
            self.column_start(at.col) + (at.row - 1) * self.stride(at.col)
        }
    }

    fn return_index(&self, at: Position) -> usize {
        self.column_start(at.col) + self.column_len(at.col) - 1 - at.row
    }

    /// What happens in step `index`, and in which room's call.
    fn event(&self, index: usize) -> (Event, Position) {
        let last = self.princess.col;
        let Some(past_top_row) = index.checked_sub(last + 1) else {
            return (Event::Call, Position::new(0, index));
        };
        let past_last_column = past_top_row.checked_sub(self.column_len(last));
        let col = past_last_column.map_or(last, |steps| last - 1 - steps / self.column_len(0));
        let (offset, stride) = (index - self.column_start(col), self.stride(col));
        if offset >= self.princess.row * stride {
            return (Event::Return, Position::new(self.column_len(col) - 1 - offset, col));
        }
        let event = if offset % stride == 0 { Event::Call } else { Event::Recall };
        (event, Position::new(1 + offset / stride, col))
    }

    /// The depth of the stack after `done` steps, and the column that it descends.
    fn stack(&self, done: usize) -> (usize, usize) {
        match done.checked_sub(1).map(|index| self.event(index)) {
            None => (0, 0),
            Some((Event::Return, at)) => (at.row + at.col, at.col),
            Some((_, at)) => (at.row + at.col + 1, at.col),
        }
    }

    fn returns(&self, done: usize) -> usize {
        let Some((event, at)) = done.checked_sub(1).map(|index| self.event(index)) else {
            return 0;
        };
        let rows = self.princess.row + 1;
        match event {
            Event::Return => (self.princess.col - at.col + 1) * rows - at.row,
            _ if at.row == 0 => 0,
            _ => (self.princess.col - at.col) * rows,
        }
    }
}

impl Algorithm for Memo {
    fn len(&self) -> usize {
        self.return_index(Position::ENTRANCE) + 1
    }

    fn step(&self, index: usize) -> Step {
        match self.event(index) {
            (Event::Call, at) => {
                let caller = at.before(Direction::Down).or(at.before(Direction::Right));
                Step::Call { at, caller, visits: 1 }
            }
            (Event::Recall, caller) => {
                let at = caller.after(Direction::Right);
                Step::Recall { at, caller, value: self.solution.need(at) }
            }
            (Event::Return, at) => Step::Return(Fill::of(&self.solution, at, ALIVE)),
        }
    }

    fn cell_source(&self, done: usize) -> CellSource<'_> {
        Box::new(move |at| {
            if self.return_index(at) < done {
                let left = at.before(Direction::Right).filter(|_| at.row > 0);
                let recalled = left.is_some_and(|left| self.call_index(left) + 1 < done);
                Cell { count: 1 + usize::from(recalled), ..Cell::filled(self.solution.need(at)) }
            } else if self.call_index(at) < done {
                Cell { count: 1, ..Cell::new(Look::Pending, None) }
            } else {
                Cell::BLANK
            }
        })
    }

    fn origin(&self, at: Position, done: usize) -> Option<usize> {
        Some(self.return_index(at)).filter(|&index| index < done)
    }

    fn cost(&self, done: usize) -> Cost {
        let cached = self.returns(done);
        Cost { work: done - cached, memory: cached + self.stack(done).0 }
    }

    fn structure(&self, done: usize) -> Option<DataStructure> {
        let (depth, col) = self.stack(done);
        let shown = listed(depth, depth);
        let call = |level: usize| Position::new(level.saturating_sub(col), level.min(col));
        Some(DataStructure::Stack { skipped: shown.start, calls: shown.map(call).collect() })
    }

    fn answer(&self) -> Option<i64> {
        Some(Fill::of(&self.solution, Position::ENTRANCE, ALIVE).value)
    }
}
