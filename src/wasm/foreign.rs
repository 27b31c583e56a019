//! Calls into JavaScript that may throw: on a caller's value, which may be a proxy or have getters,
//! and for large arrays, which may not fit in memory.
//!
//! Each is imported with `catch`. An exception that passed through the wasm would skip its frames'
//! clean-up, and leak their stack and memory until the module stopped working.

use js_sys::{Float64Array, Int32Array, Reflect};
use wasm_bindgen::prelude::*;

use super::to_integer;
use crate::Cause;

#[wasm_bindgen]
extern "C" {
    /// What passes for an `Int32Array`.
    pub(super) type Cells;

    #[wasm_bindgen(method, catch)]
    fn subarray(this: &Cells, start: usize, end: usize) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = ["Int32Array", "prototype", "set"], js_name = call, catch)]
    fn copy(target: &mut [i32], source: &JsValue) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = Array, js_name = isArray, catch)]
    fn try_is_array(value: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(js_name = String, catch)]
    pub(super) fn stringify(value: &JsValue) -> Result<String, JsValue>;

    #[wasm_bindgen(js_name = Int32Array)]
    type Integers;

    #[wasm_bindgen(constructor, js_class = Int32Array, catch)]
    fn copy_of(rooms: &[i32]) -> Result<Integers, JsValue>;

    #[wasm_bindgen(constructor, js_class = Int32Array, catch)]
    fn of_length(len: usize) -> Result<Integers, JsValue>;

    #[wasm_bindgen(js_name = Float64Array)]
    type Numbers;

    #[wasm_bindgen(constructor, js_class = Float64Array, catch)]
    fn zeros(len: usize) -> Result<Numbers, JsValue>;
}

impl Cells {
    /// Fills `rooms` with the cells from `start` on.
    pub(super) fn copy_to(&self, start: usize, rooms: &mut [i32]) -> Result<(), Cause> {
        let source = self.subarray(start, start + rooms.len());
        source.and_then(|source| copy(rooms, &source)).map_err(|_| Cause::NotAGrid)
    }
}

pub(super) fn is_array(value: &JsValue) -> bool {
    try_is_array(value).unwrap_or(false)
}

pub(super) fn field(object: &JsValue, name: &str) -> Result<JsValue, Cause> {
    Reflect::get(object, &name.into()).map_err(|_| Cause::NotAGrid)
}

pub(super) fn item(array: &JsValue, index: usize) -> Result<JsValue, Cause> {
    Reflect::get(array, &index.into()).map_err(|_| Cause::NotAGrid)
}

/// A field that counts something.
pub(super) fn count(object: &JsValue, name: &str) -> Result<usize, Cause> {
    let count = field(object, name)?.as_f64().and_then(to_integer).filter(|&count| count >= 0);
    usize::try_from(count.ok_or(Cause::NotAGrid)?).map_err(|_| Cause::TooLarge)
}

pub(super) fn int32_array(rooms: &[i32]) -> Result<Int32Array, Cause> {
    Integers::copy_of(rooms).map(JsCast::unchecked_into).map_err(|_| Cause::OutOfMemory)
}

pub(super) fn empty_int32_array(len: usize) -> Result<Int32Array, Cause> {
    Integers::of_length(len).map(JsCast::unchecked_into).map_err(|_| Cause::OutOfMemory)
}

pub(super) fn float64_array(len: usize) -> Result<Float64Array, Cause> {
    Numbers::zeros(len).map(JsCast::unchecked_into).map_err(|_| Cause::OutOfMemory)
}
