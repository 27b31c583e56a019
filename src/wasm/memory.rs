//! Refusing work that will not fit in memory, before it starts.
//!
//! An allocation that fails aborts, which in wasm is a trap. So a call first takes the large blocks
//! that it will need, in a way that can fail, and gives them back for the work to find.

use std::hint::black_box;

use crate::solve::{Pair, table_bytes};
use crate::{Cause, Dungeon, Error, Method};

/// Several kilobytes smaller than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Room for all the smaller allocations of a call.
const MARGIN: usize = 12 << 20;
/// Memory never shrinks, so the margin is not taken while it is too small to run out.
const SMALL_MEMORY: u64 = 32 << 20;

/// Whether blocks of these sizes in bytes can be had together.
pub(super) fn check(first: usize, second: usize) -> Result<(), Error> {
    let margin = if memory_bytes() + (first + second) as u64 > SMALL_MEMORY { MARGIN } else { 0 };
    let mut blocks: [Vec<u8>; 3] = Default::default();
    for (block, bytes) in blocks.iter_mut().zip([first, second, margin]) {
        block.try_reserve_exact(bytes).map_err(|_| Cause::OutOfMemory)?;
    }
    // The compiler may leave out an allocation that nothing reads.
    black_box(&blocks);
    Ok(())
}

/// Whether a dungeon's table and a method's trace can be made.
pub(super) fn check_for(dungeon: &Dungeon, method: Method) -> Result<(), Error> {
    let bytes_per_room = match method {
        Method::BestSum | Method::Forward => size_of::<Pair>(),
        Method::BinarySearch => size_of::<i64>(),
        _ => 0,
    };
    check(table_bytes(dungeon), bytes_per_room * dungeon.rooms().len())
}

fn memory_bytes() -> u64 {
    #[cfg(target_arch = "wasm32")]
    return (std::arch::wasm32::memory_size(0) as u64) << 16;
    #[cfg(not(target_arch = "wasm32"))]
    0
}
