//! Evaluates the condition of an `#if`.

use super::macros::Macros;
use super::token::{Kind, Token};
use crate::cpp::literal;
use crate::ir::{Arithmetic, Comparison, Expr, Number, Overflow};
use crate::{Diagnostic, Result};

/// Binary operators, from the loosest to the tightest.
const LEVELS: [&[&str]; 10] = [
    &["||", "or"],
    &["&&", "and"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];
/// Bounds how deep the evaluation recurses.
const LONGEST: usize = 200;

pub fn holds(macros: &mut Macros, line: u32, tokens: &[Token]) -> Result<bool> {
    let tokens = macros.expand(&answer_defined(macros, tokens))?;
    let mut rest = &tokens[..];
    match (tokens.len() <= LONGEST).then(|| choice(&mut rest)).flatten() {
        Some(value) if rest.is_empty() => Ok(value != 0),
        _ => Err(Diagnostic::unsupported(line, "#if")),
    }
}

/// Replaces each `defined NAME` by 0 or 1, before `NAME` could be expanded.
fn answer_defined(macros: &Macros, mut tokens: &[Token]) -> Vec<Token> {
    let answer =
        |name: &Token| name.with(Kind::Number, if macros.contains(&name.text) { "1" } else { "0" });
    let mut output = Vec::new();
    loop {
        let (token, rest) = match tokens {
            [] => return output,
            [word, open, name, _, rest @ ..] if word.is("defined") && open.is("(") => {
                (answer(name), rest)
            }
            [word, name, rest @ ..] if word.is("defined") => (answer(name), rest),
            [token, rest @ ..] => (token.clone(), rest),
        };
        output.push(token);
        tokens = rest;
    }
}

fn take<'a>(rest: &mut &'a [Token], symbols: &[&str]) -> Option<&'a str> {
    let (first, others) =
        rest.split_first().filter(|(first, _)| symbols.contains(&&*first.text))?;
    *rest = others;
    Some(&first.text)
}

fn choice(rest: &mut &[Token]) -> Option<i64> {
    let condition = binary(rest, 0)?;
    if take(rest, &["?"]).is_none() {
        return Some(condition);
    }
    let then = choice(rest)?;
    take(rest, &[":"])?;
    let otherwise = choice(rest)?;
    Some(if condition == 0 { otherwise } else { then })
}

fn binary(rest: &mut &[Token], level: usize) -> Option<i64> {
    let Some(operators) = LEVELS.get(level) else { return unary(rest) };
    let mut left = binary(rest, level + 1)?;
    while let Some(operator) = take(rest, operators) {
        let right = binary(rest, level + 1)?;
        left = match operator {
            "||" | "or" => i64::from(left != 0 || right != 0),
            "&&" | "and" => i64::from(left != 0 && right != 0),
            _ => apply(operator, left, right)?,
        };
    }
    Some(left)
}

fn apply(operator: &str, left: i64, right: i64) -> Option<i64> {
    if let Some(comparison) = Comparison::from_symbol(operator) {
        return Some(comparison.holds(left, right).into());
    }
    let operator = Arithmetic::from_symbol(operator)?;
    match Expr::Int(left).arithmetic(operator, Number::I64, Overflow::Fail, Expr::Int(right)) {
        Expr::Int(value) => Some(value),
        _ => None,
    }
}

fn unary(rest: &mut &[Token]) -> Option<i64> {
    let (token, others) = rest.split_first()?;
    *rest = others;
    match (&*token.text, token.kind) {
        ("(", _) => choice(rest).filter(|_| take(rest, &[")"]).is_some()),
        ("!" | "not", _) => Some(i64::from(unary(rest)? == 0)),
        ("-", _) => unary(rest)?.checked_neg(),
        ("+", _) => unary(rest),
        ("~", _) => Some(!unary(rest)?),
        ("true", _) => Some(1),
        (name, Kind::Name) => match literal::limit(name) {
            None => Some(0),
            Some((scalar, Expr::Int(value))) if !scalar.number().is_unsigned() => Some(value),
            Some(_) => None,
        },
        // An unsigned number would change how its neighbours compare.
        (text, Kind::Number) if !text.contains(['u', 'U']) => Some(literal::integer(text)?.1),
        _ => None,
    }
}
