//! Finding the first wrong cell in a table that a student's program printed.

mod forward;
mod placement;
#[cfg(test)]
mod tests;
mod text;

use std::cmp::Reverse;
use std::collections::HashMap;

use dungeon_dp::internal::{ALIVE, Explanation, Slip, TablePlan};
use dungeon_dp::{Direction, Error, Fill, Method, Position, Solution};
use serde::Serialize;

use self::placement::Placement;
use crate::meaning::{CellMeaning, INFINITE, NeedKind, Scale};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum TableVerdict {
    /// The table is not the dungeon's size, and its extra cells do not look like padding.
    Shape { rows: usize, cols: usize },
    /// It was filled from the entrance.
    Forward,
    Right {
        meaning: CellMeaning,
        method: Method,
        padded: bool,
        /// The princess's cell is empty, as in a memo that returns before storing it.
        unstored: bool,
    },
    Wrong {
        meaning: CellMeaning,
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

/// Judges the table in `text`, under the meaning that the student chose, or else the best.
pub(crate) fn judge_table(
    solution: &Solution,
    text: &str,
    chosen: Option<CellMeaning>,
) -> Result<TableVerdict, Error> {
    let dungeon = solution.dungeon();
    let mut refusal = None;
    for table in text::tables(text, dungeon) {
        let outcome = table.map(|table| judge(solution, &table, chosen));
        match outcome {
            Ok(TableVerdict::Shape { .. }) | Err(_) => _ = refusal.get_or_insert(outcome),
            Ok(_) => return outcome,
        }
    }
    refusal.unwrap_or(Ok(TableVerdict::Shape { rows: 0, cols: 0 }))
}

fn judge(solution: &Solution, table: &text::Cells, chosen: Option<CellMeaning>) -> TableVerdict {
    let meanings = CellMeaning::all().filter(|&one| chosen.is_none_or(|chosen| chosen == one));
    let placements: Vec<_> = Placement::all(table, solution.dungeon()).collect();
    let best = meanings
        .flat_map(|meaning| {
            placements.iter().map(move |&placement| Candidate { solution, placement, meaning })
        })
        .map(|candidate| (candidate.first_wrong(), candidate.explained(), candidate))
        .min_by_key(|(wrong, explained, _)| (wrong.is_some(), Reverse(*explained)));
    match best {
        None => TableVerdict::Shape { rows: table.len(), cols: table.first().map_or(0, Vec::len) },
        Some((None, _, candidate)) => candidate.right(),
        Some((Some(at), explained, candidate)) => {
            let forward = placements
                .iter()
                .any(|&placement| forward::explained(solution.dungeon(), placement) > explained);
            if forward && chosen.is_none() { TableVerdict::Forward } else { candidate.wrong(at) }
        }
    }
}

/// One way to lay the student's table over the dungeon, and to read it.
struct Candidate<'a> {
    solution: &'a Solution,
    placement: Placement<'a>,
    meaning: CellMeaning,
}

impl Candidate<'_> {
    /// From the princess backward, so that the first wrong one has right neighbours.
    fn rooms(&self) -> impl Iterator<Item = Position> {
        self.solution.dungeon().positions().rev()
    }

    fn is_exact(&self, at: Position) -> bool {
        self.placement.cell(at).is_some_and(|value| self.meaning.is_exact(self.solution, at, value))
    }

    /// The princess's cell still holds a memo's first value, such as −1, but the cells computed
    /// from it are right.
    fn is_unstored(&self, at: Position) -> bool {
        let mut readers = Direction::BOTH.into_iter().filter_map(|way| at.before(way)).peekable();
        at == self.solution.dungeon().princess()
            && !self.is_exact(at)
            && matches!(self.placement.cell(at), None | Some(-1 | 0))
            && readers.peek().is_some()
            && readers.all(|reader| self.is_exact(reader))
    }

    fn first_wrong(&self) -> Option<Position> {
        let is_right = |at| {
            let cell = self.placement.cell(at);
            cell.is_some_and(|value| self.meaning.is_right(self.solution, at, value))
        };
        self.rooms().find(|&at| !is_right(at) && !self.is_unstored(at))
    }

    /// How many cells are right, or follow from their neighbours, or show one and the same slip.
    fn explained(&self) -> usize {
        let mut slips: HashMap<Slip, usize> = HashMap::new();
        let mut sound = 0;
        for at in self.rooms() {
            let cell = |at| self.placement.cell(at);
            let (fill, value) = (self.meaning.fill(self.solution.dungeon(), at, cell), cell(at));
            if self.is_exact(at) || value.is_some_and(|value| self.meaning.follows(&fill, value)) {
                sound += 1;
            } else if let Some(slip) = value.and_then(|value| self.meaning.slip(&fill, value)) {
                *slips.entry(slip).or_default() += 1;
            }
        }
        sound + slips.into_values().max().unwrap_or(0)
    }

    /// The built-in method whose table is most like this one.
    fn method(&self) -> (Method, TablePlan) {
        match self.meaning {
            CellMeaning { scale: Scale::Deficit, need_kind: NeedKind::Entering } => {
                (Method::Deficit, TablePlan::DEFICIT)
            }
            _ => (Method::Table, TablePlan::ROW_BY_ROW),
        }
    }

    fn right(&self) -> TableVerdict {
        TableVerdict::Right {
            meaning: self.meaning,
            method: self.method().0,
            padded: self.placement.is_padded(self.solution.dungeon()),
            unstored: self.is_unstored(self.solution.dungeon().princess()),
        }
    }

    fn wrong(&self, at: Position) -> TableVerdict {
        let (dungeon, (method, plan)) = (self.solution.dungeon(), self.method());
        let given = self.placement.cell(at);
        let padding = given.and_then(|given| self.padding_taken(at, given));
        let right = Fill::of(self.solution, at, ALIVE);
        TableVerdict::Wrong {
            meaning: self.meaning,
            method,
            at,
            given,
            expected: self.meaning.expected(self.solution, at),
            slip: given.filter(|_| padding.is_none()).and_then(|v| self.meaning.slip(&right, v)),
            padding,
            explanation: Box::new(plan.explain(self.solution, at)),
            done: plan.steps_to_fill(dungeon, at),
        }
    }

    fn padding_taken(&self, at: Position, given: i64) -> Option<i64> {
        let dungeon = self.solution.dungeon();
        let walls = Direction::BOTH.into_iter().filter(|&way| dungeon.next(at, way).is_none());
        walls.filter_map(|way| self.placement.cell(at.after(way))).find(|&padding| {
            padding.abs() < INFINITE
                && given == self.meaning.cell(self.meaning.passed_on(padding, 0), dungeon.room(at))
        })
    }
}
