//! The steps of translation that every front end takes alike.

use super::{Builder, JumpTarget};
use crate::Result;
use crate::ir::{Capture, Expr, FunctionId, LocalId, Place};

/// A front end gives its builder, and gets the methods that call back into it with something open:
/// a scope, a loop or a function.
pub trait FrontEnd<'t>: Sized {
    /// What it knows of a local, such as its type.
    type Local: Clone;

    fn builder(&mut self) -> &mut Builder<'t, Self::Local>;

    /// Translates a block, whose locals are forgotten after it.
    fn scoped<T>(&mut self, translate: impl FnOnce(&mut Self) -> T) -> T {
        self.builder().open_scope();
        let result = translate(self);
        self.builder().close_scope();
        result
    }

    /// Translates the inside of a statement that `break` can leave.
    fn inside<T>(&mut self, target: JumpTarget<'t>, translate: impl FnOnce(&mut Self) -> T) -> T {
        self.builder().jump_targets().push(target);
        let result = translate(self);
        self.builder().jump_targets().pop();
        result
    }

    /// Evaluates `value` once, for `rest` to use as often as it likes.
    fn with(
        &mut self,
        value: Expr,
        rest: impl FnOnce(&mut Self, Expr) -> Result<Expr>,
    ) -> Result<Expr> {
        self.with_all([value], |this, [kept]| rest(this, kept))
    }

    /// Evaluates some values once, in order, for `rest` to use as often as it likes.
    fn with_all<const N: usize>(
        &mut self,
        values: [Expr; N],
        rest: impl FnOnce(&mut Self, [Expr; N]) -> Result<Expr>,
    ) -> Result<Expr> {
        let mut steps = Vec::new();
        let kept = values.map(|value| self.builder().keep(value, &mut steps));
        steps.push(rest(self, kept)?);
        Ok(Expr::Sequence(steps))
    }

    /// Evaluates a list once, and then `body` of each index and element, up to its first length.
    fn each(
        &mut self,
        list: Expr,
        body: impl FnOnce(&mut Self, Expr, Expr) -> Result<Expr>,
    ) -> Result<Expr> {
        let (label, counter) = (self.builder().label(), self.builder().temporary());
        self.with(list, |this, list| {
            let index = Expr::local(counter);
            let body = body(this, index.clone(), list.clone().element(index).read())?;
            this.with(list.length(), |_, end| Ok(Expr::counting_loop(label, counter, end, body)))
        })
    }

    /// Reduces a list to one value. `next` takes the result so far, an index and its element.
    fn fold(
        &mut self,
        list: Expr,
        first: Expr,
        next: impl FnOnce(&mut Self, [Expr; 3]) -> Result<Expr>,
    ) -> Result<Expr> {
        let result = self.builder().temporary();
        let rounds = self.each(list, |this, index, element| {
            Ok(Place::Local(result).assign(next(this, [Expr::local(result), index, element])?))
        })?;
        Ok(Expr::Sequence(vec![Expr::declare(result, first), rounds, Expr::local(result)]))
    }

    /// Adds a function that the student did not write, and whose calls are not recorded.
    fn generated_function(
        &mut self,
        body: impl FnOnce(&mut Self) -> Result<Expr>,
    ) -> Result<FunctionId> {
        let id = self.builder().reserve_function();
        self.builder().begin_function("", 0);
        let body = body(self);
        self.builder().end_function(id, body).map(|()| id)
    }

    /// A closure that gives a callable another signature, as when a comparator becomes the machine's
    /// `less`. It holds some values, and returns what `body` makes of them and of its parameters.
    fn adapter<const N: usize>(
        &mut self,
        held: [Expr; N],
        parameter_count: usize,
        body: impl FnOnce(&mut Self, [LocalId; N], Vec<LocalId>) -> Result<Expr>,
    ) -> Result<Expr> {
        let outer = [(); N].map(|()| self.builder().temporary());
        let mut captures = Vec::new();
        let id = self.generated_function(|this| {
            let parameters =
                (0..parameter_count).map(|_| this.builder().hidden_parameter()).collect();
            let inner = outer.map(|outer| {
                let inner = this.builder().temporary();
                captures.push(Capture { outer, inner });
                inner
            });
            body(this, inner, parameters).map(Expr::returned)
        })?;
        self.builder().function_mut(id).captures = captures;
        let declarations =
            outer.into_iter().zip(held).map(|(local, value)| Expr::declare(local, value));
        Ok(Expr::Sequence(declarations.chain([Expr::Closure(id)]).collect()))
    }
}
