//! One element's dungeon, kept in wasm memory. Views ask for the parts that they show.
//!
//! Only `load` and `setRoom` change what it answers. The other methods fill a cache.

mod boards;
mod reserve;
mod tutoring;

use std::cell::OnceCell;
use std::sync::Arc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::builder::Builder;
use super::{from_js, grid, memory, to_js, to_number};
use crate::edit::Axis;
use crate::solve::{Flood, table_bytes};
use crate::tutor::{Quiz, QuizLog};
use crate::write::Format;
use crate::{Dungeon, Method, Position, Solution, Trace, solve, write};

/// The last of each kind that was asked for. It is dropped when the dungeon changes.
#[derive(Default)]
struct Cache {
    solution: OnceCell<Arc<Solution>>,
    trace: Option<Trace>,
    flood: Option<Flood>,
    quiz: Option<(QuizLog, Quiz)>,
}

#[wasm_bindgen]
pub struct Scene {
    dungeon: Dungeon,
    cache: Cache,
}

/// The dungeon.
#[wasm_bindgen]
impl Scene {
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &JsValue) -> Result<Scene, JsValue> {
        Ok(Self { dungeon: grid::read(grid)?, cache: Cache::default() })
    }

    pub fn load(&mut self, grid: &JsValue) -> Result<(), JsValue> {
        let dungeon = grid::read(grid)?;
        self.cache = Cache::default();
        memory::check_for(&dungeon, Method::default())?;
        self.dungeon = dungeon;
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
        let Some(at) = self.inside(row, col) else { return Ok(()) };
        // Dropped first, so that nothing shares the rooms and they change in place.
        self.cache = Cache::default();
        let table = table_bytes(self.rows(), self.cols(), value.unsigned_abs());
        if table > memory::table_of(&self.dungeon) {
            memory::check(&[table])?;
        }
        self.dungeon.set_room(at, value);
        Ok(())
    }

    /// A copy in which `removed` rows or columns from `start` give way to `inserted` empty ones.
    pub fn spliced(
        &self,
        axis: Ts<Axis>,
        start: usize,
        removed: usize,
        inserted: usize,
    ) -> Result<Builder, JsValue> {
        Ok(Builder::new(self.dungeon.spliced(from_js(axis)?, start..start + removed, inserted)?)?)
    }

    pub fn resized(&self, rows: usize, cols: usize) -> Result<Builder, JsValue> {
        Ok(Builder::new(self.dungeon.resized(rows, cols)?)?)
    }

    pub fn write(&self, format: Ts<Format>) -> Result<String, JsValue> {
        Ok(write::write(&self.dungeon, from_js(format)?))
    }
}

/// The solution, and each method's trace.
#[wasm_bindgen]
impl Scene {
    #[wasm_bindgen(js_name = minHealth)]
    pub fn min_health(&self) -> f64 {
        // The answer alone is not worth making a table for.
        let known = self.cache.solution.get().map(|solution| solution.min_health());
        to_number(known.unwrap_or_else(|| crate::min_health(&self.dungeon)))
    }

    #[wasm_bindgen(js_name = bestRoute, unchecked_return_type = "Route")]
    pub fn best_route(&self) -> JsValue {
        to_js(self.solution().best_route())
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn outcome(&mut self, method: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.trace(method.parse()?).outcome()))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&mut self, method: &str, done: usize) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.trace(method.parse()?).frame(done)))
    }

    #[wasm_bindgen(unchecked_return_type = "Explanation | null")]
    pub fn origin(
        &mut self,
        method: &str,
        row: usize,
        col: usize,
        done: usize,
    ) -> Result<JsValue, JsValue> {
        let (method, at) = (method.parse()?, self.inside(row, col));
        Ok(to_js(&at.and_then(|at| self.trace(method).origin(at, done))))
    }
}

impl Scene {
    fn inside(&self, row: usize, col: usize) -> Option<Position> {
        Some(Position::new(row, col)).filter(|&at| self.dungeon.contains(at))
    }

    fn solution(&self) -> &Arc<Solution> {
        solution(&self.cache.solution, &self.dungeon)
    }

    fn trace(&mut self, method: Method) -> &Trace {
        let kept = self.cache.trace.take().filter(|trace| trace.method() == method);
        let trace = kept.unwrap_or_else(|| Trace::new(Arc::clone(self.solution()), method));
        self.cache.trace.insert(trace)
    }
}

fn solution<'a>(cache: &'a OnceCell<Arc<Solution>>, dungeon: &Dungeon) -> &'a Arc<Solution> {
    cache.get_or_init(|| Arc::new(solve(dungeon)))
}
