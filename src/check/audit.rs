//! Finding the first wrong cell in a table that a student's program printed.

use serde::Serialize;

use crate::trace::{Explanation, TablePlan};
use crate::tutor::Slip;
use crate::{Direction, Fill, Method, Position, Solution};

/// No need comes near this, so a larger number, such as `LLONG_MAX`, stands for infinity.
const INFINITE: u64 = 1 << 50;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Audit {
    /// The table's size is not the dungeon's, with or without padding.
    Shape {
        rows: usize,
        cols: usize,
    },
    Right {
        method: Method,
        floor: i64,
        padded: bool,
    },
    Wrong {
        method: Method,
        floor: i64,
        at: Position,
        /// `None` is an infinity.
        given: Option<i64>,
        expected: i64,
        slip: Option<Slip>,
        /// The number in the padding that the cell took for a way out.
        padding: Option<i64>,
        explanation: Box<Explanation>,
        /// How many steps of `table`, or with a floor of 0 of `deficit`, fill this cell.
        done: usize,
    },
}

/// Judges `table`, where `None` is an infinity. It may have a floor of 0, and a row and a column
/// of padding after the rooms, before them, or both.
pub(crate) fn audit(solution: &Solution, table: &[Vec<Option<i64>>]) -> Audit {
    let dungeon = solution.dungeon();
    let (rows, cols) = (table.len(), table.first().map_or(0, Vec::len));
    let spare = |has: usize, needs| has.checked_sub(needs).filter(|&spare| spare <= 2);
    let (Some(spare_rows), Some(spare_cols)) =
        (spare(rows, dungeon.rows()), spare(cols, dungeon.cols()))
    else {
        return Audit::Shape { rows, cols };
    };
    let corners = [
        Position::new(spare_rows / 2, spare_cols / 2),
        Position::new(spare_rows.min(1), spare_cols.min(1)),
    ];
    let readings = corners.into_iter().flat_map(|corner| {
        [(Method::Table, TablePlan::ROW_BY_ROW), (Method::Deficit, TablePlan::DEFICIT)]
            .map(|(method, plan)| Reading { solution, table, corner, method, plan })
    });
    let Some(reading) = readings.min_by_key(|reading| reading.wrong_cells().count()) else {
        return Audit::Shape { rows, cols };
    };
    let right = Audit::Right {
        method: reading.method,
        floor: reading.plan.floor,
        padded: spare_rows + spare_cols > 0,
    };
    reading.wrong_cells().next().map_or(right, |at| reading.judge(at))
}

/// One way to lay the student's table over the dungeon.
struct Reading<'a> {
    solution: &'a Solution,
    table: &'a [Vec<Option<i64>>],
    corner: Position,
    method: Method,
    plan: TablePlan,
}

impl Reading<'_> {
    fn given(&self, at: Position) -> Option<i64> {
        let given = *self.table.get(self.corner.row + at.row)?.get(self.corner.col + at.col)?;
        given.filter(|given| given.unsigned_abs() < INFINITE)
    }

    /// From the princess backward, so that the first one has right neighbours.
    fn wrong_cells(&self) -> impl Iterator<Item = Position> {
        let dungeon = self.solution.dungeon();
        let cells = (0..dungeon.rooms().len()).rev().map(|index| dungeon.position(index));
        cells.filter(|&at| self.given(at) != Some(self.plan.value(self.solution, at)))
    }

    fn judge(&self, at: Position) -> Audit {
        let (dungeon, floor) = (self.solution.dungeon(), self.plan.floor);
        let (fill, given) = (self.plan.fill(self.solution, at), self.given(at));
        // Their own neighbours differ from ours only where they are padding.
        let [right, down] = Direction::BOTH.map(|way| self.given(at.after(way)));
        let theirs = Fill::new(at, fill.room, right, down, floor);
        let padding = (given == Some(theirs.value)).then(|| theirs.arithmetic(floor).next);
        Audit::Wrong {
            method: self.method,
            floor,
            at,
            given,
            expected: fill.value,
            slip: given
                .filter(|_| padding.is_none())
                .and_then(|given| Slip::diagnose(&fill, floor, given)),
            padding,
            explanation: Box::new(Explanation::of(self.plan.step(self.solution, at), dungeon)),
            done: self.plan.order.index(dungeon, at) + 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{read, solve};

    fn classic(table: &str) -> Audit {
        audit(
            &solve(&"[[-2,-3,3],[-5,-10,1],[10,30,-5]]".parse().unwrap()),
            &read::table(table).unwrap(),
        )
    }

    fn first_wrong(table: &str) -> (Position, i64, Option<Slip>, Option<i64>, usize) {
        match classic(table) {
            Audit::Wrong { at, expected, slip, padding, done, .. } => {
                (at, expected, slip, padding, done)
            }
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn floors_of_zero_and_padding_are_not_errors() {
        assert_eq!(
            classic("7 5 2\n6 11 5\n1 1 6"),
            Audit::Right { method: Method::Table, floor: 1, padded: false }
        );
        assert_eq!(
            classic("6 4 1\n5 10 4\n0 0 5"),
            Audit::Right { method: Method::Deficit, floor: 0, padded: false }
        );
        for wall in ["inf", "INT_MAX", "2147483647", "9223372036854775807"] {
            let table = "7 5 2 W\n6 11 5 W\n1 1 6 1\nW W 1 W".replace('W', wall);
            assert_eq!(
                classic(&table),
                Audit::Right { method: Method::Table, floor: 1, padded: true }
            );
        }
        assert_eq!(
            classic("0 0 0 0\n0 7 5 2\n0 6 11 5\n0 1 1 6"),
            Audit::Right { method: Method::Table, floor: 1, padded: true }
        );
    }

    #[test]
    fn the_first_wrong_cell_in_fill_order_is_named_with_its_cause() {
        assert_eq!(
            first_wrong("-27 -11 2\n-29 -14 5\n-34 -24 6"),
            (Position::new(2, 1), 1, Some(Slip::ForgotFloor), None, 2)
        );
        assert_eq!(
            first_wrong("22 18 2\n20 15 5\n1 1 6"),
            (Position::new(1, 1), 11, Some(Slip::LargerNeighbour), None, 5)
        );
    }

    #[test]
    fn a_wrong_deficit_leads_to_its_step_among_deficits() {
        assert_eq!(
            first_wrong("6 4 1\n5 14 4\n0 0 5"),
            (Position::new(1, 1), 10, Some(Slip::LargerNeighbour), None, 6)
        );
    }

    #[test]
    fn padding_that_is_not_a_wall_is_the_cause() {
        assert_eq!(
            first_wrong("6 4 1 0\n6 11 1 0\n1 1 6 1\n0 0 1 0"),
            (Position::new(1, 2), 5, None, Some(0), 4)
        );
    }

    #[test]
    fn padding_on_one_side_alone_is_recognised() {
        let padded = Audit::Right { method: Method::Table, floor: 1, padded: true };
        assert_eq!(classic("7 5 2 inf\n6 11 5 inf\n1 1 6 1"), padded);
    }

    #[test]
    fn another_size_is_reported() {
        assert_eq!(classic("7 5\n6 11"), Audit::Shape { rows: 2, cols: 2 });
    }
}
