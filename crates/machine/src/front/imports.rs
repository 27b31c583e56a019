//! What a source asks for and the machine passes over.

use serde::Serialize;

/// A header or import that is not the language's own. The code runs without it, where a judge may
/// refuse it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MissingImport {
    /// From 1.
    pub line: u32,
    /// As the source spells it.
    pub name: String,
}
