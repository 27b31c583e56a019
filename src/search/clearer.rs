//! A failing dungeon that explains more than the smallest, which is often all zeros.

use fastrand::Rng;

use super::cases::JUDGE_VALUE;
use crate::solve::ALIVE;
use crate::{Dungeon, min_health};

/// A larger failure cannot be followed by hand, whatever its values.
const MOST_ROOMS: usize = 30;
const RANDOM_TRIES: usize = 24;
/// For a rare failure, the smallest dungeon is multiplied by these, so that a little noise can make
/// its rooms distinct without changing which route is best.
const STRETCHES: [i32; 4] = [4, 7, 12, 30];

/// A small dungeon that `fails`, with no two rooms alike, so that a number shows where it came
/// from. It is `smallest` itself if none is found.
pub(crate) fn clearer(smallest: &Dungeon, fails: &mut dyn FnMut(&Dungeon) -> bool) -> Dungeon {
    let (rows, cols) = (smallest.rows(), smallest.cols());
    let mut rng = Rng::with_seed(174);
    // With two rows and two columns there is a choice to make, and a table to look at.
    let (tall, wide) = (rows.max(2), cols.max(2));
    let shapes = [(tall, wide), (tall, wide + 1), (tall + 1, wide), (rows, cols)];
    let mut candidates = Vec::new();
    for (rows, cols) in shapes.into_iter().filter(|(rows, cols)| rows * cols <= MOST_ROOMS) {
        let reach = i32::try_from(rows * cols).map_or(9, |area| area.max(9));
        let start = candidates.len();
        for _ in 0..RANDOM_TRIES {
            candidates.extend(distinct(rows, cols, |_| rng.i32(-reach..=reach)));
        }
        // An answer of 1 is the floor, and shows no arithmetic.
        candidates[start..].sort_by_key(|dungeon| min_health(dungeon) == ALIVE);
    }
    if rows * cols <= MOST_ROOMS {
        for stretch in STRETCHES.into_iter().flat_map(|stretch| [stretch; RANDOM_TRIES / 2]) {
            let near = |index: usize| smallest.rooms()[index] * stretch;
            let mut noise = || rng.i32(-stretch / 2..=stretch / 2);
            candidates.extend(distinct(rows, cols, |index| near(index) + noise()));
        }
    }
    candidates.into_iter().find(|dungeon| fails(dungeon)).unwrap_or_else(|| smallest.clone())
}

/// A dungeon within the judge's limits whose rooms are drawn until each is new and not 0.
fn distinct(rows: usize, cols: usize, mut draw: impl FnMut(usize) -> i32) -> Option<Dungeon> {
    let mut rooms = Vec::new();
    for index in 0..rows * cols {
        let is_new = |room: &i32| *room != 0 && room.abs() <= JUDGE_VALUE && !rooms.contains(room);
        let room = (0..20).map(|_| draw(index)).find(is_new)?;
        rooms.push(room);
    }
    Dungeon::new(rows, cols, rooms).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Method, read, trace};

    fn is_clear(dungeon: &Dungeon) -> bool {
        let rooms = dungeon.rooms();
        (0..rooms.len()).all(|index| rooms[index] != 0 && !rooms[..index].contains(&rooms[index]))
    }

    #[test]
    fn zeros_become_a_table_of_distinct_values() {
        let clear = clearer(&read::link("0,0").unwrap(), &mut |dungeon| dungeon.cols() > 1);
        assert!(is_clear(&clear) && (clear.rows(), clear.cols()) == (2, 2));
    }

    #[test]
    fn a_rare_failure_keeps_its_structure() {
        let mut fails = |dungeon: &Dungeon| {
            trace(dungeon, Method::Forward).answer() != Some(min_health(dungeon))
        };
        let clear = clearer(&read::link("0,-1,2,-1;0,0,0,-2").unwrap(), &mut fails);
        assert!(is_clear(&clear) && fails(&clear));
    }

    #[test]
    fn a_failure_that_needs_its_zero_stays() {
        let smallest = read::link("0").unwrap();
        assert_eq!(clearer(&smallest, &mut |dungeon| dungeon.rooms().contains(&0)), smallest);
    }
}
