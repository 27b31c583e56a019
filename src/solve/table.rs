//! The finished table, in the narrowest integers that keep it exact.

use super::filler::{self, Band, Filler};
use crate::Dungeon;

/// Every room's need, row after row.
#[derive(Debug, Clone)]
pub(super) enum Table {
    I32(Vec<i32>),
    I64(Vec<i64>),
}

impl Table {
    pub(super) fn fill(dungeon: &Dungeon) -> Self {
        let (rooms, cols) = (dungeon.rooms(), dungeon.cols());
        if fits_i32(dungeon) {
            let mut table = vec![0; rooms.len()];
            Filler::new(cols).fill(Band { rooms, table: Some(&mut table) });
            Self::I32(table)
        } else {
            let mut table = vec![0; rooms.len()];
            Filler::new(cols).fill(Band { rooms, table: Some(&mut table) });
            Self::I64(table)
        }
    }

    pub(super) fn get(&self, index: usize) -> i64 {
        match self {
            Self::I32(needs) => needs[index].into(),
            Self::I64(needs) => needs[index],
        }
    }
}

pub(crate) fn table_bytes(rows: usize, cols: usize, magnitude: u32) -> usize {
    let narrow = filler::fits_i32(rows, cols, magnitude);
    rows * cols * if narrow { size_of::<i32>() } else { size_of::<i64>() }
}

/// The first room's need, without keeping the table.
pub(super) fn first_need(dungeon: &Dungeon) -> i64 {
    let (rooms, cols) = (dungeon.rooms(), dungeon.cols());
    if fits_i32(dungeon) {
        let mut filler = Filler::<i32>::new(cols);
        filler.fill(Band { rooms, table: None });
        filler.first_need()
    } else {
        let mut filler = Filler::<i64>::new(cols);
        filler.fill(Band { rooms, table: None });
        filler.first_need()
    }
}

/// Whether every need, and every total along a route, fits in 32 bits.
pub(crate) fn fits_i32(dungeon: &Dungeon) -> bool {
    filler::fits_i32(dungeon.rows(), dungeon.cols(), dungeon.magnitude())
}
