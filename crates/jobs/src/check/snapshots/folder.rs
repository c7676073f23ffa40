//! Where snapshots lie: that of a file lies where the file does from the folder's parent, wherever the command is run.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use alcuin_source::Error;
use walkdir::WalkDir;

use super::stored::{self, Kept};
use crate::check::gather::Searched;

const EXTENSION: &str = "snapshot";

/// A folder of snapshots.
pub(super) struct Folder {
    given: PathBuf,
    real: PathBuf,
    /// The snapshots whose files of levels do not exist.
    ownerless: BTreeSet<PathBuf>,
    /// The files of version 1 that stand in for a snapshot, by the numbers of their levels.
    numbered: BTreeMap<PathBuf, BTreeMap<usize, PathBuf>>,
}

/// The snapshot of one file of levels.
pub(super) struct Snapshot {
    pub(super) path: PathBuf,
    pub(super) levels: Vec<Kept>,
    /// The files that those were read from.
    pub(super) read_from: Vec<PathBuf>,
}

impl Folder {
    pub(super) fn open(path: &Path) -> Self {
        let mut folder = Self {
            given: path.into(),
            real: real(path),
            ownerless: BTreeSet::new(),
            numbered: BTreeMap::new(),
        };
        // What cannot be listed is reported when a level needs it.
        for entry in WalkDir::new(path).follow_links(true).into_iter().flatten() {
            if entry.file_type().is_file() && entry.path().extension().is_some_and(|end| end == EXTENSION) {
                folder.note(entry.into_path());
            }
        }
        folder
    }

    fn note(&mut self, path: PathBuf) {
        if self.has_owner(&path) {
            return;
        }
        let is_first_version =
            || stored::read(&path).map_or(true, |levels| levels.iter().all(Kept::is_by_number));
        let Some((whole, number)) = without_number(&path).filter(|_| is_first_version()) else {
            self.ownerless.insert(path);
            return;
        };
        if !self.has_owner(&whole) {
            self.ownerless.insert(whole.clone());
        }
        self.numbered.entry(whole).or_default().insert(number, path);
    }

    /// Where the snapshot of a file of levels belongs.
    pub(super) fn path_for(&self, file: &Path) -> PathBuf {
        let file = real(file);
        let shared = self.real.components().zip(file.components()).take_while(|(a, b)| a == b).count();
        let rest: PathBuf =
            file.components().skip(shared).filter(|part| matches!(part, Component::Normal(_))).collect();
        self.given.join(rest).with_added_extension(EXTENSION)
    }

    /// The files of levels whose snapshot would lie here.
    fn owners(&self, snapshot: &Path) -> impl Iterator<Item = PathBuf> {
        let rest = snapshot.strip_prefix(&self.given).unwrap_or(snapshot).with_extension("");
        let owners = self.real.ancestors().map(move |ancestor| ancestor.join(&rest));
        owners.filter(move |owner| self.path_for(owner) == snapshot)
    }

    fn has_owner(&self, snapshot: &Path) -> bool {
        self.owners(snapshot).any(|owner| owner.is_file())
    }

    /// Reads a snapshot, which is empty if there is none. Version 1 left its old files behind when a file of one level
    /// came to have several or the reverse, so `is_numbered` says which of them to prefer.
    pub(super) fn read(&self, path: &Path, is_numbered: bool) -> Result<Snapshot, Error> {
        let mut snapshot = Snapshot { path: path.into(), levels: Vec::new(), read_from: Vec::new() };
        if path.exists() {
            snapshot.levels = stored::read(path)?;
            snapshot.read_from.push(path.into());
        }
        let is_replaced = !path.exists() || (is_numbered && snapshot.levels.iter().all(Kept::is_by_number));
        if let Some(parts) = self.numbered.get(path).filter(|_| is_replaced) {
            snapshot.levels.clear();
            for (&number, part) in parts {
                for mut level in stored::read(part)? {
                    level.identity.number = Some(number);
                    snapshot.levels.push(level);
                }
                snapshot.read_from.push(part.clone());
            }
        }
        Ok(snapshot)
    }

    /// Each file that has a snapshot and is missing from a folder that was searched for levels.
    pub(super) fn lost_files(&self, searched: &[Searched]) -> Vec<(PathBuf, Snapshot)> {
        let searched: Vec<_> = searched.iter().map(|place| (place, real(&place.folder))).collect();
        let as_searched = |owner: PathBuf| {
            searched.iter().find_map(|(place, real)| {
                let rest = owner.strip_prefix(real).ok()?;
                (place.is_deep || rest.components().count() == 1).then(|| place.folder.join(rest))
            })
        };
        let lost = |path: &PathBuf| {
            let file = self.owners(path).find_map(as_searched)?;
            let snapshot = self.read(path, true).ok()?;
            snapshot.read_from.iter().all(|part| stored::is_ours(part)).then_some((file, snapshot))
        };
        self.ownerless.iter().filter_map(lost).collect()
    }
}

/// `a.snapshot` and 2, for `a.2.snapshot`.
fn without_number(path: &Path) -> Option<(PathBuf, usize)> {
    let numbered = path.with_extension("");
    let number = numbered.extension()?.to_str()?.parse().ok()?;
    Some((numbered.with_extension(EXTENSION), number))
}

/// A path without links or `..`, though its end may not exist yet.
fn real(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into());
    let through = |known: &Path| {
        let rest = absolute.strip_prefix(known).ok()?;
        Some(known.canonicalize().ok()?.components().chain(rest.components()).collect::<PathBuf>())
    };
    absolute.ancestors().find_map(through).unwrap_or_else(|| absolute.clone())
}
