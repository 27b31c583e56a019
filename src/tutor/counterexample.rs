//! Searching for small dungeons that make a point.

use super::aimed::{improve, is_lured, missed_aims, other_ways, worth_solving};
use super::slip::Slip;
use crate::generate::Generator;
use crate::trace::TablePlan;
use crate::{Dungeon, Method, Solution, min_health, solve, trace};

/// `forward`, the hardest to defeat, fails on a few in a thousand of these dungeons.
const TRIES: usize = 20_000;
const CELLS_PER_SLIP: usize = 3;
/// Nine rooms seldom show a slip that often and also trap every method. The slips come first.
const SLIP_WEIGHT: usize = 2;
const PRACTICE_ROUNDS: usize = 4;

fn small_dungeons(seed: u32) -> impl Iterator<Item = Dungeon> {
    Generator::new(seed).dungeons(3, 3, -5..=4)
}

/// Random 3×3 dungeons with small values on which `method` is wrong.
pub(crate) fn traps(method: Method, seed: u32) -> impl Iterator<Item = Dungeon> {
    let defeats =
        move |dungeon: &Dungeon| trace(dungeon, method).answer() != Some(min_health(dungeon));
    small_dungeons(seed).take(TRIES).filter(defeats)
}

/// A small dungeon on which a wrong method is lured off the only best route. Rooms that play no
/// part are empty.
pub(crate) fn counterexample(method: Method, seed: u32) -> Option<Dungeon> {
    if !method.is_wrong() {
        return None;
    }
    let mut found = small_dungeons(seed).find(|dungeon| shows_the_lure(dungeon, method))?;
    for index in 0..found.rooms().len() {
        let mut emptier = found.clone();
        emptier.set_room(found.position(index), 0);
        if shows_the_lure(&emptier, method) {
            found = emptier;
        }
    }
    Some(found)
}

/// The method's own route takes the wrong turn, and what draws greedy there is a potion.
fn shows_the_lure(dungeon: &Dungeon, method: Method) -> bool {
    if !is_lured(dungeon, method) || other_ways(&solve(dungeon)) > 0 {
        return false;
    }
    let trace = trace(dungeon, method);
    trace.loss().zip(trace.route()).is_some_and(|(loss, route)| {
        let tempting = method != Method::Greedy || loss.kept.room > 0;
        tempting && route.rooms[loss.at.row + loss.at.col] == loss.at
    })
}

/// A 3×3 dungeon that is worth solving, changed to have several cells in which each of `slips` would show.
pub(super) fn practice(plan: TablePlan, slips: &[Slip], seed: u32) -> Option<Dungeon> {
    let lacking = |solution: &Solution| {
        let fills = solution.dungeon().positions().map(|at| plan.fill(solution, at));
        let showing =
            |slip: &Slip| fills.clone().filter(|fill| slip.shows_in(fill, plan.floor)).count();
        slips.iter().map(|slip| CELLS_PER_SLIP.saturating_sub(showing(slip))).sum::<usize>()
    };
    let faults = |solution: &Solution| SLIP_WEIGHT * lacking(solution) + missed_aims(solution);
    let mut dungeon = worth_solving(3, 3, seed)?;
    let mut generator = Generator::new(seed);
    for _ in 0..PRACTICE_ROUNDS {
        improve(&mut dungeon, &mut generator, &faults);
    }
    Some(dungeon)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_wrong_method_is_broken_by_a_small_dungeon_whatever_the_seed() {
        for seed in 0..20 {
            for &method in Method::ALL {
                let found = counterexample(method, seed);
                assert_eq!(found.is_some(), method.is_wrong(), "{method}");
                if let Some(dungeon) = found {
                    assert!(trace(&dungeon, method).answer() > Some(min_health(&dungeon)));
                    assert!(dungeon.rooms().len() <= 9 && dungeon.magnitude() <= 5);
                }
            }
        }
    }

    #[test]
    fn practice_has_several_cells_for_each_slip() {
        let slips = [Slip::ForgotFloor, Slip::LargerNeighbour];
        for seed in 0..10 {
            let dungeon = practice(TablePlan::ROW_BY_ROW, &slips, seed).unwrap();
            let solution = solve(&dungeon);
            let fills: Vec<_> =
                dungeon.positions().map(|at| TablePlan::ROW_BY_ROW.fill(&solution, at)).collect();
            assert!(solution.min_health() > 1 && other_ways(&solution) == 0);
            assert!(fills.iter().filter(|fill| fill.arithmetic(1).raw < 0).count() >= 3);
            assert!(
                fills
                    .iter()
                    .filter(|fill| fill.right.zip(fill.down).is_some_and(|(a, b)| a != b))
                    .count()
                    >= 3
            );
        }
    }
}
