//! `alcuin draw`.

use std::io::Write;
use std::path::Path;

use alcuin::__private::read_bytes;
use alcuin::DrawOptions;
use clap::Args;

use crate::failure::Failure;
use crate::picture::PictureFlags;
use crate::selection::Selection;
use crate::shape::{SourceFlags, load};
use crate::warnings::warn;

pub const HELP: &str = "\
A name that ends in .html makes a page to explore the puzzle in.
A source of several graphs makes a sheet.

Highlights:
  solution, paths, distances, dijkstra, play, tree, depth-first, wall, filling, cuts, separator,
  colouring, kuratowski, tour, visits, twins, independent, dominating, labels, matching, clique,
  edge-colouring, spanning, flow, order, faces, canonical

Examples:
  alcuin draw rooms.csv --from Hall --to Vault --show solution,labels -o rooms.pdf
  alcuin draw level.toml --state start -o level.png
  alcuin draw level.toml -o level.html";

#[derive(Args)]
#[command(mut_arg("output", |output| output.required(true)))]
pub struct Draw {
    /// A recipe, a file, or - for standard input
    #[arg(required_unless_present = "rules")]
    source: Option<String>,
    /// Use own, levels, columns, planar, circle or stress; or Graphviz's dot, neato, fdp, sfdp, circo or twopi
    #[arg(long, value_name = "NAME")]
    layout: Option<String>,
    /// Place the vertices by a table with a name, x and y on each row
    #[arg(long, value_name = "FILE")]
    positions: Option<String>,
    /// Pick out one or more of the highlights below, with commas between them
    #[arg(long, value_name = "WHAT")]
    show: Vec<String>,
    /// Mark a vertex A, an edge A--B or a path A--B--C; repeat it for more
    #[arg(long, value_name = "WHAT", allow_hyphen_values = true)]
    mark: Vec<String>,
    /// Draw each vertex of a small graph as its board
    #[arg(long)]
    boards: bool,
    /// Draw only the board of this state, or of `start`
    #[arg(long, value_name = "STATE", allow_hyphen_values = true, conflicts_with = "conditions")]
    state: Option<String>,
    /// Draw it within this larger graph, whose other moves are shown as forbidden
    #[arg(long, value_name = "SOURCE")]
    over: Option<String>,
    /// Draw only the states at most so many moves from the start
    #[arg(long, value_name = "MOVES")]
    within: Option<u32>,
    /// Draw only the states on the best solutions
    #[arg(long)]
    shortest: bool,
    /// Have an installed Graphviz make the SVG from the DOT
    #[arg(long)]
    graphviz: bool,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    shape: SourceFlags,
}

impl Draw {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let inputs = [&self.source, &self.over, &self.positions].map(Option::as_deref);
        let options = DrawOptions::new().boards(self.boards).shortest(self.shortest).graphviz(self.graphviz);
        let mut options = self.picture.options(options, &inputs)?;
        if let Some(within) = self.within {
            options = options.within(within);
        }
        if let Some(layout) = &self.layout {
            options = options.layout(layout);
        }
        if let Some(path) = &self.positions {
            options = options.positions(read_bytes(Path::new(path), None)?);
        }
        options = options.show(self.show.join(","));
        for mark in &self.mark {
            options = options.mark(mark);
        }
        if let Some(name) = &self.over {
            options = options.over(load(&self.shape.source(Some(name), self.selection.time_limit))?);
        }
        let source = self.shape.source(self.source.as_deref(), self.selection.time_limit);
        let picture = match &self.state {
            Some(state) => source.picture_of_state(state, &options)?,
            None => self.selection.graphs(&source)?.picture(&options)?,
        };
        warn(picture.warnings());
        self.picture.write(|| picture, out)
    }
}
