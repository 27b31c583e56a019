//! Calls.

use std::rc::Rc;

use super::builtin::{has_effect, is_builtin};
use super::member::Selection;
use super::{Form, Operand, slice_of};
use crate::go::Compiler;
use crate::go::program::{Context, Method, Symbol};
use crate::go::syntax::{indexing, listed, without_parentheses};
use crate::go::types::{Kind, Signature, Type};
use crate::ir::{Expr, FunctionId};
use crate::syntax::Node;
use crate::{Diagnostic, Invalid, Result};

/// The parts of a call.
pub struct Call<'t> {
    pub node: Node<'t>,
    pub callee: Node<'t>,
    /// What is in brackets after the callee: type arguments, or an index.
    pub brackets: Vec<Node<'t>>,
    pub arguments: Vec<Node<'t>>,
}

impl<'t> Call<'t> {
    fn new(node: Node<'t>) -> Result<Self> {
        let (callee, arguments) = match node.kind() {
            "type_conversion_expression" => (node.require("type")?, vec![node.require("operand")?]),
            _ => (
                without_parentheses(node.require("function")?),
                node.require("arguments")?.children().collect(),
            ),
        };
        let brackets = listed(node, "type_arguments");
        let (callee, brackets) =
            indexing(callee).filter(|_| brackets.is_empty()).unwrap_or((callee, brackets));
        Ok(Self { node, callee, brackets, arguments })
    }

    /// Whether it ends in `slice...`.
    pub fn is_spread(&self) -> bool {
        self.arguments.last().is_some_and(|last| last.kind() == "variadic_argument")
    }
}

impl<'t> Compiler<'t> {
    /// A call or conversion. A call is made ahead of the rest of its statement.
    pub(super) fn call(&mut self, node: Node<'t>) -> Result<Operand<'t>> {
        let call = Call::new(node)?;
        if let Some(ty) = self.as_type(call.callee)? {
            let ([argument], []) = (&*call.arguments, &*call.brackets) else {
                return Err(node.unknown());
            };
            let operand = self.expression(*argument)?;
            return self.convert(node, operand, ty);
        }
        let mut result = self.invocation(node)?;
        if let Form::Value(value) = &mut result.form {
            *value = self.keep(self.at(node, std::mem::take(value)));
        }
        Ok(result)
    }

    /// Whether the expression may stand as a statement.
    pub(in crate::go) fn is_called_for_effect(&mut self, node: Node<'t>) -> Result<bool> {
        let Ok(Call { callee, .. }) = Call::new(node) else { return Ok(false) };
        let is_pure = is_builtin(callee.text())
            && !has_effect(callee.text())
            && self.symbol(callee.text())?.is_none();
        Ok(!is_pure && self.as_type(callee)?.is_none())
    }

    /// A call that is yet to be made.
    pub(in crate::go) fn invocation(&mut self, node: Node<'t>) -> Result<Operand<'t>> {
        let call = Call::new(node)?;
        let symbol = match (self.qualified(call.callee)?, call.callee.kind()) {
            (Some(("fmt", name)), _) => return self.print(&call, name),
            (Some((package, name)), _) => match self.member(package, name) {
                Some(symbol) => Some(symbol?),
                None if package == "math" => return self.math(&call, name),
                None => return Err(call.callee.unknown()),
            },
            (None, "identifier" | "type_identifier") => match self.symbol(call.callee.text())? {
                None => return self.builtin(&call),
                symbol => symbol,
            },
            (None, "selector_expression" | "qualified_type") => {
                return match self.selection(call.callee)? {
                    Selection::Field(field) => self.call_value(&call, field),
                    Selection::Method(method, receiver) => {
                        let (id, signature) = self.method(method)?;
                        let arguments = std::iter::once(receiver)
                            .chain(self.operands(&call.arguments)?)
                            .collect();
                        self.call_function(&call, (id, signature), arguments)
                    }
                };
            }
            _ => None,
        };
        match symbol {
            Some(Symbol::Function(id, signature)) => {
                let arguments = self.operands(&call.arguments)?;
                self.call_function(&call, (id, signature), arguments)
            }
            Some(Symbol::Generic(package, declaration)) => {
                let arguments = self.operands(&call.arguments)?;
                let instance = self.instantiate(package, declaration, &call, &arguments)?;
                self.call_function(&call, instance, arguments)
            }
            _ => self.expression(call.callee).and_then(|callee| self.call_value(&call, callee)),
        }
    }

    pub(super) fn method(&mut self, method: Method<'t>) -> Result<(FunctionId, Rc<Signature>)> {
        self.function(Context::of(method.package), method.node)
    }

    fn call_function(
        &mut self,
        call: &Call<'t>,
        (id, signature): (FunctionId, Rc<Signature>),
        arguments: Vec<Operand<'t>>,
    ) -> Result<Operand<'t>> {
        let arguments = self.arguments(call, &signature, arguments)?;
        Ok(self.results(call.node, &signature.results, Expr::Call(id, arguments)))
    }

    fn call_value(&mut self, call: &Call<'t>, mut callee: Operand<'t>) -> Result<Operand<'t>> {
        if !call.brackets.is_empty() {
            callee = self.indexed(call.node, callee, &call.brackets)?;
        }
        let callee = self.supported(callee)?;
        let Kind::Function(signature) = self.types.kind(callee.ty) else {
            return Err(self.wrong_operands(call.node, "()", &[callee.ty]));
        };
        let arguments = self.operands(&call.arguments)?;
        let arguments = self.arguments(call, &signature, arguments)?;
        let closure = Box::new(self.value(callee)?);
        Ok(self.results(call.node, &signature.results, Expr::CallClosure(closure, arguments)))
    }

    /// One value for each parameter.
    pub(super) fn arguments(
        &mut self,
        call: &Call<'t>,
        signature: &Signature,
        mut operands: Vec<Operand<'t>>,
    ) -> Result<Vec<Expr>> {
        let gathers = signature.variadic && !call.is_spread();
        let fixed = signature.parameters.len() - usize::from(gathers);
        if operands.len() < fixed
            || (operands.len() > fixed && !gathers)
            || (call.is_spread() && !signature.variadic)
        {
            return Err(self.wrong_arguments(
                call,
                &operands[operands.len().saturating_sub(call.arguments.len())..],
            ));
        }
        let rest = operands.split_off(fixed);
        let mut values = operands
            .into_iter()
            .zip(&signature.parameters)
            .map(|(operand, &ty)| self.assignable(operand, ty))
            .collect::<Result<Vec<_>>>()?;
        if let Some((ty, Kind::Slice(element))) =
            signature.parameters.get(fixed).map(|&ty| (ty, self.types.kind(ty)))
        {
            let rest = rest
                .into_iter()
                .map(|operand| self.assignable(operand, element))
                .collect::<Result<Vec<_>>>()?;
            values.push(if rest.is_empty() { self.zero(call.node, ty)? } else { slice_of(rest) });
        }
        Ok(values)
    }

    pub(super) fn results(&mut self, node: Node<'t>, types: &[Type], value: Expr) -> Operand<'t> {
        let ty = if let &[only] = types {
            only
        } else {
            self.types.unnamed(Kind::Results(types.into()))
        };
        Operand::value(node, ty, value)
    }

    pub(super) fn wrong_arguments(&self, call: &Call, operands: &[Operand]) -> Diagnostic {
        let types =
            operands.iter().map(|operand| self.types.name(operand.ty.or_default())).collect();
        call.node.error(Invalid::Arguments { name: call.callee.excerpt(), types })
    }
}
