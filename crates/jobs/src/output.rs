//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use alcuin_graph::unfinished::{UnfinishedFile, folder_of};
use alcuin_source::Error;

/// Writes beside the file and then takes its place, so that a failure leaves what was there. An [`Error`] that `write`
/// wraps in its own is handed on as it is.
pub(crate) fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    replace(path, write)
        .map_err(|error| error.downcast().unwrap_or_else(|error| Error::io("write", path.display(), &error)))
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // A link is followed rather than replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let existing = fs::metadata(&target).ok();
    if let Some(existing) = &existing {
        // Opening it refuses a file that may not be written. A device or pipe cannot be replaced at all.
        let file = File::options().write(true).open(&target)?;
        if !existing.is_file() {
            return fill(&file, write);
        }
    }
    let draft = UnfinishedFile::create_in(folder_of(&target))?;
    if let Some(existing) = existing {
        draft.file().set_permissions(existing.permissions())?;
    }
    fill(draft.file(), write)?;
    draft.file().sync_all()?;
    draft.finish(&target)
}

fn fill(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, Interruptible(file));
    write(&mut out)?;
    out.flush()
}

/// Fails once the job is interrupted. It must not unwind, since buffers write to it as they are dropped.
struct Interruptible<'a>(&'a File);

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if alcuin_graph::interrupt::is_raised() {
            return Err(io::Error::other("the job was interrupted"));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Takes out an [`Error`] that came wrapped in one about writing.
pub(crate) fn unwrapped(outcome: io::Result<()>) -> Result<io::Result<()>, Error> {
    match outcome.map_err(io::Error::downcast) {
        Ok(()) => Ok(Ok(())),
        Err(Ok(refusal)) => Err(refusal),
        Err(Err(unwritten)) => Ok(Err(unwritten)),
    }
}
