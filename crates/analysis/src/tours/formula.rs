//! Hamiltonian cycles by incremental SAT.
//!
//! The formula asks only for two edges at every vertex. While its solution falls into several cycles, they are
//! merged where they can be, and clauses are added that make the next solution cross the border of each.

use alcuin_graph::{NONE, Rows, Vertex};
use itertools::Itertools;

use super::circuit::Circuit;
use super::merge::{cycles, merge};
use super::partial::{Partial, Status};
use crate::sat::Sat;
use crate::{Budget, Spent};

pub(super) struct Formula<'a> {
    circuit: &'a Circuit<'a>,
    sat: Sat,
    /// If edges have directions, the literals for each from its smaller end and from its larger.
    arcs: Vec<[i32; 2]>,
    /// If the graph is a directed one in disguise, the vertices at which its arcs begin.
    exits: Option<Vec<bool>>,
}

fn chosen(edge: u32) -> i32 {
    edge as i32 + 1
}

impl<'a> Formula<'a> {
    /// With `oriented`, the cycles have a direction. The solver then sees that one way in needs one way out, but
    /// meets each set of cycles in many forms.
    pub(super) fn new(circuit: &'a Circuit, oriented: bool) -> Self {
        let sat = Sat::with_variables(circuit.ends.len());
        let mut formula = Self { circuit, sat, arcs: Vec::new(), exits: None };
        let mut partial = Partial::new(circuit);
        match partial.begin() {
            Ok(()) => formula.exits = partial.exits(),
            Err(_) => formula.sat.add([]),
        }
        for edge in 0..circuit.ends.len() as u32 {
            formula.describe(edge, partial.status(edge), oriented);
        }
        for vertex in circuit.neighbours.vertices() {
            let edges = circuit.incident[vertex].iter().filter(|&&edge| partial.status(edge) != Status::Out);
            let edges = edges.copied().collect_vec();
            if oriented {
                for outwards in [true, false] {
                    let arcs = edges.iter().map(|&edge| formula.arc(edge, vertex, outwards)).collect_vec();
                    formula.sat.exactly(1, &arcs);
                }
            }
            if !oriented || edges.len() <= 4 {
                let (given, open): (Vec<_>, Vec<_>) =
                    edges.iter().partition(|&&edge| partial.status(edge) == Status::In);
                let open = open.into_iter().map(|&edge| chosen(edge)).collect_vec();
                formula.sat.exactly(2usize.saturating_sub(given.len()), &open);
            }
        }
        // One of a cycle's two directions is enough.
        let given = (0..circuit.ends.len()).find(|&edge| partial.status(edge as u32) == Status::In);
        if let Some(&[forwards, _]) = given.and_then(|edge| formula.arcs.get(edge)) {
            formula.sat.add([forwards]);
        }
        formula
    }

    fn describe(&mut self, edge: u32, status: Status, oriented: bool) {
        let (literal, circuit) = (chosen(edge), self.circuit);
        match status {
            Status::In => self.sat.add([literal]),
            Status::Out => self.sat.add([-literal]),
            Status::Open => {}
        }
        if let Some(&image) = circuit.image.get(edge as usize).filter(|&&image| image != NONE) {
            self.sat.add([-literal, chosen(image)]);
            self.sat.add([literal, -chosen(image)]);
        }
        if !circuit.rivals.is_empty() {
            circuit.rivals[edge].iter().for_each(|&rival| self.sat.add([-literal, -chosen(rival)]));
        }
        if oriented {
            let arcs @ [forwards, backwards] = [(); 2].map(|()| self.sat.variable());
            self.sat.add([-literal, forwards, backwards]);
            self.sat.add([-forwards, -backwards]);
            arcs.into_iter().for_each(|arc| self.sat.add([-arc, literal]));
            self.arcs.push(arcs);
        }
    }

    fn arc(&self, edge: u32, vertex: Vertex, outwards: bool) -> i32 {
        self.arcs[edge as usize][usize::from((self.circuit.ends[edge as usize][0] == vertex) != outwards)]
    }

    /// A cycle, or `None` if there is none.
    pub(super) fn run(&mut self, budget: &mut Budget) -> Result<Option<Vec<Vertex>>, Spent> {
        let circuit = self.circuit;
        while self.sat.solve(budget)? {
            let edges = (0..circuit.ends.len() as u32).filter(|&edge| self.sat.is_true(chosen(edge)));
            let mut links = circuit.links(edges);
            let found = cycles(&links);
            let has_merged = circuit.is_plain() && !merge(&circuit.neighbours, &mut links).is_empty();
            let merged = if has_merged { cycles(&links) } else { found.clone() };
            if merged.len() == 1 {
                return Ok(Some(merged.items().to_vec()));
            }
            if has_merged {
                self.forbid(&found);
            }
            self.forbid(&merged);
            budget.spend(20 * circuit.ends.len())?;
        }
        Ok(None)
    }

    fn forbid(&mut self, cycles: &Rows) {
        let cycle_of = crate::components::class_of(self.circuit.len(), cycles);
        for (index, cycle) in (0..).zip(cycles.iter()).take(if cycles.len() == 2 { 1 } else { usize::MAX }) {
            let around =
                cycle.iter().flat_map(|&vertex| self.circuit.around(vertex).map(move |way| (vertex, way)));
            let border = around.filter(|(_, (_, other))| cycle_of[*other as usize] != index).collect_vec();
            if self.arcs.is_empty() && self.exits.is_none() {
                let edges = border.iter().map(|&(_, (edge, _))| chosen(edge)).collect_vec();
                self.sat.at_least_two(&edges);
                continue;
            }
            for outwards in [true, false] {
                let crossing = |&(vertex, (edge, _)): &(Vertex, (u32, Vertex))| match &self.exits {
                    Some(exits) => (exits[vertex as usize] == outwards).then_some(chosen(edge)),
                    None => Some(self.arc(edge, vertex, outwards)),
                };
                let arcs = border.iter().filter_map(crossing).collect_vec();
                self.sat.add(arcs);
            }
        }
    }
}
