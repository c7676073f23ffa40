//! Edges that every tour needs, and that cannot all be in one.

use alcuin_graph::Vertex;
use itertools::Itertools;

use super::ruled_out;
use crate::{Checked, Fault, Judge};

/// Vertices to look at in turn. One that has only as many ways left as it needs must take them, until one has
/// too few. A way is gone if it leads to a vertex that has all its edges, or would close a cycle too soon.
#[derive(Clone, Debug)]
pub struct ForcedEdges {
    /// The vertices in order.
    pub vertices: Vec<Vertex>,
    /// Whether the tour is a cycle. In a path, being an end counts as a way.
    pub closed: bool,
}

/// Where the forced edges end in a contradiction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The vertex that has too few ways left.
    pub stuck: Vertex,
    /// Its neighbours that have all their edges.
    pub full: Vec<Vertex>,
    /// The neighbour with which it would close a cycle too soon.
    pub closing: Option<Vertex>,
    /// Whether it would make the path end too soon.
    pub ends_too_soon: bool,
}

/// A vertex and a side of it: 0 for the way out and 1 for the way in. An undirected vertex has only side 0. A
/// path is seen as a cycle through one more vertex, the *outside*, which has two sides if an end is fixed.
type Port = (usize, usize);

struct Chains<'a> {
    judge: &'a Judge<'a>,
    closed: bool,
    taken: Vec<[Vec<Port>; 2]>,
    /// For the vertex at each end of a chain, the one at its other end.
    far_end: Vec<usize>,
    missing: usize,
}

impl Chains<'_> {
    fn has_sides(&self, vertex: usize) -> bool {
        self.judge.graph.is_directed() || (vertex == self.judge.order() && !self.judge.tour_ends.are_free())
    }

    fn needs(&self, (vertex, side): Port) -> usize {
        2 - usize::from(self.has_sides(vertex)) - self.taken[vertex][side].len()
    }

    fn ways(&self, (vertex, side): Port) -> Vec<Port> {
        let (graph, ends, outside) = (self.judge.graph, &self.judge.tour_ends, self.judge.order());
        let row = &(if side == 0 { graph.arcs() } else { graph.reversed() })[vertex as Vertex];
        let across = if graph.is_directed() { 1 - side } else { 0 };
        let starts = ends.may_start(vertex as Vertex) && across == 0;
        let stops = ends.may_end(vertex as Vertex) && side == 0 && self.has_sides(outside);
        let beyond = [(starts, 0), (stops, 1)].into_iter().filter(|way| way.0 && !self.closed);
        let all = row.iter().map(|&other| (other as usize, across)).chain(beyond.map(|way| (outside, way.1)));
        all.filter(|way| way.0 != vertex && !self.taken[vertex][side].contains(way))
            .sorted()
            .dedup()
            .collect()
    }

    fn closes(&self, from: Port, to: Port) -> bool {
        self.far_end[from.0] == to.0 && self.missing > 1
    }

    fn is_open(&self, from: Port, to: Port) -> bool {
        self.needs(to) > 0 && !self.closes(from, to)
    }

    fn take(&mut self, from: Port, to: Port) {
        self.taken[from.0][from.1].push(to);
        self.taken[to.0][to.1].push(from);
        let (one, other) = (self.far_end[from.0], self.far_end[to.0]);
        (self.far_end[one], self.far_end[other]) = (other, one);
        self.missing -= 1;
    }

    /// Takes what this port is forced to take, and says what is wrong if that is not enough.
    fn look_at(&mut self, port: Port) -> Option<Clash> {
        while self.needs(port) > 0 {
            let (open, gone): (Vec<_>, Vec<_>) =
                self.ways(port).into_iter().partition(|&to| self.is_open(port, to));
            if open.len() > self.needs(port) {
                break;
            }
            if open.len() < self.needs(port) {
                let (full, closing): (Vec<Port>, Vec<Port>) =
                    gone.into_iter().partition(|&to| self.needs(to) == 0);
                let inside = |to: &Port| (to.0 < self.judge.order()).then_some(to.0 as Vertex);
                return Some(Clash {
                    stuck: port.0 as Vertex,
                    full: full.iter().filter_map(inside).collect(),
                    closing: closing.iter().find_map(inside),
                    ends_too_soon: closing.iter().any(|to| inside(to).is_none()),
                });
            }
            self.take(port, open[0]);
        }
        None
    }
}

impl ForcedEdges {
    /// The contradiction to which the vertices lead.
    pub fn clash(&self, judge: &Judge) -> Result<Clash, Fault> {
        let (outside, directed) = (judge.order(), judge.graph.is_directed());
        require!(outside > 2, "the graph is too small for this kind of proof");
        let mut chains = Chains {
            judge,
            closed: self.closed,
            taken: vec![Default::default(); outside + 1],
            far_end: (0..=outside).collect(),
            missing: outside + usize::from(!self.closed),
        };
        if let Some(first) = judge.tour_ends.first.filter(|_| !self.closed) {
            chains.take((outside, 0), (first as usize, usize::from(directed)));
        }
        if let Some(&[last]) = judge.tour_ends.last.as_deref().filter(|_| !self.closed) {
            chains.take((outside, 1), (last as usize, 0));
        }
        let mut ports = self.vertices.iter().cartesian_product(0..=usize::from(directed));
        ports
            .find_map(|(&vertex, side)| chains.look_at((vertex as usize, side)))
            .ok_or_else(|| Fault("the edges that are forced do not clash".into()))
    }

    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        self.clash(judge).map(|_| ruled_out(self.closed, !self.closed))
    }
}
