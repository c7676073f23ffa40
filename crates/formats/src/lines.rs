//! A file in one of nauty's formats, read as it comes, since a pipe may carry billions of graphs.

use std::io::{ErrorKind, Read};
use std::ops::Range;
use std::sync::Arc;

use crate::error::{too_long, unreadable};
use crate::loading::{Loaded, ReadOptions};
use crate::{ReadError, nauty};

/// The most that is read at once. It is some milliseconds of the quickest work.
const BLOCK_BYTES: usize = 1 << 18;

/// The lines that are yet to be read.
pub struct Lines {
    reader: Box<dyn Read + Send>,
    buffer: Vec<u8>,
    /// The beginning of a line whose end has not come.
    unfinished: Vec<u8>,
    next: Place,
    longest: u64,
}

/// Where a line is. Both count from 1, and a blank line is no graph.
#[derive(Clone, Copy)]
struct Place {
    line: usize,
    graph: usize,
}

/// Some whole lines, for one thread to work through.
#[derive(Clone)]
pub struct Run {
    block: Arc<Vec<u8>>,
    range: Range<usize>,
    first: Place,
}

/// A line that holds a graph, or should.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    place: Place,
    bytes: &'a [u8],
}

/// The same, to be kept and read on any thread.
#[derive(Clone)]
pub struct Line {
    number: usize,
    text: String,
}

impl Lines {
    pub(crate) fn new(reader: Box<dyn Read + Send>, longest: u64) -> Self {
        let next = Place { line: 1, graph: 1 };
        Self { reader, buffer: vec![0; BLOCK_BYTES], unfinished: Vec::new(), next, longest }
    }

    /// The lines that have arrived, or else the next one, in about so many runs; none at the end. So a slow producer
    /// is answered promptly, and a fast one in bulk.
    pub fn next_runs(&mut self, count: usize) -> Result<Vec<Run>, ReadError> {
        let block = Arc::new(self.next_block()?);
        let length = block.len() / count;
        let mut runs = Vec::with_capacity(count);
        let mut start = 0;
        while start < block.len() {
            let least = block.len().min(start + length);
            let end = memchr::memchr(b'\n', &block[least..]).map_or(block.len(), |offset| least + offset + 1);
            let run = Run { block: block.clone(), range: start..end, first: self.next };
            self.next = run.place_after();
            runs.push(run);
            start = end;
        }
        Ok(runs)
    }

    /// How many graphs have been handed out.
    pub fn graph_count(&self) -> usize {
        self.next.graph - 1
    }

    /// Whole lines, each with its line feed.
    fn next_block(&mut self) -> Result<Vec<u8>, ReadError> {
        let mut block = std::mem::take(&mut self.unfinished);
        loop {
            let fresh = match self.reader.read(&mut self.buffer) {
                Ok(length) => &self.buffer[..length],
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(unreadable(error)),
            };
            if fresh.is_empty() {
                block.extend((!block.is_empty()).then_some(b'\n'));
                return Ok(block);
            }
            if let Some(last) = memchr::memrchr(b'\n', fresh) {
                block.extend(&fresh[..=last]);
                self.unfinished.extend(&fresh[last + 1..]);
                return Ok(block);
            }
            block.extend(fresh);
            if block.len() as u64 >= self.longest {
                return Err(too_long(self.longest));
            }
        }
    }
}

impl Run {
    /// Its lines, but for the blank ones.
    #[inline]
    pub fn codes(&self) -> impl Iterator<Item = Code<'_>> {
        let mut next = self.first;
        self.block[self.range.clone()].split(|&byte| byte == b'\n').filter_map(move |bytes| {
            let place = next;
            next.line += 1;
            let is_graph = bytes.first().is_some_and(|&first| nauty::opens_code(first))
                || !nauty::payload(&String::from_utf8_lossy(bytes)).is_empty();
            next.graph += usize::from(is_graph);
            is_graph.then_some(Code { place, bytes })
        })
    }

    /// One thread does this for the whole stream, so the usual case is counted in passes that have no branches.
    fn place_after(&self) -> Place {
        let bytes = &self.block[self.range.clone()];
        let lines = memchr::memchr_iter(b'\n', bytes).count();
        let is_odd = |(&byte, &next): (&u8, &u8)| (byte == b'\n') & !nauty::opens_code(next);
        let has_odd_line =
            bytes.iter().zip(&bytes[1..]).fold(!nauty::opens_code(bytes[0]), |any, pair| any | is_odd(pair));
        let graphs = if has_odd_line { self.codes().count() } else { lines };
        Place { line: self.first.line + lines, graph: self.first.graph + graphs }
    }
}

impl Code<'_> {
    /// Its number among the graphs, from 1.
    pub fn index(&self) -> usize {
        self.place.graph
    }

    /// Writes a word of neighbours for each vertex and returns their number, if the line is a simple undirected graph
    /// of up to 64. Any other line, and one that is malformed, is for [`Line::read`].
    #[inline]
    pub fn read_rows(&self, rows: &mut [u64; 64]) -> Option<usize> {
        nauty::rows::read(self.bytes.trim_ascii_end(), rows)
    }

    /// A copy to keep.
    pub fn to_line(&self) -> Line {
        Line { number: self.place.line, text: String::from_utf8_lossy(self.bytes).into_owned() }
    }
}

impl Line {
    /// The graph on this line.
    pub fn read(&self, options: &ReadOptions) -> Result<Loaded, ReadError> {
        nauty::read_line(nauty::payload(&self.text), options)
            .map_err(|fault| fault.locate(&self.text, self.number))
    }
}
