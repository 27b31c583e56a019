//! Making a dungeon for JavaScript in slices, between which the page can draw and hear input.

use js_sys::Int32Array;
use wasm_bindgen::prelude::*;

use super::{foreign, grid};
use crate::Error;
use crate::blueprint::Blueprint;

/// A few milliseconds of work, with the first use of their memory.
const ROOMS_IN_SLICE: usize = 1 << 19;

#[wasm_bindgen]
pub struct Builder {
    blueprint: Blueprint,
    cells: Int32Array,
    filled: u32,
}

impl Builder {
    pub(super) fn new(blueprint: Blueprint) -> Result<Self, Error> {
        let cells = foreign::empty_int32_array(blueprint.rows * blueprint.cols)?;
        Ok(Self { blueprint, cells, filled: 0 })
    }
}

#[wasm_bindgen]
impl Builder {
    /// Does one slice, and says whether more are left.
    pub fn advance(&mut self) -> bool {
        let mut rooms = Vec::new();
        self.blueprint.push_rows(ROOMS_IN_SLICE / self.blueprint.cols, &mut rooms);
        let slice = Int32Array::from(&rooms[..]);
        self.cells.set(&slice, self.filled);
        self.filled += slice.length();
        self.filled < self.cells.length()
    }

    #[wasm_bindgen(unchecked_return_type = "FlatGrid")]
    pub fn grid(&self) -> JsValue {
        grid::of_cells(self.blueprint.rows, self.blueprint.cols, &self.cells)
    }
}
