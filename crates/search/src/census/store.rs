//! The folder of a census: claiming it, resuming from it, and keeping it tidy.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use alcuin_graph::Setting::Hosts;
use itertools::Itertools;

use super::checkpoint::{self, Checkpoint, Checkpoints};
use super::engine::Front;
use super::identity::{FORMAT, Identity};
use super::peers::Team;
use super::shelf::{EXTENSION, Layer, Stock, trouble};
use super::{CensusError, Tally};

/// The file that says whose folder it is. It never changes, and a running census holds a lock on it.
const DESCRIPTION: &str = "alcuin-census.json";

/// The prefix of each process's folder, when there are several.
const SHARE: &str = "process-";

/// What systems put in folders by themselves.
const LITTER: [&str; 4] = ["lost+found", ".DS_Store", "Thumbs.db", "desktop.ini"];

pub(super) struct Store {
    folder: PathBuf,
    description: String,
    checkpoints: Checkpoints,
    _lock: File,
}

fn names(folder: &Path) -> Result<Vec<String>, CensusError> {
    let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into_owned());
    let names: io::Result<Vec<_>> = fs::read_dir(folder).and_then(|entries| entries.map(name).collect());
    match names {
        Ok(names) => Ok(names.into_iter().filter(|name| !LITTER.contains(&&**name)).sorted().collect()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(trouble("use the folder", folder, &error)),
    }
}

fn layer_number(name: &str) -> Option<u64> {
    let number = name.strip_suffix(EXTENSION)?.strip_suffix('.')?;
    number.parse().ok().filter(|parsed: &u64| parsed.to_string() == number)
}

fn refuse(folder: &Path, reason: impl std::fmt::Display) -> CensusError {
    CensusError::Refused(format!("the folder {} {reason}. It is left as it was", folder.display()))
}

fn refuse_stranger(folder: &Path, name: &str) -> CensusError {
    match name {
        _ if name.starts_with(SHARE) => {
            refuse(folder, format!("holds a census that several processes share; give {Hosts}"))
        }
        DESCRIPTION => refuse(folder, "holds the census of a single process"),
        _ => refuse(
            folder,
            format!("holds other files, such as {}; give a new or empty one", name.escape_debug()),
        ),
    }
}

