//! Works out what a source is, and opens it.

use std::io::{self, Cursor, Read};
use std::path::Path;

use alcuin_family::{Family, Instance, Level};
use alcuin_formats::{Format, Input, Loaded};
use alcuin_graph::Setting;
use alcuin_program::LevelFile;
use itertools::Itertools;

use crate::blueprint::Maker;
use crate::file::{Reader, open_as_it_is, open_file, unpacked};
use crate::puzzle_file::{self, Contents, PuzzleFile};
use crate::recipe::open_level_file;
use crate::stream::Content;
use crate::{Catalog, Error, Origin, Program, Recipe, Source, Stream, content_extension, memory};

/// The most bytes of a level that is passed on to a program.
const LARGEST_LEVEL: u64 = 1 << 28;

impl Source {
    /// Reads as much as it takes to know what the source holds.
    pub fn open(&self) -> Result<Stream, Error> {
        self.opened(false)
    }

    /// The same, where an empty pipe or file of graph6 is a stream of no graphs, as a filter leaves that kept none.
    pub fn open_even_if_empty(&self) -> Result<Stream, Error> {
        self.opened(true)
    }

    fn opened(&self, may_be_empty: bool) -> Result<Stream, Error> {
        memory::require_possible(self.memory)?;
        let record = self.record();
        let mut opener = Opener {
            source: self.clone(),
            title: None,
            maker: Maker::Other,
            is_in_puzzle_file: false,
            may_be_empty,
        };
        if self.options.make_new_vertices() {
            // These are of the new vertices. A puzzle file's own are still of the puzzle.
            opener.source.options.start = None;
            opener.source.options.goals.clear();
        }
        let content = match (self.reader()?, &self.program) {
            (Some(reader), Some(program)) => opener.pass_on(reader, program),
            (Some(reader), None) => {
                let path = Path::new(&self.name);
                opener.read(unpacked(reader, path), path)
            }
            (None, _) => {
                let is_recipe = matches!(self.origin, Origin::Named);
                let recipe = is_recipe.then(|| Recipe::parse(self.catalog, &self.name)).transpose()?;
                opener.without_file(recipe)
            }
        };
        let content = content.map_err(|error| error.about(record.label()))?;
        if opener.source.options.level.is_some() && self.program.is_none() {
            let reason = format!("it is no file of levels, so {} cannot apply", Setting::Level);
            return Err(Error::invalid(reason).about(record.label()));
        }
        Ok(Stream::new(opener.source, record, opener.title, opener.maker, content))
    }

    /// Its bytes, if it is a file of some kind.
    fn reader(&self) -> Result<Option<Reader>, Error> {
        let has_program = self.program.is_some();
        Ok(Some(match &self.origin {
            Origin::Graph(_) | Origin::Rules(_) => return Ok(None),
            Origin::Bytes(bytes) => Box::new(Cursor::new(bytes.clone())),
            Origin::Named if self.name == "-" => Box::new(io::stdin()),
            Origin::Named if has_program && self.name.is_empty() => Box::new(io::empty()),
            Origin::Named if !has_program && self.names_a_recipe() => return Ok(None),
            Origin::Named | Origin::File => open_as_it_is(Path::new(&self.name))?,
        }))
    }

    /// A family's name wins over a file of that name, which can be given as `./name`.
    fn names_a_recipe(&self) -> bool {
        let head = self.name.split(':').next().unwrap_or("");
        let is_word = head.len() > 1 && head.chars().all(char::is_alphanumeric);
        self.catalog.find(head).is_ok() || (is_word && !Path::new(&self.name).exists())
    }
}

/// What a file holds.
#[derive(Clone, Copy)]
enum FileKind {
    Puzzle,
    Levels(&'static Family),
    Graph(Format),
}

impl FileKind {
    fn named(catalog: Catalog, name: &str) -> Result<Self, String> {
        let name = name.to_lowercase();
        if name == "puzzle" || name == "toml" {
            return Ok(Self::Puzzle);
        }
        let by_name = catalog.with_files().map(|(family, _)| family).find(|family| family.name == name);
        if let Some(family) = by_name.or(catalog.by_extension(&name)) {
            return Ok(Self::Levels(family));
        }
        Format::named(&name).map(Self::Graph).map_err(|message| {
            let extensions = catalog.with_files().map(|(_, files)| files.extensions[0]).join(", ");
            format!("{message}, puzzle, {extensions}")
        })
    }

