//! What lies between two matching brackets: a row, a list of rows, or code around them.

use super::cursor::ELLIPSIS;
use super::fault::Fault;
use super::grid::{Grid, Omission};
use super::row::Row;
use super::token::{Bracket, Kind, Separator, Token};
use crate::Cause;

/// How a row is enclosed. The rows of one grid are enclosed alike.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub bracket: Bracket,
    pub commented: bool,
}

/// Consecutive rows in one style.
pub(super) struct Run {
    pub style: Style,
    pub grid: Grid,
    /// Whether every row is like `(5)` or `abs(5)`, which may be just a number.
    pub scalars: bool,
}

/// What the tokens in a group have shown it to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nature {
    /// Nothing but items and separators.
    List,
    /// Statements, named arguments or prose, among which rows may stand.
    Code,
    /// Something with a finished grid in it.
    Container,
}

pub(super) struct Group {
    /// Its span, as a word. Until it is closed, that is the opening bracket.
    pub span: Token,
    pub style: Style,
    /// Whether the bracket touches a name, as in a call or a subscript.
    pub attached: bool,
    pub nature: Nature,
    /// Its content taken as a row, in which an inner group counts as a word.
    pub own: Row,
    pub runs: Vec<Run>,
    /// The span of the first item that is no row.
    pub misfit: Option<(usize, usize)>,
    /// The first number that is in none of its rows.
    pub loose_number: Option<usize>,
    /// The span of the current item, unless it has a row.
    item: Option<(usize, usize)>,
    item_has_row: bool,
    since_last_row: Option<Omission>,
    last_index: Option<i64>,
}

impl Group {
    pub fn new(open: Token, style: Style, attached: bool) -> Self {
        Self {
            span: Token { kind: Kind::Word, ..open },
            style,
            attached,
            nature: Nature::List,
            own: Row::bracketed(style.commented),
            runs: Vec::new(),
            misfit: None,
            loose_number: None,
            item: None,
            item_has_row: false,
            since_last_row: None,
            last_index: None,
        }
    }

    /// Takes in a token that is not in an inner group.
    pub fn note(&mut self, text: &str, token: &Token) {
        self.own.note(token);
        match token.kind {
            Kind::Newline | Kind::Separator(Separator::Tab | Separator::Bar) => return,
            Kind::Separator(separator) => {
                if separator == Separator::Semicolon && self.style.bracket == Bracket::Curly {
                    self.mark_as_code();
                }
                return self.end_item();
            }
            Kind::Number(_) => {
                self.loose_number.get_or_insert(token.start);
                self.since_last_row = Some(Omission::Data(token.start));
            }
            Kind::Symbol(b'=') => self.mark_as_code(),
            Kind::Symbol(b':') => {
                self.mark_as_code();
                self.since_last_row.get_or_insert(Omission::Labels(token.start));
            }
            Kind::Symbol(ELLIPSIS) => self.spoil(Fault::not_a_row(text, token.start, token.end)),
            Kind::Symbol(b'*' | b'+' | b'-') => {
                self.misfit.get_or_insert((token.start, token.end));
            }
            // What follows a row, as `for` does in a comprehension, changes what the row means.
            Kind::Word if self.item_has_row && token.spaced => {
                self.misfit.get_or_insert((token.start, token.end));
            }
            _ => {}
        }
        self.extend_item(token);
    }

    /// Takes in an inner group, whatever it turns out to be.
    pub fn note_group(&mut self, span: &Token) {
        self.own.note(span);
        self.extend_item(span);
    }

    /// Takes in the index of an assignment such as `cave[1] = …`, in case the rows are out of order.
    pub fn note_index(&mut self, index: i64, at: usize) {
        if self.last_index.replace(index).is_some_and(|last| last.checked_add(1) != Some(index)) {
            self.since_last_row = Some(Omission::Data(at));
        }
    }

