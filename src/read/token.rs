//! The tokenizer that every reader shares. It streams, and drops what is only decoration.

use super::cursor::{Cursor, ELLIPSIS, END, INFINITY, is_digit, is_in_word, is_letter, is_space};
use super::markup;
use super::number::{self, Value};

/// What divides cells, from the weakest to the strongest.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum Separator {
    #[default]
    Space,
    Comma,
    Semicolon,
    Tab,
    /// `|`, and the cell borders of HTML and LaTeX.
    Bar,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bracket {
    Round,
    Square,
    Curly,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Number(Value),
    Word,
    Symbol(u8),
    Separator(Separator),
    Open(Bracket),
    Close(Bracket),
    /// The mark that opens a comment. Dungeons are often written in comments, so the reader decides.
    LineComment,
    BlockComment,
    Newline,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
    /// Whether white space precedes it.
    pub spaced: bool,
}

/// A value and its span.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub value: Value,
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Copy)]
#[allow(clippy::struct_excessive_bools, reason = "the flags are independent")]
pub(super) struct Tokens<'a> {
    cursor: Cursor<'a>,
    /// Whether the current line starts with a comment mark.
    pub commented: bool,
    in_margin: bool,
    in_table: bool,
    spaced: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, start: usize, end: usize) -> Self {
        let cursor = Cursor::new(text.get(..end).unwrap_or_default(), start);
        Self { cursor, commented: false, in_margin: start == 0, in_table: false, spaced: false }
    }

    /// The next token, looking into comments as into any other text.
    pub fn next(&mut self) -> Token {
        loop {
            let start = self.cursor.at;
            let Some(kind) = self.scan() else { continue };
            let token = Token { kind, start, end: self.cursor.at, spaced: self.spaced };
            self.spaced = false;
            match kind {
                Kind::Newline => {
                    (self.in_margin, self.commented, self.spaced) = (true, false, true);
                }
                Kind::LineComment => self.commented |= self.in_margin,
                Kind::Separator(Separator::Tab) => self.spaced = true,
                _ => self.in_margin = false,
            }
            return token;
        }
    }

    /// The next token outside comments. In something that began on a `commented` line, the marks
    /// that start the following lines are only its margin.
    pub fn next_uncommented(&mut self, commented: bool) -> Token {
        loop {
            let token = self.next();
            match token.kind {
                Kind::LineComment if commented && self.in_margin => {}
                Kind::LineComment => _ = self.cursor.eat_while(|char| char != b'\n'),
                Kind::BlockComment => self.cursor.skip_past("*/"),
                _ => return token,
            }
            self.spaced = true;
        }
    }

    /// A short cut for what large texts consist of: advances over a plain integer and the
    /// `separator` after it, if they come next.
    pub fn plain_cell(&mut self, separator: Separator) -> Option<Cell> {
        let follower = match separator {
            Separator::Space => b' ',
            Separator::Comma => b',',
            Separator::Semicolon => b';',
            Separator::Tab => b'\t',
            Separator::Bar => return None,
        };
        let rest = self.cursor.rest();
        let padding = rest.iter().position(|&byte| byte != b' ')?;
        let (value, len) = number::plain(&rest[padding..], follower)?;
        let start = self.cursor.at + padding;
        self.cursor.skip(padding + len + 1);
        (self.in_margin, self.spaced) = (false, follower.is_ascii_whitespace());
        Some(Cell { value: Value::Integer(value), start, end: start + len })
    }

    /// Advances by at least one character, unless at the end. Decoration yields nothing.
    fn scan(&mut self) -> Option<Kind> {
        let before = self.cursor;
        let char = before.char;
        if is_digit(char) || matches!(char, b'-' | b'+' | b'.') && number::starts(before) {
            return Some(Kind::Number(number::read(&mut self.cursor)));
        }
        self.cursor.advance();
        let cursor = &mut self.cursor;
        Some(match char {
            END => Kind::End,
            b',' => Kind::Separator(Separator::Comma),
            b';' => Kind::Separator(Separator::Semicolon),
            b'|' | b'&' => Kind::Separator(Separator::Bar),
            b'\t' if !self.in_table => Kind::Separator(Separator::Tab),
            b'\n' if !self.in_table => Kind::Newline,
            _ if is_space(char) || matches!(char, b'\t' | b'\n') => {
                self.spaced = true;
                return None;
            }
            b'(' if cursor.eat_word("k)") || cursor.eat_word("p)") => return None,
            b'[' if eat_r_label(cursor) => Kind::Word,
            b'(' => Kind::Open(Bracket::Round),
            b'[' => Kind::Open(Bracket::Square),
            b'{' => Kind::Open(Bracket::Curly),
            b')' => Kind::Close(Bracket::Round),
            b']' => Kind::Close(Bracket::Square),
            b'}' => Kind::Close(Bracket::Curly),
            b'"' | b'\'' if eat_quoted_commas(cursor, char) => Kind::Number(Value::Ambiguous),
            b'"' | b'\'' | b'`' | b'$' => return None,
            b'*' if cursor.eat(b'/') => return None,
            b'*' | b'>' if self.in_margin => return None,
            // Bold type hugs its text; a power has space on both sides or on neither.
            b'*' if cursor.eat(b'*') && !(self.spaced && is_space(cursor.char)) => return None,
            b'/' if cursor.eat(b'*') => Kind::BlockComment,
            b'/' if cursor.eat_while(|char| matches!(char, b'/' | b'!')) > 0 => Kind::LineComment,
            b'%' if self.in_margin => Kind::LineComment,
            b'#' if !self.in_table => return hash(cursor),
            b'.' if cursor.eat_while(|char| char == b'.') > 0 => Kind::Symbol(ELLIPSIS),
            b'<' => return markup::html(cursor, &mut self.in_table),
            b'\\' => return markup::latex(cursor, &mut self.in_table),
            INFINITY => Kind::Number(Value::Infinity),
            b'+' if cursor.eat_word("inf") => Kind::Number(Value::Infinity),
            _ if is_letter(char) => {
                while is_in_word(cursor.char) || cursor.char == b'.' && is_letter(cursor.peek()) {
                    cursor.advance();
                }
                number::named(cursor.since(before.at)).map_or(Kind::Word, Kind::Number)
            }
            _ => Kind::Symbol(char),
        })
    }
}

