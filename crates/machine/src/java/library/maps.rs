//! Maps, their entries, and sets.

use super::{Call, apply, is_null, non_null, then};
use crate::Result;
use crate::front::FrontEnd;
use crate::ir::{Builtin, Expr, Nearest, Semantics, Yield};
use crate::java::types::{INT, Library, Type};
use crate::java::{Compiler, Typed};
use crate::syntax::Node;

const KEY: usize = 0;
const VALUE: usize = 1;

/// Such as `floor` in `floorKey`.
fn nearest_named(name: &str) -> Option<Nearest> {
    Some(match name {
        "first" => Nearest::First,
        "last" => Nearest::Last,
        "lower" => Nearest::Below,
        "floor" => Nearest::AtOrBelow,
        "ceiling" => Nearest::AtOrAbove,
        "higher" => Nearest::Above,
        _ => return None,
    })
}

impl<'t> Compiler<'t> {
    /// A list of the entries. The machine keeps them sorted, as a `TreeMap` does and a hash table
    /// does not.
    fn entries(&self, node: Node, map: Expr, library: Library) -> Result<Expr> {
        let is_hashed =
            |node: Node| node.kind() == "type_identifier" && node.text().contains("Hash");
        if !matches!(library, Library::TreeMap | Library::TreeSet)
            && self.root.descendants().any(is_hashed)
        {
            return Err(node.unsupported(if library.is_a(Library::Set) {
                "for (… : HashSet)"
            } else {
                "for (… : HashMap)"
            }));
        }
        Ok(Builtin::MapEntries.of([map]))
    }

    /// A list of the keys, or of the values.
    pub(super) fn column(
        &mut self,
        node: Node,
        map: Expr,
        library: Library,
        cell: usize,
    ) -> Result<Expr> {
        self.with(self.entries(node, map, library)?, |this, list| {
            let replace = this.each(&list, |_, index, entry| {
                Ok(list.clone().element(index).assign(entry.field(cell).read()))
            })?;
            Ok(then(replace, list))
        })
    }

    /// One cell of an entry, or `otherwise` if the entry is null.
    fn cell_or(&mut self, entry: Expr, cell: usize, otherwise: Expr) -> Result<Expr> {
        self.with(entry, |_, entry| Ok(entry.clone().choose(entry.field(cell).read(), otherwise)))
    }

    pub(super) fn call_map(
        &mut self,
        map: Expr,
        library: Library,
        key: &Type,
        value: &Type,
        call: &Call<'t, '_>,
    ) -> Result<Typed> {
        let entry = Library::Entry.of([key.clone(), value.clone()]);
        Ok(match call.shape() {
            ("containsKey", 1) => Type::Boolean
                .of(Builtin::MapFind.of([map, self.key_argument(call, key)?]).negated().negated()),
            ("get" | "remove", 1) => {
                let operation =
                    if call.name == "get" { Builtin::MapFind } else { Builtin::MapRemove };
                let found = operation.of([map, self.key_argument(call, key)?]);
                value.of(self.cell_or(found, VALUE, Expr::Null)?)
            }
            ("getOrDefault" | "put" | "putIfAbsent" | "computeIfAbsent", 2) | ("merge", 3) => {
                let values = [map, self.key_argument(call, key)?];
                value.of(self.with_all(values, |this, [map, sought]| {
                    this.change_map(call, [map, sought], key, value)
                })?)
            }
            ("keySet", 0) => {
                Library::List.of([key.clone()]).of(self.column(call.node, map, library, KEY)?)
            }
            ("values", 0) => {
                Library::List.of([value.clone()]).of(self.column(call.node, map, library, VALUE)?)
            }
            ("entrySet", 0) => Library::List.of([entry]).of(self.entries(call.node, map, library)?),
            (name, _) if name.ends_with("Entry") => entry.of(self.nearest(
                map,
                library,
                key,
                &Call { name: name.trim_end_matches("Entry"), ..*call },
            )?),
            (name, _) => self.call_keys(
                map,
                library,
                key,
                &Call { name: name.trim_end_matches("Key"), ..*call },
            )?,
        })
    }

    /// The methods that take a key and more. The map and the key are kept already.
    fn change_map(
        &mut self,
        call: &Call<'t, '_>,
        [map, key]: [Expr; 2],
        key_type: &Type,
        ty: &Type,
    ) -> Result<Expr> {
        let put = |value| {
            Builtin::MapEntry.of([map.clone(), key.clone(), Expr::Null]).field(VALUE).assign(value)
        };
        let found = Builtin::MapFind.of([map.clone(), key.clone()]);
        if call.name == "computeIfAbsent" {
            let compute = self
                .function_argument(call, 1, std::slice::from_ref(key_type), Some(ty.clone()))?
                .expr;
            let values = [self.cell_or(found, VALUE, Expr::Null)?, map.clone().length()];
            return self.with_all(values, |this, [old, size]| {
                let computed = this.with(apply(compute, [key.clone()]), |_, new| {
                    let is_unchanged = Builtin::Same.of([size, map.clone().length()]);
                    let stored = is_null(new.clone()).choose(Expr::Null, put(new));
                    Ok(is_unchanged.choose(stored, call.throws("ConcurrentModificationException")))
                })?;
                Ok(is_null(old.clone()).choose(computed, old))
            });
        }
        let given = self.argument_as(call, 1, ty)?;
        self.with(given, |this, given| match call.name {
            "getOrDefault" => this.cell_or(found, VALUE, given),
            "put" => Ok(Builtin::MapEntry
                .of([map.clone(), key.clone(), Expr::Null])
                .field(VALUE)
                .update(given, Yield::Old)),
            _ => {
                let old = this.cell_or(found, VALUE, Expr::Null)?;
                this.with(old, |this, old| {
                    if call.name == "putIfAbsent" {
                        return Ok(then(is_null(old.clone()).choose(put(given), Expr::Null), old));
                    }
                    let merge = this
                        .function_argument(call, 2, &[ty.clone(), ty.clone()], Some(ty.clone()))?
                        .expr;
                    this.with(
                        is_null(old.clone()).choose(given.clone(), apply(merge, [old, given])),
                        |_, new| {
                            let removed =
                                then(Builtin::MapRemove.of([map.clone(), key.clone()]), Expr::Null);
                            Ok(is_null(new.clone()).choose(removed, put(new)))
                        },
                    )
                })
            }
        })
    }

