//! Indexing and slicing.

use super::{Form, Operand};
use crate::go::Compiler;
use crate::go::syntax::{indexing, without_parentheses};
use crate::go::types::{Kind, Type};
use crate::ir::{Builtin, Expr};
use crate::syntax::Node;
use crate::{Invalid, Result};

impl<'t> Compiler<'t> {
    /// What a pointer points to; anything else is itself.
    pub(in crate::go) fn through_pointer(&mut self, operand: Operand<'t>) -> Result<Operand<'t>> {
        let Kind::Pointer(ty) = self.types.kind(operand.ty) else { return Ok(operand) };
        let target =
            Operand { node: operand.node, ty, form: Form::Place(self.value(operand)?.pointee()) };
        self.supported(target)
    }

    /// Only a pointer to an array is indexed, sliced and measured as its target is.
    pub(in crate::go) fn as_sequence(&mut self, operand: Operand<'t>) -> Result<Operand<'t>> {
        match self.types.kind(operand.ty) {
            Kind::Pointer(target)
                if matches!(self.types.kind(target), Kind::Array(..) | Kind::Opaque(_)) =>
            {
                self.through_pointer(operand)
            }
            _ => Ok(operand),
        }
    }

    /// An index, size or shift count: any integer, but no negative constant.
    pub(in crate::go) fn index(&mut self, operand: Operand<'t>) -> Result<Expr> {
        let is_typed = self.types.is_integer(operand.ty) && !operand.ty.is_untyped();
        let ty = if is_typed { operand.ty } else { Type::INT };
        let operand = self.coerce(operand, ty)?;
        match operand.as_integer() {
            Some(value @ ..0) => Err(operand.node.does_not_fit(value, "uint")),
            _ => self.value(operand),
        }
    }

    pub(super) fn index_expression(&mut self, node: Node<'t>) -> Result<Operand<'t>> {
        let (subject, inside) = indexing(node).ok_or_else(|| node.unknown())?;
        let subject = self.expression(subject)?;
        self.indexed(node, subject, &inside)
    }

    pub(super) fn indexed(
        &mut self,
        node: Node<'t>,
        subject: Operand<'t>,
        inside: &[Node<'t>],
    ) -> Result<Operand<'t>> {
        let &[index] = inside else {
            return Err(node.error(Invalid::Syntax { near: node.excerpt() }));
        };
        let subject = self.as_sequence(subject)?;
        let index = self.expression(index)?;
        let (ty, form) = match self.types.kind(subject.ty) {
            Kind::Slice(element) => {
                (element, Form::Place(self.value(subject)?.element(self.index(index)?)))
            }
            Kind::Array(count, element) => {
                if let Some(value) = index.as_integer().filter(|&at| at >= count.into()) {
                    return Err(node.does_not_fit(value, self.types.name(subject.ty)));
                }
                let index = self.index(index)?;
                (element, self.part(subject, index)?)
            }
            Kind::Text => {
                let byte = Builtin::ByteAt.of([self.value(subject)?, self.index(index)?]);
                (Type::BYTE, Form::Value(self.at(node, byte)))
            }
            Kind::Map(key, value) => {
                self.check_comparable(node, key)?;
                let pair = [self.value(subject)?, self.assignable(index, key)?];
                (value, Form::MapElement(Box::new(pair)))
            }
            _ => return Err(self.wrong_operands(node, "[]", &[subject.ty])),
        };
        Ok(Operand { node, ty, form })
    }

    /// A cell of an array or struct, which has an address only if the whole does.
    pub(super) fn part(&mut self, whole: Operand<'t>, index: Expr) -> Result<Form> {
        let has_address = matches!(whole.form, Form::Place(_));
        let place = self.value(whole)?.element(index);
        Ok(if has_address { Form::Place(place) } else { Form::Value(place.read()) })
    }

    pub(super) fn slice_expression(&mut self, node: Node<'t>) -> Result<Operand<'t>> {
        if node.field("capacity").is_some() {
            return Err(node.unknown());
        }
        let subject = self.expression(node.require("operand")?)?;
        let subject = self.as_sequence(subject)?;
        let (ty, operation) = match self.types.kind(subject.ty) {
            Kind::Text => (subject.ty.or_default(), Builtin::Substring),
            Kind::Slice(_) => (subject.ty, Builtin::Slice),
            Kind::Array(_, element) if matches!(subject.form, Form::Place(_)) => {
                (self.types.unnamed(Kind::Slice(element)), Builtin::Slice)
            }
            _ => return Err(self.wrong_operands(node, "[:]", &[subject.ty])),
        };
        let mut bound = |bound| self.expression(bound).and_then(|it| self.index(it));
        let from = node.field("start").map_or(Ok(Expr::Int(0)), &mut bound)?;
        let to = node.field("end").map(bound).transpose()?;
        let whole = self.kept(subject)?;
        let part = operation.of([whole.clone(), from, to.unwrap_or_else(|| whole.length())]);
        Ok(Operand::value(node, ty, self.keep(self.at(node, part))))
    }

    /// The right side of `value, ok = …`.
    pub(in crate::go) fn with_presence(&mut self, node: Node<'t>) -> Result<Vec<Operand<'t>>> {
        let node = without_parentheses(node);
        let (ty, is_present, value) = if node.kind() == "type_assertion_expression" {
            self.assertion_parts(node)?
        } else {
            match self.operand(node)? {
                Operand { ty, form: Form::MapElement(pair), .. } => {
                    let entry = self.keep(Builtin::MapFind.of(*pair));
                    (ty, entry.clone().truth(), entry.field(1).read())
                }
                other => return self.spread(other),
            }
        };
        let value = is_present.clone().choose(value, self.zero(node, ty)?);
        let presence = Operand::value(node, Type::UNTYPED_BOOL, is_present);
        Ok(vec![Operand::value(node, ty, value), presence])
    }
}