    fn by_extension(catalog: Catalog, path: &Path) -> Option<Self> {
        // Any kind of file may be called `.txt`.
        Self::named(catalog, &content_extension(path))
            .ok()
            .filter(|kind| !matches!(kind, Self::Graph(Format::Table)))
    }

    /// A family whose own files are JSON too, and have a longer extension or are known by their content.
    fn in_json(catalog: Catalog, path: &Path, text: &str) -> Option<Self> {
        let name = path.to_string_lossy().to_lowercase();
        let (family, _) = catalog.with_files().find(|(_, files)| {
            let own = files.extensions.iter().find(|extension| extension.ends_with(".json"));
            own.is_some_and(|own| name.trim_end_matches(".gz").ends_with(own) || (files.recognises)(text))
        })?;
        Some(Self::Levels(family))
    }

    /// The formats of graphs are told apart by their own reader.
    fn by_content(catalog: Catalog, text: &str) -> Option<Self> {
        if puzzle_file::sets_any(text, &["puzzle", "graph"]) {
            return Some(Self::Puzzle);
        }
        let (family, _) = catalog.with_files().find(|(_, files)| (files.recognises)(text))?;
        Some(Self::Levels(family))
    }
}

/// A source on its way to being opened, to which a puzzle file may add options and a title.
struct Opener {
    source: Source,
    title: Option<String>,
    maker: Maker,
    is_in_puzzle_file: bool,
    may_be_empty: bool,
}

impl Opener {
    fn without_file(&mut self, recipe: Option<Recipe>) -> Result<Content, Error> {
        if self.source.program.is_some() {
            return Err(Error::invalid("it has rules of its own, so a program cannot apply"));
        }
        match (recipe, &self.source.origin) {
            (Some(recipe), _) => self.follow_recipe(recipe),
            (None, Origin::Rules(rules)) => {
                self.puzzles(vec![Instance::reachable(String::new(), rules.clone()).into()])
            }
            (None, Origin::Graph(graph)) => {
                self.require_no_file_option()?;
                Ok(Content::Graphs(vec![Loaded::from((**graph).clone())]))
            }
            (None, Origin::Named | Origin::File | Origin::Bytes(_)) => {
                unreachable!("these are read as files")
            }
        }
    }

    fn pass_on(&self, reader: Reader, program: &Program) -> Result<Content, Error> {
        self.require_no_file_option()?;
        let mut bytes = Vec::new();
        reader
            .take(LARGEST_LEVEL)
            .read_to_end(&mut bytes)
            .map_err(|error| Error::io("read", "it", &error))?;
        if bytes.len() as u64 == LARGEST_LEVEL {
            return Err(Error::invalid("it is too long for a level"));
        }
        let name = self.source.name.as_str();
        let text = String::from_utf8_lossy(&bytes);
        let file = (!name.is_empty()).then_some(LevelFile { path: name, text: &text });
        Ok(Content::Puzzles(program.open(file, self.source.options.level.as_deref())?))
    }

