//! Array literals of any language, with the code around them.
//!
//! No language is known by name. Brackets with only numbers in them are a row, and brackets with
//! only rows in them are a grid. Failing that, rows that merely follow one another are a grid.

use super::error::ReadError;
use super::grid::Grid;
use super::group::{Block, Content, Enclosure, Group};
use super::limits::{MAX_DEPTH, MAX_ROWS, too_many_rows};
use super::line::Headers;
use super::lines;
use super::number::Value;
use super::token::{Bracket, Separator, Token, TokenKind};
use super::tokenizer::Tokenizer;
use crate::Cause;

/// The grids in brackets, or none if the text is better read line by line.
pub(super) fn find(text: &str) -> Result<Vec<Grid>, ReadError> {
    if !may_have_brackets(text) {
        return Ok(Vec::new());
    }
    let start = Token { kind: TokenKind::Newline, start: 0, end: 0, after_space: false };
    let mut outside =
        Group::new(start, Enclosure { bracket: Bracket::Round, commented: false }, false);
    outside.content = Content::Code;
    let mut reader = Reader {
        text,
        tokens: Tokenizer::new(text, 0, text.len()),
        group: outside,
        parents: Vec::new(),
        listed: Vec::new(),
        unlisted: Vec::new(),
        rows: 0,
    };
    let unbracketed_numbers = reader.scan()?;
    let Reader { listed, unlisted, .. } = reader;
    if !listed.is_empty()
        || unlisted.iter().map(Grid::numbers).sum::<usize>() <= unbracketed_numbers
    {
        return Ok(listed);
    }
    let mut grids = Vec::new();
    let mut rows = 0;
    for grid in unlisted {
        let (before, start) = (grids.len(), grid.start);
        add_readings(text, grid, &mut grids)?;
        rows += grids[before..].iter().map(|grid| grid.rows.len()).sum::<usize>();
        if rows > MAX_ROWS {
            return Err(ReadError::new(Cause::TooManyLines, start));
        }
    }
    Ok(grids)
}

/// A quick test that saves tokenizing a large plain table twice. An HTML entity or a character
/// outside ASCII may stand for a bracket.
fn may_have_brackets(text: &str) -> bool {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    text.bytes().any(|byte| matches!(byte, b'(' | b'[' | b'{' | b'&' | 0x80..))
}

/// Adds the readings of rows that no list encloses. A lone pair of brackets may hold a whole
/// table, as in MATLAB's `[1 2; 3 4]`.
fn add_readings(text: &str, mut grid: Grid, grids: &mut Vec<Grid>) -> Result<(), ReadError> {
    if let ([row], None) = (&grid.rows[..], &grid.error) {
        grid.flat = true;
        if row.multiline || row.separator == Separator::Semicolon {
            let is_row = grid.is_valid(text);
            for table in lines::find(text, row.start, row.end, Headers::Ignore)? {
                if !is_row || table.is_valid(text) {
                    grids.push(table);
                }
            }
            if !is_row {
                return Ok(());
            }
        }
    }
    grids.push(grid);
    Ok(())
}

struct Reader<'a> {
    text: &'a str,
    tokens: Tokenizer<'a>,
    /// The innermost open group. The text as a whole is the outermost.
    group: Group,
    parents: Vec<Group>,
    /// Grids whose rows are the items of one list, as in `[[1, 2], [3, 4]]`.
    listed: Vec<Grid>,
    /// Grids whose rows only follow one another in code or prose, as in `add([1, 2]); add([3, 4])`.
    unlisted: Vec<Grid>,
    rows: usize,
}

