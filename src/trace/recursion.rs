//! `recursion`: top-down with nothing remembered, asking right before down.
//!
//! The run is recorded at six bytes a step. The rest of a step follows from its room and from the
//! step before, and a board from one pass over the record.

use super::frame::listed;
use super::{Algorithm, Cell, CellSource, Cost, DataStructure, Fill, Look, STEP_LIMIT, Step};
use crate::solve::ALIVE;
use crate::{Direction, Dungeon, Position};

/// A call or a return.
#[derive(Clone, Copy)]
struct Event {
    row: u16,
    col: u16,
    /// How many events its room has had, this one included: a call's is odd, a return's even. A
    /// caller's event comes between any return and the next call, so it is about half the limit at most.
    count: u16,
}

impl Event {
    fn at(self) -> Position {
        Position::new(self.row.into(), self.col.into())
    }

    fn is_call(self) -> bool {
        self.count % 2 == 1
    }

    /// The depth of the stack afterwards.
    fn depth(self) -> usize {
        usize::from(self.row + self.col) + usize::from(self.is_call())
    }

    /// The room of the call that this one was made from, given the event before it.
    fn caller(self, previous: Self) -> Option<Position> {
        // After a return, the caller has asked right and now asks down.
        if previous.is_call() { Some(previous.at()) } else { self.at().before(Direction::Down) }
    }
}

/// A room that has been called.
#[derive(Clone, Copy, Default)]
struct Reached {
    events: u16,
    /// What its calls return, once one has.
    need: i64,
}

pub(super) struct Recursion {
    dungeon: Dungeon,
    events: Vec<Event>,
    /// By column, then row. The calls reach only the top of each column before the limit.
    reached: Vec<Vec<Reached>>,
    stopped: bool,
}

impl Recursion {
    /// Runs on a stack of its own: a route can be 8,191 rooms deep.
    pub(super) fn new(dungeon: &Dungeon) -> Self {
        let mut recursion = Self {
            dungeon: dungeon.clone(),
            events: Vec::with_capacity(STEP_LIMIT),
            reached: vec![Vec::new(); dungeon.cols()],
            stopped: false,
        };
        // A room stands here twice: to be called, and under its neighbours, to return.
        let mut stack = vec![Position::ENTRANCE];
        while let Some(at) = stack.pop() {
            if recursion.events.len() == STEP_LIMIT {
                recursion.stopped = true;
                break;
            }
            if recursion.record(at).is_call() {
                stack.push(at);
                for way in [Direction::Down, Direction::Right] {
                    stack.extend(dungeon.next(at, way));
                }
            } else {
                recursion.reached[at.col][at.row].need = recursion.fill(at).value;
            }
        }
        recursion.events.shrink_to_fit();
        recursion
    }

    #[allow(clippy::cast_possible_truncation, reason = "a side is at most 4,096")]
    fn record(&mut self, at: Position) -> Event {
        let column = &mut self.reached[at.col];
        if column.len() == at.row {
            column.push(Reached::default());
        }
        column[at.row].events += 1;
        let event = Event { row: at.row as u16, col: at.col as u16, count: column[at.row].events };
        self.events.push(event);
        event
    }

    fn need(&self, at: Position) -> i64 {
        self.reached[at.col][at.row].need
    }

    /// The return from a room whose neighbours have returned.
    fn fill(&self, at: Position) -> Fill {
        Fill::from_neighbours(&self.dungeon, at, ALIVE, |next| self.need(next))
    }

    fn limit(&self) -> Step {
        let rooms = self.reached.iter().map(Vec::len).sum();
        let peak = self.events.iter().fold(0, |peak, event| event.count.max(peak));
        Step::Limit { steps: STEP_LIMIT, rooms, peak: calls(peak) }
    }

    fn events(&self, done: usize) -> &[Event] {
        &self.events[..done.min(self.events.len())]
    }

    fn depth(&self, done: usize) -> usize {
        self.events(done).last().map_or(0, |event| event.depth())
    }
}

/// How many of a room's first `events` are calls.
fn calls(events: u16) -> usize {
    events.div_ceil(2).into()
}

impl Algorithm for Recursion {
    fn len(&self) -> usize {
        self.events.len() + usize::from(self.stopped)
    }

    fn step(&self, index: usize) -> Step {
        match self.events.get(index) {
            Some(event) if event.is_call() => Step::Call {
                at: event.at(),
                caller: self.events(index).last().and_then(|&previous| event.caller(previous)),
                visits: calls(event.count),
            },
            Some(event) => Step::Return(self.fill(event.at())),
            None => self.limit(),
        }
    }

    fn cell_source(&self, done: usize) -> CellSource<'_> {
        let mut reached = self.reached.clone();
        for event in &self.events[self.events(done).len()..] {
            reached[usize::from(event.col)][usize::from(event.row)].events -= 1;
        }
        Box::new(move |at| {
            let Reached { events, need } = reached[at.col].get(at.row).copied().unwrap_or_default();
            let cell = match events {
                0 => Cell::BLANK,
                _ if events % 2 == 1 => Cell::new(Look::Pending, None),
                _ => Cell::new(Look::Ghost, Some(need)),
            };
            Cell { count: calls(events), ..cell }
        })
    }

    fn origin(&self, at: Position, done: usize) -> Option<usize> {
        self.events(done).iter().rposition(|event| event.at() == at)
    }

    fn cost(&self, done: usize) -> Cost {
        let depth = self.depth(done);
        // Every call but those on the stack has taken a second step to return.
        let returns = (self.events(done).len() - depth) / 2;
        Cost { work: returns + depth, memory: depth }
    }

    fn structure(&self, done: usize) -> Option<DataStructure> {
        let depth = self.depth(done);
        let skipped = listed(depth, depth).start;
        // At each depth, the call that is waiting is the latest one.
        let mut calls = Vec::new();
        for event in self.events(done).iter().rev() {
            let wanted = depth - calls.len();
            if wanted == skipped {
                break;
            } else if event.is_call() && event.depth() == wanted {
                calls.insert(0, event.at());
            }
        }
        Some(DataStructure::Stack { skipped, calls })
    }

    fn answer(&self) -> Option<i64> {
        (!self.stopped).then(|| self.need(Position::ENTRANCE))
    }
}
