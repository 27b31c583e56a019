//! The exports of the `check` module.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::{grid, to_integer, to_js, to_number};
use crate::{Dungeon, Verdict, read};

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

#[wasm_bindgen(unchecked_return_type = "Audit")]
pub fn audit(grid: &JsValue, table: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&crate::check::audit(&crate::solve(&grid::read(grid)?), &read::table(table)?)))
}
