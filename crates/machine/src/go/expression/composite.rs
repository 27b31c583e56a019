//! Composite literals.

use super::{Operand, pointer_to};
use crate::go::Compiler;
use crate::go::types::{Field, Kind, Type};
use crate::ir::{Builtin, Expr, Semantics};
use crate::syntax::Node;
use crate::{Invalid, Result};

/// Each element's key, if it has one, and its value.
fn elements(literal: Node<'_>) -> Result<Vec<(Option<Node<'_>>, Node<'_>)>> {
    literal
        .children()
        .map(|element| {
            Ok((
                element.field("key").map(Node::first).transpose()?,
                element.field("value").unwrap_or(element).first()?,
            ))
        })
        .collect()
}

impl<'t> Compiler<'t> {
    pub(super) fn composite_literal(&mut self, node: Node<'t>) -> Result<Operand<'t>> {
        let (written, literal) = (node.require("type")?, node.require("body")?);
        if written.kind() == "implicit_length_array_type" {
            let element = self.resolve_type(written.require("element")?)?;
            let (length, array) =
                self.sequence_literal(literal, element, None, Semantics::Value)?;
            return Ok(Operand::value(
                node,
                self.types.unnamed(Kind::Array(length, element)),
                array,
            ));
        }
        let ty = self.resolve_type(written)?;
        Ok(Operand::value(node, ty, self.composite(literal, ty)?))
    }

    fn composite(&mut self, literal: Node<'t>, ty: Type) -> Result<Expr> {
        match self.types.kind(ty) {
            Kind::Slice(element) => {
                let (length, list) =
                    self.sequence_literal(literal, element, None, Semantics::Reference)?;
                Ok(Builtin::Slice.of([list, Expr::Int(0), Expr::Int(length)]))
            }
            Kind::Array(length, element) => {
                Ok(self.sequence_literal(literal, element, Some(length), Semantics::Value)?.1)
            }
            Kind::Map(key, value) => self.map_literal(literal, key, value),
            Kind::Struct(fields) => self.struct_literal(literal, ty, &fields),
            Kind::Opaque(name) => Err(literal.unsupported(&*name)),
            _ => Err(self.wrong_operands(literal, "{}", &[ty])),
        }
    }

    /// An element or key, whose own literal may leave out its type.
    fn element(&mut self, node: Node<'t>, ty: Type) -> Result<Expr> {
        match (node.kind(), self.types.kind(ty)) {
            ("literal_value", Kind::Pointer(target)) => {
                self.composite(node, target).map(pointer_to)
            }
            ("literal_value", _) => self.composite(node, ty),
            _ => self.expression(node).and_then(|operand| self.assignable(operand, ty)),
        }
    }

    /// The length and the list.
    fn sequence_literal(
        &mut self,
        literal: Node<'t>,
        ty: Type,
        length: Option<i64>,
        semantics: Semantics,
    ) -> Result<(i64, Expr)> {
        let (mut values, mut next, mut needed) = (Vec::new(), 0, 0);
        for (key, value) in elements(literal)? {
            let index = key.map_or(Ok(next), |key| self.constant_index(key))?;
            values.push((index, self.element(value, ty)?));
            next = index.saturating_add(1);
            needed = needed.max(next);
        }
        let length = length.unwrap_or(needed);
        if needed > length {
            let [expected, found] =
                [length, needed].map(|count| usize::try_from(count).unwrap_or(usize::MAX));
            return Err(literal.error(Invalid::ValueCount { expected, found }));
        }
        if values.iter().map(|&(index, _)| index).eq(0..length) {
            return Ok((
                length,
                Expr::Builtin(
                    Builtin::ListOf(semantics),
                    values.into_iter().map(|(_, value)| value).collect(),
                ),
            ));
        }
        let mut steps = Vec::new();
        let zeros = Builtin::NewList(semantics).of([Expr::Int(length), self.zero(literal, ty)?]);
        let list = self.builder.keep(zeros, &mut steps);
        steps.extend(
            values
                .into_iter()
                .map(|(index, value)| list.clone().element(Expr::Int(index)).assign(value)),
        );
        steps.push(list);
        Ok((length, Expr::Sequence(steps)))
    }

    fn map_literal(&mut self, literal: Node<'t>, key_type: Type, value_type: Type) -> Result<Expr> {
        self.check_comparable(literal, key_type)?;
        let mut steps = Vec::new();
        let map = self.builder.keep(Builtin::NewMap(Semantics::Reference).of([]), &mut steps);
        for (key, value) in elements(literal)? {
            let key = key.ok_or_else(|| value.error(Invalid::Missing { token: ":".to_owned() }))?;
            let entry = Builtin::MapEntry.of([
                map.clone(),
                self.element(key, key_type)?,
                self.zero(literal, value_type)?,
            ]);
            steps.push(entry.field(1).assign(self.element(value, value_type)?));
        }
        steps.push(map);
        Ok(Expr::Sequence(steps))
    }

    fn struct_literal(&mut self, literal: Node<'t>, ty: Type, fields: &[Field]) -> Result<Expr> {
        let elements = elements(literal)?;
        if elements.iter().any(|(key, _)| key.is_none()) && elements.len() != fields.len() {
            return Err(literal
                .error(Invalid::ValueCount { expected: fields.len(), found: elements.len() }));
        }
        let mut values =
            fields.iter().map(|field| self.zero(literal, field.ty)).collect::<Result<Vec<_>>>()?;
        for (mut position, (key, value)) in elements.into_iter().enumerate() {
            if let Some(key) = key {
                let found = fields.iter().position(|field| field.name == key.text());
                position = found.ok_or_else(|| {
                    key.error(Invalid::NoMember { owner: self.types.name(ty), name: key.excerpt() })
                })?;
            }
            if value.kind() == "literal_value" {
                return Err(
                    value.error(Invalid::Missing { token: self.types.name(fields[position].ty) })
                );
            }
            values[position] = self.element(value, fields[position].ty)?;
        }
        Ok(self.record(fields.iter().map(|field| field.name.clone()).collect(), values))
    }
}
