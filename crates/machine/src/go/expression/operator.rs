//! Unary and binary operators.

use super::{Form, Operand, pointer_to};
use crate::front::FrontEnd;
use crate::go::Compiler;
use crate::go::constant::Constant;
use crate::go::syntax::without_parentheses;
use crate::go::types::{Kind, Type};
use crate::ir::Overflow::Wrap;
use crate::ir::{Arithmetic, Builtin, Comparison, Expr, Number, Place, Unary};
use crate::syntax::Node;
use crate::{Invalid, Problem, Result};

impl<'t> Compiler<'t> {
    pub(super) fn unary_expression(&mut self, node: Node<'t>) -> Result<Operand<'t>> {
        let operand = self.expression(node.first()?)?;
        let ty = operand.ty;
        let symbol = node.field("operator").map_or("*", Node::text);
        match (symbol, self.types.kind(ty), operand.as_constant()) {
            ("&", ..) => self.address(node, operand),
            ("*", Kind::Pointer(_), _) => {
                self.through_pointer(operand).map(|target| Operand { node, ..target })
            }
            ("!", Kind::Bool, Some(&Constant::Bool(value))) => {
                Ok(Operand::constant(node, ty, Constant::Bool(!value)))
            }
            ("!", Kind::Bool, _) => Ok(Operand::value(node, ty, self.value(operand)?.negated())),
            ("+", Kind::Number(_), Some(_)) => Ok(operand),
            ("+", Kind::Number(_), None) => Ok(Operand::value(node, ty, self.value(operand)?)),
            ("-", Kind::Number(_), Some(constant)) => {
                self.fitted(node, ty, constant.negated().ok_or_else(|| node.unknown())?)
            }
            ("-", Kind::Number(number), None) => {
                let negative = self.value(operand)?.unary(Unary::Negate, number, Wrap);
                Ok(Operand::value(node, ty, negative))
            }
            ("^", Kind::Number(number), _) if !number.is_float() => {
                self.complement(operand, number)
            }
            _ => Err(self.wrong_operands(node, symbol, &[ty])),
        }
    }

    fn complement(&mut self, operand: Operand<'t>, number: Number) -> Result<Operand<'t>> {
        let (node, ty) = (operand.node, operand.ty);
        let ones = if number.is_unsigned() { (1 << number.bits()) - 1 } else { -1 };
        if let Some(value) = operand.as_integer() {
            return Ok(Operand::constant(node, ty, Constant::integer(value ^ ones)));
        }
        Ok(Operand::value(node, ty, self.value(operand)?.unary(Unary::Complement, number, Wrap)))
    }

    pub(super) fn address(&mut self, node: Node<'t>, operand: Operand<'t>) -> Result<Operand<'t>> {
        let pointer = match operand.form {
            Form::Place(Place::Element(pair)) => {
                // The element is read, since Go checks the index now and the machine would later.
                self.with_all(*pair, |_, [sequence, index]| {
                    let place = sequence.element(index);
                    Ok(place.clone().read().then(place.address()))
                })?
            }
            Form::Place(place) => place.address(),
            Form::Value(value)
                if without_parentheses(operand.node).kind() == "composite_literal" =>
            {
                pointer_to(value)
            }
            _ => return Err(node.error(Invalid::NotAssignable { target: operand.node.excerpt() })),
        };
        Ok(Operand::value(node, self.types.unnamed(Kind::Pointer(operand.ty)), pointer))
    }

    pub(super) fn binary_expression(&mut self, node: Node<'t>) -> Result<Operand<'t>> {
        let operator = node.require("operator")?;
        let (left, right) = (node.require("left")?, node.require("right")?);
        if matches!(operator.text(), "&&" | "||") {
            return self.logical(node, operator.text(), [left, right]);
        }
        let (left, right) = (self.expression(left)?, self.expression(right)?);
        let mut result = self.binary(node, operator.text(), left, right)?;
        if let (Form::Value(value), "/" | "%" | "<<" | ">>") = (&mut result.form, operator.text()) {
            *value = self.at(operator, std::mem::take(value));
        }
        Ok(result)
    }

    /// Like a call, it is evaluated ahead of the rest of its statement.
    fn logical(
        &mut self,
        node: Node<'t>,
        operator: &str,
        sides: [Node<'t>; 2],
    ) -> Result<Operand<'t>> {
        let mut types = Vec::new();
        let mut are_constant = true;
        let [left, right] = sides.map(|side| {
            self.in_order(|this| {
                let operand = this.expression(side)?;
                types.push(operand.ty);
                are_constant &= operand.as_constant().is_some();
                this.value(operand)
            })
        });
        let value = if operator == "&&" { left?.and(right?) } else { left?.or(right?) };
        if types.iter().any(|&ty| self.types.kind(ty) != Kind::Bool) {
            return Err(self.wrong_operands(node, operator, &types));
        }
        let ty = types.into_iter().max().unwrap_or(Type::BOOL);
        Ok(match value {
            Expr::Int(value) if are_constant => {
                Operand::constant(node, ty, Constant::Bool(value != 0))
            }
            _ => Operand::value(node, ty, self.keep(value)),
        })
    }

    pub(in crate::go) fn binary(
        &mut self,
        node: Node<'t>,
        symbol: &str,
        left: Operand<'t>,
        right: Operand<'t>,
    ) -> Result<Operand<'t>> {
        if let Some(comparison) = Comparison::from_symbol(symbol) {
            return self.compare(node, symbol, comparison, [left, right]);
        }
        let operator = match (symbol, Arithmetic::from_symbol(symbol)) {
            (_, Some(shift @ (Arithmetic::ShiftLeft | Arithmetic::ShiftRight))) => {
                return self.shift(node, symbol, shift, [left, right]);
            }
            (_, Some(operator)) => operator,
            ("min", _) => Arithmetic::Min,
            ("max", _) => Arithmetic::Max,
            _ => Arithmetic::And,
        };
        let [left, mut right] = self.of_one_type(node, symbol, [left, right])?;
        let (ty, whole) = (left.ty, self.types.is_integer(left.ty));
        let number = match (self.types.kind(ty), symbol) {
            (Kind::Number(number), "&^") if whole => {
                right = self.complement(right, number)?;
                Some(number)
            }
            (Kind::Number(number), _)
                if whole || matches!(symbol, "+" | "-" | "*" | "/" | "min" | "max") =>
            {
                Some(number)
            }
            (Kind::Text, "+") => None,
            (Kind::Text, "min" | "max") => return Err(node.unknown()),
            _ => return Err(self.wrong_operands(node, symbol, &[ty, ty])),
        };
        let is_by_zero = matches!(symbol, "/" | "%")
            && right.as_constant().and_then(Constant::as_float) == Some(0.0);
        if is_by_zero && (whole || left.as_constant().is_some()) {
            return Err(node.error(Invalid::Misplaced { text: format!("{symbol} 0") }));
        }
        if let (Some(left), Some(right)) = (left.as_constant(), right.as_constant()) {
            let result = left.combined(operator, right, whole).ok_or_else(|| node.unknown())?;
            return self.fitted(node, ty, result);
        }
        let (left, right) = (self.value(left)?, self.value(right)?);
        let value = match number {
            Some(number) => Expr::Arithmetic(operator, number, Wrap, Box::new([left, right])),
            None => Builtin::Concat.of([left, right]),
        };
        Ok(Operand::value(node, ty, value))
    }

    fn of_one_type(
        &mut self,
        node: Node<'t>,
        symbol: &str,
        [left, right]: [Operand<'t>; 2],
    ) -> Result<[Operand<'t>; 2]> {
        let types = [left.ty, right.ty];
        let is_any = |ty: &Type| self.types.kind(*ty) == Kind::Any;
        // Untyped types sort before all others, so the greater of the two is the result's.
        let ty = types.into_iter().find(is_any).unwrap_or(left.ty.max(right.ty));
        let mut coerce = |operand| {
            self.coerce(operand, ty).map_err(|error| match *error.problem {
                Problem::Invalid(Invalid::TypeMismatch { .. }) => {
                    self.wrong_operands(node, symbol, &types)
                }
                _ => error,
            })
        };
        Ok([coerce(left)?, coerce(right)?])
    }

    fn shift(
        &mut self,
        node: Node<'t>,
        symbol: &str,
        operator: Arithmetic,
        [mut left, count]: [Operand<'t>; 2],
    ) -> Result<Operand<'t>> {
        if left.ty == Type::UNTYPED_FLOAT && left.as_integer().is_some() {
            left.ty = Type::UNTYPED_INT;
        }
        let (ty, count_number) = (left.ty, self.types.number(count.ty));
        let Some(number) = self.types.number(ty).filter(|number| !number.is_float()) else {
            return Err(self.wrong_operands(node, symbol, &[ty, count.ty]));
        };
        let is_constant = count.as_constant().is_some();
        let mut count = self.index(count)?;
        if let (Some(left), true, &Expr::Int(count)) = (left.as_constant(), is_constant, &count) {
            let shifted = left.combined(operator, &Constant::integer(count), true);
            return self.fitted(node, ty, shifted.ok_or_else(|| node.unknown())?);
        }
        if count_number == Some(Number::U64) {
            // The machine would take a huge count for a negative one.
            count = count.wrapping(Arithmetic::Min, Number::U64, Expr::Int(64));
        }
        let value = self.value(left).map_err(|_| node.unknown())?;
        let shifted = Expr::Arithmetic(operator, number, Wrap, Box::new([value, count]));
        Ok(Operand::value(node, ty, shifted))
    }

    fn compare(
        &mut self,
        node: Node<'t>,
        symbol: &str,
        comparison: Comparison,
        sides: [Operand<'t>; 2],
    ) -> Result<Operand<'t>> {
        let is_with_nil = sides.iter().filter(|side| side.ty == Type::NIL).count() == 1;
        let [left, right] = self.of_one_type(node, symbol, sides)?;
        let (ty, kind) = (left.ty, self.types.kind(left.ty));
        if !matches!(symbol, "==" | "!=") && !matches!(kind, Kind::Number(_) | Kind::Text) {
            return Err(self.wrong_operands(node, symbol, &[ty, ty]));
        }
        if let (Some(left), Some(right)) = (left.as_constant(), right.as_constant()) {
            let holds = comparison
                .holds(left.order(right).ok_or_else(|| node.unknown())?, std::cmp::Ordering::Equal);
            return Ok(Operand::constant(node, Type::UNTYPED_BOOL, Constant::Bool(holds)));
        }
        let (left, right) = (self.value(left)?, self.value(right)?);
        let value = match kind {
            Kind::Number(number) => left.compare(comparison, number, right),
            Kind::Bool => left.compare(comparison, Number::I64, right),
            _ if is_with_nil => {
                Builtin::Same.of([left, right]).compare(comparison, Number::I64, Expr::Int(1))
            }
            _ => {
                self.check_comparable(node, ty)?;
                left.ordered(comparison, right)
            }
        };
        Ok(Operand::value(node, Type::UNTYPED_BOOL, value))
    }
}
