//! What the package's public functions call.

use js_sys::{Array, Float64Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{grid, to_js, to_number};
use crate::solve::min_health_streamed;
use crate::{Position, Warning};

#[wasm_bindgen(js_name = minHealth)]
pub fn min_health(grid: &JsValue) -> Result<f64, JsValue> {
    let answer = match stream(grid) {
        Some(answer) => answer,
        None => crate::min_health(&grid::read(grid)?),
    };
    Ok(to_number(answer))
}

/// The quick way, for a flat grid of ordinary values. It leaves every refusal to [`grid::read`].
fn stream(grid: &JsValue) -> Option<i64> {
    let (rows, cols, cells) = grid::read_flat(grid).ok().filter(|_| !grid.is_array())?;
    let index = |index| u32::try_from(index).unwrap_throw();
    min_health_streamed(rows, cols, |start, band| {
        cells.subarray(index(start), index(start + band.len())).copy_to(band);
    })
}

#[wasm_bindgen(unchecked_return_type = "{ cols: number; needs: Float64Array; route: Route }")]
pub fn solve(grid: &JsValue) -> Result<JsValue, JsValue> {
    let solution = crate::solve(&grid::read(grid)?);
    let dungeon = solution.dungeon();
    // A row at a time, so that wasm memory never holds the table twice.
    let needs = Float64Array::new_with_length(dungeon.rooms().len().try_into().unwrap_throw());
    for (row, offset) in (0..dungeon.rows()).zip((0..).step_by(dungeon.cols())) {
        let line: Vec<_> = (0..dungeon.cols())
            .map(|col| to_number(solution.need(Position::new(row, col))))
            .collect();
        needs.set(&Float64Array::from(&line[..]), offset);
    }
    Ok(grid::object(&[
        ("cols", &dungeon.cols().into()),
        ("needs", &needs),
        ("route", &to_js(solution.best_route())),
    ]))
}

#[derive(Serialize, Tsify)]
struct ReadWarning {
    warning: Warning,
    message: String,
}

/// The preferred reading comes first in `grids`.
#[wasm_bindgen(
    unchecked_return_type = "{ grids: [FlatGrid, ...FlatGrid[]]; warnings: ReadWarning[] }"
)]
pub fn parse(text: &str) -> Result<JsValue, JsValue> {
    let reading = crate::parse(text)?;
    let grids: Array =
        std::iter::once(&reading.dungeon).chain(&reading.alternatives).map(grid::flat).collect();
    let worded = |warning: Warning| ReadWarning { message: warning.to_string(), warning };
    let warnings: Vec<_> = reading.warnings.into_iter().map(worded).collect();
    Ok(grid::object(&[("grids", &grids), ("warnings", &to_js(&warnings))]))
}

#[wasm_bindgen]
pub struct TraceHandle(crate::Trace);

#[wasm_bindgen]
impl TraceHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &JsValue, method: &str) -> Result<TraceHandle, JsValue> {
        let method = method.parse()?;
        Ok(Self(crate::trace(&grid::read(grid)?, method)))
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.len()
    }

    #[wasm_bindgen(getter)]
    pub fn answer(&self) -> Option<f64> {
        self.0.answer().map(to_number)
    }

    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn at(&self, index: usize) -> JsValue {
        to_js(&self.0.at(index))
    }
}
