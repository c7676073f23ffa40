//! The list of the papers' puzzles.

use anyhow::{Context, Result, bail};

pub struct Entry {
    pub source: String,
    /// If set, the picture shows only the states within so many moves of the start.
    pub within: Option<u32>,
}

pub fn entries() -> Result<Vec<Entry>> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../data/papers.txt");
    let text = std::fs::read_to_string(path).context("cannot read data/papers.txt")?;
    let entry = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [source] => Ok(Entry { source: source.into(), within: None }),
        [source, "--within", moves] if moves.parse::<u32>().is_ok() => {
            Ok(Entry { source: source.into(), within: moves.parse().ok() })
        }
        _ => bail!("data/papers.txt: expected a source and perhaps `--within N`, not `{line}`"),
    };
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).map(entry).collect()
}

impl Entry {
    /// The source as the stem of a file's name.
    pub fn name(&self) -> String {
        let source = self.source.strip_prefix("data/").unwrap_or(&self.source);
        source.replace(|symbol: char| !symbol.is_alphanumeric(), "-")
    }
}
