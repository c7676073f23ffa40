//! The faces of an embedding: what they are, which should be outside, and the symmetries that keep that one.

use std::cmp::Reverse;
use std::collections::HashMap;

use alcuin_graph::{NONE, Rows, Vertex};
use itertools::Itertools;

use crate::symmetry::{Permutation, Symmetry};
use crate::traversal::explore_from_all;

/// So many of the longest faces are considered for the outside.
const SHORTLIST: usize = 40;

/// The search for a mirror can take quadratic time.
const MOST_FOR_MIRROR: usize = 2000;

/// The vertices round each face. The outer face goes clockwise, and the others anticlockwise.
pub(super) fn trace_faces(around: &Rows) -> Rows {
    let mut onwards = HashMap::new();
    for at in around.vertices() {
        for (place, &from) in around[at].iter().enumerate() {
            onwards.insert([from, at], around[at][(place + 1) % around.degree(at)]);
        }
    }
    let mut faces = Rows::default();
    for (mut from, mut at) in around.pairs() {
        if onwards.contains_key(&[from, at]) {
            while let Some(to) = onwards.remove(&[from, at]) {
                faces.push_item(from);
                (from, at) = (at, to);
            }
            faces.end_row();
        }
    }
    faces
}

/// Up to `most` unlike faces, best first. A face is good if the vertices are near it, as each layer within is
/// tighter.
pub(super) fn best_outer(around: &Rows, faces: &Rows, most: usize) -> Vec<u32> {
    let size = |face: u32| {
        let degrees: usize = faces[face].iter().map(|&vertex| around.degree(vertex)).sum();
        Reverse([faces.degree(face), degrees])
    };
    let mut ranked = faces.vertices().map(|face| (0, size(face), face)).collect_vec();
    ranked.sort_unstable();
    ranked.truncate(SHORTLIST);
    for (total_depth, _, face) in &mut ranked {
        let mut depth = vec![NONE; around.len()];
        explore_from_all(around, faces[*face].to_vec(), &mut depth);
        *total_depth = depth.iter().map(|&depth| u64::from(depth)).sum();
    }
    ranked.sort_unstable();
    ranked.dedup_by_key(|&mut (total_depth, size, _)| (total_depth, size));
    // A much shorter face may give a smaller picture, but by turning the graph inside out.
    let length = faces.degree(ranked[0].2);
    ranked
        .into_iter()
        .map(|(_, _, face)| face)
        .filter(|&face| 2 * faces.degree(face) > length)
        .take(most)
        .collect()
}

/// Whether no two vertices part the graph: no face meets a vertex twice, and two faces share at most an edge.
pub(super) fn is_three_connected(around: &Rows, faces: &Rows) -> bool {
    let order = around.len();
    let mut shared_faces = vec![0; order * order];
    for face in faces.iter() {
        for (&a, &b) in face.iter().tuple_combinations() {
            shared_faces[a.min(b) as usize * order + a.max(b) as usize] += 1;
        }
    }
    let has_no_cut_vertex = (0..order).all(|vertex| shared_faces[vertex * order + vertex] == 0);
    for (a, b) in around.pairs().filter(|(a, b)| a < b) {
        shared_faces[a as usize * order + b as usize] -= 1;
    }
    order > 3 && has_no_cut_vertex && shared_faces.iter().all(|&count| count <= 1)
}

/// The symmetries that keep the outer face, and the place on it to which the mirror takes its first vertex.
pub(super) fn symmetry(around: &Rows, outer: &[Vertex]) -> (Symmetry, usize) {
    let length = outer.len();
    let arc = |from: usize, to: usize| [outer[from % length], outer[to % length]];
    let rotation = (1..length)
        .filter(|&step| length.is_multiple_of(step))
        .find_map(|step| extend(around, arc(0, 1), arc(step, step + 1), Sense::Kept))
        .unwrap_or_else(|| around.vertices().collect());
    for place in (0..length).filter(|_| around.len() <= MOST_FOR_MIRROR) {
        if let Some(mirror) = extend(around, arc(0, 1), arc(place, place + length - 1), Sense::Reversed) {
            return (Symmetry::new(&rotation, Some(mirror)), place);
        }
    }
    // Any place will do, and this one lays a side along the bottom.
    (Symmetry::new(&rotation, None), (length + 1) % 2)
}

/// What a symmetry does to the clockwise order.
#[derive(Clone, Copy)]
enum Sense {
    Kept,
    Reversed,
}

/// The symmetry of the embedding that takes one arc to another, if there is one. The rest follows from that arc.
fn extend(around: &Rows, arc: [Vertex; 2], arc_image: [Vertex; 2], sense: Sense) -> Option<Permutation> {
    let place_of = |[tail, head]: [Vertex; 2]| around[tail].iter().position(|&other| other == head);
    let mut image = vec![NONE; around.len()];
    image[arc[0] as usize] = arc_image[0];
    let mut pending = vec![(arc, arc_image)];
    while let Some((arc, arc_image)) = pending.pop() {
        let degree = around.degree(arc[0]);
        if degree != around.degree(arc_image[0]) {
            return None;
        }
        let first = place_of(arc)?;
        let first_image = place_of(arc_image)?;
        for step in 0..degree {
            let step_image = match sense {
                Sense::Kept => step,
                Sense::Reversed => degree - step,
            };
            let head = around[arc[0]][(first + step) % degree];
            let head_image = around[arc_image[0]][(first_image + step_image) % degree];
            if image[head as usize] == NONE {
                image[head as usize] = head_image;
                pending.push(([head, arc[0]], [head_image, arc_image[0]]));
            } else if image[head as usize] != head_image {
                return None;
            }
        }
    }
    Some(image)
}
