//! The files that a call names beside its source.

use std::path::Path;

use alcuin::Error;
use pyo3::prelude::*;

use crate::error::invalid;

pub fn read_file(path: &Path) -> Result<Vec<u8>, Error> {
    alcuin_source::read_text(path).map(String::into_bytes)
}

/// Writing over the source would lose whatever in it was not read.
pub fn require_other_file(source: impl AsRef<Path>, output: &Path) -> PyResult<()> {
    match (source.as_ref().canonicalize(), output.canonicalize()) {
        (Ok(read), Ok(written)) if read == written => {
            Err(invalid(format!("{} is the source, so write to another file", source.as_ref().display())))
        }
        _ => Ok(()),
    }
}
