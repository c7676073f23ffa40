//! Works out what a source is, and opens it.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use alcuin_family::{Budget, Instance};
use alcuin_formats::{Format, Input, Loaded};
use alcuin_puzzle::Goals;

use super::graphs::{Content, Graphs};
use super::puzzle_file::{self, Subject};
use super::recipe::Recipe;
use super::{Origin, Source};
use crate::{Error, ErrorKind, family};

type Reader = Box<dyn Read + Send>;

/// What a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Puzzle,
    Maze,
    Graph(Format),
}

pub(super) fn open(mut source: Source) -> Result<Graphs, Error> {
    let (record, label) = (source.record(), source.label().to_owned());
    let path = Path::new(&source.name).to_owned();
    let (title, content) = match source.origin.clone() {
        Origin::Graph(graph) => {
            let loaded = Loaded { graph: (*graph).clone(), warnings: Vec::new() };
            require_no_file_option(&source).map(|()| (String::new(), Content::Loaded(vec![loaded])))
        }
        Origin::Rules(rules) => build(&source, Instance::reachable(String::new(), rules)),
        Origin::Bytes(bytes) => read(&mut source, Box::new(Cursor::new(bytes)), &path, true),
        Origin::Named if source.name == "-" => read(&mut source, Box::new(io::stdin()), &path, true),
        Origin::Named if is_recipe(&source.name) => {
            Recipe::parse(&source.name)?.open().and_then(|instance| build(&source, instance))
        }
        Origin::Named => read(&mut source, open_file(&path)?, &path, true),
    }
    .map_err(|error| error.about(&label))?;
    Ok(Graphs::new(source, record, title, content))
}

/// A family's name wins over a file of that name, which can be given as `./name`.
fn is_recipe(name: &str) -> bool {
    let head = name.split(':').next().unwrap_or("");
    let is_word = head.len() > 1 && head.chars().all(char::is_alphanumeric);
    family(head).is_ok() || (is_word && !Path::new(name).exists())
}

pub(super) fn open_file(path: &Path) -> Result<Reader, Error> {
    let file = if path.is_dir() { Err(io::Error::other("it is a folder")) } else { File::open(path) };
    file.map(|file| Box::new(file) as Reader).map_err(|error| Error::io("read", path.display(), &error))
}

fn kind_named(name: &str) -> Result<Kind, String> {
    match name.to_lowercase().as_str() {
        "puzzle" | "toml" => Ok(Kind::Puzzle),
        "maze" | "map" => Ok(Kind::Maze),
        _ => Format::named(name).map(Kind::Graph).map_err(|message| message + ", puzzle, maze"),
    }
}

/// Whether a text is drawn like a maze: walls, floors and marks, and nothing else.
fn is_maze(text: &str) -> bool {
    let (text, made_of) = (text.trim_start(), |symbols: &str| {
        text.chars().all(|symbol| symbol.is_whitespace() || symbols.contains(symbol))
    });
    text.starts_with("type octile")
        || (text.starts_with("+-") && made_of("+-|.SE"))
        || (made_of("#█.SE") && text.contains(['#', '█']) && !text.contains('\t'))
}

fn read(
    source: &mut Source,
    reader: Reader,
    path: &Path,
    may_refer: bool,
) -> Result<(String, Content), Error> {
    let by_extension = path.extension().and_then(|extension| kind_named(&extension.to_string_lossy()).ok());
    // Any kind of file may be called `.txt`.
    let by_extension = by_extension.filter(|&kind| kind != Kind::Graph(Format::Table));
    let kind = source.format.as_deref().map(kind_named).transpose().map_err(Error::invalid)?.or(by_extension);
    let format = kind.map(|kind| if let Kind::Graph(format) = kind { format } else { Format::Table });
    let text = match Input::open(reader, format, &source.read).map_err(Error::reading)? {
        Input::Lines(lines) => return Ok((String::new(), Content::Lines(lines))),
        Input::Whole(text) => text,
    };
    let recognised = || {
        [(Kind::Puzzle, puzzle_file::is_one(&text.content)), (Kind::Maze, is_maze(&text.content))]
            .into_iter()
            .find(|entry| entry.1)
    };
    match kind.or_else(|| Some(recognised()?.0)) {
        Some(Kind::Puzzle) if !may_refer => {
            Err(Error::invalid("`graph` must name a graph file, not another puzzle file"))
        }
        Some(Kind::Puzzle) => {
            source.format = None;
            follow(source, puzzle_file::read(&text.content, path.parent().unwrap_or(Path::new("")))?)
        }
        Some(Kind::Maze) => {
            source.format = None;
            let recipe = Recipe {
                family: family("maze")?,
                values: vec![("board".into(), text.content + "\n")],
                folder: "".into(),
            };
            build(
                source,
                recipe
                    .open()
                    .map_err(|error| Error::invalid(error.to_string().trim_start_matches("`board`: ")))?,
            )
        }
        _ => Ok((
            String::new(),
            Content::Loaded(alcuin_formats::read(&text, format, &source.read).map_err(Error::reading)?),
        )),
    }
}

/// Opens what a puzzle file describes. Options that were given outright win over the file's.
fn follow(source: &mut Source, file: puzzle_file::PuzzleFile) -> Result<(String, Content), Error> {
    source.start = source.start.take().or(file.start);
    if source.goals.is_empty() {
        source.goals = file.goals;
    }
    source.without.extend(file.without);
    source.simple |= file.simple;
    let (title, content) = match file.subject {
        Subject::Recipe(recipe) => build(source, recipe.open()?)?,
        Subject::Graph { path, directed } => {
            source.read.directed = source.read.directed.or(directed);
            read(source, open_file(&path)?, &path, false)
                .map_err(|error| error.about(&path.to_string_lossy()))?
        }
    };
    Ok((file.title.unwrap_or(title), content))
}

fn build(source: &Source, instance: Instance) -> Result<(String, Content), Error> {
    require_no_file_option(source)?;
    let (start, memory) = (source.start.as_deref(), source.read.memory);
    let graph = if source.rules_suffice && source.is_whole() && instance.rules().is_some() {
        instance.task(start, &source.goals, memory).map(|_| None)
    } else {
        instance.graph(start, &source.goals, memory).map(|graph| Some(graph.into()))
    };
    let graph = graph.map_err(|error| with_ways_round(Error::building(error), &instance))?;
    Ok((instance.title().into(), Content::Built(Arc::new(instance), graph)))
}

/// Adds what can be done with a puzzle whose graph is too large.
fn with_ways_round(error: Error, instance: &Instance) -> Error {
    if error.kind() != ErrorKind::TooLarge
        || instance.rules().is_none_or(|rules| rules.outline().goals == Goals::None)
    {
        return error;
    }
    let has_group = instance.expert().group(&mut Budget::steps(0)).is_some();
    let ways = if has_group { "`solve` and `analyze --only group` need" } else { "`solve` needs" };
    Error::new(ErrorKind::TooLarge, format!("{error}. {ways} no graph"))
}

fn require_no_file_option(source: &Source) -> Result<(), Error> {
    let flags = [(source.read.directed.is_some(), "--directed"), (source.format.is_some(), "--format")];
    match flags.into_iter().find(|flag| flag.0).map(|flag| flag.1).or(source.read.table_flag()) {
        Some(flag) => {
            Err(Error::invalid(format!("{flag} says how to read a graph file, so it cannot apply here")))
        }
        None => Ok(()),
    }
}
