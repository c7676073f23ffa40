//! What the constructions share: the size of a whole rectangle, and a search of a small one.

use alcuin_analysis::Budget;
use alcuin_analysis::blocks::Blocks;
use alcuin_analysis::tours::{Method, Outcome, Question, find};
use alcuin_graph::{Graph, Vertex};

/// The rows and columns, if the graph is a knight's on a whole rectangle with its cells in reading order.
pub(crate) fn rectangle(graph: &Graph) -> Result<[u32; 2], String> {
    let refusal = || "it is for the knight on a whole rectangle".to_owned();
    let corner = graph.vertices().last().and_then(|last| graph.position(last)).ok_or_else(refusal)?;
    let [columns, rows] = corner.map(|far| far as u32 + 1);
    let is_leap = |(a, b): (Vertex, Vertex)| {
        (a / columns).abs_diff(b / columns) * (a % columns).abs_diff(b % columns) == 2
    };
    let leaps = |down: u32, across: u32| {
        4 * rows.saturating_sub(down) as usize * columns.saturating_sub(across) as usize
    };
    let is_whole = graph.vertex_count() == rows as usize * columns as usize
        && graph.arcs().items().len() == leaps(1, 2) + leaps(2, 1);
    (is_whole && graph.arcs().pairs().all(is_leap)).then_some([rows, columns]).ok_or_else(refusal)
}

/// A tour of a small graph, by search.
pub(crate) fn search(graph: &Graph, question: &Question) -> Option<Vec<Vertex>> {
    let blocks = Blocks::of(graph.underlying(), None);
    let mut budget = Budget::steps(100_000_000 + 20_000 * graph.vertex_count() as u64);
    match find(graph, &blocks, question, Method::Auto, &mut Vec::new(), &mut budget) {
        Ok(Outcome::Found(tour)) => Some(tour.vertices),
        _ => None,
    }
}
