//! The name by which the library knows an object of the caller's.

use alcuin_formats::normalised;
use pyo3::prelude::*;

/// What an object is called in text and pictures, unless another has that name.
pub fn plain_name(object: &Bound<PyAny>) -> PyResult<String> {
    Ok(normalised(&object.str()?.to_string_lossy()).into_owned())
}
