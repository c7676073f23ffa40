//! What a format cannot hold of a graph.

use alcuin_graph::Setting::Directed;
use alcuin_graph::words::{bytes, counted};
use alcuin_graph::{Cost, Graph, escape};

use crate::Format::{self, *};
use crate::fields::{Fields, is_placed};
use crate::numbered::own_numbers;
use crate::renaming::{Renamed, is_unsafe_in_pajek, isolated};
use crate::{metis, sif, table};

/// The largest file to write in a format that takes room for every pair of vertices.
const LARGEST_DENSE_FILE: f64 = 2e9;

/// What of a graph would not be read back from a format. An error if the format cannot take the graph at all.
pub fn losses(graph: &Graph, format: Format) -> Result<Vec<String>, String> {
    require_fit(graph, format)?;
    let holds_all = matches!(format, Dot | GraphMl | Gexf | Gml | Json);
    let has_ends = graph.start().is_some() || graph.goals().is_some_and(|goals| !goals.is_empty());
    let is_free = |arc| graph.cost(arc) == Cost::ZERO;

    let mut losses = Vec::from_iter(lost_names(graph, format).map(String::from));
    let mut lose_if = |is_lost: bool, what: &str| {
        if is_lost {
            losses.push(what.into());
        }
    };
    lose_if(loses_costs(graph, format), "costs");
    lose_if(format == Matrix && graph.edges().any(|edge| is_free(edge.arc)), "edges that cost nothing");
    lose_if(loses_labels(graph, format), "edge labels");
    lose_if(!holds_all && format != Tsp && is_placed(graph), "positions");
    lose_if(!holds_all && has_ends, "the start and goals");
    lose_if(format == Edges && isolated(graph).next().is_some(), "isolated vertices");
    lose_if(matches!(format, Graph6 | Hcp | Tsp | Metis | Pace) && graph.loop_count() > 0, "loops");
    lose_if(loses_parallel_edges(graph, format), "parallel edges");
    losses.extend(lost_direction(graph, format));
    let settings = if format == Edges { table::settings_for_bare_edges(graph) } else { Vec::new() };
    if !settings.is_empty() {
        losses.push(format!("how its rows are meant, so read it with {}", settings.join(" and ")));
    }
    losses.extend(Fields::new(graph, format).losses());
    Ok(losses)
}

fn lost_names(graph: &Graph, format: Format) -> Option<&'static str> {
    let unusual = |test: fn(&str) -> bool| {
        graph.vertices().any(|vertex| test(&graph.name(vertex))).then_some("some unusual names")
    };
    match format {
        Graph6 | Sparse6 | Digraph6 => own_numbers(graph, 0).is_none().then_some("names"),
        Dimacs | Pace | Metis | Hcp | Tsp | MatrixMarket => {
            own_numbers(graph, 1).is_none().then_some("names")
        }
        Edges | AdjacencyList | Sif | Pajek => {
            Renamed::new(graph, format).is_changed().then_some("some characters of names, which became `_`")
        }
        Json => None,
        Gml => unusual(|name| name.trim().is_empty()),
        GraphMl | Gexf => {
            unusual(|name| name.contains(|symbol: char| symbol < ' ' && !"\n\r\t".contains(symbol)))
        }
        Dot => unusual(|name| name.contains('\r') || !escape::is_dot_id(name)),
        Table | Csv | Tsv | Matrix => unusual(|name| name.contains(['\r', '\0'])),
    }
}

fn loses_costs(graph: &Graph, format: Format) -> bool {
    graph.has_costs()
        && match format {
            Graph6 | Sparse6 | Digraph6 | Hcp | Sif | AdjacencyList | Pace => true,
            Metis => !metis::holds_costs(graph),
            _ => false,
        }
}

fn loses_labels(graph: &Graph, format: Format) -> bool {
    let mut labels = graph.labelled_edges().filter_map(|(_, label)| label);
    graph.has_labels()
        && match format {
            Dot | GraphMl | Gexf | Gml | Json | Table | Csv | Tsv => false,
            Pajek => labels.any(|label| label.contains(is_unsafe_in_pajek)),
            Sif => labels.any(|label| sif::kind(Some(&label)) != label),
            _ => true,
        }
}

fn loses_parallel_edges(graph: &Graph, format: Format) -> bool {
    match format {
        Graph6 | Digraph6 | Matrix | Hcp | Tsp | Metis | Pace => !graph.parallel_edges().is_empty(),
        Sif => sif::has_repeats(graph),
        _ => false,
    }
}

fn lost_direction(graph: &Graph, format: Format) -> Option<String> {
    let unstated = || format!("direction, so read it with {Directed}");
    match format {
        Digraph6 if !graph.is_directed() => Some("undirected edges, so each becomes two arcs".into()),
        _ if !graph.is_directed() => None,
        Graph6 | Sparse6 | Hcp | Metis | Pace => Some("direction".into()),
        Matrix if *graph.reversed() == graph.arcs().clone().sorted() => Some(unstated()),
        Pajek if graph.edge_count() == 0 => Some(unstated()),
        Table | Edges | Csv | Tsv | Sif | AdjacencyList => Some(unstated()),
        _ => None,
    }
}

/// The bytes of a file in a format that takes room for every pair of vertices, and otherwise zero.
pub fn dense_size(graph: &Graph, format: Format) -> f64 {
    let bytes_per_pair = match format {
        Graph6 => 1.0 / 12.0,
        Digraph6 => 1.0 / 6.0,
        Matrix => 2.0,
        _ => 0.0,
    };
    bytes_per_pair * (graph.vertex_count() as f64).powi(2)
}

fn require_fit(graph: &Graph, format: Format) -> Result<(), String> {
    let order = graph.vertex_count();
    let size = dense_size(graph, format);
    if size > LARGEST_DENSE_FILE {
        return Err(format!(
            "{format} would take {} for {}; use .s6, .mtx or .edges",
            bytes(size),
            counted(order, "vertex")
        ));
    }
    if format == Tsp && graph.simple_arcs().iter().any(|row| row.len() + 1 < order) {
        return Err(format!("{format} holds only complete graphs; use .hcp or .col"));
    }
    if format == Matrix && order == 0 {
        return Err(format!("{format} needs at least one vertex"));
    }
    Ok(())
}
