//! Numbers outside every grid. Most are answers, sizes or indices; a few may be rooms.

use super::grid::Grid;
use super::number::Value;
use super::token::TokenKind;
use super::tokenizer::Tokenizer;
use crate::Dungeon;

/// Where the first numbers that look like data are: two or more in a row, other than the size of
/// `dungeon`. Around a flat list any number counts, since it may give the list a shape.
pub(super) fn find(text: &str, grids: &[&Grid], dungeon: &Dungeon) -> Option<usize> {
    let shortest = if grids.iter().any(|grid| grid.flat) { 1 } else { 2 };
    let mut start = 0;
    for grid in grids {
        if let Some(at) =
            find_series(Tokenizer::new(text, start, grid.start.max(start)), shortest, dungeon)
        {
            return Some(at);
        }
        start = grid.end.max(start);
    }
    find_series(Tokenizer::new(text, start, text.len()), shortest, dungeon)
}

fn find_series(mut tokens: Tokenizer, shortest: usize, dungeon: &Dungeon) -> Option<usize> {
    let size = [dungeon.rows(), dungeon.cols()];
    let (mut start, mut len, mut matches_size) = (0, 0, 0);
    let mut after_number = false;
    loop {
        let token = tokens.next();
        let touches_number = after_number && !token.after_space;
        after_number = matches!(token.kind, TokenKind::Number(_));
        match token.kind {
            // The parts of a date are no series.
            TokenKind::Number(_) if touches_number => {}
            TokenKind::Number(value) => {
                if len == 0 {
                    start = token.start;
                }
                if let (Value::Integer(value), Some(&side)) = (value, size.get(len)) {
                    matches_size += usize::from(usize::try_from(value) == Ok(side));
                }
                len += 1;
            }
            TokenKind::Separator(_) => {}
            _ if len >= shortest && (len, matches_size) != (2, 2) => return Some(start),
            TokenKind::End => return None,
            _ => (len, matches_size) = (0, 0),
        }
    }
}
