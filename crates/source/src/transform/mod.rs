//! Graphs that are made of a source's graph, and take its place.

mod dual;
mod line;
mod names;

use std::fmt;
use std::str::FromStr;

use alcuin_graph::words::{bytes, counted, unknown};
use alcuin_graph::{Graph, MAX_ARCS, MAX_VERTICES, Setting, memory_needed};
use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind};

/// A graph that is made of another. It displays as its name in lower case, and is parsed from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Transform {
    /// An edge or arc between two different vertices just where there was none. The names, the start and the goals stay.
    Complement,
    /// A vertex for each edge, named `a-b`, and an edge between two that share an end. In a directed graph, a vertex for
    /// each arc, named `a>b`, and an arc from each to those that go on from it.
    Line,
    /// A vertex for each face of a planar graph, named by its corners, and across each edge one with the same cost and
    /// label. Unless the graph is 3-connected, its other drawings may have other duals.
    Dual,
}

impl Transform {
    const ALL: [Self; 3] = [Self::Complement, Self::Line, Self::Dual];

    fn name(self) -> &'static str {
        match self {
            Self::Complement => "complement",
            Self::Line => "line",
            Self::Dual => "dual",
        }
    }

    pub(crate) fn noun(self) -> &'static str {
        if self == Self::Line { "line graph" } else { self.name() }
    }

    pub(crate) fn apply(self, graph: &Graph, memory: u64) -> Result<Graph, Error> {
        match self {
            Self::Complement => {
                self.require_room(graph.vertex_count(), graph.missing_arcs(), 0, memory)?;
                Ok(graph.complement())
            }
            Self::Line => {
                let name_bytes = names::bytes_for_arcs(graph);
                self.require_room(graph.edge_count(), line::arc_count(graph), name_bytes, memory)?;
                Ok(line::line_graph(graph))
            }
            Self::Dual => {
                let dual = dual::Faces::of(graph).ok_or_else(|| {
                    Error::invalid(format!(
                        "it is not planar, so it has no dual; `draw` with {} shows why",
                        Setting::Show.with("kuratowski")
                    ))
                })?;
                let arcs = 2 * graph.edge_count() as u64;
                self.require_room(dual.count(), arcs, names::bytes_for_arcs(graph), memory)?;
                Ok(dual.graph())
            }
        }
    }

    fn require_room(self, vertices: usize, arcs: u64, name_bytes: u64, limit: u64) -> Result<(), Error> {
        let needed = memory_needed(vertices as u64, arcs).saturating_add(name_bytes);
        let obstacle = if vertices as u64 > MAX_VERTICES || arcs > MAX_ARCS {
            "which is more than a graph can hold".into()
        } else if needed > limit {
            format!("which need {}, and {} is {}", bytes(needed as f64), Setting::Memory, bytes(limit as f64))
        } else {
            return Ok(());
        };
        let size = format!("{} and {}", counted(vertices, "vertex"), counted(arcs, "arc"));
        Err(Error::new(ErrorKind::TooLarge, format!("its {} would have {size}, {obstacle}", self.noun())))
    }
}

impl fmt::Display for Transform {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Transform {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found =
            Self::ALL.into_iter().find(|transform| transform.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| Error::invalid(unknown("transform", text, &Self::ALL.map(Self::name))))
    }
}
