//! The recurrence, one cell at a time. In wasm, `simd` fills all that it can eight at a time.

use std::ops::Range;

/// Spare cells at each end of the row of needs, which the vector kernels run over.
pub(super) const MARGIN: usize = 7;

/// An integer type for needs: `i32` while [`fits_i32`], otherwise `i64`.
pub(super) trait Need: Copy + Ord + From<i32> + Into<i64> {
    /// The need past the edge. With the values of [`MARGIN`] rooms added or taken away, it neither
    /// overflows nor comes down to a real need.
    const WALL: Self;

    /// It wraps, since a caller may learn only afterwards that the rooms were too large.
    fn minus(self, room: i32) -> Self;
}

impl Need for i32 {
    const WALL: Self = 3 << 29;

    fn minus(self, room: i32) -> Self {
        self.wrapping_sub(room)
    }
}

impl Need for i64 {
    const WALL: Self = 1 << 61;

    fn minus(self, room: i32) -> Self {
        self.wrapping_sub(room.into())
    }
}

/// Whether `i32` will do. No need exceeds 1 plus the damage of a route made only of the worst
/// monster; this keeps that below 2^30, and the values of [`MARGIN`] rooms below 2^29.
pub(super) fn fits_i32(rows: usize, cols: usize, magnitude: u32) -> bool {
    (rows + cols + 2 * MARGIN) as u64 * u64::from(magnitude) < 1 << 30
}

/// Fills a dungeon's rows from the bottom up, in one band or in several.
pub(super) struct Filler<N> {
    pub cols: usize,
    /// The needs of the last row filled, between two margins.
    pub needs: Vec<N>,
    /// The largest absolute value among the rooms filled. Finding it on the way costs far less than
    /// a pass of its own.
    pub magnitude: u32,
}

/// Whole rows of rooms, and where to keep their needs, if anywhere.
pub(super) struct Band<'a, N> {
    pub rooms: &'a [i32],
    pub table: Option<&'a mut [N]>,
}

impl<N: Need> Filler<N> {
    /// Under the last row are walls, but for a way out of the princess's room that needs 1.
    pub(super) fn new(cols: usize) -> Self {
        let mut needs = vec![N::WALL; cols + 2 * MARGIN];
        needs[MARGIN + cols - 1] = N::from(1);
        Self { cols, needs, magnitude: 0 }
    }

    /// The need of the first room of the last row filled.
    pub(super) fn first_need(&self) -> i64 {
        self.needs[MARGIN].into()
    }

    /// Fills the rows that are next above those done.
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    pub(super) fn fill(&mut self, mut band: Band<N>) {
        let rows = band.rooms.len() / self.cols;
        self.fill_top(&mut band, rows);
    }

    /// Fills a band's top `rows` rows. Those under them must be done.
    pub(super) fn fill_top(&mut self, band: &mut Band<N>, rows: usize) {
        for row in (0..rows).rev() {
            self.fill_cells(band, row, 0..self.cols, N::WALL);
        }
    }

    /// Fills part of one row, starting from the need to its `right`.
    pub(super) fn fill_cells(
        &mut self,
        band: &mut Band<N>,
        row: usize,
        cols: Range<usize>,
        mut right: N,
    ) {
        for col in cols.rev() {
            let (room, need) = (band.rooms[row * self.cols + col], &mut self.needs[MARGIN + col]);
            self.magnitude = self.magnitude.max(room.unsigned_abs());
            right = right.min(*need).minus(room).max(N::from(1));
            *need = right;
            if let Some(table) = &mut band.table {
                table[row * self.cols + col] = right;
            }
        }
    }
}
