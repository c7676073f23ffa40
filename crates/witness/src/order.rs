//! Whether there is a cycle, which follows arcs and uses no edge twice.

use alcuin_graph::Vertex;

use crate::{Checked, Claim, Cycle, Judge};

const ACYCLIC: &str = "order.acyclic";
const TOPOLOGICAL: &str = "order.topological";

/// An order of all the vertices in which every arc leads forwards, or, if the graph is undirected, in which no vertex
/// has two edges to earlier ones. The last vertex of a cycle would break either rule.
#[derive(Clone, Debug)]
pub struct AcyclicOrder {
    /// The vertices.
    pub vertices: Vec<Vertex>,
}

impl AcyclicOrder {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let graph = judge.graph;
        let place = judge.places(&self.vertices)?;
        require!(self.vertices.len() == judge.order(), "a vertex is left out");
        require!(graph.loop_count() == 0, "the graph has a loop");
        for tail in graph.vertices() {
            let backwards =
                graph.arcs()[tail].iter().filter(|&&head| place[head as usize] < place[tail as usize]);
            let allowed = if graph.is_directed() { 0 } else { 1 };
            require!(backwards.count() <= allowed, "{} leads back too often", judge.name(tail));
        }
        // An undirected edge leads both ways, so it cannot lead only forwards.
        let is_topological = graph.is_directed() || graph.edge_count() == 0;
        let order = if is_topological { Claim::Sequence(self.vertices.clone()) } else { Claim::Undefined };
        Ok(vec![(ACYCLIC, Claim::Is(true)), (TOPOLOGICAL, order)])
    }
}

/// A cycle of any length.
#[derive(Clone, Debug)]
pub struct Circuit {
    /// Its vertices, each once.
    pub vertices: Vec<Vertex>,
}

impl Circuit {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        Cycle { vertices: self.vertices.clone() }.check(judge)?;
        Ok(vec![(ACYCLIC, Claim::Is(false)), (TOPOLOGICAL, Claim::Undefined)])
    }
}
