//! The commands and their flags.

use std::path::PathBuf;
use std::time::Duration;

use alcuin::Budget;
use clap::{Args, Parser, Subcommand};

use crate::selection::Selection;
use crate::shape::SourceFlags;
use crate::values;

/// Turns puzzles into graphs, and answers questions about them with evidence.
#[derive(Parser)]
#[command(
    name = "alcuin",
    version,
    max_term_width = 100,
    after_help = "\
A source is a recipe, a puzzle file, a maze, a graph file, or - for standard input.
Start with `alcuin list`, which shows the recipes.

Examples:
  alcuin analyze rooms.csv --from Hall --to Vault
  alcuin solve level.toml --boards
  alcuin draw rooms.csv -o rooms.png

Exit codes: 0 answered, also when the answer is no; 1 a check found a fault;
2 wrong usage or malformed input; 3 too large, or undecided."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Use this many threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Show the families of puzzles, or the keys of one
    #[command(after_help = "Examples:\n  alcuin list\n  alcuin list pegs")]
    List {
        /// The family to describe
        family: Option<String>,
    },
    /// Report on the graph of each source
    #[command(visible_alias = "analyse", after_help = crate::analyze::help())]
    Analyze(crate::analyze::Analyze),
    /// Find a solution, or the reason why there is none
    #[command(after_help = crate::solve::HELP)]
    Solve(crate::solve::Solve),
    /// Play your own moves, and see whether they are legal, win, and are the best
    #[command(after_help = crate::design::REPLAY_HELP)]
    Replay(crate::design::Replay),
    /// Take away each element of a level in turn, and see which matter
    #[command(after_help = crate::design::EXPLAIN_HELP)]
    Explain(crate::design::Explain),
    /// Find the starts that are farthest from a goal
    #[command(after_help = crate::design::HARDEST_HELP)]
    Hardest(crate::design::Hardest),
    /// Show a table of the legal moves from each state
    #[command(after_help = "Example:\n  alcuin moves level.toml")]
    Moves {
        /// A recipe, a file, or - for standard input
        #[arg(required_unless_present = "rules")]
        source: Option<String>,
        /// Show at most so many states
        #[arg(long, value_name = "N", default_value_t = 100)]
        limit: usize,
        #[command(flatten)]
        shape: SourceFlags,
    },
    /// Find a path or cycle through every vertex, count them, or show that there is none
    #[command(after_help = crate::tour::HELP)]
    Tour(crate::tour::Tour),
    /// Count the states at each depth, without building the graph
    #[command(after_help = crate::census::HELP)]
    Census(crate::census::Census),
    /// Say whether two graphs are the same but for their names
    #[command(after_help = crate::compare::HELP)]
    Compare(crate::compare::Compare),
    /// Draw a graph, or make a page to explore it in
    #[command(after_help = crate::draw::HELP)]
    Draw(crate::draw::Draw),
    /// Write a graph in another format
    #[command(
        after_help = "Examples:\n  alcuin export rooms.csv -o rooms.graphml\n  alcuin export rooms.dot -o - --as graph6\n  \
        geng -c 8 | alcuin export - --where 'planarity.planar = true' -o - --as g6"
    )]
    Export {
        /// A recipe, a file, or - for standard input
        #[arg(required_unless_present = "rules")]
        source: Option<String>,
        /// The file to write, in the format of its extension; or - for standard output, with --as
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// The format to write, whatever the extension; the names are those of --format
        #[arg(long = "as", value_name = "NAME")]
        written_as: Option<String>,
        #[command(flatten)]
        selection: Selection,
        #[command(flatten)]
        shape: SourceFlags,
    },
    /// Check every answer in a report against its source
    #[command(after_help = crate::verify::HELP)]
    Verify(crate::verify::Verify),
    /// Hold levels to their expectations and snapshots
    #[command(after_help = crate::check::HELP)]
    Check(crate::check::Check),
    /// Print the JSON Schema of what --json prints, or of puzzle files
    #[command(after_help = "Example:\n  alcuin schema puzzle > puzzle.schema.json")]
    Schema {
        /// Which schema
        #[arg(value_parser = ["report", "puzzle"])]
        kind: String,
    },
    /// Print a script that has a shell complete the commands and flags
    #[command(
        after_help = "Examples:\n  source <(alcuin completions bash)\n  alcuin completions fish > ~/.config/fish/completions/alcuin.fish"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Effort {
    /// Allow each costly answer so many steps
    #[arg(long, value_name = "STEPS|none", value_parser = values::budget)]
    budget: Option<Budget>,
    /// Let the costly answers share this much time, in place of a budget of steps
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, conflicts_with = "budget")]
    pub time_limit: Option<Duration>,
}

impl Effort {
    pub fn budget(&self) -> Budget {
        self.time_limit.map(Budget::Time).or(self.budget).unwrap_or_default()
    }
}
