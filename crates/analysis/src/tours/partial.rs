//! A Hamiltonian cycle in the making: edges that are in it, edges that are out, and what follows from them.
//!
//! Three rules apply until nothing changes. A vertex with only two edges left needs both. A vertex with two
//! edges in needs no other. An edge that would close a short cycle is out.

use alcuin_graph::{NONE, Rows, Vertex};

use super::circuit::{Circuit, Links, follow};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Open,
    In,
    Out,
}

/// The edges decided so far cannot be part of a Hamiltonian cycle.
pub(super) struct Conflict;

pub(super) struct Partial<'a> {
    circuit: &'a Circuit<'a>,
    status: Vec<Status>,
    /// For each vertex, how many of its edges are not out.
    available: Vec<u32>,
    /// For each vertex, its neighbours along the edges that are in, in the order in which they came.
    links: Links,
    /// For each end of a chain of edges that are in, the other end. A lone vertex is both ends.
    far_end: Vec<Vertex>,
    chosen: usize,
    /// The decided edges in order, each with the far ends that its two vertices had.
    trail: Vec<(u32, [Vertex; 2])>,
    /// How much of the trail has been held to the circuit's pattern.
    matched: usize,
    pending: Vec<Vertex>,
    /// If kept, the vertices that were short of edges, in order.
    pub(super) record: Option<Vec<Vertex>>,
    /// The vertex that was looked at last, which after a conflict is where it arose.
    pub(super) latest: Vertex,
    /// The steps taken since this was last cleared.
    pub(super) work: usize,
}

impl<'a> Partial<'a> {
    pub(super) fn new(circuit: &'a Circuit) -> Self {
        let vertices = circuit.neighbours.vertices();
        Self {
            circuit,
            status: vec![Status::Open; circuit.ends.len()],
            available: circuit.neighbours.iter().map(|row| row.len() as u32).collect(),
            links: vec![[NONE; 2]; circuit.len()],
            far_end: vertices.clone().collect(),
            chosen: 0,
            trail: Vec::new(),
            matched: 0,
            pending: vertices.collect(),
            record: None,
            latest: 0,
            work: 0,
        }
    }

    /// Decides what the circuit gives, and all that follows.
    pub(super) fn begin(&mut self) -> Result<(), Conflict> {
        self.circuit.given.iter().try_for_each(|&(edge, is_in)| self.decide(edge, is_in))?;
        self.propagate()
    }

    #[inline]
    pub(super) fn status(&self, edge: u32) -> Status {
        self.status[edge as usize]
    }

    pub(super) fn is_complete(&self) -> bool {
        self.chosen == self.links.len()
    }

    /// Whether a vertex has both its edges.
    #[inline]
    pub(super) fn is_full(&self, vertex: Vertex) -> bool {
        self.links[vertex as usize][1] != NONE
    }

    #[inline]
    pub(super) fn available(&self, vertex: Vertex) -> u32 {
        self.available[vertex as usize]
    }

    /// The other end of the chain that ends at this vertex.
    pub(super) fn other_end(&self, vertex: Vertex) -> Vertex {
        self.far_end[vertex as usize]
    }

    /// The undecided edges at a vertex, each with its other end.
    #[inline]
    pub(super) fn open_edges(&self, vertex: Vertex) -> impl Iterator<Item = (u32, Vertex)> {
        self.circuit.around(vertex).filter(|&(edge, _)| self.status(edge) == Status::Open)
    }

    /// The graph of the edges that are not out.
    pub(super) fn remaining(&self) -> Rows {
        let kept = |(edge, other): (u32, Vertex)| (self.status(edge) != Status::Out).then_some(other);
        self.circuit
            .neighbours
            .vertices()
            .map(|vertex| self.circuit.around(vertex).filter_map(kept))
            .collect()
    }

    /// The vertices along the edges that are in, from `first` and away from the neighbour that it had first.
    pub(super) fn chain_from(&self, first: Vertex) -> impl Iterator<Item = Vertex> {
        follow(&self.links, first)
    }

    /// If the graph is a directed one in disguise, whether each vertex is the end by which its chain is left. That
    /// is so if every vertex is in a chain, and open edges only ever join such an exit to an entrance.
    #[cfg(feature = "sat")]
    pub(super) fn exits(&self) -> Option<Vec<bool>> {
        if self.links.iter().any(|links| links[0] == NONE) {
            return None;
        }
        let mut is_exit = vec![None; self.links.len()];
        for first in self.circuit.neighbours.vertices().filter(|&vertex| !self.is_full(vertex)) {
            let mut pending = vec![(first, is_exit[first as usize].unwrap_or(true))];
            while let Some((vertex, side)) = pending.pop() {
                match is_exit[vertex as usize].replace(side) {
                    Some(before) if before == side => continue,
                    Some(_) => return None,
                    None => pending.push((self.other_end(vertex), !side)),
                }
                pending.extend(self.open_edges(vertex).map(|(_, other)| (other, !side)));
            }
        }
        Some(is_exit.into_iter().map(|side| side == Some(true)).collect())
    }

