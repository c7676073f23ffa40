//! `alcuin tour`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use alcuin::__private::read_bytes;
use alcuin::{DrawOptions, Source, TourOptions};
use clap::Args;

use crate::effort::Effort;
use crate::failure::{Failure, ignoring_closed_pipe};
use crate::picture::PictureFlags;
use crate::shape::{SourceFlags, load};
use crate::warnings::warn;

pub const HELP: &str = "\
--from and --to fix the ends of a path. A puzzle's own start and goal do not.

Examples:
  alcuin tour rooms.csv --from Hall --longest
  alcuin tour cities.tsp --closed --cheapest
  alcuin tour graph.hcp --closed --time-limit 10
  alcuin tour chess:board=8x8 --closed --show visits -o tour.pdf";

#[derive(Args)]
pub struct Tour {
    /// A recipe, a file, or - for standard input
    #[arg(required_unless_present = "rules")]
    source: Option<String>,
    #[command(flatten)]
    request: Request,
    /// Judge a file with a visit number for each cell of the board
    #[arg(long, value_name = "FILE", conflicts_with_all = ["Request", "Effort"])]
    judge: Option<PathBuf>,
    /// In the picture, number the visits, or show the circuits that vandermonde joins
    #[arg(long, value_name = "visits|circuits", requires = "output")]
    show: Vec<String>,
    /// Lay the picture out as draw does
    #[arg(long, value_name = "NAME", requires = "output")]
    layout: Option<String>,
    /// Have the picture move: as .svg, or as .gif, which always does
    #[arg(long, requires = "output")]
    animate: bool,
    #[command(flatten)]
    effort: Effort,
    /// Print one line of JSON for each graph, with the witness
    #[arg(long, conflicts_with = "written_as")]
    json: bool,
    #[command(flatten)]
    picture: PictureFlags,
    #[command(flatten)]
    shape: SourceFlags,
}

#[derive(Args)]
struct Request {
    /// Find a cycle rather than a path
    #[arg(long)]
    closed: bool,
    /// Count the tours
    #[arg(long)]
    count: bool,
    /// List the tours, up to --limit
    #[arg(long)]
    all: bool,
    /// Leave out as few vertices as possible
    #[arg(long)]
    longest: bool,
    /// Find the tour of least cost
    #[arg(long)]
    cheapest: bool,
    /// Require half-turn, quarter-turn or mirror symmetry
    #[arg(long, value_name = "NAME")]
    symmetry: Option<String>,
    /// Require that the tour never crosses itself
    #[arg(long)]
    uncrossed: bool,
    /// Require one sum of the visit numbers in every row, and one in every column
    #[arg(long)]
    magic: bool,
    /// Argue from the colouring ax + by mod n, or from a file of colours; repeat it for their product
    #[arg(long, alias = "coloring", value_name = "A,B,N|FILE", allow_hyphen_values = true)]
    colouring: Vec<String>,
    /// Use auto, rotations, backtrack, sat or warnsdorff; or for knights, divide or vandermonde
    #[arg(long, value_name = "NAME")]
    method: Option<String>,
    /// Have warnsdorff break ties by first, random, sum (of the neighbours' ways on) or far (from the centre)
    #[arg(long, value_name = "NAME")]
    ties: Option<String>,
    /// The seed of random ties
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Show what the method did
    #[arg(long)]
    trace: bool,
    /// Show at most so many tours, and vertices of one [default: 100]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// If only a complete search rules a tour out, have the SAT solver prove it, and keep the proof in this folder
    #[arg(long, value_name = "DIR")]
    proof: Option<PathBuf>,
}

impl Request {
    fn options(&self) -> Result<TourOptions, Failure> {
        let mut options = TourOptions::new()
            .closed(self.closed)
            .count(self.count)
            .all(self.all)
            .longest(self.longest)
            .cheapest(self.cheapest)
            .uncrossed(self.uncrossed)
            .magic(self.magic)
            .trace(self.trace);
        if let Some(symmetry) = &self.symmetry {
            options = options.symmetry(symmetry);
        }
        if let Some(method) = &self.method {
            options = options.method(method);
        }
        if let Some(ties) = &self.ties {
            options = options.ties(ties);
        }
        if let Some(seed) = self.seed {
            options = options.seed(seed);
        }
        if let Some(limit) = self.limit {
            options = options.limit(limit);
        }
        if let Some(folder) = &self.proof {
            options = options.proof(folder);
        }
        for text in &self.colouring {
            let numbers: Option<Vec<i64>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
            options = match numbers.as_deref() {
                Some(&[a, b, n @ 1..=1_000_000]) => options.colouring(a, b, n as u32),
                Some(_) => {
                    return Err(Failure::Usage(format!(
                        "--colouring {text}: expected A,B,N with N from 1 to a million, such as 1,1,2"
                    )));
                }
                None => options.colouring_from_bytes(text, read_bytes(Path::new(text), None)?),
            };
        }
        Ok(options)
    }
}

impl Tour {
    pub fn run(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let source = self.shape.source(self.source.as_deref(), self.effort.time_limit);
        let mut inputs = vec![self.source.as_deref(), self.judge.as_deref().and_then(Path::to_str)];
        inputs.extend(self.request.colouring.iter().map(|name| Some(name.as_str())));
        let mut drawing = self
            .picture
            .options(DrawOptions::new().animate(self.animate), &inputs)?
            .show(self.show.join(","));
        if let Some(layout) = &self.layout {
            drawing = drawing.layout(layout);
        }
        match &self.judge {
            Some(path) => self.judge(&source, path, &drawing, out),
            None => self.search(&source, &drawing, out),
        }
    }

    fn judge(
        &self,
        source: &Source,
        path: &Path,
        drawing: &DrawOptions,
        out: &mut impl Write,
    ) -> Result<ExitCode, Failure> {
        let judgement = alcuin::judge_tour(&load(source)?, &path.to_string_lossy(), read_bytes(path, None)?)?;
        self.picture.print_before(|| {
            if self.json { judgement.write_json(&mut *out) } else { write!(out, "{judgement}") }
        })?;
        self.picture.write(|| judgement.picture(drawing), out)?;
        Ok(ExitCode::SUCCESS)
    }

    fn search(
        &self,
        source: &Source,
        drawing: &DrawOptions,
        out: &mut impl Write,
    ) -> Result<ExitCode, Failure> {
        let options = self.request.options()?.budget(self.effort.budget());
        // A picture is of one graph.
        let graphs: Box<dyn Iterator<Item = _>> = match self.picture.output {
            Some(_) => Box::new(std::iter::once(source.graph())),
            None => Box::new(source.graphs()?),
        };
        let mut is_decided = true;
        for (index, graph) in graphs.enumerate() {
            let graph = graph?;
            warn(graph.warnings());
            let tour = alcuin::tour(&graph, &options)?;
            let gap = if index > 0 { "\n" } else { "" };
            if !self.picture.takes_output() {
                let written = if self.json { tour.write_json(&mut *out) } else { write!(out, "{gap}{tour}") };
                // A stream of graphs ends with its reader.
                if self.picture.output.is_some() { ignoring_closed_pipe(written)? } else { written? }
            }
            is_decided &= tour.is_decided();
            if tour.cost().is_some() || !self.request.colouring.is_empty() {
                self.picture.write(|| tour.picture(drawing), out)?;
            } else {
                self.picture.warn_of_no("tour");
            }
        }
        Ok(if is_decided { ExitCode::SUCCESS } else { 3.into() })
    }
}
