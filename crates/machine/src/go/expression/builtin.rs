//! The built-in functions, and those of `math` that are operations of the machine.

use super::{Call, Operand, pointer_to};
use crate::go::Compiler;
use crate::go::constant::Constant;
use crate::go::types::{Kind, Signature, Type};
use crate::ir::Overflow::Wrap;
use crate::ir::{Arithmetic, Builtin, Expr, Number, Semantics, Unary};
use crate::{Crash, Diagnostic, Result};

/// `min` and `max` nest one operation for each argument.
const MAX_COMPARED: usize = 16;

pub fn has_effect(name: &str) -> bool {
    matches!(
        name,
        "clear" | "close" | "copy" | "delete" | "panic" | "print" | "println" | "recover"
    )
}

pub fn is_builtin(name: &str) -> bool {
    has_effect(name)
        || matches!(
            name,
            "append" | "cap" | "complex" | "imag" | "len" | "make" | "max" | "min" | "new" | "real"
        )
}

impl<'t> Compiler<'t> {
    pub(super) fn builtin(&mut self, call: &Call<'t>) -> Result<Operand<'t>> {
        let (node, name) = (call.node, call.callee.text());
        match name {
            "make" | "new" => return self.allocate(call),
            "close" | "complex" | "imag" | "real" | "recover" => return Err(call.callee.unknown()),
            _ if is_builtin(name) || self.in_library() => {}
            _ => return Err(self.undeclared(call.callee)),
        }
        let operands = self.operands(&call.arguments)?;
        let kinds: Vec<_> = operands.iter().map(|operand| self.types.kind(operand.ty)).collect();
        let effect = match (name, kinds.as_slice()) {
            ("append", [Kind::Slice(_), .., Kind::Text]) if call.is_spread() => {
                return Err(node.unknown());
            }
            ("append", &[Kind::Slice(element), ..]) => return self.append(call, operands, element),
            _ if call.is_spread() => return Err(self.wrong_arguments(call, &operands)),
            ("len" | "cap", [_]) => return self.measure(call, operands),
            ("min" | "max", [_, ..]) => return self.extreme(call, operands),
            ("copy", [Kind::Slice(_), Kind::Text]) => return Err(node.unknown()),
            ("copy", [target @ Kind::Slice(_), source]) if target == source => {
                let [target, source] = self.kept_values(call, operands)?;
                let count = self.keep(
                    target.clone().length().counted(Arithmetic::Min, source.clone().length()),
                );
                let copy = Builtin::CopyInto.of([
                    target,
                    Expr::Int(0),
                    source,
                    Expr::Int(0),
                    count.clone(),
                ]);
                return Ok(Operand::value(node, Type::INT, Expr::Sequence(vec![copy, count])));
            }
            ("delete", &[Kind::Map(key, _), _]) => {
                self.check_comparable(node, key)?;
                Builtin::MapRemove.of(self.typed_values(
                    call,
                    vec![operands[0].ty, key],
                    operands,
                )?)
            }
            ("clear", [Kind::Map(..)]) => {
                let [map] = self.kept_values(call, operands)?;
                map.clone().choose(Builtin::Clear.of([map]), Expr::Null)
            }
            ("clear", &[Kind::Slice(element)]) => {
                let [slice] = self.kept_values(call, operands)?;
                Builtin::Fill.of([
                    slice.clone(),
                    Expr::Int(0),
                    slice.length(),
                    self.zero(node, element)?,
                ])
            }
            ("sortStably", [Kind::Slice(_), _]) => {
                let [slice, less] = self.kept_values(call, operands)?;
                Builtin::Sort.of([slice.clone(), Expr::Int(0), slice.length(), less])
            }
            ("panic", [_]) => {
                let name = operands[0]
                    .as_constant()
                    .map_or_else(|| "panic".to_owned(), |reason| format!("panic({reason})"));
                let [_] = self.kept_values(call, operands)?;
                Expr::Stop(Diagnostic::new(0, Crash::Thrown { name }))
            }
            // These write to standard error, which the judge does not show.
            ("print" | "println", _) => Expr::Sequence(
                operands.into_iter().map(|operand| self.value(operand)).collect::<Result<_>>()?,
            ),
            _ => return Err(self.wrong_arguments(call, &operands)),
        };
        Ok(self.results(node, &[], effect))
    }

    fn kept_values<const N: usize>(
        &mut self,
        call: &Call<'t>,
        operands: Vec<Operand<'t>>,
    ) -> Result<[Expr; N]> {
        let values =
            operands.into_iter().map(|operand| self.value(operand).map(|value| self.keep(value)));
        values.collect::<Result<Vec<_>>>()?.try_into().map_err(|_| call.node.unknown())
    }

    fn typed_values(
        &mut self,
        call: &Call<'t>,
        parameters: Vec<Type>,
        operands: Vec<Operand<'t>>,
    ) -> Result<Vec<Expr>> {
        self.arguments(
            call,
            &Signature { parameters, results: Vec::new(), variadic: false },
            operands,
        )
    }

    /// `make` and `new`.
    fn allocate(&mut self, call: &Call<'t>) -> Result<Operand<'t>> {
        let node = call.node;
        let Some((&written, sizes)) = call.arguments.split_first() else {
            return Err(self.wrong_arguments(call, &[]));
        };
        // Since Go 1.26, `new` also takes a value.
        let ty = self
            .resolve_type(written)
            .map_err(|error| if call.callee.text() == "new" { node.unknown() } else { error })?;
        let operands =
            sizes.iter().map(|&size| self.expression(size)).collect::<Result<Vec<_>>>()?;
        let error = self.wrong_arguments(
            call,
            &[&[Operand::value(written, ty, Expr::Null)], &*operands].concat(),
        );
        let sizes = operands
            .into_iter()
            .map(|size| self.index(size).map(|size| self.keep(size)))
            .collect::<Result<Vec<_>>>()?;
        let value = match (call.callee.text(), self.types.kind(ty), sizes.as_slice()) {
            (_, Kind::Opaque(name), _) => return Err(node.unsupported(&*name)),
            ("new", _, []) => {
                return Ok(Operand::value(
                    node,
                    self.types.unnamed(Kind::Pointer(ty)),
                    pointer_to(self.zero(node, ty)?),
                ));
            }
            ("make", Kind::Map(..), [] | [_]) => Builtin::NewMap(Semantics::Reference).of([]),
            ("make", Kind::Slice(element), [count @ capacity] | [count, capacity]) => {
                let list = Builtin::NewList(Semantics::Reference)
                    .of([capacity.clone(), self.zero(node, element)?]);
                Builtin::Slice.of([list, Expr::Int(0), count.clone()])
            }
            _ => return Err(error),
        };
        Ok(Operand::value(node, ty, value))
    }

    fn append(
        &mut self,
        call: &Call<'t>,
        operands: Vec<Operand<'t>>,
        element: Type,
    ) -> Result<Operand<'t>> {
        let ty = operands[0].ty;
        let parameters = vec![ty, self.types.unnamed(Kind::Slice(element))];
        let mut values = self.arguments(
            call,
            &Signature { parameters, results: Vec::new(), variadic: true },
            operands,
        )?;
        values.insert(1, self.zero(call.node, element)?);
        Ok(Operand::value(call.node, ty, Builtin::Append.of(values)))
    }

    /// `len` and `cap`.
    fn measure(&mut self, call: &Call<'t>, mut operands: Vec<Operand<'t>>) -> Result<Operand<'t>> {
        let subject = self.as_sequence(operands.swap_remove(0))?;
        let constant =
            |count: i128| Ok(Operand::constant(call.node, Type::INT, Constant::integer(count)));
        let operation =
            match (call.callee.text(), self.types.kind(subject.ty), subject.as_constant()) {
                (_, Kind::Array(count, _), _) => return constant(count.into()),
                ("len", _, Some(Constant::Text(bytes))) => return constant(bytes.len() as i128),
                ("len", Kind::Slice(_) | Kind::Map(..) | Kind::Text, _) => Builtin::Length,
                ("cap", Kind::Slice(_), _) => Builtin::Capacity,
                _ => return Err(self.wrong_arguments(call, &[subject])),
            };
        Ok(Operand::value(call.node, Type::INT, operation.of([self.value(subject)?])))
    }

