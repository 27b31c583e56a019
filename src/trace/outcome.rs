//! How a method ends: its answer, its route, and where a wrong one lost.

use serde::Serialize;

use super::Trace;
use super::frame::{Criterion, Loss};
use super::reason::{Reason, Statement};
use crate::solve::{ALIVE, Route};

/// A longer route is counted, not read out.
const MOST_MOVES_TOLD: usize = 12;

/// What does not change while a trace is played.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outcome<'a> {
    pub length: usize,
    /// How many steps come before the knight's walk.
    pub work_steps: usize,
    pub answer: Option<i64>,
    pub route: Option<&'a Route>,
    /// What is said after the last step, unless the method was stopped.
    pub ending: Option<Statement>,
    pub loss: Option<Loss>,
    pub loss_reasons: Vec<Reason>,
}

impl Trace {
    pub(crate) fn outcome(&self) -> Outcome<'_> {
        let (route, loss) = (self.route(), self.loss());
        Outcome {
            length: self.len(),
            work_steps: self.algorithm.len(),
            answer: self.answer(),
            route,
            ending: route.map(|route| self.ending(route)),
            loss,
            loss_reasons: loss
                .zip(route)
                .map(|(loss, route)| why_lost(loss, route))
                .unwrap_or_default(),
        }
    }

    fn ending(&self, route: &Route) -> Statement {
        let (answer, truth) = (route.need(), self.solution.min_health());
        let (headline, reasons) = if !self.method.is_wrong() {
            let less = match answer {
                ALIVE => Reason::LeastPossible,
                _ => Reason::LessDies { health: answer - 1 },
            };
            (Reason::Needs { answer }, vec![moves(route), less])
        } else if answer == truth {
            (Reason::RightByLuck { answer }, vec![Reason::FlawHidden])
        } else {
            (Reason::TooHigh { answer, truth }, vec![Reason::ThrewAway { answer, truth }])
        };
        Statement { headline, reasons }
    }
}

fn moves(route: &Route) -> Reason {
    match route.rooms.len() - 1 {
        0 => Reason::NoMoves,
        1..=MOST_MOVES_TOLD => {
            let ways = route.rooms.windows(2).filter_map(|rooms| rooms[0].toward(rooms[1]));
            Reason::Moves { ways: ways.collect() }
        }
        count => Reason::ManyMoves { count },
    }
}

fn why_lost(Loss { at, kept, dropped, criterion, .. }: Loss, route: &Route) -> Vec<Reason> {
    let Some(way) = at.toward(kept.via).or(kept.via.toward(at)) else { return Vec::new() };
    let costs = Reason::KeptCosts { kept: kept.start, dropped: dropped.start };
    let mut reasons = match criterion {
        Criterion::NextRoom => vec![
            if kept.room == dropped.room {
                Reason::LuredOnTie { at, way, room: kept.room }
            } else {
                Reason::LuredBy { at, way, room: kept.room, other: dropped.room }
            },
            Reason::LureCosts { kept: kept.start, dropped: dropped.start },
        ],
        // The totals that the method compares, and Watch shows, are those before this room.
        Criterion::Total => {
            let (total, other) = (kept.pair.total - kept.room, dropped.pair.total - dropped.room);
            let choice = if total == other {
                Reason::KeptTotalOnTie { at, way, total }
            } else {
                Reason::KeptTotal { at, way, total, other }
            };
            vec![choice, costs]
        }
        Criterion::Need => {
            vec![Reason::KeptPair { at, way, pair: kept.pair, other: dropped.pair }, costs]
        }
    };
    if route.rooms[at.row + at.col] != at {
        reasons.push(Reason::EndsElsewhere { answer: route.need() });
    }
    reasons
}
