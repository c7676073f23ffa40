//! Reads a job's source, with the keywords that shape it.

use std::path::PathBuf;
use std::sync::Arc;

use alcuin::__private::CATALOG;
use alcuin::Program;
use alcuin_formats::normalised;
use alcuin_source::{Origin, Source, SourceOptions};
use pyo3::prelude::*;
use serde::Deserialize;

use crate::crew;
use crate::edges::Edges;
use crate::error::invalid;
use crate::graph::Graph;
use crate::input::{Input, Need};
use crate::keywords::Keywords;
use crate::nodes::Nodes;
use crate::rules::{Puzzle, Space};

/// A source, as `alcuin._sources.plain` hands it over.
#[derive(FromPyObject)]
pub enum Given<'py> {
    Graph(Bound<'py, Graph>),
    Named(String),
    File(PathBuf),
    Edges(Edges<'py>),
    Puzzle(Puzzle<'py>),
}

impl Input {
    /// A job that has a time limit takes that first.
    pub fn take<'py>(given: &Given<'py>, keywords: &mut Keywords<'py>, need: Need) -> PyResult<Self> {
        let transforms = keywords.take("transform")?.unwrap_or_default();
        let transformed = SourceOptions { transforms, ..SourceOptions::default() };
        // Then the start and the goals are among the new vertices, for which the caller has no objects.
        let is_made_anew = transformed.make_new_vertices();
        let start = keywords.peek("start").filter(|_| !is_made_anew).cloned();
        let mut input = Self::unshaped(given, start.as_ref(), keywords, need)?;
        let without =
            keywords.object("without").map(|nodes| input.nodes.names("without", &nodes)).transpose()?;
        if is_made_anew {
            input.nodes = Nodes::Names;
        }
        if keywords.object("weight").is_some() {
            return Err(invalid(
                "`weight` applies only to a NetworkX or igraph graph, or to a list of edges",
            ));
        }
        input.source.options = SourceOptions {
            transforms: transformed.transforms,
            without: without.unwrap_or_default(),
            ..options(&input.nodes, keywords)?
        };
        input.source.program = program(keywords)?;
        let memory = keywords.memory()?;
        if let Given::Graph(graph) = given {
            let own = &graph.get().input;
            let is_as_built =
                input.source.options == SourceOptions::default() && input.source.program.is_none();
            if need == Need::Graph && is_as_built && memory.is_none() {
                return Ok(own.clone());
            }
            input.source.memory = own.source.memory;
        }
        input.source.memory = memory.unwrap_or(input.source.memory);
        Ok(input)
    }

    fn unshaped<'py>(
        given: &Given<'py>,
        start: Option<&Bound<'py, PyAny>>,
        keywords: &mut Keywords<'py>,
        need: Need,
    ) -> PyResult<Self> {
        let (name, origin, nodes) = match given {
            Given::Named(name) => (name.clone(), Origin::Named, Nodes::Names),
            Given::File(path) => (path.to_string_lossy().into_owned(), Origin::File, Nodes::Names),
            Given::Graph(graph) => {
                let Graph { input, graph } = graph.get();
                let built = alcuin_jobs::built(graph);
                (built.about.label.clone(), Origin::Graph(built.graph.clone()), input.nodes.clone())
            }
            Given::Edges(edges) => {
                let (graph, nodes) = edges.read(keywords)?;
                (edges.name.clone(), Origin::Graph(graph.into()), Nodes::Given(nodes.into()))
            }
            Given::Puzzle(puzzle) => {
                // A search watches the clock itself, and then has an answer to give.
                let time_limit = keywords.time_limit.filter(|_| need == Need::Graph);
                let most_states = keywords.positive("max_states", u64::MAX)?;
                let space = Arc::new(Space::new(puzzle, start, most_states, time_limit)?);
                (puzzle.name.clone(), Origin::Rules(space.rules()), Nodes::States(space))
            }
        };
        Ok(Self { source: Source::new(CATALOG, name, origin), nodes, built: None })
    }
}

fn options(nodes: &Nodes, keywords: &mut Keywords) -> PyResult<SourceOptions> {
    let start = keywords.object("start").map(|start| nodes.name("start", &start)).transpose()?;
    let goals = keywords.object("goal").map(|goals| nodes.names("goal", &goals)).transpose()?;
    if goals.as_ref().is_some_and(Vec::is_empty) {
        return Err(invalid("`goal` is empty; give at least one, or leave it out"));
    }
    let decimal_comma = keywords.take_as("decimal", "\"point\" or \"comma\"", |mark| {
        let mark = String::deserialize(mark).ok()?;
        ["point", "comma"].contains(&mark.as_str()).then_some(mark == "comma")
    })?;
    let separator = keywords.take_as("separator", "a space, a tab, or one of , ; | :", |symbol| {
        char::deserialize(symbol).ok().filter(|&symbol| " \t,;|:".contains(symbol))
    })?;
    let others = keywords.fields(SourceOptions::deserialize)?;
    Ok(SourceOptions {
        start,
        goals: goals.unwrap_or_default(),
        without_move: others.without_move.iter().map(|pattern| normalised(pattern.trim()).into()).collect(),
        decimal_comma,
        separator,
        ..others
    })
}

/// Takes `rules` and `max_states`.
pub fn program(keywords: &mut Keywords) -> PyResult<Option<Program>> {
    let most_states = keywords.positive("max_states", u64::MAX)?;
    let Some(command) = keywords.take::<String>("rules")? else {
        return match most_states {
            Some(_) => Err(invalid("`max_states` applies only to a puzzle from explore(), or with `rules`")),
            None => Ok(None),
        };
    };
    let mut program = Program::new(command).on_warning(|warning| crew::warn(&[warning.into()]));
    if let Some(states) = most_states {
        program = program.max_states(states);
    }
    if let Some(limit) = keywords.time_limit {
        program = program.time_limit(limit);
    }
    Ok(Some(program))
}
