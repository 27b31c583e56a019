//! Judging a student's own solution or table. The site loads it as a second wasm module.

mod audit;
mod cases;
mod clear;
mod mistake;
#[allow(dead_code, reason = "the debugger uses the rest")]
mod reading;
mod search;

pub(crate) use audit::audit;
pub(crate) use clear::clearer;
pub use mistake::Mistake;
pub(crate) use reading::TableReading;
pub use search::{Failure, Verdict, check};
