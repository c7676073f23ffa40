//! The library's errors and panics, as `alcuin.Error`.

use std::any::Any;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use alcuin::ErrorKind;
use pyo3::prelude::*;

pyo3::import_exception!(alcuin._errors, Error);
pyo3::import_exception!(alcuin._errors, ArgumentError);

/// The most characters of a caller's value that a message quotes.
const LONGEST_QUOTE: usize = 200;

pub fn of_library(error: alcuin::Error) -> PyErr {
    let kind = match error.kind() {
        ErrorKind::TooLarge => "too_large",
        ErrorKind::Io => "io",
        ErrorKind::Undecided => "undecided",
        _ => "invalid",
    };
    Error::new_err((error.to_string(), kind))
}

pub fn invalid(message: impl Display) -> PyErr {
    Error::new_err(message.to_string())
}

/// An error that Python's own functions would raise as a `TypeError`, which this is too.
pub fn misuse(message: impl Display) -> PyErr {
    ArgumentError::new_err(message.to_string())
}

pub fn of_panic(panic: &(dyn Any + Send)) -> PyErr {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    let message = format!("a fault in Alcuin itself ended the job: {}", text.unwrap_or("it gave no reason"));
    Error::new_err((message, "internal"))
}

/// PyO3 would raise a panic as an exception that `except Exception` does not catch.
pub fn guarded<T>(call: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| Err(of_panic(&*panic)))
}

/// A caller's value, for a message.
pub fn quoted(value: &Bound<PyAny>) -> String {
    let Ok(text) = value.repr() else { return "a value whose repr() fails".into() };
    let text = text.to_string_lossy();
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into_owned(),
    }
}
