//! Assembles a [`Program`]: its functions, their scopes and locals, and what their closures capture.

use crate::Result;
use crate::ir::{
    Arithmetic, Capture, Comparison, Expr, Function, FunctionId, GlobalId, Label, Layout, LocalId,
    Loop, Number, Overflow, Place, Program, Record, RecordId, Semantics, Yield,
};

/// A local in scope. `T` is what the front end knows of it, such as its type.
#[derive(Clone, Debug)]
pub struct Variable<T> {
    /// Its slot in the current function.
    pub local: LocalId,
    /// What it was declared with.
    pub info: T,
    /// Whether it belongs to a function around the current one.
    pub captured: bool,
}

/// A program in the making. Functions nest: one may be begun while another is open.
pub struct Builder<T> {
    functions: Vec<Function>,
    globals: Vec<String>,
    records: Vec<Record>,
    labels: usize,
    /// The functions around the current one, outermost first.
    outer: Vec<OpenFunction<T>>,
    current: OpenFunction<T>,
}

struct OpenFunction<T> {
    function: Function,
    is_closure: bool,
    /// The locals in scope, innermost last.
    visible: Vec<(String, LocalId, T)>,
    /// Where each open scope begins in `visible`.
    scopes: Vec<usize>,
}

impl<T> OpenFunction<T> {
    fn new(function: Function, is_closure: bool) -> Self {
        Self { function, is_closure, visible: Vec::new(), scopes: Vec::new() }
    }

    fn add_local(&mut self, name: &str) -> LocalId {
        self.function.locals.push(name.to_owned());
        LocalId(self.function.locals.len() - 1)
    }

    fn find(&self, name: &str) -> Option<(LocalId, &T)> {
        self.visible
            .iter()
            .rev()
            .find(|(known, ..)| known == name)
            .map(|(_, local, info)| (*local, info))
    }

    fn capture(&mut self, outer: LocalId, name: &str) -> LocalId {
        if let Some(known) = self.function.captures.iter().find(|capture| capture.outer == outer) {
            return known.inner;
        }
        let inner = self.add_local(recorded_name(name));
        self.function.captures.push(Capture { outer, inner, copied: false });
        inner
    }
}

fn recorded_name(name: &str) -> &str {
    if name == "this" { "" } else { name }
}

impl<T> Default for Builder<T> {
    fn default() -> Self {
        Self {
            functions: Vec::new(),
            globals: Vec::new(),
            records: Vec::new(),
            labels: 0,
            outer: Vec::new(),
            current: OpenFunction::new(Function::default(), false),
        }
    }
}

impl<T: Clone> Builder<T> {
    /// An id for a function, so that it can be called before it is [ended](Self::end_function).
    pub fn reserve_function(&mut self) -> FunctionId {
        self.functions.push(Function::default());
        FunctionId(self.functions.len() - 1)
    }

    /// Begins a function that sees no local of any other. Declare its parameters first.
    pub fn begin_function(&mut self, name: &str, line: u32) {
        self.begin(name, line, false);
    }

    /// Begins a function that captures whatever it [looks up](Self::lookup) in the current one.
    pub fn begin_closure(&mut self, name: &str, line: u32) {
        self.begin(name, line, true);
    }

    fn begin(&mut self, name: &str, line: u32, is_closure: bool) {
        let function = Function { name: name.to_owned(), line, ..Function::default() };
        self.outer
            .push(std::mem::replace(&mut self.current, OpenFunction::new(function, is_closure)));
    }

    /// Ends the current function, with any scopes still open. If its body is unsupported, it says so when called.
    ///
    /// # Errors
    /// The body's error, if that is of any other kind.
    pub fn end_function(&mut self, id: FunctionId, body: Result<Expr>) -> Result<()> {
        let outer =
            self.outer.pop().unwrap_or_else(|| OpenFunction::new(Function::default(), false));
        let function = std::mem::replace(&mut self.current, outer).function;
        let body =
            body.or_else(
                |error| if error.is_unsupported() { Ok(Expr::Stop(error)) } else { Err(error) },
            )?;
        self.functions[id.0] = Function { body, ..function };
        Ok(())
    }

    /// A function that has been ended.
    #[must_use]
    pub fn function(&self, id: FunctionId) -> &Function {
        &self.functions[id.0]
    }

    /// A function that has been ended, for instance to mark its captures as copied.
    pub fn function_mut(&mut self, id: FunctionId) -> &mut Function {
        &mut self.functions[id.0]
    }

