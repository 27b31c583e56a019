//! How far a given start health carries the knight.

use super::ALIVE;
use crate::{Direction, Dungeon, Position};

/// Stands for a room that he cannot leave alive.
const DEAD: i64 = 0;

/// The most health with which the knight can leave each room, for one start health.
#[derive(Debug)]
pub(crate) struct Flood {
    dungeon: Dungeon,
    start: i64,
    health: Vec<i64>,
}

impl Flood {
    pub(crate) fn new(dungeon: &Dungeon, start: i64) -> Self {
        let mut health = Vec::with_capacity(dungeon.rooms().len());
        let mut line = above_the_dungeon(dungeon, start);
        for rooms in dungeon.lines() {
            flood_row(rooms, &mut line);
            health.extend_from_slice(&line);
        }
        Self { dungeon: dungeon.clone(), start, health }
    }

    /// Whether `start` rescues the princess, found without keeping the flood.
    pub(crate) fn survives(dungeon: &Dungeon, start: i64) -> bool {
        let mut line = above_the_dungeon(dungeon, start);
        dungeon.lines().all(|rooms| flood_row(rooms, &mut line)) && line[dungeon.cols() - 1] != DEAD
    }

    pub(crate) fn start(&self) -> i64 {
        self.start
    }

    /// The most health with which he can leave a room, if he can leave it alive.
    pub(crate) fn leaving(&self, at: Position) -> Option<i64> {
        Some(self.health[self.dungeon.index(at)]).filter(|&health| health != DEAD)
    }

    /// The most health with which he can enter a room by one move.
    pub(crate) fn entering_by(&self, at: Position, direction: Direction) -> Option<i64> {
        self.leaving(at.before(direction)?)
    }

    /// The most health with which he can enter a room.
    pub(crate) fn entering(&self, at: Position) -> Option<i64> {
        if at == Position::ENTRANCE {
            return Some(self.start);
        }
        self.entering_by(at, Direction::Right).max(self.entering_by(at, Direction::Down))
    }
}

fn above_the_dungeon(dungeon: &Dungeon, start: i64) -> Vec<i64> {
    let mut line = vec![DEAD; dungeon.cols()];
    line[0] = start;
    line
}

/// Turns the health above `rooms` into their own, and says whether he gets through any of them.
fn flood_row(rooms: &[i32], line: &mut [i64]) -> bool {
    let (mut left, mut best) = (DEAD, DEAD);
    for (health, &room) in line.iter_mut().zip(rooms) {
        let entering = left.max(*health);
        left = if entering < ALIVE { DEAD } else { (entering + i64::from(room)).max(DEAD) };
        *health = left;
        best = best.max(left);
    }
    best != DEAD
}
