//! The graph of the edges that another lacks.

use std::sync::Arc;

use crate::{Graph, NONE, Naming, Rows, Vertex};

impl Graph {
    /// The simple graph with an arc between two different vertices just where this has none. It keeps the names, the
    /// start and the goals. Takes time in the square of the vertices.
    pub fn complement(&self) -> Self {
        let mut arcs = Rows::with_capacity(self.vertex_count(), self.missing_arcs() as usize);
        let mut joined_from = vec![NONE; self.vertex_count()];
        for tail in self.vertices() {
            for &head in &self.arcs[tail] {
                joined_from[head as usize] = tail;
            }
            arcs.push_row(self.vertices().filter(|&head| head != tail && joined_from[head as usize] != tail));
        }
        let mut graph = Self::new(self.directed, arcs, None, Arc::new(OnlyNames(self.naming.clone())));
        graph.start = self.start;
        graph.goals = self.goals.clone();
        graph
    }

    /// How many arcs the complement has.
    pub fn missing_arcs(&self) -> u64 {
        let order = self.vertex_count() as u64;
        order * order.saturating_sub(1) - self.simple_arcs().items().len() as u64
    }
}

/// Labels belong to the old edges, and so do coordinates: on a board, the new ones would run through vertices.
struct OnlyNames(Arc<dyn Naming>);

impl Naming for OnlyNames {
    fn write_name(&self, vertex: Vertex, out: &mut String) {
        self.0.write_name(vertex, out);
    }

    fn find(&self, name: &str) -> Result<Option<Vertex>, String> {
        self.0.find(name)
    }
}
