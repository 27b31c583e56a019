//! Refusing work that will not fit in memory, before it starts.
//!
//! An allocation that fails aborts, which in wasm is a trap. So a call first takes the large blocks
//! that it will need, in a way that can fail, and gives them back for the work to find.

use std::hint::black_box;

use crate::solve::{Flood, table_bytes};
use crate::{Cause, Dungeon, Error, Method};

/// Several kilobytes smaller than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Room for all the smaller allocations of a call.
const MARGIN: usize = 12 << 20;
/// Memory never shrinks, so the margin is not taken while it is too small to run out.
const SMALL_MEMORY: u64 = 32 << 20;

pub(super) type Blocks = Vec<Vec<u8>>;

/// Blocks of these sizes in bytes, if they can be had together and leave a margin.
pub(super) fn take(sizes: &[usize]) -> Result<Blocks, Error> {
    let block = |bytes| {
        let mut block = Vec::new();
        block.try_reserve_exact(bytes).map_err(|_| Cause::OutOfMemory)?;
        // The compiler may leave out an allocation that nothing reads.
        Ok(black_box(block))
    };
    let blocks = sizes.iter().map(|&bytes| block(bytes)).collect::<Result<Blocks, Error>>()?;
    if memory_bytes() > SMALL_MEMORY {
        block(MARGIN)?;
    }
    Ok(blocks)
}

/// Whether blocks of these sizes can be had.
pub(super) fn check(sizes: &[usize]) -> Result<(), Error> {
    take(sizes).map(drop)
}

/// Whether a dungeon's table and a method's trace can be made.
pub(super) fn check_for(dungeon: &Dungeon, method: Method) -> Result<(), Error> {
    let table = table_of(dungeon);
    check(&[table, trace_of(method, dungeon.rooms().len(), table)])
}

pub(super) fn table_of(dungeon: &Dungeon) -> usize {
    table_bytes(dungeon.rows(), dungeon.cols(), dungeon.magnitude())
}

/// The bytes that a method's trace keeps beside the table, as far as they grow with the rooms.
pub(super) fn trace_of(method: Method, rooms: usize, table: usize) -> usize {
    match method {
        // A pair is two numbers of the table's width.
        Method::BestSum | Method::Forward => 2 * table,
        Method::BinarySearch => Flood::bytes(rooms),
        _ => 0,
    }
}

fn memory_bytes() -> u64 {
    #[cfg(target_arch = "wasm32")]
    return (std::arch::wasm32::memory_size(0) as u64) << 16;
    #[cfg(not(target_arch = "wasm32"))]
    0
}
