//! A scene's boards, as cells or as the samples of a heat map.

use js_sys::{Float64Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::Scene;
use crate::solve::Flood;
use crate::trace::{Cell, CellSource};
use crate::tutor;
use crate::wasm::{argument, grid, to_js, to_number};

#[wasm_bindgen(typescript_custom_section)]
const BOARD_QUERY: &str = r#"export type BoardQuery =
  | { kind: "rooms" }
  | { kind: "needs" }
  | { kind: "trace"; method: Method; done: number }
  | { kind: "reach"; health: number }
  | { kind: "quiz"; log: QuizLog };"#;

#[wasm_bindgen]
impl Scene {
    /// An area's cells, row after row.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn cells(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BoardQuery")] board: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Area")] area: JsValue,
    ) -> JsValue {
        let area = argument::area(&area).within(&self.dungeon);
        let (source, mut cells) = (self.cell_source(&board), Vec::new());
        area.sample(area.rows, area.cols, |at| cells.push(source(at)));
        to_js(&cells)
    }

    /// A `height` × `width` lattice of an area's cells: each one's value, or NaN, and its look.
    #[wasm_bindgen(unchecked_return_type = "{ values: Float64Array; looks: Uint8Array }")]
    pub fn sample(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BoardQuery")] board: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Area")] area: JsValue,
        height: usize,
        width: usize,
    ) -> JsValue {
        let area = argument::area(&area).within(&self.dungeon);
        let source = self.cell_source(&board);
        let (mut values, mut looks) =
            (Vec::with_capacity(height * width), Vec::with_capacity(height * width));
        area.sample(height, width, |at| {
            let cell = source(at);
            values.push(cell.value.map_or(f64::NAN, to_number));
            looks.push(cell.look as u8);
        });
        let (values, looks) = (Float64Array::from(&values[..]), Uint8Array::from(&looks[..]));
        grid::object(&[("values", &values), ("looks", &looks)])
    }
}

impl Scene {
    fn cell_source(&mut self, board: &JsValue) -> CellSource<'_> {
        match argument::text(board, "kind").as_str() {
            "rooms" => Box::new(|at| Cell::filled(self.dungeon.room(at))),
            "needs" => Box::new(|at| Cell::filled(self.solution().need(at))),
            "trace" => {
                let method = argument::method(&argument::text(board, "method"));
                self.trace(method).cell_source(argument::size(board, "done"))
            }
            "reach" => self.reach(argument::integer(board, "health")),
            _ => self.replay(&argument::field(board, "log")).cell_source(),
        }
    }

    fn reach(&mut self, start: i64) -> CellSource<'_> {
        let flood = self.cache.flood.take().filter(|flood| flood.start() == start);
        let flood =
            self.cache.flood.insert(flood.unwrap_or_else(|| Flood::new(&self.dungeon, start)));
        tutor::reach(super::solution(&self.cache.solution, &self.dungeon), flood)
    }
}
