//! Characters, folded to ASCII so that the rest of the reader knows one spelling of each.

/// The end of the text.
pub(super) const END: u8 = 0;
/// Any character outside ASCII that has no meaning of its own here.
pub(super) const LETTER: u8 = 0x80;
pub(super) const ELLIPSIS: u8 = 0x81;
pub(super) const INFINITY: u8 = 0x82;
/// The narrow spaces that typesetters put between groups of digits.
pub(super) const THIN_SPACE: u8 = 0x83;
/// What ends a row in LaTeX.
pub(super) const DOUBLE_BACKSLASH: u8 = 0x84;

/// A position in a text. Looking ahead is advancing a copy.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    /// The byte offset of the current character.
    pub at: usize,
    /// The current character, folded.
    pub char: u8,
    next: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        let mut cursor = Self { text, at, char: END, next: at };
        cursor.advance();
        cursor
    }

    #[inline]
    pub fn advance(&mut self) {
        self.at = self.next;
        match self.text.as_bytes().get(self.at) {
            Some(&byte @ (b' ' | b'\''..=b'[' | b']'..=b'~')) => {
                (self.char, self.next) = (byte, self.at + 1);
            }
            _ => self.decode(),
        }
    }

    /// The character after the current one.
    pub fn peek(mut self) -> u8 {
        self.advance();
        self.char
    }

    pub fn eat(&mut self, char: u8) -> bool {
        let found = self.char == char;
        if found {
            self.advance();
        }
        found
    }

    /// Advances over `word`, which is in lower case, if the text has it in either case.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        for char in word.bytes() {
            if ahead.char.to_ascii_lowercase() != char {
                return false;
            }
            ahead.advance();
        }
        *self = ahead;
        true
    }

    /// Advances over the characters that pass, and counts them.
    pub fn eat_while(&mut self, pass: fn(u8) -> bool) -> usize {
        let mut count = 0;
        while self.char != END && pass(self.char) {
            self.advance();
            count += 1;
        }
        count
    }

    /// Advances past the next `closer`, or to the end.
    pub fn skip_past(&mut self, closer: &str) {
        while self.char != END && !self.eat_word(closer) {
            self.advance();
        }
    }

    /// The bytes from here on, as they were written.
    pub fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.at..).unwrap_or_default()
    }

    /// Advances over `len` bytes of [`Self::rest`].
    pub fn skip(&mut self, len: usize) {
        self.next = self.at + len;
        self.advance();
    }

    /// The text from `start` up to here, as it was written.
    pub fn since(&self, start: usize) -> &'a str {
        self.text.get(start..self.at).unwrap_or_default()
    }

    fn decode(&mut self) {
        self.char = loop {
            let rest = self.text.get(self.next..).unwrap_or_default();
            let Some(first) = rest.chars().next() else { break END };
            let (char, len) = match rest.as_bytes() {
                [b'\r', b'\n', ..] => ('\n', 2),
                [b'\\', b'\\', ..] => {
                    self.next += 2;
                    break DOUBLE_BACKSLASH;
                }
                // Markdown may escape any punctuation.
                [b'\\', escaped, ..] if escaped.is_ascii_punctuation() => (char::from(*escaped), 2),
                [b'&', name @ ..] => entity(name).unwrap_or(('&', 1)),
                _ => (first, first.len_utf8()),
            };
            self.next += len;
            if let Some(folded) = fold(char) {
                break folded;
            }
        };
    }
}

pub(super) fn is_digit(char: u8) -> bool {
    char.is_ascii_digit()
}

pub(super) fn is_space(char: u8) -> bool {
    matches!(char, b' ' | THIN_SPACE)
}

pub(super) fn is_letter(char: u8) -> bool {
    char.is_ascii_alphabetic() || matches!(char, b'_' | LETTER)
}

pub(super) fn is_in_word(char: u8) -> bool {
    is_letter(char) || is_digit(char)
}

/// The ASCII character that does the same job, or `None` for an invisible one.
fn fold(char: char) -> Option<u8> {
    let low_byte = u32::from(char).to_le_bytes()[0];
    Some(match char {
        ' '..='~' | '\t' | '\n' => low_byte,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => return None,
        '\u{2009}' | '\u{202f}' => THIN_SPACE,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{3000}' | '\u{c}' => b' ',
        // The full-width forms repeat ASCII in order.
        '！'..='～' => low_byte + 0x20,
        '‐'..='―' | '−' | '﹣' | '➖' | 'ー' | '─' | '\u{ad}' => b'-',
        '│' | '┃' | '┆' | '║' | '⎛'..='⎭' => b'|',
        '━'..='╿' => b'+',
        '‘'..='‟' => b'"',
        '、' => b',',
        '。' => b'.',
        '【' => b'[',
        '】' => b']',
        '…' | '⋮'..='⋱' => ELLIPSIS,
        '∞' => INFINITY,
        _ => LETTER,
    })
}

/// The character of the HTML entity whose `&` precedes `rest`, and the entity's length.
fn entity(rest: &[u8]) -> Option<(char, usize)> {
    let len = rest.iter().take(9).position(|&byte| byte == b';')?;
    let code = |digits: &[u8], radix| {
        let add = |code, &digit| Some(code * radix + char::from(digit).to_digit(radix)?);
        char::from_u32(digits.iter().try_fold(0, add)?)
    };
    let char = match &rest[..len] {
        [b'#', b'x' | b'X', digits @ ..] => code(digits, 16)?,
        [b'#', digits @ ..] => code(digits, 10)?,
        b"minus" | b"ndash" | b"mdash" => '-',
        b"nbsp" | b"ensp" | b"emsp" => ' ',
        b"quot" => '"',
        b"lt" => '<',
        b"gt" => '>',
        b"amp" => '&',
        b"infin" => '∞',
        _ => return None,
    };
    Some((char, len + 2))
}
