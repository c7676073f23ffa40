//! Runs sections of the report on a source's graph, with what its family knows.

use std::sync::Arc;

use alcuin_report::{GroupSizes, Options, Report};
use alcuin_source::{Built, Error, Pending, Subject};

use crate::Graph;
use crate::constructed::known_to_family;

pub(crate) fn run_sections(graph: &Graph, options: Options) -> Result<Report, Error> {
    let options = with_what_the_family_knows(options, graph);
    alcuin_report::analyze(graph.inner(), &options).map_err(|reason| graph.refusal(reason))
}

/// The group comes from the rules, and for that alone `Report::graph` promises an empty graph in place of the puzzle's.
pub(crate) fn graph_for(pending: Pending, is_needed: bool) -> Result<Graph, Error> {
    if is_needed {
        return Graph::build(pending);
    }
    Ok(Graph(match pending.subject()? {
        Subject::Graph(built) => built,
        Subject::Puzzle(puzzle) => Arc::new(Built {
            about: puzzle.about.clone(),
            graph: Arc::new(alcuin_graph::Graph::undirected(0, [])),
            instance: Some(puzzle.instance.clone()),
            is_whole: true,
        }),
    }))
}

pub(crate) fn with_what_the_family_knows(mut options: Options, graph: &Graph) -> Options {
    options.memory = graph.about().memory;
    options.wording = graph.about().wording;
    if let Some(mut budget) = options.group_budget() {
        let sizes = |group: alcuin_family::Group| GroupSizes {
            order: group.order,
            states: group.states,
            arrangements: group.arrangements,
        };
        options.group = graph.0.expert().group(&mut budget).map(|group| group.map(sizes));
    }
    if options.wants_tours() {
        options.known_tour = known_to_family(&graph.0);
    }
    options
}
