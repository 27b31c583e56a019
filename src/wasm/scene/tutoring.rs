//! What a scene offers to Walk and Predict.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::Scene;
use crate::tutor::{self, Quiz, Walk};
use crate::wasm::{argument, grid, to_integer, to_js, to_number};
use crate::{Direction, Position};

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

    /// Starts a quiz that runs from step `start` to step `end`, if the method has one.
    #[wasm_bindgen(js_name = startQuiz)]
    pub fn start_quiz(&mut self, start: usize, end: usize) {
        self.derived.quiz = self
            .method
            .plan()
            .map(|plan| Quiz::new(Arc::clone(self.solution()), plan, start..=end));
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
