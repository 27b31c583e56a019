//! The answer for rooms that are kept elsewhere, without a copy of them all.

use super::filler::{Band, Filler, MARGIN, Need, fits_i32};
use crate::Dungeon;

/// Few enough that a band stays in the cache while it is copied, checked and solved.
const BAND_ROWS: usize = 16;
/// Copying to the start of a cache line is up to twice as fast.
const ALIGNMENT: usize = 64;

/// The least start health, or `None` if a room is past the limit or cannot be fetched.
///
/// The size must be allowed. `fetch` fills its buffer with the rooms from an index on.
pub(crate) fn min_health_streamed(
    rows: usize,
    cols: usize,
    fetch: impl Fn(usize, &mut [i32]) -> Option<()>,
) -> Option<i64> {
    let mut buffer = vec![0; rows.min(BAND_ROWS) * cols + ALIGNMENT];
    let aligned = buffer.as_ptr().addr().wrapping_neg() % ALIGNMENT / size_of::<i32>();
    // The bands are filled in 32 bits until one turns out to have rooms too large for that. Then
    // `wide` takes over, from the needs under that band.
    let (mut narrow, mut wide) = (Filler::<i32>::new(cols), Filler::<i64>::new(cols));
    let mut under_band = narrow.needs.clone();
    let mut is_narrow = true;
    for top in (0..rows).step_by(BAND_ROWS).rev() {
        let rooms = &mut buffer[aligned..aligned + (rows - top).min(BAND_ROWS) * cols];
        fetch(top * cols, rooms)?;
        if is_narrow {
            under_band.copy_from_slice(&narrow.needs);
            narrow.fill(Band { rooms, table: None });
            is_narrow = fits_i32(rows, cols, narrow.magnitude);
            if is_narrow {
                continue;
            }
            for (need, &under) in wide.needs.iter_mut().zip(&under_band).take(MARGIN + cols) {
                if under != i32::WALL {
                    *need = under.into();
                }
            }
        }
        wide.fill(Band { rooms, table: None });
    }
    let first_need = if is_narrow { narrow.first_need() } else { wide.first_need() };
    // Rooms that fit 32 bits are far within the limit.
    (wide.magnitude <= Dungeon::MAX_VALUE.unsigned_abs()).then_some(first_need)
}

#[cfg(test)]
mod tests {
    use super::min_health_streamed;

    fn streamed(cols: usize, rooms: &[i32]) -> Option<i64> {
        min_health_streamed(rooms.len() / cols, cols, |start, band| {
            band.copy_from_slice(&rooms[start..][..band.len()]);
            Some(())
        })
    }

    #[test]
    fn every_band_is_counted() {
        assert_eq!(streamed(2, &[-1; 2 * 37]), Some(39));
    }

    #[test]
    fn any_band_may_be_the_first_to_need_64_bits() {
        for row in 0..35 {
            let mut rooms = [-1; 2 * 37];
            rooms[2 * row..][..6].fill(-1_000_000_000);
            assert_eq!(streamed(2, &rooms), Some(3_000_000_036), "{row}");
        }
    }

    #[test]
    fn a_room_past_the_limit_in_any_band_is_declined() {
        for index in 0..37 {
            let mut rooms = [1_000_000_000; 37];
            rooms[index] += 1;
            assert_eq!(streamed(1, &rooms), None);
        }
    }
}
