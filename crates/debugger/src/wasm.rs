//! The JavaScript bindings. They convert and delegate, and hold no rules.

#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]
#![allow(private_interfaces, reason = "only JavaScript calls what is public here")]

use dungeon_dp::internal::{from_js, grid, to_js, to_number};
use dungeon_dp::solve;
use dungeon_dp_recording::{Ending, Recording};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::analysis::{self, Analysis};
use crate::execution::{Execution, replay};
use crate::meaning::CellMeaning;
use crate::position::PaddedPosition;
use crate::printed;
use crate::timeline::Timeline;

/// Judges a printed table, under the `chosen` meaning or else the one that fits best. It throws a
/// `Problem`.
#[wasm_bindgen(js_name = judgeTable, unchecked_return_type = "TableVerdict")]
pub fn judge_table(
    grid: &JsValue,
    table: &str,
    chosen: Option<Ts<CellMeaning>>,
) -> Result<JsValue, JsValue> {
    let chosen = chosen.map(from_js).transpose()?;
    Ok(to_js(&printed::judge_table(&solve(&grid::read(grid)?), table, chosen)?))
}

#[wasm_bindgen(js_name = sampleDungeons, unchecked_return_type = "FlatGrid[]")]
pub fn sample_dungeons() -> Vec<JsValue> {
    analysis::sample_dungeons().iter().map(grid::flat).collect()
}

/// A recording that has been read.
#[wasm_bindgen]
pub struct RecordedRun(Execution);

#[wasm_bindgen]
impl RecordedRun {
    #[wasm_bindgen(constructor)]
    pub fn new(
        grid: &JsValue,
        events: Vec<f64>,
        texts: Vec<String>,
        ending: &str,
    ) -> Result<Self, JsValue> {
        let ending = Ending::named(ending).ok_or_else(|| JsError::new("unknown ending"))?;
        Ok(Self(replay(&grid::read(grid)?, Recording { events, texts, ending })))
    }
}

#[wasm_bindgen]
pub struct ProgramAnalysis(Analysis);

#[wasm_bindgen]
impl ProgramAnalysis {
    /// It takes over the runs, which are of the `sample_dungeons`.
    #[wasm_bindgen(constructor)]
    pub fn new(runs: Vec<RecordedRun>) -> Self {
        Self(Analysis::new(runs.into_iter().map(|run| run.0).collect()))
    }

    /// It takes over the run.
    pub fn timeline(&self, run: RecordedRun) -> RunTimeline {
        RunTimeline(Timeline::new(&self.0, run.0))
    }
}

#[wasm_bindgen]
pub struct RunTimeline(Timeline);

#[wasm_bindgen]
impl RunTimeline {
    #[wasm_bindgen(unchecked_return_type = "RunSummary")]
    pub fn summary(&self) -> JsValue {
        to_js(&self.0.summary())
    }

    #[wasm_bindgen(unchecked_return_type = "RunFrame | null")]
    pub fn frame(&self, index: usize) -> JsValue {
        to_js(&self.0.frame(index))
    }

    /// Two numbers a cell: the index of its state, and its value. NaN stands for none.
    pub fn cells(&self, frame: usize) -> Vec<f64> {
        let cells = self.0.cells(frame).into_iter();
        let pairs =
            cells.flat_map(|(state, value)| [state.map(|state| f64::from(state as u8)), value]);
        pairs.map(|number| number.unwrap_or(f64::NAN)).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Shown | null")]
    pub fn cell(&self, frame: usize, row: i32, col: i32) -> JsValue {
        to_js(&self.0.cell(frame, position(row, col)))
    }

    pub fn expected(&self) -> Vec<f64> {
        self.0.expected().map(to_number).collect()
    }

    pub fn origin(&self, frame: usize, row: i32, col: i32) -> Option<usize> {
        self.0.origin(frame, position(row, col))
    }
}

fn position(row: i32, col: i32) -> PaddedPosition {
    PaddedPosition { row: row.into(), col: col.into() }
}
