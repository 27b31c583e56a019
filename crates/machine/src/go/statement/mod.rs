//! Statements.

mod assignment;
mod branch;
mod loops;
mod returning;

pub use returning::Deferred;

use super::Compiler;
use super::syntax::{statements, without_parentheses};
use crate::Result;
use crate::front::FrontEnd;
use crate::ir::Expr;
use crate::syntax::Node;

impl<'t> Compiler<'t> {
    /// Those of a block or case, in the current scope. One that is unsupported stops only a run that reaches it.
    pub(super) fn statements(&mut self, block: Node<'t>) -> Result<Expr> {
        let mut code = Vec::new();
        let mut rest = statements(block);
        while let Some(node) = rest.next() {
            let is_last_of_case = block.kind().ends_with("_case") && rest.clone().next().is_none();
            if node.kind() == "fallthrough_statement" && is_last_of_case {
                break;
            }
            match self.statement(node, None) {
                Ok(statement) => code.push(statement),
                Err(error) if error.is_unsupported() && !self.in_library() => {
                    code.push(Expr::Stop(error));
                    self.excuse_unused(node);
                    // What follows may use the names that it would have declared.
                    if node.kind().ends_with("_declaration") || node.kind() == "labeled_statement" {
                        rest.by_ref().for_each(|skipped| self.excuse_unused(skipped));
                    }
                }
                Err(error) => return Err(error),
            }
        }
        Ok(Expr::Sequence(code))
    }

    fn block(&mut self, node: Node<'t>) -> Result<Expr> {
        self.scoped(|this| this.statements(node))
    }

    fn statement(&mut self, node: Node<'t>, label: Option<&'t str>) -> Result<Expr> {
        let header_end = node.all_children().find(|part| matches!(part.kind(), "block" | "{"));
        let last_line = header_end.map_or_else(|| node.last_line(), Node::line);
        match node.kind() {
            "block" => self.block(node),
            "empty_statement" => Ok(Expr::Null),
            "const_declaration" | "type_declaration" => self.local_declaration(node),
            "labeled_statement" => match node.children().nth(1) {
                Some(inner) => self.statement(inner, Some(node.require("label")?.text())),
                None => Ok(Expr::Null),
            },
            kind => self.recorded(node, last_line, |this| match kind {
                "if_statement" => this.scoped(|this| this.if_statement(node)),
                "expression_switch_statement" => this.scoped(|this| this.switch(node, label)),
                "for_statement" => this.scoped(|this| this.for_statement(node, label)),
                "break_statement" | "continue_statement" => this.builder.jump(node),
                "return_statement" => this.return_statement(node),
                "defer_statement" => this.defer(node),
                "var_declaration" => this.var_declaration(node),
                "goto_statement" => Err(node.unsupported("goto")),
                "go_statement" => Err(node.unsupported("go")),
                "fallthrough_statement" => Err(node.misplaced()),
                _ => this.simple_statement(node),
            }),
        }
    }

    /// What `work` makes, as one statement of the recording.
    pub(super) fn recorded(
        &mut self,
        node: Node,
        last_line: u32,
        work: impl FnOnce(&mut Self) -> Result<Expr>,
    ) -> Result<Expr> {
        let outer = std::mem::replace(&mut self.body.line, node.line());
        let code = self.in_order(work);
        self.body.line = outer;
        if self.in_library() { code } else { Ok(code?.statement(node.line(), last_line)) }
    }

    /// One that may also stand in the header of an `if`, `switch` or `for`.
    fn simple_statement(&mut self, node: Node<'t>) -> Result<Expr> {
        match node.kind() {
            "expression_statement" => {
                let inner = without_parentheses(node.first()?);
                let operand = self.operand(inner)?;
                if !self.is_called_for_effect(inner)? {
                    return Err(node.misplaced());
                }
                self.value(operand)
            }
            "inc_statement" | "dec_statement" => self.count(node),
            "assignment_statement" => self.assignment(node),
            "short_var_declaration" => self.short_declaration(node),
            _ => Err(node.unknown()),
        }
    }

    /// Evaluates the statement before a header's first semicolon, if there is one.
    fn header_initialiser(&mut self, header: Node<'t>) -> Result<()> {
        if let Some(statement) = header.field("initializer") {
            let code = self.simple_statement(statement)?;
            self.body.steps.push(code);
        }
        Ok(())
    }
}
