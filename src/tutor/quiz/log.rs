//! A quiz as plain data: where it began, and all that the student has done since.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::Quiz;
use crate::trace::TablePlan;
use crate::{Method, Position, Solution};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum QuizAction {
    Answer { value: i64 },
    Choose { at: Position },
    Hint,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct QuizLog {
    pub method: Method,
    /// The steps that were given, and those that are done when it ends.
    #[serde(deserialize_with = "step_count")]
    pub first: usize,
    #[serde(deserialize_with = "step_count")]
    pub last: usize,
    pub actions: Vec<QuizAction>,
}

/// The page writes "the end" as infinity, and a link may name any step past the end.
#[allow(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
fn step_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    let count = f64::deserialize(deserializer)?;
    if count.is_nan() || count < 0.0 || count.fract() > 0.0 {
        return Err(D::Error::custom("not a count of steps"));
    }
    Ok(count as usize)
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
