//! Warnsdorff's rule as it is taught: go to the free neighbour with the fewest free neighbours, and never go back.

use alcuin_graph::{Graph, Vertex};
use itertools::Itertools;

/// Which to take of neighbours that have equally few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    /// The first in the graph's order.
    First,
    /// Any, by this seed.
    Random(u64),
    /// The one whose free neighbours have the fewest free neighbours in all, as Naik suggests.
    Sum,
    /// The one farthest from the centre of the board.
    Far,
}

/// Follows the rule from a vertex until it is stuck. A vertex that must come `last` is kept until then. `observe`
/// sees each vertex with its free neighbours and their numbers of free neighbours.
pub fn walk(
    graph: &Graph,
    first: Vertex,
    last: Option<Vertex>,
    ties: Ties,
    mut observe: impl FnMut(Vertex, &[(Vertex, u32)]),
) -> Vec<Vertex> {
    let (arcs, tails) = (graph.simple_arcs(), graph.simple_arcs().transposed());
    let (mut free, mut is_visited) =
        (arcs.iter().map(|row| row.len() as u32).collect_vec(), vec![false; arcs.len()]);
    let mut random = fastrand::Rng::with_seed(if let Ties::Random(seed) = ties { seed } else { 0 });
    let place = |vertex| graph.position(vertex).unwrap_or_default();
    let centre = [0, 1]
        .map(|axis| graph.vertices().map(|vertex| place(vertex)[axis]).sum::<f64>() / arcs.len() as f64);
    let (mut path, mut next) = (Vec::new(), Some(first));
    while let Some(vertex) = next {
        path.push(vertex);
        is_visited[vertex as usize] = true;
        tails[vertex].iter().for_each(|&tail| free[tail as usize] -= 1);
        let onwards = |tail: Vertex| arcs[tail].iter().copied().filter(|&head| !is_visited[head as usize]);
        let is_allowed = |&head: &Vertex| Some(head) != last || path.len() + 1 == arcs.len();
        let options =
            onwards(vertex).filter(is_allowed).sorted().map(|head| (head, free[head as usize])).collect_vec();
        observe(vertex, &options);
        let mut tie_break = |head: Vertex| match ties {
            Ties::First => 0,
            Ties::Random(_) => random.i64(..),
            Ties::Sum => onwards(head).map(|beyond| i64::from(free[beyond as usize])).sum(),
            Ties::Far => {
                -(64.0 * (0..2).map(|axis| (place(head)[axis] - centre[axis]).powi(2)).sum::<f64>()) as i64
            }
        };
        next = options.iter().min_by_key(|&&(head, ways)| (ways, tie_break(head))).map(|option| option.0);
    }
    path
}
