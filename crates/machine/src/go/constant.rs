//! Constants, whose arithmetic is exact. What 128 bits cannot hold is `None`, and so unsupported.

use std::cmp::Ordering;

use crate::front::{digits_and_radix, unescape};
use crate::ir::{Arithmetic, Expr, Number};

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Bool(bool),
    Text(Vec<u8>),
    /// A fraction in its lowest terms, with a positive denominator.
    Exact(i128, i128),
    /// A value of a float type, or a literal too large or fine to be exact.
    Rounded(f64),
}

use Constant::{Bool, Exact, Rounded, Text};

impl Constant {
    pub fn integer(value: impl Into<i128>) -> Self {
        Exact(value.into(), 1)
    }

    fn fraction(numerator: i128, denominator: i128) -> Option<Self> {
        let (mut divisor, mut rest) = (numerator.checked_abs()?, denominator.checked_abs()?);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        divisor *= denominator.signum();
        Some(Exact(numerator.checked_div(divisor)?, denominator / divisor))
    }

    pub fn from_integer_literal(text: &str) -> Option<Self> {
        let text = text.replace('_', "").to_lowercase();
        let (digits, radix) =
            text.strip_prefix("0o").map_or(digits_and_radix(&text), |digits| (digits, 8));
        i128::from_str_radix(digits, radix).ok().map(Self::integer)
    }

    pub fn from_float_literal(text: &str) -> Option<Self> {
        let text = text.replace('_', "").to_lowercase();
        let exact = || {
            let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
            let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
            let exponent =
                exponent.parse::<i32>().ok()?.checked_sub(decimals.len().try_into().ok()?)?;
            let digits: i128 = format!("{whole}{decimals}").parse().ok()?;
            let scale = 10_i128.checked_pow(exponent.unsigned_abs())?;
            if exponent < 0 {
                Self::fraction(digits, scale)
            } else {
                digits.checked_mul(scale).map(Self::integer)
            }
        };
        exact().or_else(|| text.parse().ok().filter(|value: &f64| value.is_finite()).map(Rounded))
    }

    /// From the text between the quotes.
    pub fn from_rune_literal(text: &str) -> Option<Self> {
        Some(Self::integer(match unescape(text)?.as_slice() {
            &[byte] => u32::from(byte),
            bytes => std::str::from_utf8(bytes).ok()?.chars().next()?.into(),
        }))
    }

    #[expect(clippy::cast_possible_truncation, reason = "the float is whole and in range")]
    pub fn as_integer(&self) -> Option<i128> {
        match *self {
            Exact(value, 1) => Some(value),
            Rounded(value) if value.fract() == 0.0 && value.abs() < 1e38 => Some(value as i128),
            _ => None,
        }
    }

    #[expect(clippy::cast_precision_loss, reason = "rounding is the purpose")]
    pub fn as_float(&self) -> Option<f64> {
        match *self {
            Exact(numerator, denominator) => Some(numerator as f64 / denominator as f64),
            Rounded(value) => Some(value),
            Bool(_) | Text(_) => None,
        }
    }

    /// As a value of the type, or `None` if it does not fit.
    #[expect(clippy::cast_possible_truncation, reason = "rounding is the purpose")]
    pub fn fitted(&self, number: Number) -> Option<Self> {
        if number.is_float() {
            let value = self.as_float()?;
            let rounded = if number == Number::F32 { f64::from(value as f32) } else { value };
            // No constant is a negative zero.
            return rounded.is_finite().then_some(Rounded(rounded + 0.0));
        }
        let count = 1_i128 << number.bits();
        let least = if number.is_unsigned() { 0 } else { -count / 2 };
        self.as_integer().filter(|value| (least..least + count).contains(value)).map(Self::integer)
    }

    /// Once it has been [fitted](Self::fitted).
    #[expect(clippy::cast_possible_truncation, reason = "a `U64` is held as the `i64` of its bits")]
    pub fn into_expr(self) -> Expr {
        match self {
            Bool(value) => Expr::Int(value.into()),
            Text(bytes) => Expr::Text(bytes),
            Exact(value, _) => Expr::Int(value as i64),
            Rounded(value) => Expr::Float(value),
        }
    }

    pub fn order(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Bool(one), Bool(other)) => Some(one.cmp(other)),
            (Text(one), Text(other)) => Some(one.cmp(other)),
            (&Exact(a, b), &Exact(c, d)) => Some(a.checked_mul(d)?.cmp(&c.checked_mul(b)?)),
            _ => self.as_float()?.partial_cmp(&other.as_float()?),
        }
    }

    pub fn negated(&self) -> Option<Self> {
        match *self {
            Exact(numerator, denominator) => Some(Exact(numerator.checked_neg()?, denominator)),
            _ => self.as_float().map(|value| Rounded(-value)),
        }
    }

    /// `self operator other`, in integers if `whole`.
    pub fn combined(&self, operator: Arithmetic, other: &Self, whole: bool) -> Option<Self> {
        const LONGEST_TEXT: usize = 10_000;
        match (operator, self, other) {
            (Arithmetic::Min | Arithmetic::Max, ..) => {
                let is_first = self.order(other)?.is_lt() == (operator == Arithmetic::Min);
                Some(if is_first { self } else { other }.clone())
            }
            (Arithmetic::Add, Text(one), Text(other)) => (one.len() + other.len() <= LONGEST_TEXT)
                .then(|| Text([one.as_slice(), other].concat())),
            _ if whole => {
                integers(self.as_integer()?, operator, other.as_integer()?).map(Self::integer)
            }
            (_, &Exact(a, b), &Exact(c, d)) => {
                let (left, right) = (a.checked_mul(d)?, c.checked_mul(b)?);
                match operator {
                    Arithmetic::Divide => Self::fraction(left, right),
                    Arithmetic::Multiply => Self::fraction(a.checked_mul(c)?, b.checked_mul(d)?),
                    _ => Self::fraction(integers(left, operator, right)?, b.checked_mul(d)?),
                }
            }
            (Arithmetic::Add, &Rounded(one), &Rounded(other)) => Some(Rounded(one + other)),
            (Arithmetic::Subtract, &Rounded(one), &Rounded(other)) => Some(Rounded(one - other)),
            (Arithmetic::Multiply, &Rounded(one), &Rounded(other)) => Some(Rounded(one * other)),
            (Arithmetic::Divide, &Rounded(one), &Rounded(other)) => Some(Rounded(one / other)),
            _ => None,
        }
    }
}

fn integers(left: i128, operator: Arithmetic, right: i128) -> Option<i128> {
    match operator {
        Arithmetic::Add => left.checked_add(right),
        Arithmetic::Subtract => left.checked_sub(right),
        Arithmetic::Multiply => left.checked_mul(right),
        Arithmetic::Divide => left.checked_div(right),
        Arithmetic::Remainder => left.checked_rem(right),
        Arithmetic::And => Some(left & right),
        Arithmetic::Or => Some(left | right),
        Arithmetic::Xor => Some(left ^ right),
        Arithmetic::ShiftLeft => left.checked_mul(2_i128.checked_pow(right.try_into().ok()?)?),
        Arithmetic::ShiftRight => left.checked_shr(right.try_into().ok()?),
        Arithmetic::Min | Arithmetic::Max | Arithmetic::Power => None,
    }
}

impl std::fmt::Display for Constant {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Bool(value) => write!(out, "{value}"),
            Text(bytes) => write!(out, "{:?}", String::from_utf8_lossy(bytes)),
            Exact(value, 1) => write!(out, "{value}"),
            _ => write!(out, "{:?}", self.as_float().unwrap_or_default()),
        }
    }
}