    /// A point to which [`Partial::undo`] can return.
    pub(super) fn mark(&self) -> usize {
        self.trail.len()
    }

    pub(super) fn undo(&mut self, mark: usize) {
        self.pending.clear();
        self.matched = self.matched.min(mark);
        self.work += self.trail.len() - mark;
        for (edge, far_ends) in self.trail.drain(mark..).rev() {
            let was_in = std::mem::replace(&mut self.status[edge as usize], Status::Open) == Status::In;
            self.chosen -= usize::from(was_in);
            for (vertex, far_end) in self.circuit.ends[edge as usize].into_iter().zip(far_ends) {
                if was_in {
                    let links = &mut self.links[vertex as usize];
                    links[usize::from(links[1] != NONE)] = NONE;
                    self.far_end[far_end as usize] = vertex;
                    self.far_end[vertex as usize] = far_end;
                } else {
                    self.available[vertex as usize] += 1;
                }
            }
        }
    }

    /// Puts an open edge in.
    pub(super) fn include(&mut self, edge: u32) -> Result<(), Conflict> {
        let [a, b] = self.circuit.ends[edge as usize];
        let [far_a, far_b] = [a, b].map(|end| self.far_end[end as usize]);
        if self.is_full(a) || self.is_full(b) || (far_a == b && self.chosen + 1 < self.links.len()) {
            return Err(Conflict);
        }
        self.status[edge as usize] = Status::In;
        self.trail.push((edge, [far_a, far_b]));
        self.chosen += 1;
        for (vertex, other) in [(a, b), (b, a)] {
            let links = &mut self.links[vertex as usize];
            links[usize::from(links[0] != NONE)] = other;
            self.pending.push(vertex);
        }
        self.far_end[far_a as usize] = far_b;
        self.far_end[far_b as usize] = far_a;
        if self.chosen + 1 < self.links.len() {
            let (near, far) = if self.circuit.incident.degree(far_a) < self.circuit.incident.degree(far_b) {
                (far_a, far_b)
            } else {
                (far_b, far_a)
            };
            self.work += self.circuit.incident.degree(near);
            let closing = self.open_edges(near).find(|&(_, other)| other == far);
            if let Some((closing, _)) = closing {
                self.exclude(closing);
            }
        }
        Ok(())
    }

    /// Takes an open edge out.
    pub(super) fn exclude(&mut self, edge: u32) {
        self.status[edge as usize] = Status::Out;
        self.trail.push((edge, [NONE; 2]));
        for vertex in self.circuit.ends[edge as usize] {
            self.available[vertex as usize] -= 1;
            if self.available[vertex as usize] <= 2 {
                self.pending.push(vertex);
            }
        }
    }

    /// Puts any edge in or out.
    pub(super) fn decide(&mut self, edge: u32, is_in: bool) -> Result<(), Conflict> {
        match (self.status(edge), is_in) {
            (Status::Open, true) => self.include(edge)?,
            (Status::Open, false) => self.exclude(edge),
            (Status::In, false) | (Status::Out, true) => return Err(Conflict),
            _ => {}
        }
        Ok(())
    }

    /// Applies the rules, and those of the pattern, until nothing changes.
    pub(super) fn propagate(&mut self) -> Result<(), Conflict> {
        self.settle_degrees()?;
        let circuit = self.circuit;
        while let Some(&(edge, _)) = self.trail.get(self.matched).filter(|_| !circuit.is_plain()) {
            self.matched += 1;
            let is_in = self.status(edge) == Status::In;
            if let Some(&image) = circuit.image.get(edge as usize).filter(|&&image| image != NONE) {
                self.decide(image, is_in)?;
            }
            if is_in && !circuit.rivals.is_empty() {
                self.work += circuit.rivals.degree(edge);
                circuit.rivals[edge].iter().try_for_each(|&rival| self.decide(rival, false))?;
            }
            self.settle_degrees()?;
        }
        Ok(())
    }

    fn settle_degrees(&mut self) -> Result<(), Conflict> {
        while let Some(vertex) = self.pending.pop() {
            let (available, full) = (self.available(vertex), self.is_full(vertex));
            (self.work, self.latest) = (self.work + 1, vertex);
            if let Some(record) = self.record.as_mut().filter(|_| available <= 2 && !full) {
                record.push(vertex);
            }
            if available < 2 {
                return Err(Conflict);
            }
            if full == (available == 2) {
                continue;
            }
            self.work += self.circuit.incident.degree(vertex);
            for index in self.circuit.incident.span(vertex) {
                let edge = self.circuit.incident.items()[index];
                match self.status[edge as usize] {
                    Status::Open if full => self.exclude(edge),
                    Status::Open if self.available(vertex) == 2 => self.include(edge)?,
                    _ => {}
                }
            }
        }
        Ok(())
    }
}
