//! A graph as a reader meets it, piece by piece.

use std::sync::Arc;

use alcuin_graph::Setting::{Directed, IgnoreCosts, Memory, Simple, Start};
use alcuin_graph::attributes::{Domain, ValueKind};
use alcuin_graph::words::{bytes, counted, grouped};
use alcuin_graph::{
    Cost, Graph, GraphBuilder, MAX_ARCS, MAX_VERTICES, NameTable, Naming, Numbered, Point, Vertex,
    memory_needed,
};
use itertools::Itertools;

use crate::error::{Fault, Result, quoted};
use crate::keeper::Keeper;
use crate::loading::{Loaded, ReadOptions};
use crate::meanings::{EdgeKey, VertexKey, is_true, is_truth};
use crate::names::{Called, FileNames};

/// How many bytes before they are read names are asked for, and about how many bytes of them at a time.
const AHEAD: usize = 256;
const STRIDE: usize = 64;

const BY_LENGTH: &str = "an edge's `length` or `distance` is now its cost";

pub(crate) struct Draft<'a> {
    pub(crate) options: &'a ReadOptions,
    /// The identifiers that edges refer to.
    pub(crate) ids: NameTable,
    pub(crate) edges: GraphBuilder,
    pub(crate) keeper: Keeper,
    pub(crate) warnings: Vec<String>,
    /// See [`Loaded::correction`].
    pub(crate) correction: Option<&'static str>,
    /// For each vertex that has them: its label, and whether it is a start and a goal, and its coordinates.
    details: Vec<Details>,
    /// The latest edge with a cost, and which kind that was.
    last_cost: Option<(usize, EdgeKey)>,
    costed_edges: usize,
    vanished_costs: usize,
    /// The lengths and distances that are no numbers.
    wordy_lengths: usize,
    /// The edges whose cost is a length or a distance.
    length_costs: usize,
    /// How much of the text will be left when the names that were looked ahead to have been read.
    warm_until: usize,
}

#[derive(Clone, Default)]
struct Details {
    label: Option<Box<str>>,
    start: bool,
    goal: bool,
    place: [Option<f64>; 2],
}

impl<'a> Draft<'a> {
    pub(crate) fn new(options: &'a ReadOptions) -> Self {
        Self {
            options,
            ids: NameTable::default(),
            edges: GraphBuilder::default(),
            keeper: Keeper::new(options.memory),
            warnings: Vec::new(),
            correction: None,
            details: Vec::new(),
            last_cost: None,
            costed_edges: 0,
            vanished_costs: 0,
            wordy_lengths: 0,
            length_costs: 0,
            warm_until: usize::MAX,
        }
    }

    /// Refuses a graph of this size, before anything is allocated for it.
    pub(crate) fn require_room(&self, vertices: u64, edges: u64, at: &str) -> Result<()> {
        let (arcs, limit) = (edges.saturating_mul(2), self.options.memory);
        let size = || format!("{} and {}", counted(vertices, "vertex"), counted(edges, "edge"));
        match memory_needed(vertices, arcs) {
            _ if vertices > MAX_VERTICES || arcs > MAX_ARCS => Err(Fault::too_large(
                at,
                format!("{} are too many: the limit is {} of each", size(), grouped(MAX_VERTICES)),
            )),
            needed if needed > limit => {
                let (needed, limit) = (bytes(needed as f64), bytes(limit as f64));
                Err(Fault::too_large(
                    at,
                    format!("{} need about {needed}, and the limit is {limit}; raise {Memory}", size()),
                ))
            }
            _ => Ok(()),
        }
    }

