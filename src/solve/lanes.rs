//! Moving cells between slices and simd128 vectors. All of the crate's `unsafe` is here.
//!
//! Slicing would be safe, but in a build for size it becomes a call in the kernel's inner loop.
//! So each function checks its own bounds, once. No load or store here needs alignment.

#![allow(unsafe_code, reason = "vector loads and stores take pointers")]
#![allow(clippy::inline_always, reason = "the crate is built for size, and would make calls here")]

use std::arch::wasm32::{i32x4_shuffle, v128, v128_load, v128_store};

pub(super) const LANES: usize = 4;

/// The run of four cells that starts at `at`.
#[inline(always)]
pub(super) fn load(cells: &[i32], at: usize) -> v128 {
    assert_runs_fit(cells, at, 0);
    // SAFETY: the run lies in `cells`.
    unsafe { v128_load(cells.as_ptr().add(at).cast()) }
}

#[inline(always)]
pub(super) fn store(cells: &mut [i32], at: usize, run: v128) {
    assert_runs_fit(cells, at, 0);
    // SAFETY: the run lies in `cells`.
    unsafe { v128_store(cells.as_mut_ptr().add(at).cast(), run) }
}

/// Four runs, each `stride` before the last, as one vector per column.
#[inline(always)]
pub(super) fn load_slanted(cells: &[i32], at: usize, stride: usize) -> [v128; 4] {
    assert_runs_fit(cells, at, stride);
    // SAFETY: all four runs lie in `cells`.
    transpose(unsafe {
        let first = cells.as_ptr().add(at);
        [
            v128_load(first.cast()),
            v128_load(first.sub(stride).cast()),
            v128_load(first.sub(2 * stride).cast()),
            v128_load(first.sub(3 * stride).cast()),
        ]
    })
}

#[inline(always)]
pub(super) fn store_slanted(cells: &mut [i32], at: usize, stride: usize, columns: [v128; 4]) {
    assert_runs_fit(cells, at, stride);
    let runs = transpose(columns);
    // SAFETY: all four runs lie in `cells`.
    unsafe {
        let first = cells.as_mut_ptr().add(at);
        v128_store(first.cast(), runs[0]);
        v128_store(first.sub(stride).cast(), runs[1]);
        v128_store(first.sub(2 * stride).cast(), runs[2]);
        v128_store(first.sub(3 * stride).cast(), runs[3]);
    }
}

/// Panics unless `cells` holds everything from three strides before `at` to the end of its run.
#[inline(always)]
fn assert_runs_fit(cells: &[i32], at: usize, stride: usize) {
    assert!(stride.saturating_mul(3) <= at && at < cells.len().saturating_sub(LANES - 1));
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
