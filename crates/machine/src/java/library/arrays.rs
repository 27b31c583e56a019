//! `Arrays`, and copies of arrays.

use super::{Call, apply, compared, int_operation, non_null, then};
use crate::Result;
use crate::front::FrontEnd;
use crate::ir::{Arithmetic, Builtin, Comparison, Expr, Semantics};
use crate::java::conversions::mismatch;
use crate::java::types::{INT, Library, Type};
use crate::java::{Compiler, Typed};

impl<'t> Compiler<'t> {
    pub(super) fn call_arrays(&mut self, call: &Call<'t, '_>) -> Result<Typed> {
        if call.name == "asList" {
            return self.list_of(call);
        }
        let Typed { expr, ty } = self.argument_at(call, 0, None)?;
        let Type::Array(element) = &ty else { return Err(call.node.unknown()) };
        let result = match call.name {
            "toString" | "deepToString" => Type::String,
            "copyOf" | "copyOfRange" => ty.clone(),
            "stream" => Library::Stream.of([(**element).clone()]),
            _ => Type::Void,
        };
        let work = self.with(non_null(expr), |this, array| {
            let count = call.arguments.len();
            let [from, to] = match (call.name, count) {
                ("fill" | "sort", 4) | ("sort" | "copyOfRange", 3) => {
                    [this.int_argument(call, 1)?, this.int_argument(call, 2)?]
                }
                ("copyOf", 2) => [Expr::Int(0), this.int_argument(call, 1)?],
                _ => [Expr::Int(0), array.clone().length()],
            };
            Ok(match (call.name, count) {
                ("fill", 2 | 4) => {
                    Builtin::Fill.of([array, from, to, this.fill_value(call, element)?])
                }
                ("sort", 1 | 3) => {
                    Builtin::Sort.of([array, from, to, this.natural_less(call.node, element)?])
                }
                ("sort", 2 | 4) => Builtin::Sort.of([
                    array,
                    from,
                    to,
                    this.less_argument(call, count - 1, element)?,
                ]),
                ("copyOf", 2) | ("copyOfRange", 3) => {
                    this.padded_copy(array, [from, to], element)?
                }
                ("toString" | "deepToString", 1) => {
                    this.text_of_elements(call.node, &array, element, call.name == "deepToString")?
                }
                ("stream", 1) => array,
                ("setAll", 2) => {
                    let generator =
                        this.function_argument(call, 1, &[INT], Some((**element).clone()))?.expr;
                    this.with(generator, |this, generator| {
                        this.each(&array, |_, index, _| {
                            Ok(array
                                .clone()
                                .element(index.clone())
                                .assign(apply(generator, [index])))
                        })
                    })?
                }
                _ => return Err(call.declined("Arrays")),
            })
        })?;
        Ok(result.of(work))
    }

    /// `Arrays.fill(table, -1)` on a table of rows compiles, as an `Object[]`, and then throws.
    fn fill_value(&mut self, call: &Call<'t, '_>, element: &Type) -> Result<Expr> {
        let value = self.argument_at(call, call.arguments.len() - 1, Some(element))?;
        match (element, &value.ty) {
            (Type::Array(_), Type::Number(_) | Type::Boolean) => {
                Ok(call.throws("ArrayStoreException"))
            }
            (Type::Number(_) | Type::Boolean, _) if value.fits(element) && value.ty != *element => {
                Err(mismatch(call.node, &value.ty, element))
            }
            (Type::Number(_) | Type::Boolean, _) => self.assigned(call.node, value, element),
            _ => self.assigned(call.node, value, element).map_err(|_| call.node.unknown()),
        }
    }

    /// The range may run past the array's end.
    fn padded_copy(&mut self, array: Expr, range: [Expr; 2], element: &Type) -> Result<Expr> {
        self.with_all(range, |this, [from, to]| {
            let end = int_operation(to.clone(), Arithmetic::Min, array.clone().length());
            this.with(
                Builtin::CopyRange(Semantics::Reference).of([array, from.clone(), end]),
                |_, copy| {
                    let wanted = int_operation(to, Arithmetic::Subtract, from);
                    let missing =
                        int_operation(wanted.clone(), Arithmetic::Subtract, copy.clone().length());
                    let pad = Builtin::Resize.of([copy.clone(), wanted, element.default_value()]);
                    Ok(then(
                        compared(missing, Comparison::Greater, 0).choose(pad, Expr::Null),
                        copy,
                    ))
                },
            )
        })
    }

    pub(super) fn copy_of_list(&mut self, list: Expr, semantics: Semantics) -> Result<Expr> {
        self.with(list, |_, list| {
            Ok(Builtin::CopyRange(semantics).of([list.clone(), Expr::Int(0), list.length()]))
        })
    }

    pub(super) fn array_copy(&mut self, call: &Call<'t, '_>) -> Result<Typed> {
        let source = self.argument_at(call, 0, None)?;
        if !matches!(source.ty, Type::Array(_)) {
            return Err(call.node.unknown());
        }
        let values = [
            non_null(source.expr),
            self.int_argument(call, 1)?,
            non_null(self.argument_as(call, 2, &source.ty)?),
            self.int_argument(call, 3)?,
            self.int_argument(call, 4)?,
        ];
        let copy = self.with_all(values, |_, [source, from, target, at, count]| {
            Ok(Builtin::CopyInto.of([target, at, source, from, count]))
        });
        Ok(Type::Void.of(copy?))
    }
}
