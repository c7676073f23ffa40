//! The keys that a small simple graph has a quick way to.

use alcuin_analysis::symmetry::SmallCanoniser;
use alcuin_graph::{Budget, Spent};
use alcuin_small::SmallGraph;

use super::Datum::{self, Absent, Flag, Text};

/// The fewest vertices for the quick ways. What the keys mean for fewer is left to the report alone.
pub(super) const FEWEST_VERTICES: usize = 3;

/// The steps after which a quick search hands over to the general one, which is slower to start and better at a hard graph.
pub(super) const MOST_STEPS: u64 = 200_000;

/// A graph, and the room that the quick ways work in.
#[derive(Default)]
pub(super) struct Workbench {
    pub(super) graph: SmallGraph,
    canoniser: SmallCanoniser,
}

pub(super) type Way = fn(&mut Workbench, &mut Budget) -> Result<Datum, Spent>;

/// How many of [`WAYS`] need no search.
pub(super) const POLYNOMIAL: usize = 20;

/// From the cheapest, which is the order in which conditions are tested.
pub(super) const WAYS: &[(&str, Way)] = &[
    ("size.vertices", |on, _| count(on.graph.order())),
    ("size.directed", |_, _| Ok(Flag(false))),
    ("size.loops", |_, _| count(0)),
    ("size.parallel_edges", |_, _| count(0)),
    ("size.edges", |on, _| count(on.graph.edge_count())),
    ("colouring.bipartite", |on, _| Ok(Flag(on.graph.is_bipartite()))),
    ("connectivity.components", |on, _| count(on.graph.components())),
    ("connectivity.strong_components", |on, _| count(on.graph.components())),
    ("connectivity.euler", |on, _| Ok(Text(euler(&on.graph).into()))),
    ("distances.girth", |on, _| length(on.graph.girth())),
    ("distances.triangles", |on, _| count(on.graph.triangles())),
    ("size.degrees", |on, _| Ok(degrees(&on.graph))),
    ("cuts.cut_vertices", |on, _| count(on.graph.blocks().cut_vertices)),
    ("cuts.bridges", |on, _| count(on.graph.blocks().bridges)),
    ("cuts.blocks", |on, _| count(on.graph.blocks().count)),
    ("distances.diameter", |on, _| length(on.graph.diameter())),
    ("distances.radius", |on, _| length(on.graph.radius())),
    ("planarity.planar", |on, _| Ok(Flag(on.graph.is_planar()))),
    ("cuts.edge_connectivity", |on, _| count(on.graph.edge_connectivity())),
    ("cuts.vertex_connectivity", |on, _| count(on.graph.vertex_connectivity())),
    ("matching.size", |on, budget| count(on.graph.matching_number(budget)?)),
    ("matching.perfect", |on, budget| Ok(Flag(2 * on.graph.matching_number(budget)? == on.graph.order()))),
    ("cliques.largest", |on, budget| count(on.graph.clique_number(budget)?)),
    ("placement.independent", |on, budget| count(on.graph.independence_number(budget)?)),
    ("placement.dominating", |on, budget| count(on.graph.domination_number(budget)?)),
    ("colouring.chromatic_number", |on, budget| count(on.graph.chromatic_number(budget)?)),
    ("hamilton.path", |on, budget| on.graph.has_hamiltonian_path(budget).map(Flag)),
    ("hamilton.cycle", |on, budget| on.graph.has_hamiltonian_cycle(budget).map(Flag)),
    ("symmetry.automorphisms", automorphisms),
    ("canonical.form", canonical_form),
    ("edge_colouring.chromatic_index", |on, budget| count(on.graph.chromatic_index(budget)?)),
];

fn count(count: usize) -> Result<Datum, Spent> {
    Ok(Datum::count(count))
}

fn length(length: Option<usize>) -> Result<Datum, Spent> {
    Ok(length.map_or(Absent, Datum::count))
}

fn automorphisms(on: &mut Workbench, budget: &mut Budget) -> Result<Datum, Spent> {
    on.canoniser.rows(on.graph.rows(), budget)?;
    on.canoniser.group_order().map(Datum::Whole).ok_or(Spent)
}

fn canonical_form(on: &mut Workbench, budget: &mut Budget) -> Result<Datum, Spent> {
    let mut code = Vec::with_capacity(16);
    alcuin_formats::write_graph6(on.canoniser.rows(on.graph.rows(), budget)?, &mut code);
    Ok(Text(String::from_utf8(code).expect("graph6 is ASCII").into()))
}

fn euler(graph: &SmallGraph) -> &'static str {
    match graph.ends_of_trails() {
        Some(0) => "circuit",
        Some(2) => "trail",
        _ => "none",
    }
}

fn degrees(graph: &SmallGraph) -> Datum {
    let mut histogram = [0; alcuin_small::MOST_VERTICES];
    for degree in graph.degrees() {
        histogram[degree] += 1;
    }
    let found = histogram.into_iter().enumerate().filter(|&(_, count)| count > 0);
    Datum::Table(found.map(|(degree, count)| (degree.to_string(), Datum::count(count))).collect())
}
