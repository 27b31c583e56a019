//! The pair that each room keeps when only one of two routes goes on.
//!
//! The page makes this anew at each edit, so it is written for speed. `forward.rs` has the plain
//! form of the same rule, and a test holds the two together.

#![allow(clippy::inline_always, reason = "these run once a room, and the crate is built for size")]

use std::hint::select_unpredictable;

use crate::Dungeon;
use crate::solve::{ALIVE, Pair, fits_i32};

/// Which of two routes is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Preference {
    /// The lower need, then the higher total, then the one from above.
    Need,
    /// The higher total, then the one from the left, which went down earlier.
    Total,
}

impl Preference {
    #[inline(always)]
    pub(super) fn keeps_left(self, left: Pair, above: Pair) -> bool {
        match self {
            // The totals break a tie without a branch, which random rooms would often mispredict.
            Self::Need => left.need < above.need + i64::from(left.total > above.total),
            Self::Total => left.total >= above.total,
        }
    }
}

/// Row after row, in the narrowest form that is exact.
pub(super) enum PairTable {
    Narrow(Vec<Packed>),
    Wide(Vec<Pair>),
}

impl PairTable {
    pub(super) fn fill(dungeon: &Dungeon, preference: Preference) -> Self {
        if fits_i32(dungeon) {
            Self::Narrow(sweep(dungeon, preference))
        } else {
            Self::Wide(sweep(dungeon, preference))
        }
    }

    pub(super) fn get(&self, index: usize) -> Pair {
        match self {
            Self::Narrow(pairs) => pairs[index].pair(),
            Self::Wide(pairs) => pairs[index],
        }
    }
}

/// A form of [`Pair`].
trait Kept: Copy {
    /// Before the first room.
    const START: Self;
    /// Comes from past the edge, and loses to any real pair.
    const WALL: Self;

    /// What a room keeps, given what its two neighbours kept.
    fn merged(left: Self, above: Self, room: i64, preference: Preference) -> Self;
}

fn sweep<K: Kept>(dungeon: &Dungeon, preference: Preference) -> Vec<K> {
    let mut pairs = Vec::with_capacity(dungeon.rooms().len());
    let mut line = vec![K::WALL; dungeon.cols()];
    line[0] = K::START;
    dungeon.for_each_line(&mut |rooms| {
        let mut left = K::WALL;
        pairs.extend(line.iter_mut().zip(rooms).map(move |(above, &room)| {
            left = K::merged(left, *above, room.into(), preference);
            *above = left;
            left
        }));
    });
    pairs
}

impl Kept for Pair {
    const START: Self = Self::START;
    const WALL: Self = Self { need: i64::MAX / 2, total: i64::MIN / 4 };

    #[inline(always)]
    fn merged(left: Self, above: Self, room: i64, preference: Preference) -> Self {
        let (left, above) = (left.after(room), above.after(room));
        let keeps_left = preference.keeps_left(left, above);
        Self {
            need: select_unpredictable(keeps_left, left.need, above.need),
            total: select_unpredictable(keeps_left, left.total, above.total),
        }
    }
}

/// `lowest * 2^32 + total`, where `lowest` is the least that the total has been, from 0 at the start.
/// So the greater of two has the lower need, and then the higher total.
#[derive(Clone, Copy)]
pub(super) struct Packed(i64);

impl Packed {
    #[inline(always)]
    #[allow(clippy::cast_possible_truncation, reason = "the total is the low half")]
    fn total(self) -> i64 {
        (self.0 as i32).into()
    }

    #[inline(always)]
    fn after(self, room: i64) -> i64 {
        let added = Self(self.0 + room);
        let at_its_lowest = (added.total() << 32) + added.total();
        select_unpredictable(at_its_lowest < added.0, at_its_lowest, added.0)
    }

    fn pair(self) -> Pair {
        Pair { need: ALIVE - ((self.0 - self.total()) >> 32), total: self.total() }
    }
}

impl Kept for Packed {
    const START: Self = Self(0);
    // Real totals are above −2^30, and no room is past ±2^26.
    const WALL: Self = Self((-3 << 61) + (-3 << 29));

    #[inline(always)]
    fn merged(left: Self, above: Self, room: i64, preference: Preference) -> Self {
        Self(match preference {
            Preference::Need => {
                let (left, above) = (left.after(room), above.after(room));
                select_unpredictable(left > above, left, above)
            }
            Preference::Total => {
                select_unpredictable(left.total() >= above.total(), left, above).after(room)
            }
        })
    }
}
