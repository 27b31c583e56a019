//! The part of Java's library that solutions use.

mod arrays;
mod comparators;
mod keys;
mod lists;
mod maps;
mod numbers;
mod printing;
mod streams;
mod strings;

pub use numbers::constant;

use super::calls::Argument;
use super::names::is_method_of_object;
use super::types::{INT, Library, Type};
use super::{Compiler, Typed};
use crate::front::FrontEnd;
use crate::ir::{Arithmetic, Builtin, Comparison, Expr, Number, Overflow};
use crate::syntax::Node;
use crate::{Crash, Diagnostic, Invalid, Result};

/// A call whose arguments are still to be translated, since their types depend on the method.
#[derive(Clone, Copy)]
pub struct Call<'t, 'c> {
    pub node: Node<'t>,
    pub name: &'c str,
    pub arguments: &'c [Argument<'t>],
    /// The type that its result will be given.
    pub wanted: Option<&'c Type>,
}

impl Call<'_, '_> {
    fn shape(&self) -> (&str, usize) {
        (self.name, self.arguments.len())
    }

    fn declined(&self, owner: impl std::fmt::Display) -> Diagnostic {
        self.node.unsupported(format!("{owner}.{}", self.name))
    }

    fn throws(&self, name: &str) -> Expr {
        Expr::Stop(self.node.error(Crash::Thrown { name: name.into() }))
    }
}

impl<'t> Compiler<'t> {
    pub(super) fn call_static(&mut self, class: &str, call: &Call<'t, '_>) -> Result<Typed> {
        match class {
            "Math" | "StrictMath" => self.call_math(call),
            "Integer" | "Long" | "Double" => self.call_number_class(class, call),
            "Arrays" => self.call_arrays(call),
            "System" if call.shape() == ("arraycopy", 5) => self.array_copy(call),
            "System.out" | "System.err" => self.call_print(call, class == "System.out"),
            "String" => self.call_string_class(call),
            "Collections" | "Comparator"
                if call.name.ends_with("Order") || class == "Comparator" =>
            {
                self.new_comparator(call)
            }
            "Collections" => self.call_collections(call),
            "List" if call.name == "of" => self.list_of(call),
            "Map" if call.name == "entry" => self.new_entry(call),
            "Objects" => self.call_objects(call),
            "IntStream" => self.new_int_stream(call),
            _ => Err(call.declined(class)),
        }
    }

    /// The receiver is checked for null already.
    pub(super) fn call_library(&mut self, receiver: Typed, call: &Call<'t, '_>) -> Result<Typed> {
        let Typed { expr, ty } = receiver.clone();
        match (&ty, call.shape()) {
            (Type::Void | Type::Null | Type::Boolean | Type::Number(_), _) => {
                Err(no_member(call, &ty))
            }
            (_, ("equals", 1)) => self.equals(receiver, call),
            (_, ("toString", 0)) => Ok(Type::String.of(self.text_of(call.node, receiver)?)),
            (Type::Array(_), ("clone", 0)) => {
                Ok(ty.of(self.copy_of_list(expr, crate::ir::Semantics::Reference)?))
            }
            (Type::Array(_), _) if !is_method_of_object(call.name) => Err(no_member(call, &ty)),
            (Type::Boxed(_), _) => self.call_box(receiver, call),
            (Type::String, _) => self.call_string(expr, call),
            (Type::Function(signature), (name, count))
                if name == signature.method && count == signature.parameters.len() =>
            {
                let arguments = signature
                    .parameters
                    .iter()
                    .enumerate()
                    .map(|(index, ty)| self.argument_as(call, index, ty));
                Ok(signature
                    .result
                    .of(Expr::CallClosure(Box::new(expr), arguments.collect::<Result<_>>()?)))
            }
            (Type::Function(signature), _) if signature.interface == "Comparator" => {
                self.call_comparator(expr, &signature.parameters[0], call)
            }
            (Type::Library(library, types), _) => match (library, &**types) {
                (Library::StringBuilder, _) => self.call_string_builder(expr, call),
                (Library::Entry, [key, value]) => self.call_entry(expr, key, value, call),
                (Library::Stream, [element]) => self.call_stream(expr, element, call),
                (Library::Optional, [element]) => self.call_optional(expr, element, call),
                (Library::Queue | Library::PriorityQueue, [element]) => {
                    self.call_queue(expr, element, call)
                }
                (_, [key, value]) => self.call_map(expr, *library, key, value, call),
                (_, [element]) if library.is_a(Library::Set) => {
                    self.call_set(expr, *library, element, call)
                }
                (_, [element]) => self.call_list(expr, *library, element, call),
                _ => Err(call.declined(ty)),
            },
            _ => Err(call.declined(ty)),
        }
    }

