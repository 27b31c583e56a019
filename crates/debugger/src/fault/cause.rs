//! The likely cause of a wrong value, which is named only if exactly one fits.

use dungeon_dp::internal::{ALIVE, Slip};
use dungeon_dp::{Fill, Position};
use serde::Serialize;

use super::FaultFinder;
use crate::execution::{StepId, Value};
use crate::meaning::NeedKind;
use crate::position::PaddedPosition;
use crate::table::Operand;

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

impl FaultFinder<'_> {
    pub(super) fn cause(
        &self,
        step: StepId,
        at: Position,
        operands: &[Operand],
    ) -> Option<LikelyCause> {
        let value = self.run.steps[step].value.integer();
        let used = operands.iter().filter(|operand| !operand.is_tested);
        let mut causes: Vec<_> = used.filter_map(|one| self.misread(one, at, value)).collect();
        // If a neighbour did hold the exit's value, the padding is not to blame.
        let is_exit = |one: &Operand| {
            let value = one.input.value.integer().filter(|_| one.cell.is_some());
            value.is_some_and(|value| self.meaning.need(value) == ALIVE)
        };
        causes.retain(|&cause| cause != LikelyCause::NoExit || !operands.iter().any(is_exit));
        causes.dedup();
        if causes.is_empty() {
            causes.extend(self.habitual_slip(step, at).map(|slip| LikelyCause::Slip { slip }));
        }
        causes.first().copied().filter(|_| causes.len() == 1)
    }

    /// How an operand was misread, if the right formula with that operand gives the wrong value.
    fn misread(&self, operand: &Operand, at: Position, value: Option<i64>) -> Option<LikelyCause> {
        let Self { run, table, meaning, .. } = *self;
        let dungeon = run.dungeon();
        if operand.input.value == Value::Missing {
            return value.is_none().then_some(LikelyCause::Missing);
        }
        let given =
            operand.input.value.integer().filter(|_| meaning.need_kind != NeedKind::Leaving)?;
        let explains = |next, room| value == Some(meaning.cell(next, room));
        let Some(cell) = operand.cell else {
            let other = run.position(operand.input.room?);
            let fits = other != at && explains(run.solution.need_on_leaving(at), given);
            return fits.then_some(LikelyCause::OtherRoom { at: other });
        };
        let is_shared = operand.entry.and_then(|entry| table.room_of(entry)).is_some_and(|room| {
            let room = PaddedPosition::from(room);
            !table.layout.is_rolling() && room.col == cell.col && room.row != cell.row
        });
        let next = meaning.passed_on(given, 0);
        let is_taken = explains(next, dungeon.room(at));
        let is_next = PaddedPosition::from(at).leads_to(cell);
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

    /// The slip that explains this value. One number can fit by chance, so the slip must also
    /// explain three in four of the same line's wrong values on the sample dungeons.
    fn habitual_slip(&self, step: StepId, at: Position) -> Option<Slip> {
        let value = self.run.steps[step].value.integer()?;
        let slip = self.meaning.slip(&Fill::of(&self.run.solution, at, ALIVE), value)?;
        let values = self.wrong_values(step);
        let fitting = values
            .iter()
            .filter(|(fill, value)| self.meaning.slip(fill, *value) == Some(slip))
            .count();
        (4 * fitting >= 3 * values.len() && fitting > 0).then_some(slip)
    }
}
