//! Which branches of its listing a step takes. A listing marks its lines with these names.

use super::forward::Merge;
use super::table::Candidates;
use super::{Fill, Step};
use crate::{Direction, Position};

/// The step's kind, then its branches.
pub(super) fn cues(step: Step) -> Vec<&'static str> {
    let (branch, entered) = match step {
        Step::Fill(fill) | Step::Deficit(fill) | Step::Candidates(Candidates { fill, .. }) => {
            (Some(region(fill)), None)
        }
        Step::Return(fill) => (fill.chosen.map(|_| "onward"), None),
        Step::Offer(offer) => (offer.at.toward(offer.from).map(way), None),
        Step::Reach(reach) => {
            (Some(if reach.entering.is_some() { "entered" } else { "unreached" }), Some(reach.at))
        }
        Step::Verdict(verdict) => (Some(if verdict.survived { "survived" } else { "died" }), None),
        Step::Weigh(weigh) => (weigh.beaten_by.is_none().then_some("kept"), None),
        Step::Choice(choice) => (Some(choice.chosen.map_or("arrived", way)), None),
        Step::KeepTotal(merge) => (merge.chosen.map(way), Some(merge.at)),
        Step::KeepPair(merge) => (Some(deciding_need(merge)), Some(merge.at)),
        _ => (None, None),
    };
    let mut cues = vec![step.kind()];
    cues.extend(branch);
    cues.extend_from_slice(entered.map_or(&[], ways_in));
    cues
}

fn way(direction: Direction) -> &'static str {
    match direction {
        Direction::Right => "right",
        Direction::Down => "down",
    }
}

fn region(fill: Fill) -> &'static str {
    match (fill.down.is_none(), fill.right.is_none()) {
        (true, true) => "princess",
        (true, false) => "last-row",
        (false, true) => "last-col",
        (false, false) => "inner",
    }
}

fn ways_in(at: Position) -> &'static [&'static str] {
    match (at.row, at.col) {
        (0, 0) => &["entrance"],
        (0, _) => &["has-left"],
        (_, 0) => &["has-above"],
        _ => &["has-left", "has-above"],
    }
}

/// A way in that does not exist has an infinite need, so it never ties.
fn deciding_need(Merge { left, above, .. }: Merge) -> &'static str {
    match left.zip(above) {
        Some((left, above)) if left.after.need == above.after.need => "equal-need",
        _ => "lower-need",
    }
}
