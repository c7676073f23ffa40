//! The walker who never steps straight back, unless there is no other way.

use std::sync::Arc;

use alcuin_graph::{Graph, Numbered, Rows, Vertex, memory_needed};

use crate::play::Play;
use crate::{Budget, Spent};

/// The graph on which the ordinary walk is that walker's: a vertex for each arc that he may just have taken, and
/// one for the start.
pub fn without_return(play: &Play, memory: u64, budget: &mut Budget) -> Result<Graph, Spent> {
    let (graph, arcs) = (play.graph(), play.graph().arcs());
    let size = arcs.items().iter().map(|&head| 1 + arcs.degree(head)).sum::<usize>();
    budget.spend(4 * size)?;
    if memory_needed(arcs.items().len() as u64, size as u64) > memory
        || size as u64 > alcuin_graph::MAX_VERTICES
    {
        return Err(Spent);
    }
    let mut onward = Rows::default();
    for (from, here) in arcs.pairs() {
        let is_cornered = arcs[here].iter().all(|&head| head == from);
        onward.push_row(
            graph
                .arcs_from(here)
                .filter(|edge| edge.head != from || is_cornered)
                .map(|edge| edge.arc as Vertex),
        );
    }
    onward.push_row(arcs.span(play.start()).map(|arc| arc as Vertex));
    let count = onward.len() as Vertex;
    let mut walked = Graph::new(true, onward, None, Arc::new(Numbered { count, ..Numbered::default() }));
    walked.set_start(count - 1);
    walked.set_goals(
        (0..)
            .zip(arcs.items().iter().chain([&play.start()]))
            .filter(|(_, here)| play.is_goal(**here))
            .map(|(arc, _)| arc)
            .collect(),
    );
    Ok(walked)
}
