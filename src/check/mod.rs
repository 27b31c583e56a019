//! Judging a student's own solution or table. The site loads it as a second wasm module.

mod audit;
mod cases;
mod mistake;
mod search;

pub(crate) use audit::audit;
pub use mistake::Mistake;
pub use search::{Failure, Verdict, check};