    /// `min` and `max`.
    fn extreme(&mut self, call: &Call<'t>, mut operands: Vec<Operand<'t>>) -> Result<Operand<'t>> {
        let first = operands.remove(0);
        if operands.is_empty() {
            operands.push(first.clone());
        }
        let best =
            operands.into_iter().enumerate().try_fold(
                first,
                |best, (index, operand)| match index {
                    MAX_COMPARED => Err(call.node.unknown()),
                    _ => self.binary(call.node, call.callee.text(), best, operand),
                },
            )?;
        // Once it is kept, a shift could no longer take its type from where it is used.
        if best.ty.is_untyped() && best.as_constant().is_none() {
            Err(call.node.unknown())
        } else {
            Ok(best)
        }
    }

    pub(super) fn math(&mut self, call: &Call<'t>, name: &str) -> Result<Operand<'t>> {
        let binary =
            [("Min", Arithmetic::Min), ("Max", Arithmetic::Max), ("Pow", Arithmetic::Power)];
        let unary = [
            ("Abs", Unary::Abs),
            ("Floor", Unary::Floor),
            ("Ceil", Unary::Ceil),
            ("Round", Unary::Round),
            ("Sqrt", Unary::Sqrt),
        ];
        let mut floats = |count| {
            let operands = self.operands(&call.arguments)?;
            self.typed_values(call, vec![Type::FLOAT; count], operands)
        };
        let value = if let Some((_, operator)) =
            binary.into_iter().find(|&(known, _)| known == name)
        {
            floats(2)?
                .into_iter()
                .reduce(|left, right| left.arithmetic(operator, Number::F64, Wrap, right))
        } else if let Some((_, operator)) = unary.into_iter().find(|&(known, _)| known == name) {
            floats(1)?.pop().map(|float| float.unary(operator, Number::F64, Wrap))
        } else {
            None
        };
        Ok(Operand::value(call.node, Type::FLOAT, value.ok_or_else(|| call.callee.unknown())?))
    }
}
