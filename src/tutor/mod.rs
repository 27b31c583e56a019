//! Everything that judges a student: their predictions, their walk, their table and their code.

mod audit;
mod cases;
mod check;
mod mistake;
mod quiz;
mod search;
mod shrink;
mod slip;
mod walk;

pub(crate) use audit::audit;
pub use check::{Failure, Verdict, check};
pub use mistake::Mistake;
pub(crate) use quiz::Quiz;
pub(crate) use search::counterexample;
pub(crate) use walk::{Walk, ample_health, reach};
