//! Recognising a table that was filled from the entrance.

use dungeon_dp::Dungeon;
use dungeon_dp::internal::{ALIVE, Pair, forward_pairs};

use super::placement::Placement;

/// The numbers that forward tables hold, from the need and the total of a route so far.
const CONTENTS: [fn(Pair) -> i64; 7] = [
    |pair| pair.need,
    |pair| pair.need - ALIVE,
    |pair| ALIVE - pair.need,
    |pair| pair.total,
    |pair| pair.need + pair.total,
    |pair| pair.need - ALIVE + pair.total,
    |pair| ALIVE - pair.total,
];

/// How many cells agree with the closest forward table. Its first row and column must all agree,
/// since only one route leads there and so every forward program gives the same.
pub(super) fn explained(dungeon: &Dungeon, placement: Placement) -> usize {
    let by_need = forward_pairs(dungeon, |_, pair| (pair.need, -pair.total));
    let by_total = forward_pairs(dungeon, |_, pair| (-pair.total, pair.need));
    let count = |pairs: &[Pair], content: fn(Pair) -> i64| {
        let mut count = 0;
        for (at, &pair) in dungeon.positions().zip(pairs) {
            if placement.cell(at) == Some(content(pair)) {
                count += 1;
            } else if at.row == 0 || at.col == 0 {
                return 0;
            }
        }
        count
    };
    let counts = CONTENTS.map(|content| count(&by_need, content).max(count(&by_total, content)));
    // One or two cells can agree by chance.
    counts.into_iter().filter(|&count| count > 2).max().unwrap_or(0)
}
