//! Splits a graph at its cuts of two edges, so that each piece can be toured on its own.
//!
//! A Hamiltonian cycle takes both edges of such a cut. Edges of which any two are a cut form a *necklace*, with a
//! *bead* of the graph between each and the next. To a bead, the rest of its necklace is as good as one vertex of
//! degree two. So the graph has a cycle exactly if each piece has one, with such a vertex for each necklace.

use alcuin_graph::{Graph, NONE, Rows, Vertex};
use fastrand::Rng;

use super::circuit::{Links, follow, relink};
use crate::blocks::Blocks;
use crate::breadth_first::BreadthFirst;
use crate::depth_first::DepthFirst;

pub(super) struct Split {
    /// The graph of all the pieces. The vertices that stand for necklaces come last.
    edges: Rows,
    /// The vertices of each piece that is more than one vertex, sorted, and the smallest piece first.
    pieces: Vec<Vec<Vertex>>,
    /// The edges of the cycle so far.
    links: Links,
}

impl Split {
    /// The pieces of a graph, if it has several and no cut vertex. Close to linear time.
    pub(super) fn new(graph: &Rows) -> Option<Self> {
        let blocks = Blocks::of(graph, None);
        if blocks.members.len() != 1 || blocks.members.degree(0) != graph.len() {
            return None;
        }
        let mut links = vec![[NONE; 2]; graph.len()];
        let mut edges = Vec::new();
        let mut order = graph.len() as Vertex;
        let mut expected_pieces = 1;
        for necklace in labelled(graph, &blocks.forest).chunk_by(|a, b| a.label == b.label) {
            if let [lone] = necklace {
                edges.push(lone.ends);
                continue;
            }
            expected_pieces += necklace.len() - 1;
            for (edge, next) in necklace.iter().zip(necklace.iter().cycle().skip(1)) {
                relink(&mut links, edge.ends[0], NONE, edge.ends[1]);
                relink(&mut links, edge.ends[1], NONE, edge.ends[0]);
                if edge.ends[1] != next.ends[0] {
                    edges.extend([[edge.ends[1], order], [order, next.ends[0]]]);
                    order += 1;
                }
            }
        }
        let edges = Rows::symmetric(order as usize, &edges).sorted();
        let mut pieces: Vec<_> =
            BreadthFirst::spanning(&edges, None).trees().map(<[Vertex]>::to_vec).collect();
        // Labels that were equal only by chance would leave fewer.
        if pieces.len() != expected_pieces {
            return None;
        }
        pieces.retain(|piece| piece.len() > 1);
        for piece in &mut pieces {
            piece.sort_unstable();
        }
        pieces.sort_by_key(Vec::len);
        (pieces.len() > 1).then_some(Self { edges, pieces, links })
    }

    pub(super) fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    pub(super) fn piece(&self, index: usize) -> Graph {
        let members = &self.pieces[index];
        let mut edges = Vec::new();
        for (tail, &vertex) in members.iter().enumerate() {
            let heads =
                self.edges[vertex].iter().filter_map(|other| members[..tail].binary_search(other).ok());
            edges.extend(heads.map(|head| (tail as Vertex, head as Vertex)));
        }
        Graph::undirected(members.len(), edges)
    }

    /// Takes a Hamiltonian cycle of a piece.
    pub(super) fn take(&mut self, index: usize, cycle: &[Vertex]) {
        for (&tail, &head) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
            let [tail, head] = [tail, head].map(|end| self.pieces[index][end as usize]);
            if (tail.max(head) as usize) < self.links.len() {
                relink(&mut self.links, tail, NONE, head);
                relink(&mut self.links, head, NONE, tail);
            }
        }
    }

    /// The cycle of the whole graph, once one is taken for each piece.
    pub(super) fn cycle(&self) -> Vec<Vertex> {
        follow(&self.links, 0).collect()
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Labelled {
    label: u64,
    /// Where its head stands in the depth-first order, or last for a back edge.
    rank: u32,
    /// Down the tree, or up a back edge.
    ends: [Vertex; 2],
}

/// The edges, with those of a necklace together and in order round it. Each back edge adds a random label to the
/// edges of the cycle that it closes. Two edges are a cut exactly if they lie on the same cycles.
fn labelled(graph: &Rows, tree: &DepthFirst) -> Vec<Labelled> {
    let mut random = Rng::with_seed(0);
    let mut labels = vec![0; graph.len()];
    let mut edges = Vec::new();
    for (index, &vertex) in tree.vertex_at.iter().enumerate().skip(1).rev() {
        let parent = tree.parent[index];
        for &other in &graph[vertex] {
            let above = tree.index_of[other as usize];
            if above < parent {
                let label = random.u64(..);
                labels[index] ^= label;
                labels[above as usize] ^= label;
                edges.push(Labelled { label, rank: NONE, ends: [vertex, other] });
            }
        }
        labels[parent as usize] ^= labels[index];
        let ends = [tree.vertex_at[parent as usize], vertex];
        edges.push(Labelled { label: labels[index], rank: index as u32, ends });
    }
    edges.sort_unstable();
    edges
}
