//! Visiting all that an expression holds.

use super::{Expr, Place};

impl Expr {
    /// Calls `visit` on this and on everything in it, parents first.
    pub fn walk<'e>(&'e self, visit: &mut dyn FnMut(&'e Self)) {
        visit(self);
        let (first, rest): (&[Self], &[Self]) = match self {
            Self::Null
            | Self::Int(_)
            | Self::Float(_)
            | Self::Text(_)
            | Self::Unset
            | Self::Current
            | Self::Closure(_)
            | Self::Break(_)
            | Self::Continue(_)
            | Self::Stop(_) => return,
            Self::At(_, inner)
            | Self::Statement(_, _, inner)
            | Self::Declare(_, inner)
            | Self::Unary(_, _, _, inner)
            | Self::Convert(_, _, _, inner)
            | Self::Not(inner)
            | Self::Labelled(_, inner)
            | Self::Return(inner) => return inner.walk(visit),
            Self::Read(place) | Self::Address(place) => (place.operands(), &[]),
            Self::Assign(place, value) | Self::Update(place, value, _) => {
                (place.operands(), std::slice::from_ref(value))
            }
            Self::Arithmetic(_, _, _, pair)
            | Self::Compare(_, _, pair)
            | Self::And(pair)
            | Self::Or(pair) => (&**pair, &[]),
            Self::Record(_, all)
            | Self::Builtin(_, all)
            | Self::Call(_, all)
            | Self::Sequence(all) => (all, &[]),
            Self::CallClosure(closure, arguments) => (std::slice::from_ref(closure), arguments),
            Self::If(parts) => (&**parts, &[]),
            Self::Loop(parts) => {
                for part in [&parts.condition, &parts.body, &parts.step] {
                    part.walk(visit);
                }
                return;
            }
            Self::Switch(_, cases) => {
                for part in cases.iter().flat_map(|case| case.test.iter().chain([&case.body])) {
                    part.walk(visit);
                }
                return;
            }
        };
        for part in first.iter().chain(rest) {
            part.walk(visit);
        }
    }
}

impl Place {
    fn operands(&self) -> &[Expr] {
        match self {
            Self::Local(_) | Self::Global(_) => &[],
            Self::Element(pair) => &**pair,
        }
    }
}
