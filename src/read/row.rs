//! A stretch of text that may be a row, and the cells in it.
//!
//! A row is read twice. The first pass only counts, which tells the readers enough to lay out a
//! grid and settles what divides the cells; the second yields them. So no token is ever stored.

use super::number::Value;
use super::token::{Cell, Separator, Token, TokenKind};
use super::tokenizer::Tokenizer;

#[derive(Clone, Copy, Default)]
#[allow(clippy::struct_excessive_bools, reason = "the flags are independent")]
pub(super) struct Row {
    /// Where the first cell starts.
    pub start: usize,
    /// Where the last cell ends.
    pub end: usize,
    /// The strongest separator between its cells.
    pub separator: Separator,
    pub numbers: usize,
    /// How many of its tokens are neither numbers nor separators.
    pub words: usize,
    /// How many separators it has, those before its first cell and after its last included.
    pub separators: usize,
    /// Whether it starts on a line that starts with a comment mark.
    pub commented: bool,
    /// Whether it stands on a line of its own, where a leading `- ` may be a bullet.
    pub own_line: bool,
    /// Whether it goes on over several lines.
    pub multiline: bool,
    leading_tabs: usize,
    leading_separators: usize,
    /// What has come since the last cell.
    trailing: Separator,
    line_ended: bool,
}

impl Row {
    /// A row on a line of its own.
    pub fn on_own_line() -> Self {
        Self { own_line: true, ..Self::default() }
    }

    /// A row in brackets, which open on a line that is `commented` or not.
    pub fn bracketed(commented: bool) -> Self {
        Self { commented, ..Self::default() }
    }

    /// Takes in the row's next token.
    pub fn push(&mut self, token: &Token) {
        self.separators += usize::from(matches!(token.kind, TokenKind::Separator(_)));
        match token.kind {
            TokenKind::Newline => self.line_ended = !self.is_empty(),
            TokenKind::Separator(Separator::Tab) if self.is_empty() => self.leading_tabs += 1,
            TokenKind::Separator(_) if self.is_empty() => self.leading_separators += 1,
            // Beside another separator, or in brackets, a tab only aligns.
            TokenKind::Separator(Separator::Tab)
                if !self.own_line || self.trailing != Separator::Space => {}
            TokenKind::Separator(separator) => self.trailing = separator,
            kind => {
                if self.is_empty() {
                    self.start = token.start;
                }
                self.end = token.end;
                if self.trailing > self.separator {
                    self.separator = self.trailing;
                }
                self.trailing = Separator::Space;
                self.multiline = self.line_ended;
                match kind {
                    TokenKind::Number(_) => self.numbers += 1,
                    _ => self.words += 1,
                }
            }
        }
    }

    /// Takes in the plain cells that come next, once earlier ones have shown what divides them.
    pub fn push_plain_cells(&mut self, tokens: &mut Tokenizer) {
        if self.numbers > 1 && self.trailing == self.separator {
            while let Some(cell) = tokens.plain_cell(self.separator) {
                self.numbers += 1;
                self.separators += usize::from(self.separator != Separator::Space);
                (self.end, self.multiline) = (cell.end, self.line_ended);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.numbers + self.words == 0
    }

    /// Whether it is one number and no more, not even the comma that makes `(5,)` a tuple.
    pub fn is_scalar(&self) -> bool {
        self.numbers == 1 && self.words == 0 && self.trailing == Separator::Space
    }

    /// How many separators precede the first cell. Rows that differ in this do not line up.
    pub fn indent(&self) -> usize {
        let tabs_divide = self.own_line && (self.separator == Separator::Tab || self.numbers == 1);
        if self.leading_separators == 0 && tabs_divide {
            self.leading_tabs
        } else {
            self.leading_separators
        }
    }

    /// Where its first empty cell between two full ones is. If several tabs follow the last cell too,
    /// they are a program's padding and not empty cells.
    pub fn first_empty_cell(&self, text: &str) -> Option<usize> {
        let empty = self.cells(text).find(|cell| cell.value == Value::Missing)?;
        let is_padded = text.as_bytes()[self.end..].starts_with(b"\t\t");
        (!is_padded).then_some(empty.start)
    }

    /// How many cells hold something.
    pub fn width(&self, text: &str) -> usize {
        if self.words == 0 {
            return self.numbers;
        }
        self.cells(text).filter(|cell| cell.value != Value::Missing).count()
    }

    /// The value of one cell.
    pub fn value(&self, text: &str, col: usize) -> Value {
        self.cells(text).nth(col).map_or(Value::Missing, |cell| cell.value)
    }

    pub fn cells<'a>(&self, text: &'a str) -> Cells<'a> {
        Cells { row: *self, tokens: Tokenizer::new(text, self.start, self.end) }
    }
}

pub(super) struct Cells<'a> {
    row: Row,
    tokens: Tokenizer<'a>,
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.tokens.plain_cell(self.row.separator).or_else(|| self.any_cell())
    }
}

impl Cells<'_> {
    fn any_cell(&mut self) -> Option<Cell> {
        let mut cell = Cell { value: Value::Missing, start: 0, end: 0 };
        let mut after_minus = false;
        loop {
            let before = self.tokens;
            let token = self.tokens.next_uncommented(self.row.commented);
            let begun = cell.value != Value::Missing;
            match token.kind {
                TokenKind::End => return begun.then_some(cell),
                TokenKind::Separator(separator) if separator == self.row.separator => {
                    return Some(if begun {
                        cell
                    } else {
                        Cell { start: token.start, end: token.start, ..cell }
                    });
                }
                TokenKind::Separator(Separator::Tab) | TokenKind::Newline => {}
                _ if begun && token.after_space && self.row.separator == Separator::Space => {
                    self.tokens = before;
                    return Some(cell);
                }
                kind if begun => {
                    cell.value = joined(cell.value, kind, after_minus);
                    cell.end = token.end;
                    after_minus = false;
                }
                kind => {
                    let bullet = self.row.own_line && token.start == self.row.start;
                    after_minus = kind == TokenKind::Symbol(b'-') && !bullet;
                    let value = match kind {
                        TokenKind::Number(value) => value,
                        TokenKind::Word => Value::Word,
                        _ => Value::Malformed,
                    };
                    cell = Cell { value, start: token.start, end: token.end };
                }
            }
        }
    }
}

/// The value of a cell that goes on with another token. Only `- 5` is still a number.
fn joined(value: Value, next: TokenKind, after_minus: bool) -> Value {
    match (value, next) {
        (_, TokenKind::Number(Value::Integer(magnitude @ 0..))) if after_minus => {
            Value::Integer(-magnitude)
        }
        (Value::Word | Value::Ambiguous, _) => value,
        (Value::Integer(_), TokenKind::Separator(Separator::Comma)) => Value::Ambiguous,
        _ => Value::Malformed,
    }
}
