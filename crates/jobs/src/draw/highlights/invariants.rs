//! Highlights of the report's sections that run only when named.

use std::collections::HashMap;

use alcuin_analysis::cliques::largest_clique;
use alcuin_analysis::edge_colouring::chromatic_index;
use alcuin_analysis::flow::{NoFlow, greatest_flow};
use alcuin_analysis::matching::largest_matching;
use alcuin_analysis::order::{self, Order};
use alcuin_analysis::planarity::{Planarity, planarity};
use alcuin_analysis::spanning::cheapest_forest;
use alcuin_analysis::{Budget, multigraph};
use alcuin_graph::Setting::{IgnoreCosts, Show};
use alcuin_graph::words::counted;
use alcuin_graph::{Cost, Edge, Graph, Vertex};
use alcuin_render::{Highlight, Ink, short_cost, twin_numbers};
use alcuin_source::Built;
use itertools::Itertools;

use super::parts::{Made, either_way, ends};

pub(super) fn matching(Built { graph, .. }: &Built, budget: &mut Budget) -> Made {
    let found = largest_matching(graph.underlying(), budget);
    let size = found.edges.len();
    let kind = match size {
        _ if 2 * size == graph.vertex_count() => "a perfect",
        _ if size == found.at_most => "a largest",
        _ => "a",
    };
    let matched = found.edges.iter().flatten().copied().sorted().collect_vec();
    let left_over = graph.vertices().filter(|vertex| matched.binary_search(vertex).is_err());
    // Where at most one vertex is left over, it needs no proof that no matching is larger.
    let barrier = found.barrier.into_iter().filter(|_| graph.vertex_count() - 2 * size > 1);
    let parts = format!("without these, {} have an odd size", counted(found.odd_components, "component"));
    Ok(Highlight::saying(format!("{kind} matching, of {}", counted(size, "edge")))
        .line(Ink::ROUTE, "matched", either_way(graph, found.edges.into_iter()))
        .fill(Ink::Fill(2), "left over", left_over)
        .fill(Ink::Fill(1), parts, barrier))
}

pub(super) fn clique(Built { graph, .. }: &Built, budget: &mut Budget) -> Made {
    let found = largest_clique(graph.underlying(), budget);
    let kind = if found.members.len() == found.at_most { "a largest" } else { "a" };
    let edges = found.members.iter().tuple_combinations().map(|(&a, &b)| [a, b]);
    Ok(Highlight::saying(format!("{kind} clique, of {}", found.members.len()))
        .line(Ink::ROUTE, "its edges", either_way(graph, edges))
        .fill(Ink::Fill(0), "its vertices", found.members))
}

/// Each edge shows its number too, where there are more colours than inks.
pub(super) fn edge_colouring(Built { graph, .. }: &Built, budget: &mut Budget) -> Made {
    let edges = multigraph::edges(graph);
    if let Some(&ends) = edges.iter().find(|[low, high]| low == high) {
        return Ok(Highlight::saying("no edge colouring").line(Ink::ROUTE, "a loop", [ends]));
    }
    let found = chromatic_index(graph.vertex_count(), &edges, budget);
    let Some(colours) = found.colours else { return Ok(Highlight::saying("no edge colouring was found")) };
    let colour_of = |(edge, twin): (Edge, usize)| {
        let first =
            edges.partition_point(|&other| other < [edge.tail.min(edge.head), edge.tail.max(edge.head)]);
        ([edge.tail, edge.head], twin, colours[first + twin] as usize)
    };
    let coloured = with_twin_numbers(graph).map(colour_of).collect_vec();
    let doubt = if found.at_least < found.at_most { ", which may be too many" } else { "" };
    let mut highlight =
        Highlight::saying(format!("{} for the edges{doubt}", counted(found.at_most, "colour")));
    for ink in 0..Ink::LINES {
        let numbers = (ink + 1..=found.at_most).step_by(Ink::LINES).map(|number| format!("#{number}"));
        let names = numbers.clone().take(2).chain(numbers.clone().nth(2).map(|_| "…".into())).join(", ");
        let own = coloured.iter().filter(|(.., colour)| colour % Ink::LINES == ink);
        highlight = highlight.twins(
            Ink::Line(ink),
            format!("colour {names}"),
            own.map(|&(ends, twin, _)| (ends, twin)),
        );
    }
    let notes = coloured.iter().map(|&(ends, twin, colour)| ((ends, twin), format!("#{}", colour + 1)));
    Ok(highlight.edge_note("colour", notes.filter(|_| found.at_most > Ink::LINES)))
}

