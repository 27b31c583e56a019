//! The largest absolute value of any room, found for every input and after every edit.

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub(crate) use one_by_one as magnitude;

pub(crate) fn one_by_one(rooms: &[i32]) -> u32 {
    rooms.iter().map(|room| room.unsigned_abs()).max().unwrap_or(0)
}

/// Vectorised by hand, because the compiler does not do it in a build for size.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) fn magnitude(rooms: &[i32]) -> u32 {
    use std::arch::wasm32::{i32x4, i32x4_abs, u32x4_extract_lane, u32x4_max, u32x4_splat};

    // `i32::MIN` is its own absolute value, which is right when read as unsigned.
    let abs = |[a, b, c, d]: [i32; 4]| i32x4_abs(i32x4(a, b, c, d));
    let (blocks, _) = rooms.as_chunks().0.as_chunks();
    let most = blocks.iter().fold(u32x4_splat(0), |most, &[a, b, c, d]| {
        u32x4_max(most, u32x4_max(u32x4_max(abs(a), abs(b)), u32x4_max(abs(c), abs(d))))
    });
    one_by_one(&rooms[16 * blocks.len()..])
        .max(u32x4_extract_lane::<0>(most))
        .max(u32x4_extract_lane::<1>(most))
        .max(u32x4_extract_lane::<2>(most))
        .max(u32x4_extract_lane::<3>(most))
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
