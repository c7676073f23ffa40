//! Strong components. The components of the underlying graph are the trees of any spanning forest.

use alcuin_graph::{Graph, NONE, Rows};
use alcuin_witness::StrongComponents;
use petgraph::visit::{DfsPostOrder, VisitMap};

use crate::breadth_first::BreadthFirst;

/// The strong components, so ordered that no arc leads back to an earlier one.
///
/// Kosaraju's algorithm: the vertex that a depth-first search leaves last lies in a component that no other
/// can enter, and what reaches it is that component. Linear time.
pub fn strong_components(graph: &Graph) -> Rows {
    let mut finished = Vec::with_capacity(graph.vertex_count());
    let mut search = DfsPostOrder::empty(graph);
    for root in graph.vertices() {
        if !search.discovered.is_visited(&root) {
            search.move_to(root);
            finished.extend(std::iter::from_fn(|| search.next(graph)));
        }
    }
    let mut backwards = BreadthFirst::new(graph.vertex_count());
    let mut components = Rows::with_capacity(0, graph.vertex_count());
    for &root in finished.iter().rev() {
        if !backwards.reached(root) {
            components.push_row(backwards.grow(graph.reversed(), &[root], |_, _| true).iter().copied());
        }
    }
    components
}

/// For each vertex, the row of `classes` that holds it, or [`NONE`].
pub fn class_of(vertices: usize, classes: &Rows) -> Vec<u32> {
    let mut class = vec![NONE; vertices];
    classes.pairs().for_each(|(row, vertex)| class[vertex as usize] = row);
    class
}

/// The proof of what [`strong_components`] returned. Linear time.
pub fn strong_witness(graph: &Graph, components: &Rows) -> StrongComponents {
    let component = class_of(graph.vertex_count(), components);
    let within = |tail: u32, head: u32| component[tail as usize] == component[head as usize];
    let mut forwards = BreadthFirst::new(graph.vertex_count());
    let outward =
        components.iter().map(|row| forwards.grow(graph.arcs(), &row[..1], within).to_vec()).collect();
    StrongComponents { outward, inward: components.clone() }
}
