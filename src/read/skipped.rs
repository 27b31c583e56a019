//! What a table of lines leaves out that may have been part of it: a mistyped row that was taken for
//! text, an empty row or column, or labels.

use super::grid::Skipped;
use super::line::{Line, Role};
use super::token::{Cell, Separator};

/// The first such thing in a section, or in the lines `above` and `below` it.
pub(super) fn find(
    text: &str,
    above: Option<&Line>,
    section: &[Line],
    below: Option<&Line>,
) -> Option<Skipped> {
    let (first, last) = (section.first()?, section.last()?);
    let as_wide = |line: &Line, data: &Line| {
        line.label.is_none() && line.row.width(text) == data.row.width(text)
    };
    let names = above.filter(|line| line.role == Role::Text);
    let above = above.filter(|line| {
        let could_be_names = line.row.separator != Separator::Space && !line.starts_with_number;
        let may_be_rooms = line.row.numbers > 0 && !could_be_names || has_no_values(text, line);
        line.role == Role::Text && may_be_rooms && as_wide(line, first)
    });
    let below = below.filter(|line| {
        line.role == Role::Text
            && last.role == Role::Data
            && (line.starts_with_number || as_wide(line, last))
    });
    let label =
        section[1..].iter().filter(|line| line.role == Role::Data).find_map(|line| line.label);
    let start = |line: &Line| line.label.unwrap_or(line.row.start);
    let data = above.or(below).map(start).or_else(|| empty_row_or_column(text, names, section));
    data.map(Skipped::Data).or(label.map(Skipped::Labels))
}

/// Whether each cell is what a spreadsheet shows in place of a number: `-`, or an error such as `#N/A`.
fn has_no_values(text: &str, line: &Line) -> bool {
    // The reader takes a `#` that opens the line for a comment's mark, so it lies before the first cell.
    let is_error =
        |cell: Cell| text.as_bytes()[cell.start.saturating_sub(1)..=cell.start].contains(&b'#');
    line.row.separator != Separator::Space
        && (line.lone_dashes || line.row.cells(text).all(is_error))
}

/// An empty column, or an empty row with data under it. A drawn box has such rows as padding.
fn empty_row_or_column(text: &str, names: Option<&Line>, section: &[Line]) -> Option<usize> {
    let last = section.iter().rposition(|line| line.role == Role::Data)?;
    // In a single column, an empty cell is an empty line.
    if section.iter().all(|line| line.row.numbers <= 1) {
        let gap = section[..last].iter().position(|line| line.role == Role::Blank)?;
        let end = section[gap - 1].row.end;
        return Some(end + text.get(end..)?.find('\n').map_or(0, |length| length + 1));
    }
    let first = section.first().filter(|line| line.row.separator != Separator::Space)?;
    let empty_row =
        || section[..last].iter().find_map(|line| line.empty_row.filter(|_| !line.has_corner));
    // An empty column at the edge is only a margin, unless it has a name.
    let named_column = names.filter(|names| {
        names.row.separators == first.row.separators
            && names.row.width(text) > first.row.width(text)
    });
    first.row.first_empty_cell(text).or(named_column.map(|_| first.row.end)).or_else(empty_row)
}
