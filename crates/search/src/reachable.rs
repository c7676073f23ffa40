//! The graph of what the start can reach, numbered breadth-first.

use std::sync::Arc;
use std::time::{Duration, Instant};

use alcuin_graph::Setting::TimeLimit;
use alcuin_graph::words::grouped;
use alcuin_graph::{Backdrop, Graph, Naming, Point, Vertex};
use alcuin_puzzle::{Rules, RulesError, States, Successors};
use rayon::prelude::*;

use crate::assembly::{Assembly, BATCH};
use crate::limits::watch;
use crate::table::StateTable;
use crate::{BuildError, Request, require_room};

/// Fewer states than this are not worth waking a thread for.
const SMALLEST_BATCH: usize = 128;

/// Builds the graph of the states that the start can reach, through goals too.
pub fn build_reachable(rules: &Arc<dyn Rules>, request: &Request) -> Result<Graph, BuildError> {
    let outline = rules.outline();
    let mut table = StateTable::new(outline.width);
    if let Some(size) = outline.size {
        require_room(size, request.memory)?;
        table.reserve(size.states as usize);
    }
    let mut assembly = Assembly::new(outline);
    let start = request.start.as_ref().unwrap_or(&outline.start);
    explore(&**rules, start, &mut table, &mut assembly, request.memory, request.time_limit)?;
    if rules.outline().cost_places != outline.cost_places {
        // Costs came to light on the way, and the assembly has not kept them.
        drop((table, assembly));
        return build_reachable(rules, request);
    }
    if rules.is_external() {
        assembly.require_symmetric_costs(|vertex| rules.name_state(table.states.get(vertex as usize)))?;
    }
    let (opening, backdrop) = (request.opening.clone(), request.backdrop);
    let naming = Arc::new(StateNames { rules: rules.clone(), table, opening, backdrop });
    assembly.finish(request, naming.clone(), |state| naming.table.find(state))
}

/// The names of the few thousand states nearest the puzzle's start, among which to look for a mistyped one.
pub fn nearby_names(rules: &dyn Rules) -> Vec<String> {
    let mut table = StateTable::new(rules.outline().width);
    // Running out of this small allowance is what ends the search.
    _ = explore(
        rules,
        &rules.outline().start,
        &mut table,
        &mut Assembly::new(rules.outline()),
        2 << 20,
        Some(Duration::from_secs(2)),
    );
    table.states.iter().take(20_000).map(|state| rules.name_state(state)).collect()
}

fn explore(
    rules: &dyn Rules,
    start: &[u64],
    table: &mut StateTable,
    assembly: &mut Assembly,
    memory: u64,
    time_limit: Option<Duration>,
) -> Result<(), BuildError> {
    let began = Instant::now();
    let width = rules.outline().width;
    let mut frontier = States::new(width);
    table.add(start);

    let (mut workers, mut heads) = (Vec::new(), Vec::new());
    let (mut ready, mut coming) = (Vec::<Successors>::new(), Vec::new());
    // A state may have millions of moves, so the batches start small and follow what they yield.
    let (mut expanded, mut largest) = (0, 1);
    // One round of batches is expanded, from a copy of its states, while the round before it is numbered.
    while assembly.arcs.len() < table.states.len() {
        let (known, threads) = (table.states.len(), rayon::current_num_threads());
        if time_limit.is_some_and(|limit| began.elapsed() > limit) {
            let (count, last) = (grouped(known), rules.name_state(table.states.get(known - 1)));
            return Err(RulesError::limit(format!(
                "time ran out after {count} states, of which the last was {last:.300}; try a longer {TimeLimit}"
            ))
            .into());
        }
        frontier.clear();
        (expanded..known.min(expanded + threads * largest))
            .for_each(|index| frontier.push(table.states.get(index)));
        expanded += frontier.len();
        let batch = frontier.len().div_ceil(threads).max(SMALLEST_BATCH).min(largest);
        coming.resize_with(frontier.len().div_ceil(batch), || Successors::new(width));
        while workers.len() < coming.len() {
            workers.push(rules.worker()?);
        }
        let is_small = coming.len() <= 1;
        let expand = || {
            workers.par_iter_mut().zip(&mut coming).enumerate().try_for_each(|(index, (worker, out))| {
                worker.expand(&frontier, index * batch..frontier.len().min((index + 1) * batch), out)
            })
        };
        let number = || {
            ready.iter().try_for_each(|successors| {
                heads.clear();
                table.intern(&successors.states, |head| heads.push(head));
                assembly.add(successors, heads.iter().copied());
                let other_bytes = table.states.bytes() + assembly.cost_bytes();
                watch(table.states.len(), assembly.arcs.items().len(), other_bytes, memory)
            })
        };
        let (numbered, moved) =
            if is_small { ({ number }(), { expand }()) } else { rayon::join(number, expand) };
        numbered.and(moved.map_err(BuildError::from))?;
        std::mem::swap(&mut ready, &mut coming);
        if let Some(yielded) = ready.first() {
            largest = ((1 << 20) * yielded.counts.len() / (1 + yielded.states.bytes())).clamp(1, BATCH);
        }
    }
    Ok(())
}

struct StateNames {
    rules: Arc<dyn Rules>,
    table: StateTable,
    opening: Option<String>,
    backdrop: Backdrop,
}

impl StateNames {
    fn state(&self, vertex: Vertex) -> &[u64] {
        self.table.states.get(vertex as usize)
    }
}

impl Naming for StateNames {
    fn write_name(&self, vertex: Vertex, out: &mut String) {
        self.rules.write_state(self.state(vertex), out);
    }

    fn find(&self, name: &str) -> Result<Option<Vertex>, String> {
        Ok(self.table.find(&self.rules.parse_state(name)?))
    }

    fn position(&self, vertex: Vertex) -> Option<Point> {
        self.rules.position(self.state(vertex))
    }

    fn labels(&self, vertex: Vertex) -> Option<Vec<String>> {
        Some(self.rules.name_moves(self.state(vertex)))
    }

    fn opening(&self, vertex: Vertex) -> Option<String> {
        self.opening.clone().filter(|_| vertex == 0)
    }

    fn write_step(&self, written: &str, head: Vertex) -> Option<(String, String)> {
        self.rules.write_step(written, self.state(head))
    }

    fn backdrop(&self) -> Backdrop {
        self.backdrop
    }
}
