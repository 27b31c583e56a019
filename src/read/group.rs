//! What lies between two matching brackets: a row, a list of rows, or code around them.

use super::cursor::ELLIPSIS;
use super::error::ReadError;
use super::grid::{Grid, Skipped};
use super::row::Row;
use super::token::{Bracket, Separator, Token, TokenKind};
use crate::Cause;

/// How a row is enclosed. The rows of one grid are enclosed alike.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Enclosure {
    pub bracket: Bracket,
    pub commented: bool,
}

/// Rows that follow one another and are enclosed alike.
pub(super) struct Block {
    pub enclosure: Enclosure,
    pub grid: Grid,
    /// Whether every row is like `(5)` or `abs(5)`, which may be just a number.
    pub all_scalars: bool,
}

/// What the tokens in a group have shown it to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    /// Nothing but items and separators.
    List,
    /// Statements, named arguments or prose, among which rows may stand.
    Code,
    /// At least one finished grid, so it is neither a row nor a grid itself.
    Grids,
}

/// A pair of brackets and what has been read between them so far.
pub(super) struct Group {
    /// The one word that it counts as in its parent. Until it is closed, only the opening bracket.
    pub span: Token,
    pub enclosure: Enclosure,
    /// Whether the bracket touches a name, as in a call or a subscript.
    pub touches_name: bool,
    pub content: Content,
    /// Its content taken as a row, in which an inner group counts as a word.
    pub as_row: Row,
    pub blocks: Vec<Block>,
    /// The span of the first item that is no row.
    pub first_non_row: Option<(usize, usize)>,
    /// The first number that is in none of its rows.
    pub first_stray_number: Option<usize>,
    /// The span of the current item: what has come since the last comma or semicolon.
    item: Option<(usize, usize)>,
    item_has_row: bool,
    /// What would be passed over if another row came now.
    since_last_row: Option<Skipped>,
    last_index: Option<i64>,
}

impl Group {
    pub fn new(open: Token, enclosure: Enclosure, touches_name: bool) -> Self {
        Self {
            span: Token { kind: TokenKind::Word, ..open },
            enclosure,
            touches_name,
            content: Content::List,
            as_row: Row::bracketed(enclosure.commented),
            blocks: Vec::new(),
            first_non_row: None,
            first_stray_number: None,
            item: None,
            item_has_row: false,
            since_last_row: None,
            last_index: None,
        }
    }

    /// Takes in a token that is not in an inner group.
    pub fn push(&mut self, text: &str, token: &Token) {
        self.as_row.push(token);
        match token.kind {
            TokenKind::Newline | TokenKind::Separator(Separator::Tab | Separator::Bar) => return,
            TokenKind::Separator(separator) => {
                if separator == Separator::Semicolon && self.enclosure.bracket == Bracket::Curly {
                    self.mark_as_code();
                }
                return self.end_item();
            }
            TokenKind::Number(_) => {
                self.first_stray_number.get_or_insert(token.start);
                self.since_last_row = Some(Skipped::Data(token.start));
            }
            TokenKind::Symbol(b'=') => self.mark_as_code(),
            TokenKind::Symbol(b':') => {
                self.mark_as_code();
                self.since_last_row.get_or_insert(Skipped::Labels(token.start));
            }
            TokenKind::Symbol(ELLIPSIS) => {
                self.reject_last_block(ReadError::not_a_row(text, token.start, token.end));
            }
            TokenKind::Symbol(b'*' | b'+' | b'-') => {
                self.first_non_row.get_or_insert((token.start, token.end));
            }
            // What follows a row, as `for` does in a comprehension, changes what the row means.
            TokenKind::Word if self.item_has_row && token.after_space => {
                self.first_non_row.get_or_insert((token.start, token.end));
            }
            _ => {}
        }
        self.extend_item(token);
    }

    /// Takes in an inner group, whatever it turns out to be.
    pub fn push_group(&mut self, span: &Token) {
        self.as_row.push(span);
        self.extend_item(span);
    }

    /// Takes in the index of an assignment such as `cave[1] = …`, in case the rows are out of order.
    pub fn push_index(&mut self, index: i64, at: usize) {
        if self.last_index.replace(index).is_some_and(|last| last.checked_add(1) != Some(index)) {
            self.since_last_row = Some(Skipped::Data(at));
        }
    }

