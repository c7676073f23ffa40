use alcuin_analysis::Budget;
use alcuin_analysis::breadth_first::BreadthFirst;
use alcuin_analysis::distances::{Wanted, extremes, girth, triangles};
use alcuin_analysis::euler::{self, Euler};
use alcuin_analysis::matrices::{laplacian, spanning_trees};
use alcuin_graph::{Graph, classic};
use alcuin_witness::{Claim, Cycle};
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::*;

fn check_extremes(graph: &Graph) {
    let eccentricity = |vertex| {
        let distances = petgraph::algo::dijkstra(graph, vertex, None, |_| 1u32);
        if distances.len() == graph.vertex_count() {
            distances.into_values().max().unwrap()
        } else {
            u32::MAX
        }
    };
    let all = graph.vertices().map(eccentricity).collect_vec();
    let [diameter, radius] = [all.iter().max(), all.iter().min()]
        .map(|extreme| extreme.copied().filter(|&extreme| extreme < u32::MAX));
    let both = Wanted { diameter: true, radius: true };
    let found = extremes(graph, both, &mut Budget::unlimited());
    assert_eq!(
        (found.diameter, found.radius.map(|(bounds, centre)| (bounds, all[centre as usize]))),
        (diameter.map(|d| [d, d]), radius.map(|r| ([r, r], r)))
    );
    assert_eq!(
        petgraph::algo::dijkstra(graph, found.ends[0], None, |_| 1).get(&found.ends[1]),
        diameter.as_ref()
    );
    assert_eq!(
        extremes(graph, Wanted { radius: false, ..both }, &mut Budget::unlimited()).diameter,
        found.diameter
    );
    assert_eq!(
        extremes(graph, Wanted { diameter: false, ..both }, &mut Budget::unlimited())
            .radius
            .map(|found| found.0),
        radius.map(|r| [r, r])
    );
    let hurried = extremes(graph, both, &mut Budget::steps(30 * graph.edge_count() as u64));
    for (bounds, truth) in [hurried.diameter.zip(diameter), hurried.radius.map(|found| found.0).zip(radius)]
        .into_iter()
        .flatten()
    {
        assert!((bounds[0]..=bounds[1]).contains(&truth));
    }
}

#[test]
fn orbits_and_waves_give_the_extremes_of_graphs_that_bounds_cannot_settle() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut chords = || {
        (0..700).flat_map(|vertex| [(vertex, (vertex + 1) % 700), (vertex, random.u32(..700))]).collect_vec()
    };
    for graph in [
        classic::hypercube(9),
        classic::petersen(300, 17),
        classic::pascal(32),
        Graph::undirected(700, chords()),
        Graph::directed(700, chords()),
    ] {
        check_extremes(&graph);
    }
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn diameter_and_radius_are_the_extreme_eccentricities(graph in any_puzzle(30)) {
        check_extremes(&graph);
    }

    #[test]
    fn the_girth_is_the_shortest_way_round_any_edge(graph in any_graph(20), keep in 1..4usize) {
        let edges = graph.edges().step_by(keep).map(|edge| (edge.tail, edge.head)).collect_vec();
        let build = |edges: Vec<_>| if graph.is_directed() { Graph::directed(20, edges) } else { Graph::undirected(20, edges) };
        let round = |index: usize| {
            let rest = build([&edges[..index], &edges[index + 1..]].concat());
            petgraph::algo::dijkstra(&rest, edges[index].1, None, |_| 1).get(&edges[index].0).map(|length| length + 1)
        };
        let (expected, graph) = ((0..edges.len()).filter_map(round).min(), build(edges.clone()));
        let copy = underlying_petgraph(&graph);
        let is_bipartite = !graph.is_directed() && copy.node_indices().all(|node| petgraph::algo::is_bipartite_undirected(&copy, node));
        let found = girth(&graph, is_bipartite, &mut Budget::unlimited());
        prop_assert_eq!(found.at_least, expected.unwrap_or(usize::MAX));
        prop_assert_eq!(found.cycle.and_then(|vertices| proved(&graph, Cycle { vertices }, "distances.girth")), expected.map(Claim::AtMost));
    }

    #[test]
    fn triangles_are_triples_of_neighbours(graph in any_graph(12)) {
        let edges = graph.underlying();
        let expected = graph.vertices().tuple_combinations().filter(|&(a, b, c)| [(a, b), (b, c), (a, c)].iter().all(|(u, v)| edges[*u].contains(v)));
        prop_assert_eq!(triangles(edges, &mut Budget::unlimited()), Ok(expected.count()));
    }

    #[test]
    fn eulers_test_is_proved_either_way(graph in any_graph(5)) {
        let (expected, witness) = match euler::classify(&graph, &BreadthFirst::spanning(graph.underlying(), None)) {
            Euler::Circuit(first) => ("circuit", alcuin_witness::Witness::from(euler::trail(&graph, first))),
            Euler::Trail([first, _]) => ("trail", euler::trail(&graph, Some(first)).into()),
            Euler::Unbalanced(reason) | Euler::Apart(reason) => ("none", reason.into()),
        };
        prop_assert_eq!(proved(&graph, witness, "connectivity.euler"), Some(Claim::Reads(expected.into())));
    }

    #[test]
    fn spanning_trees_are_the_connected_sets_of_one_edge_fewer_than_vertices(edges in prop::collection::vec((0..5u32, 0..5u32), 0..12)) {
        let spans = |chosen: &Vec<&(u32, u32)>| reach(&chosen.iter().flat_map(|&&(a, b)| [(a, b), (b, a)]).collect_vec(), 0, 0) == 31;
        let (expected, graph) = (edges.iter().combinations(4).filter(spans).count(), Graph::undirected(5, edges.clone()));
        prop_assert_eq!(spanning_trees(&graph, &BreadthFirst::spanning(graph.underlying(), None), &mut Budget::unlimited()), Ok(expected.into()));
        prop_assert_eq!(laplacian(&graph).remove_row(0).remove_column(0).determinant().round(), expected as f64);
    }
}
