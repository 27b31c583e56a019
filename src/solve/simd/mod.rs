//! The recurrence, eight cells at a time, with simd128.
//!
//! A cell waits for its right neighbour, so one row cannot be split over lanes. Instead a strip of
//! 8 rows advances together, each row one column behind the row below it. The 8 cells of that
//! slanted front depend only on the front before:
//!
//! ```text
//! row 0   . . . . o x x      for each column t of the top row, right to left:
//! row 1   . . . o x x x          for each row k, all at once:
//! row 2   . . o x x x x              down     = front[k + 1], or the need under the strip
//!   …                                front[k] = max(1, min(front[k], down) - room(k, t - k))
//! ```
//!
//! The front starts with its upper rows past the right wall and ends with its lower rows past the
//! left. There they read rooms of the neighbouring rows, which does no harm: on the right they stay
//! too high to be chosen, and on the left nothing depends on them.
//!
//! A taller strip is slower: with 1,024 or 4,096 columns its rows all fall in one set of the
//! first-level cache, and evict each other.

#![allow(clippy::inline_always, reason = "the crate is built for size, and would make calls here")]

mod i32_lanes;
mod i64_lanes;
#[cfg(test)]
mod tests;

use std::hint::black_box;

use super::filler::{Band, Filler, MARGIN, Need};

/// How many columns the top row of a strip lags behind the bottom one.
const LAG: usize = MARGIN;
const ROWS: usize = LAG + 1;

/// A type of need that has a vector kernel.
pub(super) trait Kernel: Need {
    /// How many columns its loop takes at a time.
    const STRIDE: usize;

    /// Moves a front of walls left from `t = cols + LAG` until it has done `t = last`, a whole
    /// number of strides. Returns it, and the largest absolute value of the rooms read.
    fn run(strip: Strip<Self>, last: usize) -> ([Self; ROWS], u32);
}

/// Eight rows of a band. Their lengths are checked when it is made, and not in a kernel's loop.
///
/// For any `t` below `cols + LAG`, row `k` of the front is at `t + k * (cols - 1)` in `rooms` and in
/// `table`. The need under the front is `needs[t]`, and that of its top row goes to `needs[t + LAG]`.
pub(super) struct Strip<'a, N> {
    cols: usize,
    /// `ROWS * cols` of them.
    rooms: &'a [i32],
    /// As long as `rooms`.
    table: Option<&'a mut [N]>,
    /// `cols + 2 * LAG` of them.
    needs: &'a mut [N],
}

impl<N: Kernel> Filler<N> {
    /// Fills the rows that are next above those done.
    pub(super) fn fill(&mut self, mut band: Band<N>) {
        let mut rows = band.rooms.len() / self.cols;
        while rows >= ROWS && self.cols >= LAG + N::STRIDE {
            rows -= ROWS;
            // Through a pointer, for the reason that `Dungeon::for_each_line` gives.
            black_box(Self::fill_strip as fn(&mut Self, &mut Band<N>, usize))(
                self, &mut band, rows,
            );
        }
        self.fill_top(&mut band, rows);
    }

    fn fill_strip(&mut self, band: &mut Band<N>, top: usize) {
        let cols = self.cols;
        // Past the left wall, the front would overwrite finished cells of the table.
        let limit = if band.table.is_some() { LAG } else { 0 };
        let last = limit + (cols + LAG - limit) % N::STRIDE;
        let cells = top * cols..(top + ROWS) * cols;
        let strip = Strip {
            cols,
            rooms: &band.rooms[cells.clone()],
            table: band.table.as_deref_mut().map(|table| &mut table[cells]),
            needs: &mut self.needs[..cols + 2 * LAG],
        };
        let (front, magnitude) = N::run(strip, last);
        self.magnitude = self.magnitude.max(magnitude);
        for row in (0..ROWS.min(last + 1)).rev() {
            self.fill_cells(band, top + row, 0..last - row, front[row]);
            self.needs[MARGIN + last - row] = front[row];
        }
    }
}
