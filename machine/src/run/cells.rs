//! The cells of a block: one slice, which can grow and shrink at both ends.

use std::ops::{Deref, DerefMut};

use super::value::Value;

/// Unlike a `VecDeque` it never wraps round, so finding a cell is only an addition.
#[derive(Clone, Default)]
pub struct Cells {
    values: Vec<Value>,
    /// The values before this are spare room.
    start: usize,
}

impl Cells {
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "it is part of the fast loop")]
    pub fn at(&mut self, index: usize) -> Option<&mut Value> {
        self.values.get_mut(self.start.checked_add(index)?)
    }

    pub fn insert(&mut self, index: usize, value: Value) {
        if index > 0 || self.is_empty() {
            return self.values.insert(self.start + index, value);
        }
        if self.start == 0 {
            self.start = self.values.len();
            self.values.extend_from_within(..);
        }
        self.start -= 1;
        self.values[self.start] = value;
    }

    pub fn remove(&mut self, index: usize) -> Value {
        if index > 0 {
            return self.values.remove(self.start + index);
        }
        let first = self[0];
        self.start += 1;
        if self.start > 2 * self.len() {
            self.values.drain(..std::mem::take(&mut self.start));
        }
        first
    }

    pub fn truncate(&mut self, length: usize) {
        self.values.truncate(self.start + length);
    }

    pub fn extend(&mut self, values: &[Value]) {
        self.values.extend_from_slice(values);
    }
}

/// Copies ever longer runs, which is many times faster in wasm than storing each cell.
pub fn fill(cells: &mut [Value], value: Value) {
    let Some(first) = cells.first_mut() else { return };
    *first = value;
    let mut filled = 1;
    while filled < cells.len() {
        let count = filled.min(cells.len() - filled);
        cells.copy_within(..count, filled);
        filled += count;
    }
}

impl From<Vec<Value>> for Cells {
    fn from(values: Vec<Value>) -> Self {
        Self { values, start: 0 }
    }
}

impl Deref for Cells {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.values[self.start..]
    }
}

impl DerefMut for Cells {
    fn deref_mut(&mut self) -> &mut [Value] {
        &mut self.values[self.start..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn behaves_as_a_vector_does() {
        let mut rng = fastrand::Rng::with_seed(174);
        let (mut cells, mut plain) = (Cells::default(), Vec::new());
        for step in 0..5000 {
            let index = [0, plain.len(), rng.usize(..=plain.len())][rng.usize(..3)];
            if index < plain.len() && rng.u8(..10) < 7 {
                assert_eq!(cells.remove(index), plain.remove(index));
            } else {
                cells.insert(index, Value::Int(step));
                plain.insert(index, Value::Int(step));
            }
            assert_eq!(*cells, *plain);
            assert_eq!(cells.at(index), plain.get_mut(index));
        }
    }
}
