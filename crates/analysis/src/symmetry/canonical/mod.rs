//! An order of the vertices that depends on the graph alone, and not on how it was numbered.
//!
//! Users store the forms that come of it. So every choice that shapes the tree of `search` is frozen: how cells are
//! split and chosen, here and in `Partition`, what goes into a trace, and each constant that says so. What is pruned,
//! and in what order the tree is walked, may change. Tests pin forms of each kind.

mod orbits;
mod search;
mod small;
mod sparse;

use alcuin_graph::{Graph, Vertex};
use alcuin_witness::Relabelling;
use itertools::Itertools;

use self::small::MOST_VERTICES;
pub use self::small::SmallCanoniser;
use crate::breadth_first::BreadthFirst;
use crate::{Budget, Spent};

/// The vertices in such an order that isomorphic graphs, numbered so, are equal.
///
/// Takes close to linear time on most graphs, that times the length of a base on those with many automorphisms, and
/// at worst exponential time.
pub fn canonical_order(graph: &Graph, budget: &mut Budget) -> Result<Relabelling, Spent> {
    let small = &mut SmallCanoniser::default();
    if fits_in_words(graph) {
        return Ok(Relabelling { vertices: order_of_piece(graph, small, budget)? });
    }
    let mut forest = BreadthFirst::new(graph.vertex_count());
    let mut place = vec![0; graph.vertex_count()];
    let mut components = Vec::new();
    for root in graph.vertices() {
        if forest.reached(root) {
            continue;
        }
        let members = forest.grow(graph.neighbours(), &[root], |_, _| true);
        if members.len() == graph.vertex_count() {
            return Ok(Relabelling { vertices: order_of_piece(graph, small, budget)? });
        }
        let piece = piece_among(graph, members, &mut place);
        let order = order_of_piece(&piece, small, budget)?;
        let vertices = order.iter().map(|&vertex| members[vertex as usize]).collect_vec();
        components.push(Component { arcs: Relabelling { vertices: order }.edges(&piece), vertices });
    }
    components.sort_by(|a, b| (a.vertices.len(), &a.arcs).cmp(&(b.vertices.len(), &b.arcs)));
    Ok(Relabelling { vertices: components.into_iter().flat_map(|component| component.vertices).collect() })
}

/// A component in its own canonical order. One search of them all would multiply the choices in each.
struct Component {
    vertices: Vec<Vertex>,
    arcs: Vec<[Vertex; 2]>,
}

fn is_simple(graph: &Graph) -> bool {
    graph.loop_count() == 0 && graph.parallel_edges().is_empty()
}

fn fits_in_words(graph: &Graph) -> bool {
    graph.vertex_count() <= MOST_VERTICES && !graph.is_directed() && is_simple(graph)
}

/// A component, numbered by its list of members. Unlike [`Graph::among`], it takes no time for the other vertices.
fn piece_among(graph: &Graph, members: &[Vertex], place: &mut [Vertex]) -> Graph {
    for (index, &member) in (0..).zip(members) {
        place[member as usize] = index;
    }
    let arcs = members.iter().flat_map(|&member| graph.arcs_from(member));
    let edges = arcs.filter(|arc| graph.is_directed() || arc.tail <= arc.head);
    let edges = edges.map(|edge| (place[edge.tail as usize], place[edge.head as usize]));
    with_direction_of(graph, members.len(), edges.collect())
}

fn with_direction_of(graph: &Graph, vertices: usize, edges: Vec<(Vertex, Vertex)>) -> Graph {
    if graph.is_directed() { Graph::directed(vertices, edges) } else { Graph::undirected(vertices, edges) }
}

fn order_of_piece(
    graph: &Graph,
    small: &mut SmallCanoniser,
    budget: &mut Budget,
) -> Result<Vec<Vertex>, Spent> {
    if fits_in_words(graph) {
        let word = |row: &[Vertex]| row.iter().fold(0, |word, &head| word | 1 << head);
        small.rows(&graph.arcs().iter().map(word).collect_vec(), budget)?;
        return Ok(small.order().to_vec());
    }
    if is_simple(graph) {
        return sparse::order(graph, &vec![0; graph.vertex_count()], budget);
    }
    let (simple, colours) = as_simple_graph(graph);
    let mut order = sparse::order(&simple, &colours, budget)?;
    order.retain(|&vertex| (vertex as usize) < graph.vertex_count());
    Ok(order)
}

/// A simple graph whose colours tell the rest. A vertex has an even colour that counts its loops, and each bundle of
/// parallel edges gets a new vertex in its middle, with an odd colour that counts them.
fn as_simple_graph(graph: &Graph) -> (Graph, Vec<u32>) {
    let mut colours = vec![0; graph.vertex_count()];
    let mut edges = Vec::new();
    let bundles = graph.edges().map(|edge| (edge.tail, edge.head)).sorted_unstable().dedup_with_count();
    for (count, (tail, head)) in bundles {
        if tail == head {
            colours[tail as usize] = 2 * count as u32;
        } else if count == 1 {
            edges.push((tail, head));
        } else {
            let middle = colours.len() as Vertex;
            colours.push(2 * count as u32 + 1);
            edges.extend([(tail, middle), (middle, head)]);
        }
    }
    (with_direction_of(graph, colours.len(), edges), colours)
}
