//! A graph as a puzzle, so that every method works on files too. A state is a vertex.

use std::ops::Range;
use std::sync::Arc;

use alcuin_graph::{Graph, Vertex};
use alcuin_puzzle::{Dynamics, Goals, Outline, Rules, RulesError, States, Successors, Worker};

pub(super) struct GraphRules {
    graph: Arc<Graph>,
    outline: Outline,
}

impl GraphRules {
    pub(super) fn new(graph: Arc<Graph>) -> Self {
        let outline = Outline {
            start: vec![0],
            goals: Goals::None,
            dynamics: if graph.is_directed() { Dynamics::Directed } else { Dynamics::Reversible },
            cost_places: graph.has_costs().then_some(0),
            width: Some(1),
            size: None,
        };
        Self { graph, outline }
    }
}

impl Rules for GraphRules {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn worker(&self) -> Result<Box<dyn Worker + '_>, RulesError> {
        Ok(Box::new(self))
    }

    fn write_state(&self, state: &[u64], out: &mut String) {
        self.graph.write_name(state[0] as Vertex, out);
    }

    fn parse_state(&self, text: &str) -> Result<Vec<u64>, String> {
        self.graph.find(text).map(|vertex| vec![vertex.into()]).map_err(|error| error.to_string())
    }

    fn name_moves(&self, state: &[u64]) -> Vec<String> {
        self.graph.move_names(state[0] as Vertex)
    }

    fn position(&self, state: &[u64]) -> Option<[f64; 2]> {
        self.graph.position(state[0] as Vertex)
    }

    fn write_step(&self, written: &str, next: &[u64]) -> Option<(String, String)> {
        self.graph.write_step(written, next[0] as Vertex)
    }
}

impl Worker for &GraphRules {
    fn expand(
        &mut self,
        states: &States,
        range: Range<usize>,
        out: &mut Successors,
    ) -> Result<(), RulesError> {
        out.clear();
        for tail in range.map(|index| states.get(index)[0] as Vertex) {
            for edge in self.graph.arcs_from(tail) {
                out.states.push(&[edge.head.into()]);
                out.costs.extend(self.graph.has_costs().then_some(edge.arc as u64));
            }
            out.counts.push(self.graph.arcs().degree(tail) as u32);
        }
        Ok(())
    }
}
