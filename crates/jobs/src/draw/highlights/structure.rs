//! Highlights of how a graph hangs together.

use alcuin_analysis::bipartite::{Bipartition, bipartition};
use alcuin_analysis::blocks::Blocks;
use alcuin_analysis::breadth_first::BreadthFirst;
use alcuin_analysis::planarity::{Planarity, planarity};
use alcuin_analysis::{Budget, colouring, connectivity, placement, separators, symmetry};
use alcuin_graph::words::counted;
use alcuin_graph::{Graph, Vertex};
use alcuin_render::{Highlight, Ink};
use alcuin_source::Built;
use itertools::Itertools;

use super::parts::{Made, classes, either_way, ends, steps};
use crate::draw::scenes;

/// On a larger board, pieces would be too small to tell from their coloured cells.
const MOST_CELLS_WITH_PIECES: usize = 2500;

const LONGEST_FORM_IN_A_TITLE: usize = 40;

pub(super) fn cuts(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    let blocks = Blocks::of(graph.underlying(), graph.start());
    let remark = if blocks.cut_vertices.is_empty() { "no cut vertex" } else { "" };
    let highlight =
        Highlight::saying(remark).fill(Ink::Fill(1), "cut vertex", blocks.cut_vertices.iter().copied());
    Ok(highlight.line(Ink::Line(2), "bridge", either_way(graph, blocks.bridges(graph))))
}

/// A smallest set between the start and the goals, or without those a smallest vertex cut.
fn smallest_separator(graph: &Graph, budget: &mut Budget) -> Option<Vec<Vertex>> {
    let Ok((start, goals)) = ends(graph) else {
        let found = connectivity::vertex_connectivity(graph, &Blocks::of(graph.underlying(), None), budget);
        return found.cut.map(|witness| witness.cut);
    };
    let mut best: Option<Vec<Vertex>> = None;
    _ = separators::minimal_separators(graph, start, goals, &mut budget.part(20_000_000), |set| {
        if best.as_ref().is_none_or(|best| set.len() < best.len()) {
            best = Some(set.to_vec());
        }
    });
    best
}

pub(super) fn separator(Built { graph, .. }: &Built, budget: &mut Budget) -> Made {
    let Some(set) = smallest_separator(graph, budget).filter(|set| !set.is_empty()) else {
        return Ok(Highlight::saying("no separator was found"));
    };
    let mut near = BreadthFirst::new(graph.vertex_count());
    near.grow(graph.arcs(), &set, |_, _| false);
    let root = graph.start().into_iter().chain(graph.vertices()).find(|vertex| !set.contains(vertex));
    let side = near.grow(graph.arcs(), root.as_slice(), |_, _| true).to_vec();
    Ok(Highlight::default().fill(Ink::Fill(4), "separator", set).fill(
        Ink::Fill(0),
        "on one side of it",
        side,
    ))
}

fn numbered(sets: impl Iterator<Item = Vec<Vertex>>) -> Vec<(String, Vec<Vertex>)> {
    (1..).zip(sets).map(|(number, set): (u32, _)| (format!("#{number}"), set)).collect()
}

pub(super) fn colouring(Built { graph, .. }: &Built, budget: &mut Budget) -> Made {
    Ok(match bipartition(graph, &BreadthFirst::spanning(graph.underlying(), graph.start())) {
        Bipartition::Bipartite(colouring) => {
            let side = colouring.side.into_iter().sorted().collect_vec();
            let rest = graph.vertices().filter(|vertex| side.binary_search(vertex).is_err());
            Highlight::saying("bipartite").fill(Ink::Fill(0), "one side", rest).fill(
                Ink::Fill(1),
                "the other",
                side,
            )
        }
        Bipartition::Odd(odd) if graph.loop_count() > 0 => {
            Highlight::saying("no colouring").line(Ink::ROUTE, "a loop", [[odd.cycle[0]; 2]])
        }
        Bipartition::Odd(odd) => {
            let found = colouring::chromatic(graph.underlying(), &mut budget.part(100_000_000)).classes;
            let cycle = odd.cycle.iter().copied().circular_tuple_windows().map(|(a, b)| [a, b]);
            Highlight::saying(counted(found.len(), "colour"))
                .and(classes("colour", &numbered(found.iter().map(<[_]>::to_vec))))
                .line(Ink::ROUTE, "an odd cycle", either_way(graph, cycle))
        }
    })
}

