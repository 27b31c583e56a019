//! `map` and `set`, ordered or not.

use std::rc::Rc;

use super::MethodCall;
use crate::cpp::Compiler;
use crate::cpp::expression::sequenced;
use crate::cpp::types::{MapType, Type};
use crate::cpp::value::{Form, Value};
use crate::ir::{Builtin, Expr, Nearest, Semantics, after};
use crate::{Crash, Diagnostic, Result};

/// What an iterator at this entry leads to: the pair of a map, or the key of a set.
pub fn entry_value(map: &MapType, entry: Expr) -> Value {
    match map.value {
        Some(_) => Value::existing(map.element(), entry),
        None => Value::place(map.key.clone(), entry.field(0)).const_if(true),
    }
}

fn new_cursor(map: Expr, entry: Expr) -> Expr {
    Expr::list([map, entry])
}

pub fn cursor_entry(cursor: Expr) -> Expr {
    cursor.field(1).read()
}

impl Compiler<'_> {
    /// The iterator after this one, or before it.
    pub(in crate::cpp) fn neighbour(
        &mut self,
        ty: &Type,
        cursor: Expr,
        is_next: bool,
    ) -> Result<Expr> {
        if !matches!(ty, Type::Cursor { map, .. } if map.is_ordered) {
            return Err(self.unsupported("++unordered_map::iterator"));
        }
        let (outermost, nearest) = if is_next == ty.is_reversed() {
            (Nearest::Last, Nearest::Below)
        } else {
            (Nearest::First, Nearest::Above)
        };
        let (cursor, again) = self.twice(cursor);
        let (map, entry) = (again.clone().field(0).read(), cursor_entry(again));
        let beside = Builtin::MapNearest(nearest).of([map.clone(), entry.clone().field(0).read()]);
        let next = entry.choose(beside, Builtin::MapNearest(outermost).of([map]));
        Ok(new_cursor(cursor.field(0).read(), next))
    }

    pub(in crate::cpp) fn new_map(&mut self, map: &MapType, items: Vec<Value>) -> Result<Expr> {
        let mut steps = Vec::new();
        let object = self.builder.keep(Builtin::NewMap(Semantics::Value).of([]), &mut steps);
        for item in items {
            let element = self.convert(item, &map.element())?;
            steps.push(self.insert(object.clone(), map, element));
        }
        Ok(after(steps, object))
    }

    /// Gives the entry of the element's key, which is added if it is absent.
    fn insert(&mut self, object: Expr, map: &MapType, element: Expr) -> Expr {
        if map.value.is_none() {
            return Builtin::MapEntry.of([object, element, Expr::Null]);
        }
        let (pair, again) = self.twice(element);
        Builtin::MapEntry.of([object, pair.field(0).read(), again.field(1).read()])
    }

    /// `object[key]`.
    pub(in crate::cpp) fn map_element(
        &mut self,
        object: Value,
        map: &MapType,
        key: Value,
    ) -> Result<Value> {
        let ty = map.value.clone().unwrap_or(Type::Void);
        let entry = [object.read(), self.convert(key, &map.key)?, self.default_value(&ty, true)?];
        Ok(Value::place(ty, Builtin::MapEntry.of(entry).field(1)))
    }

    pub(super) fn map_method(&mut self, call: MethodCall, map: &Rc<MapType>) -> Result<Value> {
        let MethodCall { object, name, arguments, declined } = call;
        let (first, object) = self.twice(object.read());
        let (ty, owner) =
            (Type::Cursor { map: map.clone(), reversed: name.starts_with('r') }, object.clone());
        let cursor = |entry| Value::temporary(ty, new_cursor(owner, entry));
        let count = |entry: Expr| Value::temporary(Type::SIZE, entry.truth());
        let value = match (name, arguments) {
            ("clear", []) => Value::void(Builtin::Clear.of([object])),
            ("end" | "cend" | "rend", []) => cursor(Expr::Null),
            ("begin" | "cbegin", []) if map.is_ordered => {
                cursor(Builtin::MapNearest(Nearest::First).of([object]))
            }
            ("rbegin", []) if map.is_ordered => {
                cursor(Builtin::MapNearest(Nearest::Last).of([object]))
            }
            ("insert", [_]) | ("emplace", _) => {
                let element = self.new_element(&map.element(), name, arguments)?;
                self.insertion(object, map, element)
            }
            ("erase", [position]) if matches!(position.ty, Type::Cursor { .. }) => {
                let key = cursor_entry(position.clone().read()).field(0).read();
                Value::temporary(Type::Opaque, Builtin::MapRemove.of([object, key]))
            }
            (_, [key]) => {
                let operands = [object, self.convert(key.clone(), &map.key)?];
                match (name, &map.value) {
                    ("find", _) => cursor(Builtin::MapFind.of(operands)),
                    ("count", _) => count(Builtin::MapFind.of(operands)),
                    ("contains", _) => Value::boolean(count(Builtin::MapFind.of(operands)).read()),
                    ("erase", _) => count(Builtin::MapRemove.of(operands)),
                    ("lower_bound", _) if map.is_ordered => {
                        cursor(Builtin::MapNearest(Nearest::AtOrAbove).of(operands))
                    }
                    ("upper_bound", _) if map.is_ordered => {
                        cursor(Builtin::MapNearest(Nearest::Above).of(operands))
                    }
                    ("at", Some(ty)) => {
                        let (entry, again) = self.twice(Builtin::MapFind.of(operands));
                        let missing = Expr::Stop(Diagnostic::new(self.line, Crash::MissingKey));
                        Value::place(ty.clone(), entry.choose(again, missing).field(1))
                    }
                    _ => return Err(declined),
                }
            }
            _ => return Err(declined),
        };
        Ok(match value.form {
            Form::Place(_) => {
                Value::place(value.ty.clone(), first.then(self.address(value)).pointee())
            }
            _ => sequenced(vec![first], value),
        })
    }

    /// The pair that `insert` gives: the iterator, and whether the map grew.
    fn insertion(&mut self, object: Expr, map: &Rc<MapType>, element: Expr) -> Value {
        let mut steps = Vec::new();
        let [object, element] =
            [object, element].map(|operand| self.builder.keep(operand, &mut steps));
        let length = object.clone().length();
        let before = self.builder.keep(length.clone(), &mut steps);
        let entry = new_cursor(object.clone(), self.insert(object, map, element));
        let pair = self.tuple(vec![entry, Builtin::Same.of([before, length]).negated()]);
        let parts = [Type::Cursor { map: map.clone(), reversed: false }, Type::BOOL];
        Value::temporary(Type::Tuple(parts.into()), after(steps, pair))
    }
}
