//! What a scene offers to Walk and Predict.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::Scene;
use crate::Direction;
use crate::tutor::{self, Quiz, Walk};
use crate::wasm::{argument, grid, to_integer, to_js, to_number};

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

    #[wasm_bindgen(unchecked_return_type = "QuizView")]
    pub fn quiz(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "QuizLog")] log: JsValue,
    ) -> JsValue {
        to_js(&self.replay(&log).view())
    }

    #[wasm_bindgen(unchecked_return_type = "FlatGrid | undefined")]
    pub fn practice(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "QuizLog")] log: JsValue,
        seed: u32,
    ) -> JsValue {
        self.replay(&log).practice(seed).as_ref().map(grid::flat).into()
    }
}

impl Scene {
    pub(super) fn replay(&mut self, log: &JsValue) -> &Quiz {
        let log = argument::quiz_log(log);
        let kept = self.cache.quiz.take().filter(|(replayed, _)| *replayed == log);
        let quiz = kept.map_or_else(|| log.replay(Arc::clone(self.solution())), |(_, quiz)| quiz);
        &self.cache.quiz.insert((log, quiz)).1
    }
}
