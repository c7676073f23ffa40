//! A sequence of vertices whose tail can be reversed in logarithmic time: a splay tree with lazy flips.

use alcuin_graph::Vertex;

#[derive(Clone, Copy)]
struct Node {
    children: [u32; 2],
    parent: u32,
    /// The vertices in its subtree, or zero if it is not in the sequence.
    size: u32,
    /// Whether its subtree is still to be turned round.
    flipped: bool,
}

pub(super) struct Sequence {
    /// A node for each vertex, and a last one that stands for none.
    nodes: Vec<Node>,
    none: u32,
    root: u32,
    ancestors: Vec<u32>,
    /// The steps taken since this was last cleared.
    pub(super) work: usize,
}

impl Sequence {
    pub(super) fn new(vertices: usize) -> Self {
        let none = vertices as u32;
        let nodes = vec![Node { children: [none; 2], parent: none, size: 0, flipped: false }; vertices + 1];
        Self { nodes, none, root: none, ancestors: Vec::new(), work: 0 }
    }

    fn node(&mut self, vertex: u32) -> &mut Node {
        &mut self.nodes[vertex as usize]
    }

    fn size(&self, vertex: u32) -> u32 {
        self.nodes[vertex as usize].size
    }

    pub(super) fn len(&self) -> u32 {
        self.size(self.root)
    }

    pub(super) fn contains(&self, vertex: Vertex) -> bool {
        self.size(vertex) > 0
    }

    pub(super) fn push(&mut self, vertex: Vertex) {
        let (root, none) = (self.root, self.none);
        *self.node(vertex) =
            Node { children: [root, none], parent: none, size: self.len() + 1, flipped: false };
        self.node(root).parent = vertex;
        self.root = vertex;
    }

    /// The place of a vertex that is in the sequence.
    pub(super) fn place(&mut self, vertex: Vertex) -> u32 {
        let mut above = vertex;
        while above != self.none {
            self.ancestors.push(above);
            above = self.node(above).parent;
        }
        while let Some(ancestor) = self.ancestors.pop() {
            self.settle(ancestor);
        }
        self.splay(vertex);
        self.size(self.nodes[vertex as usize].children[0])
    }

    /// The vertex at a place.
    pub(super) fn at(&mut self, mut place: u32) -> Vertex {
        let mut vertex = self.root;
        loop {
            let [left, right] = self.settle(vertex);
            match place.checked_sub(self.size(left)) {
                None => vertex = left,
                Some(0) => break,
                Some(past) => (vertex, place) = (right, past - 1),
            }
        }
        self.splay(vertex);
        vertex
    }

    /// Reverses the vertices from this place on.
    pub(super) fn reverse_from(&mut self, place: u32) {
        let tail = match place.checked_sub(1).map(|before| self.at(before)) {
            Some(before) => self.node(before).children[1],
            None => self.root,
        };
        self.node(tail).flipped ^= true;
    }

    pub(super) fn vertices(&mut self) -> Vec<Vertex> {
        (0..self.len()).map(|place| self.at(place)).collect()
    }

    /// Hands a node's flip down to its children, and returns them.
    fn settle(&mut self, vertex: u32) -> [u32; 2] {
        let node = self.node(vertex);
        if std::mem::take(&mut node.flipped) {
            node.children.reverse();
            node.children.into_iter().for_each(|child| self.node(child).flipped ^= true);
        }
        self.node(vertex).children
    }

    fn side(&self, vertex: u32) -> usize {
        usize::from(self.nodes[self.nodes[vertex as usize].parent as usize].children[1] == vertex)
    }

    fn splay(&mut self, vertex: u32) {
        while self.node(vertex).parent != self.none {
            let parent = self.node(vertex).parent;
            if self.node(parent).parent != self.none {
                self.raise(if self.side(vertex) == self.side(parent) { parent } else { vertex });
            }
            self.raise(vertex);
        }
        self.root = vertex;
    }

    fn raise(&mut self, vertex: u32) {
        self.work += 3;
        let parent = self.node(vertex).parent;
        let (side, parents_side, above) = (self.side(vertex), self.side(parent), self.node(parent).parent);
        let moved = std::mem::replace(&mut self.node(vertex).children[1 - side], parent);
        self.node(above).children[parents_side] = vertex;
        self.node(parent).children[side] = moved;
        self.node(moved).parent = parent;
        self.node(parent).parent = vertex;
        self.node(vertex).parent = above;
        let (whole, lost) = (self.size(parent), self.size(vertex) - self.size(moved));
        self.node(parent).size = whole - lost;
        self.node(vertex).size = whole;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_vector() {
        let (mut sequence, mut plain, mut random) =
            (Sequence::new(200), Vec::new(), fastrand::Rng::with_seed(1));
        for vertex in 0..200 {
            sequence.push(vertex);
            plain.push(vertex);
            let [from, place] = [(); 2].map(|()| random.u32(..=vertex));
            sequence.reverse_from(from);
            plain[from as usize..].reverse();
            assert_eq!(sequence.place(plain[place as usize]), place);
        }
        assert_eq!(sequence.vertices(), plain);
    }
}
