//! One puzzle or graph of a source, which any thread can give its final shape.

use std::sync::Arc;

use alcuin_family::Instance;
use alcuin_graph::Graph;
use alcuin_graph::escape::terminal;
use itertools::Itertools;

use crate::blueprint::Blueprint;
use crate::item::{Common, Item, SharedLevel, start};
use crate::record::READING;
use crate::transformed::{titled, transformed};
use crate::{Built, Description, Error, Record, SourceOptions, Subject, Unbuilt, forbidden};

/// A puzzle or graph that is yet to be built.
#[derive(Clone)]
pub struct Pending {
    pub(crate) common: Arc<Common>,
    /// Its place among those of a source that may hold several, from 1.
    pub(crate) index: Option<usize>,
    pub(crate) item: Item,
}

impl Pending {
    /// Builds or reads the graph, and applies the options.
    pub fn build(mut self) -> Result<Built, Error> {
        alcuin_graph::interrupt::check();
        let mut about = self.description();
        about.warnings.extend(self.forbid_moves()?);
        let label = self.label();
        let instance = self.instance().cloned();
        let source = &self.common.source;
        let in_source = |error: Error| error.about(&label);

        let (graph, warnings) = self.item.into_graph(source).map_err(in_source)?;
        let patterns = &source.options.without_move;
        let has_rules = instance.as_ref().is_some_and(|instance| instance.rules().is_some());
        let graph = if has_rules || patterns.is_empty() {
            graph
        } else {
            forbidden::without_moves(&graph, patterns, &self.common).map_err(in_source)?
        };
        let graph = shaped(graph, &source.options).map_err(in_source)?;
        let graph = transformed(graph, source, &self.common.record.options)
            .map_err(|error| error.about(&about.label))?;
        // A transformed graph is not of the puzzle's moves, so nothing that its family knows holds.
        let instance = instance.filter(|_| source.options.transforms.is_empty());
        let source_label = self.common.record.label();
        about
            .warnings
            .extend(warnings.iter().map(|warning| format!("{source_label}: {}", terminal(warning))));
        Ok(Built { about, graph: Arc::new(graph), instance, is_whole: !source.options.need_the_graph() })
    }

    /// The puzzle, if its rules are all there is to it, and otherwise the graph.
    pub fn subject(mut self) -> Result<Subject, Error> {
        let options = &self.common.source.options;
        // Only a family's own method finds how far a game can go, and that knows of no forbidden move.
        let has_rules = |instance: &Arc<Instance>| {
            instance.rules().is_some() && (options.without_move.is_empty() || !instance.goals_are_deepest())
        };
        if options.need_the_graph() || !self.instance().is_some_and(has_rules) {
            return Ok(Subject::Graph(Arc::new(self.build()?)));
        }
        let mut about = self.description();
        about.warnings.extend(self.forbid_moves()?);
        let instance = self.instance().expect("it has rules").clone();
        let source = &self.common.source;
        let start = start(&source.options, Some(&instance)).map_err(|error| error.about(&self.label()))?;
        let posed = instance.pose(start.as_deref(), &source.options.goals, source.memory);
        let posed = posed.map_err(|error| Error::building(error).about(&self.label()))?;
        Ok(Subject::Puzzle(Arc::new(Unbuilt { about, instance, posed })))
    }

    /// What a puzzle file would say of it.
    pub fn blueprint(&self) -> Blueprint {
        let Common { source, maker, .. } = &*self.common;
        let design = self.instance().and_then(|instance| instance.design());
        Blueprint { maker: maker.clone(), options: source.options.clone(), design }
    }

    /// Takes the forbidden moves out of a puzzle's rules, and gives any warnings about the patterns.
    fn forbid_moves(&mut self) -> Result<Vec<String>, Error> {
        let label = self.label();
        let Common { source, is_variant, .. } = &*self.common;
        let patterns = &source.options.without_move;
        let Item::Puzzle(SharedLevel { instance: Ok(instance), .. }) = &mut self.item else {
            return Ok(Vec::new());
        };
        let Some(restricted) = (!patterns.is_empty()).then(|| instance.without_moves(patterns)).flatten()
        else {
            return Ok(Vec::new());
        };
        let whole = std::mem::replace(instance, Arc::new(restricted));
        if *is_variant {
            return Ok(Vec::new());
        }
        let warnings = forbidden::require_matches(&whole, source).map_err(|error| error.about(&label))?;
        Ok(warnings.iter().map(|warning| format!("{label}: {}", terminal(warning))).collect())
    }

    /// Whether it is a puzzle whose goals a solver can look for.
    pub fn suits_a_solver(&self) -> bool {
        self.instance().is_some_and(|instance| instance.rules().is_some() && !instance.goals_are_deepest())
    }

    /// Whether its rules are known to give costs. A program's may still turn out to.
    pub fn has_costs(&self) -> bool {
        let rules = self.instance().and_then(|instance| instance.rules());
        rules.is_some_and(|rules| rules.outline().cost_places.is_some())
    }

