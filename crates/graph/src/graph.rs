//! The graph type.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::attributes::Attached;
use crate::{Backdrop, Cost, NONE, NameTable, Naming, Point, Rows, UnknownVertex, Vertex, words};

/// How many names are compared with a mistyped one.
const NAMES_TO_COMPARE: usize = 200_000;

/// A directed or undirected multigraph, with optional costs, labels, start and goals.
#[derive(Clone)]
pub struct Graph {
    pub(crate) directed: bool,
    pub(crate) arcs: Rows,
    pub(crate) costs: Option<Vec<Cost>>,
    pub(crate) labels: Option<Labels>,
    pub(crate) attached: Option<Attached>,
    pub(crate) naming: Arc<dyn Naming>,
    pub(crate) start: Option<Vertex>,
    pub(crate) goals: Option<Vec<Vertex>>,
    loops: OnceLock<usize>,
    parallel: OnceLock<Vec<[Vertex; 2]>>,
    reversed: OnceLock<Rows>,
    simple: OnceLock<Rows>,
    underlying: OnceLock<Rows>,
}

/// Stored labels: for each arc a number in the table, or [`NONE`].
#[derive(Clone)]
pub(crate) struct Labels {
    pub(crate) table: Arc<NameTable>,
    pub(crate) of_arc: Vec<u32>,
}

/// An edge, with the number of the arc that runs from its tail to its head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// Where it starts; the smaller end of an undirected edge.
    pub tail: Vertex,
    /// Where it ends.
    pub head: Vertex,
    /// The arc, for [`Graph::cost`].
    pub arc: usize,
}

impl Graph {
    /// A graph with these arcs. If it is undirected, every arc but a loop must have its opposite.
    pub fn new(directed: bool, arcs: Rows, costs: Option<Vec<Cost>>, naming: Arc<dyn Naming>) -> Self {
        Self {
            directed,
            arcs,
            costs,
            labels: None,
            attached: None,
            naming,
            start: None,
            goals: None,
            loops: OnceLock::new(),
            parallel: OnceLock::new(),
            reversed: OnceLock::new(),
            simple: OnceLock::new(),
            underlying: OnceLock::new(),
        }
    }

    /// Whether edges have a direction.
    #[inline]
    pub fn is_directed(&self) -> bool {
        self.directed
    }

