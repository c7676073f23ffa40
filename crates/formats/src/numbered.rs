//! What the formats that number their vertices have in common.

use alcuin_graph::{Graph, Vertex};

use crate::error::{Fault, Result, end_of, quoted};

/// The words of a line or a section, read as numbers.
pub(crate) struct Words<'t> {
    text: &'t str,
    words: std::str::SplitAsciiWhitespace<'t>,
}

impl<'t> Words<'t> {
    pub(crate) fn new(text: &'t str) -> Self {
        Self { text, words: text.split_ascii_whitespace() }
    }

    pub(crate) fn optional(&mut self) -> Option<&'t str> {
        self.words.next()
    }

    pub(crate) fn word(&mut self, what: &str) -> Result<&'t str> {
        self.optional().ok_or_else(|| Fault::at(end_of(self.text), format!("{what} is missing")))
    }

    /// A size. One beyond 64 bits is still a size, and will be refused as too large.
    pub(crate) fn count(&mut self, what: &str) -> Result<u64> {
        let word = self.word(what)?;
        match word.bytes().all(|byte| byte.is_ascii_digit()) {
            true => Ok(word.parse().unwrap_or(u64::MAX)),
            false => Err(Fault::at(word, format!("{what} must be a whole number, not {}", quoted(word)))),
        }
    }

    /// A vertex that is numbered from one.
    pub(crate) fn vertex(&mut self, order: u32) -> Result<Vertex> {
        vertex(self.word("a vertex")?, order)
    }

    pub(crate) fn finish(mut self) -> Result<()> {
        self.optional()
            .map_or(Ok(()), |word| Err(Fault::at(word, format!("{} is one value too many", quoted(word)))))
    }
}

pub(crate) fn vertex(word: &str, order: u32) -> Result<Vertex> {
    let number = word.parse::<u32>().ok().filter(|number| (1..=order).contains(number));
    number.map(|number| number - 1).ok_or_else(|| {
        Fault::at(word, format!("{} is not a vertex: they are numbered 1 to {order}", quoted(word)))
    })
}

/// For each vertex its number from zero, if the names are just the numbers from `first` in some order.
pub(crate) fn own_numbers(graph: &Graph, first: u32) -> Option<Vec<Vertex>> {
    let mut name = String::new();
    let mut number = |vertex| {
        name.clear();
        graph.write_name(vertex, &mut name);
        let plain = name == "0" || !name.starts_with(['0', '+']);
        name.parse::<u32>()
            .ok()?
            .checked_sub(first)
            .filter(|&number| plain && (number as usize) < graph.vertex_count())
    };
    graph.vertices().map(&mut number).collect()
}

/// For each vertex the number, from zero, to write it under.
pub(crate) fn numbers(graph: &Graph, first: u32) -> Vec<Vertex> {
    own_numbers(graph, first).unwrap_or_else(|| graph.vertices().collect())
}