/// Each edge, with the number of parallel ones that come before it.
fn with_twin_numbers(graph: &Graph) -> impl Iterator<Item = (Edge, usize)> {
    graph.edges().zip(twin_numbers(graph))
}

pub(super) fn spanning(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    let found = cheapest_forest(graph);
    let kind = if found.edges.len() + 1 < graph.vertex_count() { "forest" } else { "tree" };
    let aside = if graph.is_directed() { ", directions aside" } else { "" };
    Ok(Highlight::saying(format!("a spanning {kind} at a cost of {}", short_cost(found.cost))).line(
        Ink::TREE,
        format!("a cheapest spanning {kind}{aside}"),
        found.edges,
    ))
}

pub(super) fn flow(Built { graph, .. }: &Built, budget: &mut Budget) -> Made {
    let (start, goals) = ends(graph)?;
    let found = match greatest_flow(graph, start, goals, budget) {
        Ok(found) => found,
        Err(NoFlow::Negative(_)) => {
            return Err(format!("a flow needs costs of 0 or more; see {IgnoreCosts}"));
        }
        Err(NoFlow::Unlimited) => {
            return Ok(Highlight::saying("the start is a goal, so nothing limits the flow"));
        }
        Err(NoFlow::Spent(_)) => return Ok(Highlight::saying("no greatest flow was found")),
    };
    let as_listed = |[a, b]: [Vertex; 2]| if graph.is_directed() { [a, b] } else { [a.min(b), a.max(b)] };
    let amounts = found.witness.edges.iter().map(|&ends| as_listed(ends)).zip(found.witness.amounts);
    let mut left: HashMap<_, _> = amounts.collect();
    let cut = found.cut.into_iter().map(as_listed).sorted().collect_vec();
    let mut carriers = Vec::new();
    let mut filled = Vec::new();
    let mut notes = Vec::new();
    for (edge, twin) in with_twin_numbers(graph) {
        let (ends, capacity) = ([edge.tail, edge.head], graph.cost(edge.arc));
        let left = left.entry(ends).or_default();
        let amount = capacity.min(*left);
        *left = *left - amount;
        if cut.binary_search(&ends).is_ok() {
            filled.push((ends, twin));
        } else if amount > Cost::ZERO {
            carriers.push((ends, twin));
        }
        if graph.has_costs() {
            notes.push(((ends, twin), format!("{}/{}", short_cost(amount), short_cost(capacity))));
        }
    }
    Ok(Highlight::saying(format!("a greatest flow, of {}", short_cost(found.value)))
        .twins(Ink::TREE, "carries some", carriers)
        .twins(Ink::ROUTE, "a cut that it fills", filled)
        .fill(Ink::Fill(0), "the start's side of the cut", found.witness.side)
        .edge_note("flow/capacity", notes))
}

pub(super) fn order(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    Ok(match order::order(graph) {
        Order::Acyclic(order) if graph.is_directed() => {
            let places = order
                .vertices
                .into_iter()
                .zip(1..)
                .map(|(vertex, place): (_, u32)| (vertex, place.to_string()));
            Highlight::saying("a topological order").note("place in the order", places)
        }
        Order::Acyclic(_) => Highlight::saying("it has no cycle, and no directions to put in order"),
        Order::Cyclic(circuit) => {
            let steps =
                circuit.vertices.into_iter().circular_tuple_windows().map(|(tail, head)| [tail, head]);
            Highlight::saying("no topological order").line(Ink::ROUTE, "a cycle", steps)
        }
    })
}

pub(super) fn faces(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    let Planarity::Planar(embedding) = planarity(graph.underlying()) else {
        return Err(format!("it is not planar, and so has no faces; {} shows why", Show.with("kuratowski")));
    };
    let count = alcuin_analysis::faces::faces(graph, &embedding).sizes.len();
    let mut highlight = Highlight::saying(format!("{}, with the outer one", counted(count, "face")));
    highlight.shows_faces = true;
    Ok(highlight)
}
