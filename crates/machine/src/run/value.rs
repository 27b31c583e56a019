//! What a register or a cell holds.

use crate::ir::ill_typed;
use crate::{Crash, Diagnostic, Result};

/// The index of a block in the [heap](super::heap::Heap).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BlockId(pub u32);

/// See [`crate::ir`] for what each stands for. `==` is identity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Int(i64),
    Float(f64),
    Null,
    /// With the line that first read it, or 0.
    Unset(u32),
    Text(BlockId),
    Object(BlockId),
    Pointer(BlockId, i32),
    Slice {
        block: BlockId,
        start: u32,
        length: u32,
    },
    Closure {
        function: u32,
        captures: BlockId,
    },
}

impl Value {
    pub fn count(count: usize) -> Self {
        Self::Int(signed(count))
    }

    pub fn int(self) -> Result<i64> {
        if let Self::Int(value) = self { Ok(value) } else { Err(self.misused()) }
    }

    pub fn float(self) -> Result<f64> {
        if let Self::Float(value) = self { Ok(value) } else { Err(self.misused()) }
    }

    /// The block that it keeps alive.
    pub fn block(self) -> Option<BlockId> {
        match self {
            Self::Int(_) | Self::Float(_) | Self::Null | Self::Unset(_) => None,
            Self::Text(block)
            | Self::Object(block)
            | Self::Pointer(block, _)
            | Self::Slice { block, .. }
            | Self::Closure { captures: block, .. } => Some(block),
        }
    }

    /// Why an operation cannot use this value.
    #[cold]
    pub fn misused(self) -> Diagnostic {
        match self {
            Self::Unset(line) => Diagnostic::new(line, Crash::Uninitialised),
            Self::Null => Crash::Null.into(),
            _ => ill_typed(),
        }
    }
}

pub fn signed(count: usize) -> i64 {
    i64::try_from(count).unwrap_or(i64::MAX)
}

/// A count or index, which the limits keep far below 2³².
pub fn narrow(count: usize) -> u32 {
    u32::try_from(count).unwrap_or(u32::MAX)
}
