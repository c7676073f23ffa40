//! Finds each level's snapshot before the levels are checked, and afterwards reports or stores what has changed.

mod folder;
mod pairing;
mod stored;

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use alcuin_graph::Setting::Update;
use alcuin_source::Error;
use itertools::Itertools;

use self::folder::{Folder, Snapshot};
use self::pairing::{Placed, pair};
use super::gather::Searched;
use super::outcome::LevelCheck;

pub(super) use self::pairing::Identity;
pub(super) use self::stored::{Kept, USUAL_KEYS, values_of};

/// The snapshots of the levels that are being checked.
pub(super) struct Snapshots {
    folder: Folder,
    files: Vec<File>,
    by_path: HashMap<PathBuf, usize>,
    /// By its file, variant and number, the index of each slot. A level that two packs list has one.
    by_level: HashMap<(usize, String, Option<usize>), usize>,
    slots: Vec<Slot>,
}

/// A file of levels, which may no longer exist.
struct File {
    path: PathBuf,
    snapshot: Snapshot,
    slots: Vec<usize>,
    /// For each level of its snapshot, whether it is still there, in this file or another.
    is_found: Vec<bool>,
}

/// A level as it is now.
struct Slot {
    file: usize,
    identity: Identity,
    /// The place of its outcome among all.
    place: usize,
    kept: Option<Kept>,
    has_changed_file: bool,
}

impl Snapshots {
    pub(super) fn open(folder: &Path) -> Self {
        Self {
            folder: Folder::open(folder),
            files: Vec::new(),
            by_path: HashMap::new(),
            by_level: HashMap::new(),
            slots: Vec::new(),
        }
    }

    /// Reads the snapshot of a file of levels, and gives its index.
    pub(super) fn add_file(&mut self, path: &Path, is_numbered: bool) -> Result<usize, Error> {
        let snapshot_path = self.folder.path_for(path);
        if !self.by_path.contains_key(&snapshot_path) {
            self.push(path.into(), self.folder.read(&snapshot_path, is_numbered)?);
        }
        Ok(self.by_path[&snapshot_path])
    }

    fn push(&mut self, path: PathBuf, snapshot: Snapshot) {
        self.by_path.insert(snapshot.path.clone(), self.files.len());
        let is_found = vec![false; snapshot.levels.len()];
        self.files.push(File { path, snapshot, slots: Vec::new(), is_found });
    }

    /// Notes a level whose outcome will have this place, and gives its slot.
    pub(super) fn add_level(&mut self, file: usize, identity: Identity, place: usize) -> usize {
        *self.by_level.entry((file, identity.variant.clone(), identity.number)).or_insert_with(|| {
            self.files[file].slots.push(self.slots.len());
            self.slots.push(Slot { file, identity, place, kept: None, has_changed_file: false });
            self.slots.len() - 1
        })
    }

    /// Finds what is kept of each level, once all are added.
    pub(super) fn pair(&mut self, searched: &[Searched]) {
        for (path, snapshot) in self.folder.lost_files(searched) {
            self.push(path, snapshot);
        }
        let count = |file: usize| self.files[file].snapshot.levels.len();
        let places = (0..self.files.len()).flat_map(|file| (0..count(file)).map(move |index| (file, index)));
        let places = places.collect_vec();
        let placed = |&(file, index): &(usize, usize)| Placed {
            file,
            identity: &self.files[file].snapshot.levels[index].identity,
        };
        let levels = self.slots.iter().map(|slot| Placed { file: slot.file, identity: &slot.identity });
        let partners = pair(&levels.collect_vec(), &places.iter().map(placed).collect_vec());
        for (slot, partner) in self.slots.iter_mut().zip(partners) {
            if let Some((file, index)) = partner.map(|partner| places[partner]) {
                slot.kept = Some(self.files[file].snapshot.levels[index].clone());
                slot.has_changed_file = file != slot.file;
                self.files[file].is_found[index] = true;
            }
        }
    }

    /// What is kept of a level, or else where that would be written.
    pub(super) fn kept(&self, slot: usize) -> Result<&Kept, &Path> {
        let slot = &self.slots[slot];
        slot.kept.as_ref().ok_or(&self.files[slot.file].snapshot.path)
    }

    /// A failure for each level that has a snapshot and is gone.
    pub(super) fn gone(&self) -> Vec<LevelCheck> {
        self.files.iter().flat_map(|file| self.gone_from(file)).collect()
    }

