//! Written conversions, and type assertions.

use super::Operand;
use crate::Result;
use crate::front::FrontEnd;
use crate::go::Compiler;
use crate::go::types::{Kind, Type};
use crate::ir::{Arithmetic, Builtin, Comparison, Expr, Format, Number, after};
use crate::syntax::Node;

impl<'t> Compiler<'t> {
    pub(super) fn conversion_expression(&mut self, node: Node<'t>) -> Result<Operand<'t>> {
        let written = node.require("type")?;
        // The grammar cannot tell `f[i](x)` and `*f(x)` from conversions.
        match written.kind() {
            "generic_type" => return self.call(node),
            "pointer_type" => return Err(node.unknown()),
            _ => {}
        }
        let ty = self.resolve_type(written)?;
        let operand = self.expression(node.require("operand")?)?;
        self.convert(node, operand, ty)
    }

    pub(super) fn convert(
        &mut self,
        node: Node<'t>,
        operand: Operand<'t>,
        ty: Type,
    ) -> Result<Operand<'t>> {
        let (from, to) = (self.types.kind(operand.ty), self.types.kind(ty));
        let is_character = |ty| matches!(self.types.number(ty), Some(Number::U8 | Number::I32));
        let is_byte = |ty| self.types.number(ty) == Some(Number::U8);
        let value = match (&from, &to, operand.as_constant()) {
            (Kind::Number(_), Kind::Number(_), Some(constant)) => {
                return self.fitted(node, ty, constant.clone());
            }
            (.., Some(constant)) if from == to => return self.fitted(node, ty, constant.clone()),
            (&Kind::Number(from), &Kind::Number(to), _) if !operand.ty.is_untyped() => {
                let value = self.value(operand)?;
                self.convert_number(value, from, to)
            }
            (Kind::Number(number), Kind::Text, _) if !number.is_float() => {
                Format::Character.of([self.value(operand)?])
            }
            (Kind::Text, &Kind::Slice(element), _) if is_character(element) => {
                let (are_bytes, text) = (is_byte(element), self.value(operand)?);
                self.characters(if are_bytes { text } else { Builtin::Ascii.of([text]) })
            }
            (&Kind::Slice(element), Kind::Text, _) if is_character(element) => {
                let format = if is_byte(element) { Format::Byte } else { Format::Character };
                let slice = self.value(operand)?;
                let text = self.fold(slice, Expr::text(""), |_, [text, _, character]| {
                    Ok(Builtin::Concat.of([text, format.of([character])]))
                })?;
                self.keep(text)
            }
            (Kind::Slice(_), Kind::Array(..) | Kind::Pointer(_), _) => return Err(node.unknown()),
            (&Kind::Pointer(one), &Kind::Pointer(other), _)
                if self.types.kind(one) == self.types.kind(other) =>
            {
                self.value(operand)?
            }
            _ if from == to && !operand.ty.is_untyped() => {
                self.assignable(Operand { ty, ..operand }, ty)?
            }
            _ => self.assignable(operand, ty)?,
        };
        Ok(Operand::value(node, ty, value))
    }

    /// A float that is too large for its integer type converts to whatever the processor gives.
    /// On the judge's x86-64 that is the least integer, so `int(math.Inf(1))` is negative.
    fn convert_number(&mut self, value: Expr, from: Number, to: Number) -> Expr {
        if !from.is_float() || to.is_float() {
            return value.cast(from, to);
        }
        let wide = if to.bits() == 64 || to == Number::U32 { Number::I64 } else { Number::I32 };
        let bound = || Expr::Float(f64::from(wide.bits() - 1).exp2());
        let least = || Expr::Int(wide.wrap(1 << (wide.bits() - 1)));
        let fits = |float: &Expr| float.clone().compare(Comparison::Less, Number::F64, bound());
        let truncated = |float: Expr| fits(&float).choose(float.cast(Number::F64, wide), least());
        let mut steps = Vec::new();
        let float = self.builder.keep(value.cast(from, Number::F64), &mut steps);
        if to != Number::U64 {
            return after(steps, truncated(float).cast(wide, to));
        }
        let excess = truncated(float.clone().wrapping(Arithmetic::Subtract, Number::F64, bound()));
        let large = excess.wrapping(Arithmetic::Or, wide, least());
        after(steps, fits(&float).choose(truncated(float), large))
    }

    /// A slice of a text's bytes.
    fn characters(&mut self, text: Expr) -> Expr {
        let (text, list) = (self.keep(text), self.keep(Expr::list([])));
        let (label, at) = (self.builder.label(), self.builder.temporary());
        let add = Builtin::PushBack
            .of([list.clone(), Builtin::ByteAt.of([text.clone(), Expr::local(at)])]);
        self.body.steps.push(Expr::counting_loop(label, at, text.length(), add));
        self.builder.on_whole(Builtin::Slice, list, [])
    }

    pub(super) fn type_assertion(&mut self, node: Node<'t>) -> Result<Operand<'t>> {
        let (ty, holds, held) = self.assertion_parts(node)?;
        let panic = Expr::throw(0, "panic: interface conversion");
        Ok(Operand::value(node, ty, self.at(node, holds.choose(held, panic))))
    }

    /// The asserted type, whether the operand holds one, and the value if it does.
    pub(super) fn assertion_parts(&mut self, node: Node<'t>) -> Result<(Type, Expr, Expr)> {
        let operand = self.expression(node.require("operand")?)?;
        let ty = self.resolve_type(node.require("type")?)?;
        if self.types.kind(operand.ty) != Kind::Any {
            return Err(self.wrong_operands(node, ".()", &[operand.ty]));
        }
        if matches!(self.types.kind(ty), Kind::Any | Kind::Opaque(_)) {
            return Err(node.unknown());
        }
        let boxed = self.kept(operand)?;
        let is_type = boxed.clone().field(0).read().equals(Expr::count(ty.0));
        Ok((ty, boxed.clone().and(is_type), boxed.field(1).read()))
    }
}
