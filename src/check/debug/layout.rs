//! How a program's places map to rooms.

use serde::Serialize;

use crate::{Dungeon, Position};

/// A room, or a cell of padding outside the dungeon.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Spot {
    pub row: i64,
    pub col: i64,
}

impl Spot {
    pub(super) fn room(self, dungeon: &Dungeon) -> Option<Position> {
        let at = Position::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        dungeon.contains(at).then_some(at)
    }

    /// The spot diagonally past the princess, whose row and column count the dungeon's.
    pub(super) fn size(dungeon: &Dungeon) -> Self {
        Position::new(dungeon.rows(), dungeon.cols()).into()
    }

    pub(super) fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }

    /// Whether one move leads from here to `next`.
    pub(super) fn leads_to(self, next: Self) -> bool {
        matches!((next.row - self.row, next.col - self.col), (0, 1) | (1, 0))
    }
}

impl From<Position> for Spot {
    fn from(at: Position) -> Self {
        let signed = |index| i64::try_from(index).unwrap_or(i64::MAX);
        Self { row: signed(at.row), col: signed(at.col) }
    }
}

/// How one of a place's coordinates gives a row or a column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Axis {
    pub coordinate: usize,
    /// How much padding comes first.
    offset: i64,
    /// It counts from the princess's side.
    flipped: bool,
}

impl Axis {
    /// The plainest first, which is how ties are broken.
    fn all(coordinates: usize) -> impl Iterator<Item = Self> + Clone {
        [(0, false), (1, false), (0, true), (1, true)].into_iter().flat_map(
            move |(offset, flipped)| {
                (0..coordinates).map(move |coordinate| Self { coordinate, offset, flipped })
            },
        )
    }

    pub(super) fn index(self, coordinates: &[i64], side: i64) -> Option<i64> {
        let index = coordinates.get(self.coordinate)? - self.offset;
        Some(if self.flipped { side - 1 - index } else { index })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stride {
    /// The length of a row, and this much padding.
    Side(i64),
    Fixed(i64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// `dp[i][j]`, `memo["1,2"]`, `need(i, j)`.
    Grid { row: Axis, col: Axis },
    /// `dp[i * n + j]`; by columns if `transposed`.
    Flat { stride: Stride, offset: i64, transposed: bool },
    /// `dp[j]`: one row, or if `transposed` one column, that is used again for each.
    Rolling { slot: Axis, transposed: bool },
}

impl Layout {
    /// Every layout that gives each room a place of its own. `fixed` are strides worth trying.
    pub(super) fn whole(coordinates: usize, fixed: &[i64]) -> Vec<Self> {
        let axes = Axis::all(coordinates);
        let grids = (axes.clone())
            .flat_map(|row| axes.clone().map(move |col| (row, col)))
            .filter(|(row, col)| row.coordinate != col.coordinate)
            .map(|(row, col)| Self::Grid { row, col });
        let strides = (0..=2).map(Stride::Side).chain(fixed.iter().copied().map(Stride::Fixed));
        let flats = strides.filter(|_| coordinates == 1).flat_map(|stride| {
            [(0, false), (1, false), (0, true)].map(|(offset, transposed)| Self::Flat {
                stride,
                offset,
                transposed,
            })
        });
        grids.chain(flats).collect()
    }

    pub(super) fn rolling(
        coordinates: usize,
        is_slot: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = Self> {
        Axis::all(coordinates)
            .filter(move |slot| is_slot(slot.coordinate))
            .flat_map(|slot| [false, true].map(|transposed| Self::Rolling { slot, transposed }))
    }

    /// Where a place is. A rolling layout cannot tell its row, or column, and takes `line`'s.
    pub(super) fn spot(self, coordinates: &[i64], dungeon: &Dungeon, line: Spot) -> Option<Spot> {
        let size = Spot::size(dungeon);
        let turned = |spot: Spot, transposed| if transposed { spot.transposed() } else { spot };
        match self {
            Self::Grid { row, col } => Some(Spot {
                row: row.index(coordinates, size.row)?,
                col: col.index(coordinates, size.col)?,
            }),
            Self::Flat { stride, offset, transposed } => {
                let stride = match stride {
                    Stride::Side(padding) => turned(size, transposed).col + padding,
                    Stride::Fixed(stride) => stride,
                };
                let key = coordinates.first()?;
                let (row, col) = (key.div_euclid(stride) - offset, key.rem_euclid(stride) - offset);
                Some(turned(Spot { row, col }, transposed))
            }
            Self::Rolling { slot, transposed } => {
                let col = slot.index(coordinates, turned(size, transposed).col)?;
                Some(turned(Spot { row: turned(line, transposed).row, col }, transposed))
            }
        }
    }

    /// The coordinates that say nothing of the room, such as a pair's index or a helper's `m`.
    pub(super) fn surplus(self, coordinates: &[i64]) -> Vec<i64> {
        let is_used = |index: usize| match self {
            Self::Grid { row, col } => index == row.coordinate || index == col.coordinate,
            Self::Flat { .. } => index == 0,
            // One before it chooses between two rows that take turns.
            Self::Rolling { slot, .. } => index <= slot.coordinate,
        };
        (0..coordinates.len())
            .filter(|&index| !is_used(index))
            .map(|index| coordinates[index])
            .collect()
    }

    /// Turns a spot so that a rolling layout's slots run along a row, or turns it back.
    pub(super) fn upright(self, spot: Spot) -> Spot {
        match self {
            Self::Rolling { transposed: true, .. } => spot.transposed(),
            _ => spot,
        }
    }

    pub(super) fn is_rolling(self) -> bool {
        matches!(self, Self::Rolling { .. })
    }
}
