//! Choosing what a table's numbers mean: from how the program turns its first cell into its
//! answer, and from which cells agree.

use super::table::Table;
use super::vote::share;
use crate::Position;
use crate::check::reading::{INFINITE, Moment, TableReading};
use crate::check::run::Run;
use crate::solve::ALIVE;

/// What it is worth, beside the share of sound cells, that a reading explains the answer.
const EXPLAINS_ANSWER: f64 = 0.45;
/// The share of sound cells that is enough without that.
const ENOUGH: f64 = 0.6;

/// The reading that fits best, if any does, and its score.
pub(super) fn best(samples: &[(&Run, &Table)]) -> Option<(TableReading, f64)> {
    let answers: Vec<_> =
        samples.iter().filter_map(|&(run, table)| Answer::of(run, table)).collect();
    let returned = || samples.iter().filter(|(run, _)| run.answer().is_some());
    let rooms: usize = returned().map(|(run, _)| run.dungeon().rooms().len()).sum();
    let scored = TableReading::all().filter_map(|reading| {
        let tally = Tally::new(reading, samples);
        let explained = answers.iter().filter(|answer| answer.follows(reading)).count();
        let explains_answer =
            share(explained, answers.len()) > 0.9 && 3 * answers.len() >= returned().count();
        // Any table agrees with some reading in a few cells, or in those at the floor.
        let is_telling = 5 * tally.above_floor > rooms;
        let is_perfect = tally.right == tally.cells && is_telling;
        let sound = share(tally.sound, tally.cells);
        // A table that has no floor anywhere has forgotten it, not left it to its readers.
        let is_possible = reading.moment != Moment::Unclamped || tally.raised > 0;
        let fits = is_perfect
            || (is_possible
                && tally.surprises < 2
                && (explains_answer || (is_telling && sound >= ENOUGH)));
        let bonus = |is_earned: bool, worth: f64| if is_earned { worth } else { 0.0 };
        fits.then(|| {
            (reading, sound + bonus(explains_answer, EXPLAINS_ANSWER) + bonus(is_perfect, 1.0))
        })
    });
    scored.min_by(|(_, a), (_, b)| b.total_cmp(a))
}

/// An answer, and the first cell, from which alone it was made. `None` is no finite number.
struct Answer {
    value: Option<i64>,
    cell: Option<i64>,
    room: i64,
}

impl Answer {
    fn of(run: &Run, table: &Table) -> Option<Self> {
        let step = run.answer()?;
        let operands = table.operands(run, step, None);
        let mut cells = operands.iter().filter(|one| one.cell.is_some() && !one.is_tested);
        let cell = if table.room_of(step).is_some() {
            run.steps[step].value
        } else {
            let only = cells.next().filter(|_| cells.next().is_none())?;
            (only.cell == Some(Position::ENTRANCE.into())).then_some(only.input.value)?
        };
        let [value, cell] = [run.steps[step].value, cell]
            .map(|value| value.integer().filter(|value| value.abs() < INFINITE));
        Some(Self { value, cell, room: run.dungeon().room(Position::ENTRANCE) })
    }

    fn follows(&self, reading: TableReading) -> bool {
        let Some((value, cell)) = self.value.zip(self.cell) else { return self.cell.is_none() };
        let need = reading.passed_on(cell, self.room);
        value == need.max(ALIVE)
            || (reading.moment != Moment::Leaving && value == reading.need(cell))
    }
}

#[derive(Default)]
struct Tally {
    cells: usize,
    right: usize,
    /// Right, or rightly computed from wrong neighbours.
    sound: usize,
    /// Sound, and more than the floor.
    above_floor: usize,
    /// Cells that read a need below the floor, and did not take it as it stood.
    raised: usize,
    /// Runs that found a hard answer with a table that is mostly wrong, if the reading is true.
    surprises: usize,
}

impl Tally {
    fn new(reading: TableReading, samples: &[(&Run, &Table)]) -> Self {
        let mut tally = Self::default();
        for &(run, table) in samples {
            let (cells, right) = (tally.cells, tally.right);
            let rooms = table.entries.iter().filter(|&&entry| table.is_last(run.dungeon(), entry));
            rooms.for_each(|&(_, at)| tally.add(reading, run, table, at));
            let (cells, right) = (tally.cells - cells, tally.right - right);
            let is_hard = run.solution.min_health() > ALIVE && cells > 3;
            tally.surprises += usize::from(run.is_right() && is_hard && 3 * right < cells);
        }
        tally
    }

    fn add(&mut self, reading: TableReading, run: &Run, table: &Table, at: Position) {
        self.cells += 1;
        let Some(value) = table.value(run, at).filter(|value| value.abs() < INFINITE) else {
            return;
        };
        let clamped = match reading.moment {
            Moment::Unclamped => TableReading { moment: Moment::Entering, ..reading },
            _ => reading,
        };
        let is_right =
            [reading, clamped].iter().any(|one| value == one.expected(&run.solution, at))
                || reading.is_answer_in_first_cell(&run.solution, at, value);
        let fill =
            |reading: TableReading| reading.fill(run.dungeon(), at, |next| table.value(run, next));
        self.right += usize::from(is_right);
        let is_sound = is_right || reading.follows(&fill(reading), value);
        self.sound += usize::from(is_sound);
        self.above_floor += usize::from(is_sound && reading.need(value) > ALIVE);
        let taken = fill(clamped).arithmetic(ALIVE);
        let need = reading.need(value);
        self.raised += usize::from(taken.next < ALIVE && need > taken.raw && need != taken.value);
    }
}
