//! A route, and what it costs to walk.

use serde::Serialize;

use super::ALIVE;
use crate::{Direction, Dungeon, Position};

/// All that matters about the beginning of a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Pair {
    /// The start health that gets the knight this far.
    pub need: i64,
    /// The sum of the rooms so far.
    pub total: i64,
}

impl Pair {
    /// Before the first room.
    pub const START: Self = Self { need: ALIVE, total: 0 };

    /// The pair after one more room.
    #[must_use]
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "it runs once a room, and the crate is built for size")]
    pub fn after(self, room: i64) -> Self {
        let total = self.total + room;
        Self { need: self.need.max(ALIVE - total), total }
    }

    /// The start health for the whole way, if what remains needs `ahead`.
    pub(crate) fn need_to_finish(self, ahead: i64) -> i64 {
        self.need.max(ahead - self.total)
    }

    /// Orders pairs by the lower need, then the higher total.
    pub(crate) fn rank(self) -> (i64, i64) {
        (self.need, -self.total)
    }
}

/// The pair of each room, row after row, where of two routes that meet only one goes on: the one of
/// lower `rank`, or on a tie the one from the left. `rank` is given a route's pair before the room
/// and after it.
pub fn forward_pairs(dungeon: &Dungeon, rank: fn(Pair, Pair) -> (i64, i64)) -> Vec<Pair> {
    let mut pairs: Vec<Pair> = Vec::new();
    for at in dungeon.positions() {
        let room = dungeon.room(at);
        let earlier = Direction::BOTH.into_iter().filter_map(|way| at.before(way));
        let routes = earlier.map(|from| pairs[dungeon.index(from)]);
        let kept = routes.min_by_key(|&pair| rank(pair, pair.after(room)));
        pairs.push(kept.unwrap_or(Pair::START).after(room));
    }
    pairs
}

/// A way from the entrance to the princess, walked with the least health that survives it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Route {
    pub rooms: Vec<Position>,
    /// At the start, then after each room.
    pub health: Vec<i64>,
    /// The index of the first room that leaves him with the least.
    pub tightest: usize,
}

impl Route {
    pub(crate) fn through(dungeon: &Dungeon, rooms: Vec<Position>) -> Self {
        let start = rooms.iter().fold(Pair::START, |pair, &at| pair.after(dungeon.room(at))).need;
        let mut health = vec![start];
        for (index, &at) in rooms.iter().enumerate() {
            health.push(health[index] + dungeon.room(at));
        }
        let tightest = (0..rooms.len()).min_by_key(|index| health[index + 1]).unwrap_or(0);
        Self { rooms, health, tightest }
    }

    /// The start health that this route needs.
    pub(crate) fn need(&self) -> i64 {
        self.health[0]
    }
}

#[cfg(test)]
mod tests {
    use crate::solve;

    #[test]
    fn the_tightest_room_is_the_first_that_leaves_him_lowest() {
        let tightest = |text: &str| solve(&text.parse().unwrap()).best_route().tightest;
        assert_eq!(["[[2,-5,4,-4]]", "[[3,1]]", "[[1,-9]]"].map(tightest), [1, 0, 1]);
    }
}
