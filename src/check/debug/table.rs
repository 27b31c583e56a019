//! A program's table in one run: which step gave which room its value.

use std::collections::HashMap;

use super::layout::{Layout, Spot};
use crate::check::run::{Kind, Place, Run, StepId, Store, Value};
use crate::{Dungeon, Position};

/// What is known of a program's table before a run is looked at.
#[derive(Debug, Clone)]
pub(super) struct Shape {
    /// Several if its rows swap names.
    pub stores: Vec<Store>,
    pub layout: Layout,
    /// A rolling table writes each slot once for each row, so rows can be counted. Otherwise the
    /// rooms that a write read must tell its row.
    counts_rows: bool,
    /// The lines that only turn the first cell into the answer, as `dp[0][0] += 1` does.
    closing_lines: Vec<usize>,
}

impl Shape {
    pub(super) fn new(stores: Vec<Store>, layout: Layout, runs: &[Run]) -> Self {
        let mut shape =
            Self { stores, layout, counts_rows: layout.is_rolling(), closing_lines: Vec::new() };
        let is_counted = |run: &Run| {
            let table = Table::new(run, &shape);
            table.strays == 0 && table.last.iter().all(Option::is_some) && table.is_backward(run)
        };
        shape.counts_rows &= runs.iter().all(is_counted);
        let (mut closing, mut other) = (Vec::new(), Vec::new());
        for run in runs.iter().filter(|run| run.dungeon().rooms().len() > 1) {
            for (step, at) in Table::new(run, &shape).entries {
                let lines = if at == Position::ENTRANCE { &mut closing } else { &mut other };
                // In a loop it is a line that fills too few rooms.
                if run.steps[step].kind == Kind::Write
                    && (at != Position::ENTRANCE || run.steps[step].within.is_none())
                {
                    lines.push(run.steps[step].lines.first);
                }
            }
        }
        closing.retain(|line| !other.contains(line) && !other.is_empty());
        shape.closing_lines = closing;
        shape
    }

    pub(super) fn is_function(&self) -> bool {
        self.stores[0].is_function
    }
}

pub(super) struct Table {
    pub layout: Layout,
    pub roots: Vec<Place>,
    pub is_function: bool,
    /// Each step that gave a room a value, in order.
    pub entries: Vec<(StepId, Position)>,
    /// The first and the last of them for each room.
    pub first: Vec<Option<StepId>>,
    pub last: Vec<Option<StepId>>,
    /// Variables that were given a room's value along with its cell, and stand for it afterwards.
    pub twins: HashMap<StepId, StepId>,
    /// How many computed values fell outside the dungeon.
    strays: usize,
}

impl Table {
    pub(super) fn new(run: &Run, shape: &Shape) -> Self {
        let area = run.dungeon().rooms().len();
        let mut table = Self {
            layout: shape.layout,
            roots: shape.stores.iter().filter_map(|store| run.places.find(store)).collect(),
            is_function: shape.is_function(),
            entries: Vec::new(),
            first: vec![None; area],
            last: vec![None; area],
            twins: HashMap::new(),
            strays: 0,
        };
        let mut slots = HashMap::new();
        for step in 0..run.steps.len() {
            if !table.gives_value(run, step)
                || shape.closing_lines.contains(&run.steps[step].lines.first)
            {
                continue;
            }
            let spot = if shape.layout.is_rolling() {
                table.rolled(run, step, shape.counts_rows, &mut slots)
            } else {
                table.spot(run, run.steps[step].place, Spot { row: 0, col: 0 })
            };
            match spot.and_then(|spot| spot.room(run.dungeon())) {
                Some(at) => table.enter(run, step, at),
                None => table.strays += 1,
            }
        }
        table
    }

    pub(super) fn holds(&self, run: &Run, place: Place) -> bool {
        self.roots.contains(&run.places.root(place)) && run.places.has_keys(place)
    }

    /// Where a place of the table is; if that is rolling, in the row or column of `line`.
    pub(super) fn spot(&self, run: &Run, place: Place, line: Spot) -> Option<Spot> {
        self.layout.spot(&run.places.coordinates(place), run.dungeon(), line)
    }

