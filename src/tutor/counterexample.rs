//! Searching for small dungeons that make a point.

use super::shrink::shrink;
use super::slip::Slip;
use crate::generate::Generator;
use crate::trace::TablePlan;
use crate::{Dungeon, Method, min_health, solve, trace};

/// `forward`, the hardest to defeat, fails on a few in a thousand of these dungeons.
const TRIES: usize = 20_000;

pub(super) fn defeats(dungeon: &Dungeon, method: Method) -> bool {
    trace(dungeon, method).answer() != Some(min_health(dungeon))
}

/// Random 3×3 dungeons with small values on which `method` is wrong.
pub(crate) fn traps(method: Method, seed: u32) -> impl Iterator<Item = Dungeon> {
    Generator::new(seed)
        .dungeons(3, 3, -5..=4)
        .take(TRIES)
        .filter(move |dungeon| defeats(dungeon, method))
}

/// A dungeon that defeats a wrong method and cannot be made simpler.
pub(crate) fn counterexample(method: Method, seed: u32) -> Option<Dungeon> {
    let found = method.is_wrong().then(|| traps(method, seed).next())??;
    Some(shrink(found, &mut |dungeon| defeats(dungeon, method)))
}

/// The 3×3 dungeon, of a few hundred, that best exercises the least exercised of `slips`.
pub(super) fn practice(plan: TablePlan, slips: &[Slip], seed: u32) -> Option<Dungeon> {
    let worth = |dungeon: &Dungeon| {
        let solution = solve(dungeon);
        let fills =
            (0..dungeon.rooms().len()).map(|index| plan.fill(&solution, dungeon.position(index)));
        slips
            .iter()
            .map(|slip| fills.clone().filter(|fill| slip.shows_in(fill, plan.floor)).count())
            .min()
    };
    Generator::new(seed).dungeons(3, 3, -9..=9).take(300).max_by_key(worth)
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
            let fills: Vec<_> = (0..9)
                .map(|index| TablePlan::ROW_BY_ROW.fill(&solution, dungeon.position(index)))
                .collect();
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
