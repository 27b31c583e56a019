//! The exports of the `debugger` module: a student's printed table, and their recorded runs.

use js_sys::Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::check::{self, Ending, Recording, Run, Spot, Study, TableReading, Timeline};
use crate::solve;
use crate::wasm::{from_js, grid, to_js, to_number};

/// Without a `chosen` reading, the table is read in the way that fits best.
#[wasm_bindgen(unchecked_return_type = "Audit")]
pub fn audit(
    grid: &JsValue,
    table: &str,
    chosen: Option<Ts<TableReading>>,
) -> Result<JsValue, JsValue> {
    let chosen = chosen.map(from_js).transpose()?;
    Ok(to_js(&check::audit(&solve(&grid::read(grid)?), table, chosen)?))
}

#[wasm_bindgen(unchecked_return_type = "FlatGrid[]")]
pub fn probes() -> Array {
    check::probes().iter().map(grid::flat).collect()
}

/// A recording that has been read.
#[wasm_bindgen]
pub struct RecordedRun(Run);

#[wasm_bindgen]
impl RecordedRun {
    #[wasm_bindgen(constructor)]
    pub fn new(
        grid: &JsValue,
        events: Vec<f64>,
        texts: Vec<String>,
        ending: Ts<Ending>,
    ) -> Result<Self, JsValue> {
        let recording = Recording { events, texts, ending: from_js(ending)? };
        Ok(Self(Run::new(&grid::read(grid)?, recording)))
    }
}

#[wasm_bindgen]
pub struct ProgramStudy(Study);

#[wasm_bindgen]
impl ProgramStudy {
    /// It takes over the runs, which are of the `probes`.
    #[wasm_bindgen(constructor)]
    pub fn new(runs: Vec<RecordedRun>) -> Self {
        Self(Study::new(runs.into_iter().map(|run| run.0).collect()))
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
        to_js(&self.0.cell(frame, spot(row, col)))
    }

    pub fn expected(&self) -> Vec<f64> {
        self.0.expected().map(to_number).collect()
    }

    pub fn origin(&self, frame: usize, row: i32, col: i32) -> Option<usize> {
        self.0.origin(frame, spot(row, col))
    }
}

fn spot(row: i32, col: i32) -> Spot {
    Spot { row: row.into(), col: col.into() }
}
