//! Where a graph comes from, and the options that shape it.

mod graphs;
mod open;
pub(crate) mod puzzle_file;
pub(crate) mod recipe;
mod record;

use std::fmt::Display;
use std::sync::Arc;

use alcuin_formats::{ReadOptions, normalised};
use alcuin_graph::Cost;
use alcuin_puzzle::{Notation, Rulebook, Rules};
use petgraph::visit::{GraphProp, IntoEdgeReferences, IntoNeighbors, IntoNodeReferences, NodeIndexable};

pub use self::graphs::Graphs;
pub(crate) use self::graphs::{Pending, Shape};
pub(crate) use self::open::read_text;
use crate::{Error, Graph, Program, memory};

/// A puzzle, a file or a graph, with the options that shape it. Nothing is read or built until
/// [`Source::graph`] is called.
#[derive(Clone)]
#[must_use]
pub struct Source {
    name: String,
    origin: Origin,
    start: Option<String>,
    goals: Vec<String>,
    without: Vec<String>,
    simple: bool,
    format: Option<String>,
    read: ReadOptions,
    program: Option<Program>,
    /// Whether a puzzle's rules are enough, so that its graph need not be built.
    rules_suffice: bool,
}

#[derive(Clone)]
enum Origin {
    /// The name is a recipe, a path or `-`.
    Named,
    File,
    Bytes(Arc<[u8]>),
    Graph(Arc<alcuin_graph::Graph>),
    Rules(Arc<dyn Rules>),
}

impl Source {
    fn with(name: impl Into<String>, origin: Origin) -> Self {
        let read = ReadOptions { memory: *memory::DEFAULT_LIMIT, ..ReadOptions::default() };
        Self {
            name: name.into(),
            origin,
            start: None,
            goals: Vec::new(),
            without: Vec::new(),
            simple: false,
            format: None,
            read,
            program: None,
            rules_suffice: false,
        }
    }

    /// A recipe such as `hanoi:discs=4`; the path of a puzzle, maze or graph file; or `-` for standard input.
    pub fn new(name: impl Into<String>) -> Self {
        Self::with(name, Origin::Named)
    }

    /// A file, even if its name reads as a recipe.
    pub(crate) fn file(path: &std::path::Path) -> Self {
        Self::with(path.to_string_lossy(), Origin::File)
    }

    /// The content of a file. The extension of `name`, if it has one, picks the format.
    ///
    /// ```
    /// let graph = alcuin::Source::from_bytes("rooms.dot", "graph { hall -- { den cellar } }").graph()?;
    /// assert_eq!(graph.edge_count(), 2);
    /// # Ok::<(), alcuin::Error>(())
    /// ```
    pub fn from_bytes(name: impl Into<String>, content: impl AsRef<[u8]>) -> Self {
        Self::with(name, Origin::Bytes(content.as_ref().into()))
    }

    /// A copy of any petgraph graph. Vertices are named by their weights, and every edge costs one.
    pub fn from_petgraph<G>(graph: G) -> Self
    where
        G: IntoNodeReferences<NodeWeight: Display>
            + IntoEdgeReferences
            + IntoNeighbors
            + NodeIndexable
            + GraphProp,
    {
        let Ok(graph) = alcuin_graph::from_petgraph(graph, |_| Ok::<_, std::convert::Infallible>(Cost::ONE));
        Self::with("petgraph", Origin::Graph(graph.into()))
    }

    /// The same, with a cost for each edge's weight. Costs are rounded to 15 decimal places.
    pub fn from_petgraph_with_costs<G>(
        graph: G,
        mut cost: impl FnMut(&G::EdgeWeight) -> f64,
    ) -> Result<Self, Error>
    where
        G: IntoNodeReferences<NodeWeight: Display>
            + IntoEdgeReferences
            + IntoNeighbors
            + NodeIndexable
            + GraphProp,
    {
        let exact = |cost: f64| {
            Cost::from_float(cost).map_err(|error| Error::invalid(format!("the cost {cost} {error}")))
        };
        Ok(Self::with(
            "petgraph",
            Origin::Graph(alcuin_graph::from_petgraph(graph, |weight| exact(cost(weight)))?.into()),
        ))
    }

