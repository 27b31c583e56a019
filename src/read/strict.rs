//! Text that has one meaning or none: a typed value, and the dungeon in a link.

use super::cursor::{Cursor, END, is_space};
use super::error::ReadError;
use super::grid::as_room;
use super::limits::check_length;
use super::number::{self, MAX_SAFE_INTEGER, Value};
use super::token::Cell;
use crate::{Cause, Dungeon, Error};

/// Reads a value typed into a room.
pub(crate) fn room(text: &str) -> Result<i32, Error> {
    let cell = typed(text);
    as_room(cell.value).ok_or_else(|| ReadError::in_cell(text, cell).cause.into())
}

/// Reads a typed health, which may be any integer that JavaScript holds exactly.
pub(crate) fn integer(text: &str) -> Result<i64, Error> {
    let cell = typed(text);
    match cell.value {
        Value::Integer(value) if value.unsigned_abs() <= MAX_SAFE_INTEGER => Ok(value),
        _ => Err(ReadError::in_cell(text, cell).cause.into()),
    }
}

/// The whole text as one cell.
fn typed(text: &str) -> Cell {
    let is_blank = |char| is_space(char) || matches!(char, b'\t' | b'\n');
    let text = text.trim_ascii_end();
    let mut cursor = Cursor::new(text, 0);
    cursor.eat_while(is_blank);
    let mut cell = Cell { value: Value::Missing, start: cursor.at, end: text.len() };
    if cursor.char == END {
        return cell;
    }
    let negative = number::sign(&mut cursor);
    cursor.eat_while(is_blank);
    let unsigned = number::starts(cursor) && !matches!(cursor.char, b'-' | b'+');
    let value = if unsigned { number::read(&mut cursor) } else { Value::Malformed };
    cursor.eat_while(is_blank);
    cell.value = match value {
        Value::Ambiguous => value,
        _ if cursor.char != END => Value::Malformed,
        Value::Integer(magnitude) if negative => Value::Integer(-magnitude),
        _ => value,
    };
    cell
}

/// Reads the dungeon of a link: `-?digits`, with `,` between rooms and `;` between rows.
pub(crate) fn link(text: &str) -> Result<Dungeon, Error> {
    check_length(text)?;
    if text.is_empty() {
        return Err(Cause::Empty.into());
    }
    let mut rooms = Vec::new();
    let (mut rows, mut cols, mut start) = (0, None, 0);
    for row in text.as_bytes().split(|&byte| byte == b';') {
        let row_start = start;
        let mut found = 0;
        for numeral in row.split(|&byte| byte == b',') {
            let cell = Cell { value: plain_integer(numeral), start, end: start + numeral.len() };
            rooms.push(
                as_room(cell.value).ok_or_else(|| {
                    ReadError::in_cell(text, cell).in_room(rows, found).locate(text)
                })?,
            );
            found += 1;
            Dungeon::area(rows + 1, found)
                .map_err(|error| ReadError::new(error.cause, start).locate(text))?;
            start = cell.end + 1;
        }
        let expected = *cols.get_or_insert(found);
        if found != expected {
            return Err(ReadError::ragged(rows, row_start, expected, found).locate(text));
        }
        rows += 1;
    }
    Dungeon::new(rows, cols.unwrap_or(0), rooms)
}

fn plain_integer(numeral: &[u8]) -> Value {
    let (sign, digits) = match numeral {
        [] => return Value::Missing,
        [b'-', digits @ ..] => (-1, digits),
        digits => (1, digits),
    };
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Value::Malformed;
    }
    let append =
        |value: i64, digit: &u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
    Value::Integer(sign * digits.iter().fold(0, append))
}
