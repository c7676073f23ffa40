//! `alcuin draw`.

use std::path::PathBuf;

use alcuin::DrawOptions;
use clap::Args;

use crate::commands::{load, require_other_file};
use crate::failure::Failure;
use crate::shape::Shape;

pub const HELP: &str = "\
Examples:
  alcuin draw rooms.csv --from Hall --to Vault --show solution -o rooms.png
  alcuin draw level.toml -o level.html";

#[derive(Args)]
pub struct Draw {
    /// A recipe, a file, or - for standard input
    #[arg(required_unless_present = "rules")]
    source: Option<String>,
    /// The picture to write; its name ends in .svg, .png, .dot or .html
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Use own, levels, columns, planar, circle or stress; or Graphviz's dot, neato, fdp, sfdp, circo or twopi
    #[arg(long, value_name = "NAME")]
    layout: Option<String>,
    /// Pick out solution, paths, distances, play, tree, cuts, separator, colouring, kuratowski, tour, twins or labels
    #[arg(long, value_name = "WHAT")]
    show: Option<String>,
    /// Draw each vertex of a small graph as its board
    #[arg(long)]
    boards: bool,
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
    shape: Shape,
}

impl Draw {
    pub fn run(self) -> Result<(), Failure> {
        self.source
            .iter()
            .chain(&self.over)
            .try_for_each(|source| require_other_file(Some(source), &self.output))?;
        let options = DrawOptions::new().boards(self.boards).shortest(self.shortest).graphviz(self.graphviz);
        let options = self.within.into_iter().fold(options, DrawOptions::within);
        let options = self.layout.iter().fold(options, DrawOptions::layout);
        let options = self.show.iter().fold(options, DrawOptions::show);
        let larger =
            self.over.iter().map(|name| load(&self.shape.source(Some(name), None))).next().transpose()?;
        let options = larger.into_iter().fold(options, DrawOptions::over);
        Ok(alcuin::draw(&load(&self.shape.source(self.source.as_deref(), None))?, &self.output, &options)?)
    }
}
