//! `recursion`: top-down with nothing remembered, asking right before down.

use super::frame::listed;
use super::{Algorithm, Cell, CellSource, Cost, DataStructure, Fill, Look, STEP_LIMIT, Step};
use crate::solve::{ALIVE, Route};
use crate::{Direction, Dungeon, Position};

/// A call that has not returned, with the answers that it has had so far.
struct Waiting {
    at: Position,
    right: Option<i64>,
    down: Option<i64>,
}

/// The indices of one room's steps: a call, its return, the next call, and so on.
type History = Vec<usize>;

pub(super) struct Recursion {
    steps: Vec<Step>,
    /// By column, then row. The calls reach only the top of each column before the limit.
    histories: Vec<Vec<History>>,
    /// The depth of the stack after each step.
    depths: Vec<usize>,
    answer: Option<i64>,
}

impl Recursion {
    /// Runs on a stack of its own: a route can be 8,191 rooms deep.
    pub(super) fn new(dungeon: &Dungeon) -> Self {
        let histories = vec![Vec::new(); dungeon.cols()];
        let mut run = Self { steps: Vec::new(), histories, depths: Vec::new(), answer: None };
        let mut stack = Vec::new();
        run.call(&mut stack, Position::ENTRANCE);
        while let Some(&Waiting { at, right, down }) = stack.last() {
            let unasked =
                |answer: Option<i64>, way| dungeon.next(at, way).filter(|_| answer.is_none());
            if run.steps.len() == STEP_LIMIT {
                run.stop(stack.len());
                break;
            } else if let Some(next) =
                unasked(right, Direction::Right).or(unasked(down, Direction::Down))
            {
                run.call(&mut stack, next);
            } else {
                run.finish(&mut stack, Fill::new(at, dungeon.room(at), right, down, ALIVE));
            }
        }
        run
    }

    fn call(&mut self, stack: &mut Vec<Waiting>, at: Position) {
        let caller = stack.last().map(|caller| caller.at);
        let visits = self.history(at, usize::MAX).len() / 2 + 1;
        stack.push(Waiting { at, right: None, down: None });
        self.record(at, Step::Call { at, caller, visits }, stack.len());
    }

    fn finish(&mut self, stack: &mut Vec<Waiting>, fill: Fill) {
        stack.pop();
        match stack.last_mut() {
            Some(caller) if caller.at.row == fill.row => caller.right = Some(fill.value),
            Some(caller) => caller.down = Some(fill.value),
            None => self.answer = Some(fill.value),
        }
        self.record(fill.at(), Step::Return(fill), stack.len());
    }

    fn stop(&mut self, depth: usize) {
        let visits = self.histories.iter().flatten().map(|history| history.len().div_ceil(2));
        let (rooms, peak) = (visits.clone().count(), visits.max().unwrap_or(0));
        self.steps.push(Step::Limit { steps: STEP_LIMIT, rooms, peak });
        self.depths.push(depth);
    }

    fn record(&mut self, at: Position, step: Step, depth: usize) {
        let column = &mut self.histories[at.col];
        if column.len() == at.row {
            column.push(History::new());
        }
        column[at.row].push(self.steps.len());
        self.steps.push(step);
        self.depths.push(depth);
    }

    /// A room's calls and returns among the first `done` steps.
    fn history(&self, at: Position, done: usize) -> &[usize] {
        let steps = self.histories[at.col].get(at.row).map_or(&[][..], Vec::as_slice);
        &steps[..steps.partition_point(|&index| index < done)]
    }

    fn is_waiting(&self, at: Position, done: usize) -> bool {
        at.col < self.histories.len() && self.history(at, done).len() % 2 == 1
    }

    fn depth(&self, done: usize) -> usize {
        done.checked_sub(1).map_or(0, |index| self.depths[index])
    }
}

impl Algorithm for Recursion {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, index: usize) -> Step {
        self.steps[index]
    }

    fn cell_source(&self, done: usize) -> CellSource<'_> {
        Box::new(move |at| {
            let history = self.history(at, done);
            let cell = match history.last().map(|&index| &self.steps[index]) {
                Some(Step::Return(fill)) => Cell::new(Look::Ghost, Some(fill.value)),
                Some(_) => Cell::new(Look::Pending, None),
                None => Cell::BLANK,
            };
            Cell { count: history.len().div_ceil(2), ..cell }
        })
    }

    fn origin(&self, at: Position, done: usize) -> Option<usize> {
        self.history(at, done).last().copied()
    }

    fn cost(&self, done: usize) -> Cost {
        let depth = self.depth(done);
        // Every call but those on the stack has taken a second step to return.
        let returns = (done.min(STEP_LIMIT) - depth) / 2;
        Cost { work: returns + depth, memory: depth }
    }

    fn structure(&self, done: usize) -> Option<DataStructure> {
        let depth = self.depth(done);
        let deeper = |at: &Position| {
            Direction::BOTH
                .into_iter()
                .map(|way| at.after(way))
                .find(|&next| self.is_waiting(next, done))
        };
        let stack = std::iter::successors(Some(Position::ENTRANCE), deeper).take(depth);
        let skipped = listed(depth, depth).start;
        Some(DataStructure::Stack { skipped, calls: stack.skip(skipped).collect() })
    }

    fn route<'a>(&'a self, best: &'a Route) -> Option<&'a Route> {
        self.answer.map(|_| best)
    }

    fn answer(&self) -> Option<i64> {
        self.answer
    }
}
