//! A file that takes its name only when it is whole.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile, TempPath};

const PREFIX: &str = ".alcuin-";

/// A file that is being written. Dropping it leaves nothing. On Linux it has no name at all, so neither does a signal
/// that ends the process.
pub struct UnfinishedFile {
    file: File,
    /// A hidden name, where the system needs one.
    name: Option<TempPath>,
}

impl UnfinishedFile {
    /// An empty file, in the folder in which it will be finished.
    pub fn create_in(folder: &Path) -> io::Result<Self> {
        if let Some(file) = nameless::create_in(folder) {
            return Ok(Self { file, name: None });
        }
        let (file, name) =
            Builder::new().prefix(PREFIX).make_in(folder, |path| File::create_new(path))?.into_parts();
        Ok(Self { file, name: Some(name) })
    }

    /// What to write to.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// A path by which this process can open it again.
    pub fn path(&self) -> PathBuf {
        self.name.as_deref().map_or_else(|| nameless::path(&self.file), Path::to_owned)
    }

    /// Gives it its name, in place of any file that had it.
    pub fn finish(self, target: &Path) -> io::Result<()> {
        let name = match self.name {
            Some(name) => name,
            // A link cannot replace a file, so it has a hidden name for a moment.
            None => Builder::new()
                .prefix(PREFIX)
                .make_in(folder_of(target), |path| nameless::link(&self.file, path))
                .map(NamedTempFile::into_temp_path)?,
        };
        Ok(name.persist(target)?)
    }
}

/// The folder that holds a file.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(target_os = "linux")]
mod nameless {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    use super::{File, Path, PathBuf, io};

    /// Some file systems cannot, and without `/proc` it could never be given a name.
    pub(super) fn create_in(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        let file = File::from(open(folder, flags, Mode::from_raw_mode(0o666)).ok()?);
        path(&file).exists().then_some(file)
    }

    pub(super) fn path(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }

    pub(super) fn link(file: &File, name: &Path) -> io::Result<()> {
        Ok(linkat(CWD, path(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use super::{File, Path, PathBuf, io};

    pub(super) fn create_in(_: &Path) -> Option<File> {
        None
    }

    pub(super) fn path(_: &File) -> PathBuf {
        unreachable!("every file has a name here")
    }

    pub(super) fn link(_: &File, _: &Path) -> io::Result<()> {
        unreachable!("every file has a name here")
    }
}
