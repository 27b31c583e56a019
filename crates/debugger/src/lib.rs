//! Explains a student's program from recordings of its runs, in whatever language it is written.
//!
//! ```text
//! Recording → Execution ┬ on each sample dungeon → Analysis: where its table is, and what that means
//!                       └ on the dungeon to show, with the Analysis → Finding and Timeline
//! ```
//!
//! `printed` does without a recording: it judges a table that the program printed.
//! `docs/debugger.md` has the method.

// Only the page calls this crate, through the bindings.
#![cfg_attr(not(feature = "wasm"), allow(dead_code, unused_imports))]

mod analysis;
mod execution;
mod fault;
mod meaning;
mod position;
mod printed;
mod table;
mod timeline;
#[cfg(feature = "wasm")]
mod wasm;
