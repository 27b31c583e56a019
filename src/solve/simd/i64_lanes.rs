//! The front as four vectors of `i64`, in which vector `k` holds rows `k` and `k + 4`.
//!
//! simd128 has no minimum or maximum of `i64`, so those of `f64` stand in. Read as floats, integers
//! from 0 to 2^62 keep their order, and small negative ones are NaN, which `f64x2_pmax` passes over.
//! Nothing is converted or rounded.

#![allow(unsafe_code, reason = "bounds are checked once, outside the loop")]

use std::arch::wasm32::{
    f64x2_pmax, f64x2_pmin, i64x2_extract_lane, i64x2_load_extend_i32x2, i64x2_shuffle,
    i64x2_splat, i64x2_sub, v128, v128_load,
};
use std::hint::black_box;

use super::{Kernel, LAG, Need, ROWS, Strip};
use crate::magnitude::magnitude;

type Front = [v128; 4];

impl Kernel for i64 {
    const STRIDE: usize = 2;

    fn run(strip: Strip<Self>, last: usize) -> ([Self; ROWS], u32) {
        let (mut t, slant) = (strip.cols + LAG, strip.cols - 1);
        let (rooms, needs) = (strip.rooms.as_ptr(), strip.needs.as_mut_ptr());
        let table = strip.table.map(<[_]>::as_mut_ptr);
        // As a constant, it would be rebuilt in every round of the loop.
        let one = black_box(i64x2_splat(1));
        let mut front = [i64x2_splat(Self::WALL); 4];
        while t >= last + 2 {
            t -= 2;
            // SAFETY: `t + 1 < cols + LAG`, so these two fronts are within the strip.
            unsafe {
                let pairs = [
                    load_columns(rooms.add(t), 4 * slant),
                    load_columns(rooms.add(t + slant), 4 * slant),
                    load_columns(rooms.add(t + 2 * slant), 4 * slant),
                    load_columns(rooms.add(t + 3 * slant), 4 * slant),
                ];
                let right = step(front, &pairs, 1, needs.add(t + 1), one);
                front = step(right, &pairs, 0, needs.add(t), one);
                if let Some(table) = table {
                    store_front(table.add(t + 1), slant, right);
                    store_front(table.add(t), slant, front);
                }
            }
        }
        let mut in_order = [0; ROWS];
        // SAFETY: `in_order` has eight cells.
        unsafe { store_front(in_order.as_mut_ptr(), 1, front) };
        // The loop has only two rooms in a vector, so here a pass of its own is cheaper.
        (in_order, magnitude(strip.rooms))
    }
}

/// Moves the front to one of the two columns of `rooms`. It reads the need `below` its bottom row,
/// and writes its top row's.
///
/// # Safety
///
/// `below` and the [`LAG`] cells after it must be readable and writable.
#[inline(always)]
unsafe fn step(
    front: Front,
    rooms: &[[v128; 2]; 4],
    col: usize,
    below: *mut i64,
    one: v128,
) -> Front {
    let need = |right, down, room| f64x2_pmax(one, i64x2_sub(f64x2_pmin(right, down), room));
    // SAFETY: the caller's obligation. Vector loads need no alignment.
    let under_last = i64x2_shuffle::<1, 2>(front[0], unsafe { v128_load(below.cast()) });
    let next = [
        need(front[0], front[1], rooms[0][col]),
        need(front[1], front[2], rooms[1][col]),
        need(front[2], front[3], rooms[2][col]),
        need(front[3], under_last, rooms[3][col]),
    ];
    // SAFETY: likewise.
    unsafe { *below.add(LAG) = i64x2_extract_lane::<0>(next[0]) };
    next
}

/// Two rooms from `first` and two from `stride` after it, as one vector per column.
///
/// # Safety
///
/// All four must be readable.
#[inline(always)]
unsafe fn load_columns(first: *const i32, stride: usize) -> [v128; 2] {
    // SAFETY: the caller's obligation.
    let (upper, lower) =
        unsafe { (i64x2_load_extend_i32x2(first), i64x2_load_extend_i32x2(first.add(stride))) };
    [i64x2_shuffle::<0, 2>(upper, lower), i64x2_shuffle::<1, 3>(upper, lower)]
}

/// Writes row `k` of the front `k` strides after `first`.
///
/// # Safety
///
/// All eight cells must be writable.
#[inline(always)]
unsafe fn store_front(first: *mut i64, stride: usize, [a, b, c, d]: Front) {
    // SAFETY: the caller's obligation.
    unsafe {
        *first = i64x2_extract_lane::<0>(a);
        *first.add(stride) = i64x2_extract_lane::<0>(b);
        *first.add(2 * stride) = i64x2_extract_lane::<0>(c);
        *first.add(3 * stride) = i64x2_extract_lane::<0>(d);
        *first.add(4 * stride) = i64x2_extract_lane::<1>(a);
        *first.add(5 * stride) = i64x2_extract_lane::<1>(b);
        *first.add(6 * stride) = i64x2_extract_lane::<1>(c);
        *first.add(7 * stride) = i64x2_extract_lane::<1>(d);
    }
}