    /// Writes the values that the outcomes hold. Gives an outcome for each level that is gone, and for each failure.
    pub(super) fn update(&self, outcomes: &mut [LevelCheck]) -> Vec<LevelCheck> {
        let mut others = Vec::new();
        // The lost files come last. Their levels may be in a file that could not be read or stored.
        let mut is_all_stored = outcomes.iter().all(|outcome| outcome.error.is_none());
        for file in &self.files {
            let mut gone = self.gone_from(file);
            let is_done = match file.slots.is_empty() {
                true if is_all_stored => remove(&file.snapshot.read_from).map(|()| true),
                true => Ok(false),
                false => self.store(file, outcomes),
            };
            if is_done == Ok(true) {
                for level in &mut gone {
                    level.failures.clear();
                    level.is_updated = true;
                }
            }
            is_all_stored &= is_done == Ok(true);
            others.extend(gone);
            if let Err(error) = is_done {
                others.push(LevelCheck {
                    file: file.path.clone(),
                    error: Some(error),
                    ..LevelCheck::default()
                });
            }
        }
        others
    }

    /// Says whether there was anything to store. A level whose values are not known keeps those that it had.
    fn store(&self, file: &File, outcomes: &mut [LevelCheck]) -> Result<bool, Error> {
        let mut levels = Vec::new();
        let mut changed = Vec::new();
        for slot in file.slots.iter().map(|&slot| &self.slots[slot]) {
            let old_values = || slot.kept.as_ref().map(|kept| kept.values.clone());
            let Some(values) = outcomes[slot.place].to_store.take().or_else(old_values) else { continue };
            // A level that cannot be read has no content, and may be mended to what it was.
            let content =
                slot.identity.content.clone().or_else(|| slot.kept.as_ref()?.identity.content.clone());
            let identity = Identity { content, number: None, ..slot.identity.clone() };
            let is_same =
                slot.kept.as_ref().is_some_and(|old| old.identity == identity && old.values == values);
            if !is_same || slot.has_changed_file {
                changed.push(slot.place);
            }
            levels.push(Kept { identity, values });
        }
        if levels.is_empty() {
            return Ok(false);
        }
        let variants = self.variants(file);
        let others = file.snapshot.levels.iter().filter(|level| !variants.contains(&level.identity.variant));
        levels.extend(others.cloned());
        levels.sort_by(|a, b| a.identity.variant.cmp(&b.identity.variant));
        let Snapshot { path, read_from, .. } = &file.snapshot;
        stored::write(path, &levels)?;
        for place in changed {
            outcomes[place].is_updated = true;
        }
        remove(&read_from.iter().filter(|&part| part != path).cloned().collect_vec())?;
        Ok(true)
    }

    fn variants(&self, file: &File) -> HashSet<&String> {
        file.slots.iter().map(|&slot| &self.slots[slot].identity.variant).collect()
    }

    /// Of a file that is still there, only the variants that are being checked can be missed.
    fn gone_from(&self, file: &File) -> Vec<LevelCheck> {
        let variants = self.variants(file);
        let levels = file.snapshot.levels.iter().map(|level| &level.identity).zip(&file.is_found);
        let mut gone = Vec::new();
        for (variant, levels) in &levels.chunk_by(|(identity, _)| &identity.variant) {
            if !variants.is_empty() && !variants.contains(variant) {
                continue;
            }
            let levels = levels.collect_vec();
            for (number, (identity, _)) in (1..).zip(&levels).filter(|(_, (_, is_found))| !**is_found) {
                let mut outcome = LevelCheck {
                    file: file.path.clone(),
                    number: (levels.len() > 1).then_some(identity.number.unwrap_or(number)),
                    title: identity.title.clone(),
                    checked: 1,
                    is_gone: true,
                    ..LevelCheck::default()
                };
                let advice = format!("if that is meant, {Update} drops its snapshot");
                outcome.fail_as_a_whole("the level of a snapshot", "that it is gone", advice);
                gone.push(outcome);
            }
        }
        gone
    }
}

/// Removes those of these files that `check` wrote.
fn remove(paths: &[PathBuf]) -> Result<(), Error> {
    for path in paths.iter().filter(|path| stored::is_ours(path)) {
        fs::remove_file(path).map_err(|error| Error::io("remove", path.display(), &error))?;
    }
    Ok(())
}
