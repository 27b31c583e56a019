//! `vector<int> row(n);` has the form of a function's declaration, and the grammar, which does not
//! know that `n` is no type, reads it so. This reads such parameters again, as expressions.

use super::declarator::{inner, parameter_nodes};
use super::errors::unknown;
use super::names::{Binding, Path};
use super::value::Value;
use super::variable::Site;
use super::{Compiler, library};
use crate::Result;
use crate::syntax::Node;

impl<'t> Compiler<'t> {
    /// Whether what looks like a function's parameters are the arguments of a constructor.
    pub(super) fn has_arguments(&mut self, function: Node<'t>, site: Site) -> bool {
        let parameters = parameter_nodes(Some(function));
        match site {
            Site::Class(_) => false,
            _ if self.is_c() => false,
            // A function declared within a block names its parameters or gives them plain types.
            Site::Block => parameters.iter().any(|parameter| {
                let is_named =
                    parameter.field("declarator").is_some_and(|node| node.kind() == "identifier");
                let is_plain =
                    parameter.field("type").is_some_and(|node| node.kind() == "primitive_type");
                !is_named && (!is_plain || parameter.text().contains('('))
            }),
            Site::File => {
                let mut types = parameters.iter().filter_map(|parameter| parameter.field("type"));
                types.any(|node| self.path(node).is_ok_and(|path| self.names_value(&path)))
            }
        }
    }

    fn names_value(&self, path: &Path<'t>) -> bool {
        library::constant(path).is_some()
            || matches!(self.find(path), Ok(Some(Binding::Variable(_) | Binding::Functions(_))))
    }

    pub(super) fn misread_arguments(&mut self, function: Node<'t>) -> Result<Vec<Value>> {
        let argument = |node: Node<'t>| match node.kind() {
            "parameter_declaration" => self.nested(node.line(), |this| {
                this.operand(node.field("type"), node.field("declarator"))
            }),
            _ => Err(unknown(node)),
        };
        parameter_nodes(Some(function)).into_iter().map(argument).collect()
    }

    /// The expression that begins with `head`, which was taken for a type, and goes on with `rest`.
    pub(super) fn operand(
        &mut self,
        head: Option<Node<'t>>,
        rest: Option<Node<'t>>,
    ) -> Result<Value> {
        let Some(node) = rest else {
            return self.name_value(head.ok_or_else(|| self.unsupported("()"))?);
        };
        match (node.kind().trim_start_matches("abstract_"), head) {
            ("identifier" | "qualified_identifier", None) => self.name_value(node),
            ("array_declarator", _) => {
                let base = self.operand(head, inner(node))?;
                let index = self.expression(node.require("size")?)?;
                self.index(base, index)
            }
            ("function_declarator", _) if head.is_some() != inner(node).is_some() => {
                let path = self.path(head.or(inner(node)).unwrap_or(node))?;
                let arguments = self.misread_arguments(node)?;
                self.call_path(&path, arguments)
            }
            ("parenthesized_declarator", Some(head)) => {
                let (path, argument) = (self.path(head)?, self.operand(None, inner(node))?);
                self.call_path(&path, vec![argument])
            }
            ("parenthesized_declarator", None) => self.operand(None, inner(node)),
            ("pointer_declarator", Some(head)) => {
                let (left, right) = (self.name_value(head)?, self.operand(None, inner(node))?);
                self.binary("*", left, right)
            }
            ("pointer_declarator", None) => {
                let pointer = self.operand(None, inner(node))?;
                self.dereference(pointer)
            }
            _ => Err(unknown(node)),
        }
    }
}
