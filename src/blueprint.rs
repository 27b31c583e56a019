//! A dungeon that has yet to be made. It comes a row at a time, so that the work can pause.

use crate::{Dungeon, Error};

/// Appends the rooms of the row with this index. It is called once for each, from the top.
type PushRow = Box<dyn FnMut(usize, &mut Vec<i32>)>;

pub(crate) struct Blueprint {
    pub rows: usize,
    pub cols: usize,
    made: usize,
    push_row: PushRow,
}

impl Blueprint {
    pub(crate) fn new(rows: usize, cols: usize, push_row: PushRow) -> Result<Self, Error> {
        Dungeon::area(rows, cols)?;
        Ok(Self { rows, cols, made: 0, push_row })
    }

    /// Appends the next `count` rows, or as many as are left.
    pub(crate) fn push_rows(&mut self, count: usize, rooms: &mut Vec<i32>) {
        let rows = self.made..self.rows.min(self.made + count);
        self.made = rows.end;
        rows.for_each(|row| (self.push_row)(row, rooms));
    }

    pub(crate) fn build(mut self) -> Result<Dungeon, Error> {
        let mut rooms = Dungeon::reserve(self.rows * self.cols)?;
        self.push_rows(self.rows, &mut rooms);
        Dungeon::new(self.rows, self.cols, rooms)
    }
}
