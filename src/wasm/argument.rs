//! Arguments that our own typed code builds. A user's input never comes this way.
//!
//! They are read by hand because `serde_wasm_bindgen::from_value` brings its error messages, and
//! with them float formatting: a sixth of the whole binary.

use std::fmt::Display;

use js_sys::{Array, Reflect};
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};
use wasm_bindgen::prelude::*;

use super::area::Area;
use super::to_integer;
use crate::tutor::{QuizAction, QuizLog};
use crate::{Method, Position};

pub(super) fn area(value: &JsValue) -> Area {
    let Position { row, col } = position(value);
    Area { row, col, rows: size(value, "rows"), cols: size(value, "cols") }
}

pub(super) fn method(name: &str) -> Method {
    name.parse().unwrap_or_default()
}

pub(super) fn quiz_log(log: &JsValue) -> QuizLog {
    let action = |action: JsValue| match text(&action, "kind").as_str() {
        "answer" => QuizAction::Answer { value: integer(&action, "value") },
        "choose" => QuizAction::Choose { at: position(&field(&action, "at")) },
        _ => QuizAction::Hint,
    };
    QuizLog {
        method: method(&text(log, "method")),
        first: size(log, "first"),
        last: size(log, "last"),
        actions: Array::from(&field(log, "actions")).iter().map(action).collect(),
    }
}

/// The variant that a string names.
pub(super) fn variant<T: DeserializeOwned>(name: &JsValue) -> T {
    let name = name.as_string().unwrap_throw();
    T::deserialize(StrDeserializer::<UnknownVariant>::new(&name)).unwrap_throw()
}

pub(super) fn variants<T: DeserializeOwned>(names: &JsValue) -> Vec<T> {
    Array::from(names).iter().map(|name| variant(&name)).collect()
}

pub(super) fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub(super) fn text(object: &JsValue, name: &str) -> String {
    field(object, name).as_string().unwrap_or_default()
}

/// A number too large to be exact, such as an infinity, reads as the largest.
pub(super) fn integer(object: &JsValue, name: &str) -> i64 {
    field(object, name).as_f64().and_then(to_integer).unwrap_or(i64::MAX)
}

pub(super) fn size(object: &JsValue, name: &str) -> usize {
    usize::try_from(integer(object, name)).unwrap_or(usize::MAX)
}

fn position(value: &JsValue) -> Position {
    Position::new(size(value, "row"), size(value, "col"))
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
