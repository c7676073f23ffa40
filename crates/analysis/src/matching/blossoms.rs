//! One round of Edmonds's *Paths, Trees, and Flowers*, with the labels of Gabow, *An Efficient Implementation of
//! Edmonds' Algorithm for Maximum Matching on Graphs*.
//!
//! A tree grows from each unmatched vertex, by unmatched and matched edges in turn. Its *outer* vertices lie at an even
//! distance from the root, and the others are *inner*. An edge between outer vertices of two trees closes a path whose
//! edges can all change sides. Within one tree it closes a *blossom*, an odd cycle, all of which becomes outer.

use alcuin_graph::{NONE, Rows, Vertex};

use crate::{Budget, Spent};

pub(super) struct Forest<'a> {
    partner: &'a mut [Vertex],
    nodes: Vec<Node>,
    /// The outer vertices, in the order in which they became so.
    outer: Vec<Vertex>,
    /// How many blossoms have been closed.
    blossoms: u32,
}

#[derive(Clone, Copy)]
struct Node {
    /// The root of its tree, or [`NONE`].
    root: Vertex,
    is_outer: bool,
    /// If it joined its tree as an inner vertex, the outer one that reached it.
    parent: Vertex,
    /// If it has become outer since, the edge that closed the blossom.
    bridge: [Vertex; 2],
    /// A vertex nearer to the base of its blossom, or itself.
    towards_base: Vertex,
    /// The last blossom in whose closing it was passed.
    passed: u32,
}

impl<'a> Forest<'a> {
    pub(super) fn new(partner: &'a mut [Vertex]) -> Self {
        let node = |(vertex, &partner): (Vertex, &Vertex)| Node {
            root: if partner == NONE { vertex } else { NONE },
            is_outer: partner == NONE,
            parent: NONE,
            bridge: [NONE; 2],
            towards_base: vertex,
            passed: 0,
        };
        let nodes: Vec<_> = (0..).zip(partner.iter()).map(node).collect();
        let outer = nodes.iter().filter(|node| node.is_outer).map(|node| node.root).collect();
        Self { partner, nodes, outer, blossoms: 0 }
    }

    /// Grows the trees, and says by how many edges that enlarged the matching. A tree serves only once in a round.
    pub(super) fn grow(&mut self, edges: &Rows, budget: &mut Budget) -> Result<usize, Spent> {
        if !self.outer.is_empty() {
            budget.spend(edges.len())?;
        }
        let mut gained = 0;
        let mut next = 0;
        while let Some(&vertex) = self.outer.get(next) {
            next += 1;
            budget.spend(4 * (1 + edges.degree(vertex)))?;
            let root = self.nodes[vertex as usize].root;
            for &other in &edges[vertex] {
                if self.has_served(root) {
                    break;
                }
                let Node { root: other_root, is_outer, .. } = self.nodes[other as usize];
                if other_root == NONE {
                    self.extend(vertex, other);
                } else if is_outer && other_root == root {
                    self.close_blossom([vertex, other]);
                } else if is_outer && !self.has_served(other_root) {
                    self.augment([vertex, other]);
                    gained += 1;
                }
            }
        }
        Ok(gained)
    }

    /// After a round that gained nothing, these are a barrier.
    pub(super) fn inner_vertices(&self) -> Vec<Vertex> {
        let inner = (0..).zip(&self.nodes).filter(|(_, node)| node.root != NONE && !node.is_outer);
        inner.map(|(vertex, _)| vertex).collect()
    }

    fn has_served(&self, root: Vertex) -> bool {
        self.partner[root as usize] != NONE
    }

    fn extend(&mut self, parent: Vertex, inner: Vertex) {
        let root = self.nodes[parent as usize].root;
        let outer = self.partner[inner as usize];
        self.nodes[inner as usize].root = root;
        self.nodes[inner as usize].parent = parent;
        self.nodes[outer as usize].root = root;
        self.nodes[outer as usize].is_outer = true;
        self.outer.push(outer);
    }

    fn base(&mut self, mut vertex: Vertex) -> Vertex {
        loop {
            let nearer = self.nodes[vertex as usize].towards_base;
            if nearer == vertex {
                return vertex;
            }
            self.nodes[vertex as usize].towards_base = self.nodes[nearer as usize].towards_base;
            vertex = self.nodes[vertex as usize].towards_base;
        }
    }

    /// The base of the next blossom on the way to the root, or [`NONE`].
    fn base_above(&mut self, base: Vertex) -> Vertex {
        match self.partner[base as usize] {
            NONE => NONE,
            inner => self.base(self.nodes[inner as usize].parent),
        }
    }

    fn close_blossom(&mut self, bridge: [Vertex; 2]) {
        let bases = bridge.map(|end| self.base(end));
        if bases[0] == bases[1] {
            return;
        }
        let top = self.meeting_point(bases);
        for mut base in bases {
            while base != top {
                let inner = self.partner[base as usize];
                let above = self.base_above(base);
                self.nodes[base as usize].towards_base = top;
                let node = &mut self.nodes[inner as usize];
                *node = Node { is_outer: true, bridge, towards_base: top, ..*node };
                self.outer.push(inner);
                base = above;
            }
        }
    }

    /// The two climb in turn, so the time is in proportion to the blossom and not to the tree.
    fn meeting_point(&mut self, [mut climber, mut waiter]: [Vertex; 2]) -> Vertex {
        self.blossoms += 1;
        loop {
            if climber != NONE {
                if self.nodes[climber as usize].passed == self.blossoms {
                    return climber;
                }
                self.nodes[climber as usize].passed = self.blossoms;
                climber = self.base_above(climber);
            }
            std::mem::swap(&mut climber, &mut waiter);
        }
    }

    /// Matches the ends of an edge between two trees, and turns over the path from each to its root.
    fn augment(&mut self, [first, second]: [Vertex; 2]) {
        let mut pending = vec![[second, first], [first, second]];
        while let Some([vertex, new]) = pending.pop() {
            let old = std::mem::replace(&mut self.partner[vertex as usize], new);
            if old == NONE || self.partner[old as usize] != vertex {
                continue;
            }
            match self.nodes[vertex as usize].bridge {
                [NONE, _] => {
                    let parent = self.nodes[old as usize].parent;
                    self.partner[old as usize] = parent;
                    pending.push([parent, old]);
                }
                [near, far] => pending.extend([[far, near], [near, far]]),
            }
        }
    }
}
