//! Finds the files to check, and what is expected of each.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use alcuin_graph::Setting::Snapshots;
use alcuin_source::puzzle_file::{self, Contents, PuzzleFile};
use alcuin_source::{
    Catalog, Error, ErrorKind, Origin, Source, content_extension, decode, read_bytes, read_text,
};
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::CheckOptions;
use super::expect::Expectations;

/// The path that stands for standard input.
const PIPE: &str = "-";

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
pub(super) struct Unusable {
    pub(super) path: PathBuf,
    pub(super) error: Error,
}

/// A folder in which levels were looked for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Searched {
    pub(super) folder: PathBuf,
    /// Whether the folders within it were searched too.
    pub(super) is_deep: bool,
}

pub(super) struct Gathered {
    pub(super) entries: Vec<Result<Entry, Unusable>>,
    pub(super) searched: Vec<Searched>,
}

pub(super) fn gather(catalog: Catalog, paths: &[PathBuf], options: &CheckOptions) -> Gathered {
    let mut gatherer =
        Gatherer { catalog, options, entries: Vec::new(), searched: Vec::new(), covered: HashSet::new() };
    let mut files = Vec::new();
    for path in paths {
        match gatherer.files_at(path) {
            Ok(found) => files.extend(found.into_iter().map(|file| Found {
                is_incidental: file != *path,
                path: file,
                pack: None,
            })),
            Err(error) => gatherer.entries.push(Err(Unusable { path: path.clone(), error })),
        }
    }
    // Packs come first, and then puzzle files, so that a file that one of them speaks for is not checked bare too.
    files.sort_by_cached_key(|file| (!gatherer.is_pack(&file.path), !is_toml(&file.path)));
    let has_pack = files.first().is_some_and(|file| gatherer.is_pack(&file.path));
    for file in files {
        // Beside a pack lie the program and its other files, which are no levels.
        let is_stray =
            file.is_incidental && has_pack && options.program.is_some() && !gatherer.is_pack(&file.path);
        if !is_stray && gatherer.covered.insert(identity(&file.path)) {
            gatherer.add(file);
        }
    }
    Gathered { entries: gatherer.entries, searched: gatherer.searched.into_iter().unique().collect() }
}

struct Gatherer<'a> {
    catalog: Catalog,
    options: &'a CheckOptions,
    entries: Vec<Result<Entry, Unusable>>,
    searched: Vec<Searched>,
    /// The files that are checked already, by themselves or through another.
    covered: HashSet<PathBuf>,
}

/// A file, and how it was come by.
struct Found<'a> {
    path: PathBuf,
    is_incidental: bool,
    /// The pack that lists it.
    pack: Option<(&'a Path, &'a PuzzleFile)>,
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

fn is_toml(path: &Path) -> bool {
    content_extension(path) == "toml"
}

fn expectations_of(path: &Path, file: &PuzzleFile) -> Result<(PathBuf, Expectations), Error> {
    match Expectations::read(&file.expect) {
        Ok(expectations) => Ok((path.into(), expectations)),
        Err(reason) => Err(Error::invalid(format!("{}: in [expect], {reason}", path.display()))),
    }
}

