//! A step with all that a view needs to explain it.

use serde::Serialize;

use super::cues::cues;
use super::fill::Arithmetic;
use super::why::reasons;
use super::{Fill, Reason, Step};
use crate::solve::ALIVE;
use crate::{Direction, Dungeon, Position};

#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Explanation {
    pub(crate) step: Step,
    /// The room that the step is about.
    pub(crate) at: Option<Position>,
    pub(crate) room: Option<i64>,
    /// The neighbours that it reads.
    pub(crate) sources: Vec<Source>,
    pub(crate) arithmetic: Option<Arithmetic>,
    pub(crate) reasons: Vec<Reason>,
    /// A listing lights the lines that are marked with any of these.
    pub(crate) cues: Vec<&'static str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Source {
    pub at: Position,
    pub won: bool,
}

impl Explanation {
    pub(crate) fn of(step: Step, dungeon: &Dungeon) -> Self {
        let ahead = |at: Position, chosen| sources(chosen, |way| dungeon.next(at, way));
        let behind = |at: Position, chosen| sources(chosen, |way| at.before(way));
        let only =
            |at: Option<Position>, won| at.map(|at| Source { at, won }).into_iter().collect();
        let filled = |fill: Fill, floor| {
            (Some(fill.at()), ahead(fill.at(), fill.chosen), Some(fill.arithmetic(floor)))
        };
        let (at, sources, arithmetic) = match step {
            Step::Fill(fill) | Step::Return(fill) => filled(fill, ALIVE),
            Step::Deficit(fill) => filled(fill, 0),
            Step::Candidates(step) => filled(step.fill, ALIVE),
            Step::Overwrite(step) => filled(step.fill, ALIVE),
            Step::Offer(step) => {
                (Some(step.at), only(Some(step.from), step.taken), Some(step.arithmetic))
            }
            Step::Call { at, caller, .. } => (Some(at), only(caller, true), None),
            Step::Recall { at, caller, .. } => (Some(caller), only(Some(at), true), None),
            Step::Reach(step) => (Some(step.at), behind(step.at, step.chosen), None),
            Step::Weigh(step) => (Some(step.at), only(step.from, step.beaten_by.is_none()), None),
            Step::Choice(step) => (Some(step.at), ahead(step.at, step.chosen), None),
            Step::KeepTotal(step) | Step::KeepPair(step) => {
                (Some(step.at), behind(step.at, step.chosen), None)
            }
            Step::Move(step) => (Some(Position::new(step.row, step.col)), Vec::new(), None),
            Step::AddOne { .. } => (Some(Position::ENTRANCE), Vec::new(), None),
            Step::Verdict(_) => (Some(dungeon.princess()), Vec::new(), None),
            Step::Guess(_) | Step::Limit { .. } => (None, Vec::new(), None),
        };

        let (room, reasons) = (at.map(|at| dungeon.room(at)), reasons(step, dungeon));
        Self { step, at, room, sources, arithmetic, reasons, cues: cues(step) }
    }
}

fn sources(
    chosen: Option<Direction>,
    neighbour: impl Fn(Direction) -> Option<Position>,
) -> Vec<Source> {
    let source = |way| Some(Source { at: neighbour(way)?, won: chosen == Some(way) });
    Direction::BOTH.into_iter().filter_map(source).collect()
}