    fn argument_at(
        &mut self,
        call: &Call<'t, '_>,
        index: usize,
        wanted: Option<&Type>,
    ) -> Result<Typed> {
        self.argument(call.arguments.get(index).ok_or_else(|| call.node.unknown())?, wanted)
    }

    fn all_arguments(&mut self, call: &Call<'t, '_>) -> Result<Vec<Typed>> {
        call.arguments.iter().map(|argument| self.argument(argument, None)).collect()
    }

    /// A mismatch is declined, since Java may have an overload that we lack.
    fn argument_as(&mut self, call: &Call<'t, '_>, index: usize, ty: &Type) -> Result<Expr> {
        let value = self.argument_at(call, index, Some(ty))?;
        self.assigned(call.node, value, ty).map_err(|_| call.node.unknown())
    }

    fn int_argument(&mut self, call: &Call<'t, '_>, index: usize) -> Result<Expr> {
        self.argument_as(call, index, &INT)
    }

    /// A lambda or function, typed with what it returns. Without `result`, it decides that itself.
    fn function_argument(
        &mut self,
        call: &Call<'t, '_>,
        index: usize,
        parameters: &[Type],
        result: Option<Type>,
    ) -> Result<Typed> {
        match call.arguments.get(index) {
            Some(&Argument::Written(node))
                if matches!(node.kind(), "lambda_expression" | "method_reference") =>
            {
                self.closure(node, parameters, result)
            }
            _ => match self.argument_at(call, index, None)? {
                Typed { expr, ty: Type::Function(it) }
                    if it.parameters == parameters && result.is_none_or(|ty| ty == it.result) =>
                {
                    Ok(it.result.of(expr))
                }
                _ => Err(call.node.unknown()),
            },
        }
    }

    /// Evaluates `body` of each index and element of a list, which must be kept already.
    fn each(
        &mut self,
        list: &Expr,
        body: impl FnOnce(&mut Self, Expr, Expr) -> Result<Expr>,
    ) -> Result<Expr> {
        let (label, counter) = (self.builder.label(), self.builder.temporary());
        let body =
            body(self, Expr::local(counter), list.clone().element(Expr::local(counter)).read())?;
        self.with(list.clone().length(), |_, end| {
            Ok(Expr::counting_loop(label, counter, end, body))
        })
    }
}

fn no_member(call: &Call, owner: &Type) -> Diagnostic {
    call.node
        .error(Invalid::NoMember { owner: owner.to_string(), name: format!("{}()", call.name) })
}

fn non_null(value: Expr) -> Expr {
    Builtin::NonNull.of([value])
}

/// Unlike a plain condition, this tells null from a boxed 0.
fn is_null(value: Expr) -> Expr {
    Builtin::Same.of([value, Expr::Null])
}

fn compared(left: Expr, comparison: Comparison, right: i64) -> Expr {
    left.compare(comparison, Number::I64, Expr::Int(right))
}

fn int_operation(left: Expr, operator: Arithmetic, right: Expr) -> Expr {
    left.arithmetic(operator, Number::I32, Overflow::Wrap, right)
}

fn apply(closure: Expr, arguments: impl Into<Vec<Expr>>) -> Expr {
    Expr::CallClosure(Box::new(closure), arguments.into())
}

fn then(first: Expr, second: Expr) -> Expr {
    Expr::Sequence(vec![first, second])
}
