//! The front end for C and C++.

use crate::ir::Program;
use crate::syntax::Tree;
use crate::{Diagnostic, Language, Result};

pub fn prepare(_source: &str, language: Language) -> Result<String> {
    Err(Diagnostic::unsupported(1, format!("{language:?}")))
}

pub fn compile(tree: &Tree, language: Language, _: &mut crate::front::Entry) -> Result<Program> {
    Err(tree.root().unsupported(format!("{language:?}")))
}
