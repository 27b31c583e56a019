//! Lets serde read a JavaScript value.
//!
//! `serde_wasm_bindgen::from_value` does the same, but words its errors, and so links Rust's
//! formatting of floats and strings. That would add 20 KB to a first visit.

use std::fmt::Display;
use std::iter::once;

use js_sys::{Array, JSON, Object};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::to_integer;

/// Reads an argument that our own typed code built. A user's grid goes through `grid::read`.
#[doc(hidden)]
pub fn from_js<T: Tsify + DeserializeOwned>(argument: Ts<T>) -> Result<T, JsValue> {
    let value = JsValue::from(argument);
    T::deserialize(&Data::from(&value)).map_err(|Malformed| refusal(&value))
}

fn refusal(argument: &JsValue) -> JsValue {
    let json = JSON::stringify(argument).ok().and_then(|json| json.as_string());
    JsError::new(&format!("malformed argument: {}", json.unwrap_or_default())).into()
}

#[derive(Debug, thiserror::Error)]
#[error("malformed argument")]
struct Malformed;

impl de::Error for Malformed {
    fn custom<T: Display>(_message: T) -> Self {
        Self
    }
}

/// A copy of a plain JavaScript value.
enum Data {
    Boolean(bool),
    Integer(i64),
    Float(f64),
    Text(String),
    List(Vec<Data>),
    Object(Vec<(Data, Data)>),
    Nothing,
}

impl From<&JsValue> for Data {
    fn from(value: &JsValue) -> Self {
        if let Some(number) = value.as_f64() {
            to_integer(number).map_or(Self::Float(number), Self::Integer)
        } else if let Some(truth) = value.as_bool() {
            Self::Boolean(truth)
        } else if let Some(text) = value.as_string() {
            Self::Text(text)
        } else if let Some(array) = value.dyn_ref::<Array>() {
            Self::List(array.iter().map(|item| Self::from(&item)).collect())
        } else if let Some(object) = Object::try_from(value) {
            let entries = Object::entries(object).into_iter().map(Array::unchecked_from_js);
            Self::Object(
                entries.map(|pair| (Self::from(&pair.get(0)), Self::from(&pair.get(1)))).collect(),
            )
        } else {
            Self::Nothing
        }
    }
}

impl<'de> Deserializer<'de> for &'de Data {
    type Error = Malformed;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        match self {
            Data::Boolean(truth) => visitor.visit_bool(*truth),
            Data::Integer(integer) => visitor.visit_i64(*integer),
            Data::Float(float) => visitor.visit_f64(*float),
            Data::Text(text) => visitor.visit_borrowed_str(text),
            Data::List(items) => visitor.visit_seq(SeqDeserializer::new(items.iter())),
            Data::Object(entries) => visitor
                .visit_map(MapDeserializer::new(entries.iter().map(|(key, value)| (key, value)))),
            Data::Nothing => visitor.visit_unit(),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        if let Data::Nothing = self { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    /// A variant is its name, or an object whose one key is its name.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &str,
        _variants: &[&str],
        visitor: V,
    ) -> Result<V::Value, Malformed> {
        let entry = match self {
            Data::Object(entries) if entries.len() == 1 => (&entries[0].0, &entries[0].1),
            name => (name, &Data::Nothing),
        };
        visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new(once(entry))))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit
        unit_struct newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Malformed> for &'de Data {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
