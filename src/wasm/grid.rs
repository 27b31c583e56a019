//! Dungeons to and from JavaScript values.

use js_sys::{Array, Int32Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::to_integer;
use crate::{Cause, Dungeon, Error, Position};

#[wasm_bindgen(typescript_custom_section)]
const FLAT_GRID: &str =
    "export interface FlatGrid { rows: number; cols: number; cells: Int32Array }";

#[wasm_bindgen]
extern "C" {
    /// JavaScript formats its own values, which keeps float formatting out of the wasm.
    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> Result<String, JsValue>;
}

/// Reads an array of rows, or `{ rows, cols, cells }`.
pub(super) fn read(grid: &JsValue) -> Result<Dungeon, Error> {
    if let Some(rows) = grid.dyn_ref::<Array>() {
        return read_nested(rows);
    }
    let (rows, cols, cells) = read_flat(grid)?;
    Dungeon::new(rows, cols, cells.to_vec())
}

/// The size and cells of `{ rows, cols, cells }`, checked before anything is copied.
pub(super) fn read_flat(grid: &JsValue) -> Result<(usize, usize, Int32Array), Error> {
    let field = |name: &str| Reflect::get(grid, &name.into()).map_err(|_| Cause::NotAGrid);
    let side = |name| {
        let side = field(name)?
            .as_f64()
            .and_then(to_integer)
            .filter(|&side| side >= 0)
            .ok_or(Cause::NotAGrid)?;
        usize::try_from(side).map_err(|_| Cause::TooLarge)
    };
    let cells: Int32Array = field("cells")?.dyn_into().map_err(|_| Cause::NotAGrid)?;
    let (rows, cols) = (side("rows")?, side("cols")?);
    let (expected, found) = (Dungeon::area(rows, cols)?, cells.length() as usize);
    if found != expected {
        return Err(Cause::CellCount { expected, found }.into());
    }
    Ok((rows, cols, cells))
}

fn read_nested(rows: &Array) -> Result<Dungeon, Error> {
    let (mut rooms, mut expected) = (Vec::new(), 0);
    for (row, line) in rows.iter().enumerate() {
        let fail = |cause: Cause, col| Error::from(cause).in_room(Position::new(row, col));
        let line: Array = line.dyn_into().map_err(|_| fail(Cause::NotAGrid, 0))?;
        let found = line.length() as usize;
        if row == 0 {
            expected = found;
            rooms.reserve(Dungeon::area(rows.length() as usize, found)?);
        } else if found != expected {
            return Err(fail(Cause::Ragged { expected, found }, found.min(expected)));
        }
        for (col, value) in line.iter().enumerate() {
            rooms.push(room(&value).map_err(|error| fail(error.cause, col))?);
        }
    }
    Dungeon::new(rows.length() as usize, expected, rooms)
}

pub(super) fn room(value: &JsValue) -> Result<i32, Error> {
    let number = value.as_f64().filter(|number| !number.is_nan());
    let found = || excerpt(value);
    match number.map(|number| (number, to_integer(number))) {
        None => Err(Cause::NotANumber { found: found() }.into()),
        Some((_, Some(integer))) => Dungeon::room_value(integer),
        Some((number, None)) if number.fract().abs() > 0.0 => {
            Err(Cause::NotAnInteger { found: found() }.into())
        }
        Some(_) => Err(Cause::OutOfRange { found: found() }.into()),
    }
}

/// A short description in which `"3"`, `[3]` and `3n` do not look like the number 3.
fn excerpt(value: &JsValue) -> String {
    let text: String = stringify(value).unwrap_or_default().chars().take(40).collect();
    match value {
        _ if value.is_string() => format!("\"{text}\""),
        _ if value.is_array() => format!("[{text}]"),
        _ if value.is_bigint() => format!("{text}n"),
        _ => text,
    }
}

pub(super) fn flat(dungeon: &Dungeon) -> JsValue {
    let cells = Int32Array::from(dungeon.rooms());
    object(&[("rows", &dungeon.rows().into()), ("cols", &dungeon.cols().into()), ("cells", &cells)])
}

pub(super) fn object(fields: &[(&str, &JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &(*name).into(), value).unwrap_throw();
    }
    object.into()
}
