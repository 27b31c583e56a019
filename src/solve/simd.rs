//! The recurrence, eight cells at a time, with simd128.
//!
//! A cell waits for its right neighbour, so one row cannot be split over lanes. Instead a strip
//! of 8 rows advances together, each row ("level", counted upward) one column behind the level
//! below it. The 8 cells of that slanted front depend only on the front before:
//!
//! ```text
//! level 2   . . . . o x x      for each column t, right to left:
//! level 1   . . . o x x x          for each level k, all at once:
//! level 0   . . o x x x x              down     = front[k - 1], or needs[t] when k is 0
//! needs     x x x x x x x              front[k] = max(1, min(front[k], down) - room(k, t + k))
//! ```
//!
//! One vector of the front holds the even levels and one the odd, so the "down" of the odd vector
//! is simply the even one, and only the even needs a shuffle. Rooms are loaded four columns at a
//! time and transposed into that layout. The triangles at both ends of the strip, and the rows
//! left over at the top, go through the scalar code.
//!
//! A taller strip is slower: with 1,024 or 4,096 columns its rows all fall in one set of the
//! first-level cache, and evict each other.
//!
//! The caller makes sure that no need overflows an `i32`.

#![allow(clippy::inline_always, reason = "the crate is built for size, and would make calls here")]

use std::arch::wasm32::{i32x4, i32x4_max, i32x4_min, i32x4_shuffle, i32x4_splat, i32x4_sub, v128};
use std::array;
use std::ops::Range;

use super::lanes::{LANES, load, load_slanted, store, store_slanted};
use super::scalar::{self, Need};

const LEVELS: usize = 8;
/// How many columns the top level lags behind the bottom one.
const LAG: usize = LEVELS - 1;

/// The even levels, then the odd.
type Front = [v128; 2];

/// The same as [`scalar::fill_rows`].
pub(super) fn fill_rows(mut rooms: &[i32], needs: &mut [i32], mut table: Option<&mut [i32]>) {
    let cols = needs.len();
    while rooms.len() >= LEVELS * cols && cols >= LAG + LANES {
        let (above, strip) = rooms.split_at(rooms.len() - LEVELS * cols);
        let table = table.as_deref_mut().map(|table| &mut table[above.len()..rooms.len()]);
        Strip { cols, rooms: strip, needs, table }.fill();
        rooms = above;
    }
    scalar::fill_rows(rooms, needs, table);
}

/// Eight rows. `needs` starts as the row below them and ends as their top row.
struct Strip<'a> {
    cols: usize,
    rooms: &'a [i32],
    needs: &'a mut [i32],
    table: Option<&'a mut [i32]>,
}

impl Strip<'_> {
    fn fill(mut self) {
        let cols = self.cols;
        let leftover = (cols - LAG) % LANES;
        let mut front: [i32; LEVELS] =
            array::from_fn(|level| self.fill_part(level, cols - LAG + level..cols, i32::WALL));
        self.fill_middle(leftover, &mut front);
        for (level, &right) in front.iter().enumerate() {
            self.fill_part(level, 0..leftover + level, right);
            self.needs[leftover + level] = right;
        }
    }

    fn row_start(&self, level: usize) -> usize {
        (LAG - level) * self.cols
    }

    fn fill_part(&mut self, level: usize, cols: Range<usize>, right: i32) -> i32 {
        let start = self.row_start(level);
        let span = start + cols.start..start + cols.end;
        let needs = &mut self.needs[cols];
        let leftmost = scalar::fill_row(&self.rooms[span.clone()], needs, right);
        if let Some(table) = &mut self.table {
            table[span].copy_from_slice(needs);
        }
        leftmost
    }

    /// Moves `front` leftward until its bottom level has done column `first`.
    fn fill_middle(&mut self, first: usize, front: &mut [i32; LEVELS]) {
        let mut vectors = [
            i32x4(front[0], front[2], front[4], front[6]),
            i32x4(front[1], front[3], front[5], front[7]),
        ];
        // One level up is one row back and one column on.
        let slant = self.cols - 1;
        let bottom = self.row_start(0);
        let mut col = self.cols - LAG;
        while col > first {
            col -= LANES;
            let at = bottom + col;
            let even = load_slanted(self.rooms, at, 2 * slant);
            let odd = load_slanted(self.rooms, at - slant, 2 * slant);
            let mut edge = load(self.needs, col);
            let s3 = advance(vectors, &mut edge, [even[3], odd[3]]);
            let s2 = advance(s3, &mut edge, [even[2], odd[2]]);
            let s1 = advance(s2, &mut edge, [even[1], odd[1]]);
            let s0 = advance(s1, &mut edge, [even[0], odd[0]]);
            vectors = s0;
            store(self.needs, col + LAG, edge);
            if let Some(table) = &mut self.table {
                store_slanted(table, at, 2 * slant, [s0[0], s1[0], s2[0], s3[0]]);
                store_slanted(table, at - slant, 2 * slant, [s0[1], s1[1], s2[1], s3[1]]);
            }
        }
        let [even, odd] = vectors;
        store(front, 0, i32x4_shuffle::<0, 4, 1, 5>(even, odd));
        store(front, LANES, i32x4_shuffle::<2, 6, 3, 7>(even, odd));
    }
}

