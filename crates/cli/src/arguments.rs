//! The commands and their flags.

use clap::{Parser, Subcommand};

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
  alcuin solve hanoi:discs=3 --boards
  alcuin draw river --show solution -o river.svg
  alcuin analyze rooms.csv --from Hall --to Vault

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
    #[command(after_help = crate::replay::HELP)]
    Replay(crate::replay::Replay),
    /// Take away each element of a level in turn, and see which matter
    #[command(after_help = crate::explain::HELP)]
    Explain(crate::explain::Explain),
    /// Find the starts that are farthest from a goal
    #[command(after_help = crate::hardest::HELP)]
    Hardest(crate::hardest::Hardest),
    /// Show a table of the legal moves from each state
    #[command(after_help = crate::moves::HELP)]
    Moves(crate::moves::Moves),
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
    #[command(after_help = crate::export::HELP)]
    Export(crate::export::Export),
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
