//! The front as two vectors of `i32`.
//!
//! One vector holds the even rows and one the odd, so what is below the even rows is simply the odd
//! vector, and only the odd rows need a shuffle. Rooms are loaded four columns at a time, and
//! transposed into that layout.

#![allow(unsafe_code, reason = "vector loads and stores take pointers")]

use std::arch::wasm32::{
    i32x4_extract_lane, i32x4_max, i32x4_min, i32x4_shuffle, i32x4_splat, i32x4_sub, v128,
    v128_load, v128_store,
};
use std::hint::black_box;

use super::{Kernel, LAG, Need, ROWS, Strip};
use crate::magnitude::lanes::{largest_lane, with_magnitudes};

/// The even rows, then the odd.
type Front = [v128; 2];

impl Kernel for i32 {
    const STRIDE: usize = 4;

    fn run(strip: Strip<Self>, last: usize) -> ([Self; ROWS], u32) {
        let (mut t, slant) = (strip.cols + LAG, strip.cols - 1);
        let (rooms, needs) = (strip.rooms.as_ptr(), strip.needs.as_mut_ptr());
        let table = strip.table.map(<[_]>::as_mut_ptr);
        // As a constant, it would be rebuilt in every round of the loop.
        let one = black_box(i32x4_splat(1));
        let (mut front, mut largest) = ([i32x4_splat(Self::WALL); 2], i32x4_splat(0));
        while t >= last + 4 {
            t -= 4;
            // SAFETY: `t + 3 < cols + LAG`, so these four fronts are within the strip.
            unsafe {
                let even = load_columns(rooms.add(t), 2 * slant, &mut largest);
                let odd = load_columns(rooms.add(t + slant), 2 * slant, &mut largest);
                let f3 = step(front, [even[3], odd[3]], needs.add(t + 3), one);
                let f2 = step(f3, [even[2], odd[2]], needs.add(t + 2), one);
                let f1 = step(f2, [even[1], odd[1]], needs.add(t + 1), one);
                let f0 = step(f1, [even[0], odd[0]], needs.add(t), one);
                if let Some(table) = table {
                    store_columns(table.add(t), 2 * slant, [f0[0], f1[0], f2[0], f3[0]]);
                    store_columns(table.add(t + slant), 2 * slant, [f0[1], f1[1], f2[1], f3[1]]);
                }
                front = f0;
            }
        }
        let ([even, odd], mut in_order) = (front, [0; ROWS]);
        // SAFETY: `in_order` has eight cells.
        unsafe {
            v128_store(in_order.as_mut_ptr().cast(), i32x4_shuffle::<0, 4, 1, 5>(even, odd));
            v128_store(in_order.as_mut_ptr().add(4).cast(), i32x4_shuffle::<2, 6, 3, 7>(even, odd));
        }
        (in_order, largest_lane(largest))
    }
}

/// Moves the front one column. It reads the need `below` its bottom row, and writes its top row's.
///
/// # Safety
///
/// `below` and the [`LAG`] cells after it must be readable and writable.
#[inline(always)]
unsafe fn step([even, odd]: Front, rooms: Front, below: *mut i32, one: v128) -> Front {
    // SAFETY: the caller's obligation. Vector loads need no alignment.
    let under_odd = i32x4_shuffle::<1, 2, 3, 4>(even, unsafe { v128_load(below.cast()) });
    let next = [
        i32x4_max(i32x4_sub(i32x4_min(even, odd), rooms[0]), one),
        i32x4_max(i32x4_sub(i32x4_min(odd, under_odd), rooms[1]), one),
    ];
    // SAFETY: likewise. It is volatile so that four stores are not merged, by slow shuffles, into one.
    unsafe { below.add(LAG).write_volatile(i32x4_extract_lane::<0>(next[0])) };
    next
}

/// Four cells from `first` and from each of the next three strides, as one vector per column. Their
/// absolute values go into `largest`.
///
/// # Safety
///
/// All sixteen cells must be readable.
#[inline(always)]
unsafe fn load_columns(first: *const i32, stride: usize, largest: &mut v128) -> [v128; 4] {
    // SAFETY: the caller's obligation. Vector loads need no alignment.
    let rows = unsafe {
        [
            v128_load(first.cast()),
            v128_load(first.add(stride).cast()),
            v128_load(first.add(2 * stride).cast()),
            v128_load(first.add(3 * stride).cast()),
        ]
    };
    *largest = with_magnitudes(*largest, rows);
    transpose(rows)
}

/// Stores what [`load_columns`] would load.
///
/// # Safety
///
/// All sixteen cells must be writable.
#[inline(always)]
unsafe fn store_columns(first: *mut i32, stride: usize, columns: [v128; 4]) {
    let rows = transpose(columns);
    // SAFETY: the caller's obligation. Vector stores need no alignment.
    unsafe {
        v128_store(first.cast(), rows[0]);
        v128_store(first.add(stride).cast(), rows[1]);
        v128_store(first.add(2 * stride).cast(), rows[2]);
        v128_store(first.add(3 * stride).cast(), rows[3]);
    }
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
