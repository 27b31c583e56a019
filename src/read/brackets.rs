//! Array literals of any language, with the code around them.
//!
//! No language is known by name. Brackets with only numbers in them are a row, and brackets with
//! only rows in them are a grid. Failing that, rows that merely follow one another are a grid.

use super::fault::Fault;
use super::grid::{Grid, MAX_ROWS};
use super::group::{Group, Nature, Run, Style};
use super::lines::{self, Headers};
use super::number::Value;
use super::token::{Bracket, Kind, Separator, Token, Tokens};
use crate::Cause;

const MAX_DEPTH: usize = 64;

/// The grids in brackets, or none if the text is better read line by line.
pub(super) fn find(text: &str) -> Result<Vec<Grid>, Fault> {
    if !may_have_brackets(text) {
        return Ok(Vec::new());
    }
    let start = Token { kind: Kind::Newline, start: 0, end: 0, spaced: false };
    let mut outside = Group::new(start, Style { bracket: Bracket::Round, commented: false }, false);
    outside.nature = Nature::Code;
    let mut reader = Reader {
        text,
        tokens: Tokens::new(text, 0, text.len()),
        group: outside,
        parents: Vec::new(),
        lists: Vec::new(),
        loose: Vec::new(),
        rows: 0,
    };
    let bare_numbers = reader.scan()?;
    let Reader { lists, loose, .. } = reader;
    if !lists.is_empty() || loose.iter().map(Grid::numbers).sum::<usize>() <= bare_numbers {
        return Ok(lists);
    }
    let mut grids = Vec::new();
    let mut rows = 0;
    for grid in loose {
        let (before, start) = (grids.len(), grid.start);
        unfold(text, grid, &mut grids)?;
        rows += grids[before..].iter().map(|grid| grid.rows.len()).sum::<usize>();
        if rows > MAX_ROWS {
            return Err(Fault::new(Cause::TooLarge, start));
        }
    }
    Ok(grids)
}

/// Spares a large plain table one pass of the tokenizer. A bracket may hide in an entity too.
fn may_have_brackets(text: &str) -> bool {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    text.bytes().any(|byte| matches!(byte, b'(' | b'[' | b'{' | b'&' | 0x80..))
}

