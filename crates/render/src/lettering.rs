//! Writes labels on edges, where they cover neither a vertex nor each other.

use alcuin_graph::{Point, escape};
use unicode_width::UnicodeWidthStr;

use crate::Picture;
use crate::picture::tidy;

/// The most edges that get a text.
pub const MOST_TEXTS: usize = 200;

/// Half the width and height of a text on an edge.
pub(crate) fn half_size(text: &str) -> Point {
    [3.4 * text.width() as f64 + 2.0, 7.0]
}

impl Picture<'_> {
    /// Gives each edge its label, or else its cost. Returns whether there was room for all.
    pub(crate) fn letter_edges(&mut self) -> bool {
        let graph = self.graph;
        let mut taken: Vec<_> = self.nodes.iter().map(|node| (node.centre, node.radii)).collect();
        let mut fits = true;
        for (curve, (edge, label)) in
            self.curves.iter_mut().zip(graph.labelled_edges()).filter(|_| graph.edge_count() <= MOST_TEXTS)
        {
            let cost = graph.has_costs().then(|| {
                format!("{:.6}", graph.cost(edge.arc).to_float())
                    .trim_end_matches('0')
                    .trim_end_matches('.')
                    .to_owned()
            });
            let Some(text) =
                [label, cost].into_iter().flatten().reduce(|label, cost| format!("{label} ({cost})"))
            else {
                continue;
            };
            let text = escape::terminal(&text).into_owned();
            let half = half_size(&text);
            let is_clear = |at: &Point| {
                taken.iter().all(|(centre, radii)| {
                    (0..2).any(|axis| (at[axis] - centre[axis]).abs() > half[axis] + radii[axis] + 1.03)
                })
            };
            let place =
                [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].into_iter().map(|t| curve.at(t).map(tidy)).find(is_clear);
            fits &= place.is_some();
            taken.extend(place.map(|at| (at, half)));
            curve.label = place.map(|at| (text, at));
        }
        fits
    }
}
