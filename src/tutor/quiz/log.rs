//! A quiz as plain data: where it began, and all that the student has done since.

use std::sync::Arc;

use serde::Serialize;

use super::Quiz;
use crate::trace::TablePlan;
use crate::{Method, Position, Solution};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum QuizAction {
    Answer { value: i64 },
    Choose { at: Position },
    Hint,
}

#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct QuizLog {
    pub method: Method,
    /// The steps that were given, and those that are done when it ends.
    pub first: usize,
    pub last: usize,
    pub actions: Vec<QuizAction>,
}

impl QuizLog {
    /// An action that did not fit the question changes nothing, so any log can be replayed.
    pub(crate) fn replay(&self, solution: Arc<Solution>) -> Quiz {
        let plan = self.method.plan().unwrap_or(TablePlan::ROW_BY_ROW);
        let mut quiz = Quiz::new(solution, plan, self.first..=self.last);
        for &action in &self.actions {
            match action {
                QuizAction::Answer { value } => _ = quiz.answer(value),
                QuizAction::Choose { at } => quiz.choose(at),
                QuizAction::Hint => quiz.hint(),
            }
        }
        quiz
    }
}
