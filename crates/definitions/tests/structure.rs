use alcuin_analysis::bipartite::{Bipartition, bipartition};
use alcuin_analysis::blocks::Blocks;
use alcuin_analysis::breadth_first::BreadthFirst;
use alcuin_analysis::components::{strong_components, strong_witness};
use alcuin_analysis::depth_first::DepthFirst;
use alcuin_graph::{Graph, Vertex};
use alcuin_witness::{BreadthFirstForest, Claim, DepthFirstForest};
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::*;

fn pieces(graph: &Graph, arcs: &[(Vertex, Vertex)], removed: u32) -> usize {
    graph.vertices().filter(|v| removed >> v & 1 == 0).map(|v| reach(arcs, v, removed)).unique().count()
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn spanning_forests_count_the_components(graph in any_graph(30)) {
        let expected = Some(Claim::Equals(petgraph::algo::connected_components(&underlying_petgraph(&graph))));
        let root = graph.vertices().last();
        let edges = BreadthFirst::spanning(graph.underlying(), root).edges().collect();
        prop_assert_eq!(&proved(&graph, BreadthFirstForest { edges }, "connectivity.components"), &expected);
        let edges = DepthFirst::spanning(graph.underlying(), root).edges().collect();
        prop_assert_eq!(&proved(&graph, DepthFirstForest { edges }, "connectivity.components"), &expected);
    }

    #[test]
    fn strong_components_are_the_classes_of_mutual_reach(graph in any_graph(12)) {
        let arcs = graph.arcs().pairs().collect_vec();
        // Two vertices reach the same set exactly when each reaches the other.
        let expected = graph.vertices().into_group_map_by(|&v| reach(&arcs, v, 0)).into_values().sorted().collect_vec();
        let found = strong_components(&graph);
        let sets = found.iter().map(|row| row.iter().copied().sorted().collect_vec());
        prop_assert_eq!(&sets.sorted().collect_vec(), &expected);
        let claim = proved(&graph, strong_witness(&graph, &found), "connectivity.strong_components");
        prop_assert_eq!(claim, Some(Claim::Equals(expected.len())));
    }

    #[test]
    fn removing_a_cut_vertex_or_a_bridge_adds_a_piece(graph in any_graph(10)) {
        let blocks = Blocks::of(graph.underlying(), None);
        let arcs = graph.underlying().pairs().collect_vec();
        let whole = pieces(&graph, &arcs, 0);
        let cut_vertices = graph.vertices().filter(|v| pieces(&graph, &arcs, 1 << v) > whole).collect_vec();
        prop_assert_eq!(&blocks.cut_vertices, &cut_vertices);

        let single = |pair| graph.arcs().pairs().filter(|&other| other == pair).count() <= 1;
        let bridges = arcs.iter().filter(|&&(a, b)| {
            let rest = arcs.iter().copied().filter(|&arc| arc != (a, b) && arc != (b, a)).collect_vec();
            a < b && single((a, b)) && single((b, a)) && pieces(&graph, &rest, 0) > whole
        });
        let bridges = bridges.copied().sorted().collect_vec();
        prop_assert_eq!(&blocks.bridges(&graph).map(|[a, b]| (a.min(b), a.max(b))).sorted().collect_vec(), &bridges);

        let ears = blocks.ears(graph.underlying());
        prop_assert_eq!(proved(&graph, ears.clone(), "cuts.cut_vertices"), Some(Claim::Vertices(cut_vertices)));
        prop_assert_eq!(proved(&graph, ears.clone(), "cuts.blocks"), Some(Claim::Equals(blocks.members.len())));
        let Some(Claim::Sets(sets)) = proved(&graph, ears, "cuts.bridges") else { panic!() };
        prop_assert_eq!(sets.sorted().iter().map(|edge| (edge[0], edge[1])).sorted().collect_vec(), bridges);
    }

    #[test]
    fn cut_vertices_agree_with_petgraph(graph in any_graph(80)) {
        let expected = petgraph::algo::articulation_points::articulation_points(&underlying_petgraph(&graph));
        let expected = expected.into_iter().map(|node| node.index() as Vertex).sorted().collect_vec();
        prop_assert_eq!(Blocks::of(graph.underlying(), None).cut_vertices, expected);
    }

    #[test]
    fn bipartite_means_that_some_set_holds_one_end_of_each_edge(graph in any_graph(9)) {
        let splits = |side: &u32| graph.arcs().pairs().all(|(a, b)| side >> a & 1 != side >> b & 1);
        let smallest = (0..1 << graph.vertex_count()).filter(splits).map(|side| side.count_ones() as usize).min();
        let claim = match bipartition(&graph, &BreadthFirst::spanning(graph.underlying(), None)) {
            Bipartition::Bipartite(colouring) => proved(&graph, colouring, "colouring.sides"),
            Bipartition::Odd(cycle) => proved(&graph, cycle, "colouring.sides"),
        };
        let sides = |size| Claim::Numbers(vec![size, graph.vertex_count() - size]);
        prop_assert_eq!(claim, Some(smallest.map_or(Claim::Undefined, sides)));
    }
}