impl Store {
    /// Claims a folder. If it holds this census already, the engine that began it goes into `identity`.
    pub(super) fn open(folder: &Path, identity: &mut Identity, team: &Team) -> Result<Self, CensusError> {
        let mut folder = folder.to_owned();
        if team.count() > 1 {
            let is_share =
                |name: &&String| name.strip_prefix(SHARE).is_some_and(|rest| rest.parse::<u32>().is_ok());
            let names = names(&folder)?;
            if let Some(name) = names.iter().find(|name| !is_share(name)) {
                return Err(refuse_stranger(
                    &folder,
                    names.iter().find(|name| *name == DESCRIPTION).unwrap_or(name),
                ));
            }
            folder.push(format!("{SHARE}{}", team.index()));
        }
        let names = names(&folder)?;
        let is_ours = |name: &str| {
            [DESCRIPTION, checkpoint::NAME, checkpoint::DRAFT].contains(&name) || layer_number(name).is_some()
        };
        let is_claimed = names.iter().any(|name| name == DESCRIPTION);
        if let Some(name) = names.iter().find(|name| !is_claimed || !is_ours(name)) {
            return Err(refuse_stranger(&folder, name));
        }
        let path = folder.join(DESCRIPTION);
        let unwritable = |error| trouble("write", &path, &error);
        let options = File::options().read(true).append(true).create(true).clone();
        let mut lock = fs::create_dir_all(&folder).and_then(|()| options.open(&path)).map_err(unwritable)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => refuse(&folder, "is in use by a census that is still running"),
            TryLockError::Error(error) => trouble("lock", &path, &error),
        })?;
        let mut description = String::new();
        lock.read_to_string(&mut description).map_err(|error| trouble("read", &path, &error))?;
        if description.is_empty() && names.len() <= 1 {
            description = serde_json::json!(identity).to_string() + "\n";
            let written = lock.write_all(description.as_bytes()).and_then(|()| lock.sync_all());
            written.inspect_err(|_| _ = lock.set_len(0)).map_err(unwritable)?;
        }
        let damaged = |_| trouble("read", &path, &io::ErrorKind::InvalidData.into());
        let stored: serde_json::Value = serde_json::from_str(&description).map_err(damaged)?;
        if stored["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
            return Err(refuse(
                &folder,
                format!("has format {}, which needs a later Alcuin", stored["format"]),
            ));
        }
        let stored: Identity = serde_json::from_value(stored).map_err(damaged)?;
        if let Some(difference) = identity.difference(&stored) {
            return Err(refuse(&folder, format!("holds another census, which {difference}")));
        }
        identity.engine = stored.engine;
        Ok(Self { checkpoints: checkpoint::read(&folder, &description)?, folder, description, _lock: lock })
    }

    pub(super) fn folder(&self) -> PathBuf {
        self.folder.clone()
    }

    /// The last checkpoint that every process has, unless that is the start.
    pub(super) fn resume(
        &mut self,
        stock: &Arc<Stock>,
        team: &mut Team,
    ) -> Result<Option<(Tally, Front)>, CensusError> {
        let mark = |checkpoint: &Option<Checkpoint>| {
            checkpoint
                .as_ref()
                .map(|checkpoint| super::checksum(serde_json::json!(checkpoint.tally).to_string().as_bytes()))
        };
        let all = team.pool(&self.checkpoints.iter().map(mark).collect_vec())?;
        let shared = self.checkpoints.iter().rfind(|own| all.iter().all(|marks| marks.contains(&mark(own))));
        let chosen = shared.cloned().ok_or_else(|| {
            team.part();
            refuse(
                &self.folder,
                "has no checkpoint that all the processes have, so the folder of one is lost or is another's",
            )
        })?;
        let open = |seal: Option<_>| {
            seal.map_or_else(|| Ok(stock.empty_layer()), |seal| Layer::open(stock, seal).map(Arc::new))
        };
        let numbers = names(&self.folder)?.iter().filter_map(|name| layer_number(name)).collect_vec();
        stock.next_file.store(numbers.iter().max().map_or(0, |last| last.saturating_add(1)), Relaxed);
        let resumed = match &chosen {
            Some(Checkpoint { tally, layers }) => {
                let current = open(layers.first().copied().flatten())?;
                let older = layers.iter().skip(1).map(|&seal| open(seal)).collect::<Result<_, _>>()?;
                Some((tally.clone(), Front { current, older }))
            }
            None => None,
        };
        self.keep_only(chosen, numbers).map(|()| resumed)
    }

    /// Writes a checkpoint, and lets the one before it go once every process has done so.
    pub(super) fn save(&mut self, tally: &Tally, front: &Front, team: &mut Team) -> Result<(), CensusError> {
        if self.checkpoints.iter().flatten().any(|checkpoint| checkpoint.tally == *tally) {
            return Ok(());
        }
        let layers = [&front.current].into_iter().chain(&front.older).map(|layer| layer.seal());
        let new = Some(Checkpoint { tally: tally.clone(), layers: layers.collect::<Result<_, _>>()? });
        let old = self
            .checkpoints
            .iter()
            .flatten()
            .flat_map(|old| &old.layers)
            .flatten()
            .map(|seal| seal.file)
            .collect();
        if team.count() > 1 {
            self.checkpoints.push(new.clone());
            checkpoint::write(&self.folder, &self.description, &self.checkpoints)?;
            team.pool(&())?;
        }
        self.keep_only(new, old)
    }

    /// Makes this the only checkpoint, and deletes those of some files that it does not need.
    fn keep_only(&mut self, kept: Option<Checkpoint>, files: Vec<u64>) -> Result<(), CensusError> {
        let needed = kept.iter().flat_map(|kept| &kept.layers).flatten().map(|seal| seal.file).collect_vec();
        let kept = vec![kept];
        if self.checkpoints != kept {
            checkpoint::write(&self.folder, &self.description, &kept)?;
            self.checkpoints = kept;
        }
        for number in files.into_iter().filter(|number| !needed.contains(number)) {
            _ = fs::remove_file(self.folder.join(format!("{number}.{EXTENSION}")));
        }
        Ok(())
    }
}
