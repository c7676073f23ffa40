//! Components, spanning trees and Euler trails.

use alcuin_analysis::components::{strong_components, strong_witness};
use alcuin_analysis::euler::{self, Euler};
use alcuin_analysis::matrices::spanning_trees;
use alcuin_graph::Vertex;
use alcuin_graph::words::{counted, grouped};
use alcuin_witness::{BreadthFirstForest, DepthFirstForest};
use itertools::Itertools;

use crate::Basis::{Exhaustive, Witness};
use crate::phrases::{abridge, large, tally};
use crate::section::{Asked, Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("components", Type::Count, "components"),
    Key::new("strong_components", Type::Count, "strong components"),
    Key::new("euler", Type::Word(&["circuit", "trail", "none"]), "Euler trail"),
    Key::new("spanning_trees", Type::Decimal, "spanning trees").extra(),
    Key::new("breadth_first_tree", Type::Listing(&Type::NAMES), "breadth-first tree")
        .asked(Asked::ByName)
        .choice(),
    Key::new("depth_first_tree", Type::Listing(&Type::NAMES), "depth-first tree")
        .asked(Asked::ByName)
        .choice(),
];

pub(super) const SECTION: Section = Section::new("connectivity", "Connectivity", KEYS).quick();

pub(super) fn fill(sheet: &mut Sheet) {
    let (graph, context) = (sheet.graph, sheet.context);
    let strong_is_plain = sheet.wants("strong_components") && !graph.is_directed();
    if sheet.wants_any(&["components", "breadth_first_tree"]) || strong_is_plain {
        components(sheet);
    }
    if sheet.wants("strong_components") && graph.is_directed() {
        let components = strong_components(graph);
        sheet.answer("strong_components", components.len(), Witness, sizes(components.iter()));
        sheet.prove(2 * graph.vertex_count(), || strong_witness(graph, &components));
        if components.len() == 1 {
            sheet.headline("strongly connected");
        }
    }
    if sheet.wants("depth_first_tree") {
        let edges = context.blocks().forest.edges().collect_vec();
        tree(sheet, "depth_first_tree", &edges);
        sheet.attach(DepthFirstForest { edges });
    }
    if sheet.wants("euler") {
        euler_trail(sheet);
    }
    if sheet.wants("spanning_trees") {
        match spanning_trees(graph, context.forest(), &mut sheet.budget("spanning_trees"))
            .map(|count| count.to_string())
        {
            Ok(count) => sheet.answer("spanning_trees", count.as_str(), Exhaustive, large(&count)),
            Err(_) => sheet.spent("spanning_trees", ""),
        };
    }
    if sheet.wants_any(&["components", "spanning_trees", "breadth_first_tree", "depth_first_tree"]) {
        sheet.remark_on_direction("Components and trees are those of");
    }
}

/// The text has room for only the beginning of a trail, which is not worth finding in a larger graph.
const MOST_EDGES_TRACED: usize = 10_000;

fn euler_trail(sheet: &mut Sheet) {
    let (graph, names) = (sheet.graph, sheet.names);
    let found = euler::classify(graph, sheet.context.forest());
    let unbalanced = || names.list(&euler::unbalanced(graph).collect_vec());
    let course = |first: Option<Vertex>| match graph.edge_count() {
        1..=MOST_EDGES_TRACED => format!("\n{}", names.path(&euler::trail(graph, first).vertices)),
        _ => String::new(),
    };
    let (value, text) = match found {
        Euler::Circuit(first) => ("circuit", format!("yes, and it ends where it began{}", course(first))),
        Euler::Trail([from, to]) => {
            ("trail", format!("yes, from {} to {}{}", names.one(from), names.one(to), course(Some(from))))
        }
        Euler::Unbalanced(_) if graph.is_directed() => {
            ("none", format!("no: arcs in and out do not match at {}", unbalanced()))
        }
        Euler::Unbalanced(_) => {
            ("none", format!("no: {} have odd degrees, and a trail has two ends", unbalanced()))
        }
        Euler::Apart(_) => ("none", "no: the edges are not all in one component".into()),
    };
    sheet.answer("euler", value, Witness, text);
    match found {
        Euler::Circuit(first) => sheet.prove(graph.edge_count(), || euler::trail(graph, first)),
        Euler::Trail([first, _]) => sheet.prove(graph.edge_count(), || euler::trail(graph, Some(first))),
        Euler::Unbalanced(reason) | Euler::Apart(reason) => sheet.attach(reason),
    }
}

fn components(sheet: &mut Sheet) {
    let (graph, forest) = (sheet.graph, sheet.context.forest());
    let trees = forest.trees().collect_vec();
    sheet.answer("components", trees.len(), Witness, sizes(trees.iter().copied()));
    if !graph.is_directed() {
        let text = if sheet.wants("components") { String::new() } else { grouped(trees.len()) };
        sheet.answer("strong_components", trees.len(), Witness, text);
    }
    sheet.headline(if trees.len() == 1 { "connected".into() } else { counted(trees.len(), "component") });
    if sheet.wants("breadth_first_tree") {
        tree(sheet, "breadth_first_tree", &forest.edges().collect_vec());
    }
    sheet.prove(2 * graph.vertex_count(), || BreadthFirstForest { edges: forest.edges().collect() });
}

fn tree(sheet: &mut Sheet, key: &str, edges: &[[Vertex; 2]]) {
    let text = tally(edges.len(), sheet.names.edges(edges.len(), edges.iter().copied()));
    sheet.answer(key, sheet.set_listing(edges.len(), edges), Witness, text);
}

/// How many components there are, and of what sizes.
fn sizes<'a>(components: impl Iterator<Item = &'a [Vertex]>) -> String {
    let runs = components.map(<[_]>::len).sorted_unstable().rev().dedup_with_count().collect_vec();
    let count: usize = runs.iter().map(|run| run.0).sum();
    let phrase = |&(times, size): &(usize, usize)| {
        if times == 1 { grouped(size) } else { format!("{} (×{})", grouped(size), grouped(times)) }
    };
    if count < 2 {
        grouped(count)
    } else {
        format!("{}, of sizes {}", grouped(count), abridge(runs.len(), runs.iter().map(phrase), ", "))
    }
}
