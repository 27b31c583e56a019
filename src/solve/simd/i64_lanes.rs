//! The front as four vectors of `i64`, in which vector `k` holds rows `k` and `k + 4`.
//!
//! simd128 has no minimum or maximum of `i64`, so those of `f64` stand in. Read as floats, integers
//! from 0 to 2^62 keep their order, and small negative ones are NaN, which `f64x2_pmax` passes over.
//! Nothing is converted or rounded.

#![allow(unsafe_code, reason = "bounds are checked once, outside the loop")]

use std::arch::wasm32::{
    f64x2_pmax, f64x2_pmin, i64x2_extend_low_i32x4, i64x2_extract_lane, i64x2_shuffle, i64x2_splat,
    i64x2_sub, v128, v128_load, v128_load32_lane, v128_load32_zero,
};
use std::hint::black_box;

use super::{Kernel, LAG, Need, ROWS, Strip};
use crate::magnitude::magnitude;

impl Kernel for i64 {
    const STRIDE: usize = 1;

    fn run(strip: Strip<Self>, last: usize) -> ([Self; ROWS], u32) {
        let slant = strip.cols - 1;
        let (rooms, needs) = (strip.rooms.as_ptr(), strip.needs.as_mut_ptr());
        let table = strip.table.map(<[_]>::as_mut_ptr);
        // As a constant, it would be rebuilt in every round of the loop.
        let one = black_box(i64x2_splat(1));
        let need = |right, down, room| f64x2_pmax(one, i64x2_sub(f64x2_pmin(right, down), room));
        let mut front = [i64x2_splat(Self::WALL); 4];
        for t in (last..strip.cols + LAG).rev() {
            // SAFETY: `t < cols + LAG`, so this front is within the strip. Vector loads need no
            // alignment.
            unsafe {
                let [a, b, c, d] = front;
                let under_d = i64x2_shuffle::<1, 2>(a, v128_load(needs.add(t).cast()));
                front = [
                    need(a, b, load_pair(rooms.add(t), 4 * slant)),
                    need(b, c, load_pair(rooms.add(t + slant), 4 * slant)),
                    need(c, d, load_pair(rooms.add(t + 2 * slant), 4 * slant)),
                    need(d, under_d, load_pair(rooms.add(t + 3 * slant), 4 * slant)),
                ];
                *needs.add(t + LAG) = i64x2_extract_lane::<0>(front[0]);
                if let Some(table) = table {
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

/// The room at `first` and the one `stride` after it.
///
/// # Safety
///
/// Both must be readable.
#[inline(always)]
unsafe fn load_pair(first: *const i32, stride: usize) -> v128 {
    // SAFETY: the caller's obligation.
    i64x2_extend_low_i32x4(unsafe {
        let upper = v128_load32_zero(first.cast());
        v128_load32_lane::<1>(upper, first.add(stride).cast())
    })
}

/// Writes row `k` of the front `k` strides after `first`.
///
/// # Safety
///
/// All eight cells must be writable.
#[inline(always)]
unsafe fn store_front(first: *mut i64, stride: usize, [a, b, c, d]: [v128; 4]) {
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
