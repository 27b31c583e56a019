//! Understanding a student's runs. Nothing here knows a language.
//!
//! ```text
//! runs of the probes ─vote→ layout ─fit→ reading ─┐ Study
//!                     the run to show ─→ table ───┴→ finding, lines, board, frames: Timeline
//! ```

mod board;
mod cause;
mod finding;
mod fit;
mod frame;
mod layout;
mod lines;
mod operand;
mod study;
mod table;
mod timeline;
mod vote;

pub(crate) use layout::Spot;
pub(crate) use study::{Study, probes};
pub(crate) use timeline::Timeline;
