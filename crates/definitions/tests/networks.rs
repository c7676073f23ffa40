//! Spanning forests, flows and orders.

use std::sync::Arc;

use alcuin_analysis::Budget;
use alcuin_analysis::flow::{NoFlow, greatest_flow};
use alcuin_analysis::order::{Order, order};
use alcuin_analysis::spanning::cheapest_forest;
use alcuin_graph::{Cost, Edge, Graph, GraphBuilder, Numbered, classic};
use alcuin_witness::{CheapestForest, Claim};
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::{any_graph, any_puzzle, bits, cases, proved, reach, simple_paths};

/// What each vertex is joined to.
fn joined(graph: &Graph, edges: &[Edge]) -> Vec<u32> {
    let arcs = edges.iter().flat_map(|edge| [(edge.tail, edge.head), (edge.head, edge.tail)]).collect_vec();
    graph.vertices().map(|vertex| reach(&arcs, vertex, 0)).collect()
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_spanning_forest_is_cheaper(graph in any_puzzle(5)) {
        let edges = graph.edges().collect_vec();
        let whole = joined(&graph, &edges);
        let size = graph.vertex_count() - whole.iter().unique().count();
        let simple = graph.simplified();
        let forests = simple.edges().combinations(size).filter(|forest| joined(&graph, forest) == whole);
        let least = forests.map(|forest| forest.iter().map(|edge| simple.cost(edge.arc)).sum::<Cost>()).min();
        let found = cheapest_forest(&graph);
        prop_assert_eq!(Some(found.cost), least);
        prop_assert_eq!(proved(&graph, CheapestForest { edges: found.edges }, "spanning.cost"), least.map(Claim::Costs));
    }

    #[test]
    fn the_greatest_flow_is_the_least_cut(graph in any_puzzle(8), steps in 0..100u64) {
        let (start, goals) = (graph.start().unwrap(), graph.goals().unwrap());
        let capacity = |side: u32| -> Cost {
            let arcs = graph.vertices().flat_map(|tail| graph.arcs_from(tail));
            arcs.filter(|arc| side >> arc.tail & !(side >> arc.head) & 1 == 1).map(|arc| graph.cost(arc.arc)).sum()
        };
        let sides = (0..1u32 << graph.vertex_count()).filter(|side| side >> start & 1 == 1 && side & bits(goals) == 0);
        let best = sides.min_by_key(|&side| (capacity(side), side.count_ones()));
        match (greatest_flow(&graph, start, goals, &mut Budget::unlimited()), best) {
            (Ok(found), Some(side)) => {
                prop_assert_eq!((found.value, bits(&found.witness.side)), (capacity(side), side));
                prop_assert_eq!(proved(&graph, found.witness, "flow.value"), Some(Claim::Costs(found.value)));
                if let Err(NoFlow::Spent(so_far)) = greatest_flow(&graph, start, goals, &mut Budget::steps(steps)) {
                    prop_assert!(so_far <= found.value);
                }
            }
            (Err(NoFlow::Unlimited), None) => {}
            (found, best) => prop_assert!(false, "{found:?}, but the best side is {best:?}"),
        }
    }

    #[test]
    fn larger_networks_pass_their_checkers(graph in any_puzzle(200)) {
        if let Ok(found) = greatest_flow(&graph, graph.start().unwrap(), graph.goals().unwrap(), &mut Budget::unlimited()) {
            prop_assert_eq!(proved(&graph, found.witness, "flow.value"), Some(Claim::Costs(found.value)));
        }
        let found = cheapest_forest(&graph);
        prop_assert_eq!(proved(&graph, CheapestForest { edges: found.edges }, "spanning.cost"), Some(Claim::Costs(found.cost)));
    }

    #[test]
    fn there_is_an_order_or_a_cycle(graph in any_graph(7), most in 0..9usize) {
        let build = if graph.is_directed() { Graph::directed } else { Graph::undirected };
        let graph = build(graph.vertex_count(), graph.simplified().edges().map(|edge| (edge.tail, edge.head)).take(most));
        let closes = |path: &[u32]| {
            (graph.is_directed() || path.len() > 2) && graph.arcs()[path[path.len() - 1]].contains(&path[0])
        };
        let has_cycle = graph.vertices().any(|start| simple_paths(&graph, start).iter().any(|(path, _)| closes(path)));
        let claim = match order(&graph) {
            Order::Acyclic(order) => proved(&graph, order, "order.acyclic"),
            Order::Cyclic(circuit) => proved(&graph, circuit, "order.acyclic"),
        };
        prop_assert_eq!(claim, Some(Claim::Is(!has_cycle)));
    }
}

#[test]
fn a_loop_or_a_repeated_edge_is_a_cycle() {
    for (graph, length) in [
        (Graph::undirected(3, [(0, 1), (1, 2), (2, 1)]), 2),
        (Graph::undirected(2, [(0, 1), (0, 0)]), 1),
        (Graph::directed(2, [(0, 1), (1, 1)]), 1),
    ] {
        let Order::Cyclic(circuit) = order(&graph) else { panic!("{graph:?} has a cycle") };
        assert_eq!(circuit.vertices.len(), length);
        assert_eq!(proved(&graph, circuit, "order.acyclic"), Some(Claim::Is(false)));
    }
    assert!(matches!(order(&Graph::directed(2, [(0, 1), (0, 1)])), Order::Acyclic(_)));
}

/// Shortest paths take hundreds of rounds here, so most of the flow is moved along trees.
#[test]
fn a_wide_flow_through_a_grid_passes_its_checker() {
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut builder = GraphBuilder::default();
        for edge in classic::grid(40, 40).edges() {
            let forth = builder.add_edge(edge.tail, edge.head);
            builder.set_cost(forth, random.u32(..1000).into());
            let back = builder.add_edge(edge.head, edge.tail);
            builder.set_cost(back, random.u32(..1000).into());
        }
        for first_row in 0..40 {
            let inlet = builder.add_edge(1600, first_row);
            builder.set_cost(inlet, 5000.into());
        }
        let mut graph =
            builder.build(seed % 2 == 0, 1601, Arc::new(Numbered { count: 1601, ..Numbered::default() }));
        graph.set_start(1600);
        graph.set_goals((1560..1600).collect());
        let flow = |mut budget| greatest_flow(&graph, 1600, graph.goals().unwrap(), &mut budget);
        let found = flow(Budget::unlimited()).unwrap();
        assert_eq!(proved(&graph, found.witness, "flow.value"), Some(Claim::Costs(found.value)));
        assert!(matches!(flow(Budget::steps(370_000)), Err(NoFlow::Spent(so_far)) if so_far <= found.value));
    }
}
