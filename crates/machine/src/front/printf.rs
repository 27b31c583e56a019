//! The format strings of `printf` and its kin. What a verb means is left to each language.

use crate::ir::{Builtin, Expr};

/// A part of a format string.
#[derive(Debug, PartialEq, Eq)]
pub enum Piece {
    /// Stands for itself; `%%` is already `%`.
    Text(Vec<u8>),
    /// Stands for an argument.
    Directive(Directive),
}

/// Such as `%-5d` or `%.2lf`.
#[derive(Debug, PartialEq, Eq)]
pub struct Directive {
    /// Negative to pad on the right, and 0 if there is none.
    pub width: i64,
    /// What it pads with: a space or a zero.
    pub fill: u8,
    /// The number after the point.
    pub precision: Option<i64>,
    /// C's letters for the argument's size, such as `ll`.
    pub size: String,
    /// The last letter.
    pub verb: char,
}

impl Directive {
    /// The text, padded to the width.
    pub fn pad(&self, text: Expr) -> Expr {
        if self.width == 0 {
            return text;
        }
        Builtin::Pad.of([text, Expr::Int(self.width), Expr::Int(self.fill.into())])
    }
}

/// `None` if it has a flag other than `-` and `0`, a `*`, or an unfinished directive.
pub fn parse_format(mut format: &[u8]) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    loop {
        let text = take(&mut format, |byte| byte != b'%');
        if !text.is_empty() {
            pieces.push(Piece::Text(text.to_vec()));
        }
        let Some(rest) = format.strip_prefix(b"%") else { return Some(pieces) };
        format = rest;
        let flags = take(&mut format, |byte| b"-0".contains(&byte));
        let width = take_number(&mut format)?;
        let has_point = !take(&mut format, |byte| byte == b'.').is_empty();
        let precision = if has_point { Some(take_number(&mut format)?) } else { None };
        let size =
            String::from_utf8_lossy(take(&mut format, |byte| b"hlzL".contains(&byte))).into_owned();
        let (&verb, rest) = format.split_first()?;
        format = rest;
        pieces.push(match verb {
            b'%' => Piece::Text(vec![b'%']),
            _ if verb.is_ascii_alphabetic() => Piece::Directive(Directive {
                width: if flags.contains(&b'-') { -width } else { width },
                fill: if flags.contains(&b'0') && !flags.contains(&b'-') { b'0' } else { b' ' },
                precision,
                size,
                verb: verb.into(),
            }),
            _ => return None,
        });
    }
}

fn take<'a>(bytes: &mut &'a [u8], wanted: impl Fn(u8) -> bool) -> &'a [u8] {
    let (taken, rest) = bytes.split_at(bytes.iter().take_while(|&&byte| wanted(byte)).count());
    *bytes = rest;
    taken
}

/// No digits are 0, and more than three are refused.
fn take_number(bytes: &mut &[u8]) -> Option<i64> {
    let digits = take(bytes, |byte| byte.is_ascii_digit());
    (digits.len() <= 3)
        .then(|| digits.iter().fold(0, |number, digit| number * 10 + i64::from(digit - b'0')))
}
