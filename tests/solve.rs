//! The solver against an oracle that tries every route.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use dungeon_dp::{Cause, Dungeon, Position, min_health, solve};
use proptest::prelude::*;

proptest! {
    #![proptest_config(oracle::seeded(500))]

    #[test]
    fn the_route_survives_with_the_answer_and_none_does_with_less(grid in oracle::grids()) {
        let dungeon = Dungeon::try_from(grid.clone()).unwrap();
        let solution = solve(&dungeon);
        let answer = solution.min_health();
        let route: oracle::Route = solution.route().iter().map(|at| (at.row, at.col)).collect();
        let routes = oracle::routes(&grid);
        prop_assert!(routes.contains(&route) && oracle::survives(&grid, &route, answer));
        prop_assert!(!routes.iter().any(|route| oracle::survives(&grid, route, answer - 1)));
        prop_assert_eq!(min_health(&dungeon), answer);
        let health: Vec<_> = [0].iter().chain(&oracle::totals(&grid, &route)).map(|total| answer + total).collect();
        prop_assert_eq!(solution.health(), health);
    }

    #[test]
    fn each_cell_is_the_answer_for_the_dungeon_that_starts_there(grid in oracle::grids()) {
        let table = solve(&Dungeon::try_from(grid.clone()).unwrap()).table();
        prop_assert!(table.iter().map(Vec::len).eq(grid.iter().map(Vec::len)));
        for (row, needs) in table.iter().enumerate() {
            for (col, &need) in needs.iter().enumerate() {
                let rest = grid[row..].iter().map(|line| line[col..].to_vec()).collect();
                prop_assert_eq!(need, oracle::min_health(&rest));
            }
        }
    }
}

fn uniform(rows: usize, cols: usize, room: i32) -> Dungeon {
    Dungeon::new(rows, cols, vec![room; rows * cols]).unwrap()
}

#[test]
fn a_tie_goes_down() {
    assert_eq!(solve(&uniform(2, 2, -1)).route()[1], Position::new(1, 0));
}

#[test]
fn large_answers_are_exact() {
    assert_eq!(min_health(&uniform(200, 200, -1000)), 399_001);
    assert_eq!(min_health(&uniform(3, 3, -1_000_000_000)), 5_000_000_001);
    assert_eq!(solve(&uniform(2, 4096, -1_000_000_000)).min_health(), 4_097_000_000_001);
}

#[test]
fn answers_on_both_sides_of_the_32_bit_limit_are_exact() {
    for room in [-715_827_882, -715_827_883] {
        let expected = 1 - 3 * i64::from(room);
        assert_eq!(
            (min_health(&uniform(2, 2, room)), solve(&uniform(2, 2, room)).min_health()),
            (expected, expected)
        );
    }
}

#[test]
fn corridors_just_past_the_32_bit_limit_are_exact() {
    assert_eq!(min_health(&uniform(1, 3, -715_827_883)), 2_147_483_650);
    assert_eq!(solve(&uniform(3, 1, -715_827_883)).min_health(), 2_147_483_650);
}

#[test]
fn bad_dungeons_say_what_and_where() {
    let refuse = |rows: Vec<Vec<i32>>| Dungeon::try_from(rows).unwrap_err();
    assert_eq!(refuse(vec![]).cause, Cause::Empty);
    assert_eq!(refuse(vec![vec![]]).cause, Cause::Empty);
    assert_eq!(refuse(vec![vec![0; 4097]]).cause, Cause::TooLarge);
    assert_eq!(refuse(vec![vec![1, 2], vec![3]]).room, Some(Position::new(1, 1)));
    assert_eq!(
        refuse(vec![vec![0, 0], vec![0, i32::MIN]]).to_string(),
        "room (1, 1): -2147483648 is outside the range ±1,000,000,000"
    );
    assert_eq!(
        Dungeon::new(2, 2, vec![0]).unwrap_err().cause,
        Cause::CellCount { expected: 4, found: 1 }
    );
}
