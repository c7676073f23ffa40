//! A topological order, or a cycle.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use alcuin_graph::{Graph, Vertex};
use alcuin_witness::{AcyclicOrder, Circuit};

use crate::breadth_first::BreadthFirst;

/// Whether a graph has a cycle, which follows arcs and uses no edge twice.
#[derive(Clone, Debug)]
pub enum Order {
    /// It has none. If it is directed, every arc leads forwards in this order.
    Acyclic(AcyclicOrder),
    /// It has this one.
    Cyclic(Circuit),
}

/// Of all topological orders this gives the one that keeps nearest to the graph's own. `O(n log n + m)` time.
///
/// Kahn, *Topological Sorting of Large Networks*.
pub fn order(graph: &Graph) -> Order {
    if !graph.is_directed() {
        return forest_or_cycle(graph);
    }
    let mut waits_for = vec![0u32; graph.vertex_count()];
    for &head in graph.arcs().items() {
        waits_for[head as usize] += 1;
    }
    let mut ready: BinaryHeap<_> =
        graph.vertices().filter(|&vertex| waits_for[vertex as usize] == 0).map(Reverse).collect();
    let mut vertices = Vec::with_capacity(graph.vertex_count());
    while let Some(Reverse(tail)) = ready.pop() {
        vertices.push(tail);
        for &head in &graph.arcs()[tail] {
            waits_for[head as usize] -= 1;
            if waits_for[head as usize] == 0 {
                ready.push(Reverse(head));
            }
        }
    }
    match graph.vertices().find(|&vertex| waits_for[vertex as usize] > 0) {
        Some(waiting) => Order::Cyclic(cycle_before(graph, waiting, &waits_for)),
        None => Order::Acyclic(AcyclicOrder { vertices }),
    }
}

/// Each vertex that still waits does so for another, so going back along them must come round. This gives a shortest
/// cycle through the vertex at which it does.
fn cycle_before(graph: &Graph, mut vertex: Vertex, waits_for: &[u32]) -> Circuit {
    let mut is_passed = vec![false; graph.vertex_count()];
    while !std::mem::replace(&mut is_passed[vertex as usize], true) {
        let awaited = graph.reversed()[vertex].iter().find(|&&tail| waits_for[tail as usize] > 0);
        vertex = *awaited.expect("it waits for a vertex that is not in the order");
    }
    let search = BreadthFirst::from(graph.arcs(), &[vertex]);
    let last = search.order.iter().find(|&&tail| graph.arcs()[tail].contains(&vertex));
    Circuit { vertices: search.path_to(*last.expect("it is on a cycle")) }
}

fn forest_or_cycle(graph: &Graph) -> Order {
    let forest = BreadthFirst::spanning(graph.arcs(), None);
    let is_in_forest =
        |a: Vertex, b: Vertex| a != b && (forest.parent[a as usize] == b || forest.parent[b as usize] == a);
    let mut arcs = forest.order.iter().flat_map(|&tail| graph.arcs_from(tail));
    let spare = arcs.find(|arc| !is_in_forest(arc.tail, arc.head)).map(|arc| [arc.tail, arc.head]);
    match spare.or_else(|| graph.parallel_edges().first().copied()) {
        Some([tail, head]) => Order::Cyclic(Circuit { vertices: forest.path_between(tail, head) }),
        None => Order::Acyclic(AcyclicOrder { vertices: forest.order }),
    }
}
