//! A Hamiltonian cycle in the making: edges that are in it, edges that are out, and what follows from them.
//!
//! Three rules apply until nothing changes. A vertex with only two edges left needs both. A vertex with two
//! edges in needs no other. An edge that would close a short cycle is out.

use alcuin_graph::{NONE, Rows, Vertex};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Open,
    In,
    Out,
}

/// The edges decided so far cannot be part of a Hamiltonian cycle.
pub(super) struct Conflict;

pub(super) struct Partial {
    ends: Vec<[Vertex; 2]>,
    /// The edges at each vertex.
    incident: Rows,
    status: Vec<Status>,
    /// For each vertex, how many of its edges are not out.
    available: Vec<u32>,
    /// For each vertex, its neighbours along the edges that are in, in the order in which they came.
    links: Vec<[Vertex; 2]>,
    /// For each end of a chain of edges that are in, the other end. A lone vertex is both ends.
    far_end: Vec<Vertex>,
    chosen: usize,
    /// The decided edges in order, each with the far ends that its two vertices had.
    trail: Vec<(u32, [Vertex; 2])>,
    pending: Vec<Vertex>,
    /// The steps taken since this was last cleared.
    pub(super) work: usize,
}

impl Partial {
    pub(super) fn new(edges: &Rows) -> Self {
        let ends: Vec<_> = edges.pairs().filter(|(a, b)| a < b).map(<[Vertex; 2]>::from).collect();
        Self {
            incident: Rows::grouped(edges.len(), || {
                (0..).zip(&ends).flat_map(|(edge, &[a, b])| [(a, edge), (b, edge)])
            }),
            status: vec![Status::Open; ends.len()],
            ends,
            available: edges.iter().map(|row| row.len() as u32).collect(),
            links: vec![[NONE; 2]; edges.len()],
            far_end: edges.vertices().collect(),
            chosen: 0,
            trail: Vec::new(),
            pending: edges.vertices().collect(),
            work: 0,
        }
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

    #[inline]
    fn across(&self, edge: u32, vertex: Vertex) -> Vertex {
        let [a, b] = self.ends[edge as usize];
        a ^ b ^ vertex
    }

    /// The other end of the chain that ends at this vertex.
    pub(super) fn other_end(&self, vertex: Vertex) -> Vertex {
        self.far_end[vertex as usize]
    }

    /// The undecided edges at a vertex, each with its other end.
    #[inline]
    pub(super) fn open_edges(&self, vertex: Vertex) -> impl Iterator<Item = (u32, Vertex)> {
        let open = self.incident[vertex].iter().filter(|&&edge| self.status[edge as usize] == Status::Open);
        open.map(move |&edge| (edge, self.across(edge, vertex)))
    }

    /// The graph of the edges that are not out.
    pub(super) fn remaining(&self) -> Rows {
        let kept = |&&edge: &&u32| self.status[edge as usize] != Status::Out;
        let row =
            |vertex| self.incident[vertex].iter().filter(kept).map(move |&edge| self.across(edge, vertex));
        self.incident.vertices().map(row).collect()
    }

    /// The vertices along the edges that are in, from `first` and away from the neighbour that it had first.
    pub(super) fn chain_from(&self, first: Vertex) -> impl Iterator<Item = Vertex> {
        let step = move |&(previous, current): &(Vertex, Vertex)| {
            let [a, b] = self.links[current as usize];
            Some((current, a ^ b ^ previous)).filter(|&(_, next)| next != NONE && next != first)
        };
        std::iter::successors(Some((self.links[first as usize][0], first)), step).map(|(_, vertex)| vertex)
    }

    /// A point to which [`Partial::undo`] can return.
    pub(super) fn mark(&self) -> usize {
        self.trail.len()
    }

    pub(super) fn undo(&mut self, mark: usize) {
        self.pending.clear();
        self.work += self.trail.len() - mark;
        for (edge, far_ends) in self.trail.drain(mark..).rev() {
            let was_in = std::mem::replace(&mut self.status[edge as usize], Status::Open) == Status::In;
            self.chosen -= usize::from(was_in);
            for (vertex, far_end) in self.ends[edge as usize].into_iter().zip(far_ends) {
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
        let [a, b] = self.ends[edge as usize];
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
            let (near, far) = if self.incident.degree(far_a) < self.incident.degree(far_b) {
                (far_a, far_b)
            } else {
                (far_b, far_a)
            };
            self.work += self.incident.degree(near);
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
        for vertex in self.ends[edge as usize] {
            self.available[vertex as usize] -= 1;
            if self.available[vertex as usize] <= 2 {
                self.pending.push(vertex);
            }
        }
    }

    /// Applies the rules until nothing changes.
    pub(super) fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(vertex) = self.pending.pop() {
            let (available, full) = (self.available(vertex), self.is_full(vertex));
            self.work += 1;
            if available < 2 {
                return Err(Conflict);
            }
            if full == (available == 2) {
                continue;
            }
            self.work += self.incident.degree(vertex);
            for index in self.incident.span(vertex) {
                let edge = self.incident.items()[index];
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