    /// Takes in an inner group that is a row and spans `span`.
    pub fn add_row(&mut self, span: &Token, row: Row, style: Style, scalar: bool) {
        self.item_has_row = true;
        let omission = self.since_last_row.take();
        match self.runs.last_mut() {
            Some(run) if run.style == style => {
                run.grid.rows.push(row);
                run.grid.end = span.end;
                run.grid.omission = run.grid.omission.or(omission);
                run.scalars &= scalar;
            }
            _ => {
                let grid = Grid { start: span.start, end: span.end, ..Grid::new(&[row]) };
                self.runs.push(Run { style, grid, scalars: scalar });
            }
        }
    }

    pub fn end_item(&mut self) {
        if !self.item_has_row {
            self.misfit = self.misfit.or(self.item);
        }
        (self.item, self.item_has_row) = (None, false);
    }

    /// Records a fault against the latest rows, if there are any.
    pub fn spoil(&mut self, fault: Fault) {
        if let Some(run) = self.runs.last_mut() {
            run.grid.fault.get_or_insert(fault);
        }
    }

    pub fn unmatched(&self) -> Fault {
        Fault::new(Cause::UnmatchedBracket, self.span.start)
    }

    /// Whether its inner groups are only parts of its cells, as in `[3, abs(4)]` or `[(-2), (3)]`.
    pub fn is_row(&self) -> bool {
        match &self.runs[..] {
            [] => self.nature != Nature::Container,
            [run] if run.scalars => {
                self.nature == Nature::List
                    && (self.style.bracket != Bracket::Round || self.misfit.is_some())
            }
            _ => false,
        }
    }

    /// Whether it is a subscript or a type, as in `a[0]`, `[3]int` and `[i32; 3]`.
    pub fn is_subscript(&self, next: &Token) -> bool {
        let Row { numbers, words, separator, .. } = self.own;
        let touches_name = self.attached || next.kind == Kind::Word && !next.spaced;
        let is_array_type = separator == Separator::Semicolon && numbers == 1 && words > 0;
        self.style.bracket == Bracket::Square
            && self.is_row()
            && (is_array_type || touches_name && (numbers < 2 || words > 0))
    }

    /// Its one row, if it is a call that only converts it, as in `array([1, 2])`.
    pub fn wrapped_row(&self) -> Option<(Row, Style)> {
        let [run] = &self.runs[..] else { return None };
        let [row] = run.grid.rows[..] else { return None };
        let is_call = self.attached && self.style.bracket == Bracket::Round;
        let plain =
            self.misfit.is_none() && self.loose_number.is_none() && run.grid.fault.is_none();
        (is_call && plain && self.nature == Nature::List).then_some((row, run.style))
    }

    /// The rows of a list as one grid, which carries the fault if anything else is among them.
    pub fn into_grid(mut self, text: &str) -> Option<Run> {
        let other_style = self.runs.get(1).map(|run| (run.grid.start, run.grid.end));
        self.runs.truncate(1);
        let mut run = self.runs.pop()?;
        // `[0; 3]` is two rooms in OCaml, which has semicolons between rows too, and three in Rust.
        let repeat = (run.grid.rows.iter())
            .find(|row| row.separator == Separator::Semicolon && row.numbers == 2)
            .filter(|_| self.own.separator != Separator::Semicolon)
            .map(|row| (row.start, row.end));
        if let Some((start, end)) = repeat.or(self.misfit).or(other_style) {
            run.grid.fault.get_or_insert(Fault::not_a_row(text, start, end));
        }
        run.grid.omission = self.loose_number.map(Omission::Data);
        (run.grid.start, run.grid.end) = (self.span.start, self.span.end);
        Some(run)
    }

    fn extend_item(&mut self, token: &Token) {
        self.item = Some((self.item.map_or(token.start, |(start, _)| start), token.end));
    }

    fn mark_as_code(&mut self) {
        if self.nature == Nature::List {
            self.nature = Nature::Code;
        }
    }
}
