//! Numbers as text.

use crate::Result;
use crate::ir::{Format, ill_typed};
use crate::run::value::Value;

/// The steps that writing a number costs.
pub const COST: u64 = 16;

pub fn format(format: Format, value: Value, precision: Option<Value>) -> Result<Vec<u8>> {
    // Printing what was never set does not reach the answer, so it is no crash.
    if let Value::Unset(_) = value {
        return Ok(b"?".to_vec());
    }
    let precision =
        u8::try_from(precision.map_or(Ok(6), Value::int)?).map_err(|_| ill_typed())?.into();
    let text = match format {
        Format::Signed => value.int()?.to_string(),
        Format::Unsigned(8) => format!("{:o}", value.int()?),
        Format::Unsigned(16) => format!("{:x}", value.int()?),
        Format::Unsigned(_) => value.int()?.cast_unsigned().to_string(),
        Format::Byte => return Ok(vec![value.int()?.to_le_bytes()[0]]),
        Format::Character => u32::try_from(value.int()?)
            .ok()
            .and_then(char::from_u32)
            .unwrap_or(char::REPLACEMENT_CHARACTER)
            .into(),
        Format::Boolean => (value.int()? != 0).to_string(),
        _ if !value.float()?.is_finite() => not_finite(format, value.float()?).into(),
        Format::Fixed => format!("{:.precision$}", value.float()?),
        Format::FixedHalfUp => half_up(value.float()?, precision),
        Format::Exponent => {
            let (digits, exponent) = split(&format!("{:.precision$e}", value.float()?));
            format!("{digits}e{exponent:+03}")
        }
        Format::General => general(value.float()?, precision.max(1)),
        Format::ShortestWithPoint { single } => match shortest(value.float()?, single) {
            (plain, _, -3..7) => with_point(plain),
            (_, digits, exponent) => format!("{}E{exponent}", with_point(digits)),
        },
        Format::Shortest { single } => match shortest(value.float()?, single) {
            (plain, _, -4..6) => plain,
            (_, digits, exponent) => format!("{digits}e{exponent:+03}"),
        },
    };
    Ok(text.into_bytes())
}

fn not_finite(format: Format, value: f64) -> &'static str {
    let [nan, negative, positive] = match format {
        Format::ShortestWithPoint { .. } | Format::FixedHalfUp => ["NaN", "-Infinity", "Infinity"],
        Format::Shortest { .. } => ["NaN", "-Inf", "+Inf"],
        _ => ["nan", "-inf", "inf"],
    };
    match value {
        _ if value.is_nan() => nan,
        ..0.0 => negative,
        _ => positive,
    }
}

/// The two parts of Rust's `1.5e3`.
fn split(scientific: &str) -> (String, isize) {
    let (digits, exponent) = scientific.split_once('e').unwrap_or((scientific, "0"));
    (digits.to_owned(), exponent.parse().unwrap_or(0))
}

fn half_up(value: f64, precision: usize) -> String {
    let digits = with_point(value.to_string());
    let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    if decimals <= precision {
        return digits + &"0".repeat(precision - decimals);
    }
    // If the shortest digits end in an exact half, moving one float away from zero rounds it up, as
    // Java does.
    let is_half = decimals == precision + 1 && digits.ends_with('5');
    format!("{:.precision$}", f64::from_bits(value.to_bits() + u64::from(is_half)))
}

fn general(value: f64, significant: usize) -> String {
    let trimmed = |digits: String| {
        if digits.contains('.') {
            digits.trim_end_matches('0').trim_end_matches('.').to_owned()
        } else {
            digits
        }
    };
    let (digits, exponent) = split(&format!("{value:.*e}", significant - 1));
    match (significant - 1).checked_add_signed(-exponent) {
        Some(decimals) if exponent >= -4 => trimmed(format!("{value:.decimals$}")),
        _ => format!("{}e{exponent:+03}", trimmed(digits)),
    }
}

/// Written out in full, and as digits with an exponent.
#[expect(clippy::cast_possible_truncation, reason = "the value is an `f32` already")]
fn shortest(value: f64, single: bool) -> (String, String, isize) {
    let (plain, scientific) = if single {
        ((value as f32).to_string(), format!("{:e}", value as f32))
    } else {
        (value.to_string(), format!("{value:e}"))
    };
    let (digits, exponent) = split(&scientific);
    // Of two last digits that are equally near, Rust takes the higher, and Go and Java the even one.
    let decimals = |text: &str| text.split_once('.').map_or(0, |(_, after)| after.len());
    let nearest = format!("{value:.*}", decimals(&plain));
    let reads_back =
        if single { nearest.parse() == Ok(value as f32) } else { nearest.parse() == Ok(value) };
    if plain.contains('.') && reads_back {
        return (nearest, split(&format!("{value:.*e}", decimals(&digits))).0, exponent);
    }
    (plain, digits, exponent)
}

fn with_point(digits: String) -> String {
    if digits.contains('.') { digits } else { digits + ".0" }
}
