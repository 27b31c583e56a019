//! A scene's boards, as cells or as the samples of a heat map.

use js_sys::{Float64Array, Uint8Array};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Scene;
use crate::Method;
use crate::solve::Flood;
use crate::trace::{Cell, CellSource};
use crate::tutor::{self, QuizLog};
use crate::wasm::area::Area;
use crate::wasm::{from_js, grid, to_js, to_number};

/// Which of a scene's boards is asked for.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BoardQuery {
    Rooms,
    Needs,
    Trace { method: Method, done: usize },
    Reach { health: i64 },
    Quiz(QuizLog),
}

#[wasm_bindgen]
impl Scene {
    /// An area's cells, row after row.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn cells(&mut self, board: Ts<BoardQuery>, area: Ts<Area>) -> Result<JsValue, JsValue> {
        let area = from_js(area)?.within(&self.dungeon);
        let (source, mut cells) = (self.cell_source(from_js(board)?), Vec::new());
        area.sample(area.rows, area.cols, |at| cells.push(source(at)));
        Ok(to_js(&cells))
    }

    /// A `height` × `width` lattice of an area's cells: each one's value, or NaN, and its look.
    #[wasm_bindgen(unchecked_return_type = "{ values: Float64Array; looks: Uint8Array }")]
    pub fn sample(
        &mut self,
        board: Ts<BoardQuery>,
        area: Ts<Area>,
        height: usize,
        width: usize,
    ) -> Result<JsValue, JsValue> {
        let area = from_js(area)?.within(&self.dungeon);
        let source = self.cell_source(from_js(board)?);
        let (mut values, mut looks) =
            (Vec::with_capacity(height * width), Vec::with_capacity(height * width));
        area.sample(height, width, |at| {
            let cell = source(at);
            values.push(cell.value.map_or(f64::NAN, to_number));
            looks.push(cell.look as u8);
        });
        let (values, looks) = (Float64Array::from(&values[..]), Uint8Array::from(&looks[..]));
        Ok(grid::object(&[("values", &values), ("looks", &looks)]))
    }
}

impl Scene {
    fn cell_source(&mut self, board: BoardQuery) -> CellSource<'_> {
        match board {
            BoardQuery::Rooms => Box::new(|at| Cell::filled(self.dungeon.room(at))),
            BoardQuery::Needs => Box::new(|at| Cell::filled(self.solution().need(at))),
            BoardQuery::Trace { method, done } => self.trace(method).cell_source(done),
            BoardQuery::Reach { health } => self.reach(health),
            BoardQuery::Quiz(log) => self.replay(log).cell_source(),
        }
    }

    fn reach(&mut self, start: i64) -> CellSource<'_> {
        let flood = self.cache.flood.take().filter(|flood| flood.start() == start);
        let flood =
            self.cache.flood.insert(flood.unwrap_or_else(|| Flood::new(&self.dungeon, start)));
        tutor::reach(super::solution(&self.cache.solution, &self.dungeon), flood)
    }
}
