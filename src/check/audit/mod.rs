//! Finding the first wrong cell in a table that a student's program printed.

mod forward;
mod printed;
#[cfg(test)]
mod tests;
mod text;

use std::cmp::Reverse;

use printed::Printed;
use serde::Serialize;

use super::reading::{INFINITE, Moment, Scale, TableReading};
use crate::solve::ALIVE;
use crate::trace::{Explanation, TablePlan};
use crate::tutor::Slip;
use crate::{Direction, Error, Fill, Method, Position, Solution};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Audit {
    /// The table is not the dungeon's size, and what it has over does not look like padding.
    Shape { rows: usize, cols: usize },
    /// It was filled from the entrance.
    Forward,
    Right {
        reading: TableReading,
        method: Method,
        padded: bool,
        /// The princess's cell is empty, as in a memo that returns before storing it.
        unstored: bool,
    },
    Wrong {
        reading: TableReading,
        method: Method,
        at: Position,
        /// `None` is an infinity or an empty cell.
        given: Option<i64>,
        expected: i64,
        slip: Option<Slip>,
        /// The number in the padding that the cell took for a way out.
        padding: Option<i64>,
        explanation: Box<Explanation>,
        /// How many steps of `method` fill this cell.
        done: usize,
    },
}

/// Judges the table in `text`, under the reading that the student chose, or else the best.
pub(crate) fn audit(
    solution: &Solution,
    text: &str,
    chosen: Option<TableReading>,
) -> Result<Audit, Error> {
    let dungeon = solution.dungeon();
    let mut refusal = None;
    for table in text::tables(text, dungeon) {
        let outcome = table.map(|table| judge(solution, &table, chosen));
        match outcome {
            Ok(Audit::Shape { .. }) | Err(_) => _ = refusal.get_or_insert(outcome),
            Ok(_) => return outcome,
        }
    }
    refusal.unwrap_or(Ok(Audit::Shape { rows: 0, cols: 0 }))
}

fn judge(solution: &Solution, table: &text::Cells, chosen: Option<TableReading>) -> Audit {
    let readings = TableReading::all().filter(|&one| chosen.is_none_or(|chosen| chosen == one));
    let best = readings
        .flat_map(|reading| {
            Printed::placements(table, solution.dungeon()).map(move |printed| Candidate {
                solution,
                printed,
                reading,
            })
        })
        .map(|candidate| (candidate.first_wrong(), candidate.explained(), candidate))
        .min_by_key(|(wrong, explained, _)| (wrong.is_some(), Reverse(*explained)));
    match best {
        None => Audit::Shape { rows: table.len(), cols: table.first().map_or(0, Vec::len) },
        Some((None, _, candidate)) => candidate.right(),
        Some((Some(at), explained, candidate)) => {
            let forward = Printed::placements(table, solution.dungeon())
                .any(|printed| forward::explained(solution.dungeon(), printed) > explained);
            if forward && chosen.is_none() { Audit::Forward } else { candidate.wrong(at) }
        }
    }
}

/// One way to lay the student's table over the dungeon, and to read it.
struct Candidate<'a> {
    solution: &'a Solution,
    printed: Printed<'a>,
    reading: TableReading,
}

impl Candidate<'_> {
    /// From the princess backward, so that the first wrong one has right neighbours.
    fn rooms(&self) -> impl Iterator<Item = Position> {
        let dungeon = self.solution.dungeon();
        (0..dungeon.rooms().len()).rev().map(|index| dungeon.position(index))
    }

    fn fill(&self, at: Position) -> Fill {
        self.reading.fill(self.solution.dungeon(), at, |next| self.printed.cell(next))
    }

    fn is_exact(&self, at: Position) -> bool {
        self.printed.cell(at).is_some_and(|value| {
            value == self.reading.expected(self.solution, at)
                || self.reading.is_answer_in_first_cell(self.solution, at, value)
        })
    }

    /// The princess's cell holds what a memo starts with, and yet her neighbours are right.
    fn is_unstored(&self, at: Position) -> bool {
        let mut readers = Direction::BOTH.into_iter().filter_map(|way| at.before(way)).peekable();
        at == self.solution.dungeon().princess()
            && !self.is_exact(at)
            && matches!(self.printed.cell(at), None | Some(-1 | 0))
            && readers.peek().is_some()
            && readers.all(|reader| self.is_exact(reader))
    }

    /// Some programs apply the floor as they write one cell, and as they read another.
    fn is_clamped_anyway(&self, at: Position) -> bool {
        let clamped = TableReading { moment: Moment::Entering, ..self.reading };
        self.reading.moment == Moment::Unclamped
            && self.printed.cell(at) == Some(clamped.expected(self.solution, at))
    }

    fn first_wrong(&self) -> Option<Position> {
        self.rooms()
            .find(|&at| !(self.is_exact(at) || self.is_unstored(at) || self.is_clamped_anyway(at)))
    }

    /// How many cells are right, or follow from their neighbours, or show one and the same slip.
    fn explained(&self) -> usize {
        let mut slips: Vec<(Slip, usize)> = Vec::new();
        let mut sound = 0;
        for at in self.rooms() {
            let (fill, value) = (self.fill(at), self.printed.cell(at));
            if self.is_exact(at) || value.is_some_and(|value| self.reading.follows(&fill, value)) {
                sound += 1;
            } else if let Some(slip) = value.and_then(|value| self.reading.slip(&fill, value)) {
                match slips.iter_mut().find(|(seen, _)| *seen == slip) {
                    Some((_, count)) => *count += 1,
                    None => slips.push((slip, 1)),
                }
            }
        }
        sound + slips.iter().map(|&(_, count)| count).max().unwrap_or(0)
    }

    /// The built-in method whose table is most like this one.
    fn method(&self) -> (Method, TablePlan) {
        match self.reading {
            TableReading { scale: Scale::Deficit, moment: Moment::Entering } => {
                (Method::Deficit, TablePlan::DEFICIT)
            }
            _ => (Method::Table, TablePlan::ROW_BY_ROW),
        }
    }

    fn right(&self) -> Audit {
        Audit::Right {
            reading: self.reading,
            method: self.method().0,
            padded: self.printed.is_padded(self.solution.dungeon()),
            unstored: self.is_unstored(self.solution.dungeon().princess()),
        }
    }

    fn wrong(&self, at: Position) -> Audit {
        let (dungeon, (method, plan)) = (self.solution.dungeon(), self.method());
        let given = self.printed.cell(at);
        let padding = given.and_then(|given| self.padding_taken(at, given));
        let right = Fill::of(self.solution, at, ALIVE);
        Audit::Wrong {
            reading: self.reading,
            method,
            at,
            given,
            expected: self.reading.expected(self.solution, at),
            slip: given.filter(|_| padding.is_none()).and_then(|v| self.reading.slip(&right, v)),
            padding,
            explanation: Box::new(Explanation::of(plan.step(self.solution, at), dungeon)),
            done: plan.order.index(dungeon, at) + 1,
        }
    }

    fn padding_taken(&self, at: Position, given: i64) -> Option<i64> {
        let dungeon = self.solution.dungeon();
        let walls = Direction::BOTH.into_iter().filter(|&way| dungeon.next(at, way).is_none());
        walls.filter_map(|way| self.printed.cell(at.after(way))).find(|&padding| {
            padding.abs() < INFINITE
                && given == self.reading.cell(self.reading.passed_on(padding, 0), dungeon.room(at))
        })
    }
}
