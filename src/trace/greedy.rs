//! `greedy`, which is wrong: step to the larger neighbour, down on a tie.

use serde::Serialize;

use super::frame::{Candidate, Criterion};
use super::{Algorithm, Cell, CellSource, Cost, Loss, Step};
use crate::solve::{Pair, Route, cheaper_way};
use crate::{Direction, Dungeon, Position, Solution};

/// He pays for a room and looks one room ahead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Choice {
    pub(crate) at: Position,
    /// The neighbours' own values, not their needs.
    pub(crate) right: Option<i64>,
    pub(crate) down: Option<i64>,
    pub(crate) chosen: Option<Direction>,
    /// The route so far, this room included.
    pub(crate) pair: Pair,
}

pub(super) struct Greedy {
    choices: Vec<Choice>,
    route: Route,
}

impl Greedy {
    pub(super) fn new(dungeon: &Dungeon) -> Self {
        let choose = |at, before: Pair| {
            let [right, down] =
                Direction::BOTH.map(|way| dungeon.next(at, way).map(|next| dungeon.room(next)));
            let chosen = cheaper_way(right.map(|room| -room), down.map(|room| -room));
            Choice { at, right, down, chosen, pair: before.after(dungeon.room(at)) }
        };
        let first = choose(Position::ENTRANCE, Pair::START);
        let choices: Vec<_> = std::iter::successors(Some(first), |last| {
            Some(choose(last.at.after(last.chosen?), last.pair))
        })
        .collect();
        let route = Route::through(dungeon, choices.iter().map(|choice| choice.at).collect());
        Self { choices, route }
    }
}

impl Algorithm for Greedy {
    fn len(&self) -> usize {
        self.choices.len()
    }

    fn step(&self, index: usize) -> Step {
        Step::Choice(self.choices[index])
    }

    fn cell_source(&self, done: usize) -> CellSource<'_> {
        Box::new(move |at| {
            self.origin(at, done)
                .map_or(Cell::BLANK, |index| Cell::filled(self.choices[index].pair.need))
        })
    }

    fn origin(&self, at: Position, done: usize) -> Option<usize> {
        Some(at.row + at.col).filter(|&index| index < done && self.choices[index].at == at)
    }

    fn cost(&self, done: usize) -> Cost {
        Cost { work: done, memory: 2 }
    }

    fn own_route(&self) -> Option<&Route> {
        Some(&self.route)
    }

    fn answer(&self) -> Option<i64> {
        Some(self.route.need())
    }

    /// The first turn after which the right start health is no longer enough.
    fn loss(&self, solution: &Solution) -> Option<Loss> {
        self.choices.iter().enumerate().find_map(|(index, &Choice { at, chosen, pair, .. })| {
            let candidate = |way| {
                let via = solution.dungeon().next(at, way)?;
                let start = pair.need_to_finish(solution.need(via));
                Some(Candidate { via, room: solution.dungeon().room(via), pair, start })
            };
            let (kept, dropped) = (candidate(chosen?)?, candidate(chosen?.other())?);
            (kept.start > solution.min_health()).then_some(Loss {
                at,
                done: index + 1,
                kept,
                dropped,
                criterion: Criterion::NextRoom,
            })
        })
    }
}
