//! What a checker concludes.

use std::fmt;

use alcuin_graph::{Cost, Rows, Vertex};

/// Why a witness proves nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(pub String);

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

/// Something proved about one property of a graph, which is named as in the report: `planarity.planar`.
pub type Fact = (&'static str, Claim);

/// What is proved about a property.
#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// It is true, or false.
    Is(bool),
    /// It is this number.
    Equals(usize),
    /// It is no less.
    AtLeast(usize),
    /// It is no more.
    AtMost(usize),
    /// It is this number, rounded to the nearest float.
    Float(f64),
    /// It is this list of floats.
    Floats(Vec<f64>),
    /// It is this cost.
    Costs(Cost),
    /// It is this word, large number or fraction.
    Reads(String),
    /// It has no value, like the length of a path that does not exist.
    Undefined,
    /// It is this list of numbers.
    Numbers(Vec<usize>),
    /// It is this table from numbers to numbers, in order.
    Tally(Vec<(usize, usize)>),
    /// It is this sequence of vertices.
    Sequence(Vec<Vertex>),
    /// It is the names of the moves along this sequence of vertices.
    Moves(Vec<Vertex>),
    /// The witness is an example with this value. The answer must agree with it, but needs another proof.
    Shown(Box<Claim>),
    /// It is this set of vertices.
    Vertices(Vec<Vertex>),
    /// It is this family of sets of vertices. An edge is a set of two.
    Sets(Rows),
    /// It is a family of sets that has these among its members.
    Includes(Rows),
}

impl Claim {
    pub(crate) fn edges(edges: &[[Vertex; 2]]) -> Self {
        Self::Sets(edges.iter().copied().collect())
    }
}
