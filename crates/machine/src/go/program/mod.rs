//! Declarations, and the program that they add up to.

mod function;
mod generic;
mod package;
mod setup;
mod symbol;
mod type_syntax;

pub use function::{Body, Callee, Functions};
pub use package::{Context, Method, Packages};
pub use symbol::Symbol;

use super::Compiler;
use super::types::{Kind, Signature};
use crate::front::{Candidate, Chooser, FrontEnd, JUDGE_NAME};
use crate::ir::{Expr, Layout, Number, Program};
use crate::syntax::Node;
use crate::{Diagnostic, Invalid, Result};

impl<'t> Compiler<'t> {
    pub(super) fn program(mut self, root: Node<'t>, chooser: Chooser) -> Result<Program> {
        self.collect(root)?;
        let (mut functions, mut candidates) = (Vec::new(), Vec::new());
        for (name, node) in self.packages.own.clone() {
            match self.member("", name) {
                Some(Ok(Symbol::Function((id, signature)))) if self.could_solve(&signature) => {
                    functions.push(id);
                    candidates.push(Candidate::new(name, node));
                }
                Some(Err(error)) if !error.is_unsupported() => return Err(error),
                _ => {}
            }
        }
        let setup = self.setup()?;
        self.compile_waiting()?;
        if let Some(name) = self.unused.values().min_by_key(|name| name.id()) {
            return Err(name.error(Invalid::Unused { name: name.text().to_owned() }));
        }
        let chosen = chooser(&candidates).and_then(|choice| functions.get(choice.index));
        let &solution = chosen.ok_or_else(|| no_entry_point(root))?;
        let entry_point = self.generated_function(|this| {
            let [dungeon, ..] = [(); 3].map(|()| this.builder.hidden_parameter());
            Ok(Expr::Call(solution, vec![Expr::local(dungeon)]).returned())
        })?;
        Ok(self.builder.finish(setup, entry_point, Layout::Slices))
    }

    fn could_solve(&self, signature: &Signature) -> bool {
        let element =
            |ty| if let Kind::Slice(element) = self.types.kind(ty) { Some(element) } else { None };
        let (&[dungeon], &[answer]) = (&*signature.parameters, &*signature.results) else {
            return false;
        };
        let room = element(dungeon).and_then(element).and_then(|room| self.types.number(room));
        matches!(room, Some(Number::I32 | Number::I64)) && self.types.is_integer(answer)
    }
}

/// A solution that is a method, or is generic, may be fine where it comes from.
fn no_entry_point(root: Node) -> Diagnostic {
    let is_solution = |node: &Node| {
        let has_judge_name =
            node.field("name").is_some_and(|name| name.text().eq_ignore_ascii_case(JUDGE_NAME));
        has_judge_name && node.field("receiver").or(node.field("type_parameters")).is_some()
    };
    root.children()
        .find(is_solution)
        .map_or_else(|| Diagnostic::new(0, Invalid::NoEntryPoint), Node::unknown)
}
