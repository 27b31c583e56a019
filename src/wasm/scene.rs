//! One element's dungeon and all that is derived from it. It stays in wasm memory, and views ask
//! for the parts that they show.

use std::cell::OnceCell;
use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::heat::{Palette, paint};
use super::layer::{Area, Layer, LayerKind, Span};
use super::{argument, grid, to_integer, to_js, to_number};
use crate::edit::Axis;
use crate::solve::{Flood, Route};
use crate::trace::{Cell, Loss, Sheet};
use crate::tutor::{self, Quiz, Walk};
use crate::{Direction, Dungeon, Method, Position, Solution, Trace, read, solve, write};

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

/// The boards.
#[wasm_bindgen]
impl Scene {
    /// An area's cells, row after row.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn cells(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Layer")] layer: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Area")] area: JsValue,
    ) -> JsValue {
        let area = argument::area(&area).within(&self.dungeon);
        let (sheet, mut cells) = (self.sheet(argument::layer(&layer)), Vec::new());
        area.sample(area.rows, area.cols, |at| cells.push(sheet(at)));
        to_js(&cells)
    }

    #[wasm_bindgen(unchecked_return_type = "Span")]
    pub fn span(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Layer")] layer: JsValue,
    ) -> JsValue {
        let (layer, area) = (argument::layer(&layer), Area::whole(&self.dungeon));
        let magnitude = i64::from(self.dungeon.magnitude());
        // Even ends put an empty room on the middle colour.
        let rooms =
            (layer.kind == LayerKind::Rooms).then_some(Span { low: -magnitude, high: magnitude });
        to_js(&rooms.unwrap_or_else(|| Span::of(&self.sheet(layer), area)))
    }

    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        #[wasm_bindgen(unchecked_param_type = "Layer")] layer: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Area")] area: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Span")] span: JsValue,
        colours: &[u8],
    ) -> Result<(), JsValue> {
        let area = argument::area(&area).within(&self.dungeon);
        let layer = argument::layer(&layer);
        match Palette::new(colours, argument::span(&span), layer.kind != LayerKind::Rooms) {
            Some(palette) if area.rows * area.cols > 0 => {
                paint(context, &self.sheet(layer), area, &palette)
            }
            _ => Ok(()),
        }
    }
}

/// The tutor.
#[wasm_bindgen]
impl Scene {
    #[wasm_bindgen(js_name = ampleHealth)]
    pub fn ample_health(&self) -> f64 {
        to_number(tutor::ample_health(self.solution().min_health()))
    }

    #[wasm_bindgen(unchecked_return_type = "Walk")]
    pub fn walk(
        &self,
        start: f64,
        #[wasm_bindgen(unchecked_param_type = "readonly Direction[]")] moves: JsValue,
    ) -> JsValue {
        let moves: Vec<Direction> = argument::variants(&moves);
        to_js(&Walk::new(self.solution(), to_integer(start).unwrap_or(1), &moves))
    }

    #[wasm_bindgen(unchecked_return_type = "Audit")]
    pub fn audit(&self, table: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&tutor::audit(self.solution(), &read::table(table)?)))
    }

    /// Starts a quiz that runs from step `start` to step `end`, if the method has one.
    #[wasm_bindgen(js_name = startQuiz)]
    pub fn start_quiz(&mut self, start: usize, end: usize) {
        self.derived.quiz = self
            .method
            .recipe()
            .map(|recipe| Quiz::new(Arc::clone(self.solution()), recipe, start..=end));
    }

    #[wasm_bindgen(unchecked_return_type = "QuizView | null")]
    pub fn quiz(&self) -> JsValue {
        to_js(&self.derived.quiz.as_ref().map(Quiz::view))
    }

    pub fn answer(&mut self, given: f64) -> Option<bool> {
        self.derived.quiz.as_mut()?.answer(to_integer(given)?)
    }

    pub fn choose(&mut self, row: usize, col: usize) {
        if let Some(quiz) = &mut self.derived.quiz {
            quiz.choose(Position::new(row, col));
        }
    }

    pub fn hint(&mut self) {
        if let Some(quiz) = &mut self.derived.quiz {
            quiz.hint();
        }
    }

    #[wasm_bindgen(unchecked_return_type = "FlatGrid | undefined")]
    pub fn practice(&self, seed: u32) -> JsValue {
        self.derived
            .quiz
            .as_ref()
            .and_then(|quiz| quiz.practice(seed))
            .as_ref()
            .map(grid::flat)
            .into()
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

    fn sheet(&mut self, Layer { kind, amount }: Layer) -> Sheet<'_> {
        if kind == LayerKind::Reach {
            self.derived.flood.take_if(|flood| flood.start() != amount);
            self.derived.flood.get_or_insert_with(|| Flood::new(&self.dungeon, amount));
        }
        match (kind, &self.derived.flood, &self.derived.quiz) {
            (LayerKind::Rooms, ..) => Box::new(|at| Cell::filled(self.dungeon.room(at))),
            (LayerKind::Needs, ..) => Box::new(|at| Cell::filled(self.solution().need(at))),
            (LayerKind::Trace, ..) => {
                self.trace().sheet(usize::try_from(amount).unwrap_or(usize::MAX))
            }
            (LayerKind::Reach, Some(flood), _) => tutor::reach(self.solution(), flood),
            (LayerKind::Quiz, _, Some(quiz)) => quiz.sheet(),
            _ => Box::new(|_| Cell::BLANK),
        }
    }
}
