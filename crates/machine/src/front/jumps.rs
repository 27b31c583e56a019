//! Where `break` and `continue` lead. The four languages agree on that.

use crate::Result;
use crate::ir::{Expr, Label};
use crate::syntax::Node;

/// A statement that `break` can leave.
#[derive(Clone, Copy)]
pub struct JumpTarget<'t> {
    pub kind: JumpKind,
    pub label: Label,
    /// The `outer` of `outer: for …`.
    pub name: Option<&'t str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JumpKind {
    Loop,
    Switch,
    /// Any other statement with a name, which only `break name` leaves.
    Block,
}

/// Translates a `break` or `continue` that stands within these targets, the innermost last.
pub fn jump(statement: Node, targets: &[JumpTarget]) -> Result<Expr> {
    let is_break = statement.kind() == "break_statement";
    let name = statement.children().next().map(Node::text);
    let is_meant = |target: &&JumpTarget| {
        let accepts = match target.kind {
            JumpKind::Loop => true,
            JumpKind::Switch => is_break,
            JumpKind::Block => is_break && name.is_some(),
        };
        accepts && (name.is_none() || target.name == name)
    };
    match targets.iter().rfind(is_meant) {
        Some(target) if is_break => Ok(Expr::Break(target.label)),
        Some(target) => Ok(Expr::Continue(target.label)),
        None => Err(statement.misplaced()),
    }
}
