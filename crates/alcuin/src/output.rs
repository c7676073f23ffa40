//! Exports. A file is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use alcuin_formats::Format;
use itertools::Itertools;

use crate::{Error, Graph};

pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Writes a graph to a file, in the format of this name or else by the extension of the path.
/// Returns a warning for what the format cannot hold.
pub fn export(graph: &Graph, path: impl AsRef<Path>, format: Option<&str>) -> Result<Vec<String>, Error> {
    let path = path.as_ref();
    let by_extension =
        || Format::named(&extension(path)).map_err(|message| format!("{}: {message}", path.display()));
    let format = format.map_or_else(by_extension, Format::named).map_err(Error::invalid)?;
    let warnings = losses(graph, format)?;
    write_whole(path, |out| alcuin_formats::write(&graph.0.graph, format, out)).map(|()| warnings)
}

/// Like [`export`], to any writer. The outer error is about the graph or the format, the inner about writing.
pub fn export_to(graph: &Graph, mut out: impl Write, format: &str) -> Result<io::Result<Vec<String>>, Error> {
    let format = Format::named(format).map_err(Error::invalid)?;
    let warnings = losses(graph, format)?;
    Ok(alcuin_formats::write(&graph.0.graph, format, &mut out).map(|()| warnings))
}

fn losses(graph: &Graph, format: Format) -> Result<Vec<String>, Error> {
    let lost = alcuin_formats::losses(&graph.0.graph, format)
        .map_err(|reason| Error::invalid(reason).about(&graph.label()))?;
    Ok((!lost.is_empty())
        .then(|| format!("{format} cannot hold: {}", lost.iter().join("; ")))
        .into_iter()
        .collect())
}

/// Writes beside the file and then takes its place, so that a failure leaves what was there.
pub(crate) fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out).and_then(|()| out.flush())
    };
    let attempt = || -> io::Result<()> {
        // A link is followed rather than replaced, and a device or pipe cannot be replaced at all.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let existing = fs::metadata(&target).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return fill(&File::options().write(true).open(&target)?);
        }
        if existing.is_some() {
            File::options().write(true).open(&target)?;
        }
        let folder =
            target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let draft =
            tempfile::Builder::new().prefix(".alcuin-").make_in(folder, |path| File::create_new(path))?;
        existing
            .into_iter()
            .try_for_each(|existing| draft.as_file().set_permissions(existing.permissions()))?;
        fill(draft.as_file())?;
        draft.as_file().sync_all()?;
        draft.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    attempt().map_err(|error| Error::io("write", path.display(), &error))
}
