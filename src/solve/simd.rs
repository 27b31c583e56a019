//! The recurrence, sixteen cells at a time, with simd128.
//!
//! A cell waits for its right neighbour, so one row cannot be split over lanes. Instead a strip
//! of 16 rows advances together, each row ("level", counted upward) one column behind the level
//! below it. The 16 cells of that slanted front depend only on the front before:
//!
//! ```text
//! level 2   . . . . o x x      for each column t, right to left:
//! level 1   . . . o x x x          for each level k, all at once:
//! level 0   . . o x x x x              down     = front[k - 1], or needs[t] when k is 0
//! needs     x x x x x x x              front[k] = max(1, min(front[k], down) - room(k, t + k))
//! ```
//!
//! Vector `v` of the front holds levels `v`, `v + 4`, `v + 8` and `v + 12`, so the "down" of one
//! vector is simply the vector before it, and only the first needs a shuffle. Rooms are loaded
//! four columns at a time and transposed into that layout. The triangles at both ends of the
//! strip, and the rows left over at the top, go through the scalar code.
//!
//! The caller makes sure that no need overflows an `i32`.

#![allow(clippy::inline_always, reason = "the crate is built for size, and would make calls here")]

use std::arch::wasm32::{
    i32x4, i32x4_extract_lane, i32x4_max, i32x4_min, i32x4_shuffle, i32x4_splat, i32x4_sub, v128,
};
use std::array;
use std::ops::Range;

use super::scalar::{self, Need};
use crate::Dungeon;

const LANES: usize = 4;
const LEVELS: usize = 16;
/// How many columns the top level lags behind the bottom one.
const LAG: usize = LEVELS - 1;

type Four = [i32; LANES];
type Front = [v128; 4];

/// The first room's need. With a `table`, every room's need is written there.
pub(super) fn sweep(dungeon: &Dungeon, mut table: Option<&mut [i32]>) -> i32 {
    let cols = dungeon.cols();
    let mut needs = scalar::below_the_dungeon(cols);
    let mut rows = dungeon.rows();
    while rows >= LEVELS && cols >= LAG + LANES {
        rows -= LEVELS;
        let span = rows * cols..(rows + LEVELS) * cols;
        let table = table.as_deref_mut().map(|table| &mut table[span.clone()]);
        Strip { cols, rooms: &dungeon.rooms()[span], needs: &mut needs, table }.sweep();
    }
    scalar::sweep_rows(dungeon, rows, &mut needs, table);
    needs[0]
}

/// Sixteen rows. `needs` starts as the row below them and ends as their top row.
struct Strip<'a> {
    cols: usize,
    rooms: &'a [i32],
    needs: &'a mut [i32],
    table: Option<&'a mut [i32]>,
}

impl Strip<'_> {
    fn sweep(mut self) {
        let cols = self.cols;
        let leftover = (cols - LAG) % LANES;
        let mut front: [i32; LEVELS] =
            array::from_fn(|level| self.sweep_part(level, cols - LAG + level..cols, i32::WALL));
        self.sweep_middle(leftover, &mut front);
        for (level, &right) in front.iter().enumerate() {
            self.sweep_part(level, 0..leftover + level, right);
            self.needs[leftover + level] = right;
        }
    }

    fn row_start(&self, level: usize) -> usize {
        (LAG - level) * self.cols
    }

    fn sweep_part(&mut self, level: usize, cols: Range<usize>, right: i32) -> i32 {
        let start = self.row_start(level);
        let span = start + cols.start..start + cols.end;
        let needs = &mut self.needs[cols];
        let leftmost = scalar::sweep_row(&self.rooms[span.clone()], needs, right);
        if let Some(table) = &mut self.table {
            table[span].copy_from_slice(needs);
        }
        leftmost
    }

    /// Moves `front` leftward until its bottom level has done column `first`.
    fn sweep_middle(&mut self, first: usize, front: &mut [i32; LEVELS]) {
        let mut vectors: Front =
            array::from_fn(|v| i32x4(front[v], front[v + 4], front[v + 8], front[v + 12]));
        // One level up is one row back and one column on.
        let slant = self.cols - 1;
        let bottom = self.row_start(0);
        let mut col = self.cols - LAG;
        while col > first {
            col -= LANES;
            let at = bottom + col;
            let rooms = |v: usize| load_slanted(self.rooms, at - v * slant, LANES * slant);
            let (a, b, c, d) = (rooms(0), rooms(1), rooms(2), rooms(3));
            let mut edge = load(self.needs, col);
            let s3 = advance(vectors, &mut edge, [a[3], b[3], c[3], d[3]]);
            let s2 = advance(s3, &mut edge, [a[2], b[2], c[2], d[2]]);
            let s1 = advance(s2, &mut edge, [a[1], b[1], c[1], d[1]]);
            let s0 = advance(s1, &mut edge, [a[0], b[0], c[0], d[0]]);
            vectors = s0;
            store(self.needs, col + LAG, edge);
            if let Some(table) = &mut self.table {
                store_slanted(table, at, LANES * slant, [s0[0], s1[0], s2[0], s3[0]]);
                store_slanted(table, at - slant, LANES * slant, [s0[1], s1[1], s2[1], s3[1]]);
                store_slanted(table, at - 2 * slant, LANES * slant, [s0[2], s1[2], s2[2], s3[2]]);
                store_slanted(table, at - 3 * slant, LANES * slant, [s0[3], s1[3], s2[3], s3[3]]);
            }
        }
        *front = array::from_fn(|level| lanes(vectors[level % 4])[level / 4]);
    }
}

