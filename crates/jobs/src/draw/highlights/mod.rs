//! What a picture can pick out. Where a graph has none of it, the highlight says so.

mod invariants;
mod routes;
mod structure;

use alcuin_analysis::Budget;
use alcuin_graph::Setting::{Goal, Over, Start};
use alcuin_graph::words::{grouped, unknown};
use alcuin_graph::{Graph, NONE, Vertex};
use alcuin_render::{Highlight, Ink, MOST_TEXTS};
use alcuin_report::Names;
use alcuin_source::Built;
use itertools::Itertools;

pub(super) use self::routes::shortest_paths;

type Made = Result<Highlight, String>;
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

fn ends(graph: &Graph) -> Result<(Vertex, &[Vertex]), String> {
    let missing = || format!("this picture needs a start and a goal; give {Start} and {Goal}");
    graph.start().zip(graph.goals()).ok_or_else(missing)
}

pub(crate) fn steps(walk: &[Vertex]) -> impl Iterator<Item = [Vertex; 2]> {
    walk.windows(2).map(|step| [step[0], step[1]])
}

/// An edge of the underlying graph may be an arc in either direction.
fn either_way(graph: &Graph, edges: impl Iterator<Item = [Vertex; 2]>) -> impl Iterator<Item = [Vertex; 2]> {
    let ways = 1 + usize::from(graph.is_directed());
    edges.flat_map(move |[a, b]| [[a, b], [b, a]].into_iter().take(ways))
}

/// The number of each vertex along a path, from 1.
pub(crate) fn visit_numbers(path: &[Vertex]) -> Highlight {
    let numbers = path.iter().zip(1..).map(|(&vertex, number): (_, u32)| (vertex, number.to_string()));
    Highlight::default().note("order of visit", numbers)
}

/// Shades for the amount at each vertex, in equal bands. `meaning` words a range.
pub(crate) fn shaded(amounts: &[u32], meaning: impl Fn(String) -> String) -> Highlight {
    let known = || (0..).zip(amounts.iter().copied()).filter(|&(_, amount)| amount != NONE);
    let Some((least, most)) = known().map(|(_, amount)| amount).minmax().into_option() else {
        return Highlight::default();
    };
    let band = (most - least) / Ink::SHADES as u32 + 1;
    let mut highlight = Highlight::default();
    for (shade, from) in (least..=most).step_by(band as usize).enumerate() {
        let range = from..=most.min(from + band - 1);
        let members = known().filter(|(_, amount)| range.contains(amount)).map(|(vertex, _)| vertex);
        let written = [range.start(), range.end()].into_iter().dedup().join("–");
        highlight = highlight.fill(Ink::Shade(shade), meaning(written), members);
    }
    highlight
}

/// A colour for each class. Each shows its name too, where there are more of them than colours.
pub(crate) fn classes(noun: &str, classes: &[(String, Vec<Vertex>)]) -> Highlight {
    let mut highlight = Highlight::default();
    for first in 0..Ink::FILLS {
        let sharing = classes.iter().skip(first).step_by(Ink::FILLS);
        let names =
            sharing.clone().map(|(name, _)| name.as_str()).take(2).chain(sharing.clone().nth(2).map(|_| "…"));
        let members = sharing.flat_map(|(_, members)| members).copied();
        highlight = highlight.fill(Ink::Fill(first), format!("{noun} {}", names.format(", ")), members);
    }
    let notes =
        classes.iter().flat_map(|(name, members)| members.iter().map(|&vertex| (vertex, name.clone())));
    highlight.note(noun, notes.filter(|_| classes.len() > Ink::FILLS))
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
