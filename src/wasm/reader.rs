//! The reader of free text.

use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{grid, memory, to_js};
use crate::Warning;

#[derive(Serialize, Tsify)]
struct ReadWarning {
    warning: Warning,
    message: String,
}

/// The bindings copy a text in before any of our code runs, so its size is checked beforehand.
#[wasm_bindgen(js_name = checkMemory)]
pub fn check_memory(bytes: usize) -> Result<(), JsValue> {
    Ok(memory::check(&[bytes])?)
}

/// The preferred reading comes first in `grids`.
#[wasm_bindgen(
    unchecked_return_type = "{ grids: [FlatGrid, ...FlatGrid[]]; warnings: ReadWarning[] }"
)]
pub fn parse(text: &str) -> Result<JsValue, JsValue> {
    let reading = crate::parse(text)?;
    let grids = Array::new();
    for dungeon in std::iter::once(&reading.dungeon).chain(&reading.alternatives) {
        grids.push(&grid::try_flat(dungeon)?);
    }
    let worded = |warning: Warning| ReadWarning { message: warning.to_string(), warning };
    let warnings: Vec<_> = reading.warnings.into_iter().map(worded).collect();
    Ok(grid::object(&[("grids", &grids), ("warnings", &to_js(&warnings))]))
}
