//! The likely cause of a wrong value, which is named only if exactly one fits.

use serde::Serialize;

use super::finding::Judge;
use super::layout::Spot;
use super::operand::Operand;

use crate::check::reading::Moment;
use crate::check::run::{StepId, Value};
use crate::solve::ALIVE;
use crate::tutor::Slip;
use crate::{Fill, Position};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum LikelyCause {
    Slip {
        slip: Slip,
    },
    /// It took this number in the padding for a way out.
    Padding {
        value: i64,
    },
    /// The princess's room found no way out in the padding.
    NoExit,
    /// It read an element that does not exist.
    Missing,
    /// It used this room in place of its own.
    OtherRoom {
        at: Position,
    },
    /// It used the cell of this room, which no move leads to.
    OtherCell {
        at: Position,
    },
    /// A cell held what was written for another row.
    SharedRows,
}

impl Judge<'_> {
    pub(super) fn cause(
        &self,
        step: StepId,
        at: Position,
        operands: &[Operand],
    ) -> Option<LikelyCause> {
        let value = self.run.steps[step].value.integer();
        let used = operands.iter().filter(|operand| !operand.is_tested);
        let mut causes: Vec<_> = used.filter_map(|one| self.misread(one, at, value)).collect();
        // With a way out at hand, the fault is in choosing.
        let is_exit = |one: &Operand| {
            let value = one.input.value.integer().filter(|_| one.cell.is_some());
            value.is_some_and(|value| self.reading.need(value) == ALIVE)
        };
        causes.retain(|&cause| cause != LikelyCause::NoExit || !operands.iter().any(is_exit));
        causes.dedup();
        if causes.is_empty() {
            causes.extend(self.habitual_slip(step, at).map(|slip| LikelyCause::Slip { slip }));
        }
        causes.first().copied().filter(|_| causes.len() == 1)
    }

    /// What is amiss with an operand, if the right sum with it gives the wrong value.
    fn misread(&self, operand: &Operand, at: Position, value: Option<i64>) -> Option<LikelyCause> {
        let Self { run, table, reading, .. } = *self;
        let dungeon = run.dungeon();
        if operand.input.value == Value::Missing {
            return value.is_none().then_some(LikelyCause::Missing);
        }
        let given = operand.input.value.integer().filter(|_| reading.moment != Moment::Leaving)?;
        let explains = |next, room| value == Some(reading.cell(next, room));
        let Some(cell) = operand.cell else {
            let other = run.position(operand.input.room?);
            let fits = other != at && explains(run.solution.need_on_leaving(at), given);
            return fits.then_some(LikelyCause::OtherRoom { at: other });
        };
        let is_shared = operand.entry.and_then(|entry| table.room_of(entry)).is_some_and(|room| {
            let room = Spot::from(room);
            !table.layout.is_rolling() && room.col == cell.col && room.row != cell.row
        });
        let next = reading.passed_on(given, 0);
        let is_taken = explains(next, dungeon.room(at));
        let is_next = Spot::from(at).leads_to(cell);
        match cell.room(dungeon) {
            Some(_) if is_shared => Some(LikelyCause::SharedRows),
            Some(other) => (is_taken && !is_next && other != at)
                .then_some(LikelyCause::OtherCell { at: other }),
            None if !is_next => None,
            None if at == dungeon.princess() => {
                (next != ALIVE && (is_taken || value == Some(given))).then_some(LikelyCause::NoExit)
            }
            None => (is_taken && next < run.solution.need_on_leaving(at))
                .then_some(LikelyCause::Padding { value: given }),
        }
    }

    /// A slip can fit one number by chance, so it must also fit that line's other wrong sums.
    fn habitual_slip(&self, step: StepId, at: Position) -> Option<Slip> {
        let value = self.run.steps[step].value.integer()?;
        let slip = self.reading.slip(&Fill::of(&self.run.solution, at, ALIVE), value)?;
        let sums = self.wrong_sums(step);
        let fitting = sums
            .iter()
            .filter(|(fill, value)| self.reading.slip(fill, *value) == Some(slip))
            .count();
        (4 * fitting >= 3 * sums.len() && fitting > 0).then_some(slip)
    }
}