    /// Once the names outgrow the cache, fetches those that are coming in the `rest` of the text. The words need
    /// only mostly be names: a wrong one costs a little time and changes nothing.
    #[inline]
    pub(crate) fn look_ahead(&mut self, rest: &str) {
        if rest.len() < self.warm_until.saturating_add(AHEAD) && self.ids.len() > 30_000 {
            let cold = &rest.as_bytes()[rest.len().saturating_sub(self.warm_until)..];
            let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b'\n' | b',' | b';' | b'"');
            let length = cold.iter().skip(STRIDE).position(is_gap).map_or(cold.len(), |more| STRIDE + more);
            let words = cold[..length].split(is_gap);
            self.ids.warm(words.filter(|word| word.first().is_some_and(|&first| first != b'-')));
            self.warm_until = cold.len() - length;
        }
    }

    #[inline]
    pub(crate) fn add_edge(&mut self, tail: Vertex, head: Vertex, at: &str) -> Result<usize> {
        let edge = self.edges.add_edge(tail, head);
        if edge % 4096 == 4095 {
            self.require_room(self.ids.len() as u64, edge as u64, at)?;
        }
        Ok(edge)
    }

    /// Takes in an attribute: heeds it if its name means something, and keeps it.
    pub(crate) fn attribute(
        &mut self,
        domain: Domain,
        owner: usize,
        name: &str,
        value: &str,
        kind: ValueKind,
        at: &str,
    ) -> Result<()> {
        if self.heed(domain, owner, name, value, at)? {
            self.keeper.keep(domain, owner, name, value, kind);
        }
        Ok(())
    }

    /// Applies an attribute if its name means something, and says whether it is to be kept as well. A start and goals
    /// are not, since options can replace them, and nor are costs that are to be ignored.
    pub(crate) fn heed(
        &mut self,
        domain: Domain,
        owner: usize,
        name: &str,
        value: &str,
        at: &str,
    ) -> Result<bool> {
        if domain == Domain::Vertex
            && let Some(key) = VertexKey::named(name)
        {
            self.set_vertex(owner as Vertex, key, value);
            return Ok(!matches!(key, VertexKey::Start | VertexKey::Goal) || !is_truth(value));
        }
        if domain == Domain::Edge
            && let Some(key) = EdgeKey::named(name)
        {
            self.set_edge(owner, key, value, at)?;
            return Ok(key == EdgeKey::Label || !self.options.ignore_costs);
        }
        Ok(true)
    }

    pub(crate) fn set_vertex(&mut self, vertex: Vertex, key: VertexKey, value: &str) {
        if self.details.len() <= vertex as usize {
            self.details.resize(vertex as usize + 1, Details::default());
        }
        let details = &mut self.details[vertex as usize];
        let coordinate = || value.trim().parse().ok().filter(|number: &f64| number.is_finite());
        match key {
            VertexKey::Name if details.label.is_some() => {}
            VertexKey::Name | VertexKey::Label if value.trim().is_empty() => {}
            VertexKey::Name | VertexKey::Label => details.label = Some(value.into()),
            VertexKey::Start => details.start = is_true(value),
            VertexKey::Goal => details.goal = is_true(value),
            VertexKey::X => details.place[0] = coordinate(),
            VertexKey::Y => details.place[1] = coordinate(),
        }
    }

    pub(crate) fn place(&mut self, vertex: Vertex, point: Point) {
        self.set_vertex(vertex, VertexKey::X, "");
        self.details[vertex as usize].place =
            point.map(|coordinate| coordinate.is_finite().then_some(coordinate));
    }

    pub(crate) fn set_edge(&mut self, edge: usize, key: EdgeKey, value: &str, at: &str) -> Result<()> {
        match key {
            EdgeKey::Label if value.is_empty() => {}
            EdgeKey::Label => self.edges.set_label(edge, value),
            _ if self.options.ignore_costs || value.trim().is_empty() => {}
            _ if self.last_cost.is_some_and(|(last, kind)| last == edge && kind > key) => {}
            // `value` is a cost in Newman's networks and in D3, but anything at all elsewhere.
            EdgeKey::Value if value.trim().parse::<Cost>().is_err() => {}
            EdgeKey::Length | EdgeKey::Distance if value.trim().parse::<Cost>().is_err() => {
                self.wordy_lengths += 1
            }
            _ => {
                let refuse = |error| {
                    Fault::at(
                        at,
                        format!(
                            "the cost {} {error}; {IgnoreCosts} reads the graph without costs",
                            quoted(value)
                        ),
                    )
                };
                let cost = value.trim().parse::<Cost>().map_err(refuse)?;
                self.vanished_costs += usize::from(
                    cost == Cost::ZERO && value.trim().parse::<f64>().is_ok_and(|exact| exact != 0.0),
                );
                let replaced = self.last_cost.filter(|&(last, _)| last == edge).map(|(_, kind)| kind);
                let is_length = |key| matches!(key, EdgeKey::Length | EdgeKey::Distance);
                self.costed_edges += usize::from(replaced.is_none());
                self.length_costs += usize::from(is_length(key));
                self.length_costs -= usize::from(replaced.is_some_and(is_length));
                self.last_cost = Some((edge, key));
                self.edges.set_cost(edge, cost);
            }
        }
        Ok(())
    }

    /// Warns if only some of the edges have a cost.
    pub(crate) fn note_missing_costs(&mut self) {
        let missing = self.edges.ends().len().saturating_sub(self.costed_edges);
        if self.costed_edges > 0 && missing > 0 {
            self.warnings.push(format!("no cost is given for {}, so 1 was used", counted(missing, "edge")));
        }
    }

    /// Warns if an undirected list gives every edge both ways.
    pub(crate) fn note_doubled_edges(&mut self, directed: bool) {
        let ends = || self.edges.ends().iter().copied().filter(|[tail, head]| tail != head);
        let balanced = || ends().map(|[tail, head]| i64::from(tail) - i64::from(head)).sum::<i64>() == 0;
        if !directed
            && !self.options.simple
            && ends().next().is_some()
            && balanced()
            && ends().sorted_unstable().eq(ends().map(|[a, b]| [b, a]).sorted_unstable())
        {
            self.warnings
                .push(format!("every edge is listed both ways and so counts twice; {Simple} merges them"));
        }
    }

    /// The direction that the file states, which the options must not contradict, or else that of the options.
    pub(crate) fn direction(&self, stated: Option<bool>, at: &str) -> Result<bool> {
        match (stated, self.options.directed) {
            (Some(false), Some(true)) => Err(Fault::at(
                at,
                format!("the file says that the graph is undirected, so {Directed} cannot apply"),
            )),
            (Some(true), Some(false)) => Err(Fault::at(
                at,
                "the file says that the graph is directed, so `directed = false` cannot apply",
            )),
            (stated, asked) => Ok(stated.or(asked).unwrap_or(false)),
        }
    }

    /// The graph whose vertices are named by their identifiers or labels.
    pub(crate) fn finish(mut self, directed: bool, called: Called) -> Result<Loaded> {
        let ids = std::mem::take(&mut self.ids);
        let count = ids.len();
        let mut naming = FileNames::new(ids);
        if self.details.iter().any(|details| details.label.is_some()) {
            naming = naming.with_labels(|vertex| self.details.get(vertex as usize)?.label.as_deref(), called);
        }
        for (vertex, details) in (0..).zip(&self.details) {
            if let [Some(x), Some(y)] = details.place {
                naming.names.place(vertex, [x, y]);
            }
        }
        self.build(directed, count, Arc::new(naming))
    }

    /// The graph whose vertices are numbered from `first`.
    pub(crate) fn finish_numbered(self, directed: bool, first: u32, count: u32) -> Result<Loaded> {
        let positions: Option<Vec<Point>> =
            self.details.iter().map(|details| Some([details.place[0]?, details.place[1]?])).collect();
        let positions = positions.filter(|positions| positions.len() == count as usize).unwrap_or_default();
        self.build(directed, count as usize, Arc::new(Numbered { first, count, positions }))
    }

    fn build(self, directed: bool, count: usize, naming: Arc<dyn Naming>) -> Result<Loaded> {
        self.require_room(count as u64, self.edges.ends().len() as u64, "")?;
        let correction = self.correction.or((self.length_costs > 0).then_some(BY_LENGTH));
        let Self { edges, keeper, details, mut warnings, vanished_costs, wordy_lengths, .. } = self;
        let mut graph: Graph = if keeper.attributes.is_empty() {
            edges.build(directed, count, naming)
        } else {
            edges.build_with(directed, count, naming, keeper.attributes)
        };
        if wordy_lengths > 0 {
            let edges = counted(wordy_lengths, "edge");
            warnings.push(format!(
                "the length or distance of {edges} is not a number, so it was not taken as a cost"
            ));
        }
        let marked = |mark: fn(&Details) -> bool| {
            details.iter().positions(mark).map(|vertex| vertex as Vertex).collect_vec()
        };
        match marked(|details| details.start)[..] {
            [] => {}
            [start] => graph.set_start(start),
            ref starts => warnings.push(format!(
                "{} are marked as the start, so none was taken; choose one with {Start}",
                counted(starts.len(), "vertex")
            )),
        }
        if let goals @ [_, ..] = &marked(|details| details.goal)[..] {
            graph.set_goals(goals.to_vec());
        }
        if vanished_costs > 0 {
            warnings.push(format!(
                "costs have 15 decimal places, so {} became 0",
                counted(vanished_costs, "cost")
            ));
        }
        Ok(Loaded { graph, warnings, is_direction_assumed: false, correction })
    }
}