    /// Declares the next parameter. One named `this` is not recorded.
    pub fn parameter(&mut self, name: &str, info: T) -> LocalId {
        self.current.function.parameters += 1;
        self.declare(name, info)
    }

    /// Brings a new local into scope. The code must still [`Expr::Declare`] it.
    pub fn declare(&mut self, name: &str, info: T) -> LocalId {
        let local = self.current.add_local(recorded_name(name));
        self.current.visible.push((name.to_owned(), local, info));
        local
    }

    /// A local without a name.
    pub fn temporary(&mut self) -> LocalId {
        self.current.add_local("")
    }

    /// Adds to `steps` one that evaluates `value`, and returns an expression that gives it again and again.
    pub fn keep(&mut self, value: Expr, steps: &mut Vec<Expr>) -> Expr {
        if matches!(value, Expr::Null | Expr::Int(_) | Expr::Float(_) | Expr::Text(_)) {
            return value;
        }
        let local = self.temporary();
        steps.push(Expr::declare(local, value));
        Expr::local(local)
    }

    /// Begins a block.
    pub fn open_scope(&mut self) {
        self.current.scopes.push(self.current.visible.len());
    }

    /// Ends a block, and forgets its locals.
    pub fn close_scope(&mut self) {
        let start = self.current.scopes.pop().unwrap_or(0);
        self.current.visible.truncate(start);
    }

    /// Whether the innermost scope has this name already. Parameters are in a function's outermost scope.
    #[must_use]
    pub fn is_in_innermost_scope(&self, name: &str) -> bool {
        let start = self.current.scopes.last().copied().unwrap_or(0);
        self.current.visible[start..].iter().any(|(known, ..)| known == name)
    }

    /// What is known of the local of this name, without capturing it.
    #[must_use]
    pub fn peek(&self, name: &str) -> Option<&T> {
        self.locate(name).map(|(.., info)| info)
    }

    /// The local of this name, captured through as many closures as it takes.
    pub fn lookup(&mut self, name: &str) -> Option<Variable<T>> {
        let (levels, mut local, info) = self.locate(name)?;
        let info = info.clone();
        let owner = self.outer.len() - levels;
        for closure in self.outer.iter_mut().chain([&mut self.current]).skip(owner + 1) {
            local = closure.capture(local, name);
        }
        Some(Variable { local, info, captured: levels > 0 })
    }

    /// How many functions out the name is declared, and as what.
    fn locate(&self, name: &str) -> Option<(usize, LocalId, &T)> {
        for (levels, open) in
            std::iter::once(&self.current).chain(self.outer.iter().rev()).enumerate()
        {
            if let Some((local, info)) = open.find(name) {
                return Some((levels, local, info));
            }
            if !open.is_closure {
                break;
            }
        }
        None
    }

    /// A new global. The front end keeps its own table of their names.
    pub fn global(&mut self, name: &str) -> GlobalId {
        self.globals.push(name.to_owned());
        GlobalId(self.globals.len() - 1)
    }

    /// A new kind of record.
    pub fn record(&mut self, fields: Vec<String>, semantics: Semantics) -> RecordId {
        self.records.push(Record { fields, semantics });
        RecordId(self.records.len() - 1)
    }

    /// A new label.
    pub fn label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels)
    }

    /// A loop that counts `counter`, a [temporary](Self::temporary), from 0 while it is below `end`,
    /// which is evaluated before each round.
    #[must_use]
    pub fn counting_loop(&self, label: Label, counter: LocalId, end: Expr, body: Expr) -> Expr {
        let next =
            Expr::Current.arithmetic(Arithmetic::Add, Number::I64, Overflow::Wrap, Expr::Int(1));
        let condition = Expr::local(counter).compare(Comparison::Less, Number::I64, end);
        let step = Place::Local(counter).update(next, Yield::New);
        let rounds = Loop { label, tests_first: true, condition, body, step };
        Expr::Sequence(vec![Expr::declare(counter, Expr::Int(0)), Expr::Loop(Box::new(rounds))])
    }

    /// The finished program. See [`Program`] for the arguments.
    #[must_use]
    pub fn finish(self, setup: FunctionId, entry: FunctionId, dungeon: Layout) -> Program {
        Program {
            functions: self.functions,
            globals: self.globals,
            records: self.records,
            setup,
            entry,
            dungeon,
        }
    }
}