/// Adds the readings of rows that no list encloses. A lone pair of brackets may hold a whole
/// table, as in MATLAB's `[1 2; 3 4]`.
fn unfold(text: &str, mut grid: Grid, grids: &mut Vec<Grid>) -> Result<(), Fault> {
    if let ([row], None) = (&grid.rows[..], &grid.fault) {
        grid.flat = true;
        if row.wraps || row.separator == Separator::Semicolon {
            let is_row = grid.is_sound(text);
            for table in lines::find(text, row.start, row.end, Headers::Ignore)? {
                if !is_row || table.is_sound(text) {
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
    tokens: Tokens<'a>,
    /// The innermost open group. The text as a whole is the outermost.
    group: Group,
    parents: Vec<Group>,
    /// Grids that have brackets of their own.
    lists: Vec<Grid>,
    /// Grids made of rows that stand in code or prose.
    loose: Vec<Grid>,
    rows: usize,
}

impl Reader<'_> {
    /// Reads the whole text, and counts the numbers that could be cells of a plain table.
    fn scan(&mut self) -> Result<usize, Fault> {
        let mut bare_numbers = 0;
        let mut previous = Kind::Newline;
        loop {
            let outside = self.parents.is_empty();
            let token = if outside {
                self.tokens.next()
            } else {
                self.tokens.next_uncommented(self.group.style.commented)
            };
            let mut kind = token.kind;
            match kind {
                Kind::End => break,
                Kind::Open(_) if self.parents.len() == MAX_DEPTH => {
                    return Err(Fault::new(Cause::TooDeep, token.start));
                }
                Kind::Open(bracket) => {
                    let style = Style { bracket, commented: self.tokens.commented };
                    let attached =
                        !token.spaced && matches!(previous, Kind::Word | Kind::Symbol(b'>'));
                    let inner = Group::new(token, style, attached);
                    self.parents.push(std::mem::replace(&mut self.group, inner));
                }
                Kind::Close(bracket) => kind = self.close(bracket, token),
                _ => {
                    let in_prose = matches!(previous, Kind::Word | Kind::Symbol(_));
                    bare_numbers +=
                        usize::from(outside && !in_prose && matches!(kind, Kind::Number(_)));
                    self.group.note(self.text, &token);
                    if !outside && self.group.runs.is_empty() {
                        self.group.own.note_plain_cells(&mut self.tokens);
                    }
                }
            }
            if self.rows > MAX_ROWS {
                return Err(Fault::new(Cause::TooLarge, token.start));
            }
            previous = kind;
        }
        while let Some(parent) = self.parents.pop() {
            let group = std::mem::replace(&mut self.group, parent);
            self.abandon(group);
        }
        let runs = std::mem::take(&mut self.group.runs);
        self.keep_loose(runs);
        Ok(bare_numbers)
    }

    /// Ends the innermost group. Returns what it counts as to the next token: `a[0]` is a word.
    fn close(&mut self, bracket: Bracket, close: Token) -> Kind {
        let Some(parent) = self.parents.pop() else {
            // A stray round one is most often the `1)` of a list.
            if bracket != Bracket::Round {
                self.group.spoil(Fault::new(Cause::UnmatchedBracket, close.start));
            }
            return close.kind;
        };
        let mut group = std::mem::replace(&mut self.group, parent);
        group.end_item();
        group.span.end = close.end;
        let span = group.span;
        self.group.note_group(&span);

        let mut ahead = self.tokens;
        let (next, after_next) = (ahead.next(), ahead.next());
        if group.is_subscript(&next) {
            if let (Kind::Symbol(b'='), Value::Integer(index)) =
                (next.kind, group.own.value(self.text, 0))
            {
                self.group.note_index(index, span.start);
            }
            return Kind::Word;
        }
        let repeated = next.kind == Kind::Symbol(b'*')
            && matches!(after_next.kind, Kind::Number(_) | Kind::Word);
        let fault = if bracket == group.style.bracket {
            repeated.then(|| Fault::not_a_row(self.text, span.start, after_next.end))
        } else {
            Some(group.unmatched())
        };
        self.settle(group, &span, fault);
        close.kind
    }

    /// Files a closed group as a row of its parent, as a grid, or as neither.
    fn settle(&mut self, mut group: Group, span: &Token, fault: Option<Fault>) {
        let (row, style, scalar) = if group.is_row() {
            let mut row = group.own;
            row.numbers += group.runs.iter().map(|run| run.grid.numbers()).sum::<usize>();
            if row.numbers == 0 || group.nature == Nature::Code || row.separator == Separator::Bar {
                let resembles_rows =
                    self.group.runs.last().is_some_and(|run| run.style == group.style);
                if resembles_rows && row.separator == Separator::Comma && !group.attached {
                    self.group.spoil(Fault::not_a_row(self.text, span.start, span.end));
                }
                return;
            }
            (row, group.style, group.style.bracket == Bracket::Round && row.is_scalar())
        } else if let Some((row, style)) = group.wrapped_row() {
            (row, style, false)
        } else {
            if let Some(fault) = fault {
                group.spoil(fault);
            }
            return self.keep(group);
        };
        self.rows += 1;
        self.group.add_row(span, row, style, scalar);
        if let Some(fault) = fault {
            self.group.spoil(fault);
        }
    }

    /// Files a group that the text ends in. That is a fault only if the group held data.
    fn abandon(&mut self, mut group: Group) {
        if group.is_row() && group.own.numbers > 0 && group.own.words == 0 {
            let span = Token { end: group.own.end, ..group.span };
            self.group.add_row(&span, group.own, group.style, false);
            self.group.spoil(group.unmatched());
        } else {
            if group.nature == Nature::List {
                group.spoil(group.unmatched());
            }
            self.keep(group);
        }
    }

    /// Keeps the grids of a group that is not a row.
    fn keep(&mut self, group: Group) {
        if group.nature == Nature::List {
            let Some(run) = group.into_grid(self.text).filter(is_data) else { return };
            self.lists.push(run.grid);
        } else {
            self.keep_loose(group.runs);
        }
        self.group.nature = Nature::Container;
    }

    fn keep_loose(&mut self, runs: Vec<Run>) {
        for run in runs {
            if !run.scalars && run.grid.numbers() >= run.grid.words() && is_data(&run) {
                self.loose.push(run.grid);
            }
        }
    }
}

/// Code is full of round brackets, so they count only where numbers prevail.
fn is_data(run: &Run) -> bool {
    run.style.bracket != Bracket::Round || run.grid.numbers() > run.grid.words()
}
