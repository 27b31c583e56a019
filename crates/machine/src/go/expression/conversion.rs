//! Written conversions, and type assertions.

use super::{Operand, list_of};
use crate::go::Compiler;
use crate::go::types::{Kind, Type};
use crate::ir::Overflow::Wrap;
use crate::ir::{Arithmetic, Builtin, Comparison, Expr, Format, Number, Place, Yield};
use crate::syntax::Node;
use crate::{Crash, Diagnostic, Result};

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
        let is_character =
            |element| matches!(self.types.number(element), Some(Number::U8 | Number::I32));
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
                Builtin::Format(Format::Character).of([self.value(operand)?])
            }
            (Kind::Text, &Kind::Slice(element), _) if is_character(element) => {
                let text = self.value(operand)?;
                self.characters(if self.types.number(element) == Some(Number::U8) {
                    text
                } else {
                    Builtin::Ascii.of([text])
                })
            }
            (&Kind::Slice(element), Kind::Text, _) if is_character(element) => {
                let slice = self.value(operand)?;
                self.joined(
                    slice,
                    if self.types.number(element) == Some(Number::U8) {
                        Format::Byte
                    } else {
                        Format::Character
                    },
                )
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
            return value.convert(from, to, Wrap);
        }
        let wide = if to.bits() == 64 || to == Number::U32 { Number::I64 } else { Number::I32 };
        let bound = |times: f64| Expr::Float(times * f64::from(wide.bits() - 1).exp2());
        let least = || Expr::Int(wide.wrap(1 << (wide.bits() - 1)));
        let truncated = |float: Expr| {
            let fits = float.clone().compare(Comparison::Less, Number::F64, bound(1.0));
            fits.choose(float.convert(Number::F64, wide, Wrap), least())
        };
        let mut steps = Vec::new();
        let float = self.builder.keep(value.convert(from, Number::F64, Wrap), &mut steps);
        steps.push(if to == Number::U64 {
            let excess = truncated(float.clone().arithmetic(
                Arithmetic::Subtract,
                Number::F64,
                Wrap,
                bound(1.0),
            ));
            let is_small = float.clone().compare(Comparison::Less, Number::F64, bound(1.0));
            is_small
                .choose(truncated(float), excess.arithmetic(Arithmetic::Or, wide, Wrap, least()))
        } else {
            truncated(float).convert(wide, to, Wrap)
        });
        Expr::Sequence(steps)
    }

    /// A slice of a text's bytes.
    fn characters(&mut self, text: Expr) -> Expr {
        let (text, list) = (self.keep(text), self.keep(list_of([])));
        let (label, at) = (self.builder.label(), self.builder.temporary());
        let add = Builtin::PushBack
            .of([list.clone(), Builtin::ByteAt.of([text.clone(), Expr::local(at)])]);
        self.body.steps.push(Expr::counting_loop(label, at, text.length(), add));
        Builtin::Slice.of([list.clone(), Expr::Int(0), list.length()])
    }

    /// The text of a slice's elements.
    fn joined(&mut self, slice: Expr, format: Format) -> Expr {
        let slice = self.keep(slice);
        let (label, at, text) =
            (self.builder.label(), self.builder.temporary(), self.builder.temporary());
        let character = Builtin::Format(format).of([slice.clone().element(Expr::local(at)).read()]);
        let add =
            Place::Local(text).update(Builtin::Concat.of([Expr::Current, character]), Yield::New);
        self.body.steps.extend([
            Expr::declare(text, Expr::text("")),
            Expr::counting_loop(label, at, slice.length(), add),
        ]);
        Expr::local(text)
    }

    pub(super) fn type_assertion(&mut self, node: Node<'t>) -> Result<Operand<'t>> {
        let (ty, holds, held) = self.assertion_parts(node)?;
        let panic =
            Diagnostic::new(0, Crash::Thrown { name: "panic: interface conversion".to_owned() });
        Ok(Operand::value(node, ty, self.at(node, holds.choose(held, Expr::Stop(panic)))))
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
        let boxed = self.value(operand)?;
        let boxed = self.keep(boxed);
        let is_type = boxed.clone().field(0).read().equals(Expr::count(ty.0));
        Ok((ty, boxed.clone().and(is_type), boxed.field(1).read()))
    }
}
