//! `frontier`: forward done right. A room keeps every pair that no other beats on both counts.

use serde::Serialize;

use super::frame::{Offered, listed};
use super::{Algorithm, Cell, CellSource, Cost, DataStructure, STEP_LIMIT, Step};
use crate::solve::{Pair, Route};
use crate::{Direction, Dungeon, Position};

/// A neighbour's pair, extended by this room, is kept or dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Weigh {
    pub(crate) at: Position,
    pub(crate) from: Option<Position>,
    pub(crate) room: i64,
    pub(crate) before: Pair,
    pub(crate) pair: Pair,
    /// The kept pair that is at least as good on both counts.
    pub(crate) beaten_by: Option<Pair>,
    /// How many pairs the room keeps afterwards.
    pub(crate) count: usize,
}

/// Where a room's steps and kept pairs begin.
#[derive(Clone, Copy)]
struct Start {
    step: usize,
    pair: usize,
}

pub(super) struct Frontier {
    dungeon: Dungeon,
    steps: Vec<Weigh>,
    pairs: Vec<Pair>,
    /// One per room reached, row after row.
    starts: Vec<Start>,
    stopped: bool,
}

impl Frontier {
    pub(super) fn new(dungeon: &Dungeon) -> Self {
        let mut run = Self {
            dungeon: dungeon.clone(),
            steps: vec![],
            pairs: vec![],
            starts: vec![],
            stopped: false,
        };
        for index in 0..dungeon.rooms().len() {
            run.visit(dungeon.position(index));
            if run.stopped {
                break;
            }
        }
        run
    }

    /// Weighs the offers from the lowest need up, so each must beat the last kept total.
    fn visit(&mut self, at: Position) {
        let room = self.dungeon.room(at);
        let mut offers =
            if at == Position::ENTRANCE { vec![(None, Pair::START)] } else { Vec::new() };
        for from in Direction::BOTH.into_iter().filter_map(|way| at.before(way)) {
            for &before in self.kept(from, self.steps.len()) {
                let rank = before.after(room).rank();
                let place = offers.partition_point(|(_, other)| other.after(room).rank() <= rank);
                offers.insert(place, (Some(from), before));
            }
        }
        let first = self.pairs.len();
        self.starts.push(Start { step: self.steps.len(), pair: first });
        for (from, before) in offers {
            if self.steps.len() == STEP_LIMIT {
                self.stopped = true;
                return;
            }
            let pair = before.after(room);
            let beaten_by =
                self.pairs[first..].last().copied().filter(|kept| kept.total >= pair.total);
            if beaten_by.is_none() {
                self.pairs.push(pair);
            }
            self.steps.push(Weigh {
                at,
                from,
                room,
                before,
                pair,
                beaten_by,
                count: self.pairs.len() - first,
            });
        }
    }

    /// The pairs that a room keeps after `done` steps.
    fn kept(&self, at: Position, done: usize) -> &[Pair] {
        let Some(last) = self.origin(at, done) else { return &[] };
        &self.pairs[self.start(at).pair..][..self.steps[last].count]
    }

    fn start(&self, at: Position) -> Start {
        self.starts[self.dungeon.index(at)]
    }

    fn latest(&self, done: usize) -> Option<&Weigh> {
        self.steps[..done.min(self.steps.len())].last()
    }
}

impl Algorithm for Frontier {
    fn len(&self) -> usize {
        self.steps.len() + usize::from(self.stopped)
    }

    fn step(&self, index: usize) -> Step {
        self.steps.get(index).map_or_else(
            || {
                let peak = self.steps.iter().map(|step| step.count).max().unwrap_or(0);
                let rooms = self.starts.partition_point(|start| start.step < STEP_LIMIT);
                Step::Limit { steps: STEP_LIMIT, rooms, peak }
            },
            |&step| Step::Weigh(step),
        )
    }

    fn cell_source(&self, done: usize) -> CellSource<'_> {
        Box::new(move |at| match self.kept(at, done) {
            [] => Cell::BLANK,
            pairs => Cell::of_pairs(pairs),
        })
    }

    fn origin(&self, at: Position, done: usize) -> Option<usize> {
        let index = self.dungeon.index(at);
        let first = self.starts.get(index)?.step;
        let end = self.starts.get(index + 1).map_or(self.steps.len(), |next| next.step);
        (first..end.min(done)).next_back()
    }

    fn cost(&self, done: usize) -> Cost {
        let pairs = self.latest(done).map_or(0, |step| self.start(step.at).pair + step.count);
        Cost { work: done.min(self.steps.len()), memory: 2 * pairs }
    }

    fn structure(&self, done: usize) -> Option<DataStructure> {
        let first = self.latest(done).map_or(0, |step| self.start(step.at).step);
        let steps = &self.steps[first..done.min(self.steps.len())];
        let shown = listed(steps.len(), steps.len());
        let offered = |step: &Weigh| Offered { pair: step.pair, kept: step.beaten_by.is_none() };
        Some(DataStructure::Pairs {
            skipped: shown.start,
            offers: steps[shown].iter().map(offered).collect(),
        })
    }

    fn route<'a>(&'a self, best: &'a Route) -> Option<&'a Route> {
        (!self.stopped).then_some(best)
    }

    fn answer(&self) -> Option<i64> {
        let cheapest = self.kept(self.dungeon.princess(), self.len()).first();
        cheapest.filter(|_| !self.stopped).map(|pair| pair.need)
    }
}