/// Moves the front one column. `edge` is a queue: a need from below the strip leaves by its last
/// lane, and the top level's new need enters by its first.
#[inline(always)]
fn advance([even, odd]: Front, edge: &mut v128, rooms: Front) -> Front {
    let next = [need(even, shift_in(*edge, odd), rooms[0]), need(odd, even, rooms[1])];
    *edge = shift_in(next[1], *edge);
    next
}

#[inline(always)]
fn need(right: v128, down: v128, room: v128) -> v128 {
    i32x4_max(i32x4_sub(i32x4_min(right, down), room), i32x4_splat(1))
}

/// The last lane of `source`, then the first three of `rest`.
#[inline(always)]
fn shift_in(source: v128, rest: v128) -> v128 {
    i32x4_shuffle::<3, 4, 5, 6>(source, rest)
}

#[cfg(test)]
mod tests {
    use proptest::test_runner::{Config, TestRunner};
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::scalar;
    use crate::generate::Generator;
    use crate::solve::{min_health_streamed, needs_fit_i32};
    use crate::{Dungeon, min_health, solve};

    fn assert_matches_wide_scalar(dungeon: &Dungeon) {
        let mut expected = vec![0_i64; dungeon.rooms().len()];
        let (rooms, shape) = (dungeon.rooms(), (dungeon.rows(), dungeon.cols()));
        scalar::fill_rows(rooms, &mut scalar::below_the_dungeon(shape.1), Some(&mut expected));
        assert!(solve(dungeon).table().concat() == expected, "{shape:?}");
        assert_eq!(min_health(dungeon), expected[0], "{shape:?}");
        let streamed = min_health_streamed(shape.0, shape.1, |start, band| {
            band.copy_from_slice(&rooms[start..][..band.len()]);
        });
        let narrow = needs_fit_i32(shape.0, shape.1, dungeon.magnitude());
        assert_eq!(streamed, narrow.then_some(expected[0]), "{shape:?}");
    }

    #[wasm_bindgen_test]
    fn every_remainder_of_strips_and_lanes_matches() {
        let mut random = Generator::new(174);
        for rows in (1..=18).chain([31, 32, 33, 50]) {
            for cols in 1..=44 {
                for values in [-2..=2, -1000..=1000, -1000..=300] {
                    assert_matches_wide_scalar(&random.dungeon(rows, cols, values).unwrap());
                }
            }
        }
    }

    #[wasm_bindgen_test]
    fn any_shape_and_scale_matches() {
        let dungeons = (1..80_usize, 1..80_usize, 0..30_u32, 0..u32::MAX);
        // There are no files in wasm to keep failures in.
        let mut runner = TestRunner::new(Config { failure_persistence: None, ..Config::default() });
        let outcome = runner.run(&dungeons, |(rows, cols, bits, seed)| {
            let values = -(1 << bits)..=1 << bits;
            assert_matches_wide_scalar(&Generator::new(seed).dungeon(rows, cols, values).unwrap());
            Ok(())
        });
        outcome.unwrap();
    }

    #[wasm_bindgen_test]
    fn thin_shapes_match() {
        for (rows, cols) in [(1, 4096), (4096, 1), (8, 4096), (4096, 11)] {
            assert_matches_wide_scalar(
                &Generator::new(174).dungeon(rows, cols, -1000..=600).unwrap(),
            );
        }
    }

    #[wasm_bindgen_test]
    fn both_sides_of_the_overflow_boundary_match() {
        for (rows, cols) in [(8, 11), (32, 32), (33, 61)] {
            let largest_narrow = (i32::MAX - 1) / i32::try_from(rows + cols - 1).unwrap();
            for worst in [largest_narrow, largest_narrow + 1, Dungeon::MAX_VALUE] {
                for values in [-worst..=-worst, -worst..=1 - worst, -worst..=worst, worst..=worst] {
                    assert_matches_wide_scalar(
                        &Generator::new(174).dungeon(rows, cols, values).unwrap(),
                    );
                }
            }
        }
    }
}
