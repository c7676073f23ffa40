//! A source whose recipes name the families of the catalog.

use std::fmt::{self, Display};
use std::sync::Arc;

use alcuin_formats::normalised;
use alcuin_graph::Cost;
use alcuin_puzzle::{Notation, Rulebook};
use alcuin_source::Origin;
use petgraph::visit::{GraphProp, IntoEdgeReferences, IntoNeighbors, IntoNodeReferences, NodeIndexable};

use crate::catalog::CATALOG;
use crate::{Budget, DrawOptions, Error, Graph, Graphs, Picture, Program, Transform};

/// A puzzle, a file or a graph, with the options that shape it. Nothing is read or built until
/// [`Source::graph`] is called.
#[derive(Clone)]
#[must_use]
pub struct Source(pub(crate) alcuin_source::Source);

impl Source {
    fn with(name: impl Into<String>, origin: Origin) -> Self {
        Self(alcuin_source::Source::new(CATALOG, name.into(), origin))
    }

    /// A recipe such as `hanoi:discs=4`; the path of a puzzle, maze or graph file; or `-` for standard input.
    pub fn new(name: impl Into<String>) -> Self {
        Self::with(name, Origin::Named)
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
        let graph = alcuin_graph::from_petgraph(graph, |weight| exact(cost(weight)))?;
        Ok(Self::with("petgraph", Origin::Graph(graph.into())))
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
    ///
    /// ```no_run
    /// use alcuin::{Program, Source};
    ///
    /// let rules = Program::new("python3 rules.py");
    /// let graph = Source::new("levels/1.txt").rules(&rules).graph()?;
    /// # Ok::<(), alcuin::Error>(())
    /// ```
    pub fn rules(mut self, program: &Program) -> Self {
        self.0.program = Some(program.clone());
        self
    }

    /// Takes one level of a Sokoban file, or of those that a [program](Source::rules) finds: by its number from 1, or its
    /// title.
    pub fn level(mut self, level: impl Into<String>) -> Self {
        self.0.options.level = Some(level.into());
        self
    }

    /// Starts from this state or vertex.
    pub fn start(mut self, name: impl AsRef<str>) -> Self {
        self.0.options.start = Some(normalised(name.as_ref()).into());
        self
    }

    /// Starts a twisty puzzle from where these moves lead, as in `R U' F2`. They are made from [`Source::start`] if
    /// that is given, and else from the solved state.
    pub fn scramble(mut self, moves: impl Into<String>) -> Self {
        self.0.options.scramble = Some(moves.into());
        self
    }

    /// Adds a goal. Those given here replace the source's own.
    pub fn goal(mut self, name: impl AsRef<str>) -> Self {
        self.0.options.goals.push(normalised(name.as_ref()).into());
        self
    }

    /// Leaves a vertex out.
    pub fn without(mut self, name: impl AsRef<str>) -> Self {
        self.0.options.without.push(normalised(name.as_ref()).into());
        self
    }

    /// Forbids the moves whose names match a pattern, in which `*` stands for any text. A pattern that matches no
    /// move is an error.
    ///
    /// ```
    /// let source = alcuin::Source::new("hanoi:discs=2").without_move("disc 2 *");
    /// assert_eq!(alcuin::solve(&source, &alcuin::SolveOptions::new())?.solvable(), Some(false));
    /// # Ok::<(), alcuin::Error>(())
    /// ```
    pub fn without_move(mut self, pattern: impl AsRef<str>) -> Self {
        self.0.options.without_move.push(normalised(pattern.as_ref().trim()).into());
        self
    }

    /// Drops loops, and keeps only the cheapest of parallel edges.
    pub fn simple(mut self) -> Self {
        self.0.options.simple = true;
        self
    }

    /// Puts the complement, the line graph or the planar dual in the place of each graph. Several apply in turn, after
    /// the other options; but [`Source::simple`] applies after each too, and a start or goal names a vertex of the result.
    ///
    /// ```
    /// use alcuin::{Budget, Source, Transform, compare};
    ///
    /// let source = Source::new("classic:name=complete,n=5").transform(Transform::Line).transform(Transform::Complement);
    /// let petersen = Source::new("classic:name=petersen").graph()?;
    /// assert_eq!(compare(&source.graph()?, &petersen, Budget::Usual).isomorphic(), Some(true));
    /// # Ok::<(), alcuin::Error>(())
    /// ```
    pub fn transform(mut self, transform: Transform) -> Self {
        self.0.options.transforms.push(transform);
        self
    }

    /// Reads a file's edges as arcs. A file that says it is undirected is refused.
    pub fn directed(mut self) -> Self {
        self.0.options.directed = Some(true);
        self
    }

    /// Reads a file in this format, whatever its extension and content suggest.
    pub fn format(mut self, name: impl Into<String>) -> Self {
        self.0.options.format = Some(name.into());
        self
    }

    /// Says whether the first row of an edge list or matrix names its columns.
    pub fn header(mut self, header: bool) -> Self {
        self.0.options.header = Some(header);
        self
    }

    /// Says which ASCII character parts the fields of an edge list or matrix. A space stands for any white space.
    pub fn separator(mut self, separator: u8) -> Self {
        self.0.options.separator = Some(separator.into());
        self
    }

    /// Says whether the numbers of an edge list or matrix have a decimal comma rather than a point.
    pub fn decimal_comma(mut self, comma: bool) -> Self {
        self.0.options.decimal_comma = Some(comma);
        self
    }

    /// Makes every edge cost one, and leaves a file's costs unread.
    pub fn ignore_costs(mut self) -> Self {
        self.0.options.ignore_costs = true;
        self
    }

    /// Allows the graph and its analyses about so many bytes. The default is half the machine's, up to 8 GB.
    pub fn memory(mut self, bytes: u64) -> Self {
        self.0.memory = bytes;
        self
    }

    /// Builds or reads the graph. A file that holds several is refused.
    pub fn graph(&self) -> Result<Graph, Error> {
        alcuin_jobs::graph(&self.0)
    }

    /// A picture of one state's board, or for the name `start`, of the start's. No graph is built.
    pub fn picture_of_state(&self, state: &str, options: &DrawOptions) -> Result<Picture, Error> {
        alcuin_jobs::state_picture(&self.0, state, options)
    }

    /// Every graph of the source, in order.
    pub fn graphs(&self) -> Result<Graphs, Error> {
        alcuin_jobs::graphs(&self.0)
    }

    /// Those that meet all these conditions on keys of the report, such as `size.edges <= 12`. They are tested on all
    /// threads, with this budget for each costly answer.
    ///
    /// A graph for which they are undecided is left out. The last item is then an error of the kind `Undecided`, which
    /// is also what [`Graphs::export`] gives, after it has written the others.
    ///
    /// ```
    /// let source = alcuin::Source::from_bytes("four.g6", "CF\nCU\nCV\nC]\nC^\nC~\n");
    /// let trees = source.graphs_where(&["distances.girth = infinite"], alcuin::Budget::Usual)?;
    /// assert_eq!(trees.filter(Result::is_ok).count(), 2);
    /// # Ok::<(), alcuin::Error>(())
    /// ```
    pub fn graphs_where(&self, conditions: &[impl AsRef<str>], budget: Budget) -> Result<Graphs, Error> {
        alcuin_jobs::graphs_where(&self.0, conditions, budget)
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Source").field(&self.0.record()).finish()
    }
}
