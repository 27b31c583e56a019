//! `binary-search`: guess the start health, flood forward, halve the interval.
//!
//! A guess survives exactly if it is at least the answer, so the rounds are known without their
//! floods. Only the round that is being looked at is flooded.

use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;

use super::{Algorithm, Cell, CellSource, Cost, DataStructure, Step};
use crate::solve::{ALIVE, Flood};
use crate::{Direction, Dungeon, Position, Solution};

/// The answer is within `low..=high`; `health` is tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Guess {
    pub(crate) low: i64,
    pub(crate) high: i64,
    pub(crate) health: i64,
}

/// The flood comes to a room. A health is `None` where he is not alive.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Reach {
    pub(crate) at: Position,
    pub(crate) room: i64,
    pub(crate) left: Option<i64>,
    pub(crate) above: Option<i64>,
    /// The move that brings him here with more health.
    pub(crate) chosen: Option<Direction>,
    pub(crate) entering: Option<i64>,
    pub(crate) leaving: Option<i64>,
}

/// `health` was tried; the answer is now within `low..=high`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Narrowing {
    pub(crate) health: i64,
    pub(crate) survived: bool,
    pub(crate) low: i64,
    pub(crate) high: i64,
}

/// Each round is a guess, one step per room, and a verdict.
pub(super) struct BinarySearch {
    dungeon: Dungeon,
    answer: i64,
    rounds: Vec<(Guess, Narrowing)>,
    /// The flood of the round last looked at: keeping them all would take dozens of tables.
    flood: Mutex<Arc<Flood>>,
}

impl BinarySearch {
    pub(super) fn new(solution: &Solution) -> Self {
        let (dungeon, answer) = (solution.dungeon(), solution.min_health());
        let mut worst = 0;
        dungeon.for_each_line(&mut |rooms| worst = rooms.iter().fold(worst, |a, &b| a.min(b)));
        let longest_route = dungeon.rows() + dungeon.cols() - 1;
        let (mut low, mut high) =
            (ALIVE, (0..longest_route).fold(ALIVE, |bound, _| bound - i64::from(worst)));
        let mut rounds = Vec::new();
        // Without monsters the interval starts closed, and one round confirms it.
        while low < high || rounds.is_empty() {
            let health = low.midpoint(high);
            let guess = Guess { low, high, health };
            let survived = health >= answer;
            (low, high) = if survived { (low, health) } else { (health + 1, high) };
            rounds.push((guess, Narrowing { health, survived, low, high }));
        }
        Self {
            dungeon: dungeon.clone(),
            answer,
            rounds,
            flood: Mutex::new(Arc::new(Flood::reserved(dungeon))),
        }
    }

    fn round_len(&self) -> usize {
        self.dungeon.rooms().len() + 2
    }

    /// The round that is on show after `done` steps, and how many of its steps are done.
    fn progress(&self, done: usize) -> (usize, usize) {
        let round = done.saturating_sub(1) / self.round_len();
        (round, done - round * self.round_len())
    }

    fn flood(&self, start: i64) -> Arc<Flood> {
        let mut cached = self.flood.lock().unwrap_or_else(PoisonError::into_inner);
        if cached.start() != start {
            Arc::make_mut(&mut cached).run(start);
        }
        Arc::clone(&cached)
    }

    /// The first `flooded` rooms of the flood from `start`.
    fn flood_cells(&self, start: i64, flooded: usize) -> CellSource<'_> {
        let flood = (flooded > 0).then(|| self.flood(start));
        Box::new(move |at| match &flood {
            Some(flood) if self.dungeon.index(at) < flooded => Cell::of_health(flood.leaving(at)),
            _ => Cell::BLANK,
        })
    }

    fn reach(&self, round: usize, at: Position) -> Reach {
        let flood = self.flood(self.rounds[round].0.health);
        let [left, above] = Direction::BOTH.map(|way| flood.leaving(at.before(way)?));
        let chosen =
            if left > above { Some(Direction::Right) } else { above.map(|_| Direction::Down) };
        let entering = if at == Position::ENTRANCE { Some(flood.start()) } else { left.max(above) };
        let (room, leaving) = (self.dungeon.room(at), flood.leaving(at));
        Reach { at, room, left, above, chosen, entering, leaving }
    }
}