/// Moves the front one column. `edge` is a queue: a need from below the strip leaves by its last
/// lane, and the top level's new need enters by its first.
#[inline(always)]
fn advance(front: Front, edge: &mut v128, rooms: Front) -> Front {
    let need =
        |right, down, room| i32x4_max(i32x4_sub(i32x4_min(right, down), room), i32x4_splat(1));
    let next = [
        need(front[0], shift_in(*edge, front[3]), rooms[0]),
        need(front[1], front[0], rooms[1]),
        need(front[2], front[1], rooms[2]),
        need(front[3], front[2], rooms[3]),
    ];
    *edge = shift_in(next[3], *edge);
    next
}

/// The last lane of `source`, then the first three of `rest`.
#[inline(always)]
fn shift_in(source: v128, rest: v128) -> v128 {
    i32x4_shuffle::<3, 4, 5, 6>(source, rest)
}

/// Four runs of four cells, each `stride` before the last, as one vector per column.
#[inline(always)]
fn load_slanted(cells: &[i32], at: usize, stride: usize) -> [v128; 4] {
    transpose([
        load(cells, at),
        load(cells, at - stride),
        load(cells, at - 2 * stride),
        load(cells, at - 3 * stride),
    ])
}

#[inline(always)]
fn store_slanted(cells: &mut [i32], at: usize, stride: usize, columns: [v128; 4]) {
    let runs = transpose(columns);
    store(cells, at, runs[0]);
    store(cells, at - stride, runs[1]);
    store(cells, at - 2 * stride, runs[2]);
    store(cells, at - 3 * stride, runs[3]);
}

#[inline(always)]
fn transpose([a, b, c, d]: [v128; 4]) -> [v128; 4] {
    let (low_ab, high_ab) = (i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b));
    let (low_cd, high_cd) = (i32x4_shuffle::<0, 4, 1, 5>(c, d), i32x4_shuffle::<2, 6, 3, 7>(c, d));
    [
        i32x4_shuffle::<0, 1, 4, 5>(low_ab, low_cd),
        i32x4_shuffle::<2, 3, 6, 7>(low_ab, low_cd),
        i32x4_shuffle::<0, 1, 4, 5>(high_ab, high_cd),
        i32x4_shuffle::<2, 3, 6, 7>(high_ab, high_cd),
    ]
}

#[inline(always)]
fn load(cells: &[i32], at: usize) -> v128 {
    let four = &cells[at..at + LANES];
    i32x4(four[0], four[1], four[2], four[3])
}

#[inline(always)]
fn store(cells: &mut [i32], at: usize, vector: v128) {
    cells[at..at + LANES].copy_from_slice(&lanes(vector));
}

#[inline(always)]
fn lanes(vector: v128) -> Four {
    [
        i32x4_extract_lane::<0>(vector),
        i32x4_extract_lane::<1>(vector),
        i32x4_extract_lane::<2>(vector),
        i32x4_extract_lane::<3>(vector),
    ]
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::scalar;
    use crate::generate::Generator;
    use crate::{Dungeon, min_health, solve};

    fn assert_matches_wide_scalar(dungeon: &Dungeon) {
        let mut expected = vec![0_i64; dungeon.rooms().len()];
        let answer = scalar::sweep(dungeon, Some(&mut expected));
        let shape = (dungeon.rows(), dungeon.cols());
        assert!(solve(dungeon).table().concat() == expected, "{shape:?}");
        assert_eq!(min_health(dungeon), answer, "{shape:?}");
    }

    #[wasm_bindgen_test]
    fn every_remainder_of_strips_and_lanes_matches() {
        let mut random = Generator::new(174);
        for rows in [1, 2, 15, 16, 17, 31, 32, 33, 47, 50] {
            for cols in 1..=44 {
                for values in [-2..=2, -1000..=1000, -1000..=300] {
                    assert_matches_wide_scalar(&random.dungeon(rows, cols, values).unwrap());
                }
            }
        }
    }

    #[wasm_bindgen_test]
    fn thin_shapes_match() {
        for (rows, cols) in [(1, 4096), (4096, 1), (16, 4096), (4096, 19)] {
            assert_matches_wide_scalar(
                &Generator::new(174).dungeon(rows, cols, -1000..=600).unwrap(),
            );
        }
    }

    #[wasm_bindgen_test]
    fn both_sides_of_the_overflow_boundary_match() {
        for (rows, cols) in [(16, 19), (32, 32), (33, 61)] {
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