    /// The patterns for the moves that it forbids.
    pub fn forbidden_moves(&self) -> &[String] {
        &self.common.source.options.without_move
    }

    /// The same with these moves forbidden too, as one level of many, in which a pattern need match no move.
    pub fn also_without(&self, patterns: &[String]) -> Self {
        let mut common = Common { is_variant: true, ..(*self.common).clone() };
        common.source.options.without_move.extend_from_slice(patterns);
        Self { common: Arc::new(common), ..self.clone() }
    }

    /// Refuses a pattern that matches none of its moves. If it is too large to tell, it gives warnings.
    pub fn require_move(&self, pattern: &str) -> Result<Vec<String>, Error> {
        let mut common = Common { is_variant: false, ..(*self.common).clone() };
        common.source.options.without_move = vec![pattern.into()];
        let mut level = Self { common: Arc::new(common), ..self.clone() };
        if level.instance().is_some_and(|instance| instance.rules().is_some()) {
            return level.forbid_moves();
        }
        level.build().map(|_| Vec::new())
    }

    /// The keys of its pack that its family has.
    pub fn pack_keys(&self) -> impl Iterator<Item = &(String, String)> {
        let keys = &self.common.source.pack_keys;
        keys.family.into_iter().flat_map(|family| keys.known_to(family))
    }

    /// What tells a puzzle from the others of its file: the text that a program was given, or else its start.
    pub fn content(&self) -> Option<String> {
        if let Some(text) = &self.instance()?.text {
            return Some(text.clone());
        }
        let rules = self.instance()?.rules()?;
        let start = &rules.outline().start;
        Some(format!("{}\n{}", rules.name_state(start), rules.board(start).unwrap_or_default()))
    }

    /// Whether it is an edge list of which nothing says whether it is directed.
    pub fn is_direction_assumed(&self) -> bool {
        matches!(&self.item, Item::Graph(loaded) if loaded.is_direction_assumed)
    }

    /// If an earlier version read it as another graph, what has changed.
    pub fn correction(&self) -> Option<&'static str> {
        match &self.item {
            Item::Puzzle(_) => self.instance()?.correction,
            Item::Graph(loaded) => loaded.correction,
            Item::Line(_) => None,
        }
    }

    /// Its number from 1, in a file of several levels or graphs.
    pub fn number(&self) -> Option<usize> {
        self.level().and_then(|level| level.number).or(self.index)
    }

    /// Its title in a file of levels.
    pub fn level_title(&self) -> Option<&str> {
        self.level()?.title.as_deref()
    }

    fn level(&self) -> Option<&SharedLevel> {
        if let Item::Puzzle(level) = &self.item { Some(level) } else { None }
    }

    fn instance(&self) -> Option<&Arc<Instance>> {
        self.level()?.instance.as_ref().ok()
    }

    /// What an error calls it.
    fn label(&self) -> String {
        let source = self.common.record.label();
        match self.level().and_then(|level| level.number) {
            Some(number) => format!("{source}, level {number}"),
            None => source.into(),
        }
    }

    /// What is known of it before it is built.
    pub fn description(&self) -> Description {
        let Common { source, record, title, .. } = &*self.common;
        let own_title = self.instance().map(|instance| instance.title());
        let puzzle = self.instance().filter(|_| source.options.transforms.is_empty());
        let named = if source.options.make_new_vertices() { &record.options } else { &source.options };
        let noun = if self.level().is_some() { "level" } else { "graph" };
        Description {
            title: titled(title.as_deref().or(own_title).unwrap_or(""), &source.options.transforms),
            label: match self.index {
                Some(index) => format!("{}, {noun} {index}", record.label()),
                None => record.label().into(),
            },
            record: Record {
                index: self.index,
                reading: self.correction().map(|_| READING),
                ..record.clone()
            },
            warnings: Vec::new(),
            wording: puzzle.map(|instance| instance.wording()).unwrap_or_default(),
            memory: source.memory,
            has_named_start: named.start.is_some() || named.scramble.is_some(),
            has_named_goals: !named.goals.is_empty(),
        }
    }
}

fn shaped(mut graph: Graph, options: &SourceOptions) -> Result<Graph, Error> {
    if !options.without.is_empty() {
        let removed: Vec<_> =
            options.without.iter().map(|name| graph.find(name)).try_collect().map_err(Error::invalid)?;
        let is_removed = |name: &&String| graph.find(name).is_ok_and(|vertex| removed.contains(&vertex));
        if let Some(name) = options.start.iter().chain(&options.goals).find(is_removed) {
            return Err(Error::invalid(format!(
                "`{name}` is given as a start or goal, so it cannot be left out"
            )));
        }
        graph = graph.without(&removed);
    }
    if options.ignore_costs {
        graph = graph.without_costs();
    }
    if options.simple {
        graph = graph.simplified();
    }
    Ok(graph)
}
