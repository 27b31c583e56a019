//! Errors while reading. They hold byte offsets, since counting lines costs a pass over the text.

use super::number::Value;
use super::token::Cell;
use crate::{Cause, Error, Place, Position};

/// The most characters of the input that a message repeats.
const EXCERPT_LEN: usize = 24;

#[derive(Clone)]
pub(super) struct ReadError {
    pub cause: Cause,
    pub at: usize,
    pub room: Option<Position>,
}

impl ReadError {
    pub fn new(cause: Cause, at: usize) -> Self {
        Self { cause, at, room: None }
    }

    pub fn in_room(self, row: usize, col: usize) -> Self {
        Self { room: Some(Position::new(row, col)), ..self }
    }

    /// A row that starts at the offset `at` has `found` cells, and the first row `expected`.
    pub fn ragged(row: usize, at: usize, expected: usize, found: usize) -> Self {
        Self::new(Cause::Ragged { expected, found }, at).in_room(row, found.min(expected))
    }

    /// Why this cell is not an acceptable integer.
    pub fn in_cell(text: &str, cell: Cell) -> Self {
        let found = excerpt(text, cell.start, cell.end);
        let cause = match cell.value {
            Value::Integer(_) | Value::Huge => Cause::OutOfRange { found },
            Value::Fraction => Cause::NotAnInteger { found },
            Value::Ambiguous => Cause::AmbiguousNumber { found },
            Value::Infinity | Value::Word | Value::Malformed => Cause::NotANumber { found },
            Value::Missing => Cause::MissingValue,
        };
        Self::new(cause, cell.start)
    }

    pub fn not_a_row(text: &str, start: usize, end: usize) -> Self {
        Self::new(Cause::NotARow { found: excerpt(text, start, end) }, start)
    }

    pub fn locate(self, text: &str) -> Error {
        Error { cause: self.cause, room: self.room, place: Some(place(text, self.at)) }
    }
}

/// The line and column of a byte offset.
pub(super) fn place(text: &str, at: usize) -> Place {
    let mut place = Place { line: 1, column: 1 };
    let mut previous = '\0';
    for char in text.get(..at).unwrap_or_default().chars() {
        match char {
            '\n' if previous == '\r' => {}
            '\n' | '\r' => place = Place { line: place.line + 1, column: 1 },
            '\u{feff}' => {}
            _ => place.column += 1,
        }
        previous = char;
    }
    place
}

/// The start of a span, short and on one line.
fn excerpt(text: &str, start: usize, end: usize) -> String {
    let mut excerpt = String::new();
    for (count, char) in text.get(start..end).unwrap_or_default().chars().enumerate() {
        if count == EXCERPT_LEN {
            excerpt.push('…');
            break;
        }
        excerpt.push(if char < ' ' { ' ' } else { char });
    }
    excerpt
}
