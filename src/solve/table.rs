//! The finished table, in the narrowest integers that keep it exact.

use super::scalar;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
use super::scalar::sweep as sweep_narrow;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::simd::sweep as sweep_narrow;
use crate::Dungeon;

/// Every room's need, row after row.
#[derive(Debug, Clone)]
pub(super) enum Table {
    Narrow(Vec<i32>),
    Wide(Vec<i64>),
}

impl Table {
    pub(super) fn fill(dungeon: &Dungeon) -> Self {
        let area = dungeon.rooms().len();
        if fits_narrow(dungeon) {
            let mut needs = vec![0; area];
            sweep_narrow(dungeon, Some(&mut needs));
            Self::Narrow(needs)
        } else {
            let mut needs = vec![0; area];
            scalar::sweep(dungeon, Some(&mut needs));
            Self::Wide(needs)
        }
    }

    pub(super) fn get(&self, index: usize) -> i64 {
        match self {
            Self::Narrow(needs) => needs[index].into(),
            Self::Wide(needs) => needs[index],
        }
    }
}

/// The first room's need, without keeping the table.
pub(super) fn first_need(dungeon: &Dungeon) -> i64 {
    if fits_narrow(dungeon) {
        i64::from(sweep_narrow(dungeon, None::<&mut [i32]>))
    } else {
        scalar::sweep(dungeon, None)
    }
}

/// No need exceeds 1 plus the damage of a route made only of the worst monster.
fn fits_narrow(dungeon: &Dungeon) -> bool {
    let longest_route = (dungeon.rows() + dungeon.cols() - 1) as u64;
    longest_route * u64::from(dungeon.magnitude()) < u64::from(i32::MAX.unsigned_abs())
}
