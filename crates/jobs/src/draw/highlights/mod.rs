//! What a picture can pick out. Where a graph has none of it, the highlight says so.

mod invariants;
mod parts;
mod routes;
mod structure;

use alcuin_analysis::Budget;
use alcuin_graph::Setting::Over;
use alcuin_graph::words::{grouped, unknown};
use alcuin_graph::{Graph, NONE, Vertex};
use alcuin_render::{Highlight, Ink, MOST_TEXTS};
use alcuin_report::Names;
use alcuin_source::Built;
use itertools::Itertools;

use self::parts::Made;

pub(crate) use self::parts::{classes, shaded, steps, visit_numbers};
pub(super) use self::routes::shortest_paths;

type Maker = fn(&Built, &mut Budget) -> Made;

/// The steps for a highlight that was asked for.
const STEPS: u64 = 1_000_000_000;

/// Those that a page offers unasked.
pub(super) const USUAL: [(&str, Maker); 19] = [
    ("solution", routes::solution),
    ("paths", routes::paths),
    ("distances", routes::distances),
    ("dijkstra", routes::dijkstra),
    ("play", routes::play),
    ("tree", routes::tree),
    ("depth-first", routes::depth_first),
    ("wall", routes::wall),
    ("filling", routes::filling),
    ("cuts", structure::cuts),
    ("separator", structure::separator),
    ("colouring", structure::colouring),
    ("kuratowski", structure::kuratowski),
    ("tour", routes::tour),
    ("visits", routes::visits),
    ("twins", structure::twins),
    ("independent", structure::independent),
    ("dominating", structure::dominating),
    ("labels", labels),
];

/// Those that are shown only when they are named.
const ON_REQUEST: [(&str, Maker); 8] = [
    ("matching", invariants::matching),
    ("clique", invariants::clique),
    ("edge-colouring", invariants::edge_colouring),
    ("spanning", invariants::spanning),
    ("flow", invariants::flow),
    ("order", invariants::order),
    ("faces", invariants::faces),
    ("canonical", structure::canonical),
];

/// All of these together.
pub(super) fn named(built: &Built, names: &[String]) -> Made {
    let maker = |name: &String| {
        // A section's name is taken for that of its highlight.
        let spelt = if name == "cliques" { "clique".into() } else { name.replace('_', "-") };
        let all = || USUAL.iter().chain(&ON_REQUEST);
        let found = all().find(|(known, _)| *known == spelt).map(|&(_, make)| make);
        found.ok_or_else(|| unknown("highlight", name, &all().map(|&(known, _)| known).collect_vec()))
    };
    let makers: Vec<_> = names.iter().map(maker).try_collect()?;
    let mut all = Highlight::default();
    for make in makers {
        all = all.and(make(built, &mut Budget::steps(STEPS))?);
    }
    Ok(all)
}

fn labels(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    if !graph.has_labels() && !graph.has_costs() {
        return Err("its edges have no labels or costs to show".into());
    }
    let mut highlight = Highlight::default();
    if graph.edge_count() > MOST_TEXTS {
        highlight.remark = format!("{} edges are too many to label", grouped(graph.edge_count()));
    }
    highlight.shows_labels = true;
    Ok(highlight)
}

/// For a picture of `larger`: what of it `graph` lacks.
pub(super) fn forbidden(graph: &Graph, larger: &Graph) -> Made {
    let mut own = vec![None; larger.vertex_count()];
    for vertex in graph.vertices() {
        let lacking = |error| format!("{Over} needs a graph with all its states, but {error}");
        let place = larger.find(&graph.name(vertex)).map_err(lacking)?;
        own[place as usize] = Some(vertex);
    }
    let mut places = vec![NONE; graph.vertex_count()];
    for (place, vertex) in (0..).zip(&own).filter_map(|(place, vertex)| Some((place, (*vertex)?))) {
        places[vertex as usize] = place;
    }
    let is_lacking = |&(tail, head): &(Vertex, Vertex)| {
        !larger.arcs()[places[tail as usize]].contains(&places[head as usize])
    };
    if let Some((tail, head)) = graph.arcs().pairs().find(is_lacking) {
        let [tail, head] = [tail, head].map(|vertex| Names(graph).one(vertex));
        return Err(format!(
            "{Over} needs a graph with all its moves, but there is none from {tail} to {head}"
        ));
    }
    let is_allowed = |&(tail, head): &(Vertex, Vertex)| {
        own[tail as usize]
            .zip(own[head as usize])
            .is_some_and(|(tail, head)| graph.arcs()[tail].contains(&head))
    };
    let states = larger.vertices().filter(|&vertex| own[vertex as usize].is_none());
    let moves = larger.arcs().pairs().filter(|arc| !is_allowed(arc)).map(Into::into);
    Ok(Highlight::default().fill(Ink::Grey, "forbidden state", states).line(
        Ink::Grey,
        "forbidden move",
        moves,
    ))
}
