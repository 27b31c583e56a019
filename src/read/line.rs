//! One line of a plain table, and what part it plays there.

use super::cursor::ELLIPSIS;
use super::number::Value;
use super::row::Row;
use super::token::{Separator, Token, TokenKind};
use super::tokenizer::Tokenizer;

/// Whether a first line of plain numbers may be a header instead of a row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Headers {
    Guess,
    Ignore,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Data,
    /// A title, the names of the columns, or prose.
    Text,
    /// Nothing, or a plain rule.
    Blank,
    /// The border or padding of a drawn table.
    Border,
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub role: Role,
    /// What follows the label.
    pub row: Row,
    /// The start of a leading `Row 1:` or `dungeon =`.
    pub label: Option<usize>,
    pub starts_with_number: bool,
    /// Whether it is like `| - | - |`: a rule under the first line, but missing rooms further down.
    pub lone_dashes: bool,
    /// Where it starts, if it has separators and nothing else, as a spreadsheet's empty row has.
    pub empty_row: Option<usize>,
    /// Whether it has a `+` or a corner of a drawn box.
    pub has_corner: bool,
}

impl Line {
    /// Reads up to and including the next line break or `terminator`, and returns that too.
    pub fn read(text: &str, tokens: &mut Tokenizer, terminator: TokenKind) -> (Self, TokenKind) {
        let mut line = Self {
            role: Role::Blank,
            row: Row::on_own_line(),
            label: None,
            starts_with_number: false,
            lone_dashes: false,
            empty_row: None,
            has_corner: false,
        };
        let mut clues = Clues::default();
        let mut commented = false;
        let ending = loop {
            // A comment that opens the line may hold the dungeon; one that follows a cell does not.
            let token =
                if line.row.is_empty() { tokens.next() } else { tokens.next_uncommented(false) };
            match token.kind {
                TokenKind::Newline | TokenKind::End => break token.kind,
                kind if kind == terminator => break kind,
                TokenKind::LineComment | TokenKind::BlockComment => continue,
                TokenKind::Number(_) if line.row.is_empty() && line.label.is_none() => {
                    line.starts_with_number = true;
                }
                _ => {}
            }
            commented = tokens.commented;
            if matches!(token.kind, TokenKind::Separator(_)) {
                line.empty_row.get_or_insert(token.start);
            }
            line.has_corner |= token.kind == TokenKind::Symbol(b'+');
            clues.push(text, &token);
            line.row.push(&token);
            line.row.push_plain_cells(tokens);
            if ends_label(&token, &line.row, tokens) {
                line.label.get_or_insert(line.row.start);
                line.row = Row::on_own_line();
                clues.prose = false;
            }
        };
        line.row.commented = commented;
        line.lone_dashes = clues.dash_end.is_some() && !clues.long_dash;
        line.empty_row.take_if(|_| !line.row.is_empty() || line.label.is_some());
        line.role = line.role(text, &clues);
        (line, ending)
    }

    fn role(&self, text: &str, clues: &Clues) -> Role {
        let row = &self.row;
        if !clues.content {
            // A dash by itself stands for a missing room.
            return match (clues.border, self.lone_dashes) {
                (true, _) => Role::Border,
                (false, true) => Role::Text,
                (false, false) => Role::Blank,
            };
        }
        let is_text = if row.numbers == 0 {
            clues.prose || !clues.ellipsis
        } else if row.numbers == 1 && self.label.is_some() {
            true
        } else if row.words == 0 {
            false
        } else if row.separator == Separator::Space {
            clues.prose && row.words >= row.numbers
        } else {
            let is_number =
                |value| !matches!(value, Value::Word | Value::Malformed | Value::Missing);
            // A name has a letter: `(2)` is a room that is badly written.
            (clues.prose || clues.letters && !self.starts_with_number)
                && !row.cells(text).any(|cell| is_number(cell.value))
        };
        if is_text { Role::Text } else { Role::Data }
    }
}

/// Whether the latest token of `row` makes a label of it. The colon of `12:30` does not.
fn ends_label(token: &Token, row: &Row, tokens: &Tokenizer) -> bool {
    matches!(token.kind, TokenKind::Symbol(b':' | b'='))
        && row.numbers <= 1
        && (row.words > 1 || row.numbers == 0 || { *tokens }.next().after_space)
}

/// What the tokens of a line say about its role.
#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "the observations are independent")]
struct Clues {
    /// Anything but punctuation and the marks of the knight and the princess.
    content: bool,
    /// A word too long to be a mistyped number.
    prose: bool,
    /// A word of any length.
    letters: bool,
    ellipsis: bool,
    border: bool,
    /// Where the latest dash ends.
    dash_end: Option<usize>,
    long_dash: bool,
}

impl Clues {
    fn push(&mut self, text: &str, token: &Token) {
        match token.kind {
            TokenKind::Separator(Separator::Bar) | TokenKind::Symbol(b'+') => self.border = true,
            TokenKind::Symbol(b'-') => {
                self.long_dash |= self.dash_end.replace(token.end) == Some(token.start);
            }
            TokenKind::Symbol(b'=' | b':' | b'.' | b'~')
            | TokenKind::Separator(_)
            | TokenKind::Open(_)
            | TokenKind::Close(_) => {}
            TokenKind::Symbol(ELLIPSIS) => (self.ellipsis, self.content) = (true, true),
            TokenKind::Word
                if self.border && matches!(text.get(token.start..token.end), Some("K" | "P")) => {}
            kind => {
                self.content = true;
                self.letters |= kind == TokenKind::Word;
                self.prose |= kind == TokenKind::Word && token.end - token.start > 2;
            }
        }
    }
}
