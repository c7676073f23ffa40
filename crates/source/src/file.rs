//! Opening a file, and its text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use alcuin_formats::{Input, ReadOptions, Text};
use flate2::read::MultiGzDecoder;

use crate::Error;
use crate::memory::DEFAULT_LIMIT;

pub(crate) type Reader = Box<dyn Read + Send>;

/// The content of a file, unpacked if its name says that it is packed.
pub(crate) fn open_file(path: &Path) -> Result<Reader, Error> {
    Ok(unpacked(open_as_it_is(path)?, path))
}

pub(crate) fn unpacked(reader: Reader, name: &Path) -> Reader {
    if is_gzip(name) { Box::new(MultiGzDecoder::new(reader)) } else { reader }
}

pub(crate) fn open_as_it_is(path: &Path) -> Result<Reader, Error> {
    let file = if path.is_dir() { Err(io::Error::other("it is a folder")) } else { File::open(path) };
    let file = file.map_err(|error| Error::io("read", path.display(), &error))?;
    Ok(Box::new(file))
}

/// The text of a file, if it is within the usual limit of memory.
pub fn read_text(path: &Path) -> Result<String, Error> {
    read_text_within(path, *DEFAULT_LIMIT)
}

pub(crate) fn read_text_within(path: &Path, memory: u64) -> Result<String, Error> {
    match Input::text(open_file(path)?, &ReadOptions { memory, ..ReadOptions::default() }) {
        Ok(text) => Ok(text.content),
        Err(error) => Err(Error::reading(error).about(&path.to_string_lossy())),
    }
}

/// The bytes of a file, or for `-` of standard input, if they are within a limit of memory.
pub fn read_bytes(path: &Path, memory: Option<u64>) -> Result<Vec<u8>, Error> {
    let options = ReadOptions { memory: memory.unwrap_or(*DEFAULT_LIMIT), ..ReadOptions::default() };
    if path == Path::new("-") {
        return Input::bytes(io::stdin(), &options)
            .map_err(|error| Error::reading(error).about("standard input"));
    }
    Input::bytes(open_as_it_is(path)?, &options)
        .map_err(|error| Error::reading(error).about(&path.to_string_lossy()))
}

/// The text of a file's bytes.
pub fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    Text::decode(bytes).map(|text| text.content).map_err(Error::reading)
}

/// Whether a path names a file that is packed with gzip.
pub fn is_gzip(path: impl AsRef<Path>) -> bool {
    extension(path) == "gz"
}

/// The extension that says what a file holds, which is the one before any `.gz`.
pub fn content_extension(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    if is_gzip(path) { extension(path.with_extension("")) } else { extension(path) }
}

/// The extension of a path in lower case, or nothing.
pub fn extension(path: impl AsRef<Path>) -> String {
    path.as_ref().extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
