//! The keywords of a call. Those that a report records are read by serde, and so are named nowhere here.

use std::time::Duration;

use alcuin::Budget;
use alcuin_graph::Setting;
use alcuin_graph::words::{parse_bytes, unknown};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::de::value::Error;
use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, Error as _, IntoDeserializer, MapAccess, Visitor,
};

use crate::argument::Argument;
use crate::crew::Threads;
use crate::error::{invalid, misuse, quoted};

pub type Dict<'py> = Bound<'py, PyDict>;

/// Names from a report or from NetworkX that are no keywords, each with the keyword for it.
const RENAMED: [(&str, &str); 6] = [
    ("from", "start"),
    ("from_", "start"),
    ("to", "goal"),
    ("target", "goal"),
    ("goals", "goal"),
    ("decimal_comma", "decimal"),
];

/// A setting as a message of the library names it.
pub fn spell(setting: Setting, value: Option<&str>) -> String {
    let name = match setting {
        Setting::Csv => "csv",
        Setting::DecimalComma => "decimal",
        Setting::EachStart => "each_start",
        Setting::Filter => "where",
        Setting::Json => "to_json()",
        Setting::Judge => "judge",
        Setting::TimeBudget => "time_limit",
        Setting::Trials => "trials",
        Setting::UnlimitedBudget => "budget=\"none\"",
        _ => setting.name(),
    };
    let value = match (setting, value) {
        (_, None) => return format!("`{name}`"),
        (Setting::DecimalComma, Some("true")) => "\"comma\"",
        (Setting::DecimalComma, Some("false")) => "\"point\"",
        (_, Some("true")) => "True",
        (_, Some("false")) => "False",
        (Setting::Separator, Some("tab")) => "\"\\t\"",
        (Setting::Separator, Some("space")) => "\" \"",
        (Setting::Separator, Some("comma")) => "\",\"",
        (Setting::Separator, Some("semicolon")) => "\";\"",
        (_, Some(value)) if value.starts_with(char::is_lowercase) => &format!("{value:?}"),
        (_, Some(value)) => value,
    };
    format!("`{name}={value}`")
}

/// The keywords that have not been taken yet. One whose value is `None` counts as not given.
#[derive(Clone)]
pub struct Keywords<'py> {
    job: &'static str,
    left: Vec<(String, Bound<'py, PyAny>)>,
    /// Those that have been asked for.
    known: Vec<&'static str>,
    /// Once it has been taken.
    pub time_limit: Option<Duration>,
}

impl<'py> Keywords<'py> {
    pub fn new(job: &'static str, given: &Dict<'py>) -> Self {
        let left = given.iter().map(|(name, value)| (name.to_string(), value)).collect();
        Self { job, left, known: Vec::new(), time_limit: None }
    }

