//! Numerals, read exactly: no floating point is involved.

use super::cursor::{Cursor, THIN_SPACE, is_digit, is_in_word};

/// The largest integer that JavaScript holds exactly.
pub(super) const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// What stands where a number should.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Value {
    Integer(i64),
    Fraction,
    /// Past `i64`, or in scientific notation and past 2^53, as `1e18` is.
    Huge,
    /// `inf`, `INT_MAX` and their like.
    Infinity,
    /// Digits with a mark that may or may not group thousands.
    Ambiguous,
    /// Text that starts with a letter, and so may be a label.
    Word,
    /// Anything else, such as `5x` or `2*3`.
    Malformed,
    Missing,
}

/// The value of a word that programs print in place of a number.
pub(super) fn named(word: &str) -> Option<Value> {
    let is = |names: &str| {
        names.as_bytes().split(|&byte| byte == b' ').any(|name| name == word.as_bytes())
    };
    let name = word.as_bytes();
    if is("inf Inf INF infinity Infinity math.inf np.inf sys.maxsize M MAX")
        || name.ends_with(b"_MAX")
        || name.ends_with(b".MAX_VALUE")
    {
        Some(Value::Infinity)
    } else {
        is("nan NaN NA null NULL None nil undefined").then_some(Value::Malformed)
    }
}

/// The value and length of the few ASCII digits that `bytes` start with, if [`read`] would agree
/// that `follower` ends them.
pub(super) fn plain(bytes: &[u8], follower: u8) -> Option<(i64, usize)> {
    let sign_len = usize::from(*bytes.first()? == b'-');
    let (mut len, mut magnitude) = (sign_len, 0);
    while let Some(&digit @ b'0'..=b'9') = bytes.get(len).filter(|_| len < 16) {
        magnitude = magnitude * 10 + i64::from(digit - b'0');
        len += 1;
    }
    match bytes[len..] {
        [_, b'0', b'0'..=b'9', ..] => None,
        [next, ..] if next == follower && len > sign_len => {
            Some((if sign_len == 1 { -magnitude } else { magnitude }, len))
        }
        _ => None,
    }
}

/// Whether a numeral, signed or not, starts here.
pub(super) fn starts(mut cursor: Cursor) -> bool {
    let _ = cursor.eat(b'-') || cursor.eat(b'+');
    cursor.eat(b'.');
    is_digit(cursor.char)
}

/// Reads the numeral that [`starts`] here.
pub(super) fn read(cursor: &mut Cursor) -> Value {
    let negative = sign(cursor);
    let padded = cursor.char == b'0';
    let radix = if padded && cursor.eat_word("0x") { 16 } else { 10 };
    let mut numeral = Numeral::default();
    let whole_digits = numeral.digits(cursor, radix);
    if whole_digits <= 3 && !padded && eat_thousands(cursor) {
        return Value::Ambiguous;
    }
    if cursor.char == b'.' && cursor.peek() != b'.' {
        cursor.advance();
        numeral.scale -= numeral.digits(cursor, radix);
    }
    if is_in_word(cursor.char) {
        numeral.exponent(cursor);
        if !eat_type_suffix(cursor) {
            return Value::Malformed;
        }
    }
    if radix == 16 && whole_digits == 0 { Value::Malformed } else { numeral.value(negative) }
}

/// Advances over a sign, if there is one, and says whether it was a minus.
pub(super) fn sign(cursor: &mut Cursor) -> bool {
    !cursor.eat(b'+') && cursor.eat(b'-')
}

/// Advances over the rest of `1,000`, `1 050` or `1.000`. Nobody pads a room to `000` beside an
/// unpadded one, whereas `1,234` is two rooms in any CSV file.
fn eat_thousands(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    ahead.advance();
    let suspect = match cursor.char {
        b',' | b' ' => ahead.char == b'0',
        b'.' => { ahead }.eat_word("000"),
        mark => mark == THIN_SPACE,
    };
    let grouped = suspect && ahead.eat_while(is_digit) == 3 && !is_in_word(ahead.char);
    if grouped {
        *cursor = ahead;
    }
    grouped
}

/// Advances to the end of the word, and says whether that was nothing but a type, as in `5L`.
fn eat_type_suffix(cursor: &mut Cursor) -> bool {
    let start = cursor.at;
    cursor.eat_while(is_in_word);
    let suffix = cursor.since(start).as_bytes();
    matches!(
        suffix.strip_prefix(b"_").unwrap_or(suffix),
        b"" | b"L" | b"l" | b"LL" | b"ll" | b"f" | b"n" | b"i32" | b"i64"
    )
}

/// `mantissa` × 10 ^ `scale`.
#[derive(Default)]
struct Numeral {
    mantissa: u64,
    scale: i64,
    /// Whether a digit other than 0 did not fit the mantissa.
    inexact: bool,
    scientific: bool,
}

impl Numeral {
    /// Appends a run of digits, and counts them.
    fn digits(&mut self, cursor: &mut Cursor, radix: u32) -> i64 {
        let mut count = 0;
        loop {
            if let Some(digit) = char::from(cursor.char).to_digit(radix) {
                if self.mantissa < 1 << 60 {
                    self.mantissa = self.mantissa * u64::from(radix) + u64::from(digit);
                } else {
                    self.scale += 1;
                    self.inexact |= digit != 0;
                }
                count += 1;
            } else if !(matches!(cursor.char, b'_' | b'\'') && is_digit(cursor.peek())) {
                return count;
            }
            cursor.advance();
        }
    }

    fn exponent(&mut self, cursor: &mut Cursor) {
        let mut ahead = *cursor;
        if ahead.eat_word("e") {
            let negative = sign(&mut ahead);
            let mut power = Self::default();
            if power.digits(&mut ahead, 10) > 0 {
                let power = i64::from(u32::try_from(power.mantissa).unwrap_or(u32::MAX));
                self.scale += if negative { -power } else { power };
                self.scientific = true;
                *cursor = ahead;
            }
        }
    }

    fn value(self, negative: bool) -> Value {
        let Self { mut mantissa, mut scale, inexact, scientific } = self;
        while scale != 0 && mantissa != 0 {
            if scale > 0 {
                mantissa = mantissa.saturating_mul(10);
                scale = if mantissa == u64::MAX { 0 } else { scale - 1 };
            } else if mantissa.is_multiple_of(10) {
                mantissa /= 10;
                scale += 1;
            } else {
                return Value::Fraction;
            }
        }
        match i64::try_from(mantissa) {
            Err(_) => Value::Huge,
            Ok(_) if scientific && mantissa > MAX_SAFE_INTEGER => Value::Huge,
            Ok(_) if inexact => Value::Fraction,
            Ok(magnitude) => Value::Integer(if negative { -magnitude } else { magnitude }),
        }
    }
}
