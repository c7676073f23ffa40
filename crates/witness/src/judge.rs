//! The few plain questions that checkers put to a graph.

use std::sync::OnceLock;

use alcuin_graph::{Graph, NONE, Rows, Vertex};
use itertools::Itertools;

use crate::{Fault, TourEnds, TourFigure};

/// A graph, with its arcs sorted so that checkers can look them up.
pub struct Judge<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) tour_ends: TourEnds,
    pub(crate) tour_figure: TourFigure,
    sorted: OnceLock<Rows>,
    neighbours: OnceLock<Rows>,
}

impl<'a> Judge<'a> {
    /// A judge of witnesses about this graph.
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            tour_ends: TourEnds::default(),
            tour_figure: TourFigure::default(),
            sorted: OnceLock::new(),
            neighbours: OnceLock::new(),
        }
    }

    /// The same judge, for whom a Hamiltonian path must have these ends.
    pub fn with_tour_ends(self, tour_ends: TourEnds) -> Self {
        Self { tour_ends, ..self }
    }

    /// The same judge, for whom a tour that is proved absent is one with this figure.
    pub fn with_tour_figure(self, tour_figure: TourFigure) -> Self {
        Self { tour_figure, ..self }
    }

    pub(crate) fn order(&self) -> usize {
        self.graph.vertex_count()
    }

    pub(crate) fn name(&self, vertex: Vertex) -> String {
        self.graph.name(vertex)
    }

    /// How many arcs lead from `tail` to `head`.
    pub(crate) fn multiplicity(&self, tail: Vertex, head: Vertex) -> usize {
        let row = &self.sorted.get_or_init(|| self.graph.arcs().clone().sorted())[tail];
        row.partition_point(|&other| other <= head) - row.partition_point(|&other| other < head)
    }

    /// How many edges join two vertices, if an arc and one that is opposite to it are one edge.
    pub(crate) fn bundle(&self, a: Vertex, b: Vertex) -> usize {
        self.multiplicity(a, b).max(self.multiplicity(b, a))
    }

    /// Each of those edges, with its lower end first, in order.
    pub(crate) fn all_edges(&self) -> impl Iterator<Item = [Vertex; 2]> {
        let not_below = move |a: Vertex| {
            let above = self.neighbours()[a].iter().copied().filter(move |&b| b > a);
            std::iter::once(a).chain(above).map(move |b| [a, b])
        };
        let pairs = self.graph.vertices().flat_map(not_below);
        pairs.flat_map(|[a, b]| std::iter::repeat_n([a, b], self.bundle(a, b)))
    }

    /// For each vertex the others that share an edge with it, in either direction, sorted.
    pub(crate) fn neighbours(&self) -> &Rows {
        self.neighbours.get_or_init(|| {
            let both_ways =
                || self.graph.edges().flat_map(|edge| [(edge.tail, edge.head), (edge.head, edge.tail)]);
            let all = Rows::grouped(self.order(), both_ways).sorted();
            all.vertices().map(|v| all[v].iter().copied().dedup().filter(move |&other| other != v)).collect()
        })
    }

    pub(crate) fn adjacent(&self, a: Vertex, b: Vertex) -> bool {
        self.neighbours()[a].binary_search(&b).is_ok()
    }

    /// Each vertex must have an arc to the next.
    pub(crate) fn follow_arcs(&self, walk: &[Vertex]) -> Result<(), Fault> {
        for (&tail, &head) in walk.iter().tuple_windows() {
            require!(
                self.multiplicity(tail, head) > 0,
                "no move leads from {} to {}",
                self.name(tail),
                self.name(head)
            );
        }
        Ok(())
    }

    /// Each vertex must share an edge with the next, whatever its direction.
    pub(crate) fn follow_edges(&self, walk: &[Vertex]) -> Result<(), Fault> {
        for (&a, &b) in walk.iter().tuple_windows() {
            require!(self.adjacent(a, b), "no edge joins {} and {}", self.name(a), self.name(b));
        }
        Ok(())
    }

    /// Every two of the vertices must share an edge.
    pub(crate) fn require_clique(&self, vertices: &[Vertex]) -> Result<(), Fault> {
        vertices.iter().tuple_combinations().try_for_each(|(&a, &b)| self.follow_edges(&[a, b]))
    }

    /// For each vertex its place in a list, or `NONE`. The list must not repeat itself.
    pub(crate) fn places<'v>(&self, list: impl IntoIterator<Item = &'v Vertex>) -> Result<Vec<u32>, Fault> {
        let mut place = vec![NONE; self.order()];
        for (index, &vertex) in (0..).zip(list) {
            require!(place[vertex as usize] == NONE, "{} appears twice", self.name(vertex));
            place[vertex as usize] = index;
        }
        Ok(place)
    }

    /// For each vertex, whether it is in a list. The list must not repeat itself.
    pub(crate) fn members<'v>(&self, list: impl IntoIterator<Item = &'v Vertex>) -> Result<Vec<bool>, Fault> {
        Ok(self.places(list)?.into_iter().map(|place| place != NONE).collect())
    }

    /// The start and the goals, which the question must have.
    pub(crate) fn ends(&self) -> Result<(Vertex, &'a [Vertex]), Fault> {
        self.graph
            .start()
            .zip(self.graph.goals())
            .ok_or_else(|| Fault("the graph has no start and goal".into()))
    }

    /// What can be reached from `sources` along the arcs of `rows` that are `open`.
    pub(crate) fn reach(
        &self,
        rows: &Rows,
        sources: &[Vertex],
        open: impl Fn(Vertex, Vertex) -> bool,
    ) -> Vec<bool> {
        let mut seen = vec![false; self.order()];
        flood(rows, sources, &mut seen, open);
        seen
    }

    /// Marks the connected piece that holds a vertex.
    pub(crate) fn mark_piece(&self, vertex: Vertex, marks: &mut [bool]) {
        flood(self.neighbours(), &[vertex], marks, |_, _| true);
    }

    /// The size of each connected piece that remains without the `removed` vertices.
    pub(crate) fn piece_sizes(&self, mut removed: Vec<bool>) -> Vec<usize> {
        let mut sizes = Vec::new();
        for vertex in self.graph.vertices() {
            if !removed[vertex as usize] {
                sizes.push(flood(self.neighbours(), &[vertex], &mut removed, |_, _| true));
            }
        }
        sizes
    }
}

/// Marks what can be reached, and counts it.
fn flood(rows: &Rows, sources: &[Vertex], seen: &mut [bool], open: impl Fn(Vertex, Vertex) -> bool) -> usize {
    let (mut pending, mut count) = (sources.to_vec(), 0);
    sources.iter().for_each(|&source| seen[source as usize] = true);
    while let Some(tail) = pending.pop() {
        count += 1;
        for &head in &rows[tail] {
            if !seen[head as usize] && open(tail, head) {
                seen[head as usize] = true;
                pending.push(head);
            }
        }
    }
    count
}
