//! `equals` and `hashCode`, and the keys of maps and sets.

use super::{Call, int_operation, is_null, then};
use crate::Result;
use crate::front::FrontEnd;
use crate::ir::{Arithmetic, Builtin, Comparison, Expr, Number, Place, Semantics};
use crate::java::classes::{Class, ClassId, ClassKind};
use crate::java::type_names::simple_name;
use crate::java::types::{INT, Library, Type};
use crate::java::{Compiler, Typed};
use crate::syntax::Node;

impl<'t> Compiler<'t> {
    /// Whether the machine's own order tells values apart just as their `equals` does.
    pub(super) fn has_plain_equality(&self, ty: &Type) -> bool {
        self.is_plain_within(ty, 4)
    }

    fn is_plain_within(&self, ty: &Type, levels: usize) -> bool {
        let is_plain = |inner: &Type| levels > 0 && self.is_plain_within(inner, levels - 1);
        match ty.unboxed() {
            Type::Number(number) => !number.is_float(),
            Type::Boolean | Type::String | Type::Array(_) => true,
            Type::Library(library, types) => {
                (library.is_a(Library::List) || *library == Library::Entry)
                    && types.iter().all(is_plain)
            }
            Type::Class { id, arguments, .. } => {
                let class = &self.classes[*id];
                let has_plain_fields =
                    || class.cells().all(|field| is_plain(&field.ty.substituted(arguments)));
                class.method("equals", 1).is_none()
                    && (class.kind != ClassKind::Record || has_plain_fields())
            }
            _ => false,
        }
    }

    /// An argument that Java takes as any `Object`, and finds only if it has just this type.
    pub(super) fn sought_argument(
        &mut self,
        call: &Call<'t, '_>,
        index: usize,
        ty: &Type,
    ) -> Result<Expr> {
        let value = self.argument_at(call, index, Some(ty))?;
        if value.ty.is_primitive() && value.ty.boxed() != *ty {
            return Err(call.node.unknown());
        }
        self.assigned(call.node, value, ty).map_err(|_| call.node.unknown())
    }

    /// The first argument, as a key for the machine's maps.
    pub(super) fn key_argument(&mut self, call: &Call<'t, '_>, ty: &Type) -> Result<Expr> {
        let key = self.sought_argument(call, 0, ty)?;
        match ty {
            _ if self.has_plain_equality(ty) => Ok(key),
            Type::Class { id, .. } => self.representative(call, *id, key),
            _ => Err(call.node.unsupported(format!("{ty}.equals"))),
        }
    }

    /// The first object ever used as a key that equals this one by the class's own methods.
    fn representative(&mut self, call: &Call, class: ClassId, key: Expr) -> Result<Expr> {
        let class = &mut self.classes[class];
        let (Some(equals), Some(hash_code)) =
            (class.method("equals", 1), class.method("hashCode", 0))
        else {
            return Err(call.node.unsupported(format!("{}.hashCode", class.name)));
        };
        if fields_change(self.root, class) {
            return Err(call.node.unsupported(format!("{}.hashCode", class.name)));
        }
        let known = Place::Global(*class.known_keys.get_or_insert_with(|| self.builder.global("")));
        let found = self.builder.temporary();
        self.with(key, |this, key| {
            let hash = Expr::Call(hash_code.id, vec![super::non_null(key.clone())]);
            let bucket = Builtin::MapEntry
                .of([known.read(), hash, Builtin::ListOf(Semantics::Reference).of([])])
                .field(1)
                .read();
            this.with(bucket, |this, bucket| {
                let search = this.each(&bucket, |_, _, other| {
                    let is_it = Expr::local(found)
                        .negated()
                        .and(Expr::Call(equals.id, vec![key.clone(), other.clone()]));
                    Ok(is_it.choose(Place::Local(found).assign(other), Expr::Null))
                })?;
                let added = then(Builtin::PushBack.of([bucket, key.clone()]), key);
                Ok(Expr::Sequence(vec![
                    Expr::declare(found, Expr::Null),
                    search,
                    Expr::local(found).choose(Expr::local(found), added),
                ]))
            })
        })
    }

    pub(super) fn equals(&mut self, receiver: Typed, call: &Call<'t, '_>) -> Result<Typed> {
        if !self.has_plain_equality(&receiver.ty) {
            return Err(call.declined(receiver.ty));
        }
        let other = self.sought_argument(call, call.arguments.len() - 1, &receiver.ty)?;
        Ok(Type::Boolean.of(receiver.expr.ordered(Comparison::Equal, other)))
    }

    pub(super) fn call_objects(&mut self, call: &Call<'t, '_>) -> Result<Typed> {
        match call.shape() {
            ("equals", 2) => {
                let first = self.argument_at(call, 0, None)?;
                self.equals(first.ty.boxed().of(first.expr), call)
            }
            ("isNull" | "nonNull", 1) => {
                let absent = is_null(self.argument_at(call, 0, None)?.expr);
                Ok(Type::Boolean.of(if call.name == "isNull" { absent } else { absent.negated() }))
            }
            ("hash", ..=8) => self.all_arguments(call)?.into_iter().try_fold(
                INT.of(Expr::Int(1)),
                |hash, value| {
                    if value.ty != INT {
                        return Err(call.declined("Objects"));
                    }
                    let scaled = int_operation(hash.expr, Arithmetic::Multiply, Expr::Int(31));
                    Ok(INT.of(int_operation(
                        scaled,
                        Arithmetic::Add,
                        value.into_number(Number::I32),
                    )))
                },
            ),
            _ => Err(call.declined("Objects")),
        }
    }
}

/// Whether a field may be assigned outside the constructors. If so, a key could stop being equal to
/// the objects that it stands for.
fn fields_change(root: Node, class: &Class) -> bool {
    let assignments = |within: Node, kind: &str| {
        let writes = within
            .descendants()
            .filter(|it| matches!(it.kind(), "assignment_expression" | "update_expression"));
        let targets = writes
            .filter_map(|write| write.children().next())
            .filter(|target| target.kind() == kind);
        targets
            .filter(|target| class.cells().any(|field| field.name == simple_name(*target)))
            .count()
    };
    let constructors = class.members().filter(|member| member.kind() == "constructor_declaration");
    let allowed: usize = constructors
        .map(|it| assignments(it, "field_access") + assignments(it, "identifier"))
        .sum();
    assignments(root, "field_access") + assignments(class.node, "identifier") > allowed
}
