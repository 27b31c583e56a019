//! The front end for Go.

use crate::Result;
use crate::ir::Program;
use crate::syntax::Tree;

pub fn compile(tree: &Tree, _: &mut crate::front::Entry) -> Result<Program> {
    Err(tree.root().unsupported("Go"))
}
