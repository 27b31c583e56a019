//! Streams with no step between the source and the result, which are therefore safe to evaluate
//! eagerly.

use super::{Call, apply, int_operation, is_null, then};
use crate::Result;
use crate::front::FrontEnd;
use crate::ir::{Arithmetic, Builtin, Expr, Overflow, Place, Semantics, Yield};
use crate::java::types::{INT, Library, Type};
use crate::java::{Compiler, Typed};

impl<'t> Compiler<'t> {
    pub(super) fn new_int_stream(&mut self, call: &Call<'t, '_>) -> Result<Typed> {
        if !matches!(call.shape(), ("range" | "rangeClosed", 2)) {
            return Err(call.declined("IntStream"));
        }
        let bounds = [self.int_argument(call, 0)?, self.int_argument(call, 1)?];
        let range = self.with_all(bounds, |this, [from, to]| {
            let end =
                int_operation(to, Arithmetic::Add, Expr::Int((call.name == "rangeClosed").into()));
            let count = int_operation(
                int_operation(end, Arithmetic::Subtract, from.clone()),
                Arithmetic::Max,
                Expr::Int(0),
            );
            this.with(
                Builtin::NewList(Semantics::Reference).of([count, Expr::Int(0)]),
                |this, list| {
                    let fill = this.each(&list, |_, index, _| {
                        Ok(list.clone().element(index.clone()).assign(int_operation(
                            from,
                            Arithmetic::Add,
                            index,
                        )))
                    })?;
                    Ok(then(fill, list))
                },
            )
        })?;
        Ok(Library::Stream.of([INT]).of(range))
    }

    pub(super) fn call_stream(
        &mut self,
        list: Expr,
        element: &Type,
        call: &Call<'t, '_>,
    ) -> Result<Typed> {
        match (call.shape(), element) {
            (("forEach", 1), _) => {
                let action = self
                    .function_argument(call, 0, std::slice::from_ref(element), Some(Type::Void))?
                    .expr;
                let all = self.with_all([list, action], |this, [list, action]| {
                    this.each(&list, |_, _, value| Ok(apply(action, [value])))
                });
                Ok(Type::Void.of(all?))
            }
            (("sum", 0), &Type::Number(number)) if !number.is_float() => {
                let sum = self.builder.temporary();
                let add = |value| {
                    Place::Local(sum).update(
                        Expr::Current.arithmetic(Arithmetic::Add, number, Overflow::Wrap, value),
                        Yield::New,
                    )
                };
                let all =
                    self.with(list, |this, list| this.each(&list, |_, _, value| Ok(add(value))))?;
                Ok(element.of(Expr::Sequence(vec![
                    Expr::declare(sum, Expr::Int(0)),
                    all,
                    Expr::local(sum),
                ])))
            }
            (("min" | "max", count), _) if count == usize::from(!element.is_primitive()) => {
                let less = if count == 0 {
                    self.natural_less(call.node, element)?
                } else {
                    self.less_argument(call, 0, element)?
                };
                let best = self.with_all([list, less], |this, [list, less]| {
                    this.extreme(&list, less, call.name == "min")
                })?;
                Ok(Library::Optional
                    .of([element.clone()])
                    .of(Builtin::ListOf(Semantics::Reference).of([best])))
            }
            _ => Err(call.declined("Stream")),
        }
    }

    /// The first of the least or of the greatest elements, or null.
    fn extreme(&mut self, list: &Expr, less: Expr, least: bool) -> Result<Expr> {
        let best = self.builder.temporary();
        let first = list.clone().length().choose(list.clone().field(0).read(), Expr::Null);
        let search = self.each(list, |_, _, value| {
            let pair = if least {
                [value.clone(), Expr::local(best)]
            } else {
                [Expr::local(best), value.clone()]
            };
            Ok(apply(less, pair).choose(Place::Local(best).assign(value), Expr::Null))
        })?;
        Ok(Expr::Sequence(vec![Expr::declare(best, first), search, Expr::local(best)]))
    }

    pub(super) fn call_optional(
        &mut self,
        optional: Expr,
        element: &Type,
        call: &Call<'t, '_>,
    ) -> Result<Typed> {
        let value = self.with(optional.field(0).read(), |this, value| match call.shape() {
            ("get" | "getAsInt" | "getAsLong" | "orElseThrow", 0) => {
                Ok(is_null(value.clone()).choose(call.throws("NoSuchElementException"), value))
            }
            ("orElse", 1) => {
                let otherwise = this.argument_as(call, 0, element)?;
                this.with(otherwise, |_, otherwise| {
                    Ok(is_null(value.clone()).choose(otherwise, value))
                })
            }
            _ => Err(call.declined("Optional")),
        });
        Ok(element.of(value?))
    }
}
