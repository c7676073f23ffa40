//! Counting and listing tours.

use std::ops::ControlFlow;

use alcuin_graph::{Cost, Graph};
use alcuin_witness::Tour;
use dashu_int::UBig;

use super::backtrack::Backtrack;
use super::circuit::Circuit;
use super::frontier::{Best, Plan, Sweep};
use super::question::Question;
use super::ring::Ring;
use crate::{Budget, Spent};

/// Hands over each tour as it is found, until `visit` breaks off.
pub fn each(
    graph: &Graph,
    question: &Question,
    budget: &mut Budget,
    mut visit: impl FnMut(Tour) -> ControlFlow<()>,
) -> Result<(), Spent> {
    if graph.vertex_count() < 2 {
        let only = (graph.vertex_count() == 1 && !question.closed)
            .then(|| Tour { vertices: vec![0], closed: false });
        only.into_iter().for_each(|tour| _ = visit(tour));
        return Ok(());
    }
    let ring = Ring::new(graph, question);
    let circuit = Circuit::new(&ring).with(&question.pattern);
    let mut search = Backtrack::new(&circuit, 0);
    while let Some(cycle) = search.next(budget)? {
        let tour = circuit.tour(cycle);
        if (tour.closed || question.is_forwards(graph, &tour.vertices)) && visit(tour).is_break() {
            break;
        }
    }
    Ok(())
}

/// The number of tours: by a sweep where the graph is narrow, and else one by one.
pub fn count(graph: &Graph, question: &Question, budget: &mut Budget) -> Result<UBig, Spent> {
    let one_by_one = |budget: &mut Budget| {
        let mut count = 0u64;
        let visit = |_| {
            count += 1;
            ControlFlow::Continue(())
        };
        each(graph, question, budget, visit).map(|()| UBig::from(count))
    };
    // A graph can be wide and still have few tours.
    if let Some(count) = budget.attempt(1 << 18, one_by_one)? {
        return Ok(count);
    }
    let mut swept = |ring: Ring| -> Result<Option<UBig>, Spent> {
        let circuit = Circuit::new(&ring).with(&question.pattern);
        let Some(plan) = Plan::new(graph, &circuit, false, budget) else { return Ok(None) };
        match Sweep::<u64>::new(&plan, &[], question.memory).run(budget).map_err(|_| Spent)? {
            Some(u64::MAX) => Sweep::<UBig>::new(&plan, &[], question.memory).run(budget).map_err(|_| Spent),
            count => Ok(Some(count.unwrap_or(0).into())),
        }
    };
    let twice = twice_counted(graph, question).map_or(Ok(Some(UBig::ZERO)), &mut swept)?;
    match swept(Ring::new(graph, question))?.zip(twice) {
        Some((all, twice)) => Ok(all - twice),
        None => one_by_one(budget),
    }
}

/// The ring of the paths that the question's own ring has in both directions, if there can be any.
fn twice_counted(graph: &Graph, question: &Question) -> Option<Ring> {
    let ends = question.ends.last.iter().flatten().copied();
    question.counts_twice(graph).then(|| Ring::between(graph, ends))
}

/// The cheapest tours by a sweep: one of them and their number, or nothing if there is none. With `may_skip`, a
/// tour may leave vertices of an undirected graph out. An error if the graph is too wide for the budget.
pub(super) fn swept_best(
    graph: &Graph,
    question: &Question,
    may_skip: bool,
    costs: impl Fn(&Circuit) -> Vec<Cost>,
    budget: &mut Budget,
) -> Result<Option<(Tour, UBig)>, Spent> {
    let mut swept = |ring: Ring| {
        let circuit = Circuit::new(&ring).with(&question.pattern);
        let (plan, costs) = (Plan::new(graph, &circuit, may_skip, budget).ok_or(Spent)?, costs(&circuit));
        let best = Sweep::<Best>::new(&plan, &costs, question.memory).run(budget).map_err(|_| Spent)?;
        Ok(best.map(|best| (circuit.tour(best.example.cycle(&circuit)), best.cost, best.count)))
    };
    let Some((tour, cost, count)) = swept(Ring::new(graph, question))? else { return Ok(None) };
    let twice = twice_counted(graph, question).map_or(Ok(None), swept)?;
    Ok(Some((tour, count - twice.filter(|twice| twice.1 == cost).map_or(UBig::ZERO, |twice| twice.2))))
}
