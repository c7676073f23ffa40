//! `alcuin tour`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use alcuin::TourOptions;
use clap::Args;

use crate::arguments::Effort;
use crate::commands::{read_file, require_other_file, warn};
use crate::failure::Failure;
use crate::shape::Shape;

pub const HELP: &str = "\
--from and --to fix the ends of a path. A puzzle's own start and goal do not.

Examples:
  alcuin tour rooms.csv --from Hall --longest
  alcuin tour cities.tsp --closed --cheapest
  alcuin tour graph.hcp --closed --time-limit 10";

#[derive(Args)]
pub struct Tour {
    /// A recipe, a file, or - for standard input
    #[arg(required_unless_present = "rules")]
    source: Option<String>,
    #[command(flatten)]
    wishes: Wishes,
    /// Judge a file with a visit number for each cell of the board
    #[arg(long, value_name = "FILE", conflicts_with_all = ["Wishes", "Effort"])]
    judge: Option<PathBuf>,
    /// Also draw the tour; the name ends in .svg, .png or .dot
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    effort: Effort,
    /// Print one line of JSON for each graph, with the witness
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    shape: Shape,
}

#[derive(Args)]
struct Wishes {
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
}

impl Wishes {
    fn options(&self) -> Result<TourOptions, Failure> {
        let options = TourOptions::new()
            .closed(self.closed)
            .count(self.count)
            .all(self.all)
            .longest(self.longest)
            .cheapest(self.cheapest)
            .uncrossed(self.uncrossed)
            .magic(self.magic)
            .trace(self.trace);
        let options = self.symmetry.iter().fold(options, TourOptions::symmetry);
        let options = self.method.iter().fold(options, TourOptions::method);
        let options = self.ties.iter().fold(options, TourOptions::ties);
        let options = self.seed.into_iter().fold(options, TourOptions::seed);
        let options = self.limit.into_iter().fold(options, TourOptions::limit);
        self.colouring.iter().try_fold(options, |options, text| {
            let numbers: Option<Vec<i64>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
            match numbers.as_deref() {
                Some(&[a, b, n @ 1..=1_000_000]) => Ok(options.colouring(a, b, n as u32)),
                Some(_) => Err(Failure::Usage(format!(
                    "--colouring {text}: expected A,B,N with N from 1 to a million, such as 1,1,2"
                ))),
                None => Ok(options.colouring_from_bytes(text, read_file(Path::new(text))?)),
            }
        })
    }
}

impl Tour {
    pub fn run(self, out: &mut impl Write) -> Result<ExitCode, Failure> {
        let (source, options) = (
            self.shape.source(self.source.as_deref(), self.effort.time_limit),
            self.wishes.options()?.budget(self.effort.budget()),
        );
        self.output.iter().try_for_each(|output| require_other_file(self.source.as_deref(), output))?;
        let graphs: Box<dyn Iterator<Item = _>> = match (&self.judge, &self.output) {
            (None, None) => Box::new(source.graphs()?),
            _ => Box::new(std::iter::once(source.graph())),
        };
        let (mut is_decided, mut gap) = (true, "");
        for graph in graphs {
            let graph = graph?;
            warn(graph.warnings());
            if let Some(path) = &self.judge {
                let judgement = alcuin::judge_tour(&graph, &path.to_string_lossy(), read_file(path)?)?;
                if self.json { judgement.write_json(&mut *out) } else { write!(out, "{judgement}") }?;
                self.output.iter().try_for_each(|output| judgement.draw(output))?;
                continue;
            }
            let tour = alcuin::tour(&graph, &options)?;
            if self.json {
                tour.write_json(&mut *out)
            } else {
                write!(out, "{}{tour}", std::mem::replace(&mut gap, "\n"))
            }?;
            is_decided &= tour.is_decided();
            match &self.output {
                Some(output) if tour.cost().is_some() => tour.draw(output)?,
                Some(output) => {
                    warn(&[format!("there is no tour to draw, so {} is not written", output.display())])
                }
                None => {}
            }
        }
        Ok(if is_decided { ExitCode::SUCCESS } else { 3.into() })
    }
}
