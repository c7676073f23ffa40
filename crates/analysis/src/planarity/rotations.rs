//! The order of the embedded edges round each vertex.
//!
//! Each vertex has a list of arcs with two ends, its *ports*: port `2v` and port `2v + 1`. An arc stores only
//! the exclusive-or of its two neighbours in the list. A list therefore has no direction, and can be joined to
//! another either way round in constant time.

use alcuin_graph::NONE;

pub(super) struct Rotations {
    /// The arc at each port.
    end: Vec<u32>,
    /// Arcs `2e` and `2e + 1` are the two directions of an edge.
    arcs: Vec<Arc>,
}

#[derive(Clone, Copy)]
struct Arc {
    head: u32,
    neighbours: u32,
}

impl Rotations {
    pub(super) fn new(ports: usize, arcs: usize) -> Self {
        Self { end: vec![NONE; ports], arcs: Vec::with_capacity(arcs) }
    }

    /// Adds an edge between two vertices, at the given port of each.
    #[inline]
    pub(super) fn add_edge(&mut self, [(a, a_port), (b, b_port)]: [(u32, u32); 2]) {
        for (port, head) in [(a_port as usize, b), (b_port as usize, a)] {
            let arc = self.arcs.len() as u32;
            let outermost = std::mem::replace(&mut self.end[port], arc);
            self.arcs.push(Arc { head, neighbours: outermost ^ NONE });
            match outermost {
                NONE => self.end[port ^ 1] = arc,
                _ => self.arcs[outermost as usize].neighbours ^= NONE ^ arc,
            }
        }
    }

    /// Moves the list that ends at port `from` to the list that ends at port `onto`, joining those two ends.
    #[inline]
    pub(super) fn splice(&mut self, onto: u32, from: u32) {
        let (kept, moved) = (self.end[onto as usize], self.end[from as usize]);
        if kept == NONE {
            self.end[onto as usize ^ 1] = moved;
        } else {
            self.arcs[kept as usize].neighbours ^= NONE ^ moved;
            self.arcs[moved as usize].neighbours ^= NONE ^ kept;
        }
        self.end[onto as usize] = self.end[from as usize ^ 1];
    }

    /// The heads of a vertex's arcs, starting at this port.
    #[inline]
    pub(super) fn around(&self, port: u32) -> impl Iterator<Item = u32> {
        let (mut previous, mut current) = (NONE, self.end[port as usize]);
        std::iter::from_fn(move || {
            let arc = self.arcs.get(current as usize)?;
            (previous, current) = (current, arc.neighbours ^ previous);
            Some(arc.head)
        })
    }

    /// Follows the arc at a port, and gives the vertex that it leads to with the port at which it arrives.
    pub(super) fn cross(&self, port: u32) -> (u32, u32) {
        let arc = self.end[port as usize];
        let head = self.arcs[arc as usize].head;
        (head, 2 * head + u32::from(self.end[2 * head as usize] != arc ^ 1))
    }

    pub(super) fn arc_count(&self) -> usize {
        self.arcs.len()
    }
}
