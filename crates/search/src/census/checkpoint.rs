//! The file that says how far a census has come: a line of JSON, and a line with its checksum.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::shelf::{Seal, trouble};
use super::{CensusError, Tally, checksum};

pub(super) const NAME: &str = "checkpoints.jsonl";
pub(super) const DRAFT: &str = "checkpoints.draft";

/// A finished layer, and all that is needed to go on from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    pub(super) tally: Tally,
    /// The current layer and then the older ones, each unless it is empty. Format 1 always has one older.
    pub(super) layers: Vec<Option<Seal>>,
}

/// The checkpoints to which a process can return, where `None` is the start. It has two only until it knows that
/// every other process has the second.
pub(super) type Checkpoints = Vec<Option<Checkpoint>>;

/// The sum covers the description of the census too, so that a change to either file shows.
fn sum(description: &str, line: &str) -> String {
    format!("\"{:016x}\"\n", checksum(format!("{description}{line}").as_bytes()))
}

pub(super) fn read(folder: &Path, description: &str) -> Result<Checkpoints, CensusError> {
    let path = folder.join(NAME);
    let parse = |text: String| {
        let whole = text.split_once('\n').filter(|(line, rest)| *rest == sum(description, line));
        whole.and_then(|(line, _)| serde_json::from_str(line).ok()).ok_or(io::ErrorKind::InvalidData.into())
    };
    match fs::read_to_string(&path).and_then(parse) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(vec![None]),
        read => read.map_err(|error| trouble("read", &path, &error)),
    }
}

/// Replaces the file in one step, durably.
pub(super) fn write(folder: &Path, description: &str, checkpoints: &Checkpoints) -> Result<(), CensusError> {
    let (draft, path) = (folder.join(DRAFT), folder.join(NAME));
    let attempt = || -> io::Result<()> {
        let (line, mut file) = (serde_json::to_string(checkpoints)?, File::create(&draft)?);
        file.write_all(format!("{line}\n{}", sum(description, &line)).as_bytes())?;
        file.sync_data()?;
        // The names of new layers must last before a checkpoint names them, and the checkpoint before old ones go.
        sync_names(folder)?;
        fs::rename(&draft, &path)?;
        sync_names(folder)
    };
    attempt().map_err(|error| trouble("write", &path, &error))
}

fn sync_names(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}
