//! The [operators on numbers](crate::ir::arithmetic), on values that may also be unset or null.
#![expect(
    clippy::inline_always,
    reason = "the wasm is optimised for size, which would leave a call in each operation"
)]

use super::value::Value;
use crate::Result;
use crate::ir::arithmetic::{self, Numeric};
use crate::ir::{Arithmetic, Comparison, Number, Overflow, Unary};

pub fn arithmetic(
    operator: Arithmetic,
    number: Number,
    overflow: Overflow,
    left: Value,
    right: Value,
) -> Result<Value> {
    on_numbers(left, right, |left, right| {
        arithmetic::arithmetic(operator, number, overflow, left, right)
    })
}

pub fn unary(operator: Unary, number: Number, overflow: Overflow, operand: Value) -> Result<Value> {
    on_numbers(operand, operand, |operand, _| {
        arithmetic::unary(operator, number, overflow, operand)
    })
}

pub fn compare(comparison: Comparison, number: Number, left: Value, right: Value) -> Result<Value> {
    on_numbers(left, right, |left, right| arithmetic::compare(comparison, number, left, right))
}

pub fn convert(from: Number, to: Number, overflow: Overflow, operand: Value) -> Result<Value> {
    on_numbers(operand, operand, |operand, _| arithmetic::convert(from, to, overflow, operand))
}

/// An unset operand gives an unset result.
#[inline(always)]
fn on_numbers(
    left: Value,
    right: Value,
    operation: impl FnOnce(Numeric, Numeric) -> Result<Numeric>,
) -> Result<Value> {
    let (left, right) = match (left, right) {
        (Value::Int(left), Value::Int(right)) => (Numeric::Int(left), Numeric::Int(right)),
        (Value::Float(left), Value::Float(right)) => (Numeric::Float(left), Numeric::Float(right)),
        (unset @ Value::Unset(_), _) | (_, unset @ Value::Unset(_)) => return Ok(unset),
        (Value::Null, _) => return Err(left.misused()),
        _ => return Err(right.misused()),
    };
    Ok(match operation(left, right)? {
        Numeric::Int(value) => Value::Int(value),
        Numeric::Float(value) => Value::Float(value),
    })
}
