//! What was wrong with an input, and where.

use std::fmt;

use serde::Serialize;

use crate::Position;

/// Input that was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// What was wrong.
    pub cause: Cause,
    /// The room at fault, if one is.
    pub room: Option<Position>,
    /// Where the fault is, if the input was text.
    pub place: Option<Place>,
}

/// A spot in a text, counted in characters from 1, as editors do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character within the line.
    pub column: usize,
}

/// The reason for an [`Error`]. A `found` text is a short excerpt of the input.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum Cause {
    #[error("a dungeon needs at least one room")]
    Empty,
    #[error("this row's length is {found}, but the first row's is {expected}")]
    Ragged { expected: usize, found: usize },
    #[error("a dungeon has at most 4,096 rows and 4,096 columns")]
    TooLarge,
    #[error("{found} is not a number")]
    NotANumber { found: String },
    #[error("{found} is not a whole number")]
    NotAnInteger { found: String },
    #[error("{found} is outside the range ±1,000,000,000")]
    OutOfRange { found: String },
    #[error("a dungeon is an array of rows, or {{ rows, cols, cells }} with an Int32Array")]
    NotAGrid,
    #[error("this size takes a cell count of {expected}, not {found}")]
    CellCount { expected: usize, found: usize },
    #[error("there is no method called {found}")]
    UnknownMethod { found: String },
    #[error("there is no grid of numbers in this text")]
    NoGrid,
    #[error("a value is missing here")]
    MissingValue,
    #[error("{found} could be one number or several; write numbers without separators")]
    AmbiguousNumber { found: String },
    #[error("{found} is not a row of numbers")]
    NotARow { found: String },
    #[error("this bracket has no partner; the text may be cut off")]
    UnmatchedBracket,
    #[error("the text can be read in {count} ways")]
    SeveralReadings { count: usize },
    #[error("this may be data, but was left out")]
    SkippedData,
    #[error("the text is longer than 256 MB")]
    TextTooLong,
    #[error("brackets are nested more than 64 deep")]
    TooDeep,
    #[error("the text has more than 65,536 lines or bracketed rows")]
    TooManyLines,
    #[error("there is not enough memory for this")]
    OutOfMemory,
}

impl Error {
    pub(crate) fn in_room(self, room: Position) -> Self {
        Self { room: Some(room), ..self }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { cause, room: None, place: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.place, self.room) {
            // Where each row has its own line, the line's number is enough.
            (Some(Place { line, column }), Some(room)) if room.row + 1 != line => {
                write!(f, "line {line}, column {column} (row {}): ", room.row + 1)?;
            }
            (Some(Place { line, column }), _) => write!(f, "line {line}, column {column}: ")?,
            (None, Some(room)) => write!(f, "room {room}: ")?,
            (None, None) => {}
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for Error {}
