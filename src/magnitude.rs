//! The largest absolute value of any room, found for every input and after every edit.

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub(crate) use one_by_one as magnitude;

pub(crate) fn one_by_one(rooms: &[i32]) -> u32 {
    rooms.iter().fold(0, |largest, room| room.unsigned_abs().max(largest))
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use lanes::magnitude;

/// Vectorised by hand, because the compiler does not do it in a build for size.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) mod lanes {
    use std::arch::wasm32::{i32x4, i32x4_abs, u32x4_extract_lane, u32x4_max, u32x4_splat, v128};

    pub(crate) fn magnitude(rooms: &[i32]) -> u32 {
        let vector = |[a, b, c, d]: [i32; 4]| i32x4(a, b, c, d);
        let (blocks, _) = rooms.as_chunks().0.as_chunks();
        let largest = blocks.iter().fold(u32x4_splat(0), |largest, &[a, b, c, d]| {
            with_magnitudes(largest, [vector(a), vector(b), vector(c), vector(d)])
        });
        super::one_by_one(&rooms[16 * blocks.len()..]).max(largest_lane(largest))
    }

    /// Raises each lane of `largest` to the absolute values in that lane of the rooms. `i32::MIN`
    /// is its own absolute value, which is right when read as unsigned.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "the crate is built for size, and would make a call")]
    pub(crate) fn with_magnitudes(largest: v128, [a, b, c, d]: [v128; 4]) -> v128 {
        let ab = u32x4_max(i32x4_abs(a), i32x4_abs(b));
        u32x4_max(largest, u32x4_max(ab, u32x4_max(i32x4_abs(c), i32x4_abs(d))))
    }

    pub(crate) fn largest_lane(lanes: v128) -> u32 {
        u32x4_extract_lane::<0>(lanes)
            .max(u32x4_extract_lane::<1>(lanes))
            .max(u32x4_extract_lane::<2>(lanes))
            .max(u32x4_extract_lane::<3>(lanes))
    }
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::magnitude;

    #[wasm_bindgen_test]
    fn an_extreme_is_found_in_every_lane_and_remainder() {
        for len in 1..=49 {
            for index in 0..len {
                for extreme in [-7, 7, i32::MIN, i32::MAX] {
                    let mut rooms = vec![-3; len];
                    rooms[index] = extreme;
                    assert_eq!(magnitude(&rooms), extreme.unsigned_abs(), "{index} of {len}");
                }
            }
        }
    }
}
