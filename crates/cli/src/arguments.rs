//! The commands and their flags.

use std::path::PathBuf;
use std::time::Duration;

use alcuin::{Budget, Options, Source};
use clap::{Args, Parser, Subcommand};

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
    List {
        /// The family to describe
        family: Option<String>,
    },
    /// Report on the graph of each source
    #[command(visible_alias = "analyse", after_help = analyze_help())]
    Analyze {
        /// Recipes, files, or - for standard input
        #[arg(required = true, value_name = "SOURCE")]
        sources: Vec<String>,
        #[command(flatten)]
        questions: Questions,
        /// Print one line of JSON for each graph, with the witnesses
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        shape: Shape,
    },
    /// Find a solution, or the reason why there is none
    #[command(after_help = crate::solve::HELP)]
    Solve(crate::solve::Solve),
    /// Show a table of the legal moves from each state
    #[command(after_help = "Example:\n  alcuin moves level.toml")]
    Moves {
        /// A recipe, a file, or - for standard input
        source: String,
        /// Show at most so many states
        #[arg(long, value_name = "N", default_value_t = 100)]
        limit: usize,
        #[command(flatten)]
        shape: Shape,
    },
    /// Find a path or cycle through every vertex, count them, or show that there is none
    #[command(after_help = crate::tour::HELP)]
    Tour(crate::tour::Tour),
    /// Say whether two graphs are the same but for their names
    #[command(after_help = "Example:\n  alcuin compare old.graphml new.csv --simple")]
    Compare {
        /// A recipe, a file, or - for standard input
        first: String,
        /// Another
        second: String,
        #[command(flatten)]
        effort: Effort,
        /// Print one line of JSON, with the whole mapping
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        shape: Shape,
    },
    /// Draw a graph, or make a page to explore it in
    #[command(after_help = crate::draw::HELP)]
    Draw(crate::draw::Draw),
    /// Write a graph in another format
    #[command(
        after_help = "Examples:\n  alcuin export rooms.csv -o rooms.graphml\n  alcuin export rooms.dot -o - --as graph6"
    )]
    Export {
        /// A recipe, a file, or - for standard input
        source: String,
        /// The file to write, in the format of its extension; or - for standard output, with --as
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// The format to write, whatever the extension; the names are those of --format
        #[arg(long = "as", value_name = "NAME")]
        written_as: Option<String>,
        #[command(flatten)]
        shape: Shape,
    },
    /// Check every witness in a report against its source
    #[command(
        after_help = "Example:\n  alcuin analyze rooms.csv --json > report.json\n  alcuin verify report.json"
    )]
    Verify {
        /// A file that another command wrote with --json, or - for standard input
        report: PathBuf,
        /// Check against this recipe or file, in place of the one that the report records
        #[arg(long)]
        source: Option<String>,
        /// Print one line of JSON for each report
        #[arg(long)]
        json: bool,
    },
}

fn analyze_help() -> String {
    let sections: String =
        alcuin::sections().map(|(name, keys)| format!("  {name}: {}\n", keys.join(", "))).collect();
    format!(
        "Sections and keys for --only:\n{sections}\nExamples:\n  alcuin analyze rooms.csv --from Hall --to Cellar\n  \
         alcuin analyze graphs.g6 --only planarity,cuts.bridges --json"
    )
}

#[derive(Args)]
pub struct Questions {
    /// Answer only these sections or keys, with a generous budget
    #[arg(long, value_name = "a,b.c")]
    only: Vec<String>,
    /// Add the costly counts
    #[arg(long)]
    count: bool,
    /// Keep even very large witnesses in the JSON
    #[arg(long, requires = "json")]
    witnesses: bool,
    /// Show at most so many items of a listing in the JSON
    #[arg(long, value_name = "N", default_value_t = 100)]
    limit: usize,
    /// Also simulate so many random walks
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..1 << 53))]
    trials: Option<u64>,
    /// The seed of the simulation
    #[arg(long, value_name = "S", default_value_t = 0, requires = "trials")]
    seed: u64,
    #[command(flatten)]
    effort: Effort,
}

#[derive(Args)]
pub struct Effort {
    /// Allow each costly answer so many steps
    #[arg(long, value_name = "STEPS|none", value_parser = values::budget)]
    budget: Option<Budget>,
    /// Let the costly answers share this much time, in place of a budget of steps
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, conflicts_with = "budget")]
    time_limit: Option<Duration>,
}

impl Effort {
    pub fn budget(&self) -> Budget {
        self.time_limit.map(Budget::Time).or(self.budget).unwrap_or_default()
    }
}

impl Questions {
    pub fn options(&self) -> Options {
        let options = Options::new()
            .count(self.count)
            .witnesses(self.witnesses)
            .limit(self.limit)
            .budget(self.effort.budget());
        let options =
            self.trials.into_iter().fold(options, |options, trials| options.simulate(trials, self.seed));
        if self.only.is_empty() { options } else { options.only(self.only.join(",")) }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Shaping the graph")]
pub struct Shape {
    /// Start from this state or vertex
    #[arg(long, value_name = "STATE", allow_negative_numbers = true)]
    from: Option<String>,
    /// Make this a goal; can be repeated
    #[arg(long, value_name = "STATE", allow_negative_numbers = true)]
    to: Vec<String>,
    /// Leave this vertex out; can be repeated
    #[arg(long, value_name = "VERTEX", allow_negative_numbers = true)]
    without: Vec<String>,
    /// Merge parallel edges and drop loops
    #[arg(long)]
    simple: bool,
    /// Make every edge cost 1
    #[arg(long)]
    ignore_costs: bool,
    /// Allow the graph and its analyses this much memory [default: half the machine's, up to 8G]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    memory: Option<u64>,
    /// Read an edge list as arcs
    #[arg(long, help_heading = "Reading files")]
    directed: bool,
    /// Read as dot, graphml, gml, json, graph6, sparse6, digraph6, edges, csv, tsv, matrix, dimacs, hcp, tsp, mtx, puzzle or maze
    #[arg(long, value_name = "NAME", help_heading = "Reading files")]
    format: Option<String>,
    /// Whether a table's first row names its columns
    #[arg(long, value_parser = ["yes", "no"], help_heading = "Reading files")]
    header: Option<String>,
    /// What parts a table's fields: space, tab, comma, semicolon, | or :
    #[arg(long, value_name = "NAME", value_parser = values::separator, help_heading = "Reading files")]
    separator: Option<u8>,
    /// The decimal mark of a table's numbers
    #[arg(long, value_parser = ["point", "comma"], help_heading = "Reading files")]
    decimal: Option<String>,
}

impl Shape {
    pub fn source(&self, name: &str) -> Source {
        let flags = [
            (self.simple, Source::simple as fn(_) -> _),
            (self.ignore_costs, Source::ignore_costs),
            (self.directed, Source::directed),
        ];
        let source =
            flags.into_iter().filter(|flag| flag.0).fold(Source::new(name), |source, flag| flag.1(source));
        let source = self.from.iter().fold(source, Source::start);
        let source = self.to.iter().fold(source, Source::goal);
        let source = self.without.iter().fold(source, Source::without);
        let source = self.format.iter().fold(source, Source::format);
        let source = self.memory.into_iter().fold(source, Source::memory);
        let source = self.separator.into_iter().fold(source, Source::separator);
        let source = self.header.iter().map(|word| word == "yes").fold(source, Source::header);
        self.decimal.iter().map(|word| word == "comma").fold(source, Source::decimal_comma)
    }
}
