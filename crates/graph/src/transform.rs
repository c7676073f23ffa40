//! Graphs made from other graphs by leaving something out.

use std::sync::Arc;

use crate::graph::Labels;
use crate::rows::places;
use crate::{Backdrop, Graph, NONE, Naming, Point, Rows, Vertex};

impl Graph {
    /// The graph without these vertices. Linear time.
    pub fn without(&self, removed: &[Vertex]) -> Self {
        let is_removed = places(self.vertex_count(), removed);
        self.among(self.vertices().filter(|&vertex| is_removed[vertex as usize] == NONE).collect())
    }

    /// The graph among these sorted vertices. Linear time.
    pub fn among(&self, kept: Vec<Vertex>) -> Self {
        self.part(kept, |_| true)
    }

    /// The graph without loops, and with only the first cheapest edge of each parallel bundle. Linear time.
    pub fn simplified(&self) -> Self {
        let mut keep = vec![false; self.arcs.items().len()];
        let mut best: Vec<Option<usize>> = vec![None; self.vertex_count()];
        for tail in self.vertices() {
            for edge in self.arcs_from(tail).filter(|edge| edge.head != tail) {
                let best = &mut best[edge.head as usize];
                if best.is_none_or(|arc| self.cost(edge.arc) < self.cost(arc)) {
                    *best = Some(edge.arc);
                }
            }
            self.arcs[tail]
                .iter()
                .filter_map(|&head| best[head as usize].take())
                .for_each(|arc| keep[arc] = true);
        }
        self.part(self.vertices().collect(), |arc| keep[arc])
    }

    /// The graph with only the edges that lead from a vertex to its entry in `next`.
    pub fn along(&self, next: &[Vertex]) -> Self {
        let leads = |tail: Vertex, head: Vertex| next[tail as usize] == head;
        let keep: Vec<_> = self
            .arcs
            .pairs()
            .map(|(tail, head)| leads(tail, head) || (!self.directed && leads(head, tail)))
            .collect();
        self.part(self.vertices().collect(), |arc| keep[arc])
    }

    /// The graph with the arcs that are marked as kept. It stays undirected if each still has its opposite.
    pub fn with_arcs(&self, is_kept: &[bool]) -> Self {
        let mut graph = self.part(self.vertices().collect(), |arc| is_kept[arc]);
        graph.directed |= !graph.has_opposites();
        graph
    }

    /// The graph with each pair of opposite arcs as one edge, if all its arcs come in such pairs.
    pub fn undirected_if_possible(self) -> Self {
        if !self.has_opposites() {
            return self;
        }
        let Self { arcs, costs, naming, labels, attached, start, goals, .. } = self;
        let mut graph = Self::new(false, arcs, costs, naming);
        graph.labels = labels;
        graph.attached = attached;
        graph.start = start;
        graph.goals = goals;
        graph
    }

    /// Whether each arc has an opposite of its own, at the same cost.
    fn has_opposites(&self) -> bool {
        let sorted = |keeps: fn(Vertex, Vertex) -> bool| {
            let arcs =
                self.vertices().flat_map(|tail| self.arcs_from(tail)).filter(|arc| keeps(arc.tail, arc.head));
            let mut edges: Vec<_> = arcs
                .map(|arc| (arc.tail.min(arc.head), arc.tail.max(arc.head), self.cost(arc.arc)))
                .collect();
            edges.sort_unstable();
            edges
        };
        sorted(|tail, head| tail < head) == sorted(|tail, head| tail > head)
    }

    /// The graph with every cost set to one.
    pub fn without_costs(mut self) -> Self {
        self.costs = None;
        self
    }

