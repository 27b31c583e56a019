//! Choosing what a table's numbers mean: from how the program turns its first cell into its
//! answer, and from which cells agree.

use dungeon_dp::Position;
use dungeon_dp::internal::ALIVE;

use super::vote::share;
use crate::execution::Execution;
use crate::meaning::{CellMeaning, INFINITE, NeedKind};
use crate::table::Table;

/// Added to a meaning's score, which is its share of sound cells, if it also explains the answer.
const EXPLAINS_ANSWER: f64 = 0.45;
/// A meaning that does not explain the answer fits only with this share of sound cells.
const ENOUGH: f64 = 0.6;

/// The meaning that fits best, if any does, and its score.
pub(super) fn best(samples: &[(&Execution, &Table)]) -> Option<(CellMeaning, f64)> {
    let answers: Vec<_> =
        samples.iter().filter_map(|&(run, table)| Answer::of(run, table)).collect();
    let returned = || samples.iter().filter(|(run, _)| run.answer().is_some());
    let rooms: usize = returned().map(|(run, _)| run.dungeon().rooms().len()).sum();
    let scored = CellMeaning::all().filter_map(|meaning| {
        let tally = Tally::new(meaning, samples);
        let explained = answers.iter().filter(|answer| answer.follows(meaning)).count();
        let explains_answer =
            share(explained, answers.len()) > 0.9 && 3 * answers.len() >= returned().count();
        // Cells at the floor agree with many meanings, so a fifth of the rooms must agree above it.
        let is_informative = 5 * tally.above_floor > rooms;
        let is_perfect = tally.right == tally.cells && is_informative;
        let sound = share(tally.sound, tally.cells);
        // If no reader ever applies the floor, the program has forgotten it.
        let is_possible = meaning.need_kind != NeedKind::Unclamped || tally.raised > 0;
        let fits = is_perfect
            || (is_possible
                && tally.surprises < 2
                && (explains_answer || (is_informative && sound >= ENOUGH)));
        let bonus = |is_earned: bool, worth: f64| if is_earned { worth } else { 0.0 };
        fits.then(|| {
            (meaning, sound + bonus(explains_answer, EXPLAINS_ANSWER) + bonus(is_perfect, 1.0))
        })
    });
    scored.min_by(|(_, a), (_, b)| b.total_cmp(a))
}

/// A run's answer, and the entrance's cell, where that is the only cell that it was made from.
/// `None` is not a finite number.
struct Answer {
    value: Option<i64>,
    cell: Option<i64>,
    room: i64,
}

impl Answer {
    fn of(run: &Execution, table: &Table) -> Option<Self> {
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

    fn follows(&self, meaning: CellMeaning) -> bool {
        let Some((value, cell)) = self.value.zip(self.cell) else { return self.cell.is_none() };
        let need = meaning.passed_on(cell, self.room);
        value == need.max(ALIVE)
            || (meaning.need_kind != NeedKind::Leaving && value == meaning.need(cell))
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
    /// Cells that read a need below the floor, and raised it to the floor.
    raised: usize,
    /// Runs that got an answer above 1 right although, by this meaning, most of their table is
    /// wrong. They suggest that the meaning is false.
    surprises: usize,
}

impl Tally {
    fn new(meaning: CellMeaning, samples: &[(&Execution, &Table)]) -> Self {
        let mut tally = Self::default();
        for &(run, table) in samples {
            let (cells, right) = (tally.cells, tally.right);
            table.last_entries(run).for_each(|(_, at)| tally.add(meaning, run, table, at));
            let (cells, right) = (tally.cells - cells, tally.right - right);
            let is_hard = run.solution.min_health() > ALIVE && cells > 3;
            tally.surprises += usize::from(run.is_right() && is_hard && 3 * right < cells);
        }
        tally
    }

    fn add(&mut self, meaning: CellMeaning, run: &Execution, table: &Table, at: Position) {
        self.cells += 1;
        let Some(value) = table.value(run, at).filter(|value| value.abs() < INFINITE) else {
            return;
        };
        let is_right = meaning.is_right(&run.solution, at, value);
        let fill =
            |meaning: CellMeaning| meaning.fill(run.dungeon(), at, |next| table.value(run, next));
        self.right += usize::from(is_right);
        let is_sound = is_right || meaning.follows(&fill(meaning), value);
        self.sound += usize::from(is_sound);
        self.above_floor += usize::from(is_sound && meaning.need(value) > ALIVE);
        let taken = fill(meaning.clamped()).arithmetic(ALIVE);
        let need = meaning.need(value);
        self.raised += usize::from(taken.next < ALIVE && need > taken.raw && need != taken.value);
    }
}
