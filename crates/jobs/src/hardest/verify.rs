//! Finds the hardest starts again by a plain method, and holds the stored solution to the first.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use alcuin_graph::{Cost, Graph, Vertex};
use alcuin_report::{Budget, Finding, Method};
use alcuin_source::{Built, Error, Subject};
use itertools::Itertools;

use super::json::Json;
use super::request::Request;
use super::{require_goals, task_from};
use crate::findings::{finding, held_to_fresh};
use crate::json::{Decimal, Listing};
use crate::solve::Brief;

pub(crate) fn verify(
    said: &Json,
    request: &Request,
    built: Arc<Built>,
    budget: Budget,
) -> Result<Vec<Finding>, Error> {
    require_goals(&built)?;
    let starts = farthest(&built.graph);
    let shown = starts.iter().take(request.shown()).map(|&vertex| built.graph.name(vertex)).collect();
    let fresh = Listing::new(Some(Decimal::of(starts.len())), shown);
    let mut findings = vec![finding("starts", held_to_fresh(&said.starts, &fresh, Method::Plain))];
    match starts.first() {
        Some(&first) => {
            let is_proved = said.solution.facts().best.is_some();
            if !is_proved {
                findings.push(finding("optimal", held_to_fresh(&is_proved, &true, Method::Plain)));
            }
            findings.extend(said.solution.findings(
                &Subject::Graph(built.clone()),
                task_from(&built, first),
                budget,
            )?);
        }
        None => findings
            .push(finding("solvable", held_to_fresh(&said.solution, &Brief::unsolvable(), Method::Plain))),
    }
    Ok(findings)
}

/// Dijkstra's method as a textbook has it, backwards from the goals, among the vertices that the start can reach.
fn farthest(graph: &Graph) -> Vec<Vertex> {
    let mut pending = graph.start().map_or_else(|| graph.vertices().collect(), |start| vec![start]);
    let mut arcs_into: BTreeMap<Vertex, Vec<(Vertex, Cost)>> =
        pending.iter().map(|&first| (first, vec![])).collect();
    while let Some(tail) = pending.pop() {
        for arc in graph.arcs_from(tail) {
            if !arcs_into.contains_key(&arc.head) {
                pending.push(arc.head);
            }
            arcs_into.entry(arc.head).or_default().push((tail, graph.cost(arc.arc)));
        }
    }
    let mut hopes: BTreeSet<_> =
        graph.goals().unwrap_or_default().iter().map(|&goal| (Cost::ZERO, goal)).collect();
    let mut settled = Vec::new();
    while let Some((cost, head)) = hopes.pop_first() {
        if let Some(arcs) = arcs_into.remove(&head) {
            settled.push((cost, head));
            hopes.extend(arcs.into_iter().map(|(tail, price)| (cost + price, tail)));
        }
    }
    settled
        .into_iter()
        .max_set_by_key(|&(cost, _)| cost)
        .into_iter()
        .map(|(_, vertex)| vertex)
        .sorted()
        .collect()
}
