//! The vector kernels against the scalar one, on every kind of shape and scale.

use proptest::test_runner::{Config, TestRunner};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::generate::Generator;
use crate::solve::filler::{Band, Filler, fits_i32};
use crate::solve::min_health_streamed;
use crate::{Dungeon, min_health, solve};

fn assert_matches_wide_scalar(dungeon: &Dungeon) {
    let mut expected = vec![0_i64; dungeon.rooms().len()];
    let (rooms, shape) = (dungeon.rooms(), (dungeon.rows(), dungeon.cols()));
    Filler::new(shape.1).fill_top(&mut Band { rooms, table: Some(&mut expected) }, shape.0);
    assert!(solve(dungeon).table().concat() == expected, "{shape:?}");
    assert_eq!(min_health(dungeon), expected[0], "{shape:?}");
    assert_eq!(streamed(shape.1, rooms), Some(expected[0]), "{shape:?}");
}

#[wasm_bindgen_test]
fn every_remainder_of_strips_and_lanes_matches() {
    let mut random = Generator::new(174);
    for rows in (1..=18).chain([31, 32, 33, 50]) {
        for cols in 1..=44 {
            for values in [-2..=2, -1000..=1000, -1000..=300, -1_000_000_000..=700_000_000] {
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
        assert_matches_wide_scalar(&Generator::new(174).dungeon(rows, cols, -1000..=600).unwrap());
    }
}

#[wasm_bindgen_test]
fn both_sides_of_the_overflow_boundary_match() {
    for (rows, cols) in [(8, 11), (32, 32), (33, 61)] {
        let largest_narrow = ((1 << 30) - 1) / i32::try_from(rows + cols + 14).unwrap();
        let fits = |worst: i32| fits_i32(rows, cols, worst.unsigned_abs());
        assert!(fits(largest_narrow) && !fits(largest_narrow + 1));
        for worst in [largest_narrow, largest_narrow + 1, Dungeon::MAX_VALUE] {
            for values in [-worst..=-worst, -worst..=1 - worst, -worst..=worst, worst..=worst] {
                assert_matches_wide_scalar(
                    &Generator::new(174).dungeon(rows, cols, values).unwrap(),
                );
            }
        }
    }
}

#[wasm_bindgen_test]
fn one_large_room_is_noticed_wherever_it_is() {
    for (rows, cols) in [(8, 11), (9, 12), (16, 13), (35, 14)] {
        for index in 0..rows * cols {
            let mut rooms =
                Generator::new(174).dungeon(rows, cols, -9..=3).unwrap().rooms().to_vec();
            for too_large in [i32::MIN, Dungeon::MAX_VALUE + 1] {
                rooms[index] = too_large;
                assert_eq!(streamed(cols, &rooms), None, "{index} of {rows}×{cols}");
            }
            rooms[index] = -Dungeon::MAX_VALUE;
            assert_matches_wide_scalar(&Dungeon::new(rows, cols, rooms).unwrap());
        }
    }
}

fn streamed(cols: usize, rooms: &[i32]) -> Option<i64> {
    min_health_streamed(rooms.len() / cols, cols, |start, band| {
        band.copy_from_slice(&rooms[start..][..band.len()]);
        Some(())
    })
}
