//! `forward` and `best-sum`, which are wrong: where two routes meet, only one goes on.

use serde::Serialize;

use super::frame::{Candidate, Criterion};
use super::pair_table::{PairTable, Preference};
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

/// The meeting in a room, given the pairs of the rooms before it.
fn merge(preference: Preference, dungeon: &Dungeon, pairs: &PairTable, at: Position) -> Merge {
    let room = dungeon.room(at);
    let arriving = |way| {
        let before = pairs.get(dungeon.index(at.before(way)?));
        Some(Arrival { before, after: before.after(room) })
    };
    let (left, above) = (arriving(Direction::Right), arriving(Direction::Down));
    let (chosen, pair) = match (left, above) {
        (Some(left), Some(above)) if preference.keeps_left(left.after, above.after) => {
            (Some(Direction::Right), left.after)
        }
        (_, Some(above)) => (Some(Direction::Down), above.after),
        (Some(left), None) => (Some(Direction::Right), left.after),
        (None, None) => (None, Pair::START.after(room)),
    };
    Merge { at, room, left, above, chosen, pair }
}

pub(super) struct Forward {
    dungeon: Dungeon,
    preference: Preference,
    pairs: PairTable,
    route: Route,
}

impl Forward {
    pub(super) fn new(dungeon: &Dungeon, preference: Preference) -> Self {
        let pairs = PairTable::fill(dungeon, preference);
        let earlier = |&at: &Position| at.before(merge(preference, dungeon, &pairs, at).chosen?);
        let mut rooms: Vec<_> = std::iter::successors(Some(dungeon.princess()), earlier).collect();
        rooms.reverse();
        Self { dungeon: dungeon.clone(), preference, pairs, route: Route::through(dungeon, rooms) }
    }

    fn merge(&self, at: Position) -> Merge {
        merge(self.preference, &self.dungeon, &self.pairs, at)
    }
}

impl Algorithm for Forward {
    fn len(&self) -> usize {
        self.dungeon.rooms().len()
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
            (Some(index), Preference::Need) => Cell::of_pair(self.pairs.get(index)),
            (Some(index), Preference::Total) => Cell::filled(self.pairs.get(index).total),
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

    fn own_route(&self) -> Option<&Route> {
        Some(&self.route)
    }

    fn answer(&self) -> Option<i64> {
        Some(self.route.need())
    }

    /// The room after the last one on the best route whose kept pair could still follow it and win.
    fn loss(&self, solution: &Solution) -> Option<Loss> {
        let best = solution.route();
        let can_win = |&at: &Position| {
            let pair = self.pairs.get(self.dungeon.index(at));
            pair.need_to_finish(solution.need_on_leaving(at)) == solution.min_health()
        };
        let last_chance = best.iter().rposition(can_win)?;
        let (from, at) = (best[last_chance], *best.get(last_chance + 1)?);
        let (room, ahead) = (self.dungeon.room(at), solution.need_on_leaving(at));
        let candidate = |via| {
            let pair = self.pairs.get(self.dungeon.index(via)).after(room);
            Candidate { via, room, pair, start: pair.need_to_finish(ahead) }
        };
        let criterion = match self.preference {
            Preference::Need => Criterion::Need,
            Preference::Total => Criterion::Total,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;
    use crate::solve::fits_i32;

    #[test]
    fn the_quick_table_holds_what_each_meeting_keeps() {
        // The largest value that the narrow form takes at 5×6.
        let edge = ((1 << 30) - 1) / 25;
        let ranges = [-1..=1, -9..=5, -edge..=edge, -edge..=-edge, edge..=edge, -3 * edge..=edge];
        let mut narrow = 0;
        for values in ranges {
            for dungeon in Generator::new(174).dungeons(5, 6, values).take(40) {
                narrow += usize::from(fits_i32(&dungeon));
                for preference in [Preference::Need, Preference::Total] {
                    let forward = Forward::new(&dungeon, preference);
                    for index in 0..forward.len() {
                        let kept = forward.merge(dungeon.position(index)).pair;
                        assert_eq!(forward.pairs.get(index), kept, "{index} of {dungeon:?}");
                    }
                }
            }
        }
        assert_eq!(narrow, 5 * 40);
    }
}