impl Algorithm for BinarySearch {
    fn len(&self) -> usize {
        self.rounds.len() * self.round_len()
    }

    fn step(&self, index: usize) -> Step {
        let (round, done) = self.progress(index + 1);
        let (guess, verdict) = self.rounds[round];
        match done {
            1 => Step::Guess(guess),
            _ if done == self.round_len() => Step::Verdict(verdict),
            _ => Step::Reach(self.reach(round, self.dungeon.position(done - 2))),
        }
    }

    fn cell_source(&self, done: usize) -> CellSource<'_> {
        let (round, done) = self.progress(done);
        self.flood_cells(self.rounds[round].0.health, done.saturating_sub(1))
    }

    fn origin(&self, at: Position, done: usize) -> Option<usize> {
        let round_start = self.progress(done).0 * self.round_len();
        Some(round_start + 1 + self.dungeon.index(at)).filter(|&index| index < done)
    }

    /// The flood of the answer. The last guess may be one that failed.
    fn final_cell_source(&self) -> CellSource<'_> {
        self.flood_cells(self.answer, self.dungeon.rooms().len())
    }

    /// An answer that is the first interval's upper end is never guessed, so no step shows its flood.
    fn final_origin(&self, at: Position) -> Option<usize> {
        let round = self.rounds.iter().position(|(guess, _)| guess.health == self.answer)?;
        self.origin(at, (round + 1) * self.round_len())
    }

    fn cost(&self, done: usize) -> Cost {
        let area = self.dungeon.rooms().len();
        let (round, done) = self.progress(done);
        let flooded = done.saturating_sub(1).min(area);
        Cost { work: round * area + flooded, memory: flooded }
    }

    fn structure(&self, done: usize) -> Option<DataStructure> {
        let bound = self.rounds[0].0.high;
        let (round, done) = self.progress(done);
        let (guess, verdict) = self.rounds[round];
        let (low, high) = if done == self.round_len() {
            (verdict.low, verdict.high)
        } else {
            (guess.low, guess.high)
        };
        // The last guess may have failed, so a closed interval is marked at the answer instead.
        let marked = if low == high { low } else { guess.health };
        Some(DataStructure::Interval { bound, low, high, guess: (done > 0).then_some(marked) })
    }

    fn answer(&self) -> Option<i64> {
        self.rounds.last().map(|(_, verdict)| verdict.low)
    }
}

#[cfg(test)]
mod tests {
    use crate::generate::Generator;
    use crate::{Dungeon, Method, Step, trace};

    #[test]
    fn the_knight_walks_over_the_flood_of_the_answer() {
        let fixed =
            ["[[-2,-3,3],[-5,-10,1],[10,30,-5]]", "[[-1,-1]]"].map(|text| text.parse().unwrap());
        for dungeon in
            Generator::new(174).dungeons(3, 4, -9..=5).take(50).chain::<[Dungeon; 2]>(fixed)
        {
            let trace = trace(&dungeon, Method::BinarySearch);
            let route = trace.route().unwrap();
            for done in trace.len() - route.rooms.len() + 1..=trace.len() {
                let cells = trace.cell_source(done);
                assert_eq!(cells(route.rooms[0]).value, Some(route.health[1]));
                for (&at, &health) in route.rooms.iter().zip(&route.health[1..]) {
                    assert!(cells(at).value >= Some(health), "{at} in {dungeon:?}");
                    if let Some(origin) = trace.origin(at, done) {
                        assert!(
                            matches!(origin.step, Step::Reach(step) if step.leaving == cells(at).value)
                        );
                    }
                }
            }
        }
    }
}