impl Gatherer<'_> {
    fn is_pack(&self, path: &Path) -> bool {
        is_toml(path) && read_text(path).is_ok_and(|text| self.lists_levels(&text))
    }

    /// A game's own files may have `levels` too, so a pack must also expect something or set a family's key.
    fn lists_levels(&self, text: &str) -> bool {
        puzzle_file::sets_any(text, &["levels"])
            && (text.contains("expect") || self.sets_keys_for_levels(text))
    }

    fn sets_keys_for_levels(&self, text: &str) -> bool {
        let file = puzzle_file::read(self.catalog, text, Path::new(""));
        self.options.program.is_none() && file.is_ok_and(|file| !file.pack_keys.is_empty())
    }

    /// A file itself, or what is worth checking in a folder, in the order of the names.
    fn files_at(&mut self, path: &Path) -> Result<Vec<PathBuf>, Error> {
        if path == Path::new(PIPE) || !path.is_dir() {
            return Ok(vec![path.into()]);
        }
        self.searched.push(Searched { folder: path.into(), is_deep: true });
        let snapshots = self.options.snapshots.as_deref().map(identity);
        let is_entered = |entry: &DirEntry| {
            let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
            let is_cache = entry.path().join("CACHEDIR.TAG").exists();
            entry.depth() == 0 || !(is_hidden || is_cache || Some(identity(entry.path())) == snapshots)
        };
        let mut files = Vec::new();
        for entry in
            WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_entered)
        {
            match entry {
                Ok(entry) if self.may_be_level(entry.path()) => files.push(entry.into_path()),
                Err(error) if error.loop_ancestor().is_none() => {
                    return Err(Error::new(ErrorKind::Io, error));
                }
                _ => {}
            }
        }
        files.sort_by_cached_key(|path| counting_order(path));
        Ok(files)
    }

    /// Whether a file in a folder is meant for us. One that cannot be read might be, so it is reported.
    fn may_be_level(&self, path: &Path) -> bool {
        let is_puzzle = |text: String| {
            puzzle_file::sets_any(&text, &["puzzle", "graph"])
                || text.contains("[expect")
                || self.sets_keys_for_levels(&text)
        };
        let is_ours = || {
            self.catalog.by_extension(&content_extension(path)).is_some()
                || (is_toml(path) && read_text(path).map_or(true, is_puzzle))
        };
        path.is_file() && (self.options.program.is_some() || is_ours())
    }

    fn add(&mut self, found: Found) {
        if let Err(error) = self.try_to_add(&found) {
            self.entries.push(Err(Unusable { path: found.path, error }));
        }
    }

    fn try_to_add(&mut self, found: &Found) -> Result<(), Error> {
        let path = found.path.as_path();
        let in_file = |error: Error| error.about(&path.to_string_lossy());
        let mut expectations = Vec::new();
        if let Some((pack_path, pack)) = found.pack {
            expectations.push(expectations_of(pack_path, pack)?);
        }
        let piped = (path == Path::new(PIPE)).then(|| self.read_pipe()).transpose()?;
        if let Some(text) = self.puzzle_file_text(path, piped.as_deref())? {
            let folder = path.parent().unwrap_or(Path::new(""));
            let file = puzzle_file::read(self.catalog, &text, folder).map_err(in_file)?;
            expectations.push(expectations_of(path, &file)?);
            match &file.contents {
                Contents::Pack(_) if found.pack.is_some() => {
                    return Err(in_file(Error::invalid("a pack cannot list another pack")));
                }
                Contents::Pack(patterns) => return self.add_pack(path, &file, patterns).map_err(in_file),
                Contents::Graph(graph) => self.covered.extend([identity(graph)]),
                Contents::Recipe(recipe) => self.covered.extend(recipe.file().as_deref().map(identity)),
            }
        }
        let source = self.source(found, piped.map_or(Origin::File, |bytes| Origin::Bytes(bytes.into())));
        self.entries.push(Ok(Entry {
            path: path.into(),
            source,
            expectations,
            is_incidental: found.is_incidental,
        }));
        Ok(())
    }

    fn read_pipe(&self) -> Result<Vec<u8>, Error> {
        if self.options.snapshots.is_some() {
            let reason =
                format!("standard input has no name to keep a snapshot under, so {Snapshots} cannot apply");
            return Err(Error::invalid(reason));
        }
        read_bytes(Path::new("-"), self.options.memory)
    }

    /// The text of a puzzle file or a pack. A program's levels are passed on unread, whatever their extension.
    fn puzzle_file_text(&self, path: &Path, piped: Option<&[u8]>) -> Result<Option<String>, Error> {
        let has_program = self.options.program.is_some();
        let Some(piped) = piped else {
            let is_puzzle_file = if has_program { self.is_pack(path) } else { is_toml(path) };
            return is_puzzle_file.then(|| read_text(path)).transpose();
        };
        let is_puzzle_file = |text: &String| {
            self.lists_levels(text) || (!has_program && puzzle_file::sets_any(text, &["puzzle", "graph"]))
        };
        Ok(decode(piped.into()).ok().filter(is_puzzle_file))
    }

    fn add_pack(&mut self, path: &Path, pack: &PuzzleFile, patterns: &[String]) -> Result<(), Error> {
        let levels: Vec<_> =
            patterns.iter().map(|pattern| self.matches(path, pattern)).flatten_ok().try_collect()?;
        for level in levels.into_iter().unique() {
            self.covered.insert(identity(&level));
            self.add(Found { path: level, is_incidental: false, pack: Some((path, pack)) });
        }
        Ok(())
    }

    /// The levels that one pattern of a pack stands for.
    fn matches(&mut self, pack: &Path, pattern: &str) -> Result<Vec<PathBuf>, Error> {
        let folder = pack.parent().unwrap_or(Path::new("")).to_string_lossy();
        let whole = Path::new(&glob::Pattern::escape(&folder)).join(pattern);
        let options = glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
        let matches = glob::glob_with(&whole.to_string_lossy(), options)
            .map_err(|error| Error::invalid(format!("`{pattern}`: {}", error.msg)))?;
        let mut levels = Vec::new();
        for found in matches {
            let found = found.map_err(|error| Error::io("read", error.path().display(), error.error()))?;
            levels.extend(self.files_at(&found)?);
            if let Some(folder) = found.parent().filter(|_| found.is_file()) {
                self.searched.push(Searched { folder: folder.into(), is_deep: false });
            }
        }
        levels.retain(|level| identity(level) != identity(pack));
        if levels.is_empty() {
            return Err(Error::invalid(format!("no level matches `{pattern}`")));
        }
        levels.sort_by_cached_key(|path| counting_order(path));
        Ok(levels)
    }

    fn source(&self, found: &Found, origin: Origin) -> Source {
        let mut source = Source::new(self.catalog, found.path.to_string_lossy().into(), origin);
        source.program.clone_from(&self.options.program);
        if let Some(memory) = self.options.memory {
            source.memory = memory;
        }
        if let Some((_, pack)) = found.pack {
            source.options = pack.options.clone();
            source.pack_keys = pack.pack_keys.clone();
        }
        source.options.without_move.extend_from_slice(&self.options.without_move);
        source
    }
}
