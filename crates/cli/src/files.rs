//! The files that flags name.

use std::fs::File;
use std::io::{self, Read};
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

/// The bytes of a file, or for `-` of standard input.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let reader: io::Result<Box<dyn Read>> = if is_standard_stream(path) {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    let read = reader.and_then(|reader| reader.take(4 << 30).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| Failure::Usage(format!("cannot read {}: {error}", path.display())))
}
