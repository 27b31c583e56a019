//! What the package's public functions call.

use js_sys::{Array, Float64Array, Function};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{grid, to_integer, to_js, to_number};
use crate::solve::min_health_streamed;
use crate::{Dungeon, Position, Verdict, Warning};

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
struct Caution {
    warning: Warning,
    message: String,
}

/// The preferred reading comes first in `grids`.
#[wasm_bindgen(unchecked_return_type = "{ grids: [FlatGrid, ...FlatGrid[]]; cautions: Caution[] }")]
pub fn parse(text: &str) -> Result<JsValue, JsValue> {
    let reading = crate::parse(text)?;
    let grids: Array =
        std::iter::once(&reading.dungeon).chain(&reading.alternatives).map(grid::flat).collect();
    let caution = |warning: Warning| Caution { message: warning.to_string(), warning };
    let cautions: Vec<_> = reading.warnings.into_iter().map(caution).collect();
    Ok(grid::object(&[("grids", &grids), ("cautions", &to_js(&cautions))]))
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

/// `attempt` runs the solution and must not throw; `outcome` is what it returned on `grid`.
#[wasm_bindgen(
    unchecked_return_type = "{ tried: number } | { grid: FlatGrid; outcome: unknown; expected: number; mistake: Mistake | null }"
)]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "(grid: FlatGrid) => unknown")] attempt: &Function,
) -> JsValue {
    let run = |dungeon: &Dungeon| {
        let outcome = attempt.call1(&JsValue::UNDEFINED, &grid::flat(dungeon))?;
        outcome.as_f64().and_then(to_integer).ok_or(outcome)
    };
    match crate::check(run) {
        Verdict::Passed { tried } => grid::object(&[("tried", &tried.into())]),
        Verdict::Failed(failure) => {
            let outcome =
                failure.actual.map_or_else(|other| other, |answer| to_number(answer).into());
            grid::object(&[
                ("grid", &grid::flat(&failure.dungeon)),
                ("outcome", &outcome),
                ("expected", &to_number(failure.expected).into()),
                ("mistake", &to_js(&failure.mistake)),
            ])
        }
    }
}
