//! Which reasons apply to a step.

use super::binary_search::{Guess, Narrowing, Reach};
use super::fill::Arithmetic;
use super::forward::Merge;
use super::frontier::Weigh;
use super::greedy::Choice;
use super::push::Offer;
use super::reason::{Measure, Reason};
use super::rolling::Overwrite;
use super::table::Candidates;
use super::{Fill, Move, Step};
use crate::solve::ALIVE;
use crate::{Direction, Dungeon, Position};

pub(super) fn reasons(step: Step, dungeon: &Dungeon) -> Vec<Reason> {
    match step {
        Step::Fill(fill)
        | Step::Return(fill)
        | Step::Overwrite(Overwrite { fill, old: None, .. }) => filled(fill, ALIVE),
        Step::Deficit(fill) => filled(fill, 0),
        Step::Overwrite(Overwrite { fill, slot, old: Some(old) }) => {
            vec![Reason::Overwrite { slot, old, value: fill.value }]
        }
        Step::Candidates(step) => candidates(step),
        Step::AddOne { deficit, answer } => vec![Reason::AddOne { deficit, answer }],
        Step::Offer(step) => offer(step),
        Step::Call { at, caller, visits } => vec![match (caller, visits) {
            (None, _) if at == dungeon.princess() => Reason::OnlyCall,
            (None, _) => Reason::FirstCall,
            (Some(caller), 1) => Reason::Call { caller, at },
            (Some(caller), _) => Reason::RepeatedCall { caller, at, visits },
        }],
        Step::Recall { at, value, .. } => vec![Reason::Recall { at, value }],
        Step::Guess(Guess { low, high, health }) if low == high => {
            vec![Reason::NothingToGuess { health }]
        }
        Step::Guess(Guess { low, high, health }) => vec![Reason::Guess { low, high, health }],
        Step::Reach(step) => reach(step),
        Step::Verdict(step) => narrowing(step),
        Step::Weigh(step) => weigh(step),
        Step::Choice(step) => vec![choice(step)],
        Step::KeepTotal(step) => vec![keep_total(step)],
        Step::KeepPair(step) => keep_pair(step),
        Step::Move(step) => vec![passes(step, dungeon)],
        Step::Limit { .. } => Vec::new(),
    }
}

fn filled(fill: Fill, floor: i64) -> Vec<Reason> {
    let measure = Measure::with_floor(floor);
    let Arithmetic { next, raw, value, .. } = fill.arithmetic(floor);
    let way_out = match (fill.chosen, fill.right.zip(fill.down)) {
        (None, _) => Reason::Princess { measure },
        (Some(way), None) => Reason::OnlyWay { way, value: next, measure },
        (Some(_), Some((right, down))) if right == down => Reason::WaysTie { value: next },
        (Some(way), Some((right, down))) => Reason::CheaperWay { way, right, down, measure },
    };
    let amount = fill.room.abs();
    let effect = match fill.room {
        ..0 => Reason::Monster { amount, value, measure },
        0 => Reason::EmptyRoom { value, measure },
        _ if raw == value => Reason::Potion { amount, value, measure },
        _ => Reason::PotionBelowFloor { amount, raw, measure },
    };
    vec![way_out, effect]
}

fn candidates(Candidates { fill, via_right: right, via_down: down }: Candidates) -> Vec<Reason> {
    let value = fill.value;
    let winner = if right == down {
        Reason::CandidatesTie { value }
    } else {
        Reason::SmallerCandidate { value }
    };
    vec![Reason::Candidates { right, down }, winner]
}

fn offer(Offer { at, from, arithmetic, held, taken, .. }: Offer) -> Vec<Reason> {
    let way = at.toward(from).unwrap_or(Direction::Down);
    let reply = match held {
        None => Reason::FirstOffer,
        Some(held) if taken => Reason::OfferTaken { held },
        Some(held) => Reason::OfferDeclined { held },
    };
    vec![Reason::Offer { from, need: arithmetic.next, value: arithmetic.value, way }, reply]
}

fn reach(Reach { left, above, chosen, entering, leaving, .. }: Reach) -> Vec<Reason> {
    let Some(health) = entering else { return vec![Reason::Unreached] };
    let entry = match chosen {
        None => Reason::StartsWithGuess { health },
        Some(_) if left.is_some() && above.is_some() => Reason::HealthierEntry { health },
        Some(way) => Reason::OnlyEntry { way, health },
    };
    vec![entry, leaving.map_or(Reason::Killed, |health| Reason::Leaves { health })]
}

fn narrowing(Narrowing { health, survived, low, high }: Narrowing) -> Vec<Reason> {
    vec![
        if survived { Reason::GuessSurvives { health } } else { Reason::GuessDies { health } },
        if low == high { Reason::Found { answer: low } } else { Reason::Narrowed { low, high } },
    ]
}

fn weigh(Weigh { from, pair, beaten_by, count, .. }: Weigh) -> Vec<Reason> {
    let Some(from) = from else { return vec![Reason::FirstPair { pair }] };
    let fate = match beaten_by {
        Some(by) => Reason::PairBeaten { by },
        None if count == 1 => Reason::PairKept,
        None => Reason::PairKeptToo,
    };
    vec![Reason::ExtendedPair { from, pair }, fate]
}

fn choice(Choice { right, down, chosen, pair, .. }: Choice) -> Reason {
    match (chosen, right.zip(down)) {
        (None, _) => Reason::GreedyArrives { need: pair.need },
        (Some(way), None) => Reason::GreedyAlongWall { need: pair.need, way },
        (Some(_), Some((right, down))) if right == down => Reason::GreedyTie { room: right },
        (Some(way), Some((right, down))) => Reason::GreedyLarger { way, right, down },
    }
}

fn keep_total(Merge { left, above, chosen, pair, .. }: Merge) -> Reason {
    match (chosen, left.zip(above)) {
        (None, _) => Reason::FirstTotal { total: pair.total },
        (Some(way), None) => Reason::OnlyTotal { way, total: pair.total },
        (Some(way), Some((left, above))) if left.before.total == above.before.total => {
            Reason::TotalsTie { way, total: left.before.total }
        }
        (Some(way), Some((left, above))) => {
            Reason::LargerTotal { way, left: left.before.total, above: above.before.total }
        }
    }
}

fn keep_pair(Merge { left, above, chosen, pair, .. }: Merge) -> Vec<Reason> {
    let Some(way) = chosen else { return vec![Reason::FirstPair { pair }] };
    let dropped = if way == Direction::Right { above } else { left };
    let Some(dropped) = dropped.map(|arrival| arrival.after) else {
        return vec![Reason::OnlyPair { way, pair }];
    };
    if dropped.need == pair.need {
        return vec![Reason::EqualNeed { way, need: pair.need }];
    }
    let mut reasons = vec![Reason::LowerNeed { way, need: pair.need, other: dropped.need }];
    if dropped.total > pair.total {
        reasons.push(Reason::YetLowerTotal { total: pair.total, other: dropped.total });
    }
    reasons
}

fn passes(Move { row, col, health }: Move, dungeon: &Dungeon) -> Reason {
    let at = Position::new(row, col);
    match dungeon.room(at) {
        room @ ..0 => Reason::PassesMonster { at, amount: -room, health },
        0 => Reason::PassesEmpty { at, health },
        amount => Reason::PassesPotion { at, amount, health },
    }
}
