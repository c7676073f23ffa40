//! The graph of every legal state. Its vertices are the ranks, so it needs no table and stores no state.

use std::sync::Arc;

use alcuin_graph::{Backdrop, Graph, Naming, Point, Vertex};
use alcuin_puzzle::{Ranking, Rules, RulesError, Size, Successors};
use rayon::prelude::*;

use crate::assembly::{Assembly, BATCH};
use crate::limits::watch;
use crate::{BuildError, Request, require_room};

/// Builds the graph of all the states of a ranked puzzle.
pub fn build_all(rules: &Arc<dyn Rules>, request: &Request) -> Result<Graph, BuildError> {
    let outline = rules.outline();
    let ranking =
        rules.ranking().ok_or_else(|| RulesError::fault("the puzzle cannot list all its states"))?;
    let count = ranking.count();
    let foreseen = outline.size.unwrap_or(Size::new(0.0, 1.0));
    let size = Size::new(foreseen.states.max(count as f64), foreseen.moves_per_state);
    require_room(size, request.memory)?;

    let batch = ((1 << 17) as f64 / size.moves_per_state).clamp(1.0, BATCH as f64) as u64;
    let mut assembly = Assembly::new(outline);
    let [mut ready, mut coming] =
        [(); 2].map(|()| vec![Successors::new(Some(1)); 4 * rayon::current_num_threads()]);
    let round = batch * ready.len() as u64;
    // One round of batches is expanded while the one before it is appended.
    for first in (0..count + round).step_by(round as usize) {
        let expand = |(index, out): (usize, &mut Successors)| {
            let first = first + index as u64 * batch;
            ranking.expand(first..count.min(first + batch), out);
        };
        let append =
            |batch: &Successors| assembly.add(batch, batch.states.iter().map(|rank| rank[0] as Vertex));
        rayon::join(|| ready.iter().for_each(append), || coming.par_iter_mut().enumerate().for_each(expand));
        std::mem::swap(&mut ready, &mut coming);
        watch(assembly.arcs.len(), assembly.arcs.items().len(), assembly.cost_bytes(), request.memory)?;
    }
    let naming = Arc::new(RankNames { rules: rules.clone(), backdrop: request.backdrop });
    assembly.finish(request, naming, |state| Some(ranking.rank(state) as Vertex))
}

struct RankNames {
    rules: Arc<dyn Rules>,
    backdrop: Backdrop,
}

impl RankNames {
    fn ranking(&self) -> &dyn Ranking {
        self.rules.ranking().expect("the graph was built from it")
    }
}

impl Naming for RankNames {
    fn write_name(&self, vertex: Vertex, out: &mut String) {
        self.ranking().write_state(vertex.into(), out);
    }

    fn find(&self, name: &str) -> Result<Option<Vertex>, String> {
        Ok(Some(self.ranking().rank(&self.rules.parse_state(name)?) as Vertex))
    }

    fn position(&self, vertex: Vertex) -> Option<Point> {
        self.rules.position(&self.ranking().unrank(vertex.into()))
    }

    fn labels(&self, vertex: Vertex) -> Option<Vec<String>> {
        Some(self.rules.name_moves(&self.ranking().unrank(vertex.into())))
    }

    fn backdrop(&self) -> Backdrop {
        self.backdrop
    }
}
