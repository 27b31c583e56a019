//! The recurrence, one cell at a time.

use std::ops::Sub;

/// An integer type for needs: `i32` while it cannot overflow, otherwise `i64`.
pub(super) trait Need: Copy + Ord + From<i32> + Sub<Output = Self> {
    /// The need past the edge. Every room has a cheaper way, so nothing is subtracted from it.
    const WALL: Self;
}

impl Need for i32 {
    const WALL: Self = Self::MAX;
}

impl Need for i64 {
    const WALL: Self = Self::MAX;
}

/// The needs under the last row: walls, but for a way out of the princess's room that needs 1.
pub(super) fn below_the_dungeon<N: Need>(cols: usize) -> Vec<N> {
    let mut needs = vec![N::WALL; cols];
    needs[cols - 1] = N::from(1);
    needs
}

/// Turns the `needs` below `rooms` into their own, right to left, and returns the leftmost.
///
/// `right` is the need just past the last of the rooms.
pub(super) fn fill_row<N: Need>(rooms: &[i32], needs: &mut [N], mut right: N) -> N {
    for (need, &room) in needs.iter_mut().zip(rooms).rev() {
        right = (right.min(*need) - N::from(room)).max(N::from(1));
        *need = right;
    }
    right
}

/// Turns the `needs` below whole rows of `rooms` into the top row's, copying each row to `table`.
pub(super) fn fill_rows<N: Need>(rooms: &[i32], needs: &mut [N], mut table: Option<&mut [N]>) {
    let cols = needs.len();
    for (row, rooms) in rooms.chunks_exact(cols).enumerate().rev() {
        fill_row(rooms, needs, N::WALL);
        if let Some(table) = &mut table {
            table[row * cols..][..cols].copy_from_slice(needs);
        }
    }
}
