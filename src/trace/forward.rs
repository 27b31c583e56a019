//! `forward` and `best-sum`, which are wrong: where two routes meet, only one goes on.

use std::hint::select_unpredictable;

use serde::Serialize;

use super::frame::{Candidate, Criterion};
use super::{Algorithm, Cell, CellSource, Cost, Loss, Step};
use crate::solve::{Pair, Route};
use crate::{Direction, Dungeon, Position, Solution};

/// The routes from the left and from above meet in a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Merge {
    pub(crate) at: Position,
    pub(crate) room: i64,
    pub(crate) left: Option<Arrival>,
    pub(crate) above: Option<Arrival>,
    /// The last move of the route that is kept.
    pub(crate) chosen: Option<Direction>,
    pub(crate) pair: Pair,
}

/// A neighbour's pair, before and after this room is added.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Arrival {
    pub(crate) before: Pair,
    pub(crate) after: Pair,
}

/// Which of two routes is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Preference {
    /// The lower need, then the higher total, then the one from above.
    Need,
    /// The higher total, then the one from the left, which went down earlier.
    Total,
}

impl Preference {
    #[inline(always)]
    #[allow(clippy::inline_always, clippy::needless_bitwise_bool, reason = "it runs once a room")]
    fn keeps_left(self, left: Pair, above: Pair) -> bool {
        match self {
            // `|` and `&` do not branch, and on random rooms a branch is often mispredicted.
            Self::Need => {
                (left.need < above.need) | (left.need == above.need) & (left.total > above.total)
            }
            Self::Total => left.total >= above.total,
        }
    }

    /// The pair that each room keeps, row after row: what [`Self::merge`] would give, but quickly.
    fn kept_pairs(self, dungeon: &Dungeon) -> Vec<Pair> {
        /// Comes from past the edge, and loses to any real pair.
        const WALL: Pair = Pair { need: i64::MAX, total: i64::MIN / 2 };
        let mut pairs = Vec::with_capacity(dungeon.rooms().len());
        let mut line = vec![WALL; dungeon.cols()];
        line[0] = Pair::START;
        dungeon.for_each_line(&mut |rooms| {
            let mut kept = WALL;
            for (slot, &room) in line.iter_mut().zip(rooms) {
                let (left, above) = (kept.after(room.into()), slot.after(room.into()));
                let keeps_left = self.keeps_left(left, above);
                kept = Pair {
                    need: select_unpredictable(keeps_left, left.need, above.need),
                    total: select_unpredictable(keeps_left, left.total, above.total),
                };
                *slot = kept;
            }
            pairs.extend_from_slice(&line);
        });
        pairs
    }

    /// The meeting in a room, given the pairs of the rooms before it.
    fn merge(self, dungeon: &Dungeon, pairs: &[Pair], at: Position) -> Merge {
        let room = dungeon.room(at);
        let arriving = |way| {
            let before = pairs[dungeon.index(at.before(way)?)];
            Some(Arrival { before, after: before.after(room) })
        };
        let (left, above) = (arriving(Direction::Right), arriving(Direction::Down));
        let (chosen, pair) = match (left, above) {
            (Some(left), Some(above)) if self.keeps_left(left.after, above.after) => {
                (Some(Direction::Right), left.after)
            }
            (_, Some(above)) => (Some(Direction::Down), above.after),
            (Some(left), None) => (Some(Direction::Right), left.after),
            (None, None) => (None, Pair::START.after(room)),
        };
        Merge { at, room, left, above, chosen, pair }
    }
}

pub(super) struct Forward {
    dungeon: Dungeon,
    preference: Preference,
    pairs: Vec<Pair>,
    route: Route,
}

impl Forward {
    pub(super) fn new(dungeon: &Dungeon, preference: Preference) -> Self {
        let pairs = preference.kept_pairs(dungeon);
        let earlier = |&at: &Position| at.before(preference.merge(dungeon, &pairs, at).chosen?);
        let mut rooms: Vec<_> = std::iter::successors(Some(dungeon.princess()), earlier).collect();
        rooms.reverse();
        Self { dungeon: dungeon.clone(), preference, pairs, route: Route::through(dungeon, rooms) }
    }

    fn merge(&self, at: Position) -> Merge {
        self.preference.merge(&self.dungeon, &self.pairs, at)
    }
}

impl Algorithm for Forward {
    fn len(&self) -> usize {
        self.pairs.len()
    }

    fn step(&self, index: usize) -> Step {
        let merge = self.merge(self.dungeon.position(index));
        match self.preference {
            Preference::Need => Step::KeepPair(merge),
            Preference::Total => Step::KeepTotal(merge),
        }
    }

    fn cell_source(&self, done: usize) -> CellSource<'_> {
        Box::new(move |at| match (self.origin(at, done), self.preference) {
            (Some(index), Preference::Need) => Cell::of_pairs(&self.pairs[index..=index]),
            (Some(index), Preference::Total) => Cell::filled(self.pairs[index].total),
            (None, _) => Cell::BLANK,
        })
    }

    fn origin(&self, at: Position, done: usize) -> Option<usize> {
        Some(self.dungeon.index(at)).filter(|&index| index < done)
    }

    fn cost(&self, done: usize) -> Cost {
        Cost {
            work: done,
            memory: if self.preference == Preference::Need { 2 * done } else { done },
        }
    }

    fn route<'a>(&'a self, _best: &'a Route) -> Option<&'a Route> {
        Some(&self.route)
    }

    fn answer(&self) -> Option<i64> {
        Some(self.route.need())
    }

    /// The room after the last one on the best route whose kept pair could still follow it and win.
    fn loss(&self, solution: &Solution) -> Option<Loss> {
        let best = solution.route();
        let can_win = |&at: &Position| {
            let pair = self.pairs[self.dungeon.index(at)];
            pair.need_to_finish(solution.need_on_leaving(at)) == solution.min_health()
        };
        let last_chance = best.iter().rposition(can_win)?;
        let (from, at) = (best[last_chance], *best.get(last_chance + 1)?);
        let (room, ahead) = (self.dungeon.room(at), solution.need_on_leaving(at));
        let candidate = |via| {
            let pair = self.pairs[self.dungeon.index(via)].after(room);
            Candidate { via, room, pair, start: pair.need_to_finish(ahead) }
        };
        let criterion = match self.preference {
            Preference::Need => Criterion::Need { ahead },
            Preference::Total => Criterion::Total { ahead },
        };
        let kept = candidate(at.before(self.merge(at).chosen?)?);
        Some(Loss {
            at,
            done: self.dungeon.index(at) + 1,
            kept,
            dropped: candidate(from),
            criterion,
        })
    }
}
