//! One element's dungeon and all that is derived from it. It stays in wasm memory, and views ask
//! for the parts that they show.

mod boards;
mod tutoring;

use std::cell::OnceCell;
use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{argument, grid, to_js, to_number};
use crate::edit::Axis;
use crate::solve::{Flood, Route};
use crate::trace::Loss;
use crate::tutor::Quiz;
use crate::{Dungeon, Method, Position, Solution, Trace, solve, write};

/// What does not change while a method's trace is played.
#[derive(Serialize, Tsify)]
struct Outcome<'a> {
    length: usize,
    answer: Option<i64>,
    route: Option<&'a Route>,
    loss: Option<Loss>,
}

/// Each part is made when it is first asked for, and dropped when the dungeon changes.
#[derive(Default)]
struct Derived {
    solution: OnceCell<Arc<Solution>>,
    trace: OnceCell<Trace>,
    flood: Option<Flood>,
    quiz: Option<Quiz>,
}

#[wasm_bindgen]
pub struct Scene {
    dungeon: Dungeon,
    method: Method,
    derived: Derived,
}

/// The dungeon.
#[wasm_bindgen]
impl Scene {
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &JsValue) -> Result<Scene, JsValue> {
        Ok(Self {
            dungeon: grid::read(grid)?,
            method: Method::default(),
            derived: Derived::default(),
        })
    }

    pub fn load(&mut self, grid: &JsValue) -> Result<(), JsValue> {
        self.dungeon = grid::read(grid)?;
        self.derived = Derived::default();
        Ok(())
    }

    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.dungeon.rows()
    }

    #[wasm_bindgen(getter)]
    pub fn cols(&self) -> usize {
        self.dungeon.cols()
    }

    #[wasm_bindgen(unchecked_return_type = "FlatGrid")]
    pub fn grid(&self) -> JsValue {
        grid::flat(&self.dungeon)
    }

    pub fn room(&self, row: usize, col: usize) -> Option<f64> {
        self.inside(row, col).map(|at| to_number(self.dungeon.room(at)))
    }

    #[wasm_bindgen(js_name = setRoom)]
    pub fn set_room(&mut self, row: usize, col: usize, value: &JsValue) -> Result<(), JsValue> {
        let value = grid::room(value)?;
        if let Some(at) = self.inside(row, col) {
            // Dropped first, so that nothing shares the rooms and they change in place.
            self.derived = Derived::default();
            self.dungeon.set_room(at, value);
        }
        Ok(())
    }

    /// A copy in which `removed` rows or columns from `start` give way to `inserted` empty ones.
    #[wasm_bindgen(unchecked_return_type = "FlatGrid")]
    pub fn spliced(
        &self,
        #[wasm_bindgen(unchecked_param_type = "\"rows\" | \"cols\"")] axis: &str,
        start: usize,
        removed: usize,
        inserted: usize,
    ) -> Result<JsValue, JsValue> {
        let axis = if axis == "rows" { Axis::Rows } else { Axis::Cols };
        Ok(grid::flat(&self.dungeon.spliced(axis, start..start + removed, inserted)?))
    }

    #[wasm_bindgen(unchecked_return_type = "FlatGrid")]
    pub fn resized(&self, rows: usize, cols: usize) -> Result<JsValue, JsValue> {
        Ok(grid::flat(&self.dungeon.resized(rows, cols)?))
    }

    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Format")] format: JsValue,
    ) -> String {
        write::write(&self.dungeon, argument::variant(&format))
    }
}

/// The solution, and the current method's trace.
#[wasm_bindgen]
impl Scene {
    #[wasm_bindgen(js_name = minHealth)]
    pub fn min_health(&self) -> f64 {
        // The answer alone is not worth making a table for.
        let known = self.derived.solution.get().map(|solution| solution.min_health());
        to_number(known.unwrap_or_else(|| crate::min_health(&self.dungeon)))
    }

    #[wasm_bindgen(js_name = bestRoute, unchecked_return_type = "Route")]
    pub fn best_route(&self) -> JsValue {
        to_js(self.solution().best_route())
    }

    #[wasm_bindgen(js_name = setMethod)]
    pub fn set_method(&mut self, method: &str) -> Result<(), JsValue> {
        self.method = method.parse()?;
        self.derived.trace.take();
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn outcome(&self) -> JsValue {
        let trace = self.trace();
        to_js(&Outcome {
            length: trace.len(),
            answer: trace.answer(),
            route: trace.route(),
            loss: trace.loss(),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self, done: usize) -> JsValue {
        to_js(&self.trace().frame(done))
    }

    #[wasm_bindgen(unchecked_return_type = "Explanation | null")]
    pub fn origin(&self, row: usize, col: usize, done: usize) -> JsValue {
        to_js(&self.inside(row, col).and_then(|at| self.trace().origin(at, done)))
    }
}

impl Scene {
    fn inside(&self, row: usize, col: usize) -> Option<Position> {
        Some(Position::new(row, col)).filter(|&at| self.dungeon.contains(at))
    }

    fn solution(&self) -> &Arc<Solution> {
        self.derived.solution.get_or_init(|| Arc::new(solve(&self.dungeon)))
    }

    fn trace(&self) -> &Trace {
        self.derived.trace.get_or_init(|| Trace::new(Arc::clone(self.solution()), self.method))
    }
}
