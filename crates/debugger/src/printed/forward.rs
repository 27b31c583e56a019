//! Recognising a table that was filled from the entrance.

use dungeon_dp::internal::{ALIVE, Pair};
use dungeon_dp::{Direction, Dungeon};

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
    let by_need = fill(dungeon, |pair| (pair.need, -pair.total));
    let by_total = fill(dungeon, |pair| (-pair.total, pair.need));
    let count = |pairs: &[Pair], content: fn(Pair) -> i64| {
        let mut count = 0;
        for (index, &pair) in pairs.iter().enumerate() {
            let at = dungeon.position(index);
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

fn fill(dungeon: &Dungeon, cost: fn(&Pair) -> (i64, i64)) -> Vec<Pair> {
    let mut pairs: Vec<Pair> = Vec::new();
    for index in 0..dungeon.rooms().len() {
        let at = dungeon.position(index);
        let enter = |pair: Pair| pair.after(dungeon.room(at));
        let earlier = Direction::BOTH.into_iter().filter_map(|way| at.before(way));
        let best = earlier.map(|before| enter(pairs[dungeon.index(before)])).min_by_key(cost);
        pairs.push(best.unwrap_or_else(|| enter(Pair::START)));
    }
    pairs
}