    pub(super) fn call_set(
        &mut self,
        set: Expr,
        library: Library,
        element: &Type,
        call: &Call<'t, '_>,
    ) -> Result<Typed> {
        let operation = match call.shape() {
            ("contains", 1) => Builtin::MapFind,
            ("remove", 1) => Builtin::MapRemove,
            ("add", 1) => {
                let values = [set, self.key_argument(call, element)?];
                let added = self.with_all(values, |_, [set, key]| {
                    let add = then(
                        Builtin::MapEntry.of([set.clone(), key.clone(), Expr::Null]),
                        Expr::Int(1),
                    );
                    Ok(Builtin::MapFind.of([set, key]).choose(Expr::Int(0), add))
                });
                return Ok(Type::Boolean.of(added?));
            }
            _ => return self.call_keys(set, library, element, call),
        };
        Ok(Type::Boolean
            .of(operation.of([set, self.key_argument(call, element)?]).negated().negated()))
    }

    /// What maps and sets have in common.
    fn call_keys(
        &mut self,
        map: Expr,
        library: Library,
        key: &Type,
        call: &Call<'t, '_>,
    ) -> Result<Typed> {
        Ok(match call.shape() {
            ("size", 0) => INT.of(map.length()),
            ("isEmpty", 0) => Type::Boolean.of(map.length().negated()),
            ("clear", 0) => Type::Void.of(Builtin::Clear.of([map])),
            (name, _) => {
                let entry = self.nearest(map, library, key, call)?;
                let none = if matches!(name, "first" | "last") {
                    call.throws("NoSuchElementException")
                } else {
                    Expr::Null
                };
                key.of(self.cell_or(entry, KEY, none)?)
            }
        })
    }

    fn nearest(
        &mut self,
        map: Expr,
        library: Library,
        key: &Type,
        call: &Call<'t, '_>,
    ) -> Result<Expr> {
        let name = call.name.trim_start_matches("poll").to_ascii_lowercase();
        let nearest =
            nearest_named(&name).filter(|_| matches!(library, Library::TreeMap | Library::TreeSet));
        let nearest = nearest.ok_or_else(|| {
            call.node.unsupported(format!(
                "{library:?}.{}",
                call.node.field("name").map_or(call.name, Node::text)
            ))
        })?;
        if !matches!(nearest, Nearest::First | Nearest::Last) {
            return Ok(
                Builtin::MapNearest(nearest).of([map, non_null(self.argument_as(call, 0, key)?)])
            );
        }
        if !call.name.starts_with("poll") {
            return Ok(Builtin::MapNearest(nearest).of([map]));
        }
        self.with(map, |_, map| {
            let key = Builtin::MapNearest(nearest).of([map.clone()]).field(KEY).read();
            Ok(map.clone().length().choose(Builtin::MapRemove.of([map, key]), Expr::Null))
        })
    }

    pub(in crate::java) fn new_entry(&mut self, call: &Call<'t, '_>) -> Result<Typed> {
        let (types, cells): (Vec<_>, Vec<_>) = match call.wanted {
            _ if call.arguments.len() != 2 => return Err(call.node.unknown()),
            Some(Type::Library(Library::Entry, types)) => (
                types.to_vec(),
                vec![
                    self.argument_as(call, KEY, &types[KEY])?,
                    self.argument_as(call, VALUE, &types[VALUE])?,
                ],
            ),
            _ => self
                .all_arguments(call)?
                .into_iter()
                .map(|value| (value.ty.boxed(), value.expr))
                .unzip(),
        };
        Ok(Library::Entry.of(types).of(Builtin::ListOf(Semantics::Shared).of(cells)))
    }

    pub(super) fn call_entry(
        &mut self,
        entry: Expr,
        key: &Type,
        value: &Type,
        call: &Call<'t, '_>,
    ) -> Result<Typed> {
        match call.shape() {
            ("getKey", 0) => Ok(key.of(entry.field(KEY).read())),
            ("getValue", 0) => Ok(value.of(entry.field(VALUE).read())),
            ("setValue", 1) => {
                Ok(value
                    .of(entry.field(VALUE).update(self.argument_as(call, 0, value)?, Yield::Old)))
            }
            _ => Err(call.declined("Map.Entry")),
        }
    }
}
