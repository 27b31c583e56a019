//! Finding a program's tables. The rooms read on the way to each write vote for one layout, over
//! several dungeons, so that an index slip is outvoted rather than followed.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::layout::{Layout, Spot};
use super::table::Shape;
use crate::check::run::{Kind, Run, StepId, Store};
use crate::{Dungeon, Position};

/// A write that read its own room counts this much, and one that read the next room half.
const OWN_ROOM: i64 = 2;
/// A computed value in the padding is strong evidence against a layout.
const OUTSIDE: i64 = -6;
/// For starting at the princess, and for ending at the entrance.
const END: i64 = 3;
/// More than a helper's `(m, n, i, j)` and a little over.
const MOST_COORDINATES: usize = 6;
const MOST_STORES: usize = 12;

struct Vote<'a> {
    run: &'a Run,
    coordinates: Vec<i64>,
    rooms: Vec<Spot>,
}

pub(super) struct Elected {
    pub shape: Shape,
    /// The share of the writes that read the room that they were given.
    pub support: f64,
}

/// The best layout of each store that may be a table.
pub(super) fn elect(runs: &[Run]) -> Vec<Elected> {
    let elect = |stores: Vec<Store>| {
        let votes: Vec<_> = runs.iter().map(|run| votes(run, &stores)).collect();
        let layout = layouts(&votes, stores[0].is_function).into_iter().min_by_key(|&layout| {
            Reverse(votes.iter().map(|votes| tally(votes, layout)).sum::<i64>())
        })?;
        let worths: Vec<_> = votes.iter().flatten().map(|vote| vote.worth(layout)).collect();
        let support =
            share(worths.iter().filter(|&&worth| worth == OWN_ROOM).count(), worths.len());
        Some(Elected { shape: Shape::new(stores, layout, runs), support })
    };
    stores(runs).into_iter().take(MOST_STORES).filter_map(elect).collect()
}

/// The votes of one run. Where a slip spoils them all, the order of the writes still tells.
fn tally(votes: &[Vote], layout: Layout) -> i64 {
    let is_at = |vote: Option<&Vote>, room: fn(&Dungeon) -> Position| {
        vote.is_some_and(|vote| {
            let room = room(vote.run.dungeon()).into();
            layout.spot(&vote.coordinates, vote.run.dungeon(), room) == Some(room)
        })
    };
    let ends =
        [is_at(votes.first(), Dungeon::princess), is_at(votes.last(), |_| Position::ENTRANCE)];
    votes.iter().map(|vote| vote.worth(layout)).chain(ends.map(|is| END * i64::from(is))).sum()
}

#[allow(clippy::cast_precision_loss, reason = "counts are small")]
pub(super) fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// Each store that was given a value from a room, with the other names of the same lists.
fn stores(runs: &[Run]) -> Vec<Vec<Store>> {
    let mut groups: Vec<Vec<Store>> = Vec::new();
    for run in runs {
        let voters = (0..run.steps.len()).filter(|&step| is_voter(run, step));
        let reading = voters.filter(|&step| run.steps[step].rooms[0].is_some());
        for store in reading.filter_map(|step| run.places.store(run.steps[step].place)) {
            if !groups.iter().flatten().any(|known| *known == store) {
                groups.push(vec![store]);
            }
        }
    }
    for run in runs {
        for pair in run.heap.aliases.iter().map(|pair| pair.map(|name| run.places.store(name))) {
            let [Some(a), Some(b)] = pair else { continue };
            let group_of = |store| groups.iter().position(|group| group.contains(store));
            match (group_of(&a), group_of(&b)) {
                (Some(first), Some(second)) if first != second => {
                    let merged = groups.remove(first.max(second));
                    groups[first.min(second)].extend(merged);
                }
                (Some(group), None) => groups[group].push(b),
                (None, Some(group)) => groups[group].push(a),
                _ => {}
            }
        }
    }
    groups
}

/// A helper that does not recur returns a candidate or a minimum, and is no table.
fn is_voter(run: &Run, step: StepId) -> bool {
    let step = &run.steps[step];
    let keeps = match step.kind {
        Kind::Write => true,
        Kind::Return => {
            step.value.integer().is_some() && run.recursive.contains(&run.places.root(step.place))
        }
        _ => false,
    };
    keeps && step.is_computed && run.places.has_keys(step.place)
}

fn votes<'a>(run: &'a Run, stores: &[Store]) -> Vec<Vote<'a>> {
    let roots: Vec<_> = stores.iter().filter_map(|store| run.places.find(store)).collect();
    let is_here = |step: StepId| roots.contains(&run.places.root(run.steps[step].place));
    let mut seen = HashSet::new();
    (0..run.steps.len())
        .filter(|&step| is_here(step) && is_voter(run, step))
        .filter(|&step| seen.insert((run.steps[step].place, run.steps[step].rooms)))
        .map(|step| Vote {
            run,
            coordinates: run.places.coordinates(run.steps[step].place),
            rooms: run.rooms_read(step).map(Spot::from).collect(),
        })
        .collect()
}

/// `votes` are grouped by run.
fn layouts(votes: &[Vec<Vote>], is_function: bool) -> Vec<Layout> {
    let all = || votes.iter().flatten();
    let coordinates =
        all().map(|vote| vote.coordinates.len()).max().unwrap_or(0).min(MOST_COORDINATES);
    // The key of room (1, 0), as in `i * 1000 + j`.
    let below_entrance = all().filter(|vote| vote.rooms.contains(&Spot { row: 1, col: 0 }));
    let mut fixed: Vec<_> =
        below_entrance.filter_map(|vote| vote.coordinates.first().copied()).collect();
    fixed.retain(|&stride| stride > 1);
    fixed.sort_unstable();
    fixed.dedup();
    let mut layouts = Layout::whole(coordinates, &fixed);
    if !is_function && reuses_places(votes) {
        // Any other coordinate must choose between two rows, or the two numbers of a pair.
        let is_slot = |slot: usize| {
            let is_binary =
                |(index, value): (usize, &i64)| index == slot || (0..=1).contains(value);
            all().all(|vote| vote.coordinates.iter().enumerate().all(is_binary))
        };
        layouts.extend(Layout::rolling(coordinates, is_slot));
    }
    layouts
}

/// Whether the writes are about clearly more rooms than they have places.
fn reuses_places(votes: &[Vec<Vote>]) -> bool {
    let (mut places, mut rooms) = (0, 0);
    for votes in votes {
        places += votes.iter().map(|vote| &vote.coordinates).collect::<HashSet<_>>().len();
        let read = votes.iter().filter_map(|vote| vote.rooms.first());
        rooms += read.map(|room| vec![room.row, room.col]).collect::<HashSet<_>>().len();
    }
    share(places, rooms.max(places)) < 0.85
}

impl Vote<'_> {
    fn worth(&self, layout: Layout) -> i64 {
        let dungeon = self.run.dungeon();
        let spot = |line| layout.spot(&self.coordinates, dungeon, line);
        let worth = |&room: &Spot| match spot(room) {
            Some(spot) if spot == room => OWN_ROOM,
            Some(spot) if spot.leads_to(room) && !layout.is_rolling() => OWN_ROOM / 2,
            _ => 0,
        };
        match spot(Spot { row: 0, col: 0 }) {
            Some(spot) if spot.room(dungeon).is_none() => OUTSIDE,
            _ => self.rooms.iter().map(worth).max().unwrap_or(0),
        }
    }
}
