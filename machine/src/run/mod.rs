//! The machine.

use crate::ir::{Expr, Program};
use crate::{Diagnostic, Result};

pub fn fold(_: &Expr) -> Option<Expr> {
    None
}

/// Runs a program on one dungeon after another.
pub struct Machine(Program);

impl Machine {
    /// A machine on which nothing has run.
    #[must_use]
    pub fn new(program: Program) -> Self {
        Self(program)
    }

    /// The program's answer for a dungeon, given row by row.
    ///
    /// # Errors
    /// If it fails, passes a limit, or reaches something unsupported.
    pub fn run(&mut self, _rooms: &[i32], _columns: usize) -> Result<i64> {
        Err(Diagnostic::unsupported(self.0.functions[self.0.entry.0].line, "run"))
    }

    /// What has been printed since the last call of this.
    pub fn take_printed(&mut self) -> String {
        String::new()
    }
}
