//! Where a graph comes from.

use std::sync::Arc;

use alcuin_formats::ReadOptions;
use alcuin_graph::Graph;
use alcuin_graph::Setting;
use alcuin_graph::escape::terminal;
use alcuin_puzzle::Rules;

use crate::{Catalog, Error, PackKeys, Program, Record, SourceOptions, content_extension, memory};

/// A puzzle, a file or a graph, with the options that shape it. Nothing is read until it is opened.
#[derive(Clone)]
pub struct Source {
    /// The families that it can name.
    pub catalog: Catalog,
    /// The recipe or path, or what to call something in memory.
    pub name: String,
    /// What that name stands for.
    pub origin: Origin,
    /// The program that states its rules.
    pub program: Option<Program>,
    /// How it is read and shaped.
    pub options: SourceOptions,
    /// The keys that a pack gives it.
    pub pack_keys: PackKeys,
    /// The bytes that the graph and its analyses may take.
    pub memory: u64,
}

/// What the name of a source stands for.
#[derive(Clone)]
pub enum Origin {
    /// A recipe, a path, or `-` for standard input.
    Named,
    /// A file, even if its name reads as a recipe.
    File,
    /// The content of a file.
    Bytes(Arc<[u8]>),
    /// A graph of the user's.
    Graph(Arc<Graph>),
    /// A puzzle of the user's.
    Rules(Arc<dyn Rules>),
}

impl Source {
    /// A source with no option set.
    pub fn new(catalog: Catalog, name: String, origin: Origin) -> Self {
        let options = SourceOptions::default();
        Self {
            catalog,
            name,
            origin,
            program: None,
            options,
            pack_keys: PackKeys::default(),
            memory: *memory::DEFAULT_LIMIT,
        }
    }

    /// What a report keeps of it.
    pub fn record(&self) -> Record {
        Record {
            name: self.name.clone(),
            in_memory: !matches!(self.origin, Origin::Named | Origin::File),
            rules: self.program.as_ref().map(|program| program.command().into()),
            options: self.options.clone(),
            index: None,
            reading: None,
        }
    }

    /// The source that a report records. Of `stand_in`, whatever is set takes the place of the record's.
    pub fn recorded(catalog: Catalog, record: &Record, stand_in: Option<&Self>) -> Result<Self, Error> {
        let program = stand_in.and_then(|source| source.program.clone());
        if let (Some(command), None) = (&record.rules, &program) {
            return Err(Error::invalid(format!(
                "its rules came from a program, which no file may start; if you trust `{}`, give it with {}",
                terminal(command),
                Setting::Rules
            )));
        }
        let mut source = match stand_in.filter(|source| !source.name.is_empty()) {
            Some(source) => source.clone(),
            None if !record.can_be_reopened() => {
                return Err(Error::invalid(format!(
                    "the report's graph came from a pipe or a program, so give it again with {}",
                    Setting::Source
                )));
            }
            None => Self { program, ..Self::new(catalog, record.name.clone(), Origin::Named) },
        };
        source.options.take_shape_of(&record.options);
        // How one file is spelt says nothing of another of a different kind.
        if record.name == "-" || content_extension(&record.name) == content_extension(&source.name) {
            source.options.take_spelling_of(&record.options);
        }
        Ok(source)
    }

    pub(crate) fn read_options(&self) -> ReadOptions {
        let options = &self.options;
        ReadOptions {
            is_format_stated: options.format.is_some(),
            directed: options.directed,
            header: options.header,
            separator: options.separator.map(|separator| separator as u8),
            decimal_comma: options.decimal_comma,
            ignore_costs: options.ignore_costs,
            simple: options.simple,
            memory: self.memory,
        }
    }
}
