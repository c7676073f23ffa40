//! A compact drawing of any tree, with about a unit of clearance.
//!
//! The path that always takes the largest branch is a straight *stem*. The other branches stand on either side of
//! it at right angles, each drawn in the same way in a box of its own. A branch has at most half of the vertices,
//! so boxes nest only to a logarithmic depth. A long main stem is folded into rows.

use alcuin_graph::{Point, Vertex};
use itertools::Itertools;

use super::rooted::{ROOMY_SIDE, Rooted};

/// The least slope of an edge from a stem to a branch, so that it clears the boxes beside that branch.
const SLOPE: f64 = 0.6;

const ROW_GAP: f64 = 1.3;

/// A branch with its root at the origin and its stem along the x axis. Nothing lies to the left of the root.
#[derive(Default)]
struct Frond {
    points: Vec<(Vertex, Point)>,
    length: f64,
    /// How far it reaches above its stem, and below.
    reach: [f64; 2],
}

/// A vertex of a stem, with the branches that stand above it and below.
struct Joint {
    vertex: Vertex,
    sides: [Vec<Frond>; 2],
}

pub(super) fn layout(tree: &Rooted) -> Vec<Point> {
    let joints = joints(tree, tree.order[0]);
    let whole = branch(&joints);
    let area: f64 =
        joints.chunks(1).map(branch).map(|part| (part.length + 1.0) * (part.breadth() + ROW_GAP)).sum();
    let row_count = (whole.length / (1.2 * area.sqrt())).round();
    let rows = if whole.length > ROOMY_SIDE.max(3.0 * whole.breadth()) && row_count > 1.0 {
        fold(&joints, (whole.length + 1.0) / row_count)
    } else {
        vec![whole]
    };
    let right = rows[0].length;
    let mut points = vec![[0.0; 2]; tree.order.len()];
    let mut top = 0.0;
    for (index, row) in rows.iter().enumerate() {
        for &(vertex, [x, y]) in &row.points {
            let x = if index % 2 == 0 { x } else { right - x };
            points[vertex as usize] = [x, top + row.reach[0] + y];
        }
        top += row.breadth() + ROW_GAP;
    }
    points
}

fn joints(tree: &Rooted, root: Vertex) -> Vec<Joint> {
    let joint = |(index, vertex): (usize, Vertex)| {
        let mut sides = [Vec::new(), Vec::new()];
        let mut widths = [0.0; 2];
        for &child in tree.children[vertex].iter().skip(1) {
            let frond = branch(&joints(tree, child));
            // On a tie, the sides take turns along the stem.
            let side = if widths[0] == widths[1] { index % 2 } else { usize::from(widths[1] < widths[0]) };
            widths[side] += frond.breadth() + 1.0;
            sides[side].push(frond);
        }
        Joint { vertex, sides }
    };
    tree.stem(root).enumerate().map(joint).collect()
}

/// A straight stem. A box need only clear those on its own side.
fn branch(joints: &[Joint]) -> Frond {
    let mut frond = Frond::default();
    frond.attach(&joints[0], 0.0, 0.0);
    let mut x = 0.0;
    let mut free_from =
        joints[0].sides.each_ref().map(|fronds| if fronds.is_empty() { 0.0 } else { frond.length + 1.0 });
    for joint in &joints[1..] {
        let used = [0, 1].into_iter().filter(|&side| !joint.sides[side].is_empty());
        x = used
            .clone()
            .map(|side| free_from[side] + width(&joint.sides[side]) / 2.0)
            .fold(x + 1.0, f64::max);
        frond.attach(joint, x, x - joint.width() / 2.0);
        for side in used {
            free_from[side] = x + width(&joint.sides[side]) / 2.0 + 1.0;
        }
    }
    frond
}

/// Cuts a stem into rows of about this length. All but the last have two joints or more, and are equally long.
fn fold(joints: &[Joint], row_length: f64) -> Vec<Frond> {
    let mut rows = Vec::new();
    let mut first = 0;
    let mut length = 0.0;
    for (index, joint) in joints.iter().enumerate() {
        if index >= first + 2 && length >= row_length {
            rows.push(&joints[first..index]);
            first = index;
            length = 0.0;
        }
        length += joint.width() + 1.0;
    }
    rows.push(&joints[first..]);
    let longest = rows.iter().map(|joints| row(joints, 0.0).length).fold(0.0, f64::max);
    let mut fronds = rows[..rows.len() - 1].iter().map(|joints| row(joints, longest)).collect_vec();
    fronds.push(row(&joints[first..], 0.0));
    fronds
}

/// A straight stem of at least this length, whose ends lie beyond all its boxes, so that edges can go on from them.
fn row(joints: &[Joint], length: f64) -> Frond {
    let last = joints.len() - 1;
    let overhang = |joint: &Joint| if joint.sides.iter().all(Vec::is_empty) { 0.0 } else { 1.0 };
    let taken = overhang(&joints[0]) + joints.iter().map(Joint::width).sum::<f64>() + overhang(&joints[last]);
    let gap = ((length - taken) / last.max(1) as f64).max(1.0);
    let mut frond = Frond::default();
    frond.attach(&joints[0], 0.0, overhang(&joints[0]));
    for (index, joint) in joints.iter().enumerate().skip(1) {
        let left = frond.length + gap;
        let offset = if index == last { joint.width() + overhang(joint) } else { joint.width() / 2.0 };
        frond.attach(joint, left + offset, left);
    }
    frond
}

impl Frond {
    fn breadth(&self) -> f64 {
        self.reach[0] + self.reach[1]
    }

    /// Lengthens the stem with a joint whose vertex is at `x` and whose boxes begin at `left`.
    fn attach(&mut self, joint: &Joint, x: f64, left: f64) {
        self.points.push((joint.vertex, [x, 0.0]));
        self.length = self.length.max(x).max(left + joint.width());
        for (side, sign) in [(0, -1.0), (1, 1.0)] {
            let fronds = &joint.sides[side];
            let mut next = left + (joint.width() - width(fronds)) / 2.0;
            let mut roots = Vec::new();
            for frond in fronds {
                roots.push(next + frond.reach[0]);
                next += frond.breadth() + 1.0;
            }
            let height = roots.iter().map(|root| SLOPE * (root - x).abs()).fold(1.0, f64::max);
            for (frond, root) in fronds.iter().zip(roots) {
                for &(vertex, [along, across]) in &frond.points {
                    self.points.push((vertex, [root + across, sign * (height + along)]));
                }
                self.reach[side] = self.reach[side].max(height + frond.length);
            }
        }
    }
}

impl Joint {
    fn width(&self) -> f64 {
        width(&self.sides[0]).max(width(&self.sides[1]))
    }
}

/// The width of branches that stand side by side.
fn width(fronds: &[Frond]) -> f64 {
    (fronds.iter().map(|frond| frond.breadth() + 1.0).sum::<f64>() - 1.0).max(0.0)
}
