//! What Predict, Walk and Compare say of a student's answers and moves.

mod aimed;
mod counterexample;
mod quiz;
mod slip;
mod walk;

pub(crate) use aimed::worth_solving;
pub(crate) use counterexample::{counterexample, traps};
pub(crate) use quiz::{Quiz, QuizLog};
pub use slip::Slip;
pub(crate) use walk::{Walk, ample_health, reach};
