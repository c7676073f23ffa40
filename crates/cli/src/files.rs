//! The files that flags name.

use std::path::Path;

use crate::failure::Failure;

/// Whether it stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Writing over the source would lose whatever in it was not read.
pub fn require_other_file(source: Option<&str>, output: &Path) -> Result<(), Failure> {
    let Some(source) = source else { return Ok(()) };
    match (Path::new(source).canonicalize(), output.canonicalize()) {
        (Ok(read), Ok(written)) if read == written => {
            Err(Failure::Usage(format!("{source} is the source, so write to another file")))
        }
        _ => Ok(()),
    }
}
