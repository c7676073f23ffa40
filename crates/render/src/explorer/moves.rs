//! The moves of a page. They are numbered state after state, and each field is a list in that order.

use std::collections::{BTreeMap, HashMap, VecDeque};

use itertools::Itertools;
use kurbo::ParamCurve;
use serde_json::{Value, json};

use super::Guide;
use super::numbers::number;
use super::table::Table;
use crate::Figure;
use crate::drawing::Link;

pub(super) fn describe(figure: &Figure, guide: &Guide) -> Value {
    let moves = || guide.moves.iter().flatten();
    let mut names = Table::new();
    let labels = moves().map(|step| names.number(step.label.as_deref().unwrap_or_default())).collect_vec();
    let mut poses = Vec::new();
    for pose in &guide.poses {
        let labels = pose.steps.iter().map(|(name, _)| names.number(name)).collect_vec();
        let onward = pose.steps.iter().map(|&(_, pose)| pose).collect_vec();
        poses.push(json!({ "state": pose.vertex, "labels": labels, "onward": onward }));
    }
    let costs =
        figure.graph.has_costs().then(|| moves().map(|step| number(step.cost.to_float())).collect_vec());
    json!({
        "counts": guide.moves.iter().map(Vec::len).collect_vec(),
        "heads": moves().map(|step| step.head).collect_vec(),
        "labels": labels,
        "names": names.into_entries(),
        "costs": costs,
        "best": moves().map(|step| if step.is_best { '1' } else { '0' }).collect::<String>(),
        "next": guide.next,
        "bends": bends(figure, guide),
        "poses": poses,
    })
}

/// For each arc of the figure's graph, the number of its move.
pub(super) fn of_arcs(guide: &Guide) -> Vec<usize> {
    guide.moves.iter().flatten().positions(|step| (step.head as usize) < guide.moves.len()).collect()
}

/// The moves whose edges the figure curves, so that parallel ones stay apart on the page too.
fn bends(figure: &Figure, guide: &Guide) -> BTreeMap<usize, f64> {
    let mut bends = BTreeMap::new();
    if figure.drawing.links.iter().all(|link| link.is_straight) {
        return bends;
    }
    let mut between: HashMap<_, VecDeque<f64>> = HashMap::new();
    for (edge, link) in figure.graph.edges().zip(&figure.drawing.links) {
        let bend = bend(figure, link);
        between.entry((edge.tail, edge.head)).or_default().push_back(bend);
        if !figure.graph.is_directed() && edge.tail != edge.head {
            between.entry((edge.head, edge.tail)).or_default().push_back(-bend);
        }
    }
    for (ends, step) in figure.graph.arcs().pairs().zip(of_arcs(guide)) {
        let bend = between.get_mut(&ends).and_then(VecDeque::pop_front);
        if let Some(bend) = bend.filter(|&bend| bend != 0.0) {
            bends.insert(step, bend);
        }
    }
    bends
}

/// How far the middle of a link lies to the right of the line between its ends, as a share of that line.
fn bend(figure: &Figure, link: &Link) -> f64 {
    let [tail, head] = link.ends.map(|end| figure.drawing.nodes[end].centre);
    if link.is_straight || tail == head {
        return 0.0;
    }
    let chord = head - tail;
    let share = chord.cross(link.curve.eval(0.5) - tail) / chord.hypot2();
    (100.0 * share + 0.013).round() / 100.0
}
