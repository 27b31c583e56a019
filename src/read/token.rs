//! The pieces that a text is cut into.

use super::number::Value;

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
pub(super) enum TokenKind {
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
    pub kind: TokenKind,
    pub start: usize,
    pub end: usize,
    /// Whether white space precedes it.
    pub after_space: bool,
}

/// A value and its span.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub value: Value,
    pub start: usize,
    pub end: usize,
}