impl Reader<'_> {
    /// Reads the whole text, and counts the numbers that could be cells of a plain table.
    fn scan(&mut self) -> Result<usize, ReadError> {
        let mut unbracketed_numbers = 0;
        let mut previous = TokenKind::Newline;
        loop {
            let outside = self.parents.is_empty();
            let token = if outside {
                self.tokens.next()
            } else {
                self.tokens.next_uncommented(self.group.enclosure.commented)
            };
            let mut kind = token.kind;
            match kind {
                TokenKind::End => break,
                TokenKind::Open(_) if self.parents.len() == MAX_DEPTH => {
                    return Err(ReadError::new(Cause::TooDeep, token.start));
                }
                TokenKind::Open(bracket) => {
                    let enclosure = Enclosure { bracket, commented: self.tokens.commented };
                    let touches_name = !token.after_space
                        && matches!(previous, TokenKind::Word | TokenKind::Symbol(b'>'));
                    let inner = Group::new(token, enclosure, touches_name);
                    self.parents.push(std::mem::replace(&mut self.group, inner));
                }
                TokenKind::Close(bracket) => kind = self.close(bracket, token),
                _ => {
                    let in_prose = matches!(previous, TokenKind::Word | TokenKind::Symbol(_));
                    unbracketed_numbers +=
                        usize::from(outside && !in_prose && matches!(kind, TokenKind::Number(_)));
                    self.group.push(self.text, &token);
                    if !outside && self.group.blocks.is_empty() {
                        self.group.as_row.push_plain_cells(&mut self.tokens);
                    }
                }
            }
            if self.rows > MAX_ROWS {
                let grid_rows = self.group.blocks.last().map_or(0, |block| block.grid.rows.len());
                return Err(ReadError::new(too_many_rows(grid_rows), token.start));
            }
            previous = kind;
        }
        while let Some(parent) = self.parents.pop() {
            let group = std::mem::replace(&mut self.group, parent);
            self.add_unclosed(group);
        }
        let blocks = std::mem::take(&mut self.group.blocks);
        self.add_unlisted(blocks);
        Ok(unbracketed_numbers)
    }

    /// Ends the innermost group. Returns the kind of token that it counts as: `a[0]` is a word.
    fn close(&mut self, bracket: Bracket, close: Token) -> TokenKind {
        let Some(parent) = self.parents.pop() else {
            // A stray round one is most often the `1)` of a list.
            if bracket != Bracket::Round {
                self.group.reject_last_block(ReadError::new(Cause::UnmatchedBracket, close.start));
            }
            return close.kind;
        };
        let mut group = std::mem::replace(&mut self.group, parent);
        group.end_item();
        group.span.end = close.end;
        let span = group.span;
        self.group.push_group(&span);

        let mut ahead = self.tokens;
        let (next, after_next) = (ahead.next(), ahead.next());
        if group.is_subscript(&next) {
            if let (TokenKind::Symbol(b'='), Value::Integer(index)) =
                (next.kind, group.as_row.value(self.text, 0))
            {
                self.group.push_index(index, span.start);
            }
            return TokenKind::Word;
        }
        let repeated = next.kind == TokenKind::Symbol(b'*')
            && matches!(after_next.kind, TokenKind::Number(_) | TokenKind::Word);
        let error = if bracket == group.enclosure.bracket {
            repeated.then(|| ReadError::not_a_row(self.text, span.start, after_next.end))
        } else {
            Some(group.unmatched())
        };
        self.add_closed(group, &span, error);
        close.kind
    }

    /// Records a closed group as a row of its parent, as a grid, or as neither.
    fn add_closed(&mut self, mut group: Group, span: &Token, error: Option<ReadError>) {
        let (row, enclosure, scalar) = if group.is_row() {
            let mut row = group.as_row;
            row.numbers += group.blocks.iter().map(|block| block.grid.numbers()).sum::<usize>();
            if row.numbers == 0 || group.content == Content::Code || row.separator == Separator::Bar
            {
                let resembles_rows = self
                    .group
                    .blocks
                    .last()
                    .is_some_and(|block| block.enclosure == group.enclosure);
                if resembles_rows && row.separator == Separator::Comma && !group.touches_name {
                    self.group
                        .reject_last_block(ReadError::not_a_row(self.text, span.start, span.end));
                }
                return;
            }
            (row, group.enclosure, group.enclosure.bracket == Bracket::Round && row.is_scalar())
        } else if let Some((row, enclosure)) = group.wrapped_row() {
            (row, enclosure, false)
        } else {
            if let Some(error) = error {
                group.reject_last_block(error);
            }
            return self.add_grids(group);
        };
        self.rows += 1;
        self.group.push_row(span, row, enclosure, scalar);
        if let Some(error) = error {
            self.group.reject_last_block(error);
        }
    }

    /// Records a group that is still open when the text ends. That is an error only if it holds data.
    fn add_unclosed(&mut self, mut group: Group) {
        if group.is_row() && group.as_row.numbers > 0 && group.as_row.words == 0 {
            let span = Token { end: group.as_row.end, ..group.span };
            self.group.push_row(&span, group.as_row, group.enclosure, false);
            self.group.reject_last_block(group.unmatched());
        } else {
            if group.content == Content::List {
                group.reject_last_block(group.unmatched());
            }
            self.add_grids(group);
        }
    }

    /// Records the grids of a group that is not a row.
    fn add_grids(&mut self, group: Group) {
        if group.content == Content::List {
            let Some(block) = group.into_grid(self.text).filter(is_data) else { return };
            self.listed.push(block.grid);
        } else {
            self.add_unlisted(group.blocks);
        }
        self.group.content = Content::Grids;
    }

    fn add_unlisted(&mut self, blocks: Vec<Block>) {
        for block in blocks {
            if !block.all_scalars && block.grid.numbers() >= block.grid.words() && is_data(&block) {
                self.unlisted.push(block.grid);
            }
        }
    }
}

/// Code is full of round brackets, so they count only if they hold more numbers than words.
fn is_data(block: &Block) -> bool {
    block.enclosure.bracket != Bracket::Round || block.grid.numbers() > block.grid.words()
}