    /// The number of vertices.
    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.arcs.len()
    }

    /// Every vertex.
    #[inline]
    pub fn vertices(&self) -> Range<Vertex> {
        self.arcs.vertices()
    }

    /// The number of edges, loops and parallel ones included.
    pub fn edge_count(&self) -> usize {
        let arcs = self.arcs.items().len();
        if self.directed { arcs } else { (arcs + self.loop_count()) / 2 }
    }

    /// The number of loops.
    pub fn loop_count(&self) -> usize {
        let loops_at = |tail: Vertex| self.arcs[tail].iter().filter(|&&head| head == tail).count();
        *self.loops.get_or_init(|| self.vertices().map(loops_at).sum())
    }

    /// Each edge that repeats the ends of an earlier one, sorted. Opposite arcs do not repeat each other.
    pub fn parallel_edges(&self) -> &[[Vertex; 2]] {
        self.parallel.get_or_init(|| {
            let (mut parallel, mut sorted) = (Vec::new(), Vec::new());
            for tail in self.vertices() {
                sorted.clear();
                sorted.extend(self.arcs[tail].iter().filter(|&&head| self.directed || tail <= head));
                sorted.sort_unstable();
                let repeated = sorted.windows(2).filter(|pair| pair[0] == pair[1]);
                parallel.extend(repeated.map(|pair| [tail, pair[0]]));
            }
            parallel
        })
    }

    /// Every edge once, in order of its tail.
    pub fn edges(&self) -> impl Iterator<Item = Edge> + Clone {
        self.vertices()
            .flat_map(|tail| self.arcs_from(tail))
            .filter(|edge| self.directed || edge.tail <= edge.head)
    }

    /// The arcs that leave a vertex.
    #[inline]
    pub fn arcs_from(&self, tail: Vertex) -> impl Iterator<Item = Edge> + Clone {
        self.arcs.span(tail).zip(&self.arcs[tail]).map(move |(arc, &head)| Edge { tail, head, arc })
    }

    /// For each vertex, where its arcs lead.
    #[inline]
    pub fn arcs(&self) -> &Rows {
        &self.arcs
    }

    /// For each vertex, where its incoming arcs come from.
    pub fn reversed(&self) -> &Rows {
        if self.directed { self.reversed.get_or_init(|| self.arcs.transposed()) } else { &self.arcs }
    }

    /// The arcs without loops and repeats.
    pub fn simple_arcs(&self) -> &Rows {
        if self.loop_count() == 0 && self.parallel_edges().is_empty() {
            return &self.arcs;
        }
        self.simple.get_or_init(|| Rows::simple(self.vertex_count(), |tail| self.arcs[tail].iter().copied()))
    }

    /// The simple undirected graph that remains when directions, loops and repeats are forgotten.
    pub fn underlying(&self) -> &Rows {
        if !self.directed {
            return self.simple_arcs();
        }
        let reversed = self.reversed();
        self.underlying.get_or_init(|| {
            Rows::simple(self.vertex_count(), |vertex| {
                self.arcs[vertex].iter().chain(&reversed[vertex]).copied()
            })
        })
    }

    /// The underlying graph for a search that loops and repeats do no harm. An undirected graph keeps its own,
    /// which spares the pass that would look for them.
    pub fn neighbours(&self) -> &Rows {
        if self.directed { self.underlying() } else { &self.arcs }
    }

    /// Whether the edges state costs. If not, each costs one.
    pub fn has_costs(&self) -> bool {
        self.costs.is_some()
    }

    /// The cost of an arc.
    #[inline]
    pub fn cost(&self, arc: usize) -> Cost {
        self.costs.as_ref().map_or(Cost::ONE, |costs| costs[arc])
    }

    /// The arcs that leave a vertex, as moves: each by its label, or else by where it leads.
    pub fn move_names(&self, tail: Vertex) -> Vec<String> {
        let name =
            |(label, &head): (Option<String>, _)| label.unwrap_or_else(|| format!("to {}", self.name(head)));
        self.labels_from(tail).into_iter().zip(&self.arcs[tail]).map(name).collect()
    }

    /// See [`Naming::opening`].
    pub fn opening(&self, vertex: Vertex) -> Option<String> {
        self.naming.opening(vertex)
    }

    /// See [`Naming::write_step`].
    pub fn write_step(&self, written: &str, head: Vertex) -> Option<(String, String)> {
        self.naming.write_step(written, head)
    }

    /// Whether the arcs carry labels.
    pub fn has_labels(&self) -> bool {
        self.labels.is_some() || (self.vertex_count() > 0 && self.naming.labels(0).is_some())
    }

    /// The label of each arc that leaves a vertex, in order.
    pub fn labels_from(&self, tail: Vertex) -> Vec<Option<String>> {
        if let Some(Labels { table, of_arc }) = &self.labels {
            let label = |&label: &u32| (label != NONE).then(|| table.name(label).to_owned());
            return of_arc[self.arcs.span(tail)].iter().map(label).collect();
        }
        match self.naming.labels(tail) {
            Some(labels) => labels.into_iter().map(Some).collect(),
            None => vec![None; self.arcs.degree(tail)],
        }
    }

    /// Every edge once, with its label.
    pub fn labelled_edges(&self) -> impl Iterator<Item = (Edge, Option<String>)> {
        self.vertices()
            .flat_map(|tail| self.arcs_from(tail).zip(self.labels_from(tail)))
            .filter(|(edge, _)| self.directed || edge.tail <= edge.head)
    }

    /// The name of a vertex.
    pub fn name(&self, vertex: Vertex) -> String {
        let mut name = String::new();
        self.naming.write_name(vertex, &mut name);
        name
    }

    /// Appends the name of a vertex.
    pub fn write_name(&self, vertex: Vertex, out: &mut String) {
        self.naming.write_name(vertex, out);
    }

    /// The vertex of this name.
    pub fn find(&self, name: &str) -> Result<Vertex, UnknownVertex> {
        let reason = match self.naming.find(name) {
            Ok(Some(vertex)) => return Ok(vertex),
            Ok(None) => None,
            Err(reason) => Some(reason),
        };
        let names = self.vertices().take(NAMES_TO_COMPARE).map(|vertex| self.name(vertex));
        Err(UnknownVertex { name: name.to_owned(), reason, nearest: words::nearest(name, names) })
    }

    /// Whether a vertex goes by this name.
    pub fn has_name(&self, name: &str) -> bool {
        matches!(self.naming.find(name), Ok(Some(_)))
    }

    /// Where a vertex lies, if the graph has coordinates of its own.
    pub fn position(&self, vertex: Vertex) -> Option<Point> {
        self.naming.position(vertex)
    }

    /// What those coordinates lie on.
    pub fn backdrop(&self) -> Backdrop {
        self.naming.backdrop()
    }

    /// Where play begins.
    pub fn start(&self) -> Option<Vertex> {
        self.start
    }

    /// The goals, sorted. `None` means that no goal was asked for; an empty list, that none is in the graph.
    pub fn goals(&self) -> Option<&[Vertex]> {
        self.goals.as_deref()
    }

    /// For each vertex, whether it is a goal.
    pub fn goal_flags(&self) -> Vec<bool> {
        let mut flags = vec![false; self.vertex_count()];
        self.goals().unwrap_or_default().iter().for_each(|&goal| flags[goal as usize] = true);
        flags
    }

    /// Chooses the start.
    pub fn set_start(&mut self, start: Vertex) {
        self.start = Some(start);
    }

    /// Leaves the graph without a start.
    pub fn clear_start(&mut self) {
        self.start = None;
    }

    /// Chooses a start, and goals if any are given, by name.
    pub fn mark_ends(&mut self, start: Option<&str>, goals: &[String]) -> Result<(), UnknownVertex> {
        if let Some(start) = start {
            self.start = Some(self.find(start)?);
        }
        if !goals.is_empty() {
            self.set_goals(goals.iter().map(|goal| self.find(goal)).collect::<Result<_, _>>()?);
        }
        Ok(())
    }

    /// Chooses the goals.
    pub fn set_goals(&mut self, mut goals: Vec<Vertex>) {
        goals.sort_unstable();
        goals.dedup();
        self.goals = Some(goals);
    }
}

impl std::fmt::Debug for Graph {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let edges: Vec<_> =
            self.edges().map(|edge| (edge.tail, edge.head, self.cost(edge.arc).to_float())).collect();
        formatter
            .debug_struct("Graph")
            .field("directed", &self.directed)
            .field("vertices", &self.vertex_count())
            .field("edges", &edges)
            .field("start", &self.start)
            .field("goals", &self.goals)
            .finish()
    }
}