/// Which edges are arcs, in a format that can say so of each.
#[derive(Default)]
pub(crate) struct Directions {
    pub(crate) has_arcs: bool,
    undirected: Vec<usize>,
}

impl Directions {
    pub(crate) fn note(&mut self, edge: usize, directed: Option<bool>) {
        match directed {
            Some(true) => self.has_arcs = true,
            Some(false) => self.undirected.push(edge),
            None => {}
        }
    }

    /// Whether there are arcs, if any edge has said what it is.
    pub(crate) fn stated(&self) -> Option<bool> {
        (self.has_arcs || !self.undirected.is_empty()).then_some(self.has_arcs)
    }

    /// Whether the graph is directed. If it is, each undirected edge becomes two arcs.
    pub(crate) fn settle(&self, draft: &mut Draft, default: Option<bool>, at: &str) -> Result<bool> {
        let directed = draft.direction(self.stated().or(default), at)?;
        if !directed || self.undirected.is_empty() {
            return Ok(directed);
        }
        let mut pairs = Vec::new();
        for &edge in &self.undirected {
            if draft.edges.ends()[edge].iter().all_unique() {
                pairs.push([edge, draft.edges.add_opposite(edge)]);
            }
        }
        draft.keeper.attributes.copy_between_edges(&pairs);
        let edges = counted(self.undirected.len(), "undirected edge");
        draft.warnings.push(format!("the graph has arcs, so its {edges} became two arcs each"));
        Ok(true)
    }
}