    pub(super) fn room_of(&self, step: StepId) -> Option<Position> {
        let index = self.entries.binary_search_by_key(&step, |&(step, _)| step).ok()?;
        Some(self.entries[index].1)
    }

    /// The room that a step works for: its own, or that of the call that it is part of.
    pub(super) fn subject(&self, run: &Run, step: StepId) -> Option<Position> {
        let call =
            if run.steps[step].kind == Kind::Call { Some(step) } else { run.steps[step].call };
        self.room_of(step).or_else(|| {
            let place = Some(run.steps[call?].place).filter(|&place| self.holds(run, place))?;
            self.spot(run, place, Spot { row: 0, col: 0 })?.room(run.dungeon())
        })
    }

    /// The last number that a room was given.
    pub(super) fn value(&self, run: &Run, at: Position) -> Option<i64> {
        run.steps[self.last[run.dungeon().index(at)]?].value.integer()
    }

    pub(super) fn is_last(&self, dungeon: &Dungeon, (step, at): (StepId, Position)) -> bool {
        self.last[dungeon.index(at)] == Some(step)
    }

    /// Whether a step gives a place its value, rather than its first contents or a wall.
    fn gives_value(&self, run: &Run, step: StepId) -> bool {
        let step = &run.steps[step];
        let is_chosen = || {
            let in_loop = step.within.is_some_and(|header| run.steps[header].kind == Kind::Turn);
            !in_loop && !self.layout.is_rolling() && !matches!(step.value, Value::Object(_))
        };
        self.holds(run, step.place)
            && match step.kind {
                Kind::Write => step.is_computed || is_chosen(),
                kind => kind == Kind::Return,
            }
    }

    /// The room of a write to a rolling table. `slots` has the row that each slot last held.
    fn rolled(
        &self,
        run: &Run,
        step: StepId,
        counts_rows: bool,
        slots: &mut HashMap<i64, i64>,
    ) -> Option<Spot> {
        let upright = |spot| self.layout.upright(spot);
        let col = upright(self.spot(run, run.steps[step].place, Spot { row: 0, col: 0 })?).col;
        let held = *slots.get(&col).unwrap_or(&upright(Spot::size(run.dungeon())).row);
        let rooms = || run.rooms_read(step).map(|at| upright(at.into()));
        let read = rooms().find(|room| room.col == col).or(rooms().next()).map(|room| room.row);
        // As when a raw value is clamped by the next statement.
        let goes_on = self.entries.last().is_some_and(|&(last, at)| {
            let (last, this) = (&run.steps[last], &run.steps[step]);
            upright(at.into()).col == col
                && last.lines != this.lines
                && (read.is_none() || last.rooms[0] == this.rooms[0])
        });
        let row = match read {
            _ if goes_on => held,
            Some(row) if !counts_rows => row,
            _ => held - 1,
        };
        slots.insert(col, row);
        Some(upright(Spot { row, col }))
    }

    /// Whether the rows are swept from the last, which counting them takes for granted.
    fn is_backward(&self, run: &Run) -> bool {
        let row = |at: Position| self.layout.upright(at.into()).row;
        let last_row = row(run.dungeon().princess());
        let is_counted = |&(step, at): &(StepId, Position)| {
            run.rooms_read(step).all(|read| row(read) != last_row - row(at) || row(read) == row(at))
        };
        let mirrored = self.entries.iter().filter(|entry| !is_counted(entry)).count();
        2 * mirrored < self.entries.len() || last_row == 0
    }

    fn enter(&mut self, run: &Run, step: StepId, at: Position) {
        let index = run.dungeon().index(at);
        self.entries.push((step, at));
        self.first[index].get_or_insert(step);
        self.last[index] = Some(step);
        let entry = &run.steps[step];
        let beside = [step.wrapping_sub(1), step + 1].into_iter();
        let beside = beside
            .filter(|&other| run.steps.get(other).is_some_and(|other| other.lines == entry.lines));
        for twin in run.inputs(step).iter().filter_map(|input| input.source).chain(beside) {
            let variable = &run.steps[twin];
            if variable.kind == Kind::Set && variable.is_computed && variable.value == entry.value {
                self.twins.entry(twin).or_insert(step);
            }
        }
    }
}
