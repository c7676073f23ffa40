//! The algorithms know an edge by its ends. This finds the caller's ids for the few that an answer names.

use std::collections::BTreeMap;

use alcuin_graph::{Cost, NONE, Rows, Vertex};
use petgraph::visit::EdgeRef;

use crate::import::{EdgeList, Import};
use crate::renumbering::Renumbering;
use crate::{AnyGraph, Fault};

/// Whether it matters which end of an edge is its tail.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sense {
    Directed,
    Undirected,
}

impl Sense {
    /// The ends in a form that is equal for edges that are alike.
    #[inline]
    fn key(self, [tail, head]: [Vertex; 2]) -> [Vertex; 2] {
        match self {
            Self::Directed => [tail, head],
            Self::Undirected => [tail.min(head), tail.max(head)],
        }
    }
}

impl EdgeList {
    pub(crate) fn sense(&self) -> Sense {
        if self.is_directed { Sense::Directed } else { Sense::Undirected }
    }

    /// The rising positions of edges with these ends. Ends that are wanted `k` times get the first `k` such edges.
    pub(crate) fn positions_of(&self, wanted: &[[Vertex; 2]], sense: Sense) -> Vec<usize> {
        if wanted.is_empty() {
            return Vec::new();
        }
        let keys = || wanted.iter().map(|&ends| sense.key(ends).into());
        let heads = Rows::grouped(self.vertex_count, keys).sorted();
        // For the first of each run of equal heads, how many of the run have found their edge.
        let mut matched = vec![0u32; wanted.len()];
        let mut positions = Vec::with_capacity(wanted.len());
        for (position, &ends) in self.ends.iter().enumerate() {
            let [tail, head] = sense.key(ends);
            let row = &heads[tail];
            let first = row.partition_point(|&other| other < head);
            if row.get(first) != Some(&head) {
                continue;
            }
            let matched = &mut matched[heads.span(tail).start + first];
            if row.get(first + *matched as usize) == Some(&head) {
                *matched += 1;
                positions.push(position);
            }
        }
        positions
    }

    /// For each of these ends, which all differ, the positions of all the edges that have them.
    pub(crate) fn bundles(&self, wanted: &[[Vertex; 2]], sense: Sense) -> Rows {
        let mut keys: Vec<([Vertex; 2], u32)> = wanted.iter().map(|&ends| sense.key(ends)).zip(0..).collect();
        keys.sort_unstable();
        let row_of = |ends| Some(keys[keys.binary_search_by_key(&sense.key(ends), |key| key.0).ok()?].1);
        let found: Vec<_> = self
            .ends
            .iter()
            .zip(0..)
            .filter_map(|(&ends, position)| Some((row_of(ends)?, position)))
            .collect();
        Rows::grouped(wanted.len(), || found.iter().copied())
    }

    /// For each step of a path, the position of the first of the cheapest edges that make it.
    pub(crate) fn positions_along(&self, path: &[Vertex], cost_at: impl Fn(usize) -> Cost) -> Vec<usize> {
        let mut place = vec![NONE; self.vertex_count];
        for (index, &vertex) in (0..).zip(path) {
            place[vertex as usize] = index;
        }
        let mut cheapest: Vec<Option<usize>> = vec![None; path.len() - 1];
        for (position, &[tail, head]) in self.ends.iter().enumerate() {
            if place[tail as usize] == NONE {
                continue;
            }
            let [step, next] = self.sense().key([place[tail as usize], place[head as usize]]);
            if next == NONE || next != step + 1 {
                continue;
            }
            let best = &mut cheapest[step as usize];
            if best.is_none_or(|best| cost_at(position) < cost_at(best)) {
                *best = Some(position);
            }
        }
        cheapest.into_iter().map(|position| position.expect("an edge makes each step of a path")).collect()
    }
}

impl<G: AnyGraph> Import<G> {
    /// The ids of the edges at these positions, which all differ.
    pub(crate) fn edge_ids(&self, positions: &[usize]) -> Vec<G::EdgeId> {
        if positions.is_sorted() {
            return self.edge_ids_in_one_pass(positions);
        }
        let mut rising = positions.to_vec();
        rising.sort_unstable();
        let ids = self.edge_ids_in_one_pass(&rising);
        positions.iter().map(|&position| ids[rising.partition_point(|&other| other < position)]).collect()
    }

    fn edge_ids_in_one_pass(&self, rising: &[usize]) -> Vec<G::EdgeId> {
        let mut edges = self.edge_references();
        let mut passed = 0;
        let mut ids = Vec::with_capacity(rising.len());
        for &position in rising {
            let edge = edges.nth(position - passed).expect("a graph lists the same edges each time");
            ids.push(edge.id());
            passed = position + 1;
        }
        ids
    }
}

/// Edges that evidence names, with the ends that they must still have when it is checked.
#[derive(Clone, Debug)]
pub(crate) struct NamedEdges<E> {
    pub(crate) ids: Vec<E>,
    ends: Vec<[Vertex; 2]>,
    sense: Sense,
}

impl<E: Copy + Ord> NamedEdges<E> {
    pub(crate) fn new<G: AnyGraph<EdgeId = E>>(
        import: &Import<G>,
        positions: &[usize],
        sense: Sense,
    ) -> Self {
        let ends = positions.iter().map(|&position| import.edges().ends[position]).collect();
        Self { ids: import.edge_ids(positions), ends, sense }
    }

    /// Their positions in a graph in which each id must join the same nodes as it did.
    pub(crate) fn check<G: AnyGraph<EdgeId = E>>(
        &self,
        target: &Import<G>,
        renumbering: &Renumbering,
    ) -> Result<Vec<usize>, Fault> {
        let ends_of: BTreeMap<E, [Vertex; 2]> =
            self.ids.iter().copied().zip(self.ends.iter().copied()).collect();
        let mut positions = Vec::new();
        for (position, edge) in target.edge_references().enumerate() {
            let Some(&ends) = ends_of.get(&edge.id()) else { continue };
            if self.sense.key(renumbering.pair(ends)?) != self.sense.key(target.edges().ends[position]) {
                return Err(Fault::new("an edge that it names joins other nodes in this graph"));
            }
            positions.push(position);
        }
        if positions.len() != self.ids.len() {
            return Err(Fault::new("an edge that it names is not in the graph"));
        }
        Ok(positions)
    }
}
