//! What a scene offers to Walk and Predict.

use std::sync::Arc;

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Scene;
use crate::Direction;
use crate::tutor::{self, Quiz, QuizLog, Walk};
use crate::wasm::{from_js, grid, to_js, to_number};

/// The knight's start health, and the moves that the student has chosen.
#[derive(Deserialize, Tsify)]
pub(crate) struct WalkPlan {
    health: i64,
    moves: Vec<Direction>,
}

#[wasm_bindgen]
impl Scene {
    #[wasm_bindgen(js_name = ampleHealth)]
    pub fn ample_health(&self) -> f64 {
        to_number(tutor::ample_health(self.solution().min_health()))
    }

    #[wasm_bindgen(unchecked_return_type = "Walk")]
    pub fn walk(&self, plan: Ts<WalkPlan>) -> Result<JsValue, JsValue> {
        let WalkPlan { health, moves } = from_js(plan)?;
        Ok(to_js(&Walk::new(self.solution(), health, &moves)))
    }

    #[wasm_bindgen(unchecked_return_type = "QuizView")]
    pub fn quiz(&mut self, log: Ts<QuizLog>) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.replay(from_js(log)?).view()))
    }

    #[wasm_bindgen(unchecked_return_type = "FlatGrid | undefined")]
    pub fn practice(&mut self, log: Ts<QuizLog>, seed: u32) -> Result<JsValue, JsValue> {
        Ok(self.replay(from_js(log)?).practice(seed).as_ref().map(grid::flat).into())
    }
}

impl Scene {
    pub(super) fn replay(&mut self, log: QuizLog) -> &Quiz {
        let kept = self.cache.quiz.take().filter(|(replayed, _)| *replayed == log);
        let quiz = kept.map_or_else(|| log.replay(Arc::clone(self.solution())), |(_, quiz)| quiz);
        &self.cache.quiz.insert((log, quiz)).1
    }
}
