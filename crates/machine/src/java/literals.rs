//! Literals.

use super::Typed;
use super::types::{CHAR, Type};
use crate::front::{digits_and_radix, unescape};
use crate::ir::{Expr, Number};
use crate::syntax::Node;
use crate::{Invalid, Result};

/// After a minus, a decimal literal may be one larger.
pub fn integer(node: Node, is_negated: bool) -> Result<Typed> {
    let text = node.text().to_ascii_lowercase().replace('_', "");
    let (text, number) =
        text.strip_suffix('l').map_or((&*text, Number::I32), |text| (text, Number::I64));
    let (digits, radix) = digits_and_radix(text);
    let end = if radix == 10 {
        (1 << (number.bits() - 1)) + u128::from(is_negated)
    } else {
        1 << number.bits()
    };
    let ty = Type::Number(number);
    match u64::from_str_radix(digits, radix) {
        Ok(value) if u128::from(value) < end => {
            Ok(ty.of(Expr::Int(number.wrap(value.cast_signed()))))
        }
        _ => Err(node.does_not_fit(node.excerpt(), ty)),
    }
}

pub fn float(node: Node) -> Result<Typed> {
    let text = node.text().to_ascii_lowercase().replace('_', "");
    let (value, number) = match text.strip_suffix('f') {
        Some(digits) => (digits.parse::<f32>().map(f64::from), Number::F32),
        None => (text.trim_end_matches('d').parse(), Number::F64),
    };
    let value = value.ok().filter(|value| value.is_finite()).ok_or_else(|| node.unknown())?;
    Ok(Type::Number(number).of(Expr::Float(value)))
}

pub fn character(node: Node) -> Result<Typed> {
    match quoted(node)?.encode_utf16().collect::<Vec<_>>()[..] {
        [unit] => Ok(CHAR.of(Expr::Int(unit.into()))),
        _ => Err(node.error(Invalid::Syntax { near: node.excerpt() })),
    }
}

pub fn string(node: Node) -> Result<Typed> {
    Ok(Type::String.of(Expr::text(quoted(node)?)))
}

fn quoted(node: Node) -> Result<String> {
    let text = node.text();
    let inside = text.get(1..text.len().saturating_sub(1)).filter(|_| !text.starts_with("\"\"\""));
    inside
        .and_then(unescape)
        .and_then(|bytes| String::from_utf8(bytes).ok())
        .ok_or_else(|| node.unknown())
}
