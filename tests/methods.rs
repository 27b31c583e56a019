//! Every method against the oracle, through the public API.
#![cfg(not(target_arch = "wasm32"))]

mod oracle;

use std::cmp::Reverse;

use dungeon_dp::{Dungeon, Method, Step, Trace, solve, trace};
use oracle::{Grid, Route};
use proptest::prelude::*;

const WRONG: [Method; 3] = [Method::Greedy, Method::BestSum, Method::Forward];

fn run(grid: &Grid, method: Method) -> Trace {
    trace(&Dungeon::try_from(grid.clone()).unwrap(), method)
}

fn walked(trace: &Trace) -> Route {
    trace
        .iter()
        .filter_map(
            |step| if let Step::Move(step) = step { Some((step.row, step.col)) } else { None },
        )
        .collect()
}

fn greedy(grid: &Grid) -> Route {
    let rooms =
        |route: &Route| route.iter().map(|&(row, col)| (grid[row][col], row)).collect::<Vec<_>>();
    oracle::routes(grid).into_iter().max_by_key(rooms).unwrap()
}

fn best_sum(grid: &Grid) -> Route {
    oracle::routes(grid)
        .into_iter()
        .min_by_key(|route| Reverse(oracle::totals(grid, route).pop()))
        .unwrap()
}

fn forward(grid: &Grid, row: usize, col: usize) -> Route {
    let above = (row > 0).then(|| forward(grid, row - 1, col));
    let left = (col > 0).then(|| forward(grid, row, col - 1));
    let arrivals = above.into_iter().chain(left).map(|route| [route, vec![(row, col)]].concat());
    let rank =
        |route: &Route| (oracle::price(grid, route), Reverse(oracle::totals(grid, route).pop()));
    arrivals.min_by_key(rank).unwrap_or(vec![(0, 0)])
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn right_methods_agree_with_the_oracle_and_report_one_route(grid in oracle::grids()) {
        let route: Route = solve(&Dungeon::try_from(grid.clone()).unwrap()).route().iter().map(|at| (at.row, at.col)).collect();
        let answer = oracle::min_health(&grid);
        for &method in Method::ALL.iter().filter(|method| !WRONG.contains(method)) {
            let trace = run(&grid, method);
            prop_assert_eq!((trace.answer(), &walked(&trace)), (Some(answer), &route), "{}", method);
        }
    }

    #[test]
    fn wrong_methods_take_their_defined_route_and_never_beat_the_truth(grid in oracle::grids()) {
        let routes = [greedy(&grid), best_sum(&grid), forward(&grid, grid.len() - 1, grid[0].len() - 1)];
        for (method, route) in WRONG.into_iter().zip(routes) {
            let trace = run(&grid, method);
            prop_assert_eq!(trace.answer(), Some(oracle::price(&grid, &route)), "{}", method);
            prop_assert_eq!(walked(&trace), route, "{}", method);
            prop_assert!(trace.answer() >= Some(oracle::min_health(&grid)));
        }
    }

    #[test]
    fn seeking_equals_stepping_from_either_end(grid in oracle::grids(), seeks in prop::collection::vec(any::<prop::sample::Index>(), 8)) {
        for &method in Method::ALL {
            let stepped: Vec<_> = run(&grid, method).iter().collect();
            let trace = run(&grid, method);
            for index in seeks.iter().map(|seek| seek.index(stepped.len())) {
                prop_assert_eq!(trace.at(index), Some(stepped[index]));
                prop_assert_eq!(trace.iter().nth(index), Some(stepped[index]));
                prop_assert_eq!(trace.iter().nth_back(index), Some(stepped[stepped.len() - 1 - index]));
            }
            prop_assert!(trace.iter().rev().eq(stepped.iter().copied().rev()));
            prop_assert_eq!((trace.len(), trace.iter().len(), trace.at(stepped.len())), (stepped.len(), stepped.len(), None));
        }
    }
}

#[test]
fn the_tempting_methods_fail_where_tutorials_say() {
    let trap = vec![vec![1, -3, 3], vec![0, -2, 0], vec![-3, -3, -3]];
    let classic = vec![vec![-2, -3, 3], vec![-5, -10, 1], vec![10, 30, -5]];
    assert_eq!(
        [Method::Greedy, Method::Forward, Method::Table].map(|method| run(&trap, method).answer()),
        [5, 5, 3].map(Some)
    );
    assert_eq!(WRONG.map(|method| run(&classic, method).answer()), [7, 8, 7].map(Some));
}

#[test]
fn each_move_carries_the_health_after_its_room() {
    let trace = run(&vec![vec![-2, -3, 3], vec![-5, -10, 1], vec![10, 30, -5]], Method::Table);
    let health = trace
        .iter()
        .filter_map(|step| if let Step::Move(step) = step { Some(step.health) } else { None });
    assert_eq!(health.collect::<Vec<_>>(), [5, 2, 5, 6, 1]);
}

#[test]
fn exploding_methods_end_in_a_limit_step() {
    for (method, grid) in
        [(Method::Recursion, vec![vec![-1; 12]; 12]), (Method::Frontier, vec![vec![-1; 300]; 300])]
    {
        let trace = run(&grid, method);
        assert_eq!((trace.len(), trace.answer()), (100_001, None));
        assert_eq!(trace.iter().next_back().map(|step| step.kind()), Some("limit"));
    }
}

#[test]
fn the_deepest_route_does_not_overflow_the_stack() {
    for grid in [vec![vec![-1; 4096]], vec![vec![-1]; 4096]] {
        for &method in Method::ALL {
            assert_eq!(run(&grid, method).answer(), Some(4097), "{method}");
        }
    }
}

#[test]
fn names_round_trip_and_match_what_javascript_sees() {
    let grid = vec![vec![-2, -3], vec![-5, 1]];
    for &method in Method::ALL {
        assert_eq!(method.to_string().parse(), Ok(method));
        assert_eq!(serde_json::json!(method), method.to_string());
        for step in &run(&grid, method) {
            assert_eq!(serde_json::json!(step)["kind"], step.kind());
        }
    }
    assert_eq!(
        "Table".parse::<Method>().unwrap_err().to_string(),
        "there is no method called Table"
    );
}
