//! Dungeons to and from JavaScript values.

use js_sys::{Int32Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::foreign::{self, Cells, count, field, is_array, item, stringify};
use super::{memory, to_integer};
use crate::{Cause, Dungeon, Error, Position};

#[wasm_bindgen(typescript_custom_section)]
const FLAT_GRID: &str =
    "export interface FlatGrid { rows: number; cols: number; cells: Int32Array }";

/// Reads an array of rows, or `{ rows, cols, cells }`.
#[doc(hidden)]
pub fn read(grid: &JsValue) -> Result<Dungeon, Error> {
    if is_array(grid) {
        return read_nested(grid);
    }
    let (rows, cols, cells) = read_flat(grid)?;
    let mut rooms = reserve(rows * cols)?;
    rooms.resize(rows * cols, 0);
    cells.copy_to(0, &mut rooms)?;
    Dungeon::new(rows, cols, rooms)
}

/// The size and cells of `{ rows, cols, cells }`, checked before anything is copied.
pub(super) fn read_flat(grid: &JsValue) -> Result<(usize, usize, Cells), Error> {
    let cells = field(grid, "cells")?;
    if is_array(grid) || !cells.is_instance_of::<Int32Array>() {
        return Err(Cause::NotAGrid.into());
    }
    let (rows, cols) = (count(grid, "rows")?, count(grid, "cols")?);
    let (expected, found) = (Dungeon::area(rows, cols)?, count(&cells, "length")?);
    if found != expected {
        return Err(Cause::CellCount { expected, found }.into());
    }
    Ok((rows, cols, cells.unchecked_into()))
}

fn read_nested(grid: &JsValue) -> Result<Dungeon, Error> {
    let rows = count(grid, "length")?;
    let (mut rooms, mut expected) = (Vec::new(), 0);
    for row in 0..rows {
        let fail = |cause: Cause, col| Error::from(cause).in_room(Position::new(row, col));
        let line = item(grid, row).ok().filter(is_array).ok_or_else(|| fail(Cause::NotAGrid, 0))?;
        let found = count(&line, "length")?;
        if row == 0 {
            expected = found;
            rooms = reserve(Dungeon::area(rows, found)?)?;
        } else if found != expected {
            return Err(fail(Cause::Ragged { expected, found }, found.min(expected)));
        }
        for col in 0..found {
            let value = item(&line, col).map_err(|cause| fail(cause, col))?;
            rooms.push(room(&value).map_err(|error| fail(error.cause, col))?);
        }
    }
    Dungeon::new(rows, expected, rooms)
}

/// Space for `count` rooms, which leaves some for the work on them.
fn reserve(count: usize) -> Result<Vec<i32>, Error> {
    let rooms = Dungeon::reserve(count)?;
    memory::check(&[])?;
    Ok(rooms)
}

pub(super) fn room(value: &JsValue) -> Result<i32, Error> {
    let number = value.as_f64().filter(|number| !number.is_nan());
    let number = number.ok_or_else(|| Cause::NotANumber { found: excerpt(value) })?;
    match to_integer(number) {
        Some(integer) => Dungeon::room_value(integer),
        None if number.fract().abs() > 0.0 => {
            Err(Cause::NotAnInteger { found: excerpt(value) }.into())
        }
        None => Err(Cause::OutOfRange { found: excerpt(value) }.into()),
    }
}

/// A short description in which `"3"`, `[3]` and `3n` do not look like the number 3.
fn excerpt(value: &JsValue) -> String {
    let text: String = stringify(value).unwrap_or_default().chars().take(40).collect();
    match value {
        _ if value.is_string() => format!("\"{text}\""),
        _ if is_array(value) => format!("[{text}]"),
        _ if value.is_bigint() => format!("{text}n"),
        _ => text,
    }
}

/// For a small dungeon. A large one may not fit in memory twice, and takes [`try_flat`].
#[must_use]
pub fn flat(dungeon: &Dungeon) -> JsValue {
    try_flat(dungeon).unwrap_throw()
}

pub(super) fn try_flat(dungeon: &Dungeon) -> Result<JsValue, Error> {
    Ok(of_cells(dungeon.rows(), dungeon.cols(), &foreign::int32_array(dungeon.rooms())?))
}

pub(super) fn of_cells(rows: usize, cols: usize, cells: &Int32Array) -> JsValue {
    object(&[("rows", &rows.into()), ("cols", &cols.into()), ("cells", cells)])
}

pub(super) fn object(fields: &[(&str, &JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).unwrap_throw();
    }
    object.into()
}