pub(super) fn kuratowski(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    let Planarity::NonPlanar(found) = planarity(graph.underlying()) else {
        return Ok(Highlight::saying("it is planar"));
    };
    let joined = found.paths.iter().map(|path| [path[0], path[path.len() - 1]]).collect_vec();
    let corners = joined.iter().flatten().copied().unique().collect_vec();
    let first = corners[0];
    let is_k5 = corners.len() == 5;
    let is_across = |&other: &Vertex| {
        !is_k5 && joined.iter().any(|ends| *ends == [first, other] || *ends == [other, first])
    };
    let (across, own): (Vec<_>, Vec<_>) = corners.into_iter().partition(is_across);
    Ok(Highlight::saying(if is_k5 { "a subdivided K5" } else { "a subdivided K3,3" })
        .fill(Ink::Fill(0), if is_k5 { "its corners" } else { "three corners" }, own)
        .fill(Ink::Fill(1), "the other three", across)
        .line(Ink::ROUTE, "its paths", either_way(graph, found.paths.iter().flat_map(steps))))
}

pub(super) fn twins(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    let found = symmetry::twins(graph);
    let remark = match found.len() {
        0 => "there are no twins".into(),
        count => format!("{} of twins", counted(count, "set")),
    };
    Ok(Highlight::saying(remark).and(classes("twins", &numbered(found.into_iter()))))
}

/// Beside each vertex, its number in the canonical form.
pub(super) fn canonical(Built { graph, .. }: &Built, budget: &mut Budget) -> Made {
    let Ok(order) = symmetry::canonical_order(graph, budget) else {
        return Ok(Highlight::saying("its canonical form is undecided"));
    };
    let form = order.form(graph);
    let remark = if form.len() <= LONGEST_FORM_IN_A_TITLE { form } else { String::new() };
    let numbers = order.vertices.into_iter().enumerate().map(|(number, vertex)| (vertex, number.to_string()));
    Ok(Highlight::saying(remark).note("number in the canonical form", numbers))
}

pub(super) fn independent(built: &Built, budget: &mut Budget) -> Made {
    let graph = &built.graph;
    let sides = bipartition(graph, &BreadthFirst::spanning(graph.underlying(), None));
    let found = placement::independent(graph, &sides, &mut budget.part(100_000_000));
    let kind = if found.set.len() == found.at_most { "a largest" } else { "an" };
    Ok(placed(built, found.set, &format!("{kind} independent set")))
}

pub(super) fn dominating(built: &Built, budget: &mut Budget) -> Made {
    let found = placement::dominating(&built.graph, &mut budget.part(100_000_000));
    let kind = if found.set.len() == found.at_least { "a smallest" } else { "a" };
    Ok(placed(built, found.set, &format!("{kind} dominating set")))
}

/// On a board, each of the vertices holds the puzzle's piece.
fn placed(built: &Built, set: Vec<Vertex>, kind: &str) -> Highlight {
    let mut highlight = Highlight::saying(format!("{kind}, of {}", set.len()));
    if built.graph.vertex_count() <= MOST_CELLS_WITH_PIECES && scenes::ground(built).is_some() {
        let scenes = set.iter().filter_map(|&vertex| scenes::scene(built, &built.graph.name(vertex)));
        highlight.pieces = scenes.flat_map(|scene| scene.pieces).collect();
    }
    highlight.hides_edges = true;
    highlight.fill(Ink::Fill(0), kind, set)
}