/// What a `#` starts: a comment, a Lisp vector, a spreadsheet's `#N/A`, or the title of a column.
fn hash(cursor: &mut Cursor) -> Option<Kind> {
    let mut ahead = *cursor;
    ahead.eat_while(is_space);
    if cursor.char == b'(' {
        None
    } else if cursor.char.is_ascii_uppercase() || matches!(ahead.char, b',' | b';' | b'|') {
        Some(Kind::Word)
    } else {
        Some(Kind::LineComment)
    }
}

/// Advances over the rest of `[,2]` or `[2,]`, with which R labels columns and rows.
fn eat_r_label(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    let is_column = ahead.eat(b',');
    let mut found =
        ahead.eat_while(is_digit) > 0 && ahead.eat_word(if is_column { "]" } else { ",]" });
    if found && !is_column {
        // Unless a number follows, it is a list with a trailing comma.
        let mut after = ahead;
        found = after.eat_while(is_space) > 0 && number::starts(after);
    }
    if found {
        *cursor = ahead;
    }
    found
}

/// Advances over the rest of `"1,5"` or `"1,234"`, whose quotes say that the comma divides nothing.
fn eat_quoted_commas(cursor: &mut Cursor, quote: u8) -> bool {
    let mut ahead = *cursor;
    let found = number::starts(ahead)
        && ahead.eat_while(|char| matches!(char, b'0'..=b'9' | b'-' | b'+' | b'.')) > 0
        && ahead.eat(b',')
        && ahead.eat_while(|char| matches!(char, b'0'..=b'9' | b'+'..=b'.' | b' ')) > 0
        && ahead.eat(quote);
    if found {
        *cursor = ahead;
    }
    found
}
