//! Blocks, and with them cut vertices and bridges.
//!
//! A cycle to which paths are added between two of its points has no cut vertex. If such pieces hang together
//! like a tree and hold every edge, they are the blocks.

use alcuin_graph::{NONE, Rows, Vertex};

use crate::{Checked, Claim, Fault, Judge};

/// An ear decomposition of every block of the underlying graph.
#[derive(Clone, Debug)]
pub struct Ears {
    /// Paths whose inner vertices are new. One that ends where it began starts a block; `[a, b, a]` is a
    /// single edge. Any other joins two vertices of one block.
    pub ears: Rows,
}

/// The blocks so far. Each hangs from a root, and is the home of its other vertices.
struct Hanging {
    roots: Vec<Vertex>,
    home: Vec<u32>,
}

impl Hanging {
    fn shared(&self, a: Vertex, b: Vertex) -> Option<u32> {
        let holds =
            |block: u32, vertex| self.home[vertex as usize] == block || self.roots[block as usize] == vertex;
        [a, b]
            .map(|end| self.home[end as usize])
            .into_iter()
            .find(|&block| block != NONE && holds(block, a) && holds(block, b))
    }
}

impl Ears {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let hanging = self.assemble(judge)?;
        for (a, b) in judge.neighbours().pairs() {
            require!(
                hanging.shared(a, b).is_some(),
                "no block holds both {} and {}",
                judge.name(a),
                judge.name(b)
            );
        }
        let housed = || {
            (0..).zip(&hanging.home).filter(|(_, home)| **home != NONE).map(|(vertex, &home)| (home, vertex))
        };
        let blocks =
            Rows::grouped(hanging.roots.len(), || (0..).zip(hanging.roots.iter().copied()).chain(housed()));
        let mut memberships = vec![0; judge.order()];
        blocks.items().iter().for_each(|&vertex| memberships[vertex as usize] += 1);
        let cut_vertices: Vec<_> =
            judge.graph.vertices().filter(|&vertex| memberships[vertex as usize] > 1).collect();
        let single = |a, b| judge.multiplicity(a, b) <= 1 && judge.multiplicity(b, a) <= 1;
        let bridges: Rows =
            blocks.iter().filter(|row| matches!(**row, [a, b] if single(a, b))).map(<[_]>::to_vec).collect();

        let mut facts = Vec::new();
        if !judge.graph.is_directed() && judge.order() > 1 && housed().count() + 1 == judge.order() {
            let two_connected = cut_vertices.is_empty() && judge.order() > 2;
            facts.push(("cuts.vertex_connectivity", Claim::AtLeast(1 + usize::from(two_connected))));
            facts.push(("cuts.edge_connectivity", Claim::AtLeast(1 + usize::from(bridges.is_empty()))));
        }
        facts.push(("cuts.cut_vertices", Claim::Vertices(cut_vertices)));
        facts.push(("cuts.bridges", Claim::Sets(bridges)));
        facts.push(("cuts.blocks", Claim::Equals(blocks.len())));
        Ok(facts)
    }

    fn assemble(&self, judge: &Judge) -> Result<Hanging, Fault> {
        let mut hanging = Hanging { roots: Vec::new(), home: vec![NONE; judge.order()] };
        let mut seen = vec![false; judge.order()];
        for ear in self.ears.iter() {
            judge.follow_edges(ear)?;
            let &[first, ref inner @ .., last] = ear else { return Err(Fault("an ear has no edge".into())) };
            let block = if first == last {
                seen[first as usize] = true;
                hanging.roots.push(first);
                hanging.roots.len() as u32 - 1
            } else {
                let apart =
                    || Fault(format!("{} and {} are not in one block", judge.name(first), judge.name(last)));
                hanging.shared(first, last).ok_or_else(apart)?
            };
            for &vertex in inner {
                require!(
                    !seen[vertex as usize],
                    "an ear passes through {}, which is not new",
                    judge.name(vertex)
                );
                seen[vertex as usize] = true;
                hanging.home[vertex as usize] = block;
            }
        }
        Ok(hanging)
    }
}