    /// Takes a value, even if it is `None`.
    pub fn any(&mut self, name: &'static str) -> Option<Bound<'py, PyAny>> {
        if !self.known.contains(&name) {
            self.known.push(name);
        }
        let place = self.left.iter().position(|(given, _)| given == name)?;
        Some(self.left.remove(place).1)
    }

    pub fn object(&mut self, name: &'static str) -> Option<Bound<'py, PyAny>> {
        self.any(name).filter(|value| !value.is_none())
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &'static str) -> PyResult<Option<T>> {
        let read = |value: Bound<PyAny>| {
            T::deserialize(Argument(value.clone())).map_err(|reason| misuse(refusal(name, &value, reason)))
        };
        self.object(name).map(read).transpose()
    }

    /// Takes a value if `read` makes something of it.
    pub fn take_as<T>(
        &mut self,
        name: &'static str,
        expected: &str,
        read: impl FnOnce(Argument<'py>) -> Option<T>,
    ) -> PyResult<Option<T>> {
        let Some(value) = self.object(name) else { return Ok(None) };
        let read = read(Argument(value.clone()));
        read.map(Some).ok_or_else(|| invalid(refusal(name, &value, format!("expected {expected}"))))
    }

    /// Takes a value, and hands it to the library's call for it.
    pub fn apply<O, T: DeserializeOwned>(
        &mut self,
        options: O,
        name: &'static str,
        set: fn(O, T) -> O,
    ) -> PyResult<O> {
        Ok(match self.take(name)? {
            Some(value) => set(options, value),
            None => options,
        })
    }

    /// Takes the fields of a stored form.
    pub fn fields<'a, T>(
        &'a mut self,
        read: impl FnOnce(Fields<'a, 'py>) -> Result<T, Error>,
    ) -> PyResult<T> {
        read(Fields { keywords: self, names: &[], next: None }).map_err(misuse)
    }

    /// Takes some, to be read on their own.
    pub fn split_off(&mut self, names: &[&'static str]) -> Self {
        let left = names.iter().filter_map(|&name| Some((name.into(), self.any(name)?))).collect();
        Self { left, known: Vec::new(), ..*self }
    }

    pub fn is_any_given(&self) -> bool {
        self.left.iter().any(|(_, value)| !value.is_none())
    }

    /// The value of one that is left.
    pub fn peek(&self, name: &str) -> Option<&Bound<'py, PyAny>> {
        self.left.iter().find(|(given, value)| given == name && !value.is_none()).map(|(_, value)| value)
    }

    pub fn take_time_limit(&mut self) -> PyResult<Option<Duration>> {
        self.time_limit = self.take_as("time_limit", "a number of seconds above 0", |Argument(value)| {
            let limit =
                value.extract().ok().or_else(|| Duration::try_from_secs_f64(value.extract().ok()?).ok());
            limit.filter(|limit: &Duration| !limit.is_zero())
        })?;
        Ok(self.time_limit)
    }

    /// Takes `budget` and `time_limit`.
    pub fn budget(&mut self) -> PyResult<Budget> {
        let steps = self.take_as("budget", "a number of steps, or \"none\"", |Argument(value)| {
            if let Ok(steps) = value.extract() {
                return Some(Budget::Steps(steps));
            }
            match value.extract::<f64>() {
                Ok(f64::INFINITY) => Some(Budget::Unlimited),
                Ok(steps) => (steps >= 0.0).then_some(Budget::Steps(steps as u64)),
                Err(_) => {
                    value.extract::<&str>().ok()?.eq_ignore_ascii_case("none").then_some(Budget::Unlimited)
                }
            }
        })?;
        match (steps, self.take_time_limit()?) {
            (Some(_), Some(_)) => Err(invalid("`time_limit` takes the place of `budget`, so give only one")),
            (steps, time) => Ok(time.map(Budget::Time).or(steps).unwrap_or_default()),
        }
    }

    pub fn memory(&mut self) -> PyResult<Option<u64>> {
        self.take_as("memory", "at least 2**20 bytes, or a size such as \"500M\"", |Argument(value)| {
            parse_bytes(&value.str().ok()?.to_string_lossy()).filter(|&bytes| bytes >= 1 << 20)
        })
    }

    /// Takes a whole number from 1 to `most`.
    pub fn positive(&mut self, name: &'static str, most: u64) -> PyResult<Option<u64>> {
        self.take_as(name, &format!("a whole number from 1 to {most}"), |value| {
            serde::Deserialize::deserialize(value).ok().filter(|number| (1..=most).contains(number))
        })
    }

    /// Takes `threads`, which every job has, and refuses whatever is then left.
    pub fn finish(mut self) -> PyResult<Threads> {
        let threads = self.positive("threads", 1024)?;
        let Some((name, _)) = self.left.first() else {
            return Ok(Threads(threads.map(|count| count as usize)));
        };
        self.known.sort_unstable();
        let reason = match RENAMED.iter().find(|(other, own)| other == name && self.known.contains(own)) {
            Some((_, own)) => format!("unknown keyword `{name}`; did you mean `{own}`?"),
            None if name == "output" => {
                "unknown keyword `output`; for a picture, hand the answer to draw()".into()
            }
            None => unknown("keyword", name, &self.known),
        };
        Err(misuse(format!("{}(): {reason}", self.job)))
    }
}

fn refusal(name: &str, value: &Bound<PyAny>, reason: impl std::fmt::Display) -> String {
    format!("`{name}` cannot be {}: {reason}", quoted(value))
}

/// The keywords as a struct, which says which of them are its own.
pub struct Fields<'a, 'py> {
    keywords: &'a mut Keywords<'py>,
    names: &'static [&'static str],
    next: Option<(&'static str, Bound<'py, PyAny>)>,
}

impl<'de> Deserializer<'de> for Fields<'_, '_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("only a struct can be read from keywords"))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_map(Self { names, ..self })
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de> MapAccess<'de> for Fields<'_, '_> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Error> {
        while let Some(&name) = self.names.split_off_first() {
            let is_keyword = RENAMED.iter().all(|&(other, _)| other != name);
            if is_keyword && let Some(value) = self.keywords.object(name) {
                self.next = Some((name, value));
                return seed.deserialize(name.into_deserializer()).map(Some);
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let (name, value) = self.next.take().ok_or_else(|| Error::custom("a value comes after its key"))?;
        seed.deserialize(Argument(value.clone()))
            .map_err(|reason| Error::custom(refusal(name, &value, reason)))
    }
}
