//! Random dungeons that are worth solving by hand.
//!
//! Few random dungeons are, so one is drawn and then changed a room at a time, keeping each change
//! that misses no more aims than before.

use std::ops::RangeInclusive;

use crate::generate::Generator;
use crate::solve::ALIVE;
use crate::{Direction, Dungeon, Method, Solution, solve, trace};

/// Nobody fills in a larger table by hand.
const LONGEST_SIDE: usize = 12;
/// More monsters than potions, or most cells would rest on the floor.
const ROOMS: RangeInclusive<i32> = -9..=7;
const LARGEST_NEED: i64 = 50;
/// A search that takes more changes than this is stuck, and a new start is quicker.
const CHANGES: usize = 600;

/// A dungeon that misses no aim, or `None` for a size that is not solved by hand.
pub(crate) fn worth_solving(rows: usize, cols: usize, seed: u32) -> Option<Dungeon> {
    if rows.max(cols) > LONGEST_SIDE {
        return None;
    }
    let mut generator = Generator::new(seed);
    loop {
        let mut dungeon = generator.dungeon(rows, cols, ROOMS).ok()?;
        if improve(&mut dungeon, &mut generator, &missed_aims) == 0 {
            return Some(dungeon);
        }
    }
}

/// Changes rooms so as to lower `faults`, and returns how many are left.
pub(super) fn improve(
    dungeon: &mut Dungeon,
    generator: &mut Generator,
    faults: &dyn Fn(&Solution) -> usize,
) -> usize {
    let mut fewest = faults(&solve(dungeon));
    for _ in 0..CHANGES {
        if fewest == 0 {
            break;
        }
        let changed = generator.with_one_room_changed(dungeon, ROOMS);
        let found = faults(&solve(&changed));
        if found <= fewest {
            (*dungeon, fewest) = (changed, found);
        }
    }
    fewest
}

/// How far a dungeon is from being worth solving. An aim that its size rules out does not count.
pub(super) fn missed_aims(solution: &Solution) -> usize {
    let dungeon = solution.dungeon();
    let (mut floor_matters, mut missed) = (dungeon.rooms().len() == 1, other_ways(solution));
    for at in dungeon.positions() {
        floor_matters |= solution.need_on_leaving(at) - dungeon.room(at) < ALIVE;
        missed += usize::from(solution.need(at) > LARGEST_NEED);
    }
    // Greedy can only go wrong on a route of four rooms or more, and forward on one of five.
    let route = if dungeon.rows().min(dungeon.cols()) > 1 { solution.route().len() } else { 0 };
    missed
        + usize::from(dungeon.rows().min(dungeon.cols()) >= 4 && follows_the_walls(solution))
        + usize::from(solution.min_health() == ALIVE)
        + usize::from(!floor_matters)
        + usize::from(route >= 4 && !is_lured(dungeon, Method::Greedy))
        + usize::from(route >= 5 && !is_lured(dungeon, Method::Forward))
}

/// Left to chance, such a route is so common that it could be guessed.
fn follows_the_walls(solution: &Solution) -> bool {
    let (route, princess) = (solution.route(), solution.dungeon().princess());
    route[princess.col].row == 0 || route[princess.row].col == 0
}

/// At how many places the knight could leave the best route and still win with the same health.
pub(super) fn other_ways(solution: &Solution) -> usize {
    let mut ways = 0;
    for (&at, &health) in solution.route().iter().zip(&solution.health()[1..]) {
        let open = |way| solution.need_after(at, way).is_some_and(|need| need <= health);
        ways += usize::from(open(Direction::Right) && open(Direction::Down));
    }
    ways
}

/// Whether `method` loses by preferring something that looks better, rather than on a tie.
pub(super) fn is_lured(dungeon: &Dungeon, method: Method) -> bool {
    trace(dungeon, method).loss().is_some_and(|loss| {
        let (kept, dropped) = (loss.kept, loss.dropped);
        match method {
            Method::Greedy => kept.room > dropped.room,
            Method::BestSum => kept.pair.total > dropped.pair.total,
            _ => kept.pair.need < dropped.pair.need,
        }
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_size_up_to_the_limit_has_one_and_a_larger_has_none() {
        for rows in 1..=LONGEST_SIDE {
            for cols in 1..=LONGEST_SIDE {
                let dungeon = worth_solving(rows, cols, 174).unwrap();
                assert_eq!((dungeon.rows(), dungeon.cols()), (rows, cols));
            }
        }
        assert_eq!(
            [(13, 2), (2, 13), (0, 3)].map(|(m, n)| worth_solving(m, n, 1)),
            [None, None, None]
        );
    }

    #[test]
    fn seeds_give_different_dungeons_and_routes() {
        let dungeons: Vec<_> = (0..40).filter_map(|seed| worth_solving(4, 4, seed)).collect();
        let rooms: HashSet<_> = dungeons.iter().map(Dungeon::rooms).collect();
        let routes: HashSet<_> = dungeons.iter().map(|each| solve(each).route().to_vec()).collect();
        assert_eq!(rooms.len(), 40);
        assert!(routes.iter().all(|route| route[3].row > 0 && route[3].col > 0));
        assert!(routes.len() >= 10, "{} routes", routes.len());
    }

    #[test]
    fn a_second_route_counts_even_where_the_table_shows_no_tie() {
        let ways = |text: &str| other_ways(&solve(&text.parse().unwrap()));
        assert_eq!(["[[-5,9],[2,-1]]", "[[-5,9],[-2,-1]]"].map(ways), [1, 0]);
    }
}