    /// The sorted vertices `kept`, and those arcs among them that `keep_arc` accepts.
    fn part(&self, kept: Vec<Vertex>, keep_arc: impl Fn(usize) -> bool) -> Self {
        let place = places(self.vertex_count(), &kept);
        let mut arcs = Rows::with_capacity(kept.len(), 0);
        let mut origins = Rows::with_capacity(kept.len(), 0);
        for &tail in &kept {
            for (index, edge) in (0..).zip(self.arcs_from(tail)) {
                if place[edge.head as usize] != NONE && keep_arc(edge.arc) {
                    arcs.push_item(place[edge.head as usize]);
                    origins.push_item(index);
                }
            }
            arcs.end_row();
            origins.end_row();
        }
        let old_arcs =
            || origins.pairs().map(|(row, index)| self.arcs.span(kept[row as usize]).start + index as usize);
        let costs = self.costs.as_ref().map(|costs| old_arcs().map(|arc| costs[arc]).collect());
        let labels = self.labels.as_ref().map(|labels| Labels {
            table: labels.table.clone(),
            of_arc: old_arcs().map(|arc| labels.of_arc[arc]).collect(),
        });
        let attached = self.attached.as_ref().map(|attached| attached.part(&kept, old_arcs()));
        let mut graph = Self::new(
            self.directed,
            arcs,
            costs,
            Arc::new(Part { whole: self.naming.clone(), kept, origins }),
        );
        let moved = |&vertex: &Vertex| Some(place[vertex as usize]).filter(|&vertex| vertex != NONE);
        graph.labels = labels;
        graph.attached = attached;
        graph.start = self.start.as_ref().and_then(moved);
        graph.goals = self.goals.as_ref().map(|goals| goals.iter().filter_map(moved).collect());
        graph
    }
}

/// Describes a part of a graph by asking the whole.
struct Part {
    whole: Arc<dyn Naming>,
    kept: Vec<Vertex>,
    /// For each arc, its place among the arcs that left the same vertex in the whole graph.
    origins: Rows,
}

impl Naming for Part {
    fn write_name(&self, vertex: Vertex, out: &mut String) {
        self.whole.write_name(self.kept[vertex as usize], out);
    }

    fn find(&self, name: &str) -> Result<Option<Vertex>, String> {
        let found = self.whole.find(name)?;
        Ok(found.and_then(|vertex| self.kept.binary_search(&vertex).ok()).map(|place| place as Vertex))
    }

    fn position(&self, vertex: Vertex) -> Option<Point> {
        self.whole.position(self.kept[vertex as usize])
    }

    fn opening(&self, vertex: Vertex) -> Option<String> {
        self.whole.opening(self.kept[vertex as usize])
    }

    fn write_step(&self, written: &str, head: Vertex) -> Option<(String, String)> {
        self.whole.write_step(written, self.kept[head as usize])
    }

    fn labels(&self, vertex: Vertex) -> Option<Vec<String>> {
        let mut all = self.whole.labels(self.kept[vertex as usize])?;
        Some(self.origins[vertex].iter().map(|&index| std::mem::take(&mut all[index as usize])).collect())
    }

    fn backdrop(&self) -> Backdrop {
        self.whole.backdrop()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{GraphBuilder, Numbered};

    fn sample() -> Graph {
        let mut builder = GraphBuilder::default();
        for (tail, head, cost, label) in
            [(0, 1, 5, "dear"), (1, 0, 2, "cheap"), (1, 1, 1, "loop"), (1, 2, 3, "on")]
        {
            let edge = builder.add_edge(tail, head);
            builder.set_cost(edge, cost.into());
            builder.set_label(edge, label);
        }
        let mut graph = builder.build(false, 3, Arc::new(Numbered { count: 3, ..Numbered::default() }));
        graph.set_start(0);
        graph.set_goals(vec![2]);
        graph
    }

    fn described(graph: &Graph) -> Vec<String> {
        let describe = |(edge, label): (crate::Edge, Option<String>)| {
            format!(
                "{}-{} {} {}",
                graph.name(edge.tail),
                graph.name(edge.head),
                graph.cost(edge.arc),
                label.unwrap()
            )
        };
        graph.labelled_edges().map(describe).collect()
    }

    #[test]
    fn simplifying_keeps_the_cheapest_edge() {
        let graph = sample();
        assert_eq!((graph.edge_count(), graph.loop_count(), graph.parallel_edges()), (4, 1, &[[0, 1]][..]));
        assert_eq!(described(&graph.simplified()), ["0-1 2 cheap", "1-2 3 on"]);
    }

    #[test]
    fn removing_a_vertex_keeps_the_names_and_marks_of_the_rest() {
        let graph = sample().without(&[0]);
        assert_eq!(described(&graph), ["1-1 1 loop", "1-2 3 on"]);
        assert_eq!((graph.start(), graph.goals()), (None, Some(&[1][..])));
        assert_eq!(graph.find("2"), Ok(1));
        assert!(graph.find("0").is_err());
    }
}
