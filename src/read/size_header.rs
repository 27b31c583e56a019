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
/// account for every row.
pub(super) fn read(text: &str, rows: &[Row], grids: &mut Vec<Grid>) -> bool {
    let [first, body @ ..] = rows else { return false };
    let is_rectangle = body.iter().all(|row| row.numbers == first.numbers);
    // Judges use spaces. A rectangle with any other separator, or a plain column, is just that.
    if first.words > 0
        || is_rectangle && (first.separator != Separator::Space || first.numbers == 1)
    {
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

/// A rectangle under a header that gives its width first, or that it falls short of or exceeds.
fn under_wrong_size(text: &str, header: &Row, body: &[Row]) -> Option<Grid> {
    let declared = (size(text, header, 0)?, size(text, header, 1)?);
    let width = body.first()?.numbers;
    if header.numbers != 2 || width == 2 || body.iter().any(|row| row.numbers != width) {
        return None;
    }
    let mut grid = Grid::new(body);
    if declared == (width, body.len()) {
        grid.skipped = Some(Skipped::Data(header.start));
    } else if declared.1 == width {
        let cause = Cause::CellCount { expected: declared.0 * width, found: grid.numbers() };
        grid.error = Some(ReadError::new(cause, header.start));
    } else {
        return None;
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