/// For formats that declare each vertex once, perhaps after the edges that use it.
#[derive(Default)]
pub(crate) struct Declarations<'t> {
    /// For each vertex that is not declared yet, where it was first used.
    pending: Vec<Option<&'t str>>,
}

impl<'t> Declarations<'t> {
    pub(crate) fn declare(&mut self, draft: &mut Draft, id: &str, at: &'t str) -> Result<Vertex> {
        let vertex = self.mention(draft, id, at);
        match self.pending[vertex as usize].take() {
            Some(_) => Ok(vertex),
            None => Err(Fault::at(at, format!("a second node has the id {}", quoted(id)))),
        }
    }

    pub(crate) fn mention(&mut self, draft: &mut Draft, id: &str, at: &'t str) -> Vertex {
        let vertex = draft.ids.intern(id);
        if vertex as usize == self.pending.len() {
            self.pending.push(Some(at));
        }
        vertex
    }

    pub(crate) fn require_all(&self, draft: &Draft) -> Result<()> {
        match (0..).zip(&self.pending).find_map(|(vertex, at)| Some((vertex, (*at)?))) {
            Some((vertex, at)) => Err(Fault::at(
                at,
                format!("an edge ends at {}, but no node has that id", quoted(draft.ids.name(vertex))),
            )),
            None => Ok(()),
        }
    }
}

/// How deep subgraphs, lists and elements may nest.
pub(crate) const DEEPEST: usize = 256;

pub(crate) fn require_shallow(depth: usize, at: &str) -> Result<()> {
    if depth <= DEEPEST {
        Ok(())
    } else {
        Err(Fault::at(at, format!("this is nested more than {DEEPEST} deep")))
    }
}
