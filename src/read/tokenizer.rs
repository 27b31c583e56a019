//! Text to tokens, one at a time. Quotes, emphasis and other decoration yield none.

use super::cursor::{
    Cursor, DOUBLE_BACKSLASH, ELLIPSIS, END, INFINITY, is_digit, is_in_word, is_letter, is_space,
};
use super::markup;
use super::number::{self, Value};
use super::token::{Bracket, Cell, Separator, Token, TokenKind};

#[derive(Clone, Copy)]
#[allow(clippy::struct_excessive_bools, reason = "the flags are independent")]
pub(super) struct Tokenizer<'a> {
    cursor: Cursor<'a>,
    /// Whether the current line starts with a comment mark.
    pub commented: bool,
    at_line_start: bool,
    in_table: bool,
    after_space: bool,
}

impl<'a> Tokenizer<'a> {
    pub fn new(text: &'a str, start: usize, end: usize) -> Self {
        let cursor = Cursor::new(text.get(..end).unwrap_or_default(), start);
        Self {
            cursor,
            commented: false,
            at_line_start: start == 0,
            in_table: false,
            after_space: false,
        }
    }

    /// The next token, looking into comments as into any other text.
    pub fn next(&mut self) -> Token {
        loop {
            let start = self.cursor.at;
            let Some(kind) = self.scan() else { continue };
            let token = Token { kind, start, end: self.cursor.at, after_space: self.after_space };
            self.after_space = false;
            match kind {
                TokenKind::Newline => {
                    (self.at_line_start, self.commented, self.after_space) = (true, false, true);
                }
                TokenKind::LineComment => self.commented |= self.at_line_start,
                TokenKind::Separator(Separator::Tab) => self.after_space = true,
                _ => self.at_line_start = false,
            }
            return token;
        }
    }

    /// The next token outside comments. If the dungeon itself is `commented` out, the comment mark
    /// that starts each of its lines is passed over, and the rest of the line is read.
    pub fn next_uncommented(&mut self, commented: bool) -> Token {
        loop {
            let token = self.next();
            match token.kind {
                TokenKind::LineComment if commented && self.at_line_start => {}
                TokenKind::LineComment => _ = self.cursor.eat_while(|char| char != b'\n'),
                TokenKind::BlockComment => self.cursor.skip_past("*/"),
                _ => return token,
            }
            self.after_space = true;
        }
    }

    /// A short cut for what large texts consist of: advances over a plain integer and the
    /// `separator` after it, if they come next.
    pub fn plain_cell(&mut self, separator: Separator) -> Option<Cell> {
        let follower = match separator {
            Separator::Space | Separator::Bar => b' ',
            Separator::Comma => b',',
            Separator::Semicolon => b';',
            Separator::Tab => b'\t',
        };
        let rest = self.cursor.rest();
        let padding = rest.iter().position(|&byte| byte != b' ')?;
        let (value, len) = number::plain(&rest[padding..], follower)?;
        let start = self.cursor.at + padding;
        // Markdown has a space before its bar.
        let is_bar = separator == Separator::Bar;
        if is_bar && rest.get(padding + len + 1) != Some(&b'|') {
            return None;
        }
        self.cursor.skip(padding + len + 1 + usize::from(is_bar));
        (self.at_line_start, self.after_space) = (false, follower.is_ascii_whitespace() && !is_bar);
        Some(Cell { value: Value::Integer(value), start, end: start + len })
    }

    /// Advances by at least one character, unless at the end. Decoration yields nothing.
    fn scan(&mut self) -> Option<TokenKind> {
        let before = self.cursor;
        let char = before.char;
        if is_digit(char) || matches!(char, b'-' | b'+' | b'.') && number::starts(before) {
            return Some(TokenKind::Number(number::read(&mut self.cursor)));
        }
        self.cursor.advance();
        let cursor = &mut self.cursor;
        Some(match char {
            END => TokenKind::End,
            b',' => TokenKind::Separator(Separator::Comma),
            b';' => TokenKind::Separator(Separator::Semicolon),
            b'|' | b'&' => TokenKind::Separator(Separator::Bar),
            b'\t' if !self.in_table => TokenKind::Separator(Separator::Tab),
            b'\n' if !self.in_table => TokenKind::Newline,
            _ if is_space(char) || matches!(char, b'\t' | b'\n') => {
                self.after_space = true;
                return None;
            }
            b'(' if cursor.eat_word("k)") || cursor.eat_word("p)") => return None,
            b'[' if eat_r_label(cursor) => TokenKind::Word,
            b'(' => TokenKind::Open(Bracket::Round),
            b'[' => TokenKind::Open(Bracket::Square),
            b'{' => TokenKind::Open(Bracket::Curly),
            b')' => TokenKind::Close(Bracket::Round),
            b']' => TokenKind::Close(Bracket::Square),
            b'}' => TokenKind::Close(Bracket::Curly),
            b'"' | b'\'' if eat_quoted_commas(cursor, char) => TokenKind::Number(Value::Ambiguous),
            b'"' | b'\'' | b'`' | b'$' => return None,
            b'*' if cursor.eat(b'/') => return None,
            b'*' | b'>' if self.at_line_start => return None,
            // `**` is Markdown's bold, unless it has a space on both sides, as in `2 ** 3`.
            b'*' if cursor.eat(b'*') && !(self.after_space && is_space(cursor.char)) => {
                return None;
            }
            b'/' if cursor.eat(b'*') => TokenKind::BlockComment,
            b'/' if cursor.eat_while(|char| matches!(char, b'/' | b'!')) > 0 => {
                TokenKind::LineComment
            }
            b'%' if self.at_line_start => TokenKind::LineComment,
            b'#' if !self.in_table => return after_hash(cursor, self.at_line_start),
            b'.' if cursor.eat_while(|char| char == b'.') > 0 => TokenKind::Symbol(ELLIPSIS),
            b'<' => return markup::html(cursor, &mut self.in_table),
            DOUBLE_BACKSLASH => TokenKind::Newline,
            b'\\' => return markup::latex(cursor, &mut self.in_table),
            INFINITY => TokenKind::Number(Value::Infinity),
            b'+' if cursor.eat_word("inf") => TokenKind::Number(Value::Infinity),
            _ if is_letter(char) => {
                while is_in_word(cursor.char) || cursor.char == b'.' && is_letter(cursor.peek()) {
                    cursor.advance();
                }
                number::named(cursor.since(before.at)).map_or(TokenKind::Word, TokenKind::Number)
            }
            _ => TokenKind::Symbol(char),
        })
    }
}

/// What a `#` starts: a Lisp vector, a comment, or a cell, such as the title of a column or a
/// spreadsheet's `#N/A` and `###`.
fn after_hash(cursor: &mut Cursor, at_line_start: bool) -> Option<TokenKind> {
    let several = cursor.eat_while(|char| char == b'#') > 0;
    let mut ahead = *cursor;
    ahead.eat_while(is_space);
    let fills_cell = match ahead.char {
        b',' | b';' | b'|' => true,
        b'\t' => several,
        b'\n' | END => several && !at_line_start,
        _ => false,
    };
    if cursor.char == b'(' {
        None
    } else if fills_cell || cursor.char.is_ascii_uppercase() {
        Some(TokenKind::Word)
    } else {
        Some(TokenKind::LineComment)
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
