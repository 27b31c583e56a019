//! `Arrays`, and copies of arrays.

use super::{Call, compared, int_operation};
use crate::Result;
use crate::front::FrontEnd;
use crate::ir::{Arithmetic, Builtin, Comparison, Expr, Semantics, after};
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
        let work = self.with(expr.non_null(), |this, array| {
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
                ("sort", 1..=4) => {
                    let comparator = matches!(count, 2 | 4).then(|| count - 1);
                    Builtin::Sort.of([array, from, to, this.ordering(call, comparator, element)?])
                }
                ("copyOf", 2) | ("copyOfRange", 3) => this.padded_copy(array, [from, to], element),
                ("toString" | "deepToString", 1) => {
                    this.text_of_elements(call.node, array, element, call.name == "deepToString")?
                }
                ("stream", 1) => array,
                ("setAll", 2) => {
                    let result = Some((**element).clone());
                    let generator = this.function_argument(call, 1, &[INT], result)?.expr;
                    this.with(generator, |this, generator| {
                        this.each(array.clone(), |_, index, _| {
                            Ok(array.element(index.clone()).assign(generator.call([index])))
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
            _ => self.passed(call, value, element),
        }
    }

    /// The range may run past the array's end.
    fn padded_copy(&mut self, array: Expr, range: [Expr; 2], element: &Type) -> Expr {
        let mut steps = Vec::new();
        let [from, to] = range.map(|bound| self.builder.keep(bound, &mut steps));
        let end = int_operation(to.clone(), Arithmetic::Min, array.clone().length());
        let copy = Builtin::CopyRange(Semantics::Reference).of([array, from.clone(), end]);
        let copy = self.builder.keep(copy, &mut steps);
        let wanted = int_operation(to, Arithmetic::Subtract, from);
        let missing = int_operation(wanted.clone(), Arithmetic::Subtract, copy.clone().length());
        let pad = Builtin::Resize.of([copy.clone(), wanted, element.default_value()]);
        steps.push(compared(missing, Comparison::Greater, 0).choose(pad, Expr::Null));
        after(steps, copy)
    }

    pub(super) fn array_copy(&mut self, call: &Call<'t, '_>) -> Result<Typed> {
        let source = self.argument_at(call, 0, None)?;
        if !matches!(source.ty, Type::Array(_)) {
            return Err(call.node.unknown());
        }
        let values = [
            source.expr.non_null(),
            self.int_argument(call, 1)?,
            self.argument_as(call, 2, &source.ty)?.non_null(),
            self.int_argument(call, 3)?,
            self.int_argument(call, 4)?,
        ];
        let copy = self.with_all(values, |_, [source, from, target, at, count]| {
            Ok(Builtin::CopyInto.of([target, at, source, from, count]))
        });
        Ok(Type::Void.of(copy?))
    }
}
