//! Applies a source's transforms to its graph.

use alcuin_graph::{Graph, Setting};

use crate::transform::Transform;
use crate::{Error, Source, SourceOptions};

impl Source {
    /// Refuses a job that needs something of the puzzle itself.
    pub fn require_no_transform(&self, needed: &str) -> Result<(), Error> {
        if self.options.transforms.is_empty() {
            return Ok(());
        }
        let reason =
            format!("{} leaves only a graph of the puzzle, and this needs {needed}", Setting::Transform);
        Err(Error::invalid(reason).about(self.record().label()))
    }
}

/// The graph after each of the source's transforms in turn. `outright` are the options without a puzzle file's.
pub(crate) fn transformed(
    mut graph: Graph,
    source: &Source,
    outright: &SourceOptions,
) -> Result<Graph, Error> {
    for transform in &source.options.transforms {
        graph = transform.apply(&graph, source.memory)?;
        if source.options.simple {
            graph = graph.simplified();
        }
    }
    if outright.make_new_vertices() {
        graph.mark_ends(outright.start.as_deref(), &outright.goals).map_err(|error| {
            let example = graph.vertices().next().map(|vertex| format!(", such as `{}`", graph.name(vertex)));
            let example = example.filter(|_| error.nearest.is_none()).unwrap_or_default();
            Error::invalid(format!(
                "a start or goal names a vertex that {} makes{example}, and {error}",
                Setting::Transform
            ))
        })?;
    }
    Ok(graph)
}

/// A title, with what has been made of its graph.
pub(crate) fn titled(title: &str, transforms: &[Transform]) -> String {
    let made: Vec<_> = transforms.iter().rev().map(|transform| transform.noun()).collect();
    match (title, made.join(" of the ")) {
        (_, made) if made.is_empty() => title.into(),
        ("", made) => format!("The {made}"),
        (_, made) => format!("{title}: the {made}"),
    }
}
