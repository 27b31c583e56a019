//! What the numbers in a student's table mean. Right solutions differ in that.

use serde::{Deserialize, Serialize};

use crate::solve::ALIVE;
use crate::tutor::Slip;
use crate::{Direction, Dungeon, Fill, Position, Solution};

/// No need comes near this, so a larger number, such as `LLONG_MAX`, stands for infinity.
pub(super) const INFINITE: i64 = 1 << 50;

/// How a need is written as a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Scale {
    Need,
    /// One less, so that the floor is 0.
    Deficit,
    NegatedDeficit,
    NegatedNeed,
}

/// Which need a room's cell holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Moment {
    Entering,
    /// On entering, but the floor is left to whatever reads the cell.
    Unclamped,
    Leaving,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct TableReading {
    pub scale: Scale,
    pub moment: Moment,
}

impl TableReading {
    pub(super) const USUAL: Self = Self { scale: Scale::Need, moment: Moment::Entering };

    /// The commonest first, which is how ties are broken.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let scales = [Scale::Need, Scale::Deficit, Scale::NegatedDeficit, Scale::NegatedNeed];
        [Moment::Entering, Moment::Unclamped, Moment::Leaving]
            .into_iter()
            .flat_map(move |moment| scales.map(|scale| Self { scale, moment }))
    }

    /// The need that a cell's number stands for, which may be below the floor.
    pub(super) fn need(self, value: i64) -> i64 {
        match self.scale {
            Scale::Need => value,
            Scale::Deficit => value + ALIVE,
            Scale::NegatedDeficit => ALIVE - value,
            Scale::NegatedNeed => -value,
        }
    }

    /// The number that stands for a need.
    pub(super) fn value(self, need: i64) -> i64 {
        match self.scale {
            Scale::Deficit => need - ALIVE,
            _ => self.need(need),
        }
    }

    /// The cell of a room that the knight must leave with `next`.
    pub(super) fn cell(self, next: i64, room: i64) -> i64 {
        self.value(match self.moment {
            Moment::Entering => (next - room).max(ALIVE),
            Moment::Unclamped => next - room,
            Moment::Leaving => next,
        })
    }

    /// The need on entering a room, as whatever reads its cell takes it.
    pub(super) fn passed_on(self, value: i64, room: i64) -> i64 {
        let need = self.need(value);
        match self.moment {
            Moment::Entering => need,
            Moment::Unclamped => need.max(ALIVE),
            Moment::Leaving => (need - room).max(ALIVE),
        }
    }

    /// What a right table holds.
    pub(super) fn expected(self, solution: &Solution, at: Position) -> i64 {
        self.cell(solution.need_on_leaving(at), solution.dungeon().room(at))
    }

    /// Whether `value` is right, or would be once its reader had applied the floor.
    pub(super) fn accepts(self, solution: &Solution, at: Position, value: i64) -> bool {
        let need = self.need(value).max(ALIVE);
        let right = need == self.need(self.expected(solution, at)).max(ALIVE);
        (right && value.abs() < INFINITE) || self.is_answer_in_first_cell(solution, at, value)
    }

    /// A table of needs on leaving has no cell for the answer, so some put it in the first.
    pub(super) fn is_answer_in_first_cell(
        self,
        solution: &Solution,
        at: Position,
        value: i64,
    ) -> bool {
        self.moment == Moment::Leaving
            && at == Position::ENTRANCE
            && [value, self.need(value)].contains(&solution.min_health())
    }

    /// The right sum for a room from the student's own neighbours, right or wrong, as needs.
    pub(super) fn fill(
        self,
        dungeon: &Dungeon,
        at: Position,
        cell: impl Fn(Position) -> Option<i64>,
    ) -> Fill {
        let [right, down] = Direction::BOTH.map(|way| {
            let next = dungeon.next(at, way)?;
            Some(cell(next).map_or(INFINITE, |value| self.passed_on(value, dungeon.room(next))))
        });
        Fill::new(at, dungeon.room(at), right, down, ALIVE)
    }

    /// Whether `value` is what that sum gives.
    pub(super) fn follows(self, fill: &Fill, value: i64) -> bool {
        value == self.cell(fill.arithmetic(ALIVE).next, fill.room)
    }

    /// The one slip that turns that sum into `value`. Slips are worded for the usual two scales.
    pub(super) fn slip(self, fill: &Fill, value: i64) -> Option<Slip> {
        let usual = matches!(self.scale, Scale::Need | Scale::Deficit);
        if !usual || self.moment != Moment::Entering {
            return None;
        }
        let floor = self.value(ALIVE);
        let [right, down] = [fill.right, fill.down].map(|need| need.map(|need| self.value(need)));
        Slip::diagnose(&Fill::new(fill.at(), fill.room, right, down, floor), floor, value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;
    use crate::solve;

    #[test]
    fn under_every_reading_a_right_table_follows_from_itself_and_gives_the_answer() {
        for dungeon in Generator::new(3).dungeons(3, 4, -9..=9).take(20) {
            let solution = solve(&dungeon);
            for reading in TableReading::all() {
                let cell = |at| reading.expected(&solution, at);
                for at in (0..12).map(|index| dungeon.position(index)) {
                    let fill = reading.fill(&dungeon, at, |next| Some(cell(next)));
                    assert!(reading.follows(&fill, cell(at)), "{reading:?}");
                    assert!(reading.accepts(&solution, at, cell(at)), "{reading:?}");
                    assert_eq!(reading.passed_on(cell(at), dungeon.room(at)), solution.need(at));
                }
            }
        }
    }
}
