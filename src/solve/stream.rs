//! The answer for rooms that are kept elsewhere, without a copy of them all.

use super::{fill_rows_i32, needs_fit_i32, scalar};
use crate::Dungeon;
use crate::magnitude::magnitude;

/// Few enough that a band stays in the cache while it is copied, checked and solved.
const BAND_ROWS: usize = 16;

/// The least start health, or `None` if a room is past the limit or needs could overflow an `i32`.
///
/// The size must be allowed. `fetch` fills its buffer with the rooms from an index on.
pub(crate) fn min_health_streamed(
    rows: usize,
    cols: usize,
    fetch: impl Fn(usize, &mut [i32]),
) -> Option<i64> {
    let mut buffer = vec![0; rows.min(BAND_ROWS) * cols];
    let mut needs = scalar::below_the_dungeon::<i32>(cols);
    for top in (0..rows).step_by(BAND_ROWS).rev() {
        let band = &mut buffer[..(rows - top).min(BAND_ROWS) * cols];
        fetch(top * cols, band);
        let magnitude = magnitude(band);
        if magnitude > Dungeon::MAX_VALUE.unsigned_abs() || !needs_fit_i32(rows, cols, magnitude) {
            return None;
        }
        fill_rows_i32(band, &mut needs, None);
    }
    Some(needs[0].into())
}

#[cfg(test)]
mod tests {
    use super::min_health_streamed;

    fn streamed(cols: usize, rooms: &[i32]) -> Option<i64> {
        min_health_streamed(rooms.len() / cols, cols, |start, band| {
            band.copy_from_slice(&rooms[start..][..band.len()]);
        })
    }

    #[test]
    fn every_band_is_counted() {
        assert_eq!(streamed(2, &[-1; 2 * 37]), Some(39));
    }

    #[test]
    fn one_vast_room_in_any_band_is_declined() {
        assert_eq!(streamed(1, &[1_000_000_001]), None);
        for index in 0..37 {
            let mut rooms = [0; 37];
            rooms[index] = -1_000_000_000;
            assert_eq!(streamed(1, &rooms), None);
        }
    }
}
