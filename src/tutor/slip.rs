//! The likely cause of one wrong cell.

use serde::Serialize;

use crate::Fill;
use crate::solve::ALIVE;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[doc(hidden)]
pub enum Slip {
    ForgotFloor,
    AddedRoom,
    LargerNeighbour,
    ZeroIsAlive,
    /// In a table of deficits, the floor of an ordinary table.
    FloorOfOne,
    OffByOne,
}

impl Slip {
    const SPECIFIC: [Self; 5] = [
        Self::ForgotFloor,
        Self::AddedRoom,
        Self::LargerNeighbour,
        Self::ZeroIsAlive,
        Self::FloorOfOne,
    ];

    /// Why someone would write `given` instead of the fill's value, if exactly one reason fits.
    #[must_use]
    pub fn diagnose(fill: &Fill, floor: i64, given: i64) -> Option<Self> {
        if given == fill.value {
            return None;
        }
        let mut fitting =
            Self::SPECIFIC.into_iter().filter(|slip| slip.value(fill, floor) == Some(given));
        match (fitting.next(), fitting.next()) {
            (Some(slip), None) => Some(slip),
            (None, _) => (given.abs_diff(fill.value) == 1).then_some(Self::OffByOne),
            (Some(_), Some(_)) => None,
        }
    }

    /// Whether this cell would catch the slip and tell it from the others.
    pub(crate) fn shows_in(self, fill: &Fill, floor: i64) -> bool {
        self.value(fill, floor)
            .is_some_and(|given| Self::diagnose(fill, floor, given) == Some(self))
    }

    /// What someone with this slip would write, if it can be made in a table with this floor.
    fn value(self, fill: &Fill, floor: i64) -> Option<i64> {
        let arithmetic = fill.arithmetic(floor);
        let with_floor = |floor| fill.arithmetic(floor).value;
        match self {
            Self::ForgotFloor => Some(arithmetic.raw),
            Self::AddedRoom => Some((arithmetic.next + fill.room).max(floor)),
            Self::LargerNeighbour => Some((fill.right.max(fill.down)? - fill.room).max(floor)),
            Self::ZeroIsAlive => (floor == ALIVE).then(|| with_floor(0)),
            Self::FloorOfOne => (floor != ALIVE).then(|| with_floor(ALIVE)),
            Self::OffByOne => Some(fill.value + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;

    fn diagnose(
        room: i64,
        right: Option<i64>,
        down: Option<i64>,
        floor: i64,
        given: i64,
    ) -> Option<Slip> {
        Slip::diagnose(&Fill::new(Position::ENTRANCE, room, right, down, floor), floor, given)
    }

    #[test]
    fn each_slip_is_named_from_its_number() {
        assert_eq!(diagnose(30, Some(6), None, 1, -24), Some(Slip::ForgotFloor));
        assert_eq!(diagnose(30, Some(6), None, 1, 36), Some(Slip::AddedRoom));
        assert_eq!(diagnose(-10, Some(5), Some(1), 1, 15), Some(Slip::LargerNeighbour));
        assert_eq!(diagnose(-5, None, None, 0, 6), Some(Slip::FloorOfOne));
        assert_eq!(diagnose(-10, Some(5), Some(1), 1, 12), Some(Slip::OffByOne));
    }

    #[test]
    fn a_specific_cause_outranks_off_by_one() {
        assert_eq!(diagnose(-5, None, None, 1, 5), Some(Slip::ZeroIsAlive));
        assert_eq!(diagnose(30, Some(6), None, 1, 0), Some(Slip::ZeroIsAlive));
        assert_eq!(diagnose(-2, Some(5), Some(6), 1, 8), Some(Slip::LargerNeighbour));
    }

    #[test]
    fn nothing_is_guessed() {
        // Forgetting the floor and a floor of 0 both give 0.
        assert_eq!(diagnose(6, Some(6), None, 1, 0), None);
        assert_eq!(diagnose(-10, Some(5), Some(1), 1, 99), None);
        assert_eq!(diagnose(-10, Some(5), Some(1), 1, 11), None);
    }
}
