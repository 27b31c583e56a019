//! How `fmt` writes a value of each type.

use super::Operand;
use super::member::Selection;
use crate::Result;
use crate::front::Directive;
use crate::go::Compiler;
use crate::go::program::Context;
use crate::go::types::{Field, Kind, Type};
use crate::ir::{
    Builtin, Comparison, Expr, Format, FunctionId, Number, Overflow, Place, Unary, Yield,
};
use crate::syntax::Node;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Style {
    /// Whether each piece is printed at once, so that a long slice need not be joined into one text.
    prints: bool,
    /// `V` stands for `%+v`.
    verb: char,
    width: i64,
    fill: u8,
    precision: Option<i64>,
    level: Level,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Level {
    /// An operand itself, where a pointer is followed.
    Top,
    Nested,
    /// Within an unexported field, where no `String` method is called.
    Unexported,
}

impl Style {
    pub fn new(prints: bool) -> Self {
        Self { prints, verb: 'v', width: 0, fill: b' ', precision: None, level: Level::Top }
    }

    pub fn with_field_names(self) -> Self {
        Self { verb: 'V', ..self }
    }

    pub fn directed(self, directive: &Directive) -> Option<Self> {
        let &Directive { width, zeros, precision, verb, .. } = directive;
        let is_known = directive.size.is_empty()
            && verb.is_lowercase()
            && (precision.is_none() || verb == 'f');
        is_known.then_some(Self {
            verb,
            width,
            fill: if zeros && width > 0 { b'0' } else { b' ' },
            precision,
            ..self
        })
    }

    pub fn emit(self, text: Expr) -> Expr {
        if self.prints { Builtin::Print.of([text]) } else { text }
    }

    fn emit_padded(self, text: Expr) -> Expr {
        self.emit(match self.width {
            0 => text,
            width => Builtin::Pad.of([
                Builtin::Ascii.of([text]),
                Expr::Int(width),
                Expr::Int(self.fill.into()),
            ]),
        })
    }

    fn join(self, pieces: Vec<Expr>) -> Expr {
        if self.prints { Expr::Sequence(pieces) } else { Builtin::Concat.of(pieces) }
    }

    fn within(self, level: Level) -> Self {
        Self { level: self.level.max(level), ..self }
    }
}

impl<'t> Compiler<'t> {
    /// Prints the value, or gives its text. It may be read more than once.
    pub(super) fn write(&mut self, operand: Operand<'t>, style: Style) -> Result<Expr> {
        let (node, ty) = (operand.node, operand.ty);
        let value = self.value(operand)?;
        if let Some(text) = self.own_text(Operand::value(node, ty, value.clone()), style)? {
            return Ok(style.emit_padded(text));
        }
        let text = match (self.types.kind(ty), style.verb) {
            (Kind::Bool, 'v' | 'V' | 't') => Builtin::Format(Format::Boolean).of([value]),
            (Kind::Text, 'v' | 'V' | 's') => value,
            (Kind::Nil, 'v' | 'V') => Expr::text("<nil>"),
            (Kind::Number(number), _) => number_text(value, number, style)
                .ok_or_else(|| node.unsupported(format!("%{}", style.verb)))?,
            (
                Kind::Slice(_)
                | Kind::Array(..)
                | Kind::Map(..)
                | Kind::Struct(_)
                | Kind::Pointer(_),
                _,
            ) => {
                return Ok(Expr::Call(self.writer(node, ty, style)?, vec![value]));
            }
            _ => return Err(node.unsupported(format!("fmt: {}", self.types.name(ty)))),
        };
        Ok(style.emit_padded(text))
    }

    /// What the value's `String` method gives, if `fmt` would call it.
    fn own_text(&mut self, operand: Operand<'t>, style: Style) -> Result<Option<Expr>> {
        let node = operand.node;
        let is_pointer = matches!(self.types.kind(operand.ty), Kind::Pointer(_));
        let is_asked = matches!(style.verb, 'v' | 'V' | 's') && style.level != Level::Unexported;
        match self.find_member(node, operand.ty, "String")? {
            Some((_, Some(method))) if is_asked && (is_pointer || !method.takes_pointer) => {}
            _ => return Ok(None),
        }
        let value = self.value(operand.clone())?;
        let Selection::Method(method, receiver) = self.select(node, operand, "String")? else {
            return Ok(None);
        };
        let (id, signature) = self.method(method)?;
        let (&[ty], &[Type::STRING]) = (&*signature.parameters, &*signature.results) else {
            return Ok(None);
        };
        let receiver = self.value(receiver)?;
        let text = Expr::Call(id, vec![self.copied(ty, receiver)]);
        // `fmt` catches the panic of a nil receiver.
        Ok(Some(if is_pointer { value.choose(text, Expr::Stop(node.unknown())) } else { text }))
    }

    /// A function that writes a value with parts. Being ours, its reads are not recorded.
    fn writer(&mut self, node: Node<'t>, ty: Type, style: Style) -> Result<FunctionId> {
        if let Some(&known) = self.writers.get(&(ty, style)) {
            return Ok(known);
        }
        let id = self.builder.reserve_function();
        self.writers.insert((ty, style), id);
        let made = self.hidden_function(id, Context::of("fmt"), node, |this| {
            let value = Expr::local(this.builder.hidden_parameter());
            this.write_parts(node, ty, value, style).map(Expr::returned)
        });
        made.map(|()| id).inspect_err(|_| {
            self.writers.remove(&(ty, style));
        })
    }

    fn write_parts(&mut self, node: Node<'t>, ty: Type, value: Expr, style: Style) -> Result<Expr> {
        let text = |text: &str| style.emit(Expr::text(text));
        let part = |this: &mut Self, ty, place: Place| {
            this.write(Operand::value(node, ty, place.read()), style.within(Level::Nested))
        };
        let at = self.builder.temporary();
        let (opening, count, element) = match self.types.kind(ty) {
            Kind::Struct(fields) => return self.write_fields(node, &fields, &value, style),
            Kind::Pointer(target) if matches!(style.verb, 'v' | 'V') => {
                let has_parts = matches!(
                    self.types.kind(target),
                    Kind::Slice(_) | Kind::Array(..) | Kind::Map(..) | Kind::Struct(_)
                );
                let pointed = if has_parts && style.level == Level::Top {
                    style.join(vec![text("&"), part(self, target, value.clone().pointee())?])
                } else {
                    // An address differs from run to run, so nothing can depend on its digits.
                    text("0x…")
                };
                return Ok(value.choose(pointed, style.emit_padded(Expr::text("<nil>"))));
            }
            Kind::Slice(element) | Kind::Array(_, element) => {
                ("[", value.clone().length(), part(self, element, value.element(Expr::local(at)))?)
            }
            Kind::Map(key, element) => {
                let entries = self.keep(Builtin::MapEntries.of([value]));
                let entry = entries.clone().element(Expr::local(at)).read();
                let pieces = vec![
                    part(self, key, entry.clone().field(0))?,
                    text(":"),
                    part(self, element, entry.field(1))?,
                ];
                ("map[", entries.length(), style.join(pieces))
            }
            _ => return Err(node.unsupported(format!("%{}", style.verb))),
        };
        let (label, all) = (self.builder.label(), self.builder.temporary());
        let add = Place::Local(all).update(
            style.join(vec![Expr::Current, Expr::local(at).choose(text(" "), text("")), element]),
            Yield::New,
        );
        let elements = Expr::counting_loop(label, at, count, add);
        Ok(Expr::Sequence(vec![
            Expr::declare(all, text(opening)),
            elements,
            style.join(vec![Expr::local(all), text("]")]),
        ]))
    }

    fn write_fields(
        &mut self,
        node: Node<'t>,
        fields: &[Field],
        record: &Expr,
        style: Style,
    ) -> Result<Expr> {
        let mut pieces = vec![style.emit(Expr::text("{"))];
        for (position, field) in fields.iter().enumerate() {
            let space = if position > 0 { " " } else { "" };
            let name = if style.verb == 'V' { format!("{}:", field.name) } else { String::new() };
            let level = if field.name.starts_with(char::is_uppercase) {
                Level::Nested
            } else {
                Level::Unexported
            };
            pieces.push(style.emit(Expr::text(format!("{space}{name}"))));
            pieces.push(self.write(
                Operand::value(node, field.ty, record.clone().field(position).read()),
                style.within(level),
            )?);
        }
        pieces.push(style.emit(Expr::text("}")));
        Ok(style.join(pieces))
    }
}

fn number_text(value: Expr, number: Number, style: Style) -> Option<Expr> {
    let shortest =
        Builtin::Format(Format::Shortest { single: number == Number::F32 }).of([value.clone()]);
    let magnitude = value.clone().unary(Unary::Abs, number, Overflow::Wrap);
    let format = match (number.is_float(), style.verb) {
        (true, 'v' | 'V' | 'g') => return Some(shortest),
        (true, 'f') => {
            let fixed =
                Builtin::Format(Format::Fixed).of([value, Expr::Int(style.precision.unwrap_or(6))]);
            return Some(
                magnitude
                    .compare(Comparison::Less, number, Expr::Float(f64::INFINITY))
                    .choose(fixed, shortest),
            );
        }
        (false, 'v' | 'V' | 'd') if number.is_unsigned() => Format::Unsigned(10),
        (false, 'v' | 'V' | 'd') => Format::Signed,
        (false, 'c') => Format::Character,
        _ => return None,
    };
    Some(Builtin::Format(format).of([value]))
}
