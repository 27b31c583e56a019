//! Walk mode: the student steers, and we know from the table when all was lost.

use serde::Serialize;

use crate::solve::{ALIVE, Flood};
use crate::trace::{Cell, CellSource, Look, Reason, Statement};
use crate::{Direction, Position, Solution};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fate {
    Walking,
    Dead,
    Rescued,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Walk {
    pub rooms: Vec<Position>,
    /// At the start, then after each room.
    pub health: Vec<i64>,
    pub fate: Fate,
    /// The moves that are open to him.
    pub exits: Vec<Direction>,
    pub lost: Option<PointOfNoReturn>,
    pub statement: Statement,
}

/// The first room that he entered with less than it needs: room 0 if he never had a chance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct PointOfNoReturn {
    pub index: usize,
    pub at: Position,
    pub health: i64,
    pub need: i64,
}

impl Walk {
    /// Follows `moves` until they end, he dies or one runs into a wall.
    pub(crate) fn new(solution: &Solution, start: i64, moves: &[Direction]) -> Self {
        let dungeon = solution.dungeon();
        let (mut at, mut rooms, mut health, mut lost) =
            (Position::ENTRANCE, vec![], vec![start], None);
        let (fate, headline, exits) = loop {
            let (index, need) = (rooms.len(), solution.need(at));
            if health[index] < need {
                lost.get_or_insert(PointOfNoReturn { index, at, health: health[index], need });
            }
            rooms.push(at);
            health.push(health[index] + dungeon.room(at));
            let (fate, headline) = match health[index + 1] {
                ..ALIVE => (Fate::Dead, Reason::Falls { at }),
                health if at == dungeon.princess() => (Fate::Rescued, Reason::Rescued { health }),
                health => (Fate::Walking, Reason::HasHealth { health }),
            };
            let is_open =
                |&way: &Direction| fate == Fate::Walking && dungeon.next(at, way).is_some();
            let exits: Vec<_> = Direction::BOTH.into_iter().filter(is_open).collect();
            match moves.get(index).filter(|way| exits.contains(way)) {
                Some(&way) => at = at.after(way),
                None => break (fate, headline, exits),
            }
        };
        let reason = match lost {
            _ if fate == Fate::Walking => Reason::LeadHim,
            None if start == solution.min_health() => Reason::LeastStart { health: start },
            None => Reason::LessWouldDo,
            Some(PointOfNoReturn { index: 0, health, .. }) => Reason::LostAtStart { health },
            Some(PointOfNoReturn { index, at, health, need }) => {
                Reason::LostAfterMove { index, way: moves[index - 1], at, need, health }
            }
        };
        let statement = Statement { headline, reasons: vec![reason] };
        Self { rooms, health, fate, exits, lost, statement }
    }
}

/// Where a start health can take him: the most he can leave each room with, and whether he can win from there.
pub(crate) fn reach<'a>(solution: &'a Solution, flood: &'a Flood) -> CellSource<'a> {
    Box::new(|at| match flood.leaving(at) {
        Some(health) if health >= solution.need_on_leaving(at) => {
            Cell::new(Look::Winning, Some(health))
        }
        health => Cell::of_health(health),
    })
}

/// A round start health that is enough, without giving the answer away.
pub(crate) fn ample_health(min_health: i64) -> i64 {
    let unit = (10_i64.pow(min_health.ilog10()) / 2).max(5);
    (min_health / unit + 1) * unit
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction::{Down, Right};
    use crate::{Dungeon, solve};

    fn classic() -> Solution {
        solve(&Dungeon::new(3, 3, vec![-2, -3, 3, -5, -10, 1, 10, 30, -5]).unwrap())
    }

    fn looks(solution: &Solution, start: i64) -> String {
        let flood = Flood::new(solution.dungeon(), start);
        let cells = reach(solution, &flood);
        let letter = |at| match cells(at).look {
            Look::Winning => 'W',
            Look::Filled => 'a',
            _ => '.',
        };
        solution.dungeon().positions().map(letter).collect()
    }

    #[test]
    fn the_best_route_rescues_her_with_the_answer() {
        let walk = Walk::new(&classic(), 7, &[Right, Right, Down, Down]);
        assert_eq!(
            (walk.fate, walk.lost, walk.health),
            (Fate::Rescued, None, vec![7, 5, 2, 5, 6, 1])
        );
    }

    #[test]
    fn death_ends_the_walk_and_names_the_move_that_lost() {
        let dungeon = Dungeon::new(3, 3, vec![1, -3, 3, 0, -2, 0, -3, -3, -3]).unwrap();
        let walk = Walk::new(&solve(&dungeon), 3, &[Down, Down, Right, Right]);
        assert_eq!((walk.fate, walk.rooms.len(), walk.exits), (Fate::Dead, 4, vec![]));
        assert_eq!(
            walk.lost,
            Some(PointOfNoReturn { index: 1, at: Position::new(1, 0), health: 4, need: 6 })
        );
        assert_eq!(Walk::new(&classic(), 6, &[]).lost.map(|lost| lost.index), Some(0));
    }

    #[test]
    fn a_wall_stops_him() {
        let walk = Walk::new(&classic(), 9, &[Right, Right, Right, Down]);
        assert_eq!((walk.rooms.len(), walk.exits), (3, vec![Down]));
    }

    #[test]
    fn every_route_dies_at_six_and_one_opens_at_seven() {
        assert_eq!(looks(&classic(), 6), "aaa..a...");
        assert_eq!(looks(&classic(), 7), "WWW..W..W");
    }

    #[test]
    fn a_costlier_neighbour_can_be_on_a_surviving_route() {
        assert_eq!(looks(&solve(&Dungeon::new(2, 2, vec![9, -3, 0, 0]).unwrap()), 1), "WWWW");
    }

    #[test]
    fn ample_health_is_round_and_above_the_answer() {
        assert_eq!([1, 7, 10, 399_001].map(ample_health), [5, 10, 15, 400_000]);
    }
}
