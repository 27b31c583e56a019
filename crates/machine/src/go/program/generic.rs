//! Generic functions, which are compiled once for each list of type arguments.

use super::type_syntax::parameters;
use super::{Callee, Context};
use crate::Result;
use crate::go::Compiler;
use crate::go::expression::{Call, Operand};
use crate::go::types::{Kind, Type, Types};
use crate::syntax::Node;

/// The type parameters, and what each has been found to be.
struct Inference<'t, 'c> {
    types: &'c Types,
    found: Vec<(&'t str, Option<Type>)>,
}

impl<'t> Inference<'t, '_> {
    /// Infers type parameters by matching a written type with an argument's. The first match wins.
    fn unify(&mut self, written: Node<'t>, ty: Type) {
        let part = |field, ty| written.field(field).map(|part| (part, ty));
        let inner = |ty| written.first().ok().map(|part| (part, ty));
        let pairs: Vec<_> = match (written.kind(), self.types.kind(ty)) {
            ("type_identifier", _) => {
                for (_, found) in self.found.iter_mut().filter(|(name, _)| *name == written.text())
                {
                    found.get_or_insert(ty);
                }
                return;
            }
            ("type_constraint" | "negated_type", _) => vec![inner(ty)],
            ("pointer_type", Kind::Pointer(target)) => vec![inner(target)],
            ("slice_type" | "array_type", Kind::Slice(element) | Kind::Array(_, element)) => {
                vec![part("element", element)]
            }
            ("map_type", Kind::Map(key, value)) => vec![part("key", key), part("value", value)],
            ("function_type", Kind::Function(signature)) => {
                let taken =
                    parameters(written, "parameters").into_iter().zip(&signature.parameters);
                let given = parameters(written, "result").into_iter().zip(&signature.results);
                taken.chain(given).map(|(part, &ty)| Some((part.ty, ty))).collect()
            }
            _ => return,
        };
        for (written, ty) in pairs.into_iter().flatten() {
            self.unify(written, ty);
        }
    }
}

impl<'t> Compiler<'t> {
    /// The instance that a call asks for, by its type arguments and the types of its arguments.
    pub(in crate::go) fn instantiate(
        &mut self,
        package: &'t str,
        declaration: Node<'t>,
        call: &Call<'t>,
        arguments: &[Operand<'t>],
    ) -> Result<Callee> {
        let declared = parameters(declaration, "type_parameters");
        let mut given = call.brackets.iter().copied();
        let mut found = Vec::new();
        for name in declared.iter().filter_map(|parameter| parameter.name) {
            found.push((name.text(), given.next().map(|ty| self.resolve_type(ty)).transpose()?));
        }
        let mut inference = Inference { types: &self.types, found };

        let written = parameters(declaration, "parameters");
        let is_spread = call.is_spread();
        let mut pairs = Vec::new();
        for (parameter, argument) in
            written.iter().chain(written.last().into_iter().cycle()).zip(arguments)
        {
            match self.types.kind(argument.ty) {
                Kind::Slice(element) if parameter.variadic && is_spread => {
                    pairs.push((parameter.ty, element));
                }
                _ => pairs.push((parameter.ty, argument.ty)),
            }
        }
        // Typed arguments decide first, and then the widest untyped one.
        pairs.sort_by_key(|&(_, ty)| std::cmp::Reverse(ty));
        let (untyped, typed): (Vec<_>, Vec<_>) =
            pairs.into_iter().partition(|(_, ty)| ty.is_untyped());
        for (written, ty) in typed {
            inference.unify(written, ty);
        }
        for (index, parameter) in declared.iter().enumerate() {
            if let Some(&(_, Some(ty))) = inference.found.get(index) {
                inference.unify(parameter.ty, ty);
            }
        }
        for (written, ty) in untyped {
            inference.unify(written, ty.or_default());
        }
        let found = inference.found.into_iter().map(|(name, ty)| Some((name, ty?)));
        let type_arguments = found.collect::<Option<_>>().ok_or_else(|| call.node.unknown())?;
        self.function(Context { package, type_arguments, iota: None }, declaration)
    }
}