    /// A puzzle of your own. Its graph is what its start can reach.
    ///
    /// ```
    /// use alcuin::puzzle::{Notation, Puzzle};
    ///
    /// /// From 1, reach 10 by doubling or by adding one.
    /// struct Ladder;
    ///
    /// impl Puzzle for Ladder {
    ///     type State = u32;
    ///     type Move = &'static str;
    ///
    ///     fn start(&self) -> u32 { 1 }
    ///     fn is_goal(&self, &number: &u32) -> bool { number == 10 }
    ///     fn moves(&self, &number: &u32, mut visit: impl FnMut(&'static str, u32)) {
    ///         for (name, next) in [("double", 2 * number), ("add", number + 1)] {
    ///             if next <= 10 { visit(name, next) }
    ///         }
    ///     }
    /// }
    ///
    /// impl Notation for Ladder {
    ///     fn write_state(&self, number: &u32, out: &mut String) { *out += &number.to_string() }
    ///     fn parse_state(&self, text: &str) -> Result<u32, String> { text.parse().map_err(|_| "not a number".into()) }
    ///     fn name_move(&self, _: &u32, name: &&'static str) -> String { name.to_string() }
    /// }
    ///
    /// alcuin::puzzle::check_laws(Ladder, 1000)?;
    /// assert_eq!(alcuin::properties(Ladder, &["paths.length"])?, "paths.length = 4\n");
    /// # Ok::<(), alcuin::Error>(())
    /// ```
    pub fn from_puzzle<P: Notation>(puzzle: P) -> Self {
        Self::from_rulebook(Rulebook::new(puzzle))
    }

    /// A puzzle of your own, with the traits that speed its [census](crate::census()).
    ///
    /// ```
    /// use alcuin::puzzle::{Dynamics, Notation, Puzzle, Ranked, Rulebook, Symmetric, check_rulebook};
    /// use alcuin::{CensusOptions, Source, census};
    ///
    /// /// Eight lamps in a ring. A move switches one.
    /// struct Lamps;
    ///
    /// impl Puzzle for Lamps {
    ///     type State = u8;
    ///     type Move = u8;
    ///
    ///     fn start(&self) -> u8 { 0 }
    ///     fn is_goal(&self, &lit: &u8) -> bool { lit == 255 }
    ///     fn moves(&self, &lit: &u8, mut visit: impl FnMut(u8, u8)) { (0..8).for_each(|lamp| visit(lamp, lit ^ 1 << lamp)) }
    ///     fn dynamics(&self) -> Dynamics { Dynamics::Reversible }
    /// }
    /// # impl Notation for Lamps {
    /// #     fn write_state(&self, lit: &u8, out: &mut String) { *out += &lit.to_string() }
    /// #     fn parse_state(&self, text: &str) -> Result<u8, String> { text.parse().map_err(|_| "not a byte".into()) }
    /// #     fn name_move(&self, _: &u8, lamp: &u8) -> String { lamp.to_string() }
    /// # }
    ///
    /// impl Ranked for Lamps {
    ///     fn rank_count(&self) -> u64 { 256 }
    ///     fn rank(&self, &lit: &u8) -> u64 { lit.into() }
    ///     fn unrank(&self, rank: u64) -> u8 { rank as u8 }
    /// }
    ///
    /// impl Symmetric for Lamps {
    ///     fn symmetry_count(&self) -> usize { 8 }
    ///     fn image(&self, &lit: &u8, turn: usize) -> u8 { lit.rotate_left(turn as u32) }
    /// }
    ///
    /// let rulebook = Rulebook::new(Lamps).ranked().symmetric();
    /// check_rulebook(&rulebook, 256)?;
    /// let census = census(&Source::from_rulebook(rulebook), &CensusOptions::new().symmetry(true).solutions(true))?;
    /// assert_eq!((census.states(), census.classes()), (Some(256), Some(36)));
    /// assert_eq!(census.solutions().unwrap(), "40320");
    /// # Ok::<(), alcuin::Error>(())
    /// ```
    pub fn from_rulebook<P: Notation>(rulebook: Rulebook<P>) -> Self {
        let name = std::any::type_name::<P>().split('<').next().and_then(|path| path.rsplit("::").next());
        Self::with(name.unwrap_or("puzzle"), Origin::Rules(Arc::new(rulebook)))
    }

