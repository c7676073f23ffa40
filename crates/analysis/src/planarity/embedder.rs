//! Adds the back edges one vertex at a time.
//!
//! Vertices are named by their depth-first index. While vertex `v` is in hand:
//!
//! - The embedded part is a set of *pieces* without cut vertices. The piece that holds child `c` hangs from a
//!   copy of `c`'s parent, its *root*, numbered `n + c`, until a back edge merges the copy with the original.
//! - A vertex is *pertinent* if it or a piece below it has an edge to `v` that is not yet embedded.
//! - A vertex is *exposed* if it or a piece below it has an edge to an ancestor of `v`. It must stay outside.

use alcuin_graph::{NONE, Rows};
use alcuin_witness::Embedding;

use super::rotations::Rotations;
use crate::depth_first::DepthFirst;

pub(super) struct Embedder<'a> {
    edges: &'a Rows,
    pub(super) forest: &'a DepthFirst,
    pub(super) order: u32,
    pub(super) nodes: Vec<Node>,
    pub(super) rotations: Rotations,
    /// For each port on an outer face, the port next to it. These links skip vertices that are done with.
    face: Vec<u32>,
    /// The vertex that was in hand when a climb last passed each vertex or root.
    visited: Vec<u32>,
    /// The way down into nested pieces: the port that entered a cut vertex, and the port that left its copy.
    descents: Vec<[u32; 2]>,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) lowpoint: u32,
    /// The vertex in hand, if the back edge to it is still to be embedded.
    pub(super) waiting_for: u32,
    /// The children whose pieces are separate, by rising lowpoint. Merged ones are dropped from the front.
    first_separate: u32,
    next_separate: u32,
    /// The last child whose piece is pertinent, in a circular list with the exposed ones at the back.
    pub(super) last_pertinent: u32,
    next_pertinent: u32,
    merged: bool,
    /// Whether this child's piece was turned over when it was merged.
    flipped: bool,
}

/// The piece in which the edges to `vertex` could not be embedded.
#[derive(Clone, Copy)]
pub(super) struct Stuck {
    pub(super) vertex: u32,
    pub(super) child: u32,
}

impl<'a> Embedder<'a> {
    /// Starts with every tree edge as a piece of its own.
    pub(super) fn new(edges: &'a Rows, forest: &'a DepthFirst) -> Self {
        let order = edges.len() as u32;
        let node = |lowpoint| Node {
            lowpoint,
            waiting_for: NONE,
            first_separate: NONE,
            next_separate: NONE,
            last_pertinent: NONE,
            next_pertinent: NONE,
            merged: false,
            flipped: false,
        };
        let mut nodes: Vec<_> = forest.lowpoints().into_iter().map(node).collect();
        let children = || (0..order).filter(|&child| forest.parent[child as usize] != NONE);
        let by_lowpoint =
            Rows::grouped(edges.len(), || children().map(|child| (nodes[child as usize].lowpoint, child)));
        for &child in by_lowpoint.items().iter().rev() {
            let parent = &mut nodes[forest.parent[child as usize] as usize];
            nodes[child as usize].next_separate = std::mem::replace(&mut parent.first_separate, child);
        }
        drop(by_lowpoint);

        let mut embedder = Self {
            edges,
            forest,
            order,
            nodes,
            rotations: Rotations::new(4 * edges.len(), edges.items().len().min(6 * edges.len())),
            face: vec![NONE; 4 * edges.len()],
            visited: vec![NONE; 2 * edges.len()],
            descents: Vec::new(),
        };
        for child in children() {
            let (root_port, child_port) = (2 * (order + child), 2 * child + 1);
            embedder.rotations.add_edge([(forest.parent[child as usize], root_port), (child, child_port)]);
            embedder.join(root_port, child_port);
            embedder.join(root_port ^ 1, child_port ^ 1);
        }
        embedder
    }

    pub(super) fn run(&mut self) -> Result<(), Stuck> {
        let (forest, edges) = (self.forest, self.edges);
        let mut descendants = Vec::new();
        for vertex in (0..self.order).rev() {
            descendants.clear();
            descendants.extend(forest.back_edges_to(edges, vertex));
            descendants.iter().for_each(|&descendant| self.climb(vertex, descendant));
            while self.nodes[vertex as usize].last_pertinent != NONE {
                let child = self.pop_pertinent(vertex);
                self.descend(vertex, child)?;
            }
            if let Some(&left) =
                descendants.iter().find(|&&other| self.nodes[other as usize].waiting_for == vertex)
            {
                let mut child = left;
                while forest.parent[child as usize] != vertex {
                    child = forest.parent[child as usize];
                }
                return Err(Stuck { vertex, child });
            }
        }
        Ok(())
    }

    /// Marks the pieces between a back edge's lower end and `vertex` as pertinent. It walks each outer face in
    /// both directions at once, so it pays only for the shorter way, which the new edge is about to enclose.
    fn climb(&mut self, vertex: u32, descendant: u32) {
        self.nodes[descendant as usize].waiting_for = vertex;
        let mut ports = [2 * descendant, 2 * descendant + 1];
        loop {
            let [a, b] = ports.map(|port| (port >> 1) as usize);
            if self.visited[a] == vertex || self.visited[b] == vertex {
                return;
            }
            (self.visited[a], self.visited[b]) = (vertex, vertex);
            let Some(child) = (a.max(b) as u32).checked_sub(self.order) else {
                ports = ports.map(|port| self.face[port as usize] ^ 1);
                continue;
            };
            let parent = self.forest.parent[child as usize];
            self.push_pertinent(parent, child, self.nodes[child as usize].lowpoint < vertex);
            if parent == vertex {
                return;
            }
            ports = [2 * parent, 2 * parent + 1];
        }
    }

