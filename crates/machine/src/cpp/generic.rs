//! Works out a function's types: those that it states, and those deduced for templates and `auto`.

use super::declarator::function_part;
use super::function::{Definition, Instance, Kind, Scope};
use super::names::Binding;
use super::types::{Declared, DefinitionId, Reference, Signature, Type};
use super::value::{Form, Value};
use super::variable::Site;
use super::{Compiler, Context};
use crate::Result;
use crate::ir::Expr;

/// How many functions one template may become.
const MAX_INSTANCES: usize = 32;

impl Definition<'_> {
    /// Its scope, with the template's parameters standing for these types.
    pub fn scope_with(&self, arguments: &[Type]) -> Scope {
        let pairs = self.template.iter().zip(arguments);
        let names = pairs.map(|(name, ty)| ((*name).to_owned(), Binding::Type(ty.clone())));
        Scope { class: self.scope.class, names: names.chain(self.scope.names.clone()).collect() }
    }
}

impl Signature {
    /// Whether the two would be declarations of one function, rather than overloads.
    pub fn takes_same(&self, other: &Self) -> bool {
        let essence =
            |one: &Declared| (one.ty.clone(), one.reference.map(|kind| (kind, one.is_const)));
        self.parameters.iter().map(essence).eq(other.parameters.iter().map(essence))
    }
}

/// `declared`, with any `auto` in it replaced to suit the value.
pub fn deduce(declared: &Declared, value: &Value) -> Declared {
    if !declared.ty.has_auto() {
        return declared.clone();
    }
    let reference = declared.reference.map(|_| Reference::Any);
    Declared { ty: passed_type(declared, value), is_const: declared.is_const, reference }
}

/// The type that a value has for deduction: an array is a pointer unless it is passed by reference.
fn passed_type(declared: &Declared, value: &Value) -> Type {
    match &value.ty {
        Type::Array(element, _) if declared.reference.is_none() => Type::Pointer(element.clone()),
        ty => ty.clone(),
    }
}

/// Deduces the template's parameters by matching `pattern` with a type. False if one gets two types.
fn unify(pattern: &Type, actual: &Type, arguments: &mut [Option<Type>]) -> bool {
    if let Type::Parameter(position) = pattern {
        return arguments
            .get_mut(*position)
            .is_none_or(|known| known.get_or_insert(actual.clone()) == actual);
    }
    let mut parts = pattern.parts().into_iter().zip(actual.parts());
    parts.all(|(pattern, actual)| unify(pattern, actual, arguments))
}

impl<'t> Compiler<'t> {
    /// A definition's signature, given its template's arguments.
    pub(super) fn signature(
        &mut self,
        definition: &Definition<'t>,
        arguments: &[Type],
    ) -> Result<Signature> {
        let scope = definition.scope_with(arguments);
        let mut signature = Err(self.unsupported(&definition.name));
        self.in_function(self.scratch, "", Context::within(scope.class), |this| {
            this.declare_unless_hidden(&scope.names);
            signature = this.stated_result(definition).and_then(|result| {
                Ok(Signature { result, parameters: this.parameters(&definition.parameters)? })
            });
            Ok(Expr::Null)
        })?;
        signature
    }

    fn stated_result(&mut self, definition: &Definition<'t>) -> Result<Declared> {
        let function = definition.declarator.and_then(function_part).or(definition.declarator);
        let result =
            match (function.and_then(|node| node.find("trailing_return_type")), &definition.kind) {
                (Some(trailing), _) if trailing.text().contains("decltype") => {
                    return Err(self.unsupported("-> decltype"));
                }
                (Some(trailing), _) => self.described_type(trailing.first()?)?,
                (None, Kind::Constructor) => Type::Void.into(),
                (None, Kind::Lambda(..)) => Type::Auto.into(),
                (None, _) => {
                    let base = self.specified(definition.node, Site::Block)?;
                    self.declarator(base, definition.declarator)?.0
                }
            };
        Ok(Declared { is_const: result.is_const && result.reference.is_some(), ..result })
    }

    /// The template arguments and the signature with which a definition would take these values.
    pub(super) fn specialize(
        &mut self,
        definition: &Definition<'t>,
        explicit: &[Type],
        values: &[Value],
    ) -> Result<(Vec<Type>, Signature)> {
        let mut signature = definition.signature.clone()?;
        let mut arguments = Vec::new();
        if !definition.template.is_empty() {
            let mut found = vec![None; definition.template.len()];
            let mut agree = true;
            for (declared, value) in signature.parameters.iter().zip(values) {
                let is_stated =
                    matches!(declared.ty, Type::Parameter(position) if position < explicit.len());
                if !is_stated && !matches!(value.form, Form::Braces(_)) {
                    agree &= unify(&declared.ty, &passed_type(declared, value), &mut found);
                }
            }
            if !agree && explicit.is_empty() {
                return Err(self.wrong_arguments(&definition.name, values));
            }
            let all =
                explicit.iter().cloned().map(Some).chain(found.into_iter().skip(explicit.len()));
            let all = all.collect::<Option<_>>();
            arguments = all.ok_or_else(|| self.unsupported_call(&definition.name, values))?;
            let patterns =
                std::mem::replace(&mut signature, self.signature(definition, &arguments)?);
            // `T&` also takes a constant, since `T` may be a constant type.
            for (declared, pattern) in signature.parameters.iter_mut().zip(patterns.parameters) {
                if matches!(pattern.ty, Type::Parameter(_)) {
                    declared.reference = declared.reference.map(|_| Reference::Any);
                }
            }
        }
        for (declared, value) in signature.parameters.iter_mut().zip(values) {
            *declared = deduce(declared, value);
        }
        Ok((arguments, signature))
    }

    /// The index of the instance with these types, which is added if it is new.
    pub(super) fn instance(
        &mut self,
        definition: DefinitionId,
        template_arguments: Vec<Type>,
        signature: Signature,
    ) -> Result<usize> {
        let mut others = 0;
        for (index, instance) in self.instances.iter().enumerate() {
            if instance.definition == definition {
                if instance.template_arguments == template_arguments
                    && instance.signature.takes_same(&signature)
                {
                    return Ok(index);
                }
                others += 1;
            }
        }
        let function = match self.definitions[definition.0].kind {
            // A closure has one function, so a lambda can have only one set of types.
            Kind::Lambda(function, _) if others == 0 => function,
            Kind::Lambda(..) => return Err(self.unsupported("[](auto) {…}")),
            _ if others == MAX_INSTANCES => return Err(self.unsupported("template")),
            _ => self.builder.reserve_function(),
        };
        let deduces_result = signature.result.ty.has_auto();
        self.instances.push(Instance {
            definition,
            template_arguments,
            signature,
            deduces_result,
            function,
            is_begun: false,
        });
        Ok(self.instances.len() - 1)
    }

    /// What an instance returns. If it says `auto`, its body has to be read first.
    pub(super) fn result_of(&mut self, index: usize) -> Result<Declared> {
        if self.instances[index].deduces_result {
            self.translate(index)?;
        }
        let instance = &self.instances[index];
        if !instance.signature.result.ty.has_auto() {
            return Ok(instance.signature.result.clone());
        }
        let name = &self.definitions[instance.definition.0].name;
        Err(match &self.builder.function_mut(instance.function).body {
            Expr::Stop(reason) => reason.clone(),
            _ => self.unsupported(format!("auto {name}")),
        })
    }
}
