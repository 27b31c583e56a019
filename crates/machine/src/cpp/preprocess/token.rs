//! Splits a source into the preprocessor's tokens, without its comments.

use std::ops::Range;
use std::rc::Rc;

use super::unclosed;
use crate::Result;

/// The keywords that plain types are made of.
pub const TYPE_WORDS: [&str; 11] = [
    "void", "bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned",
    "const",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    /// A string or a character, with its quotes.
    Quoted,
    Symbol,
    /// An unclosed quote with all that it swallows, or a character that the language has no use
    /// for. It is harmless in a directive or in skipped code.
    Stray,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: Rc<str>,
    pub line: u32,
    /// Where it is in the source. Empty for one that the preprocessor made up.
    pub bytes: Range<usize>,
    pub starts_line: bool,
    /// The macros whose expansion made this token, and which it therefore cannot call again.
    pub expanded_from: Rc<[Rc<str>]>,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        &*self.text == text
    }

    /// Another token in the same place.
    pub fn with(&self, kind: Kind, text: &str) -> Self {
        Self { kind, text: text.into(), bytes: 0..0, ..self.clone() }
    }

    /// Whether nothing stood between this and `next` in the source.
    pub fn touches(&self, next: &Self) -> bool {
        !self.bytes.is_empty() && self.bytes.end == next.bytes.start
    }
}

/// Longer symbols come before those that they start with.
const SYMBOLS: [&str; 26] = [
    "<<=", ">>=", "<=>", "...", "->*", "::", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=",
    "&&", "||", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##",
];

pub fn tokenize(source: &str) -> Result<Vec<Token>> {
    let (text, lines) = join_continued_lines(source);
    let no_macros: Rc<[Rc<str>]> = Rc::new([]);
    let mut tokens = Vec::new();
    let (mut at, mut starts_line) = (0, true);
    while let Some(first) = text[at..].chars().next() {
        let (rest, line) = (&text[at..], lines[at]);
        if first.is_whitespace() || first == '\u{feff}' {
            starts_line |= first == '\n';
            at += first.len_utf8();
        } else if rest.starts_with("//") {
            at += rest.find('\n').unwrap_or(rest.len());
        } else if let Some(comment) = rest.strip_prefix("/*") {
            let end = comment.find("*/").ok_or_else(|| unclosed(line, "*/"))?;
            at += end + "/**/".len();
        } else {
            let (kind, length) = measure(rest, first);
            let (text, expanded_from) = (rest[..length].into(), no_macros.clone());
            let bytes = at..at + length;
            tokens.push(Token { kind, text, line, bytes, starts_line, expanded_from });
            (at, starts_line) = (at + length, false);
        }
    }
    Ok(tokens)
}

/// The source without backslashes that end a line, and the line that each of its bytes came from.
fn join_continued_lines(source: &str) -> (String, Vec<u32>) {
    let (mut text, mut lines) = (String::new(), Vec::new());
    for (line, number) in source.split('\n').zip(1..) {
        if let Some(continued) = line.trim_end().strip_suffix('\\') {
            text.push_str(continued);
        } else {
            text.push_str(line);
            text.push('\n');
        }
        lines.resize(text.len(), number);
    }
    (text, lines)
}

/// The kind and the length in bytes of the token that `rest` starts with.
fn measure(rest: &str, first: char) -> (Kind, usize) {
    let in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    if starts_with_digit(rest.strip_prefix('.').unwrap_or(rest)) {
        (Kind::Number, number_length(rest.as_bytes()))
    } else if let Some(string) = raw_string(rest) {
        string
    } else if in_name(first) {
        (Kind::Name, rest.find(|c| !in_name(c)).unwrap_or(rest.len()))
    } else if first == '"' || first == '\'' {
        let unclosed = || (Kind::Stray, rest.find('\n').unwrap_or(rest.len()));
        quoted_length(rest.as_bytes()).map_or_else(unclosed, |length| (Kind::Quoted, length))
    } else if first.is_ascii_punctuation() && !"@`\\".contains(first) {
        let symbol = SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol));
        (Kind::Symbol, symbol.map_or(1, |symbol| symbol.len()))
    } else {
        (Kind::Stray, first.len_utf8())
    }
}

fn number_length(bytes: &[u8]) -> usize {
    let continues = |at: usize| match bytes[at] {
        b'+' | b'-' => b"eEpP".contains(&bytes[at - 1]),
        b'\'' => bytes.get(at + 1).is_some_and(u8::is_ascii_alphanumeric),
        byte => byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'_',
    };
    (1..bytes.len()).find(|&at| !continues(at)).unwrap_or(bytes.len())
}

fn quoted_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        match *bytes.get(at)? {
            b'\n' => return None,
            b'\\' => at += 2,
            byte if byte == bytes[0] => return Some(at + 1),
            _ => at += 1,
        }
    }
}

fn raw_string(rest: &str) -> Option<(Kind, usize)> {
    let inside = rest.strip_prefix("R\"")?;
    // The language allows a delimiter of up to sixteen characters.
    let open = inside.bytes().take(17).position(|byte| byte == b'(')?;
    let close = format!("){}\"", &inside[..open]);
    Some(rest.find(&close).map_or((Kind::Stray, rest.len()), |at| (Kind::Quoted, at + close.len())))
}
