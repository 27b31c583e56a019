//! How much text the reader takes on.

use crate::{Cause, Dungeon, Error};

/// Enough for the largest dungeon in any format that the crate writes.
pub(super) const MAX_TEXT_BYTES: usize = 256 << 20;
/// The most lines, or rows in brackets, over all the grids of a text.
pub(super) const MAX_ROWS: usize = 16 * Dungeon::MAX_SIDE;
/// The most brackets that may be open at once.
pub(super) const MAX_DEPTH: usize = 64;

pub(super) fn check_length(text: &str) -> Result<(), Error> {
    if text.len() > MAX_TEXT_BYTES { Err(Cause::TextTooLong.into()) } else { Ok(()) }
}

/// The limit to name for a text past [`MAX_ROWS`], whose latest grid has `grid_rows` rows.
pub(super) fn too_many_rows(grid_rows: usize) -> Cause {
    if grid_rows > Dungeon::MAX_SIDE { Cause::TooLarge } else { Cause::TooManyLines }
}
