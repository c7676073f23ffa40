//! Many graphs in one picture.

use alcuin_graph::Setting::{self, Filter};
use alcuin_graph::words::{counted, grouped};
use alcuin_render::{Drawing, Highlight};
use alcuin_source::{Error, ErrorKind};
use itertools::Itertools;
use rayon::prelude::*;

use super::motif::Motif;
use super::{Composition, DrawOptions, Picture};
use crate::{Graph, Graphs};

const MOST_GRAPHS: usize = 1_000;
/// Of all the graphs together.
const MOST_VERTICES_AND_EDGES: usize = 200_000;

struct Sheet {
    graphs: Vec<Graph>,
    title: String,
}

impl Graphs {
    /// A sheet with a small picture of each, for up to 1,000. The one graph of a source has its own
    /// [picture](Graph::picture), unless there are conditions.
    pub fn picture(mut self, options: &DrawOptions) -> Result<Picture, Error> {
        if !self.is_filtered() && self.stream.has_puzzles() {
            return Ok(Graph::build(self.stream.single()?)?.picture(options));
        }
        let mut graphs = Vec::new();
        let mut size = 0;
        for graph in self.by_ref() {
            let graph = graph?;
            size += graph.vertex_count() + graph.edge_count();
            if graphs.len() == MOST_GRAPHS || (size > MOST_VERTICES_AND_EDGES && !graphs.is_empty()) {
                return Err(too_many());
            }
            graphs.push(graph);
        }
        let count = counted(graphs.len(), "graph");
        let title = match (&graphs[..], self.sieve.phrases()) {
            ([only], []) => return Ok(only.picture(options)),
            (_, []) => count,
            (_, phrases) => {
                format!(
                    "{} of {} with {}",
                    grouped(graphs.len()),
                    counted(self.sieve.read, "graph"),
                    phrases.join(" and ")
                )
            }
        };
        let mut warnings = graphs.iter().flat_map(Graph::warnings).unique().cloned().collect_vec();
        warnings
            .extend(graphs.is_empty().then(|| "no graph meets the conditions, so the sheet is empty".into()));
        Ok(Picture { warnings, ..Picture::of(Sheet { graphs, title }, options) })
    }
}

fn too_many() -> Error {
    let message = format!(
        "a sheet has room for {}, with {} vertices and edges in all; choose fewer with {Filter}, by a key of the report or by `source.index`",
        counted(MOST_GRAPHS, "graph"),
        grouped(MOST_VERTICES_AND_EDGES),
    );
    Error::new(ErrorKind::TooLarge, message)
}

impl Motif for Sheet {
    fn still(&self, options: &DrawOptions) -> Result<Drawing, Error> {
        if options.boards {
            return Err(Error::invalid(format!("{} cannot apply to a sheet of graphs", Setting::Boards)));
        }
        let mut each = options.clone();
        let title = each.take_title().unwrap_or_else(|| self.title.clone());
        let compose = |graph: &Graph| {
            let mut composition = Composition::new(graph, &each, Highlight::default())?;
            composition.style.title = caption(graph);
            composition.style.is_thumbnail = true;
            Ok(composition)
        };
        let compositions: Vec<_> = self.graphs.iter().map(compose).try_collect()?;
        let figures: Vec<_> = compositions.par_iter().map(Composition::figure).collect();
        Ok(alcuin_render::sheet(figures.into_iter().try_collect()?, &title, options.chosen_theme()?))
    }
}

/// Its number in its source, by which it can be found again.
fn caption(graph: &Graph) -> String {
    graph.about().record.index.unwrap_or(1).to_string()
}
