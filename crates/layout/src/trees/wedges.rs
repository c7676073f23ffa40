//! The equal-angle drawing, as in Felsenstein's *Inferring Phylogenies*.
//!
//! Each branch has a share of the directions, by its number of leaves, and its edges point only in those. No
//! share is more than half a turn, so each branch stays in a wedge of its own, however long its edges are.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use alcuin_graph::Point;

use super::rooted::Rooted;
use crate::geometry::{heading, plus, times};

/// No branch from the root may have more than half of the leaves. Siblings come about one unit apart.
pub(super) fn layout(tree: &Rooted) -> Vec<Point> {
    let root = tree.order[0];
    let turns_per_leaf = 1.0 / tree.leaves[root as usize] as f64;
    let mut points = vec![[0.0; 2]; tree.order.len()];
    let mut first_leaf = vec![0; tree.order.len()];
    let mut leans_left = vec![false; tree.order.len()];
    let mut east = 0.0;
    for &parent in &tree.order {
        // The largest branch goes in the middle, and the side that gets the next one changes at each level.
        let mut children = VecDeque::new();
        for (rank, &child) in tree.children[parent].iter().enumerate() {
            if (rank % 2 == 0) == leans_left[parent as usize] {
                children.push_back(child as usize);
            } else {
                children.push_front(child as usize);
            }
        }
        // Round the root, the second largest goes opposite.
        if parent == root {
            let second = tree.children[root][1] as usize;
            children.retain(|&child| child != second);
            children.push_back(second);
        }
        let mut next_leaf = first_leaf[parent as usize];
        for &child in &children {
            first_leaf[child] = next_leaf;
            next_leaf += tree.leaves[child];
            leans_left[child] = !leans_left[parent as usize];
        }
        let bisector =
            |child: usize| (first_leaf[child] as f64 + tree.leaves[child] as f64 / 2.0) * turns_per_leaf;
        if parent == root {
            east = bisector(tree.children[root][0] as usize);
        }
        for &child in &children {
            let angle = TAU * turns_per_leaf * tree.leaves[child] as f64;
            let length = if children.len() > 1 { (1.0 / angle).max(1.0) } else { 1.0 };
            points[child] =
                plus(points[parent as usize], times(heading(bisector(child) - east + 0.25), length));
        }
    }
    points
}
