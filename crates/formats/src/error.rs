//! Faults in a file, and where they are.

use std::fmt;

use alcuin_graph::Setting::Memory;
use alcuin_graph::escape;
use alcuin_graph::words::bytes;

/// A file that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    /// What is wrong.
    pub message: String,
    /// The line and column, both from one.
    pub place: Option<[usize; 2]>,
    /// The text at fault, with a mark under it.
    pub excerpt: Option<String>,
    /// Whether the file is well formed as far as it was read, but too large.
    pub too_large: bool,
}

impl ReadError {
    pub(crate) fn malformed(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, excerpt: None, too_large: false }
    }

    /// A fault at a byte of a text, for formats that other crates read.
    pub fn at(text: &str, offset: usize, message: impl Into<String>) -> Self {
        Fault::at(from_offset(text, offset), message).locate(text, 1)
    }
}

pub(crate) fn unreadable(error: std::io::Error) -> ReadError {
    ReadError::malformed(format!("cannot read it: {error}"))
}

pub(crate) fn too_long(limit: u64) -> ReadError {
    let message = format!("it is longer than {}, half the memory limit; raise {Memory}", bytes(limit as f64));
    ReadError { too_large: true, ..ReadError::malformed(message) }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some([line, column]) = self.place {
            write!(formatter, "line {line}, column {column}: ")?;
        }
        write!(formatter, "{}{}", escape::terminal(&self.message), self.excerpt.as_deref().unwrap_or(""))
    }
}

/// A fault whose place is known only by the address of a slice of the text. That costs nothing to carry.
#[derive(Debug)]
pub(crate) struct Fault {
    address: usize,
    message: String,
    too_large: bool,
}

pub(crate) type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    /// A fault at a slice of the text. Any other string gives a fault without a place.
    pub(crate) fn at(slice: &str, message: impl Into<String>) -> Self {
        Self { address: slice.as_ptr() as usize, message: message.into(), too_large: false }
    }

    pub(crate) fn too_large(slice: &str, message: impl Into<String>) -> Self {
        Self { too_large: true, ..Self::at(slice, message) }
    }

    pub(crate) fn is_too_large(&self) -> bool {
        self.too_large
    }

    /// Finds the place in a text that begins on line `first_line`.
    pub(crate) fn locate(self, text: &str, first_line: usize) -> ReadError {
        let Self { address, message, too_large } = self;
        let Some((before, after)) =
            address.checked_sub(text.as_ptr() as usize).and_then(|offset| text.split_at_checked(offset))
        else {
            return ReadError { message, place: None, excerpt: None, too_large };
        };
        let left = before.rsplit('\n').next().unwrap_or("");
        let column = left.chars().count();
        let shown = |part: &mut dyn Iterator<Item = char>| {
            part.map(|c| if c.is_control() { ' ' } else { c }).collect::<String>()
        };
        let left = shown(&mut left.chars().skip(column.saturating_sub(40)));
        let right = shown(&mut after.chars().take_while(|&symbol| symbol != '\n').take(50));
        let excerpt = format!("\n    {left}{right}\n    {}^", " ".repeat(left.chars().count()));
        let line = first_line + before.matches('\n').count();
        let excerpt = (!left.is_empty() || !right.is_empty()).then_some(excerpt);
        ReadError { message, place: Some([line, column + 1]), excerpt, too_large }
    }
}

/// The rest of a text from about this byte.
pub(crate) fn from_offset(text: &str, offset: usize) -> &str {
    &text[text.floor_char_boundary(offset)..]
}

/// The empty slice at the end of a text, to point at what is missing.
pub(crate) fn end_of(text: &str) -> &str {
    &text[text.trim_end().len()..][..0]
}

/// The number of the line on which a slice of the text begins.
pub(crate) fn line_of(text: &str, slice: &str) -> usize {
    let offset = (slice.as_ptr() as usize).saturating_sub(text.as_ptr() as usize).min(text.len());
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count()
}

/// A piece of the input in backquotes, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}
