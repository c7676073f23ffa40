//! Holding levels to their `[expect]` tables and snapshots.

mod evidence;
mod expect;
mod gather;
mod intended;
mod json;
mod level;
mod measures;
mod outcome;
mod output;
mod patterns;
mod plan;
mod request;
mod snapshots;
mod trial;

use std::path::PathBuf;
use std::sync::Mutex;

use alcuin_source::{Catalog, Error};
use rayon::prelude::*;

use self::patterns::refuse_idle_patterns;
use self::plan::{Plan, Task, plan};

pub(crate) use self::json::Json;
pub use self::outcome::{Failure, LevelCheck};
pub use self::request::CheckOptions;

/// How each level fared. It displays as the text that `alcuin check` prints.
#[derive(Clone, Debug)]
pub struct Checks {
    levels: Vec<LevelCheck>,
    is_ranked: bool,
}

/// Checks the levels in these files and folders, side by side.
pub fn check(catalog: Catalog, paths: &[PathBuf], options: &CheckOptions) -> Result<Checks, Error> {
    let Plan { tasks, snapshots } = plan(catalog, paths, options)?;
    // Each thread takes one level at a time, so that no more graphs are in memory than there are threads.
    let tasks = Mutex::new(tasks.into_iter().enumerate());
    let next = || tasks.lock().ok()?.next();
    let run = |(place, task): (usize, Task)| match task {
        Task::Check(level) => (place, level.run(options, snapshots.as_ref())),
        Task::Known(outcome) => (place, *outcome),
    };
    let threads = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
    let mut done: Vec<_> = threads.flat_map_iter(|_| std::iter::from_fn(next).map(run)).collect();
    done.sort_by_key(|&(place, _)| place);
    let mut levels: Vec<_> = done.into_iter().map(|(_, outcome)| outcome).collect();
    refuse_idle_patterns(&mut levels);
    if let Some(snapshots) = &snapshots {
        let others = if options.update { snapshots.update(&mut levels) } else { snapshots.gone() };
        levels.extend(others);
    }
    measures::rank(&mut levels);
    Ok(Checks { levels, is_ranked: options.rank })
}

impl Checks {
    /// Whether something was checked or measured, and everything holds.
    pub fn holds(&self) -> bool {
        self.levels.iter().any(|level| level.checked > 0 || level.measures.is_some())
            && self.levels.iter().all(|level| level.error.is_none() && level.failures.is_empty())
    }

    /// Each level, in order, and then each that has a snapshot but is gone.
    pub fn levels(&self) -> &[LevelCheck] {
        &self.levels
    }
}
