//! The finished table, in the narrowest integers that keep it exact.

use super::scalar::{self, Need};
use super::{fits_narrow, sweep_narrow};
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
        if is_narrow(dungeon) {
            let mut needs = vec![0; area];
            climb(dungeon, sweep_narrow, Some(&mut needs));
            Self::Narrow(needs)
        } else {
            let mut needs = vec![0; area];
            climb(dungeon, scalar::sweep, Some(&mut needs));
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
    if is_narrow(dungeon) {
        climb::<i32>(dungeon, sweep_narrow, None).into()
    } else {
        climb(dungeon, scalar::sweep, None)
    }
}

/// Sweeps the whole dungeon, and returns the first room's need.
fn climb<N: Need>(
    dungeon: &Dungeon,
    sweep: impl Fn(&[i32], &mut [N], Option<&mut [N]>),
    table: Option<&mut [N]>,
) -> N {
    let mut needs = scalar::below_the_dungeon(dungeon.cols());
    sweep(dungeon.rooms(), &mut needs, table);
    needs[0]
}

fn is_narrow(dungeon: &Dungeon) -> bool {
    fits_narrow(dungeon.rows(), dungeon.cols(), dungeon.magnitude())
}
