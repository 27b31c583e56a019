//! Which rooms were read on the way to a step. They are its vote for the room that it is about.

use std::cmp::Reverse;

use super::{Input, Kind, Room, Run, StepId};

impl Run {
    /// The rooms that the step read itself; or else its variables and helpers; or its conditions.
    pub(super) fn nearest_rooms(&self, step: StepId) -> [Option<Room>; 2] {
        let inputs = self.inputs(step);
        let own = first_two(inputs.iter().rev().filter_map(|input| input.room));
        if own[0].is_some() {
            return own;
        }
        let carriers = inputs.iter().filter_map(|input| self.carrier(step, input));
        let mut carriers: Vec<_> =
            carriers.filter(|&one| self.steps[one].rooms[0].is_some()).collect();
        if carriers.is_empty() {
            carriers.extend(self.conditions(step));
        } else {
            carriers.sort_unstable_by_key(|&carrier| Reverse(carrier));
        }
        first_two(carriers.into_iter().flat_map(|carrier| self.steps[carrier].rooms).flatten())
    }

    pub(super) fn is_computed(&self, step: StepId) -> bool {
        let inputs = self.inputs(step);
        let sources = inputs.iter().filter_map(|input| input.source);
        inputs.iter().any(|input| input.room.is_some())
            || sources.chain(self.conditions(step)).any(|source| self.steps[source].is_computed)
    }

    /// The step whose rooms an input brings with it. Another room's cell brings none.
    fn carrier(&self, step: StepId, input: &Input) -> Option<StepId> {
        let (reader, source) = (&self.steps[step], &self.steps[input.source?]);
        let carries = match source.kind {
            Kind::Return => !self.recursive.contains(&self.places.root(source.place)),
            // As in `memo[key] = best`, and then `return memo[key]`.
            Kind::Write if self.places.has_keys(input.place) => {
                source.place == reader.place
                    || (reader.kind == Kind::Return && source.call == reader.call)
            }
            _ => true,
        };
        input.source.filter(|_| carries)
    }

    /// The tests that decided that the step would happen. A return also follows earlier returns.
    fn conditions(&self, step: StepId) -> impl Iterator<Item = StepId> {
        let step = &self.steps[step];
        let within = step.within.filter(|&header| self.steps[header].kind == Kind::Test);
        within.into_iter().chain(step.after.filter(|_| step.kind == Kind::Return))
    }
}

fn first_two(mut rooms: impl Iterator<Item = Room>) -> [Option<Room>; 2] {
    let first = rooms.next();
    [first, rooms.find(|&room| Some(room) != first)]
}
