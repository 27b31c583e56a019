//! The common cases of the common instructions, in one tight loop.
//!
//! This only saves time: [`step`](super::step) says what each instruction means, and takes over
//! wherever anything is unusual. A recorded run does not come here at all.
#![expect(
    clippy::inline_always,
    reason = "the wasm is optimised for size, which would leave calls in this loop"
)]

use super::arithmetic::{arithmetic, convert};
use super::code::{Instruction, Operation, is_among};
use super::heap::Heap;
use super::library::offset;
use super::value::Value;
use crate::ir::{Builtin, Number};

/// Runs from `next` to the first instruction that it cannot do, or until no steps are left, and returns that place.
#[inline(never)]
pub fn run(
    instructions: &[Instruction],
    mut next: usize,
    registers: &mut [Value],
    heap: &mut Heap,
    steps_left: &mut u64,
) -> usize {
    let mut steps = *steps_left;
    while steps > 0 {
        let Some(following) = attempt(instructions, next, registers, heap) else { break };
        next = following;
        steps -= 1;
    }
    *steps_left = steps;
    next
}

/// Does one instruction and returns the place of the next, or changes nothing.
#[inline(always)]
fn attempt(
    instructions: &[Instruction],
    at: usize,
    registers: &mut [Value],
    heap: &mut Heap,
) -> Option<usize> {
    let get = |register: u16| registers.get(usize::from(register)).copied();
    let int = |register: u16| match registers.get(usize::from(register)) {
        Some(&Value::Int(value)) => Some(value),
        _ => None,
    };
    let fitting = |operation: &Operation, value: i64| {
        (i32::try_from(value).is_ok() || operation.number == Number::I64)
            .then_some(Value::Int(value))
    };
    let (to, value) = match *instructions.get(at)? {
        Instruction::Move { to, from } => (to, get(from)?),
        Instruction::Add(ref it) => {
            (it.to, fitting(it, int(it.left)?.checked_add(int(it.right)?)?)?)
        }
        Instruction::Subtract(ref it) => {
            (it.to, fitting(it, int(it.left)?.checked_sub(int(it.right)?)?)?)
        }
        Instruction::Min(ref it) => (it.to, Value::Int(int(it.left)?.min(int(it.right)?))),
        Instruction::Max(ref it) => (it.to, Value::Int(int(it.left)?.max(int(it.right)?))),
        Instruction::Arithmetic(ref it) => (
            it.to,
            set(arithmetic(it.operator, it.number, it.overflow, get(it.left)?, get(it.right)?)
                .ok()?)?,
        ),
        Instruction::Convert { source, target, overflow, to, from } => {
            (to, set(convert(source, target, overflow, get(from)?).ok()?)?)
        }
        Instruction::Load { to, sequence, index } => {
            (to, set(*heap.cell(get(sequence)?, int(index)?)?)?)
        }
        Instruction::Store { sequence, index, from } => {
            *heap.cell(get(sequence)?, int(index)?)? = get(from)?;
            return Some(at + 1);
        }
        Instruction::Jump { target } => return Some(target as usize),
        Instruction::Branch { condition, when, target } => {
            return Some(if (int(condition)? != 0) == when { target as usize } else { at + 1 });
        }
        Instruction::BranchOnOrder { orders, left, right, target, .. } => {
            return Some(if is_among(orders, int(left)?, int(right)?) {
                target as usize
            } else {
                at + 1
            });
        }
        Instruction::Builtin { builtin, to, arguments } => match (builtin, get(arguments.first)?) {
            (Builtin::Length, Value::Slice { length, .. }) => (to, Value::Int(length.into())),
            (Builtin::Length, Value::Object(id)) if !heap[id].cells.is_empty() => {
                (to, Value::count(heap[id].cells.len()))
            }
            (Builtin::Offset, sequence) => (to, offset(sequence, int(arguments.first + 1)?).ok()?),
            (Builtin::Same, value @ (Value::Int(_) | Value::Null)) => {
                (to, Value::Int((value == set(get(arguments.first + 1)?)?).into()))
            }
            (Builtin::NonNull, value @ (Value::Int(_) | Value::Object(_))) => (to, value),
            _ => return None,
        },
        _ => return None,
    };
    *registers.get_mut(usize::from(to))? = value;
    Some(at + 1)
}

/// An unset value must learn the line that reads it.
#[inline(always)]
fn set(value: Value) -> Option<Value> {
    (!matches!(value, Value::Unset(_))).then_some(value)
}
