//! Collects a few paths that together are not planar, from the piece in which the embedder got stuck.
//!
//! On that piece's outer cycle a pertinent vertex `w` lies between two exposed vertices `x` and `y`. Boyer and
//! Myrvold tell nine cases apart. All of them are built from the same few paths, so this takes every one of
//! those paths that exists, and leaves it to [`super::minimise`] to drop the ones that are not needed.

use alcuin_graph::{NONE, Vertex};
use itertools::Itertools;

use super::embedder::{Embedder, Stuck};

/// The edges of the paths, perhaps with repeats. Linear time.
pub(super) fn edges(embedder: &Embedder, stuck: Stuck) -> Vec<[Vertex; 2]> {
    let mut found = Collector { embedder, vertex: stuck.vertex, edges: Vec::new() };
    let cycle = outer_cycle(embedder, stuck.child);
    found.edges.extend(cycle.iter().circular_tuple_windows().map(|(&a, &b)| [a, b]));
    found.add_tree_path(cycle[0], NONE);

    let exposed = |&place: &usize| embedder.is_exposed(stuck.vertex, cycle[place]);
    let x = (1..cycle.len()).find(exposed).expect("an exposed vertex stopped the walk");
    let y = (1..cycle.len()).rfind(exposed).expect("an exposed vertex stopped the walk");
    let w = (x + 1..y)
        .find(|&place| embedder.is_pertinent(stuck.vertex, cycle[place]))
        .expect("an edge is left over");
    found.add_exposure(cycle[x]);
    found.add_exposure(cycle[y]);
    found.add_pertinence(cycle[w]);
    if let Some([left, right]) = found.add_barrier(&cycle, w)
        && let Some(z) = (left + 1..right).find(exposed)
    {
        found.add_exposure(cycle[z]);
    }
    found.edges.into_iter().map(|edge| edge.map(|index| embedder.forest.vertex_at[index as usize])).collect()
}

/// The outer face of the piece that holds `child`, starting with the vertex that it hangs from.
fn outer_cycle(embedder: &Embedder, child: u32) -> Vec<u32> {
    let mut cycle = vec![embedder.forest.parent[child as usize]];
    let mut port = 2 * (embedder.order + child);
    loop {
        let (next, entry) = embedder.rotations.cross(port);
        if next == cycle[0] {
            return cycle;
        }
        cycle.push(next);
        port = entry ^ 1;
    }
}

struct Collector<'a> {
    embedder: &'a Embedder<'a>,
    vertex: u32,
    edges: Vec<[u32; 2]>,
}

/// An edge from the outer cycle into a fragment of what it encloses: the place on the cycle, and the other end.
type Foot = (usize, u32);

impl Collector<'_> {
    /// The tree path from `lower` up to `upper`, or to the root of the tree.
    fn add_tree_path(&mut self, mut lower: u32, upper: u32) {
        let parents = &self.embedder.forest.parent;
        while lower != upper && parents[lower as usize] != NONE {
            self.edges.push([lower, parents[lower as usize]]);
            lower = parents[lower as usize];
        }
    }

    /// A path from an exposed vertex to an ancestor of the vertex in hand.
    fn add_exposure(&mut self, from: u32) {
        match (
            self.embedder.forest.least_ancestor[from as usize],
            self.embedder.exposed_child(self.vertex, from),
        ) {
            (ancestor, Some(child)) if ancestor >= self.vertex => self.add_exposure_through(from, child),
            (ancestor, _) => self.edges.push([from, ancestor]),
        }
    }

    fn add_exposure_through(&mut self, from: u32, child: u32) {
        let Embedder { nodes, forest, .. } = self.embedder;
        let lowpoint = nodes[child as usize].lowpoint;
        self.add_path_through(from, child, lowpoint, |index| forest.least_ancestor[index] == lowpoint);
    }

    /// A path from a pertinent vertex to the vertex in hand. If a piece below it is exposed too, both its ways out.
    fn add_pertinence(&mut self, from: u32) {
        let (nodes, vertex) = (&self.embedder.nodes, self.vertex);
        match nodes[from as usize].last_pertinent {
            NONE => self.edges.push([from, vertex]),
            child => {
                self.add_path_through(from, child, vertex, |index| nodes[index].waiting_for == vertex);
                if nodes[child as usize].lowpoint < vertex {
                    self.add_exposure_through(from, child);
                }
            }
        }
    }

    /// Down from `from` to the first descendant of `child` that has a back edge to `to`, and along that edge.
    /// A subtree's indices are consecutive, so the first match from `child` on lies in it.
    fn add_path_through(&mut self, from: u32, child: u32, to: u32, has_edge: impl Fn(usize) -> bool) {
        let lower = (child..self.embedder.order)
            .find(|&index| has_edge(index as usize))
            .expect("the subtree has the edge");
        self.add_tree_path(lower, from);
        self.edges.push([lower, to]);
    }

    /// The path inside the cycle that walls `w` off from the root and lies nearest the root, with its link to
    /// the root if it has one. Returns the places at which it meets the cycle.
    fn add_barrier(&mut self, cycle: &[u32], w: usize) -> Option<[usize; 2]> {
        let rotations = &self.embedder.rotations;
        let mut place = vec![NONE; self.embedder.order as usize];
        (0..).zip(cycle).for_each(|(index, &vertex)| place[vertex as usize] = index);
        let mut parent = vec![NONE; place.len()];
        let mut candidates: Vec<(Foot, Foot, Option<Foot>)> = Vec::new();

        for (left, &rim) in cycle.iter().enumerate().take(w).skip(1) {
            for first in rotations.around(2 * rim) {
                if place[first as usize] != NONE {
                    candidates.push(((left, rim), (place[first as usize] as usize, rim), None));
                } else if parent[first as usize] == NONE {
                    let feet = explore_fragment(self.embedder, first, &place, &mut parent);
                    let right = *feet.iter().max()?;
                    candidates.push(((left, first), right, feet.into_iter().find(|foot| foot.0 == 0)));
                }
            }
            let spanning = candidates.drain(..).filter(|(_, right, _)| right.0 > w);
            if let Some((left, right, root)) =
                spanning.max_by_key(|(_, right, root)| (right.0, root.is_some()))
            {
                for (at, mut inner) in [left, right].into_iter().chain(root) {
                    self.edges.extend((cycle[at] != inner).then_some([cycle[at], inner]));
                    while ![NONE, inner].contains(&parent[inner as usize]) {
                        self.edges.push([inner, parent[inner as usize]]);
                        inner = parent[inner as usize];
                    }
                }
                return Some([left.0, right.0]);
            }
        }
        None
    }
}

/// Spans the connected fragment round `first` that the cycle encloses, and returns its edges to the cycle.
fn explore_fragment(embedder: &Embedder, first: u32, place: &[u32], parent: &mut [u32]) -> Vec<Foot> {
    let mut feet = Vec::new();
    let mut pending = std::collections::VecDeque::from([first]);
    parent[first as usize] = first;
    while let Some(inner) = pending.pop_front() {
        for other in embedder.rotations.around(2 * inner) {
            if place[other as usize] != NONE {
                feet.push((place[other as usize] as usize, inner));
            } else if parent[other as usize] == NONE {
                parent[other as usize] = inner;
                pending.push_back(other);
            }
        }
    }
    feet
}
