//! The Dungeon Game (LeetCode 174), solved exactly and traced step by step.

// Frames, the quiz and the editor are reached only through the JavaScript bindings.
#![cfg_attr(not(feature = "wasm"), allow(dead_code))]

mod dungeon;
mod error;
mod position;
mod read;
mod write;

pub use dungeon::Dungeon;
pub use error::{Cause, Error, Place};
pub use position::{Direction, Position};
pub use read::{Reading, Warning, parse};
