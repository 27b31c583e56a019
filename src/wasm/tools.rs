//! What the page needs that involves no current dungeon.

use wasm_bindgen::prelude::*;

use super::builder::Builder;
use super::{grid, to_js, to_number};
use crate::generate::Generator;
use crate::{Method, read, tutor};

#[wasm_bindgen(js_name = methodInfos, unchecked_return_type = "MethodInfo[]")]
pub fn method_infos() -> JsValue {
    to_js(&Method::ALL.iter().map(|method| method.info()).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = readRoom)]
pub fn read_room(text: &str) -> Result<i32, JsValue> {
    Ok(read::room(text)?)
}

#[wasm_bindgen(js_name = readInteger)]
pub fn read_integer(text: &str) -> Result<f64, JsValue> {
    Ok(to_number(read::integer(text)?))
}

#[wasm_bindgen(js_name = readLink, unchecked_return_type = "FlatGrid")]
pub fn read_link(text: &str) -> Result<JsValue, JsValue> {
    Ok(grid::flat(&read::link(text)?))
}

#[wasm_bindgen(js_name = randomDungeon)]
pub fn random_dungeon(
    rows: usize,
    cols: usize,
    low: i32,
    high: i32,
    seed: u32,
) -> Result<Builder, JsValue> {
    Ok(Builder::new(Generator::new(seed).blueprint(rows, cols, low..=high)?)?)
}

#[wasm_bindgen(js_name = worthSolving, unchecked_return_type = "FlatGrid | undefined")]
pub fn worth_solving(rows: usize, cols: usize, seed: u32) -> JsValue {
    tutor::worth_solving(rows, cols, seed).as_ref().map(grid::flat).into()
}

#[wasm_bindgen(unchecked_return_type = "FlatGrid | undefined")]
pub fn counterexample(method: &str, seed: u32) -> Result<JsValue, JsValue> {
    Ok(tutor::counterexample(method.parse()?, seed).as_ref().map(grid::flat).into())
}
