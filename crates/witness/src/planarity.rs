//! Planarity of the underlying graph, either way.

use std::collections::BTreeSet;

use alcuin_graph::{Rows, Vertex};
use itertools::Itertools;

use crate::{Checked, Claim, Fault, Judge};

/// The order of the edges round each vertex in a drawing without crossings.
#[derive(Clone, Debug)]
pub struct Embedding {
    /// A row for each vertex: the vertex, then its neighbours in clockwise order.
    pub rotations: Rows,
}

impl Embedding {
    /// Any rotations draw the graph on some surface. Euler's formula tells whether that is the sphere.
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let neighbours = judge.neighbours();
        require!(self.rotations.iter().all(|row| !row.is_empty()), "a rotation names no vertex");
        judge.places(self.rotations.iter().map(|row| &row[0]))?;
        require!(self.rotations.len() == judge.order(), "a vertex has no rotation");

        let arc = |tail: Vertex, head: Vertex| {
            (neighbours.span(tail).start + neighbours[tail].partition_point(|&v| v < head)) as u32
        };
        let mut next_on_face = vec![None; neighbours.items().len()];
        let mut sorted = Vec::new();
        for row in self.rotations.iter() {
            let (vertex, around) = (row[0], &row[1..]);
            around.clone_into(&mut sorted);
            sorted.sort_unstable();
            require!(
                sorted == neighbours[vertex],
                "the rotation of {} does not list its neighbours",
                judge.name(vertex)
            );
            for (&before, &after) in around.iter().circular_tuple_windows() {
                next_on_face[arc(before, vertex) as usize] = Some(arc(vertex, after));
            }
        }
        let mut faces = neighbours.iter().filter(|row| row.is_empty()).count();
        for first in 0..next_on_face.len() {
            faces += usize::from(next_on_face[first].is_some());
            let mut current = first;
            while let Some(next) = next_on_face[current].take() {
                current = next as usize;
            }
        }
        let needed = neighbours.items().len() / 2 + 2 * judge.piece_sizes(vec![false; judge.order()]).len()
            - judge.order();
        require!(faces == needed, "the rotations make {faces} faces, and the plane needs {needed}");
        Ok(vec![("planarity.planar", Claim::Is(true))])
    }
}

/// A subdivision of K5 or K3,3 inside the graph.
#[derive(Clone, Debug)]
pub struct Kuratowski {
    /// Ten or nine paths, one for each edge of K5 or K3,3, that meet only at their ends.
    pub paths: Rows,
}

impl Kuratowski {
    /// The ends of the paths: all five and none for K5, or three and three for K3,3.
    pub fn corners(&self) -> [Vec<Vertex>; 2] {
        let links = self.links();
        let corners = links.iter().flat_map(|&(a, b)| [a, b]).sorted().dedup().collect_vec();
        let opposite = |&corner: &Vertex| self.paths.len() == 9 && links.contains(&(corners[0], corner));
        let (far, near) = corners.iter().copied().partition(opposite);
        [near, far]
    }

    fn links(&self) -> BTreeSet<(Vertex, Vertex)> {
        let ends = self.paths.iter().filter_map(|path| path.first().zip(path.last()));
        ends.map(|(&a, &b)| (a.min(b), a.max(b))).collect()
    }

    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        for path in self.paths.iter() {
            require!(path.len() >= 2, "a path has no edge");
            judge.follow_edges(path)?;
        }
        let [near, far] = self.corners();
        let wanted: BTreeSet<_> = match (near.len(), far.len()) {
            (5, 0) => near.iter().copied().tuple_combinations().collect(),
            (3, 3) => near.iter().cartesian_product(&far).map(|(&a, &b)| (a.min(b), a.max(b))).collect(),
            _ => return Err(Fault("the paths do not end in the corners of K5 or K3,3".into())),
        };
        require!(
            wanted == self.links() && wanted.len() == self.paths.len(),
            "the paths form neither K5 nor K3,3"
        );
        judge.places(
            near.iter().chain(&far).chain(self.paths.iter().flat_map(|path| &path[1..path.len() - 1])),
        )?;
        Ok(vec![
            ("planarity.planar", Claim::Is(false)),
            ("faces.count", Claim::Undefined),
            ("faces.sizes", Claim::Undefined),
        ])
    }
}
