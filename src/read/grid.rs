//! Rows that a reader takes to belong together, and the checks that make them a rectangle.

use super::error::ReadError;
use super::number::Value;
use super::row::Row;
use super::token::Separator;
use crate::{Cause, Dungeon};

/// Something that was left out of a grid, by its byte offset.
#[derive(Clone, Copy)]
pub(super) enum Skipped {
    Data(usize),
    Labels(usize),
}

/// One candidate for what a text means.
#[derive(Clone, Default)]
pub(super) struct Grid {
    pub rows: Vec<Row>,
    /// The span of text that it accounts for.
    pub start: usize,
    pub end: usize,
    /// Whether each row starts with a label.
    pub has_row_labels: bool,
    /// The width, if a header gives it and the line breaks do not divide the rows.
    pub cols: Option<usize>,
    /// Whether it is a lone list, whose shape may be stated elsewhere.
    pub flat: bool,
    pub skipped: Option<Skipped>,
    /// What is wrong with it, apart from its cells.
    pub error: Option<ReadError>,
}

impl Grid {
    pub fn new(rows: &[Row]) -> Self {
        let start = rows.first().map_or(0, |row| row.start);
        let end = rows.last().map_or(0, |row| row.end);
        Self { rows: rows.to_vec(), start, end, ..Self::default() }
    }

    pub fn numbers(&self) -> usize {
        self.rows.iter().map(|row| row.numbers).sum()
    }

    pub fn words(&self) -> usize {
        self.rows.iter().map(|row| row.words).sum()
    }

    /// Drops a second reading that is too large, since its error would refuse the whole text.
    pub fn if_within_limits(self) -> Option<Self> {
        let width = self.rows.first().map_or(0, |row| row.numbers);
        (self.rows.len().max(width) <= Dungeon::MAX_SIDE).then_some(self)
    }

    /// Whether it is one number on a line with no header: beside a table, most often the answer.
    pub fn is_lone_number(&self) -> bool {
        matches!(&self.rows[..], [row] if row.own_line && row.numbers == 1 && row.start == self.start)
    }

    /// Whether it is a rectangle of numbers, of whatever size.
    pub fn is_valid(&self, text: &str) -> bool {
        self.read(text, &mut |value| matches!(value, Value::Integer(_) | Value::Infinity)).is_ok()
    }

    pub fn to_dungeon(&self, text: &str) -> Result<Dungeon, ReadError> {
        let mut rooms = Dungeon::reserve(self.numbers().min(Dungeon::MAX_SIDE.pow(2)))
            .map_err(|cause| ReadError::new(cause, self.start))?;
        let cols =
            self.read(text, &mut |value| as_room(value).map(|room| rooms.push(room)).is_some())?;
        Dungeon::new(rooms.len() / cols, cols, rooms)
            .map_err(|error| ReadError::new(error.cause, self.start))
    }

    /// Hands each value in turn to `accept`, which may refuse it. Returns the width, at least 1.
    pub fn read(
        &self,
        text: &str,
        accept: &mut dyn FnMut(Value) -> bool,
    ) -> Result<usize, ReadError> {
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        let mut cols = self.cols;
        // How many empty cells lie in the first gap between tabs, and where it ends.
        let mut first_gap = None;
        for (index, row) in self.rows.iter().enumerate() {
            let too_large = || ReadError::new(Cause::TooLarge, row.start);
            if self.cols.is_none() && index == Dungeon::MAX_SIDE {
                return Err(too_large());
            }
            let (mut found, mut blanks) = (0, 0);
            for cell in row.cells(text).skip(self.has_row_labels.into()) {
                // Programs pad with several tabs, so no value is missing if all gaps are alike.
                if row.separator == Separator::Tab {
                    if cell.value == Value::Missing {
                        blanks += 1;
                        continue;
                    }
                    if found > 0 {
                        let gap = (blanks, cell.start);
                        let first = *first_gap.get_or_insert(gap);
                        if first.0 != blanks {
                            let (_, wider) = gap.max(first);
                            return Err(ReadError::new(Cause::MissingValue, wider));
                        }
                    }
                    blanks = 0;
                }
                if !accept(cell.value) {
                    let error = ReadError::in_cell(text, cell);
                    return Err(if self.cols.is_none() {
                        error.in_room(index, found)
                    } else {
                        error
                    });
                }
                found += 1;
                if self.cols.is_none() && found > Dungeon::MAX_SIDE {
                    return Err(too_large());
                }
            }
            if self.cols.is_none() {
                self.check_shape(text, index, *cols.get_or_insert(found), found)?;
            }
        }
        cols.filter(|&cols| cols > 0).ok_or(ReadError::new(Cause::Empty, self.start))
    }

    fn check_shape(
        &self,
        text: &str,
        index: usize,
        expected: usize,
        found: usize,
    ) -> Result<(), ReadError> {
        let (first, row) = (&self.rows[0], &self.rows[index]);
        if row.indent() != first.indent() {
            let indented = if row.indent() > first.indent() { index } else { 0 };
            Err(ReadError::new(Cause::MissingValue, self.rows[indented].start).in_room(indented, 0))
        } else if found != expected {
            // The first row sets the length, so an empty cell in it would get a whole row blamed.
            let ends_empty =
                row.separator != Separator::Space && first.separators == row.separators;
            let empty = first.first_empty_cell(text).or(ends_empty.then_some(first.end));
            Err(match empty.filter(|_| found > expected) {
                Some(at) => ReadError::new(Cause::MissingValue, at),
                None => ReadError::ragged(index, row.start, expected, found),
            })
        } else {
            Ok(())
        }
    }
}

/// The value as a room's, if it can be one.
pub(super) fn as_room(value: Value) -> Option<i32> {
    let Value::Integer(value) = value else { return None };
    i32::try_from(value)
        .ok()
        .filter(|room| room.unsigned_abs() <= Dungeon::MAX_VALUE.unsigned_abs())
}
