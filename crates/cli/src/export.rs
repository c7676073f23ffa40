//! `alcuin export`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use crate::failure::Failure;
use crate::files::{is_standard_stream, require_other_file};
use crate::selection::Selection;
use crate::shape::SourceFlags;
use crate::warnings::warn;

pub const HELP: &str = "\
Examples:
  alcuin export rooms.csv -o rooms.graphml
  alcuin export rooms.dot -o - --as graph6
  geng -c 8 | alcuin export - --where 'planarity.planar = true' -o - --as g6";

#[derive(Args)]
pub struct Export {
    /// A recipe, a file, or - for standard input
    #[arg(required_unless_present = "rules")]
    source: Option<String>,
    /// The file to write, in the format of its extension; or - for standard output, with --as
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The format to write, whatever the extension; the names are those of --format
    #[arg(long = "as", value_name = "FORMAT")]
    written_as: Option<String>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    shape: SourceFlags,
}

impl Export {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let source = self.shape.source(self.source.as_deref(), self.selection.time_limit);
        let warnings = if is_standard_stream(&self.output) {
            let format = self.written_as.as_deref().ok_or_else(|| {
                Failure::Usage("standard output has no extension, so name the format with --as".into())
            })?;
            self.selection.graphs(&source)?.export_to(out, format)??
        } else {
            require_other_file(self.source.as_deref(), &self.output)?;
            self.selection.graphs(&source)?.export(&self.output, self.written_as.as_deref())?
        };
        warn(&warnings);
        Ok(())
    }
}
