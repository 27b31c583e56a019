//! Seeded random dungeons.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::blueprint::Blueprint;
use crate::{Dungeon, Error};

/// A source of dungeons. It draws only 32-bit numbers, so a seed means the same on every platform.
#[doc(hidden)]
pub struct Generator(Rng);

impl Generator {
    #[must_use]
    pub fn new(seed: u32) -> Self {
        Self(Rng::with_seed(seed.into()))
    }

    /// A dungeon whose rooms are spread evenly between the two ends of `values`, in either order.
    pub(crate) fn dungeon(
        &mut self,
        rows: usize,
        cols: usize,
        values: RangeInclusive<i32>,
    ) -> Result<Dungeon, Error> {
        let values = room_values(values)?;
        Dungeon::new(rows, cols, self.rooms(Dungeon::area(rows, cols)?, values).collect())
    }

    /// What [`Self::dungeon`] would give, a row at a time.
    pub(crate) fn blueprint(
        mut self,
        rows: usize,
        cols: usize,
        values: RangeInclusive<i32>,
    ) -> Result<Blueprint, Error> {
        let values = room_values(values)?;
        let push_row =
            move |_, rooms: &mut Vec<i32>| rooms.extend(self.rooms(cols, values.clone()));
        Blueprint::new(rows, cols, Box::new(push_row))
    }

    fn rooms(&mut self, count: usize, values: RangeInclusive<i32>) -> impl Iterator<Item = i32> {
        (0..count).map(move |_| self.0.i32(values.clone()))
    }

    /// A copy of `dungeon` in which some room is drawn anew from `values`.
    pub(crate) fn with_one_room_changed(
        &mut self,
        dungeon: &Dungeon,
        values: RangeInclusive<i32>,
    ) -> Dungeon {
        let last = i32::try_from(dungeon.rooms().len() - 1).unwrap_or(i32::MAX);
        let at = dungeon.position(self.0.i32(0..=last).unsigned_abs() as usize);
        let mut changed = dungeon.clone();
        changed.set_room(at, self.0.i32(values));
        changed
    }

    /// Endless dungeons of one size and range; none if these are past the limits.
    pub fn dungeons(
        mut self,
        rows: usize,
        cols: usize,
        values: RangeInclusive<i32>,
    ) -> impl Iterator<Item = Dungeon> {
        std::iter::from_fn(move || self.dungeon(rows, cols, values.clone()).ok())
    }
}

/// The range with its lower end first, if both ends are within the limit.
fn room_values(values: RangeInclusive<i32>) -> Result<RangeInclusive<i32>, Error> {
    let (a, b) = values.into_inner();
    Ok(Dungeon::room_value(a.min(b).into())?..=Dungeon::room_value(a.max(b).into())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_dungeon() {
        let dungeon = Generator::new(174).dungeon(2, 3, -9..=9).unwrap();
        assert_eq!(dungeon.to_rows(), [[1, 4, -1], [4, 3, 8]]);
        assert_eq!(Generator::new(174).blueprint(2, 3, -9..=9).unwrap().build(), Ok(dungeon));
    }

    #[test]
    fn both_ends_of_the_range_appear_in_either_order() {
        let (high, low) = (2, -3);
        let dungeon = Generator::new(1).dungeon(20, 20, high..=low).unwrap();
        assert_eq!(
            (dungeon.rooms().iter().min(), dungeon.rooms().iter().max()),
            (Some(&-3), Some(&2))
        );
    }

    #[test]
    fn limits_are_errors() {
        assert!(Generator::new(1).dungeon(0, 3, 0..=1).is_err());
        assert!(Generator::new(1).dungeon(1, 1, 0..=i32::MAX).is_err());
    }
}
