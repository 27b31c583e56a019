//! `return` and `defer`.

use crate::Result;
use crate::go::Compiler;
use crate::go::syntax::without_parentheses;
use crate::ir::{Builtin, Case, Expr, Label, Place};
use crate::syntax::Node;

/// The calls that a function makes as it ends.
pub struct Deferred {
    /// What `return` leaves, in the place of the function.
    body: Label,
    /// A list of the calls to make. Each is a list of its `defer`'s number and then its operands.
    stack: Expr,
    /// Holds the one being made.
    current: Place,
    /// For each `defer`, its call.
    calls: Vec<Expr>,
}

impl<'t> Compiler<'t> {
    pub(super) fn return_statement(&mut self, node: Node<'t>) -> Result<Expr> {
        let written: Vec<_> = node.children().flat_map(Node::children).collect();
        let types = self.body.results.clone();
        let mut values = Vec::new();
        if !written.is_empty() || !self.body.has_named_results {
            let operands = self.operands(&written)?;
            node.check_count(types.len(), operands.len())?;
            values = self.all_assignable(operands, &types)?;
        }
        let Some(body) = self.body.deferred.as_ref().map(|deferred| deferred.body) else {
            let is_bare = written.is_empty();
            return Ok(if is_bare { self.return_locals() } else { self.return_values(values) });
        };
        let values: Vec<_> = values.into_iter().map(|value| self.keep(value)).collect();
        let results = self.body.result_locals.iter().zip(values);
        let stores = results.map(|(&local, value)| Place::Local(local).assign(value));
        Ok(Expr::Sequence(stores.chain([Expr::Break(body)]).collect()))
    }

    fn return_locals(&mut self) -> Expr {
        let locals = self.body.result_locals.iter().zip(&self.body.results);
        let values = locals.map(|(&local, &ty)| self.copied(ty, Expr::local(local))).collect();
        self.return_values(values)
    }

    fn return_values(&mut self, mut values: Vec<Expr>) -> Expr {
        if values.len() <= 1 {
            return values.pop().unwrap_or_default().returned();
        }
        self.record((0..values.len()).map(|index| index.to_string()).collect(), values).returned()
    }

    pub(in crate::go) fn prepare_deferred(&mut self, block: Node<'t>) {
        if defers(block) {
            let current = self.builder.temporary();
            self.body.steps.push(Expr::declare(current, Expr::Null));
            let stack = self.keep(Expr::list([]));
            let (body, current) = (self.builder.label(), Place::Local(current));
            self.body.deferred = Some(Deferred { body, stack, current, calls: Vec::new() });
        }
    }

    pub(super) fn defer(&mut self, node: Node<'t>) -> Result<Expr> {
        let call = without_parentheses(node.first()?);
        // A panic ends our run at once, so nothing could recover from it.
        if call.kind() != "call_expression" || self.packages.recovers {
            return Err(node.unknown());
        }
        let operand = self.invocation(call)?;
        let (mut call, Some(deferred)) = (self.value(operand)?, &mut self.body.deferred) else {
            return Err(node.unknown());
        };
        let operands: Vec<_> = match &mut call {
            Expr::Call(_, arguments) => arguments.iter_mut().collect(),
            Expr::CallClosure(closure, arguments) => {
                arguments.iter_mut().chain([&mut **closure]).collect()
            }
            _ => return Err(node.unknown()),
        };
        let mut saved = vec![Expr::count(deferred.calls.len())];
        for operand in operands {
            let restored = deferred.current.clone().read().field(saved.len()).read();
            saved.push(std::mem::replace(operand, restored));
        }
        let stack = deferred.stack.clone();
        deferred.calls.push(call.at(node.line()));
        Ok(Builtin::PushBack.of([stack, Expr::list(saved)]))
    }

    /// A function's statements, and then what they defer.
    pub(in crate::go) fn with_deferred(&mut self, statements: Expr) -> Expr {
        let Some(Deferred { body, stack, current, calls }) = self.body.deferred.take() else {
            return statements;
        };
        let (label, switch) = (self.builder.label(), self.builder.label());
        let case = |(number, call): (usize, Expr)| Case {
            test: Some(current.clone().read().field(0).read().equals(Expr::count(number))),
            body: call.then(Expr::Break(switch)),
        };
        let dispatch = Expr::Switch(switch, calls.into_iter().enumerate().map(case).collect());
        let round = current.assign(Builtin::PopBack.of([stack.clone()])).then(dispatch);
        let unwind = Expr::for_loop(label, stack.length(), Expr::Null, round);
        Expr::Labelled(body, Box::new(statements)).then(unwind).then(self.return_locals())
    }
}

fn defers(node: Node) -> bool {
    node.kind() == "defer_statement"
        || (node.kind() != "func_literal" && node.children().any(defers))
}
