//! Opens a stream of bytes. nauty's formats are read as they come, and any other whole.

use std::io::{Cursor, Read};

use crate::error::{too_long, unreadable};
use crate::loading::ReadOptions;
use crate::{Format, Lines, ReadError, Text, nauty};

/// An opened file or pipe.
pub enum Input {
    /// A graph on each line.
    Lines(Lines),
    /// Anything else, read whole.
    Whole(Text),
}

impl Input {
    /// Looks at the first bytes, and reads on unless they are lines of graphs.
    pub fn open(
        mut reader: Box<dyn Read + Send>,
        format: Option<Format>,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let mut head = Vec::new();
        let mut chunk = vec![0; 1 << 16];
        while head.len() < chunk.len() && !head.contains(&b'\n') {
            match reader.read(&mut chunk).map_err(unreadable)? {
                0 => break,
                length => head.extend(&chunk[..length]),
            }
        }
        let longest = options.memory / 2;
        let plain = head.iter().all(|&byte| byte.is_ascii() && byte != 0)
            && !head.trim_ascii().is_empty()
            && !head.starts_with(b"```");
        if plain
            && format.map_or_else(|| nauty::begins(&head), Format::is_nauty)
            && (head.contains(&b'\n') || !head.contains(&b'\r'))
        {
            options.require_applicable(Format::Graph6)?;
            return Ok(Self::Lines(Lines::new(Box::new(Cursor::new(head).chain(reader)), longest)));
        }
        Self::text(Cursor::new(head).chain(reader), options).map(Self::Whole)
    }

    /// Reads a whole text.
    pub fn text(reader: impl Read, options: &ReadOptions) -> Result<Text, ReadError> {
        Text::decode(Self::bytes(reader, options)?)
    }

    /// Reads the bytes of a whole text.
    pub fn bytes(mut reader: impl Read, options: &ReadOptions) -> Result<Vec<u8>, ReadError> {
        let (longest, mut bytes) = (options.memory / 2, Vec::new());
        reader.by_ref().take(1 << 12).read_to_end(&mut bytes).map_err(unreadable)?;
        // A device or a binary file shows its NULs at once, and need not be read to its end.
        let is_binary = bytes.windows(4).any(|window| window == [0; 4]);
        reader.take(if is_binary { 0 } else { longest }).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 > longest { Err(too_long(longest)) } else { Ok(bytes) }
    }
}
