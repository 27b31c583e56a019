//! Why something happened, as a code and its numbers. A locale has one sentence for each code.

use serde::Serialize;

use crate::solve::{ALIVE, Pair};
use crate::{Direction, Position};

/// What the cells of a table hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Measure {
    Need,
    Deficit,
}

impl Measure {
    pub(crate) fn with_floor(floor: i64) -> Self {
        if floor == ALIVE { Self::Need } else { Self::Deficit }
    }
}

/// A `way` is a move of the knight's: one that comes from the left is [`Direction::Right`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
pub(crate) enum Reason {
    // The way out of a room.
    Princess { measure: Measure },
    OnlyWay { way: Direction, value: i64, measure: Measure },
    WaysTie { value: i64 },
    CheaperWay { way: Direction, right: i64, down: i64, measure: Measure },

    // What the room does to that.
    Monster { amount: i64, value: i64, measure: Measure },
    EmptyRoom { value: i64, measure: Measure },
    Potion { amount: i64, value: i64, measure: Measure },
    PotionBelowFloor { amount: i64, raw: i64, measure: Measure },

    // Other tables.
    Overwrite { slot: usize, old: i64, value: i64 },
    Candidates { right: i64, down: i64 },
    CandidatesTie { value: i64 },
    SmallerCandidate { value: i64 },
    AddOne { deficit: i64, answer: i64 },
    Offer { from: Position, need: i64, value: i64, way: Direction },
    FirstOffer,
    OfferTaken { held: i64 },
    OfferDeclined { held: i64 },

    // Recursion.
    FirstCall,
    OnlyCall,
    Call { caller: Position, at: Position },
    RepeatedCall { caller: Position, at: Position, visits: usize },
    Recall { at: Position, value: i64 },

    // Binary search.
    Guess { low: i64, high: i64, health: i64 },
    NothingToGuess { health: i64 },
    Unreached,
    StartsWithGuess { health: i64 },
    HealthierEntry { health: i64 },
    OnlyEntry { way: Direction, health: i64 },
    Killed,
    Leaves { health: i64 },
    GuessSurvives { health: i64 },
    GuessDies { health: i64 },
    Narrowed { low: i64, high: i64 },
    Found { answer: i64 },

    // Going forward.
    FirstPair { pair: Pair },
    ExtendedPair { from: Position, pair: Pair },
    PairBeaten { by: Pair },
    PairKept,
    PairKeptToo,
    GreedyArrives { need: i64 },
    GreedyAlongWall { need: i64, way: Direction },
    GreedyTie { room: i64 },
    GreedyLarger { way: Direction, right: i64, down: i64 },
    FirstTotal { total: i64 },
    OnlyTotal { way: Direction, total: i64 },
    LargerTotal { way: Direction, left: i64, above: i64 },
    TotalsTie { way: Direction, total: i64 },
    OnlyPair { way: Direction, pair: Pair },
    EqualNeed { way: Direction, need: i64 },
    LowerNeed { way: Direction, need: i64, other: i64 },
    YetLowerTotal { total: i64, other: i64 },

    // The knight's walk.
    PassesMonster { at: Position, amount: i64, health: i64 },
    PassesEmpty { at: Position, health: i64 },
    PassesPotion { at: Position, amount: i64, health: i64 },

    // How a method ends.
    Needs { answer: i64 },
    RightByLuck { answer: i64 },
    TooHigh { answer: i64, truth: i64 },
    Moves { ways: Vec<Direction> },
    ManyMoves { count: usize },
    NoMoves,
    LessDies { health: i64 },
    LeastPossible,
    FlawHidden,
    ThrewAway { answer: i64, truth: i64 },

    // Where a wrong method lost.
    LuredBy { at: Position, way: Direction, room: i64, other: i64 },
    LuredOnTie { at: Position, way: Direction, room: i64 },
    KeptTotalOnTie { at: Position, way: Direction, total: i64 },
    KeptTotal { at: Position, way: Direction, total: i64, other: i64 },
    KeptPair { at: Position, way: Direction, pair: Pair, other: Pair },
    LureCosts { kept: i64, dropped: i64 },
    KeptCosts { kept: i64, dropped: i64 },
    EndsElsewhere { answer: i64 },

    // The student's own walk.
    HasHealth { health: i64 },
    Falls { at: Position },
    Rescued { health: i64 },
    LeadHim,
    LeastStart { health: i64 },
    LessWouldDo,
    LostAtStart { health: i64 },
    LostAfterMove { index: usize, way: Direction, at: Position, need: i64, health: i64 },
}

/// A headline, and the sentences under it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Statement {
    pub headline: Reason,
    pub reasons: Vec<Reason>,
}
