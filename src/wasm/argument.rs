//! Arguments that our own typed code builds. A user's input never comes this way.
//!
//! They are read by hand because `serde_wasm_bindgen::from_value` brings its error messages, and
//! with them float formatting: a sixth of the whole binary.

use std::fmt::Display;

use js_sys::{Array, Reflect};
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};
use wasm_bindgen::prelude::*;

use super::layer::{Area, Layer, Span};
use super::to_integer;

pub(super) fn layer(value: &JsValue) -> Layer {
    Layer { kind: variant(&field(value, "kind")), amount: integer(value, "amount") }
}

pub(super) fn area(value: &JsValue) -> Area {
    let size = |name| usize::try_from(integer(value, name)).unwrap_throw();
    Area { row: size("row"), col: size("col"), rows: size("rows"), cols: size("cols") }
}

pub(super) fn span(value: &JsValue) -> Span {
    Span { low: integer(value, "low"), high: integer(value, "high") }
}

/// The variant that a string names.
pub(super) fn variant<T: DeserializeOwned>(name: &JsValue) -> T {
    let name = name.as_string().unwrap_throw();
    T::deserialize(StrDeserializer::<UnknownVariant>::new(&name)).unwrap_throw()
}

pub(super) fn variants<T: DeserializeOwned>(names: &JsValue) -> Vec<T> {
    Array::from(names).iter().map(|name| variant(&name)).collect()
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_throw()
}

fn integer(object: &JsValue, name: &str) -> i64 {
    field(object, name).as_f64().and_then(to_integer).unwrap_throw()
}

/// Drops serde's message, so that the code to format it is never linked.
#[derive(Debug, thiserror::Error)]
#[error("unknown variant")]
struct UnknownVariant;

impl de::Error for UnknownVariant {
    fn custom<T: Display>(_message: T) -> Self {
        Self
    }
}
