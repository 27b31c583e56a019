//! Making a failing dungeon as simple as it can be.

use std::iter::successors;

use crate::Dungeon;
use crate::edit::Axis;

/// Rooms that one shrinking may try in all, so that a failure which needs a huge dungeon ends too.
const ROOM_BUDGET: usize = 3_000_000;
/// Up to this magnitude every smaller value is tried; above it, a halving ladder.
const EXHAUSTIVE: i32 = 16;

/// Shrinks `dungeon` until no row or column can go and no value can move toward 0 and still fail.
pub(super) fn shrink(dungeon: Dungeon, fails: &mut dyn FnMut(&Dungeon) -> bool) -> Dungeon {
    let mut shrinker = Shrinker { best: dungeon, fails, budget: ROOM_BUDGET };
    loop {
        let before = shrinker.best.clone();
        shrinker.drop_lines(Axis::Rows);
        shrinker.drop_lines(Axis::Cols);
        shrinker.halve_values();
        shrinker.empty_rooms();
        shrinker.lower_values();
        if shrinker.best == before {
            return before;
        }
    }
}

struct Shrinker<'a> {
    best: Dungeon,
    fails: &'a mut dyn FnMut(&Dungeon) -> bool,
    budget: usize,
}

impl Shrinker<'_> {
    /// Adopts the dungeon that `change` makes if it is new and still fails.
    fn attempt(&mut self, change: &dyn Fn(&Dungeon) -> Option<Dungeon>) -> bool {
        let Some(budget) = self.budget.checked_sub(self.best.rooms().len()) else { return false };
        let Some(candidate) = change(&self.best).filter(|candidate| *candidate != self.best) else {
            return false;
        };
        self.budget = budget;
        let fails = (self.fails)(&candidate);
        if fails {
            self.best = candidate;
        }
        fails
    }

    fn attempt_rooms(&mut self, change: &dyn Fn(&mut [i32])) -> bool {
        self.attempt(&|best| {
            let mut rooms = best.rooms().to_vec();
            change(&mut rooms);
            Dungeon::new(best.rows(), best.cols(), rooms).ok()
        })
    }

    fn drop_lines(&mut self, axis: Axis) {
        for length in halvings(self.best.side(axis) / 2) {
            let mut start = 0;
            while start + length <= self.best.side(axis) {
                if !self.attempt(&|best| best.without(axis, start..start + length)) {
                    start += length;
                }
            }
        }
    }

    /// Values that only matter relative to each other cannot shrink one at a time.
    fn halve_values(&mut self) {
        while self.attempt_rooms(&|rooms| rooms.iter_mut().for_each(|room| *room /= 2)) {}
    }

    fn empty_rooms(&mut self) {
        let area = self.best.rooms().len();
        for length in halvings(area) {
            for start in (0..area).step_by(length) {
                let span = start..area.min(start + length);
                if self.best.rooms()[span.clone()].iter().any(|&room| room != 0) {
                    self.attempt_rooms(&|rooms| rooms[span.clone()].fill(0));
                }
            }
        }
    }

    fn lower_values(&mut self) {
        for index in 0..self.best.rooms().len() {
            while nearer_zero(self.best.rooms()[index])
                .any(|value| self.attempt_rooms(&|rooms| rooms[index] = value))
            {}
        }
    }
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    successors(Some(from), |length| Some(length / 2)).take_while(|&length| length > 0)
}

/// Values between 0 and `room`, the boldest first and its next neighbour last.
fn nearer_zero(room: i32) -> impl Iterator<Item = i32> {
    let shorter =
        |&gap: &i32| Some(if gap.abs() <= EXHAUSTIVE { gap - gap.signum() } else { gap / 2 });
    successors(Some(room), shorter).take_while(|&gap| gap != 0).map(move |gap| room - gap)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;
    use crate::min_health;

    #[test]
    fn a_large_failure_comes_down_to_its_cause() {
        let dungeon = Generator::new(1).dungeon(200, 200, -1000..=1000).unwrap();
        let shrunk =
            shrink(dungeon, &mut |dungeon| dungeon.rooms().iter().any(|&room| room <= -777));
        assert_eq!(shrunk.to_rows(), [[-777]]);
    }

    #[test]
    fn values_that_must_stay_equal_shrink_together() {
        let twins = |dungeon: &Dungeon| matches!(*dungeon.rooms(), [a, b] if a == b && a != 0);
        let shrunk = shrink(Dungeon::new(1, 2, vec![999, 999]).unwrap(), &mut { twins });
        assert_eq!(shrunk.to_rows(), [[1, 1]]);
    }

    #[test]
    fn rooms_that_do_not_matter_are_emptied_where_no_line_can_go() {
        let dungeon = Dungeon::new(80, 80, vec![777; 6400]).unwrap();
        let shrunk = shrink(dungeon, &mut |dungeon| dungeon.rooms().get(6399) == Some(&777));
        assert_eq!(shrunk.rooms().iter().filter(|&&room| room != 0).count(), 1);
    }

    #[test]
    fn every_smaller_value_is_tried_for_a_small_room() {
        let dungeon = Dungeon::new(1, 1, vec![10]).unwrap();
        assert_eq!(shrink(dungeon, &mut |dungeon| dungeon.rooms() == [7]).rooms(), [7]);
    }

    #[test]
    fn a_threshold_is_met_exactly() {
        let dungeon = Dungeon::new(200, 200, vec![-1000; 40_000]).unwrap();
        let shrunk = shrink(dungeon, &mut |dungeon| min_health(dungeon) > 32_767);
        assert_eq!((shrunk.rooms().len(), min_health(&shrunk)), (33, 32_768));
    }

    #[test]
    fn a_failure_that_cannot_shrink_ends_within_the_budget() {
        let dungeon = Generator::new(1).dungeon(200, 200, -1000..=1000).unwrap();
        let mut tried = 0;
        let shrunk = shrink(dungeon.clone(), &mut |candidate| {
            tried += candidate.rooms().len();
            false
        });
        assert!(shrunk == dungeon && tried <= ROOM_BUDGET);
    }
}
