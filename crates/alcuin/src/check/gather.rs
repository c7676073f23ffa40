//! Finds the files to check, and what is expected of each.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::WalkDir;

use super::CheckOptions;
use super::expect::Expectations;
use crate::catalog::level_files;
use crate::source::puzzle_file::{self, PuzzleFile, Subject};
use crate::source::read_text;
use crate::{Error, Source};

/// A file of one or more levels.
pub(super) struct Entry {
    pub(super) path: PathBuf,
    pub(super) source: Source,
    /// Those of its pack and its own, in that order, each with the file that states them.
    pub(super) expectations: Vec<(PathBuf, Expectations)>,
    /// Whether it was only come across in a folder.
    pub(super) is_incidental: bool,
}

/// A file that cannot be used, and why.
pub(super) type Unusable = (PathBuf, Error);

pub(super) fn gather(paths: &[PathBuf], options: &CheckOptions) -> Vec<Result<Entry, Unusable>> {
    let mut gatherer = Gatherer { options, entries: Vec::new(), covered: HashSet::new() };
    let mut files = Vec::new();
    for path in paths {
        match gatherer.files_at(path) {
            Ok(found) => files.extend(found.into_iter().map(|file| (file != *path, file))),
            Err(error) => gatherer.entries.push(Err((path.clone(), error))),
        }
    }
    // Packs come first, and then puzzle files, so that a file that one of them speaks for is not checked bare too.
    files.sort_by_cached_key(|(_, file)| (!is_pack(file), !has_extension(file, &["toml"])));
    let has_pack = files.first().is_some_and(|(_, file)| is_pack(file));
    for (is_incidental, path) in files {
        // Beside a pack lie the program and its other files, which are no levels.
        let is_stray = is_incidental && has_pack && options.program.is_some() && !is_pack(&path);
        if !is_stray && gatherer.covered.insert(identity(&path)) {
            gatherer
                .add(&path, None, is_incidental)
                .unwrap_or_else(|error| gatherer.entries.push(Err((path, error))));
        }
    }
    gatherer.entries
}

struct Gatherer<'o> {
    options: &'o CheckOptions,
    entries: Vec<Result<Entry, Unusable>>,
    covered: HashSet<PathBuf>,
}

/// A key by which level 2 comes before level 10.
fn counting_order(path: &Path) -> String {
    let runs = path.to_string_lossy().into_owned();
    let runs = runs.chars().chunk_by(char::is_ascii_digit);
    let padded = |(is_number, run): (bool, String)| if is_number { format!("{run:0>20}") } else { run };
    runs.into_iter().map(|(is_number, run)| padded((is_number, run.collect()))).collect()
}

fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.contains(&crate::output::extension(path).as_str())
}

fn is_pack(path: &Path) -> bool {
    has_extension(path, &["toml"])
        && read_text(path)
            .is_ok_and(|text| puzzle_file::sets_any(&text, &["levels"]) && text.contains("expect"))
}

/// Whether a file in a folder is meant for us. One that cannot be read might be, so it is reported.
fn is_ours(path: &Path) -> bool {
    let is_puzzle =
        |text: String| puzzle_file::sets_any(&text, &["puzzle", "graph"]) || text.contains("[expect");
    level_files().any(|(_, files)| has_extension(path, files.extensions))
        || (has_extension(path, &["toml"]) && read_text(path).map_or(true, is_puzzle))
}

