//! The code that stands for the judge: it makes a new object for each dungeon, and calls the solution.

use super::classes::{CONSTRUCTOR, ClassId, Method, Storage};
use super::types::{INT, Type};
use super::{Compiler, Local};
use crate::front::{Candidate, Entry, USUAL_NAME};
use crate::ir::{Builtin, Expr, Layout, Number, Overflow, Place, Program, Semantics};
use crate::{Diagnostic, Invalid, Result};

impl<'t> Compiler<'t> {
    pub(super) fn add_judge(mut self, entry: &mut Entry) -> Result<Program> {
        let methods = || self.classes.iter().flat_map(|class| &class.methods);
        let candidates = methods().filter(|method| is_solution(method));
        let candidates = candidates
            .map(|it| Candidate { name: it.name, node: it.node, function: it.clone() })
            .collect();
        let Some(solution) = entry.choose(candidates) else {
            let nearly = methods().find(|method| method.name == USUAL_NAME);
            return Err(
                nearly.map_or(Diagnostic::new(0, Invalid::NoEntry), |method| method.node.unknown())
            );
        };

        let setup = self.builder.reserve_function();
        self.builder.begin_function("", 0);
        let mut steps = self.static_defaults();
        steps.extend(
            self.classes[solution.class].loader.map(|(loader, _)| Expr::Call(loader, Vec::new())),
        );
        self.builder.end_function(setup, Ok(Expr::Sequence(steps)))?;

        let judge = self.builder.reserve_function();
        self.builder.begin_function("", 0);
        self.context.class = solution.class;
        let body = self.judge_body(&solution);
        self.builder.end_function(judge, body)?;
        Ok(self.builder.finish(setup, judge, Layout::Objects(Semantics::Reference)))
    }

    fn static_defaults(&self) -> Vec<Expr> {
        let mut steps = Vec::new();
        for class in &self.classes {
            steps.extend(
                class.loader.map(|(_, is_loaded)| Place::Global(is_loaded).assign(Expr::Int(0))),
            );
            let empty_map = || Builtin::NewMap(Semantics::Reference).of([]);
            steps.extend(class.known_keys.map(|keys| Place::Global(keys).assign(empty_map())));
            for field in &class.fields {
                if let Storage::Static(global) = field.storage {
                    steps.push(Place::Global(global).assign(field.ty.default_value()));
                }
            }
        }
        steps
    }

    fn judge_body(&mut self, solution: &Method<'t>) -> Result<Expr> {
        let [dungeon, ..] = [INT.array(2), INT, INT]
            .map(|ty| self.builder.parameter("", Local { ty, is_fixed: true }));
        let mut arguments = vec![Expr::local(dungeon)];
        if !solution.is_static {
            arguments.insert(0, self.fresh_object(solution.class)?);
        }
        let answer = solution.result.of(Expr::Call(solution.id, arguments)).unboxed();
        let number = answer.ty.number().unwrap_or(Number::I64);
        Ok(answer
            .expr
            .convert(number, Number::I64, Overflow::Wrap)
            .at(solution.node.line())
            .returned())
    }

    fn fresh_object(&mut self, id: ClassId) -> Result<Expr> {
        let class = &self.classes[id];
        let node = class.node;
        let constructor = class
            .method(CONSTRUCTOR, 0)
            .ok_or_else(|| node.unsupported(format!("new {}(…)", class.name)))?;
        let outer = class
            .parent
            .filter(|_| class.is_inner)
            .map(|parent| self.fresh_object(parent))
            .transpose()?;
        let object = self.blank_object(node, id, outer)?;
        self.with(object, |_, object| {
            Ok(Expr::Sequence(vec![Expr::Call(constructor.id, vec![object.clone()]), object]))
        })
    }
}

fn is_solution(method: &Method) -> bool {
    let takes_dungeon =
        matches!(method.parameters.as_slice(), [(_, only)] if *only == INT.array(2));
    let gives_integer = matches!(method.result.unboxed(), Type::Number(Number::I32 | Number::I64));
    takes_dungeon && gives_integer && method.node.field("body").is_some()
}
