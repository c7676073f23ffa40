//! Reads a Python value as whatever type an option has.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple};
use serde::de::value::{Error, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};

/// The value of a keyword. An error says what was expected.
pub struct Argument<'py>(pub Bound<'py, PyAny>);

fn expected(what: &str) -> Error {
    Error::custom(format!("expected {what}"))
}

impl<'py> Argument<'py> {
    /// A float such as `1e9` will do.
    fn whole_number(&self) -> Result<u64, Error> {
        let number = match self.0.cast::<PyFloat>() {
            Ok(float) => Some(float.value())
                .filter(|value| value.fract() == 0.0 && (0.0..=u64::MAX as f64).contains(value))
                .map(|value| value as u64),
            Err(_) => self.0.extract().ok().filter(|_| !self.0.is_instance_of::<PyBool>()),
        };
        number.ok_or_else(|| expected("a whole number from 0 to 2**64 - 1"))
    }

    /// A string, a path or a whole number.
    fn word(&self) -> Result<String, Error> {
        if let Ok(text) = self.0.cast::<PyString>() {
            return Ok(text.to_string_lossy().into_owned());
        }
        if let Ok(path) = self.0.extract::<PathBuf>() {
            return Ok(path.to_string_lossy().into_owned());
        }
        let number = self.0.extract::<i128>().ok().filter(|_| !self.0.is_instance_of::<PyBool>());
        number.map(|number| number.to_string()).ok_or_else(|| expected("a string"))
    }

    /// Several words are parted by commas, as the library takes them.
    fn text(&self) -> Result<String, Error> {
        match self.items() {
            Some(items) => Ok(items.iter().map(Self::word).collect::<Result<Vec<_>, _>>()?.join(",")),
            None => self.word(),
        }
    }

    fn items(&self) -> Option<Vec<Self>> {
        let value = &self.0;
        if let Ok(table) = value.cast::<PyDict>() {
            return Some(table.items().into_iter().map(Self).collect());
        }
        let is_collection = value.is_instance_of::<PyList>()
            || value.is_instance_of::<PyTuple>()
            || value.is_instance_of::<PySet>()
            || value.is_instance_of::<PyFrozenSet>();
        value.try_iter().ok().filter(|_| is_collection)?.map(|item| item.ok().map(Self)).collect()
    }

    /// A pair of symbols as the command takes it, such as `K=.`.
    fn equation(&self) -> Option<[char; 2]> {
        match self.word().ok()?.chars().collect::<Vec<_>>()[..] {
            [left, '=', right] => Some([left, right]),
            _ => None,
        }
    }
}

impl<'de> IntoDeserializer<'de> for Argument<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            visitor.visit_u64(self.whole_number()?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Argument<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match (self.0.extract(), self.word().as_deref()) {
            (Ok(flag), _) => visitor.visit_bool(flag),
            (_, Ok(word @ ("yes" | "no"))) => visitor.visit_bool(word == "yes"),
            _ => Err(expected("True or False")),
        }
    }

    whole_numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_f64(self.0.extract().map_err(|_| expected("a number"))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    /// One value stands for a list of it. Numbers alone are one value, as those of a colouring are.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let are_several =
            |items: &Vec<Self>| !items.first().is_some_and(|item| item.0.is_instance_of::<PyInt>());
        let items = self.items().filter(are_several).unwrap_or_else(|| vec![self]);
        SeqDeserializer::new(items.into_iter()).deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        match (self.items(), self.equation()) {
            (Some(items), _) => SeqDeserializer::new(items.into_iter()).deserialize_any(visitor),
            (_, Some(symbols)) => SeqDeserializer::new(symbols.into_iter()).deserialize_any(visitor),
            _ => Err(expected("pairs of symbols, as in {\"K\": \".\"}")),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(self.word()?.into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 f32 char str string bytes byte_buf unit unit_struct newtype_struct tuple_struct map struct
        identifier ignored_any
    }
}
