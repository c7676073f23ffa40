//! Trees without crossings.
//!
//! A small tree begins with a wedge for each branch, and a large one packed like a fern. It is then relaxed, with
//! no vertex ever passing an edge. Relaxing straightens a long stem, so the fern, which folds it, may be kept
//! instead.

mod fern;
mod rooted;
mod wedges;

use alcuin_graph::{Point, Rows};

use self::rooted::{ROOMY_SIDE, Rooted, middle};
use crate::clearance::{follow_distances, tighten};
use crate::contacts::Region;
use crate::geometry::{coarse, side};
use crate::symmetry::Symmetry;

/// Up to this many vertices the relaxation has a spring for every pair. Beyond it, only edges have one.
const MOST_BY_DISTANCES: usize = 130;
/// Beyond this many, the long edges that wedges need take too long to shrink.
const MOST_IN_WEDGES: usize = 300;
const MOST_RELAXED: usize = 5000;
const MOST_WORK: u64 = 30_000_000;

/// The length of an edge, in units of clearance, as the springs between pairs would like it.
const EDGE_LENGTH: f64 = 1.4;

/// `edges` is a tree of three or more vertices.
pub(super) fn layout(edges: &Rows, work: u64) -> Vec<Point> {
    let tree = Rooted::new(edges, middle(edges));
    // A root at the tip of the largest branch lets the stem run through the whole tree.
    let tip = tree.stem(tree.order[0]).last().unwrap_or(0);
    let packed = fern::layout(&Rooted::new(edges, tip));
    let mut points = wedges::layout(&tree);
    if edges.len() > MOST_IN_WEDGES && coarse(side(&packed)) < coarse(side(&points)) {
        points.clone_from(&packed);
    }
    let symmetry = Symmetry::trivial(edges.len());
    if edges.len() <= MOST_BY_DISTANCES {
        follow_distances(edges, EDGE_LENGTH, &symmetry, &mut points, work.min(MOST_WORK));
    } else if edges.len() <= MOST_RELAXED {
        tighten(edges, &[Region::whole(edges)], &symmetry, &mut points, work.min(MOST_WORK));
    }
    let is_too_large = coarse(side(&points)) > coarse(ROOMY_SIDE.max(1.3 * side(&packed)));
    if is_too_large { packed } else { points }
}
