//! The cells and rooms that a step used, seen through its variables, helpers and conditions.

use super::layout::Spot;
use super::table::Table;
use crate::Position;
use crate::check::run::{Input, Kind, Run, StepId, Value};

/// One room's value never takes more steps than this, and a search must not wander a whole run.
const MOST_STEPS: usize = 48;

#[derive(Debug, Clone, Copy)]
pub(super) struct Operand {
    pub input: Input,
    /// The cell that it stands for; `None` for a room of the dungeon, or a failed read elsewhere.
    pub cell: Option<Spot>,
    /// The step that computed it for a room; `None` for padding and first contents.
    pub entry: Option<StepId>,
    /// The step that read it, which may be a variable's or a helper's.
    pub reader: StepId,
    /// It only decided a condition.
    pub is_tested: bool,
}

impl Table {
    /// `own` is the room that the step is about.
    pub(super) fn operands(&self, run: &Run, step: StepId, own: Option<Position>) -> Vec<Operand> {
        let mut operands: Vec<Operand> = Vec::new();
        let mut visits = vec![(step, false)];
        let mut next = 0;
        while let Some(&(visit, is_tested)) = visits.get(next).filter(|_| next < MOST_STEPS) {
            next += 1;
            let mut onward = Vec::new();
            for &input in run.inputs(visit) {
                let Some(operand) = self.operand(run, step, own, input) else {
                    let source = input.source.filter(|&source| is_transparent(run, source));
                    onward.extend(source.map(|source| (source, is_tested)));
                    continue;
                };
                let is_same = |seen: &Operand| {
                    (seen.input.place, seen.input.source) == (input.place, input.source)
                };
                match operands.iter_mut().find(|seen| is_same(seen)) {
                    Some(seen) => seen.is_tested &= is_tested,
                    None => operands.push(Operand { reader: visit, is_tested, ..operand }),
                }
            }
            let test =
                run.steps[visit].within.filter(|&header| run.steps[header].kind == Kind::Test);
            onward.extend(test.map(|test| (test, true)));
            onward.retain(|onward| !visits.contains(onward));
            visits.extend(onward);
        }
        operands
    }

    /// `None` if the input is only on the way from an operand.
    fn operand(
        &self,
        run: &Run,
        step: StepId,
        own: Option<Position>,
        input: Input,
    ) -> Option<Operand> {
        let operand =
            |cell, entry| Some(Operand { input, cell, entry, reader: step, is_tested: false });
        let twin = input.source.and_then(|source| self.twins.get(&source).copied());
        let entry = twin.filter(|&twin| twin < step).or(input.source);
        let entry = entry.and_then(|entry| Some((entry, self.room_of(entry)?)));
        if entry.is_some_and(|(_, at)| Some(at) == own) && self.is_own_cell(run, input, own) {
            return None;
        }
        if !self.holds(run, input.place) {
            let is_absent = input.value == Value::Missing && run.places.has_keys(input.place);
            return match entry {
                Some((entry, at)) => operand(Some(at.into()), Some(entry)),
                None if input.room.is_some() || is_absent => operand(None, None),
                None => None,
            };
        }
        let cell = self.meant(run, input, own)?;
        let source = input.source.map(|source| &run.steps[source]);
        match (entry, input.room) {
            (Some((entry, _)), _) => operand(Some(cell), Some(entry)),
            // A table that starts as the dungeon.
            (None, Some(room)) if Some(run.position(room)) == own => operand(None, None),
            // The answer, on its way through the first cell.
            _ if own.is_none()
                && source.is_some_and(|one| one.kind == Kind::Write && one.is_computed) =>
            {
                None
            }
            _ => operand(Some(cell), None),
        }
    }

    fn is_own_cell(&self, run: &Run, input: Input, own: Option<Position>) -> bool {
        self.layout.is_rolling()
            || !self.holds(run, input.place)
            || self.meant(run, input, own) == own.map(Spot::from)
    }

    /// In a rolling table a room's own slot still holds the room below it.
    fn meant(&self, run: &Run, input: Input, own: Option<Position>) -> Option<Spot> {
        let cell = self.spot(run, input.place, own.unwrap_or(Position::ENTRANCE).into())?;
        let upright = self.layout.upright(cell);
        let is_below = self.layout.is_rolling() && Some(cell) == own.map(Spot::from);
        Some(self.layout.upright(Spot { row: upright.row + i64::from(is_below), ..upright }))
    }
}

/// Whether what a step read may still be on its way to another, unlike a loop's bounds.
fn is_transparent(run: &Run, step: StepId) -> bool {
    let step = &run.steps[step];
    match step.kind {
        Kind::Set | Kind::Return => true,
        Kind::Call => !run.recursive.contains(&run.places.root(step.place)),
        _ => step.is_computed,
    }
}
