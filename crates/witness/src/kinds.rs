//! Every kind of witness, and its fields as plain data for writing and reading.

use alcuin_graph::{Cost, Rows, Vertex};

use crate::*;

/// One field of a witness.
#[derive(Clone, Copy, Debug)]
pub enum Field<'a> {
    /// Yes or no.
    Flag(&'a bool),
    /// A number.
    Count(&'a usize),
    /// A word or a path.
    Word(&'a str),
    /// One vertex.
    Vertex(&'a Vertex),
    /// A list of vertices.
    Vertices(&'a [Vertex]),
    /// A list of pairs of vertices.
    Edges(&'a [[Vertex; 2]]),
    /// A list of lists of vertices.
    Rows(&'a Rows),
    /// A list of costs.
    Costs(&'a [Cost]),
    /// A list of words, large numbers or fractions.
    Words(&'a [String]),
}

/// Supplies the fields of a stored witness by name. Every vertex that it returns is in the graph.
#[expect(missing_docs, reason = "one method for each variant of `Field`")]
pub trait FieldReader {
    fn flag(&self, name: &str) -> Result<bool, Fault>;
    fn count(&self, name: &str) -> Result<usize, Fault>;
    fn word(&self, name: &str) -> Result<String, Fault>;
    fn vertex(&self, name: &str) -> Result<Vertex, Fault>;
    fn vertices(&self, name: &str) -> Result<Vec<Vertex>, Fault>;
    fn edges(&self, name: &str) -> Result<Vec<[Vertex; 2]>, Fault>;
    fn rows(&self, name: &str) -> Result<Rows, Fault>;
    fn costs(&self, name: &str) -> Result<Vec<Cost>, Fault>;
    fn words(&self, name: &str) -> Result<Vec<String>, Fault>;
}

macro_rules! read_field {
    ($reader:ident, Flag, $name:expr) => {
        $reader.flag($name)
    };
    ($reader:ident, Count, $name:expr) => {
        $reader.count($name)
    };
    ($reader:ident, Word, $name:expr) => {
        $reader.word($name)
    };
    ($reader:ident, Vertex, $name:expr) => {
        $reader.vertex($name)
    };
    ($reader:ident, Vertices, $name:expr) => {
        $reader.vertices($name)
    };
    ($reader:ident, Edges, $name:expr) => {
        $reader.edges($name)
    };
    ($reader:ident, Rows, $name:expr) => {
        $reader.rows($name)
    };
    ($reader:ident, Costs, $name:expr) => {
        $reader.costs($name)
    };
    ($reader:ident, Words, $name:expr) => {
        $reader.words($name)
    };
}

macro_rules! kinds {
    ($($kind:literal => $type:ident { $($field:ident: $shape:ident),* },)*) => {
        /// Any witness.
        #[derive(Clone, Debug)]
        pub enum Witness {
            $(#[doc = concat!("See [`", stringify!($type), "`].")] $type($type),)*
        }

        $(impl From<$type> for Witness {
            fn from(witness: $type) -> Self {
                Self::$type(witness)
            }
        })*

        impl Witness {
            /// The name of each kind.
            pub const KINDS: &[&str] = &[$($kind),*];

            /// Each kind with each of its fields, and the name of that field's variant of [`Field`].
            pub const SHAPES: &[(&str, &str, &str)] = &[$($(($kind, stringify!($field), stringify!($shape)),)*)*];

            /// The name of this kind.
            pub fn kind(&self) -> &'static str {
                match self {
                    $(Self::$type(_) => $kind,)*
                }
            }

            /// The fields, with their names.
            pub fn fields(&self) -> Vec<(&'static str, Field<'_>)> {
                match self {
                    $(Self::$type($type { $($field),* }) => vec![$((stringify!($field), Field::$shape($field))),*],)*
                }
            }

            /// Puts a stored witness together again.
            pub fn read(kind: &str, reader: &dyn FieldReader) -> Result<Self, Fault> {
                match kind {
                    $($kind => Ok(Self::$type($type {
                        $($field: read_field!(reader, $shape, stringify!($field))?),*
                    })),)*
                    _ => Err(Fault(format!("`{kind}` is no kind of witness"))),
                }
            }

            /// What this witness proves about the judge's graph.
            pub fn check(&self, judge: &Judge) -> Checked {
                match self {
                    $(Self::$type(witness) => witness.check(judge),)*
                }
            }
        }
    };
}

kinds! {
    "breadth_first_forest" => BreadthFirstForest { edges: Edges },
    "depth_first_forest" => DepthFirstForest { edges: Edges },
    "strong_components" => StrongComponents { outward: Rows, inward: Rows },
    "ears" => Ears { ears: Rows },
    "vertex_cut" => VertexCut { cut: Vertices, from: Vertex, to: Vertex, paths: Rows },
    "edge_cut" => EdgeCut { cut: Edges, from: Vertex, to: Vertex, paths: Rows },
    "complete" => Complete {},
    "embedding" => Embedding { rotations: Rows },
    "kuratowski" => Kuratowski { paths: Rows },
    "two_colouring" => TwoColouring { side: Vertices },
    "odd_cycle" => OddCycle { cycle: Vertices },
    "route" => Route { vertices: Vertices },
    "distance_labels" => DistanceLabels { vertices: Vertices, costs: Costs },
    "tour" => Tour { vertices: Vertices, closed: Flag },
    "shatter" => Shatter { removed: Vertices },
    "dead_ends" => DeadEnds { vertices: Vertices },
    "pockets" => Pockets { doors: Edges },
    "forced_edges" => ForcedEdges { vertices: Vertices, closed: Flag },
    "one_way" => OneWay { from: Vertex, to: Vertex },
    "euler_trail" => EulerTrail { vertices: Vertices },
    "no_euler_trail" => NoEulerTrail { vertices: Vertices },
    "vertex_cuts" => VertexCuts { sets: Rows },
    "separators" => Separators { sets: Rows },
    "colouring" => Colouring { classes: Rows },
    "clique" => Clique { vertices: Vertices },
    "far_pair" => FarPair { from: Vertex, to: Vertex },
    "centre" => Centre { vertex: Vertex },
    "cycle" => Cycle { vertices: Vertices },
    "fates" => Fates { winning: Vertices, lost: Vertices },
    "loss" => Loss { vertices: Vertices },
    "walk_values" => WalkValues { vertices: Vertices, chances: Words, firsts: Words, seconds: Words },
    "automorphisms" => Automorphisms { base: Vertices, generators: Rows },
    "relabelling" => Relabelling { vertices: Vertices },
    "independent_set" => IndependentSet { vertices: Vertices },
    "clique_cover" => CliqueCover { cliques: Rows },
    "dominating_set" => DominatingSet { vertices: Vertices },
    "packing" => Packing { vertices: Vertices },
    "fans" => Fans { by_edges: Flag, size: Count, order: Vertices, paths: Rows },
    "landmarks" => Landmarks { vertices: Vertices },
    "matching" => Matching { edges: Edges },
    "barrier" => Barrier { removed: Vertices },
    "clique_members" => CliqueMembers { vertices: Vertices },
    "independent_cover" => IndependentCover { sets: Rows },
    "clique_order" => CliqueOrder { vertices: Vertices },
    "edge_colouring" => EdgeColouring { classes: Rows },
    "star" => Star { vertex: Vertex },
    "overfull" => Overfull { vertices: Vertices },
    "cheapest_forest" => CheapestForest { edges: Edges },
    "flow" => Flow { edges: Edges, amounts: Costs, side: Vertices },
    "acyclic_order" => AcyclicOrder { vertices: Vertices },
    "circuit" => Circuit { vertices: Vertices },
    "face_walks" => FaceWalks { walks: Rows },
    "eigenvalues" => Eigenvalues { laplacian: Flag, values: Words },
    "proof_of_no_tour" => NoTour { closed: Flag, cuts: Rows, proof: Word },
    "proof_of_no_colouring" => NoColouring { colours: Count, cliques: Rows, proof: Word },
    "proof_of_no_independent_set" => NoIndependentSet { size: Count, cliques: Rows, proof: Word },
    "proof_of_no_dominating_set" => NoDominatingSet { size: Count, proof: Word },
    "proof_of_no_clique" => NoClique { size: Count, sets: Rows, proof: Word },
    "proof_of_no_edge_colouring" => NoEdgeColouring { colours: Count, vertex: Vertex, proof: Word },
}

impl Witness {
    /// How many vertices and values it mentions.
    pub fn size(&self) -> usize {
        let size = |(_, field): (&str, Field)| match field {
            Field::Flag(_) | Field::Count(_) | Field::Word(_) | Field::Vertex(_) => 1,
            Field::Vertices(vertices) => vertices.len(),
            Field::Edges(edges) => 2 * edges.len(),
            Field::Rows(rows) => rows.items().len(),
            Field::Costs(costs) => costs.len(),
            Field::Words(words) => words.iter().map(|word| 1 + word.len() / 8).sum(),
        };
        self.fields().into_iter().map(size).sum()
    }
}