    fn read(&mut self, reader: Reader, path: &Path) -> Result<Content, Error> {
        let catalog = self.source.catalog;
        let kind = match &self.source.options.format {
            Some(name) => Some(FileKind::named(catalog, name).map_err(Error::invalid)?),
            None => match self.source.pack_keys.family {
                Some(family) if !self.is_in_puzzle_file && content_extension(path) != "toml" => {
                    Some(FileKind::Levels(family))
                }
                _ => FileKind::by_extension(catalog, path),
            },
        };
        let format = kind.map(|kind| if let FileKind::Graph(format) = kind { format } else { Format::Table });
        let options = self.source.read_options();
        if self.is_in_puzzle_file || self.source.record().can_be_reopened() {
            self.maker = Maker::GraphFile(path.into());
        }
        let text = match Input::open(reader, format, &options).map_err(Error::reading)? {
            Input::Lines(lines) => return Ok(Content::Lines(lines)),
            Input::Whole(text) => text,
        };
        let is_stream = format.map_or(self.source.name == "-", Format::is_nauty);
        if self.may_be_empty && is_stream && text.content.trim().is_empty() {
            return Ok(Content::Graphs(Vec::new()));
        }
        let is_json = format == Some(Format::Json) && self.source.options.format.is_none();
        let in_json = is_json.then(|| FileKind::in_json(catalog, path, &text.content)).flatten();
        match in_json.or(kind).or_else(|| FileKind::by_content(catalog, &text.content)) {
            Some(FileKind::Puzzle) if self.is_in_puzzle_file => {
                Err(Error::invalid("`graph` must name a graph file, not another puzzle file"))
            }
            Some(FileKind::Puzzle) => {
                self.source.options.format = None;
                let folder = path.parent().unwrap_or(Path::new(""));
                self.follow(puzzle_file::read(catalog, &text.content, folder)?)
            }
            Some(FileKind::Levels(family)) => {
                self.source.options.format = None;
                if self.source.pack_keys.is_empty() && self.source.options.level.is_none() {
                    self.maker =
                        Maker::Recipe(self.source.pack_keys.with_board(family, text.content.clone()));
                    return self.puzzles(open_level_file(family, text.content)?);
                }
                self.open_in_pack(self.source.pack_keys.with_board(family, text.content))
            }
            Some(FileKind::Graph(_)) | None => {
                alcuin_formats::read(&text, format, &options).map(Content::Graphs).map_err(Error::reading)
            }
        }
    }

    /// Opens what a puzzle file describes. Options that were given outright win over the file's.
    fn follow(&mut self, mut file: PuzzleFile) -> Result<Content, Error> {
        self.source.options.without.append(&mut file.options.without);
        self.source.options.without_move.append(&mut file.options.without_move);
        self.source.options.take_shape_of(&file.options);
        self.title = file.title;
        self.is_in_puzzle_file = true;
        match file.contents {
            Contents::Recipe(recipe) => self.open_in_pack(self.source.pack_keys.added_to(recipe)),
            Contents::Graph(path) => {
                self.read(open_file(&path)?, &path).map_err(|error| error.about(&path.to_string_lossy()))
            }
            Contents::Pack(_) => {
                Err(Error::invalid("it lists `levels`, which only `check` follows; name one of them"))
            }
        }
    }

    /// Keeps the family, by which `check` tells whether a key of the pack is of any use.
    fn open_in_pack(&mut self, recipe: Recipe) -> Result<Content, Error> {
        self.source.pack_keys.family.get_or_insert(recipe.family);
        self.follow_recipe(recipe)
    }

    /// A level that was chosen outright wins over the recipe's, and is taken out of the options once it is used.
    fn follow_recipe(&mut self, mut recipe: Recipe) -> Result<Content, Error> {
        let has_levels = recipe.family.files.is_some_and(|files| files.make_all.is_some());
        if let Some(level) = self.source.options.level.take_if(|_| has_levels) {
            recipe.values.retain(|(key, _)| key != "level");
            recipe.values.push(("level".into(), level));
        }
        let levels = recipe.open(self.source.memory)?;
        self.maker = Maker::Recipe(recipe);
        self.puzzles(levels)
    }

    fn puzzles(&self, levels: Vec<Level>) -> Result<Content, Error> {
        self.require_no_file_option()?;
        Ok(Content::Puzzles(levels))
    }

    fn require_no_file_option(&self) -> Result<(), Error> {
        let options = &self.source.options;
        let directed = options.directed.map(|_| Setting::Directed);
        let format = options.format.as_ref().map(|_| Setting::Format);
        match directed.or(format).or(self.source.read_options().table_setting()) {
            Some(setting) => Err(Error::invalid(format!(
                "{setting} says how to read a graph file, so it cannot apply here"
            ))),
            None => Ok(()),
        }
    }
}