    /// Walks round the piece of `child` in each direction, embedding edges, until an exposed vertex stops it.
    fn descend(&mut self, vertex: u32, child: u32) -> Result<(), Stuck> {
        let root = self.order + child;
        for root_port in [2 * root, 2 * root + 1] {
            let mut port = self.face[root_port as usize];
            while port >> 1 != root {
                let here = port >> 1;
                if self.nodes[here as usize].waiting_for == vertex {
                    while let Some([entry, exit]) = self.descents.pop() {
                        self.merge(entry, exit);
                    }
                    self.rotations.add_edge([(vertex, root_port), (here, port)]);
                    self.join(root_port, port);
                    self.nodes[here as usize].waiting_for = NONE;
                }
                if self.nodes[here as usize].last_pertinent != NONE {
                    let exit = self.choose_exit(vertex, here);
                    self.descents.push([port, exit]);
                    port = self.face[exit as usize];
                } else if !self.is_exposed(vertex, here) {
                    port = self.face[port as usize ^ 1];
                } else if let Some(&[_, exit]) = self.descents.last() {
                    return Err(Stuck { vertex, child: (exit >> 1) - self.order });
                } else {
                    self.join(root_port, port);
                    break;
                }
            }
        }
        Ok(())
    }

    /// The port by which to enter the first pertinent piece below `parent`: towards a pertinent vertex, and if
    /// possible one that is not exposed.
    fn choose_exit(&self, vertex: u32, parent: u32) -> u32 {
        let last = self.nodes[parent as usize].last_pertinent;
        let port = 2 * (self.order + self.nodes[last as usize].next_pertinent);
        let merit = |port: u32| {
            let neighbour = self.face[port as usize] >> 1;
            match self.is_pertinent(vertex, neighbour) {
                true => 2 - u8::from(self.is_exposed(vertex, neighbour)),
                false => 0,
            }
        };
        if merit(port) >= merit(port + 1) { port } else { port + 1 }
    }

    /// Merges a root with its original. The ports `entry` and `exit` are about to be enclosed.
    fn merge(&mut self, entry: u32, exit: u32) {
        let parent = entry >> 1;
        let child = self.pop_pertinent(parent);
        self.join(entry, self.face[exit as usize ^ 1]);
        self.rotations.splice(entry, exit);
        let node = &mut self.nodes[child as usize];
        (node.merged, node.flipped) = (true, entry & 1 == exit & 1);

        let mut first = self.nodes[parent as usize].first_separate;
        while first != NONE && self.nodes[first as usize].merged {
            first = self.nodes[first as usize].next_separate;
        }
        self.nodes[parent as usize].first_separate = first;
    }

    #[inline]
    fn join(&mut self, a: u32, b: u32) {
        self.face[a as usize] = b;
        self.face[b as usize] = a;
    }

    fn push_pertinent(&mut self, parent: u32, child: u32, at_back: bool) {
        let last = self.nodes[parent as usize].last_pertinent;
        self.nodes[child as usize].next_pertinent = match last {
            NONE => child,
            _ => std::mem::replace(&mut self.nodes[last as usize].next_pertinent, child),
        };
        if at_back || last == NONE {
            self.nodes[parent as usize].last_pertinent = child;
        }
    }

    fn pop_pertinent(&mut self, parent: u32) -> u32 {
        let last = self.nodes[parent as usize].last_pertinent;
        let first = self.nodes[last as usize].next_pertinent;
        if first == last {
            self.nodes[parent as usize].last_pertinent = NONE;
        } else {
            self.nodes[last as usize].next_pertinent = self.nodes[first as usize].next_pertinent;
        }
        first
    }

    #[inline]
    pub(super) fn is_pertinent(&self, vertex: u32, other: u32) -> bool {
        let node = &self.nodes[other as usize];
        node.waiting_for == vertex || node.last_pertinent != NONE
    }

    #[inline]
    pub(super) fn is_exposed(&self, vertex: u32, other: u32) -> bool {
        self.forest.least_ancestor[other as usize] < vertex || self.exposed_child(vertex, other).is_some()
    }

    /// A child of `parent` whose piece is separate and has an edge to an ancestor of `vertex`.
    #[inline]
    pub(super) fn exposed_child(&self, vertex: u32, parent: u32) -> Option<u32> {
        let first = self.nodes[parent as usize].first_separate;
        self.nodes.get(first as usize).is_some_and(|child| child.lowpoint < vertex).then_some(first)
    }

    /// Attaches the pieces that are still separate, and reads each rotation in the sense that the flips of
    /// its ancestors give it.
    pub(super) fn into_embedding(self) -> Embedding {
        let Self { forest, order, nodes, mut rotations, face, visited, .. } = self;
        drop((face, visited));
        let mut reversed = vec![false; order as usize];
        for ((child, node), &parent) in
            (0..).zip(nodes).zip(&forest.parent).filter(|(_, parent)| **parent != NONE)
        {
            reversed[child as usize] = reversed[parent as usize] != node.flipped;
            if !node.merged {
                rotations.splice(2 * parent + 1, 2 * (order + child));
            }
        }
        let mut rows = Rows::with_capacity(order as usize, order as usize + rotations.arc_count());
        for (vertex, &index) in (0..).zip(&forest.index_of) {
            let around = rotations.around(2 * index + u32::from(reversed[index as usize]));
            rows.push_item(vertex);
            rows.push_row(around.map(|other| forest.vertex_at[other as usize]));
        }
        Embedding { rotations: rows }
    }
}