    /// Takes in an inner group that is a row and spans `span`.
    pub fn push_row(&mut self, span: &Token, row: Row, enclosure: Enclosure, scalar: bool) {
        self.item_has_row = true;
        let skipped = self.since_last_row.take();
        match self.blocks.last_mut() {
            Some(block) if block.enclosure == enclosure => {
                block.grid.rows.push(row);
                block.grid.end = span.end;
                block.grid.skipped = block.grid.skipped.or(skipped);
                block.all_scalars &= scalar;
            }
            _ => {
                let grid = Grid { start: span.start, end: span.end, ..Grid::new(&[row]) };
                self.blocks.push(Block { enclosure, grid, all_scalars: scalar });
            }
        }
    }

    pub fn end_item(&mut self) {
        if !self.item_has_row {
            self.first_non_row = self.first_non_row.or(self.item);
        }
        (self.item, self.item_has_row) = (None, false);
    }

    /// Marks the latest rows, if there are any, as no valid grid. The first error stays.
    pub fn reject_last_block(&mut self, error: ReadError) {
        if let Some(block) = self.blocks.last_mut() {
            block.grid.error.get_or_insert(error);
        }
    }

    pub fn unmatched(&self) -> ReadError {
        ReadError::new(Cause::UnmatchedBracket, self.span.start)
    }

    /// Whether its inner groups are only parts of its cells, as in `[3, abs(4)]` or `[(-2), (3)]`.
    pub fn is_row(&self) -> bool {
        match &self.blocks[..] {
            [] => self.content != Content::Grids,
            [block] if block.all_scalars => {
                self.content == Content::List
                    && (self.enclosure.bracket != Bracket::Round || self.first_non_row.is_some())
            }
            _ => false,
        }
    }

    /// Whether it is a subscript or a type, as in `a[0]`, `[3]int` and `[i32; 3]`.
    pub fn is_subscript(&self, next: &Token) -> bool {
        let Row { numbers, words, separator, .. } = self.as_row;
        let beside_name = self.touches_name || next.kind == TokenKind::Word && !next.after_space;
        let is_array_type = separator == Separator::Semicolon && numbers == 1 && words > 0;
        self.enclosure.bracket == Bracket::Square
            && self.is_row()
            && (is_array_type || beside_name && (numbers < 2 || words > 0))
    }

    /// Its one row, if it is a call that only converts it, as in `array([1, 2])`.
    pub fn wrapped_row(&self) -> Option<(Row, Enclosure)> {
        let [block] = &self.blocks[..] else { return None };
        let [row] = block.grid.rows[..] else { return None };
        let is_call = self.touches_name && self.enclosure.bracket == Bracket::Round;
        let plain = self.first_non_row.is_none()
            && self.first_stray_number.is_none()
            && block.grid.error.is_none();
        (is_call && plain && self.content == Content::List).then_some((row, block.enclosure))
    }

    /// The rows of a list as one grid, with an error if anything else is among them.
    pub fn into_grid(mut self, text: &str) -> Option<Block> {
        let other_enclosure = self.blocks.get(1).map(|block| (block.grid.start, block.grid.end));
        self.blocks.truncate(1);
        let mut block = self.blocks.pop()?;
        // `[0; 3]` is two rooms in OCaml, which has semicolons between rows too, and three in Rust.
        let repeat = (block.grid.rows.iter())
            .find(|row| row.separator == Separator::Semicolon && row.numbers == 2)
            .filter(|_| self.as_row.separator != Separator::Semicolon)
            .map(|row| (row.start, row.end));
        if let Some((start, end)) = repeat.or(self.first_non_row).or(other_enclosure) {
            block.grid.error.get_or_insert(ReadError::not_a_row(text, start, end));
        }
        block.grid.skipped = self.first_stray_number.map(Skipped::Data);
        (block.grid.start, block.grid.end) = (self.span.start, self.span.end);
        Some(block)
    }

    fn extend_item(&mut self, token: &Token) {
        self.item = Some((self.item.map_or(token.start, |(start, _)| start), token.end));
    }

    fn mark_as_code(&mut self) {
        if self.content == Content::List {
            self.content = Content::Code;
        }
    }
}
