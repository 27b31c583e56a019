//! Tables with a row to each line: CSV, aligned columns, Markdown, HTML, LaTeX and drawn boxes.
//!
//! Text divides the lines into sections, and blank lines divide a section into paragraphs.

use super::error::ReadError;
use super::grid::Grid;
use super::limits::{MAX_ROWS, too_many_rows};
use super::line::{Headers, Line, Role};
use super::row::Row;
use super::token::{Separator, TokenKind};
use super::tokenizer::Tokenizer;
use super::{labels, size_header, skipped};

/// The grids between two byte offsets.
pub(super) fn find(
    text: &str,
    start: usize,
    end: usize,
    headers: Headers,
) -> Result<Vec<Grid>, ReadError> {
    let mut lines = split(text, Tokenizer::new(text, start, end), TokenKind::Newline)?;
    blank_out_comments(&mut lines);
    if let Some(row) = lone_semicolon_row(&lines) {
        return split_at_semicolons(text, row, &text.as_bytes()[..end]);
    }
    let mut grids: Vec<Grid> = Vec::new();
    let mut above: Option<&Line> = None;
    let mut rest = &lines[..];
    while let [first, others @ ..] = rest {
        if first.role != Role::Data {
            above = match first.role {
                Role::Blank => None,
                Role::Border => above.or(Some(first)),
                _ => Some(first),
            };
            rest = others;
            continue;
        }
        let more = others.iter().zip(rest).take_while(|(line, previous)| continues(line, previous));
        let (section, after) = rest.split_at(1 + more.count());
        let first_new = grids.len();
        let follows_table = grids.last().is_some_and(|grid| !grid.is_lone_number());
        read_section(text, section, above, headers, &mut grids);
        match &mut grids[first_new..] {
            // The answer, under its `Output:`.
            [grid]
                if grid.is_lone_number()
                    && follows_table
                    && above.is_some_and(|line| line.label.is_some()) =>
            {
                grids.pop();
            }
            [grid, ..] => {
                grid.skipped = skipped::find(text, above, section, after.first()).or(grid.skipped);
            }
            [] => {}
        }
        (above, rest) = (None, after);
    }
    Ok(grids)
}

/// The lines, with each series of blank lines, or of borders, as one.
fn split(text: &str, mut tokens: Tokenizer, terminator: TokenKind) -> Result<Vec<Line>, ReadError> {
    let mut lines: Vec<Line> = Vec::new();
    loop {
        let (mut line, ending) = Line::read(text, &mut tokens, terminator);
        if line.lone_dashes
            && matches!(lines[..], [.., Line { role: Role::Data | Role::Border, .. }, _])
            && line.role == Role::Border
        {
            line.role = Role::Text;
        }
        let is_filler = matches!(line.role, Role::Blank | Role::Border);
        match lines.last_mut() {
            Some(last) if is_filler && last.role == line.role => {
                last.empty_row = last.empty_row.or(line.empty_row);
                last.has_corner |= line.has_corner;
            }
            _ => lines.push(line),
        }
        if lines.len() > MAX_ROWS {
            let section = lines.iter().rev().take_while(|line| line.role != Role::Text);
            let grid_rows = section.filter(|line| line.role == Role::Data).count();
            return Err(ReadError::new(too_many_rows(grid_rows), line.row.start));
        }
        if ending == TokenKind::End {
            return Ok(lines);
        }
    }
}

/// Turns comments into blank lines, unless they are where most of the numbers are.
fn blank_out_comments(lines: &mut [Line]) {
    let mut numbers = [0, 0];
    for line in lines.iter().filter(|line| line.role == Role::Data) {
        numbers[usize::from(line.row.commented)] += line.row.numbers;
    }
    if numbers[0] >= numbers[1] {
        for line in lines.iter_mut().filter(|line| line.row.commented) {
            line.role = Role::Blank;
        }
    }
}

/// The only line of data, if it alone has semicolons: they then end rows instead of cells.
fn lone_semicolon_row(lines: &[Line]) -> Option<Row> {
    let has_semicolons = |line: &Line| line.row.separator == Separator::Semicolon;
    let mut others = lines.iter().filter(|line| line.role == Role::Data || has_semicolons(line));
    let line = others.next()?;
    (line.role == Role::Data && has_semicolons(line) && others.next().is_none()).then_some(line.row)
}

/// The readings of a lone line with semicolons, in the text `source`.
fn split_at_semicolons(text: &str, row: Row, source: &[u8]) -> Result<Vec<Grid>, ReadError> {
    let tokens = Tokenizer::new(text, row.start, row.end);
    let parts = split(text, tokens, TokenKind::Separator(Separator::Semicolon))?;
    let as_row = Grid::new(&[row]);
    if parts.iter().any(|part| part.role != Role::Data) {
        return Ok(vec![as_row]);
    }
    let as_rows = Grid::new(&rows(&parts));
    // `1;2;3` is a column in a link, but a file, which ends its lines, may mean a row.
    let may_be_csv = parts.len() == row.numbers && matches!(source.last(), Some(b'\n' | b'\r'));
    Ok(if may_be_csv { vec![as_row, as_rows] } else { vec![as_rows] })
}

/// Whether a line is in the same section as the one before. A label such as `Output:` starts anew.
fn continues(line: &Line, previous: &Line) -> bool {
    match line.role {
        Role::Text => false,
        Role::Data => line.label.is_none() || previous.label.is_some(),
        Role::Blank | Role::Border => true,
    }
}

fn rows(lines: &[Line]) -> Vec<Row> {
    lines.iter().filter(|line| line.role == Role::Data).map(|line| line.row).collect()
}

fn read_section(
    text: &str,
    section: &[Line],
    above: Option<&Line>,
    headers: Headers,
    grids: &mut Vec<Grid>,
) {
    let all = rows(section);
    if headers == Headers::Guess && size_header::read(text, &all, grids) {
        return;
    }
    let paragraphs =
        || section.split(|line| line.role == Role::Blank).map(rows).filter(|rows| !rows.is_empty());
    let height = paragraphs().next().map_or(0, |rows| rows.len());
    let one_width = all.iter().all(|row| row.numbers == all[0].numbers);
    let one_height = paragraphs().all(|rows| rows.len() == height);
    // One paragraph, or double spacing.
    if height == all.len() || height == 1 && one_height && one_width {
        return labels::read(text, &all, above, headers, grids);
    }
    if one_width {
        // Copying a table from a web page can put each cell on a line, with blank lines between the rows.
        if one_height && all[0].numbers == 1 {
            grids.push(Grid { cols: Some(height), ..Grid::new(&all) });
        }
        grids.extend(Grid::new(&all).if_within_limits());
    }
    let mut above = above;
    for rows in paragraphs() {
        if headers == Headers::Ignore || !size_header::read(text, &rows, grids) {
            labels::read(text, &rows, above, headers, grids);
        }
        above = None;
    }
}
