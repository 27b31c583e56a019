//! What a view is given. Nothing here names a method.

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;

use super::Explanation;
use crate::Position;
use crate::solve::Pair;

/// The most items of a long list that a frame carries.
const LISTED: usize = 8;

/// A board at one moment. A view asks only for the cells that it shows.
pub(crate) type CellSource<'a> = Box<dyn Fn(Position) -> Cell<'a> + 'a>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Cell<'a> {
    pub look: Look,
    pub value: Option<i64>,
    /// How often the room was visited, or how many pairs it keeps.
    pub count: usize,
    /// The first few pairs that it keeps.
    pub pairs: Cow<'a, [Pair]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Look {
    Blank,
    Filled,
    /// Begun, but not final.
    Pending,
    /// Worked out once, and no longer in memory.
    Ghost,
    /// The knight cannot get through this room alive.
    Dead,
    /// On a route that he survives.
    Winning,
}

impl<'a> Cell<'a> {
    pub(crate) const BLANK: Self = Self::new(Look::Blank, None);

    pub(crate) const fn new(look: Look, value: Option<i64>) -> Self {
        Self { look, value, count: 0, pairs: Cow::Borrowed(&[]) }
    }

    pub(crate) fn filled(value: i64) -> Self {
        Self::new(Look::Filled, Some(value))
    }

    /// The health with which he leaves a room, if he does.
    pub(crate) fn of_health(health: Option<i64>) -> Self {
        health.map_or(Self::new(Look::Dead, None), Self::filled)
    }

    pub(super) fn of_pair(pair: Pair) -> Self {
        Self { count: 1, pairs: vec![pair].into(), ..Self::filled(pair.need) }
    }

    pub(super) fn of_pairs(pairs: &'a [Pair]) -> Self {
        let value = pairs.first().map(|pair| pair.need);
        Self {
            look: Look::Filled,
            value,
            count: pairs.len(),
            pairs: pairs[..pairs.len().min(3)].into(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Frame {
    /// The step that was just done.
    pub explanation: Option<Explanation>,
    /// How many rooms of the route he has passed.
    pub walked: usize,
    pub cost: Cost,
    pub structure: Option<DataStructure>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Cost {
    /// Visits to rooms so far.
    pub work: usize,
    /// Numbers that the method holds now.
    pub memory: usize,
}

/// What a method holds besides its board. `skipped` items come before those listed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum DataStructure {
    /// `None` stands for infinity. `next` is the slot that is about to be overwritten.
    Array {
        len: usize,
        skipped: usize,
        slots: Vec<Option<i64>>,
        written: Option<usize>,
        next: Option<usize>,
    },
    Stack {
        skipped: usize,
        calls: Vec<Position>,
    },
    Interval {
        bound: i64,
        low: i64,
        high: i64,
        guess: Option<i64>,
    },
    /// The pairs offered to the current room so far.
    Pairs {
        skipped: usize,
        offers: Vec<Offered>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Offered {
    pub pair: Pair,
    pub kept: bool,
}

/// The part of a list of `len` items that a frame carries, as near around `centre` as fits.
pub(super) fn listed(len: usize, centre: usize) -> Range<usize> {
    let end = (centre + LISTED / 2).max(LISTED).min(len);
    end.saturating_sub(LISTED)..end
}

/// Where a wrong method threw away its last chance of the right answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Loss {
    pub at: Position,
    /// How many steps are done when it has just happened.
    pub done: usize,
    pub kept: Candidate,
    pub dropped: Candidate,
    pub criterion: Criterion,
}

/// One of the two things that the method chose between.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Candidate {
    /// The neighbour that it comes from or leads to.
    pub via: Position,
    pub room: i64,
    pub pair: Pair,
    /// The least start health with which it can still be finished.
    pub start: i64,
}

/// What the method went by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Criterion {
    NextRoom,
    Total,
    Need,
}
