//! `Comparator`, `Comparable`, and the `less` that the machine sorts by.

use super::{Call, apply, compared, non_null};
use crate::Result;
use crate::front::FrontEnd;
use crate::ir::{Builtin, Comparison, Expr};
use crate::java::calls::Argument;
use crate::java::types::{DOUBLE, INT, LONG, Type};
use crate::java::{Compiler, Typed};
use crate::syntax::Node;

impl<'t> Compiler<'t> {
    /// `one.compareTo(other)`, as far as its sign goes.
    fn natural_order(&self, node: Node, ty: &Type, [one, other]: [Expr; 2]) -> Result<Expr> {
        let method = match ty.unboxed() {
            Type::Number(_) | Type::Boolean | Type::String => {
                return Ok(Builtin::Order.of([non_null(one), non_null(other)]));
            }
            Type::Class { id, .. } if self.classes[*id].implements("Comparable") => {
                self.classes[*id].method("compareTo", 1)
            }
            _ => None,
        };
        let method = method.ok_or_else(|| node.unsupported(format!("{ty}.compareTo")))?;
        Ok(Expr::Call(method.id, vec![non_null(one), other]))
    }

    /// A closure that compares two arguments, with some values held.
    fn comparison<const N: usize>(
        &mut self,
        held: [Expr; N],
        body: impl FnOnce(&mut Self, [Expr; N], [Expr; 2]) -> Result<Expr>,
    ) -> Result<Expr> {
        self.adapter(held, 2, |this, held, pair| {
            body(this, held.map(Expr::local), [pair[0], pair[1]].map(Expr::local))
        })
    }

    pub(super) fn natural_less(&mut self, node: Node, ty: &Type) -> Result<Expr> {
        self.comparison([], |this, [], pair| {
            Ok(compared(this.natural_order(node, ty, pair)?, Comparison::Less, 0))
        })
    }

    pub(super) fn less_argument(
        &mut self,
        call: &Call<'t, '_>,
        index: usize,
        element: &Type,
    ) -> Result<Expr> {
        match self.argument_as(call, index, &Type::comparator(element))? {
            Expr::Null => self.natural_less(call.node, element),
            comparator => self.less(comparator),
        }
    }

    pub(super) fn less(&mut self, comparator: Expr) -> Result<Expr> {
        self.comparison([comparator], |_, [comparator], pair| {
            Ok(compared(apply(comparator, pair), Comparison::Less, 0))
        })
    }

    pub(super) fn new_comparator(&mut self, call: &Call<'t, '_>) -> Result<Typed> {
        let element = match call.wanted {
            Some(Type::Function(signature)) if signature.interface == "Comparator" => {
                signature.parameters[0].clone()
            }
            _ => self.stated_element(call)?,
        };
        let closure = match call.shape() {
            ("naturalOrder", 0) => {
                self.comparison([], |this, [], pair| this.natural_order(call.node, &element, pair))?
            }
            ("reverseOrder", 0) => self.comparison([], |this, [], [a, b]| {
                this.natural_order(call.node, &element, [b, a])
            })?,
            (name, 1) if name.starts_with("comparing") => self.by_key(call, &element)?,
            _ => return Err(call.declined("Comparator")),
        };
        Ok(Type::comparator(&element).of(closure))
    }

    /// What is compared, from `Comparator.<T>comparing`, `(T it) -> …` or `T::method`.
    fn stated_element(&self, call: &Call<'t, '_>) -> Result<Type> {
        let stated = match (call.node.field("type_arguments"), call.arguments) {
            (Some(types), _) => types.children().next(),
            (_, [Argument::Written(key)]) if key.kind() == "method_reference" => {
                key.children().next()
            }
            (_, [Argument::Written(key)]) => {
                key.field("parameters").and_then(|list| list.children().next()?.field("type"))
            }
            _ => None,
        };
        self.resolve_type(stated.ok_or_else(|| call.declined("Comparator"))?)
    }

    fn by_key(&mut self, call: &Call<'t, '_>, element: &Type) -> Result<Expr> {
        let stated = [("Int", INT), ("Long", LONG), ("Double", DOUBLE)]
            .into_iter()
            .find(|(end, _)| call.name.ends_with(end));
        let key = self.function_argument(
            call,
            0,
            std::slice::from_ref(element),
            stated.map(|(_, ty)| ty),
        )?;
        self.comparison([key.expr], |this, [key_of], pair| {
            this.natural_order(call.node, &key.ty, pair.map(|it| apply(key_of.clone(), [it])))
        })
    }

    pub(super) fn call_comparator(
        &mut self,
        first: Expr,
        element: &Type,
        call: &Call<'t, '_>,
    ) -> Result<Typed> {
        let ty = Type::comparator(element);
        let takes_two =
            |node: &Node| node.field("parameters").is_some_and(|list| list.children().count() == 2);
        let is_key = |node: &Node| {
            matches!(node.kind(), "lambda_expression" | "method_reference") && !takes_two(node)
        };
        let second = match (call.name, call.arguments) {
            ("reversed", []) => {
                return Ok(
                    ty.of(self.comparison([first], |_, [first], [a, b]| Ok(apply(first, [b, a])))?)
                );
            }
            (name, [Argument::Written(key)])
                if name.starts_with("thenComparing") && is_key(key) =>
            {
                self.by_key(call, element)?
            }
            ("thenComparing", [_]) => self.argument_as(call, 0, &ty)?,
            _ => return Err(call.declined("Comparator")),
        };
        let both = self.comparison([first, second], |this, [first, second], pair| {
            this.with(apply(first, pair.clone()), |_, order| {
                Ok(order.clone().choose(order, apply(second, pair)))
            })
        });
        Ok(ty.of(both?))
    }
}
