//! The problem as stated, with no dynamic programming: try every route.

#![allow(dead_code, reason = "each test file uses its own part")]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub type Grid = Vec<Vec<i32>>;
pub type Route = Vec<(usize, usize)>;

/// Every route, those that go down earlier first.
pub fn routes(grid: &Grid) -> Vec<Route> {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut routes = vec![vec![(0, 0)]];
    for _ in 2..rows + cols {
        let extend = |route: Route| {
            let (row, col) = route[route.len() - 1];
            let next = [(row + 1, col), (row, col + 1)]
                .into_iter()
                .filter(|&(row, col)| row < rows && col < cols);
            next.map(move |room| [route.clone(), vec![room]].concat())
        };
        routes = routes.into_iter().flat_map(extend).collect();
    }
    routes
}

/// The running total after each room.
pub fn totals(grid: &Grid, route: &Route) -> Vec<i64> {
    let add = |total: &mut i64, &(row, col): &(usize, usize)| {
        *total += i64::from(grid[row][col]);
        Some(*total)
    };
    route.iter().scan(0, add).collect()
}

pub fn survives(grid: &Grid, route: &Route, start: i64) -> bool {
    start >= 1 && totals(grid, route).iter().all(|total| start + total >= 1)
}

pub fn price(grid: &Grid, route: &Route) -> i64 {
    totals(grid, route).iter().fold(1, |price, total| price.max(1 - total))
}

pub fn min_health(grid: &Grid) -> i64 {
    routes(grid).iter().map(|route| price(grid, route)).min().unwrap()
}

/// One room, one row, one column, wide, tall and square; full of ties, ordinary, or at the limits.
pub fn grids() -> impl Strategy<Value = Grid> {
    let shapes =
        prop_oneof![(1..=5usize, 1..=5usize), (1..=2usize, 1..=12usize), (1..=12usize, 1..=2usize)];
    let bounds = prop_oneof![Just(2), Just(9), Just(1000), Just(1_000_000_000)];
    (shapes, bounds).prop_flat_map(|((rows, cols), bound)| {
        prop::collection::vec(prop::collection::vec(-bound..=bound, cols), rows)
    })
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
