//! The memory that the graphs of one file take together, since all are read before any is handed on.

use alcuin_graph::Setting::Memory;
use alcuin_graph::memory_needed;
use alcuin_graph::words::{bytes, counted};

use crate::error::{Fault, Result};
use crate::loading::{Loaded, ReadOptions};

/// About what a graph with no vertex takes, with the tables for its names and attributes.
const BYTES_FOR_A_GRAPH: u64 = 2000;

pub(crate) struct Hoard {
    limit: u64,
    taken: u64,
    graphs: usize,
}

impl Hoard {
    pub(crate) fn new(options: &ReadOptions) -> Self {
        Self { limit: options.memory, taken: 0, graphs: 0 }
    }

    /// Counts a graph in, and gives it back.
    pub(crate) fn admit(&mut self, loaded: Loaded) -> Result<Loaded> {
        self.count(loaded.graph.vertex_count(), loaded.graph.edge_count()).map(|()| loaded)
    }

    /// Counts in a graph of this size, or refuses it if those before it have left no room.
    pub(crate) fn count(&mut self, vertices: usize, edges: usize) -> Result<()> {
        if self.taken > self.limit {
            let message = format!(
                "its first {} fill the memory limit of {}; raise {Memory}, or use graph6 or sparse6, which are read as they come",
                counted(self.graphs, "graph"),
                bytes(self.limit as f64)
            );
            return Err(Fault::too_large("", message));
        }
        // A graph that only waits has none of the working memory of its analyses.
        self.taken += BYTES_FOR_A_GRAPH + memory_needed(vertices as u64, 2 * edges as u64) / 3;
        self.graphs += 1;
        Ok(())
    }
}