    /// The puzzle of a program that needs no level file.
    pub fn from_program(program: &Program) -> Self {
        Self::new("").rules(program)
    }

    /// Passes the file on, unread, as a level of this program's puzzle.
    pub fn rules(mut self, program: &Program) -> Self {
        self.program = Some(program.clone());
        self
    }

    /// Starts from this state or vertex.
    pub fn start(mut self, name: impl AsRef<str>) -> Self {
        self.start = Some(normalised(name.as_ref()).into());
        self
    }

    /// Adds a goal. Those given here replace the source's own.
    pub fn goal(mut self, name: impl AsRef<str>) -> Self {
        self.goals.push(normalised(name.as_ref()).into());
        self
    }

    /// Leaves a vertex out.
    pub fn without(mut self, name: impl AsRef<str>) -> Self {
        self.without.push(normalised(name.as_ref()).into());
        self
    }

    /// Drops loops, and keeps only the cheapest of parallel edges.
    pub fn simple(mut self) -> Self {
        self.simple = true;
        self
    }

    /// Reads a file's edges as arcs. A file that says it is undirected is refused.
    pub fn directed(mut self) -> Self {
        self.read.directed = Some(true);
        self
    }

    /// Reads a file in this format, whatever its extension and content suggest.
    pub fn format(mut self, name: impl Into<String>) -> Self {
        self.format = Some(name.into());
        self
    }

    /// Says whether the first row of an edge list or matrix names its columns.
    pub fn header(mut self, header: bool) -> Self {
        self.read.header = Some(header);
        self
    }

    /// Says which ASCII character parts the fields of an edge list or matrix. A space stands for any white space.
    pub fn separator(mut self, separator: u8) -> Self {
        self.read.separator = Some(separator);
        self
    }

    /// Says whether the numbers of an edge list or matrix have a decimal comma rather than a point.
    pub fn decimal_comma(mut self, comma: bool) -> Self {
        self.read.decimal_comma = Some(comma);
        self
    }

    /// Makes every edge cost one, and leaves a file's costs unread.
    pub fn ignore_costs(mut self) -> Self {
        self.read.ignore_costs = true;
        self
    }

    /// Allows the graph and its analyses about so many bytes. The default is half the machine's, up to 8 GB.
    pub fn memory(mut self, bytes: u64) -> Self {
        self.read.memory = bytes;
        self
    }

    /// Builds or reads the graph. A file that holds several is refused.
    pub fn graph(&self) -> Result<Graph, Error> {
        let mut graphs = self.graphs()?;
        if let Some(hint) = graphs.choice_of_level() {
            return Err(Error::invalid(hint).about(self.label()));
        }
        match (graphs.next(), graphs.next()) {
            (Some(Ok(_)), Some(Ok(_))) => {
                Err(Error::invalid("it holds more than one graph, and one is needed here")
                    .about(self.label()))
            }
            (Some(Ok(_)), Some(failure)) | (Some(failure), _) => failure,
            (None, _) => Err(Error::invalid("it holds no graph").about(self.label())),
        }
    }

    /// Every graph of the source, in order.
    pub fn graphs(&self) -> Result<Graphs, Error> {
        memory::require_possible(self.read.memory)?;
        open::open(self.clone())
    }

    /// The same source, for a job that may need only a puzzle's rules.
    pub(crate) fn unbuilt_if(&self, rules_suffice: bool) -> Self {
        Self { rules_suffice, ..self.clone() }
    }

    /// Whether no option changes the moves.
    fn is_whole(&self) -> bool {
        self.without.is_empty() && !self.simple && !self.read.ignore_costs
    }

    /// Reads a file's edges as arcs, or as edges, if it does not say.
    pub(crate) fn with_direction(mut self, directed: Option<bool>) -> Self {
        self.read.directed = directed;
        self
    }

    fn label(&self) -> &str {
        match (self.name.as_str(), &self.program) {
            ("-", _) => "standard input",
            ("", Some(program)) => program.command(),
            (name, _) => name,
        }
    }
}

impl std::fmt::Debug for Source {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Source").field(&self.record()).finish()
    }
}
