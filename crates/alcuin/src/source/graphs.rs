//! The graphs of an opened source, each given its final shape.

use std::collections::VecDeque;
use std::sync::Arc;

use alcuin_family::Instance;
use alcuin_formats::{Line, Lines, Loaded};
use serde_json::{Map, Value};

use super::Source;
use crate::graph::Built;
use crate::{Error, Graph};

/// What an opened source holds.
pub(super) enum Content {
    /// A puzzle, and unless its rules are enough its graph, which has its start and goals already.
    Built(Arc<Instance>, Option<Box<alcuin_graph::Graph>>),
    Loaded(Vec<Loaded>),
    Lines(Lines),
}

/// A graph that any thread can finish, with its number if the source may hold several.
pub(crate) struct Pending {
    index: Option<usize>,
    item: Item,
}

enum Item {
    Unbuilt,
    Built(Box<alcuin_graph::Graph>),
    Loaded(Box<Loaded>),
    Line(Line),
}

/// The graphs of a [`Source`], in order.
pub struct Graphs {
    shape: Shape,
    lines: Option<Lines>,
    ready: VecDeque<Pending>,
    count: usize,
}

/// What all the graphs of a source share.
pub(crate) struct Shape {
    source: Source,
    record: Map<String, Value>,
    title: String,
    instance: Option<Arc<Instance>>,
}

impl Graphs {
    pub(super) fn new(source: Source, record: Map<String, Value>, title: String, content: Content) -> Self {
        let instance = if let Content::Built(instance, _) = &content { Some(instance.clone()) } else { None };
        let (lines, items) = match content {
            Content::Built(_, graph) => (None, vec![graph.map_or(Item::Unbuilt, Item::Built)]),
            Content::Loaded(graphs) => {
                (None, graphs.into_iter().map(|loaded| Item::Loaded(loaded.into())).collect())
            }
            Content::Lines(lines) => (Some(lines), Vec::new()),
        };
        let count = items.len();
        let ready = (1..)
            .zip(items)
            .map(|(index, item)| Pending { index: (count > 1).then_some(index), item })
            .collect();
        Self { shape: Shape { source, record, title, instance }, lines, ready, count }
    }

    /// The graphs that are at hand, with what it takes to finish them.
    pub(crate) fn next_batch(&mut self) -> Result<Option<(Vec<Pending>, &Shape)>, Error> {
        self.refill()?;
        Ok((!self.ready.is_empty()).then(|| (std::mem::take(&mut self.ready).into(), &self.shape)))
    }

    fn refill(&mut self) -> Result<(), Error> {
        let Some(mut lines) = self.lines.take_if(|_| self.ready.is_empty()) else { return Ok(()) };
        for line in
            lines.next_batch().map_err(|error| Error::reading(error).about(self.shape.source.label()))?
        {
            self.count += 1;
            self.ready.push_back(Pending { index: Some(self.count), item: Item::Line(line) });
        }
        if self.count == 0 {
            return Err(Error::invalid("it holds no graph").about(self.shape.source.label()));
        }
        self.lines = (!self.ready.is_empty()).then_some(lines);
        Ok(())
    }
}

impl Iterator for Graphs {
    type Item = Result<Graph, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.refill().map(|()| self.ready.pop_front()).transpose().map(|pending| self.shape.finish(pending?))
    }
}

impl Shape {
    pub(crate) fn finish(&self, Pending { index, item }: Pending) -> Result<Graph, Error> {
        let (source, is_unbuilt) = (&self.source, matches!(item, Item::Unbuilt));
        let (graph, mut warnings) = self.apply_options(item).map_err(|error| error.about(source.label()))?;
        warnings.retain(|warning| !source.simple || !warning.contains("--simple"));
        let warnings = warnings
            .into_iter()
            .map(|warning| format!("{}: {}", source.label(), alcuin_graph::escape::terminal(&warning)))
            .collect();
        let mut record = self.record.clone();
        record.extend(index.map(|index| ("index".to_owned(), index.into())));
        Ok(Graph(Arc::new(Built {
            graph,
            title: self.title.clone(),
            record,
            warnings,
            memory: source.read.memory,
            start: source.start.clone(),
            goals: source.goals.clone(),
            instance: self.instance.clone(),
            is_whole: source.is_whole(),
            is_unbuilt,
        })))
    }

    fn apply_options(&self, item: Item) -> Result<(alcuin_graph::Graph, Vec<String>), Error> {
        let source = &self.source;
        let with_ends = |mut loaded: Loaded| {
            loaded
                .graph
                .mark_ends(source.start.as_deref(), &source.goals)
                .map(|()| loaded)
                .map_err(Error::invalid)
        };
        let Loaded { mut graph, warnings } = match item {
            Item::Unbuilt => return Ok((alcuin_graph::Graph::undirected(0, []), Vec::new())),
            Item::Built(graph) => Loaded { graph: *graph, warnings: Vec::new() },
            Item::Loaded(loaded) => with_ends(*loaded)?,
            Item::Line(line) => with_ends(line.read(&source.read).map_err(Error::reading)?)?,
        };
        if !source.without.is_empty() {
            let removed: Vec<_> = source
                .without
                .iter()
                .map(|name| graph.find(name))
                .collect::<Result<_, _>>()
                .map_err(Error::invalid)?;
            let mut ends = source.start.iter().chain(&source.goals);
            if let Some(name) =
                ends.find(|name| graph.find(name).is_ok_and(|vertex| removed.contains(&vertex)))
            {
                return Err(Error::invalid(format!(
                    "`{name}` is given as a start or goal, so it cannot be left out"
                )));
            }
            graph = graph.without(&removed);
        }
        if source.read.ignore_costs {
            graph = graph.without_costs();
        }
        Ok((if source.simple { graph.simplified() } else { graph }, warnings))
    }
}
