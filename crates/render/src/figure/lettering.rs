//! Writes labels and costs on edges, where they cover neither a vertex nor each other.

use std::collections::BTreeMap;

use alcuin_graph::{Cost, Edge, Graph, escape};
use itertools::Itertools;
use kurbo::ParamCurve;

use super::authored;
use super::style::Style;
use crate::drawing::{Drawing, Link, Node};
use crate::item::tidy_point;
use crate::twin_numbers;

/// The most edges that get a text.
pub const MOST_TEXTS: usize = 200;

/// The text of each edge. If there is room for names, costs and a DOT file's labels are shown unasked.
pub(super) fn texts(graph: &Graph, style: &Style, is_roomy: bool) -> Vec<Option<String>> {
    let is_asked = style.highlight.shows_labels;
    if graph.edge_count() > MOST_TEXTS || !(is_asked || is_roomy) {
        return Vec::new();
    }
    let mut twins_met = BTreeMap::new();
    let text = |((edge, label), number): ((Edge, Option<String>), usize)| {
        let twins = twins_met.entry((edge.tail, edge.head, graph.cost(edge.arc))).or_insert(0);
        *twins += 1;
        let label = label.filter(|_| is_asked).map(|label| both_ways(graph, edge, *twins - 1, label));
        let label = authored::edge_label(graph, edge).or(label);
        let note = style.highlight.edge_notes.get(&([edge.tail, edge.head], number)).cloned();
        let cost = note.or_else(|| graph.has_costs().then(|| short_cost(graph.cost(edge.arc))));
        let text =
            [label, cost].into_iter().flatten().dedup().reduce(|label, cost| format!("{label} ({cost})"))?;
        Some(escape::terminal(&text).into_owned())
    };
    graph.labelled_edges().zip(twin_numbers(graph)).map(text).collect()
}

/// A cost with no more digits than a picture has room for.
pub fn short_cost(cost: Cost) -> String {
    let cost = cost.to_float();
    match cost.abs() {
        0.0 | 0.01.. => format!("{cost:.4}").trim_end_matches('0').trim_end_matches('.').into(),
        _ => format!("{cost:.2e}"),
    }
}

/// A move and its undoing share an undirected edge, and so its label: `disc 1 to peg 1/2`.
fn both_ways(graph: &Graph, edge: Edge, twin: usize, forth: String) -> String {
    let arcs_back = graph.arcs_from(edge.head).zip(graph.labels_from(edge.head));
    let mut twins =
        arcs_back.filter(|(arc, _)| arc.head == edge.tail && graph.cost(arc.arc) == graph.cost(edge.arc));
    let back = twins.nth(twin).and_then(|(_, label)| label);
    let Some(back) = back.filter(|back| !graph.is_directed() && edge.tail != edge.head && *back != forth)
    else {
        return forth;
    };
    let [first, second] = if forth < back { [&forth, &back] } else { [&back, &forth] };
    let words = first.split_inclusive(' ').zip(second.split_inclusive(' '));
    let common: usize = words.take_while(|(a, b)| a == b).map(|(word, _)| word.len()).sum();
    let (own, other) = (&first[common..], &second[common..]);
    let stroke = if own.contains(' ') || other.contains(' ') { " / " } else { "/" };
    format!("{first}{stroke}{other}")
}

/// Says whether there was room for all.
pub(super) fn letter_edges(drawing: &mut Drawing, style: &Style, texts: &[Option<String>]) -> bool {
    if texts.iter().all(Option::is_none) {
        return true;
    }
    // An arrowhead, or a stub of the edge, stays in view beside each vertex.
    let room = |node: &Node| node.bounds().inflate(node.look.radii.y / 3.0, node.look.radii.y / 3.0);
    let mut taken = drawing.nodes.iter().map(room).collect_vec();
    let mut is_all_placed = true;
    for (link, text) in drawing.links.iter_mut().zip(texts) {
        let Some(text) = text else { continue };
        let places = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].map(|share| tidy_point(link.curve.eval(share)));
        let is_free = |middle: &_| {
            let plate = Link::plate(text, *middle).inflate(1.013, 1.013);
            let hides_tip = link.arrows[1] && plate.inflate(8.0, 8.0).contains(link.curve.p3);
            !hides_tip && taken.iter().all(|other| !other.overlaps(plate))
        };
        let place = places.into_iter().find(is_free);
        is_all_placed &= place.is_some();
        taken.extend(place.map(|middle| Link::plate(text, middle)));
        link.text = place.map(|middle| (text.clone(), middle, style.theme.palette().text));
    }
    is_all_placed
}
