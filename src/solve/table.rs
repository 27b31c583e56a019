//! The finished table, in the narrowest integers that keep it exact.

use super::scalar::{self, Need};
use super::{fill_rows_i32, needs_fit_i32};
use crate::Dungeon;

/// Every room's need, row after row.
#[derive(Debug, Clone)]
pub(super) enum Table {
    I32(Vec<i32>),
    I64(Vec<i64>),
}

impl Table {
    pub(super) fn fill(dungeon: &Dungeon) -> Self {
        let area = dungeon.rooms().len();
        if fits_i32(dungeon) {
            let mut needs = vec![0; area];
            fill_all(dungeon, fill_rows_i32, Some(&mut needs));
            Self::I32(needs)
        } else {
            let mut needs = vec![0; area];
            fill_all(dungeon, scalar::fill_rows, Some(&mut needs));
            Self::I64(needs)
        }
    }

    pub(super) fn get(&self, index: usize) -> i64 {
        match self {
            Self::I32(needs) => needs[index].into(),
            Self::I64(needs) => needs[index],
        }
    }
}

/// The first room's need, without keeping the table.
pub(super) fn first_need(dungeon: &Dungeon) -> i64 {
    if fits_i32(dungeon) {
        fill_all::<i32>(dungeon, fill_rows_i32, None).into()
    } else {
        fill_all(dungeon, scalar::fill_rows, None)
    }
}

/// Fills the whole dungeon, and returns the first room's need.
fn fill_all<N: Need>(
    dungeon: &Dungeon,
    fill_rows: impl Fn(&[i32], &mut [N], Option<&mut [N]>),
    table: Option<&mut [N]>,
) -> N {
    let mut needs = scalar::below_the_dungeon(dungeon.cols());
    fill_rows(dungeon.rooms(), &mut needs, table);
    needs[0]
}

fn fits_i32(dungeon: &Dungeon) -> bool {
    needs_fit_i32(dungeon.rows(), dungeon.cols(), dungeon.magnitude())
}
