//! `frontier`: forward done right. A room keeps every pair that no other beats on both counts.
//!
//! Only the kept pairs are stored. A room's steps are worked out again from its neighbours' pairs.

use serde::Serialize;

use super::frame::{Offered, listed};
use super::{Algorithm, Cell, CellSource, Cost, DataStructure, STEP_LIMIT, Step};
use crate::solve::Pair;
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

/// How many steps and kept pairs there are, up to some room.
#[derive(Clone, Copy, Default)]
struct Counts {
    steps: usize,
    pairs: usize,
}

pub(super) struct Frontier {
    dungeon: Dungeon,
    pairs: Vec<Pair>,
    /// The counts before each room reached, row after row, and then after the last.
    counts: Vec<Counts>,
    stopped: bool,
}

impl Frontier {
    pub(super) fn new(dungeon: &Dungeon) -> Self {
        let counts = vec![Counts::default()];
        let mut frontier = Self { dungeon: dungeon.clone(), pairs: vec![], counts, stopped: false };
        for index in 0..dungeon.rooms().len() {
            let (before, mut weighings) = (frontier.counts[index].steps, frontier.weigh(index));
            frontier.stopped = before + weighings.len() > STEP_LIMIT;
            weighings.truncate(STEP_LIMIT - before);
            for weigh in weighings.iter().filter(|weigh| weigh.beaten_by.is_none()) {
                frontier.pairs.push(weigh.pair);
            }
            let steps = before + weighings.len();
            frontier.counts.push(Counts { steps, pairs: frontier.pairs.len() });
            if frontier.stopped {
                break;
            }
        }
        frontier.pairs.shrink_to_fit();
        frontier
    }

    /// A room's steps. The offers come from the lowest need up, so each must beat the last kept total.
    fn weigh(&self, index: usize) -> Vec<Weigh> {
        let at = self.dungeon.position(index);
        let room = self.dungeon.room(at);
        let mut offers = if index == 0 { vec![(None, Pair::START)] } else { Vec::new() };
        for from in Direction::BOTH.into_iter().filter_map(|way| at.before(way)) {
            for &before in self.kept(self.dungeon.index(from)) {
                let rank = before.after(room).rank();
                let slot = offers.partition_point(|(_, other)| other.after(room).rank() <= rank);
                offers.insert(slot, (Some(from), before));
            }
        }
        let (mut weighings, mut last_kept, mut count) = (Vec::new(), None, 0);
        for (from, before) in offers {
            let pair = before.after(room);
            let beaten_by = last_kept.filter(|kept: &Pair| kept.total >= pair.total);
            if beaten_by.is_none() {
                (last_kept, count) = (Some(pair), count + 1);
            }
            weighings.push(Weigh { at, from, room, before, pair, beaten_by, count });
        }
        weighings
    }

    /// The pairs that a room keeps in the end.
    fn kept(&self, index: usize) -> &[Pair] {
        &self.pairs[self.counts[index].pairs..self.counts[index + 1].pairs]
    }

    /// How many steps weigh a pair: all but a last one that says that the method was stopped.
    fn weighings(&self) -> usize {
        self.counts[self.counts.len() - 1].steps
    }

    /// The index of the room that is in hand after `done` steps, and its steps so far.
    fn progress(&self, done: usize) -> (usize, Vec<Weigh>) {
        let done = done.min(self.weighings());
        let index = self.counts.partition_point(|counts| counts.steps < done).saturating_sub(1);
        let mut weighings = self.weigh(index);
        weighings.truncate(done - self.counts[index].steps);
        (index, weighings)
    }
}

fn kept_count(weighings: &[Weigh]) -> usize {
    weighings.last().map_or(0, |weigh| weigh.count)
}

impl Algorithm for Frontier {
    fn len(&self) -> usize {
        self.weighings() + usize::from(self.stopped)
    }

    fn step(&self, index: usize) -> Step {
        let (current, weighings) = self.progress(index + 1);
        if index < self.weighings() {
            return Step::Weigh(weighings[weighings.len() - 1]);
        }
        let peak = (0..=current).fold(0, |peak, index| self.kept(index).len().max(peak));
        Step::Limit { steps: STEP_LIMIT, rooms: current + 1, peak }
    }

    fn cell_source(&self, done: usize) -> CellSource<'_> {
        let (current, weighings) = self.progress(done);
        let so_far = kept_count(&weighings);
        Box::new(move |at| match self.dungeon.index(at) {
            index if index < current => Cell::of_pairs(self.kept(index)),
            index if index == current && so_far > 0 => Cell::of_pairs(&self.kept(index)[..so_far]),
            _ => Cell::BLANK,
        })
    }

    /// The last pair that it has kept: a dropped one is not in the cell.
    fn origin(&self, at: Position, done: usize) -> Option<usize> {
        let index = self.dungeon.index(at);
        let end = self.counts.get(index + 1)?.steps.min(done);
        let mut steps = (self.counts[index].steps..end).zip(self.weigh(index));
        steps.rfind(|(_, weigh)| weigh.beaten_by.is_none()).map(|(step, _)| step)
    }

    fn cost(&self, done: usize) -> Cost {
        let (current, weighings) = self.progress(done);
        let pairs = self.counts[current].pairs + kept_count(&weighings);
        Cost { work: done.min(self.weighings()), memory: 2 * pairs }
    }

    fn structure(&self, done: usize) -> Option<DataStructure> {
        let (_, weighings) = self.progress(done);
        let shown = listed(weighings.len(), weighings.len());
        let offered = |step: &Weigh| Offered { pair: step.pair, kept: step.beaten_by.is_none() };
        Some(DataStructure::Pairs {
            skipped: shown.start,
            offers: weighings[shown].iter().map(offered).collect(),
        })
    }

    fn answer(&self) -> Option<i64> {
        (!self.stopped).then(|| self.kept(self.dungeon.rooms().len() - 1)[0].need)
    }
}
