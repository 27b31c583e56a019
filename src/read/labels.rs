//! The row of column numbers and the column of row names that a printed table may have.

use super::grid::{Grid, Skipped};
use super::line::{Headers, Line, Role};
use super::number::Value;
use super::row::Row;
use super::token::Separator;

/// Adds the readings of rows that follow the line `above`.
pub(super) fn read(
    text: &str,
    all: &[Row],
    above: Option<&Line>,
    headers: Headers,
    grids: &mut Vec<Grid>,
) {
    let [first, body @ ..] = all else { return };
    let as_written = Grid::new(all);
    let (start, end) = (as_written.start, as_written.end);
    let without = |rows: &[Row], has_row_labels| Grid {
        has_row_labels,
        start,
        end,
        skipped: Some(Skipped::Labels(start)),
        ..Grid::new(rows)
    };
    let starts_with_word = |row: &Row| row.words > 0 && row.value(text, 0) == Value::Word;
    let has_names = |rows: &[Row]| rows.iter().all(starts_with_word);
    let has_index = |rows: &[Row]| counts_up(&mut rows.iter().map(|row| row.value(text, 0)));
    let width = first.width(text);

    if let Some(second) = body.first() {
        let corner = usize::from(starts_with_word(first));
        let numbers_columns = counts_up(&mut first.cells(text).skip(corner).map(|cell| cell.value));
        // `1` over `2 3` is a ragged table, not a numbered one, unless a word fills the corner.
        let fits = second.width(text) + corner == width + 1
            && (corner == 1 || body.len() > 1 || width > 1);
        if numbers_columns && fits && (has_names(body) || has_index(body)) {
            return grids.push(without(body, true));
        }
        if corner == 1 && second.width(text) != width && second.words == 0 {
            return grids.push(Grid { skipped: Some(Skipped::Data(start)), ..Grid::new(body) });
        }
    }
    if has_names(all) {
        return grids.push(without(all, true));
    }

    let names = above.filter(|line| line.role == Role::Text && line.label.is_none());
    let names_width = names.map_or(0, |line| line.row.width(text));
    let indexed = width > 1 && has_index(all);
    // A title over a table of spaces looks like the names of its columns, but is not indented.
    let corner_is_empty = names.is_some_and(|line| {
        line.row.indent() > first.indent() || text.as_bytes()[..line.row.start].ends_with(b"  ")
    });
    if indexed && names_width + 1 == width && corner_is_empty {
        return grids.push(without(all, true));
    }
    grids.push(as_written);
    if headers == Headers::Ignore || body.is_empty() {
        return;
    }
    let numbered_lines =
        first.cells(text).next().is_some_and(|cell| text.as_bytes()[..cell.end].ends_with(b"."));
    let index_is_named = names_width == width && first.separator != Separator::Space;
    if indexed && (index_is_named || numbered_lines) {
        grids.push(without(all, true));
    } else if above.is_none() && may_number_columns(text, first) {
        grids.push(without(body, false));
    }
}

/// Whether the row is the `0,1,2` that a data frame without names is saved under. Quotes around
/// the 0 say that it is a room.
fn may_number_columns(text: &str, row: &Row) -> bool {
    row.separator != Separator::Space
        && row.numbers > 2
        && row.value(text, 0) == Value::Integer(0)
        && !text.as_bytes()[..row.start].ends_with(b"\"")
        && counts_up(&mut row.cells(text).map(|cell| cell.value))
}

/// Whether the values count up from 0 or from 1.
fn counts_up(values: &mut dyn Iterator<Item = Value>) -> bool {
    let Some(Value::Integer(first @ (0 | 1))) = values.next() else { return false };
    (first + 1..).zip(values).all(|(expected, value)| value == Value::Integer(expected))
}
