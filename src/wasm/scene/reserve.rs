//! Taking the memory for a change before the change is made.

use wasm_bindgen::prelude::*;

use super::Scene;
use crate::magnitude::magnitude;
use crate::solve::{Flood, table_bytes};
use crate::wasm::grid;
use crate::wasm::memory::{self, Blocks};
use crate::{Dungeon, Error};

/// A few milliseconds of page faults.
const BYTES_IN_SLICE: usize = 2 << 20;
/// The smallest page that a system has.
const PAGE_BYTES: usize = 4096;

/// Blocks like those that some work will ask for. Once this is freed, the work finds them.
///
/// The first use of a page of memory costs more than all our work on it. That work cannot pause,
/// but writing to each page beforehand can.
#[wasm_bindgen]
pub struct Reserve {
    untouched: Blocks,
    touched: Blocks,
    /// In the last block of `untouched`.
    offset: usize,
}

#[wasm_bindgen]
impl Reserve {
    /// Touches one slice, and says whether more are left.
    pub fn advance(&mut self) -> bool {
        let Some(block) = self.untouched.last_mut() else { return false };
        let rest = &mut block.spare_capacity_mut()[self.offset..];
        for byte in rest.iter_mut().take(BYTES_IN_SLICE).step_by(PAGE_BYTES) {
            byte.write(0);
        }
        self.offset += BYTES_IN_SLICE;
        if self.offset >= block.capacity() {
            self.touched.extend(self.untouched.pop());
            self.offset = 0;
        }
        true
    }
}

#[wasm_bindgen]
impl Scene {
    /// For a method's trace, and a flood if he `walks`, on `grid` or else on this dungeon.
    pub fn reserve(
        &self,
        method: &str,
        walks: bool,
        #[wasm_bindgen(unchecked_param_type = "FlatGrid | undefined")] grid: JsValue,
    ) -> Result<Reserve, JsValue> {
        let (rooms, loaded, table) = if grid.is_undefined() {
            (self.dungeon.rooms().len(), 0, memory::table_of(&self.dungeon))
        } else {
            let (rooms, table) = guess_table(&grid)?;
            (rooms, rooms * size_of::<i32>(), table)
        };
        let trace = memory::trace_of(method.parse()?, rooms, table);
        let flood = if walks { Flood::bytes(rooms) } else { 0 };
        // What the cache gives up serves again, if it is large enough.
        let beyond = |wanted: usize, held: usize| if wanted > held { wanted } else { 0 };
        let [held_table, held_trace, held_flood] = self.cached_bytes();
        let mut untouched = memory::take(&[
            loaded,
            beyond(table, held_table),
            beyond(trace, held_trace),
            beyond(flood, held_flood),
        ])?;
        untouched.retain(|block| block.capacity() > BYTES_IN_SLICE);
        Ok(Reserve { untouched, touched: Blocks::new(), offset: 0 })
    }
}

impl Scene {
    fn cached_bytes(&self) -> [usize; 3] {
        let (cache, rooms) = (&self.cache, self.dungeon.rooms().len());
        let table = memory::table_of(&self.dungeon);
        [
            cache.solution.get().map_or(0, |_| table),
            cache.trace.as_ref().map_or(0, |trace| memory::trace_of(trace.method(), rooms, table)),
            cache.flood.as_ref().map_or(0, |_| Flood::bytes(rooms)),
        ]
    }
}

/// A grid's rooms, and its table's bytes going by its first row. A wrong guess costs only time.
fn guess_table(grid: &JsValue) -> Result<(usize, usize), Error> {
    let (rows, cols, cells) = grid::read_flat(grid)?;
    let mut first_row = vec![0; cols];
    cells.copy_to(0, &mut first_row)?;
    Ok((Dungeon::area(rows, cols)?, table_bytes(rows, cols, magnitude(&first_row))))
}
