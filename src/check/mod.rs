//! Judging a student's own solution or table. The site loads it as a second wasm module.

mod audit;
mod cases;
mod clear;
mod debug;
mod entry_point;
mod mistake;
mod reading;
mod run;
mod search;

pub(crate) use audit::audit;
pub(crate) use clear::clearer;
pub(crate) use debug::{Spot, Study, Timeline, probes};
pub(crate) use entry_point::EntryPoints;
pub use mistake::Mistake;
pub(crate) use reading::TableReading;
pub(crate) use run::{Ending, Recording, Run};
pub use search::{Failure, Verdict, check};
