//! The cheapest tour: local search for a good one, and branch and bound for the proof or the gap.

mod exchange;
mod trees;

use std::ops::ControlFlow;

use alcuin_graph::{Cost, Graph, Vertex};
use alcuin_witness::Tour;
use dashu_int::UBig;

use self::trees::Trees;
use super::circuit::Circuit;
use super::count::swept_best;
use super::partial::Partial;
use super::question::Question;
use super::ring::Ring;
use crate::{Budget, Spent};

/// What is known of the cheapest tours.
#[derive(Clone, Debug)]
pub struct Cheapest {
    /// The cheapest that was found.
    pub tour: Tour,
    /// None costs less. It is the cost of `tour` unless the budget was spent.
    pub at_least: Cost,
    /// How many there are, if that came with the answer.
    pub count: Option<UBig>,
}

/// The cheapest tour, given any. With `counting`, a method that also counts is tried first.
pub fn cheapest(
    graph: &Graph,
    question: &Question,
    any: Tour,
    counting: bool,
    budget: &mut Budget,
) -> Cheapest {
    if !graph.has_costs() || graph.vertex_count() < 2 {
        return Cheapest { at_least: any.cost(graph), tour: any, count: None };
    }
    let allowance = if counting { u64::MAX } else { 1 << 24 };
    let swept = budget.attempt_share(2, allowance, |budget| {
        swept_best(graph, question, false, |circuit| circuit.costs(graph), budget)
    });
    if let Ok(Some(Some((tour, count)))) = swept {
        return Cheapest { at_least: tour.cost(graph), tour, count: Some(count) };
    }
    let ring = Ring::new(graph, question);
    let circuit = Circuit::new(&ring).with(&question.pattern);
    let (costs, mut cycle) = (circuit.costs(graph), circuit.cycle(&any));
    if circuit.is_plain() {
        _ = budget
            .attempt_share(3, u64::MAX, |budget| exchange::improve(&circuit, &costs, &mut cycle, budget));
    }
    let mut tour = circuit.tour(cycle);
    let mut search = Search::new(&circuit, &costs, tour.cost(graph));
    search.most = search.most - search.measure;
    let measure = search.measure;
    let outcome = search.run(budget, |cycle, cost| {
        tour = circuit.tour(cycle);
        Some(cost - measure)
    });
    let cost = tour.cost(graph);
    Cheapest { at_least: if outcome.is_ok() { cost } else { search.floor.min(cost) }, tour, count: None }
}

/// Hands over each tour of the least cost, which is given, until `visit` breaks off.
pub fn each_cheapest(
    graph: &Graph,
    question: &Question,
    least: Cost,
    budget: &mut Budget,
    mut visit: impl FnMut(Tour) -> ControlFlow<()>,
) -> Result<(), Spent> {
    if !graph.has_costs() || graph.vertex_count() < 2 {
        return super::each(graph, question, budget, visit);
    }
    let ring = Ring::new(graph, question);
    let circuit = Circuit::new(&ring).with(&question.pattern);
    Search::new(&circuit, &circuit.costs(graph), least).run(budget, |cycle, _| {
        let tour = circuit.tour(cycle);
        let is_listed = tour.closed || question.is_forwards(graph, &tour.vertices);
        (!is_listed || visit(tour).is_continue()).then_some(least)
    })
}

struct Search<'a> {
    circuit: &'a Circuit<'a>,
    costs: &'a [Cost],
    /// Every tour's cost is a multiple of this.
    measure: Cost,
    /// Only tours that cost at most this are of interest.
    most: Cost,
    /// No tour of interest costs less.
    floor: Cost,
}

impl<'a> Search<'a> {
    fn new(circuit: &'a Circuit, costs: &'a [Cost], most: Cost) -> Self {
        let measure = costs.iter().fold(Cost::ZERO, |measure, &cost| measure.common_measure(cost));
        let measure = if measure == Cost::ZERO { Cost::ONE } else { measure };
        // Each edge of a tour is paid for by one of its ends.
        let least_at = |edges: &[u32]| edges.iter().map(|&edge| costs[edge as usize]).min();
        Self { circuit, costs, measure, most, floor: circuit.incident.iter().filter_map(least_at).sum() }
    }

    /// Visits each cycle that costs at most `most`, with its cost. `visit` returns the most that is still of
    /// interest, if anything is.
    fn run(
        &mut self,
        budget: &mut Budget,
        mut visit: impl FnMut(Vec<Vertex>, Cost) -> Option<Cost>,
    ) -> Result<(), Spent> {
        let (mut partial, mut trees) = (Partial::new(self.circuit), Trees::new(self.circuit, self.costs));
        let (mut alive, mut choices, mut is_root) = (partial.begin().is_ok(), Vec::new(), true);
        loop {
            budget.spend(std::mem::take(&mut partial.work))?;
            if alive && partial.is_complete() {
                let cycle: Vec<_> = partial.chain_from(0).collect();
                let cost = exchange::cost_of(self.circuit, self.costs, &cycle);
                if cost <= self.most {
                    let Some(most) = visit(cycle, cost) else { return Ok(()) };
                    self.most = most;
                }
            } else if alive {
                let outcome = trees.ascend(&partial, self.most.to_float(), is_root, budget);
                if std::mem::take(&mut is_root) {
                    self.floor = self.floor.max(
                        self.measure
                            .multiple_above(trees.bound.min(self.most.to_float() + self.measure.to_float())),
                    );
                }
                outcome?;
                if trees.bound <= self.most.to_float() {
                    let dear = trees.too_dear(&partial, self.most.to_float(), budget)?;
                    dear.into_iter().for_each(|edge| partial.exclude(edge));
                    let mark = partial.mark();
                    alive = partial.propagate().is_ok();
                    if let Some(edge) = trees.branch(&partial).filter(|_| alive && partial.mark() == mark) {
                        choices.push((edge, mark));
                        alive = partial.include(edge).and_then(|()| partial.propagate()).is_ok();
                    }
                    continue;
                }
            }
            let Some((edge, mark)) = choices.pop() else { return Ok(()) };
            partial.undo(mark);
            partial.exclude(edge);
            alive = partial.propagate().is_ok();
        }
    }
}
