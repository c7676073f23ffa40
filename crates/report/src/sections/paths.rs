//! The cheapest ways from the start to a goal.

use alcuin_analysis::breadth_first::BreadthFirst;
use alcuin_analysis::paths::{NegativeCost, ShortestPaths, Subgraph, count_loop_free, count_paths};
use alcuin_graph::Setting::{Goal, IgnoreCosts, Start};
use alcuin_graph::words::{counted, grouped};
use alcuin_graph::{Cost, Vertex};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::Basis::{self, Exhaustive, Witness};
use crate::phrases::{abridge, cost_number, large, tally, yes_no};
use crate::section::{Asked, Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const KEYS: &[Key] = &[
    Key::new("reachable", Type::Flag, "solvable"),
    Key::new("cost", Type::Number, "least cost"),
    Key::new("length", Type::Count, "moves"),
    Key::new("count", Type::Decimal, "best solutions"),
    Key::new("moves", Type::TEXTS, "the moves of one").choice(),
    Key::new("states", Type::NAMES, "its states").choice(),
    Key::new("loop_free_count", Type::Decimal, "loop-free solutions").asked(Asked::ByCount),
    Key::new("all", Type::LongListing(&Type::NAMES), "all the best").asked(Asked::ByName).choice(),
    Key::new("subgraph.vertices", Type::Listing(&Type::Vertex), "states on them").asked(Asked::ByName),
    Key::new("subgraph.edges", Type::Listing(&Type::NAMES), "moves on them").asked(Asked::ByName),
    Key::new("goals", Type::Listing(&Type::Vertex), "goals within reach").asked(Asked::ByName),
    Key::new(
        "labels",
        Type::Listing(&Type::Row(&[Type::Vertex, Type::Vertex, Type::Number])),
        "Dijkstra's labels",
    )
    .asked(Asked::ByName)
    .choice(),
];

pub(super) const SECTION: Section = Section::new("paths", "Paths", KEYS).quick().about_solving();

pub(super) fn fill(sheet: &mut Sheet) {
    let (graph, names) = (sheet.graph, sheet.names);
    let Some((start, goals)) = sheet.ends(&sheet.keys()) else { return };
    if sheet.wants("loop_free_count") {
        match count_loop_free(graph, sheet.options.memory, &mut sheet.budget("loop_free_count"))
            .map(|count| count.to_string())
        {
            Ok(count) => sheet.answer("loop_free_count", count.as_str(), Exhaustive, large(&count)),
            Err(_) => sheet.spent("loop_free_count", ""),
        };
    }
    let by_cost = sheet.keys().into_iter().filter(|&key| key != "loop_free_count").collect_vec();
    if !sheet.wants_any(&by_cost) {
        return;
    }
    let paths = match ShortestPaths::new(graph, start, goals) {
        Ok(paths) => paths,
        Err(NegativeCost(edge)) => {
            let (tail, head, cost) = (names.one(edge.tail), names.one(edge.head), graph.cost(edge.arc));
            return sheet.refuse(&by_cost, format!("the edge from {tail} to {head} costs {cost}, and paths need costs of 0 or more; see {IgnoreCosts}"));
        }
    };
    one_path(sheet, &paths);
    if goals.contains(&start) {
        sheet.remark(format!(
            "The start is itself a goal. Give {Start} or {Goal} to ask for a real solution."
        ));
    }
    if sheet.wants_any(&["count", "all", "subgraph.vertices", "subgraph.edges"]) {
        all_paths(sheet, &paths.subgraph());
    }
    if sheet.wants("goals") {
        let mut reached = BreadthFirst::from(graph.arcs(), &[start]).order;
        reached.retain(|vertex| goals.binary_search(vertex).is_ok());
        sheet.answer(
            "goals",
            sheet.vertex_listing(&reached),
            Exhaustive,
            crate::phrases::tally(reached.len(), names.list(&reached)),
        );
    }
    if sheet.wants("labels") {
        labels(sheet, &paths);
    }
    sheet.prove(2 * paths.settled.len(), || paths.labels());
}

fn one_path(sheet: &mut Sheet, paths: &ShortestPaths) {
    let (graph, names, route) = (sheet.graph, sheet.names, paths.route());
    let answer = sheet.answer("reachable", route.is_some(), Witness, yes_no(route.is_some()));
    let Some(route) = route else {
        answer.add_line(format!("the start reaches {}, and no goal", counted(paths.settled.len(), "state")));
        let text = if sheet.wants("reachable") { "" } else { "none: no goal can be reached" };
        sheet.absent(&["cost", "length"], Witness, text);
        sheet.absent(&["moves", "states"], Exhaustive, text);
        return sheet.headline("not solvable");
    };
    let walk = &route.vertices;
    let (length, cost) = (walk.len() - 1, paths.cost(walk[walk.len() - 1]));
    let is_implied = !graph.has_costs() && sheet.wants("length");
    sheet.answer(
        "cost",
        cost_number(cost),
        Witness,
        if is_implied { String::new() } else { cost.to_string() },
    );
    sheet.answer("length", length, Witness, grouped(length));
    let is_implied = !graph.has_labels() && sheet.wants("states");
    sheet.answer(
        "moves",
        sheet.moves(walk),
        Witness,
        if is_implied { String::new() } else { names.play(walk) },
    );
    sheet.answer("states", sheet.states(walk), Witness, names.path(walk));
    sheet.headline(match (length, graph.has_costs()) {
        (0, _) => "solved at the start".into(),
        (_, true) => format!("solvable at a cost of {cost}, in {}", sheet.options.wording.moves(length)),
        (_, false) => format!("solvable in {}", sheet.options.wording.moves(length)),
    });
    sheet.attach(route);
}

fn all_paths(sheet: &mut Sheet, subgraph: &Subgraph) {
    let (graph, names) = (sheet.graph, sheet.names);
    let edges = subgraph.edges.iter().map(|edge| [edge.tail, edge.head]);
    if sheet.wants_any(&["subgraph.vertices", "subgraph.edges"]) {
        let (vertices, count) = (&subgraph.vertices, edges.len());
        sheet.answer(
            "subgraph.vertices",
            sheet.vertex_listing(vertices),
            Exhaustive,
            tally(vertices.len(), names.list(vertices)),
        );
        sheet.answer(
            "subgraph.edges",
            sheet.set_listing(count, edges.clone()),
            Exhaustive,
            tally(count, names.edges(count, edges)),
        );
    }
    if !sheet.wants_any(&["count", "all"]) {
        return;
    }
    // Without edges that cost nothing, counting takes one addition an arc, and the labels prove the count.
    let has_free_edge = graph.has_costs()
        && graph.edges().any(|edge| edge.tail != edge.head && graph.cost(edge.arc) == Cost::ZERO);
    let mut budget = sheet.budget("count").allowing(64 * subgraph.edges.len() as u64);
    let count = count_paths(&subgraph.graph, &mut budget).map(|count| count.to_string());
    match &count {
        Ok(count) => {
            _ = sheet.answer("count", count.as_str(), Basis::witness_if(!has_free_edge), large(count))
        }
        Err(_) => _ = sheet.spent("count", ""),
    }
    if sheet.wants("all") {
        let (mut budget, start) = (sheet.budget("all"), graph.start());
        let states = |path: Vec<alcuin_graph::Edge>| {
            start.into_iter().chain(path.iter().map(|edge| edge.head)).collect_vec()
        };
        let found: Vec<Vec<Vertex>> =
            subgraph.paths(&mut budget).take(sheet.options.limit).flatten().map(states).collect();
        let value = json!({ "count": count.as_ref().ok(), "items": found.iter().map(|path| names.json(path)).collect::<Value>() });
        let text = found.iter().map(|path| names.path(path)).join("\n");
        sheet.answer("all", value, Exhaustive, if found.is_empty() { "none".into() } else { text });
    }
}

/// Each settled vertex with the one before it and its cost, as in Vega's thesis.
fn labels(sheet: &mut Sheet, paths: &ShortestPaths) {
    let (graph, names, settled) = (sheet.graph, sheet.names, &paths.settled);
    let item = |&vertex: &Vertex| {
        json!([
            graph.name(vertex),
            paths.previous(vertex).map(|previous| graph.name(previous)),
            cost_number(paths.cost(vertex))
        ])
    };
    let phrase = |&vertex: &Vertex| {
        format!(
            "{} [{}, {}]",
            names.one(vertex),
            paths.previous(vertex).map_or("–".into(), |previous| names.one(previous)),
            paths.cost(vertex)
        )
    };
    let text = abridge(settled.len(), settled.iter().map(phrase), "; ");
    sheet.answer("labels", sheet.listing(settled.len(), settled.iter().map(item)), Exhaustive, text);
}
