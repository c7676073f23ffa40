//! Random graphs, and the plain searches that the definitions need.

use std::sync::Arc;

use alcuin_graph::{Graph, GraphBuilder, Numbered, Vertex};
use alcuin_witness::{Claim, Judge, Witness};
use petgraph::graph::UnGraph;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(735),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Directed and undirected graphs of every density, half of them with loops and parallel edges.
pub fn any_graph(most: u32) -> impl Strategy<Value = Graph> {
    (0..=most, any::<u64>()).prop_map(|(order, seed)| random_graph(order, seed, false))
}

/// The same with a start and goals, and half of them with small costs, zero included.
pub fn any_puzzle(most: u32) -> impl Strategy<Value = Graph> {
    (1..=most, any::<u64>(), any::<bool>()).prop_map(|(order, seed, costs)| {
        let mut graph = random_graph(order, seed, costs);
        let mut random = fastrand::Rng::with_seed(!seed);
        graph.set_start(random.u32(..order));
        graph.set_goals((0..random.u32(1..3)).map(|_| random.u32(..order)).collect());
        graph
    })
}

fn random_graph(order: u32, seed: u64, costs: bool) -> Graph {
    let mut random = fastrand::Rng::with_seed(seed);
    let (directed, simple) = (random.u8(..3) == 0, random.bool());
    let most = [2 * order, 3 * order, order * order, 2 * order * order][random.usize(..4)].min(20 * order);
    let mut builder = GraphBuilder::default();
    for _ in 0..random.u32(..=most) {
        let edge = builder.add_edge(random.u32(..order), random.u32(..order));
        builder.set_label(edge, ["red", "green", "blue", "grey"][random.usize(..4)]);
        if costs {
            builder.set_cost(edge, random.u32(..4).into());
        }
    }
    let graph =
        builder.build(directed, order as usize, Arc::new(Numbered { count: order, ..Numbered::default() }));
    if simple { graph.simplified() } else { graph }
}

pub fn underlying_petgraph(graph: &Graph) -> UnGraph<(), ()> {
    let mut copy = UnGraph::default();
    graph.vertices().for_each(|_| _ = copy.add_node(()));
    copy.extend_with_edges(graph.underlying().pairs().filter(|(a, b)| a < b));
    copy
}

/// What a vertex reaches along `arcs` without the vertices in the bit set `removed`, as a bit set.
pub fn reach(arcs: &[(Vertex, Vertex)], from: Vertex, removed: u32) -> u32 {
    let mut reached = 1 << from;
    loop {
        let mut next = reached;
        for &(tail, head) in arcs {
            next |= (next >> tail & 1) << head & !removed;
        }
        if next == reached {
            return reached;
        }
        reached = next;
    }
}

pub fn members(set: u32) -> impl Iterator<Item = Vertex> + Clone {
    (0..32).filter(move |vertex| set >> vertex & 1 == 1)
}

/// Every path without a repeated vertex from `start`, as its vertices and its arcs.
pub fn simple_paths(graph: &Graph, start: Vertex) -> Vec<(Vec<Vertex>, Vec<usize>)> {
    let mut paths = vec![(vec![start], vec![])];
    let mut next = 0;
    while let Some((vertices, arcs)) = paths.get(next).cloned() {
        next += 1;
        for edge in
            graph.arcs_from(vertices[vertices.len() - 1]).filter(|edge| !vertices.contains(&edge.head))
        {
            paths.push(([&vertices[..], &[edge.head]].concat(), [&arcs[..], &[edge.arc]].concat()));
        }
    }
    paths
}

/// What a witness, which must be sound, proves about one property.
#[track_caller]
pub fn proved(graph: &Graph, witness: impl Into<Witness>, key: &str) -> Option<Claim> {
    let witness = witness.into();
    let facts =
        witness.check(&Judge::new(graph)).unwrap_or_else(|fault| panic!("{fault}: {witness:?} of {graph:?}"));
    facts.into_iter().find(|fact| fact.0 == key).map(|fact| fact.1)
}

pub fn bits(vertices: &[Vertex]) -> u32 {
    vertices.iter().fold(0, |set, vertex| set | 1 << vertex)
}

/// The same graph with its vertices in another order.
pub fn shuffled(graph: &Graph, seed: u64) -> Graph {
    let mut names: Vec<_> = graph.vertices().collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut names);
    let edges = graph.edges().map(|edge| (names[edge.tail as usize], names[edge.head as usize]));
    if graph.is_directed() {
        Graph::directed(names.len(), edges)
    } else {
        Graph::undirected(names.len(), edges)
    }
}
