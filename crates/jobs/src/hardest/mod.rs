//! The best level on a board: among the states that the start can reach, those farthest from a goal.

mod json;
mod request;
mod text;
mod verify;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use alcuin_family::solve::Task;
use alcuin_graph::{Graph, Vertex};
use alcuin_report::Budget;
use alcuin_source::{Blueprint, Built, Error, Source, Subject};
use itertools::Itertools;

pub(crate) use self::json::Json;
pub use self::request::HardestOptions;
use self::request::Request;
pub(crate) use self::verify::verify;
use crate::output::write_whole;
use crate::solve::{require_searchable, solve_task};
use crate::to_goal::{self, Remaining};
use crate::{Solution, SolveOptions};

/// The starts that are farthest from a goal. It displays as the text that `alcuin hardest` prints.
#[derive(Clone)]
pub struct Hardest {
    built: Arc<Built>,
    blueprint: Blueprint,
    request: Request,
    starts: Vec<Vertex>,
    /// From the first of them.
    solution: Option<Solution>,
    /// From the source's own start.
    own: Option<Remaining>,
}

/// Builds the graph, and finds the states from which the best solution is longest, or with costs, dearest.
pub fn hardest(source: &Source, options: &HardestOptions) -> Result<Hardest, Error> {
    let pending = source.open()?.single()?;
    let blueprint = pending.blueprint();
    let built = Arc::new(pending.build()?);
    run(built.clone(), blueprint, &options.0).map_err(|error| error.about(&built.about.label))
}

fn run(built: Arc<Built>, blueprint: Blueprint, request: &Request) -> Result<Hardest, Error> {
    let graph = &*built.graph;
    require_goals(&built)?;
    let remaining = if graph.has_costs() { to_goal::by_cost(graph) } else { to_goal::by_moves(graph) };
    let solvable = reachable(graph).filter_map(|vertex| Some((vertex, remaining[vertex as usize]?.cost)));
    let starts =
        solvable.max_set_by_key(|&(_, cost)| cost).into_iter().map(|(vertex, _)| vertex).collect_vec();
    let options = SolveOptions::new().budget(Budget::Unlimited);
    let solve =
        |&start: &Vertex| solve_task(&Subject::Graph(built.clone()), task_from(&built, start), &options);
    let solution = starts.first().map(solve).transpose()?;
    let own = graph.start().and_then(|start| remaining[start as usize]);
    Ok(Hardest { built, blueprint, request: request.clone(), starts, solution, own })
}

fn require_goals(built: &Built) -> Result<(), Error> {
    require_searchable(built, None).map_err(Error::invalid)?;
    let none = || Error::invalid(format!("there is no goal; give {}", alcuin_graph::Setting::Goal));
    built.graph.goals().map(drop).ok_or_else(none)
}

/// The vertices that the start can reach, or all if there is no start.
fn reachable(graph: &Graph) -> impl Iterator<Item = Vertex> {
    let mut is_reached = vec![graph.start().is_none(); graph.vertex_count()];
    let mut pending = Vec::from_iter(graph.start());
    while let Some(tail) = pending.pop() {
        if !std::mem::replace(&mut is_reached[tail as usize], true) {
            pending.extend(graph.arcs()[tail].iter().filter(|&&head| !is_reached[head as usize]));
        }
    }
    graph.vertices().filter(move |&vertex| is_reached[vertex as usize])
}

fn task_from(built: &Built, start: Vertex) -> Task {
    let rules = built.instance.as_ref().and_then(|instance| instance.rules());
    let opening = rules.and_then(|rules| rules.opening(Some(&built.graph.name(start))));
    Task::in_graph(built.graph.clone(), start, built.about.memory).opening_with(opening)
}

impl Hardest {
    /// The names of all the hardest starts. There are none if no goal can be reached.
    pub fn starts(&self) -> impl ExactSizeIterator<Item = String> {
        self.starts.iter().map(|&vertex| self.built.graph.name(vertex))
    }

    /// The best solution from the first of them.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// Writes a puzzle file that begins at the first of them. Its name must end in `.toml`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let in_source = |error: Error| error.about(&self.built.about.label);
        let start =
            self.starts().next().ok_or_else(|| in_source(Error::invalid("no goal can be reached")))?;
        let text = self.blueprint.puzzle_file(&start, path).map_err(in_source)?;
        write_whole(path, |out| out.write_all(text.as_bytes()))
    }

    /// Whatever was skipped or had to be guessed when the source was read.
    pub fn warnings(&self) -> &[String] {
        &self.built.about.warnings
    }
}

impl fmt::Debug for Hardest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Hardest")
            .field("starts", &self.starts.len())
            .field("solution", &self.solution)
            .finish()
    }
}
