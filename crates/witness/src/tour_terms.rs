//! What is asked of a tour beside visiting every vertex: its ends, and its figure on a board.

use alcuin_graph::Vertex;

/// Where a path must begin and end. By default it may do so anywhere.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TourEnds {
    /// The first vertex.
    pub first: Option<Vertex>,
    /// The vertices that may come last, sorted.
    pub last: Option<Vec<Vertex>>,
}

impl TourEnds {
    /// Whether neither end is fixed.
    pub fn are_free(&self) -> bool {
        self.first.is_none() && self.last.is_none()
    }

    /// Whether a path may begin here.
    pub fn may_start(&self, vertex: Vertex) -> bool {
        self.first.is_none_or(|first| first == vertex)
    }

    /// Whether a path may end here.
    pub fn may_end(&self, vertex: Vertex) -> bool {
        self.last.as_ref().is_none_or(|last| last.binary_search(&vertex).is_ok())
    }
}

/// What a tour must look like on its board. By default it may look like anything.
#[derive(Clone, Debug, Default)]
pub struct TourFigure {
    /// One of the names that [`TourShape::symmetries`](crate::TourShape::symmetries) gives.
    pub symmetry: Option<String>,
    /// Whether no two steps may meet.
    pub is_uncrossed: bool,
}
