//! How much text the reader takes on.

use crate::{Cause, Dungeon, Error};

const MAX_TEXT_BYTES: usize = 128 << 20;
/// The most lines, or rows in brackets, over all the grids of a text.
pub(super) const MAX_ROWS: usize = 16 * Dungeon::MAX_SIDE;
/// The most brackets that may be open at once.
pub(super) const MAX_DEPTH: usize = 64;

pub(super) fn check_length(text: &str) -> Result<(), Error> {
    if text.len() > MAX_TEXT_BYTES { Err(Cause::TextTooLong.into()) } else { Ok(()) }
}