impl Gatherer<'_> {
    /// A file itself, or what is worth checking in a folder, in the order of the names.
    fn files_at(&self, path: &Path) -> Result<Vec<PathBuf>, Error> {
        if !path.is_dir() {
            return Ok(vec![path.into()]);
        }
        let snapshots = self.options.snapshots.as_deref().map(identity);
        let is_entered = |entry: &walkdir::DirEntry| {
            let is_foreign = entry.file_name().to_string_lossy().starts_with('.')
                || entry.path().join("CACHEDIR.TAG").exists();
            entry.depth() == 0 || !(is_foreign || Some(identity(entry.path())) == snapshots)
        };
        let entries =
            WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_entered);
        let is_level = |path: &PathBuf| path.is_file() && (self.options.program.is_some() || is_ours(path));
        let entries =
            entries.filter(|entry| entry.as_ref().err().is_none_or(|error| error.loop_ancestor().is_none()));
        entries
            .map_ok(walkdir::DirEntry::into_path)
            .filter_ok(is_level)
            .process_results(|paths| paths.sorted_by_cached_key(|path| counting_order(path)).collect())
            .map_err(|error| Error::new(crate::ErrorKind::Io, error))
    }

    fn add(
        &mut self,
        path: &Path,
        pack: Option<(&Path, &PuzzleFile)>,
        is_incidental: bool,
    ) -> Result<(), Error> {
        let about = |error: Error| error.about(&path.to_string_lossy());
        let is_read =
            if self.options.program.is_some() { is_pack(path) } else { has_extension(path, &["toml"]) };
        let folder = path.parent().unwrap_or(Path::new(""));
        let file =
            is_read.then(|| puzzle_file::read(&read_text(path)?, folder).map_err(about)).transpose()?;
        let read = |(path, file): (&Path, &PuzzleFile)| {
            let expectations = Expectations::read(&file.expect)
                .map_err(|reason| Error::invalid(format!("{}: in [expect], {reason}", path.display())));
            expectations.map(|expectations| (path.to_owned(), expectations))
        };
        let expectations =
            pack.into_iter().chain(file.as_ref().map(|file| (path, file))).map(read).try_collect()?;
        match file.as_ref().map(|file| (file, &file.subject)) {
            Some((_, Subject::Pack { .. })) if pack.is_some() => {
                return Err(about(Error::invalid("a pack cannot list another pack")));
            }
            Some((file, Subject::Pack { levels, .. })) => {
                return self.add_pack(path, file, levels).map_err(about);
            }
            Some((_, Subject::Graph { path, .. })) => _ = self.covered.insert(identity(path)),
            Some((_, Subject::Recipe(recipe))) => {
                self.covered.extend(
                    recipe
                        .values
                        .iter()
                        .filter(|value| value.0 == "file")
                        .map(|value| identity(&folder.join(&value.1))),
                );
            }
            None => {}
        }
        let source = self.source(path, pack.map(|pack| pack.1));
        self.entries.push(Ok(Entry { path: path.into(), source, expectations, is_incidental }));
        Ok(())
    }

    fn add_pack(&mut self, path: &Path, file: &PuzzleFile, patterns: &[String]) -> Result<(), Error> {
        let (folder, mut levels) = (path.parent().unwrap_or(Path::new("")), Vec::new());
        for pattern in patterns {
            let whole = Path::new(&glob::Pattern::escape(&folder.to_string_lossy())).join(pattern);
            let options =
                glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
            let matches = glob::glob_with(&whole.to_string_lossy(), options)
                .map_err(|error| Error::invalid(format!("`{pattern}`: {}", error.msg)))?;
            let before = levels.len();
            for found in matches {
                let found =
                    found.map_err(|error| Error::io("read", error.path().display(), error.error()))?;
                levels.extend(
                    self.files_at(&found)?.into_iter().filter(|level| identity(level) != identity(path)),
                );
            }
            levels[before..].sort_by_cached_key(|path| counting_order(path));
            if levels.len() == before {
                return Err(Error::invalid(format!("no level matches `{pattern}`")));
            }
        }
        for level in levels.into_iter().unique() {
            self.covered.insert(identity(&level));
            self.add(&level, Some((path, file)), false)
                .unwrap_or_else(|error| self.entries.push(Err((level, error))));
        }
        Ok(())
    }

    fn source(&self, path: &Path, pack: Option<&PuzzleFile>) -> Source {
        let source = self.options.program.iter().fold(Source::file(path), Source::rules);
        let source = self.options.memory.into_iter().fold(source, Source::memory);
        let Some(pack @ PuzzleFile { subject: Subject::Pack { directed, .. }, .. }) = pack else {
            return source;
        };
        let source = pack.start.iter().fold(source.with_direction(*directed), Source::start);
        let source = pack.without.iter().fold(pack.goals.iter().fold(source, Source::goal), Source::without);
        if pack.simple { source.simple() } else { source }
    }
}
