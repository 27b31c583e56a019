//! How a view says which board it wants, and which part of it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::trace::CellSource;
use crate::{Dungeon, Position};

#[derive(Clone, Copy, Tsify)]
pub(super) struct Layer {
    pub kind: LayerKind,
    /// The steps done in a trace, or the start health for a reach.
    pub amount: i64,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LayerKind {
    Rooms,
    /// The finished table.
    Needs,
    Trace,
    Reach,
    Quiz,
}

/// A rectangle of rooms.
#[derive(Clone, Copy, Tsify)]
pub(super) struct Area {
    pub row: usize,
    pub col: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Area {
    pub(super) fn whole(dungeon: &Dungeon) -> Self {
        Self { row: 0, col: 0, rows: dungeon.rows(), cols: dungeon.cols() }
    }

    /// The part that lies in the dungeon.
    pub(super) fn within(self, dungeon: &Dungeon) -> Self {
        let (rows, cols) =
            (dungeon.rows().saturating_sub(self.row), dungeon.cols().saturating_sub(self.col));
        Self { rows: self.rows.min(rows), cols: self.cols.min(cols), ..self }
    }

    /// Visits a `height` × `width` lattice over the area, row after row, both far edges included.
    pub(super) fn sample(self, height: usize, width: usize, mut visit: impl FnMut(Position)) {
        let spread = |start, len: usize, count: usize| {
            (0..count).map(move |index| start + index * (len - 1) / (count - 1).max(1))
        };
        let cols: Vec<_> = spread(self.col, self.cols, width).collect();
        for row in spread(self.row, self.rows, height) {
            for &col in &cols {
                visit(Position::new(row, col));
            }
        }
    }
}

/// The values at the two ends of a heat map's colours.
#[derive(Clone, Copy, Serialize, Tsify)]
pub(super) struct Span {
    pub low: i64,
    pub high: i64,
}

impl Span {
    /// Estimated from at most 48 × 48 cells, so that it costs the same at every size.
    pub(super) fn of(sheet: &CellSource<'_>, area: Area) -> Self {
        let mut span: Option<Self> = None;
        area.sample(area.rows.min(48), area.cols.min(48), |at| {
            if let Some(value) = sheet(at).value {
                let Self { low, high } = span.unwrap_or(Self { low: value, high: value });
                span = Some(Self { low: low.min(value), high: high.max(value) });
            }
        });
        span.unwrap_or(Self { low: 1, high: 1 })
    }
}
