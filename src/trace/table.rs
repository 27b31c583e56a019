//! `table`, `edges-first` and `deficit`: one step per cell, in a fixed order.

use std::sync::Arc;

use serde::Serialize;

use super::fill::{Arithmetic, lowered};
use super::order::Order;
use super::{Algorithm, Cell, CellSource, Cost, Explanation, Fill, Step};
use crate::solve::ALIVE;
use crate::{Dungeon, Position, Solution};

/// An inner cell as the smaller of what going right and going down would need.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Candidates {
    pub(crate) fill: Fill,
    pub(crate) via_right: i64,
    pub(crate) via_down: i64,
}

/// How one of these methods goes about its table.
#[derive(Debug, Clone, Copy)]
#[doc(hidden)]
pub struct TablePlan {
    pub(crate) order: Order,
    pub(crate) floor: i64,
    step: fn(Fill) -> Step,
}

#[doc(hidden)]
impl TablePlan {
    pub const ROW_BY_ROW: Self = Self { order: Order::Rows, floor: ALIVE, step: Step::Fill };
    pub(crate) const EDGES_FIRST: Self =
        Self { order: Order::EdgesThenRows, floor: ALIVE, step: by_candidates };
    pub const DEFICIT: Self =
        Self { order: Order::EdgesThenColumns, floor: 0, step: Step::Deficit };

    pub(crate) fn fill(&self, solution: &Solution, at: Position) -> Fill {
        Fill::of(solution, at, self.floor)
    }

    fn step(&self, solution: &Solution, at: Position) -> Step {
        (self.step)(self.fill(solution, at))
    }

    /// The step that fills a cell.
    #[must_use]
    pub fn explain(&self, solution: &Solution, at: Position) -> Explanation {
        Explanation::of(self.step(solution, at), solution.dungeon())
    }

    /// How many steps are done when a cell has just been filled.
    #[must_use]
    pub fn steps_to_fill(&self, dungeon: &Dungeon, at: Position) -> usize {
        self.order.index(dungeon, at) + 1
    }

    /// What a finished cell holds.
    pub(crate) fn value(&self, solution: &Solution, at: Position) -> i64 {
        lowered(solution.need(at), self.floor)
    }
}

fn by_candidates(fill: Fill) -> Step {
    let (Some(right), Some(down)) = (fill.right, fill.down) else {
        return Step::Fill(fill);
    };
    let via = |need| Arithmetic::new(need, fill.room, ALIVE).value;
    Step::Candidates(Candidates { fill, via_right: via(right), via_down: via(down) })
}

pub(super) struct Table {
    solution: Arc<Solution>,
    plan: TablePlan,
}

impl Table {
    pub(super) fn new(solution: Arc<Solution>, plan: TablePlan) -> Self {
        Self { solution, plan }
    }

    fn area(&self) -> usize {
        self.solution.dungeon().rooms().len()
    }
}

impl Algorithm for Table {
    fn len(&self) -> usize {
        self.area() + usize::from(self.plan.floor != ALIVE)
    }

    fn step(&self, index: usize) -> Step {
        if index == self.area() {
            let deficit = self.plan.value(&self.solution, Position::ENTRANCE);
            return Step::AddOne { deficit, answer: deficit + ALIVE };
        }
        let at = self.plan.order.position(self.solution.dungeon(), index);
        self.plan.step(&self.solution, at)
    }

    fn cell_source(&self, done: usize) -> CellSource<'_> {
        Box::new(move |at| match self.origin(at, done) {
            Some(_) => Cell::filled(self.plan.value(&self.solution, at)),
            None => Cell::BLANK,
        })
    }

    fn origin(&self, at: Position, done: usize) -> Option<usize> {
        Some(self.plan.order.index(self.solution.dungeon(), at)).filter(|&index| index < done)
    }

    fn cost(&self, done: usize) -> Cost {
        let filled = done.min(self.area());
        Cost { work: filled, memory: filled }
    }

    fn answer(&self) -> Option<i64> {
        Some(self.solution.min_health())
    }
}
