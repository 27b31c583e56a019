//! Runs and records a student's Java, C++, C or Go, exactly or not at all.
//!
//! ```text
//! source ─Language::prepare→ text ─tree-sitter→ Tree ─Language::compile→ Program ─Machine→ answer
//! ```
//!
//! A front end makes its language's rules explicit in a [`Program`](ir::Program). The [`Machine`]
//! knows no language.

mod cpp;
mod diagnostic;
pub mod front;
mod go;
pub mod ir;
mod java;
mod language;
mod run;
pub mod syntax;
#[cfg(feature = "wasm")]
mod wasm;

pub use diagnostic::{Diagnostic, Failure, Invalid, Limit, Problem, Result};
pub use language::Language;
pub use run::{Ending, Machine, Recording};
