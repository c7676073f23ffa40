//! Writing graphs in another format.

use std::io::{self, Write};
use std::path::Path;

use alcuin_formats::{Format, StreamWriter};
use alcuin_graph::Setting::Memory;
use alcuin_graph::words::bytes;
use alcuin_source::{Error, ErrorKind, content_extension, is_gzip};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::output::{unwrapped, write_whole};
use crate::select::{Candidate, Pace};
use crate::{Graph, Graphs};

const FORMATS_FOR_SEVERAL: &str = ".g6, .s6, .d6, .dot, .graphml, .gml, .json and .net";

/// Writes a graph to a file, in the format of this name or else by the extension of the path. A path that ends in
/// `.gz` is packed with gzip. Returns a warning for what the format cannot hold.
pub fn export(graph: &Graph, path: impl AsRef<Path>, format: Option<&str>) -> Result<Vec<String>, Error> {
    let path = path.as_ref();
    export_as(graph, path, format_of(path, format)?)
}

fn export_as(graph: &Graph, path: &Path, format: Format) -> Result<Vec<String>, Error> {
    let warnings = losses(graph, format)?;
    write_file(path, |out| alcuin_formats::write(graph.inner(), format, out))?;
    Ok(Vec::from_iter(warnings))
}

/// Like [`export`], to any writer. The outer error is about the graph or the format, the inner about writing.
pub fn export_to(graph: &Graph, mut out: impl Write, format: &str) -> Result<io::Result<Vec<String>>, Error> {
    let format = Format::named(format).map_err(Error::invalid)?;
    let warnings = losses(graph, format)?;
    Ok(alcuin_formats::write(graph.inner(), format, &mut out).map(|()| Vec::from_iter(warnings)))
}

impl Graphs {
    /// Like [`export`], for all the graphs in one file. If there are several, its format must be able to hold them.
    /// The warnings include those from reading.
    pub fn export(mut self, path: impl AsRef<Path>, format: Option<&str>) -> Result<Vec<String>, Error> {
        let path = path.as_ref();
        let format = format_of(path, format)?;
        let reason = format!("{format} holds only one, unlike {FORMATS_FOR_SEVERAL}");
        if !format.holds_several() && !self.is_filtered() {
            let only = Graph::build(self.stream.single_because(&reason)?)?;
            let lost = export_as(&only, path, format)?;
            return Ok([only.warnings(), &lost].concat());
        }
        if !format.holds_several() {
            self.keep_only_one(&reason)?;
        }
        write_file(path, |out| self.write(format, out))?;
        self.sieve.doubts.require_none().map(|()| self.sieve.warnings)
    }

    /// Like [`export_to`], for all the graphs. In a format that holds only one, they follow each other with a warning.
    pub fn export_to(mut self, mut out: impl Write, format: &str) -> Result<io::Result<Vec<String>>, Error> {
        let format = Format::named(format).map_err(Error::invalid)?;
        let written = unwrapped(self.write(format, &mut out))?;
        self.sieve.doubts.require_none().map(|()| written.map(|()| self.sieve.warnings))
    }

    fn keep_only_one(&mut self, reason: &str) -> Result<(), Error> {
        match [self.next_kept()?, self.next_kept()?] {
            [Some(only), None] => self.kept.push_back(only),
            [Some(_), Some(_)] => {
                return Err(Error::invalid(format!("several graphs meet the conditions, and {reason}")));
            }
            [None, _] => {
                self.sieve.doubts.require_none()?;
                return Err(Error::invalid("no graph meets the conditions, so there is nothing to write"));
            }
        }
        Ok(())
    }

    /// An [`Error`] about a graph comes wrapped in the result's.
    fn write(&mut self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        if format.is_nauty() && self.kept.is_empty() {
            return self.write_lines(format, out);
        }
        let mut writer = StreamWriter::new(format, out);
        let mut count = 0;
        while let Some(graph) = self.next_kept().map_err(io::Error::other)? {
            count += 1;
            let lost = losses(&graph, format).map_err(io::Error::other)?;
            let run_together = (count == 2 && !format.holds_several()).then(|| {
                format!("{format} holds only one graph, unlike {FORMATS_FOR_SEVERAL}, so these run together")
            });
            for warning in graph.warnings().iter().cloned().chain(lost).chain(run_together) {
                self.sieve.warn(warning);
            }
            writer.add(graph.inner())?;
        }
        writer.finish()
    }

    /// A line owes nothing to those before it, so all threads write them.
    fn write_lines(&mut self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let add = |lines: &mut Vec<u8>, candidate: &mut Candidate| {
            if let Some(rows) = candidate.rows().filter(|_| format == Format::Graph6) {
                alcuin_formats::write_graph6(rows, lines);
                lines.push(b'\n');
                return Ok(());
            }
            let graph = candidate.graph(true)?;
            candidate.warn(losses(&graph, format)?);
            alcuin_formats::write(graph.inner(), format, lines)
                .map_err(|error| Error::io("write", "it", &error))
        };
        while let Some(batch) =
            self.sieve.next(&mut self.stream, Pace::Bulk, &add).map_err(io::Error::other)?
        {
            for lines in batch {
                out.write_all(&lines)?;
            }
            out.flush()?;
        }
        Ok(())
    }
}

fn format_of(path: &Path, name: Option<&str>) -> Result<Format, Error> {
    match name {
        Some(name) => Format::named(name).map_err(Error::invalid),
        None => Format::named(&content_extension(path))
            .map_err(|message| Error::invalid(message).about(&path.to_string_lossy())),
    }
}

fn write_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    if !is_gzip(path) {
        return write_whole(path, write);
    }
    write_whole(path, |out| {
        let mut packer = io::BufWriter::new(GzEncoder::new(out, Compression::default()));
        write(&mut packer)?;
        packer.into_inner().map_err(io::IntoInnerError::into_error)?.try_finish()
    })
}

fn losses(graph: &Graph, format: Format) -> Result<Option<String>, Error> {
    let lost = alcuin_formats::losses(graph.inner(), format).map_err(|reason| graph.refusal(reason))?;
    require_room_for_line(graph, format)?;
    Ok((!lost.is_empty()).then(|| format!("{format} cannot hold: {}", lost.join("; "))))
}

/// A line of graph6 or digraph6 is made whole, and then copied among the others.
fn require_room_for_line(graph: &Graph, format: Format) -> Result<(), Error> {
    let size = alcuin_formats::dense_size(graph.inner(), format);
    if !format.is_nauty() || size <= graph.about().memory as f64 / 2.0 {
        return Ok(());
    }
    let message = format!(
        "{format} would take {}, over half the memory limit; use .s6, or raise {Memory}",
        bytes(size)
    );
    Err(Error::new(ErrorKind::TooLarge, message).about(&graph.about().label))
}
