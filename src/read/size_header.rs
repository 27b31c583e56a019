//! The input of online judges: perhaps a count of cases, then each case's size and its rooms.

use super::error::ReadError;
use super::grid::{Grid, Skipped};
use super::number::Value;
use super::row::Row;
use super::token::Separator;
use crate::{Cause, Dungeon};

/// How a case states its size.
#[derive(Clone, Copy)]
enum Header {
    /// `rows cols`
    OneLine,
    /// `rows`, then `cols`
    TwoLines,
    /// `side`
    Square,
}

/// Adds the readings of rows that start with a header, and says whether they do. A header has to
/// account for every row, except a last lone number: the answer.
pub(super) fn read(text: &str, rows: &[Row], grids: &mut Vec<Grid>) -> bool {
    let before = grids.len();
    if read_all(text, rows, grids) {
        return true;
    }
    let [input @ .., answer] = rows else { return false };
    let [_, .., last] = input else { return false };
    let found = (answer.numbers, answer.words) == (1, 0) && read_all(text, input, grids);
    // Under one or two columns, it may as well be a row.
    if found && last.numbers <= 2 {
        grids[before].skipped = Some(Skipped::Data(answer.start));
    }
    found
}

fn read_all(text: &str, rows: &[Row], grids: &mut Vec<Grid>) -> bool {
    let [first, body @ ..] = rows else { return false };
    let is_rectangle = body.iter().all(|row| row.numbers == first.numbers);
    // Judges use spaces. With any other separator, a line is a row if it has as many cells as the
    // next, empty ones included. So is each line of a plain column.
    let next = body.first().unwrap_or(first);
    let is_row = if next.separator == Separator::Space {
        is_rectangle && first.numbers == 1
    } else {
        is_rectangle || first.separators == next.separators
    };
    if first.words > 0 || is_row {
        return false;
    }
    let before = grids.len();
    for header in [Header::OneLine, Header::TwoLines, Header::Square] {
        // Many a plain rectangle could be cut up into small cases.
        grids.append(&mut cases(text, rows, header, is_rectangle.then_some(1)).unwrap_or_default());
        if let (1, Some(count)) = (first.numbers, size(text, first, 0)) {
            grids.append(&mut cases(text, body, header, Some(count)).unwrap_or_default());
        }
    }
    if grids.len() == before {
        grids.extend(if body.is_empty() {
            on_one_line(text, first)
        } else {
            under_wrong_size(text, first, body)
        });
    }
    let whole = Grid::new(rows);
    for grid in &mut grids[before..] {
        (grid.start, grid.end) = (whole.start, whole.end);
    }
    let found = grids.len() > before;
    if found && is_rectangle {
        grids.extend(whole.if_within_limits());
    }
    found
}

/// The grids, if the rows are whole cases, and as many as `count` says.
fn cases(text: &str, mut rows: &[Row], header: Header, count: Option<usize>) -> Option<Vec<Grid>> {
    let mut grids = Vec::new();
    while !rows.is_empty() {
        let (height, width, body) = match (header, rows) {
            (Header::OneLine, [both, body @ ..]) if both.numbers == 2 => {
                (size(text, both, 0)?, size(text, both, 1)?, body)
            }
            (Header::TwoLines, [height, width, body @ ..])
                if height.numbers + width.numbers == 2 =>
            {
                (size(text, height, 0)?, size(text, width, 0)?, body)
            }
            (Header::Square, [side, body @ ..]) if side.numbers == 1 => {
                (size(text, side, 0)?, size(text, side, 0)?, body)
            }
            _ => return None,
        };
        // A row to each line, all on one line, or a room to each line.
        let (lines, rest) = [(height, width), (1, height * width), (height * width, 1)]
            .into_iter()
            .find_map(|(lines, numbers)| {
                let (lines, rest) = body.split_at_checked(lines)?;
                lines.iter().all(|row| row.numbers == numbers).then_some((lines, rest))
            })?;
        grids.push(Grid { cols: (lines.len() != height).then_some(width), ..Grid::new(lines) });
        rows = rest;
    }
    count.is_none_or(|count| count == grids.len()).then_some(grids)
}

/// `rows cols` and the rooms, with no line break between them.
fn on_one_line(text: &str, row: &Row) -> Option<Grid> {
    let (height, width) = (size(text, row, 0)?, size(text, row, 1)?);
    let mut rooms = *row;
    rooms.start = row.cells(text).nth(2)?.start;
    rooms.numbers = height * width;
    (row.numbers == rooms.numbers + 2).then(|| Grid { cols: Some(width), ..Grid::new(&[rooms]) })
}

/// Rows under a header that gives their width first, or that only their width or their count fits.
fn under_wrong_size(text: &str, header: &Row, body: &[Row]) -> Option<Grid> {
    let (height, width) = (size(text, header, 0)?, size(text, header, 1)?);
    // Over rows of two, two numbers are one more row.
    let rows_of = |width| body.iter().filter(|row| width != 2 && row.numbers == width).count();
    let miscount = |grid: &Grid, at| {
        ReadError::new(Cause::CellCount { expected: height * width, found: grid.numbers() }, at)
    };
    let mut grid = Grid::new(body);
    if header.numbers != 2 {
        return None;
    } else if body.len() == width && rows_of(height) == width {
        grid.skipped = Some(Skipped::Data(header.start));
    } else if rows_of(width) == body.len() {
        grid.error = Some(miscount(&grid, header.start));
    } else if body.len() != height || width == 1 || rows_of(width) == 0 {
        return None;
    } else if body[0].numbers != width {
        // Otherwise the first row would set the length, and a right row would be blamed.
        grid.error = Some(miscount(&grid, body[0].start));
    }
    Some(grid)
}

/// A cell's value, if it could be the length of a side.
fn size(text: &str, row: &Row, col: usize) -> Option<usize> {
    let Value::Integer(value) = row.value(text, col) else { return None };
    usize::try_from(value)
        .ok()
        .filter(|side| row.words == 0 && (1..=Dungeon::MAX_SIDE).contains(side))
}
