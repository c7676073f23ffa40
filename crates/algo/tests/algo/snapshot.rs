use std::path::Path;

use alcuin_algo::assert_properties;
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::graphmap::DiGraphMap;
use petgraph::visit::NodeFiltered;

fn rooms() -> UnGraph<&'static str, f64> {
    let mut rooms = UnGraph::default();
    let [hall, den, loft, cellar] = ["hall", "den", "loft", "cellar"].map(|name| rooms.add_node(name));
    rooms.extend_with_edges([(hall, den, 0.1), (den, loft, 0.2), (loft, hall, 0.3), (hall, cellar, 2.0)]);
    rooms
}

#[test]
fn a_petgraph_graph() {
    assert_properties!(rooms(), [size, connectivity, planarity, cuts]);
}

#[test]
fn a_graph_with_a_start_and_goals() {
    let levels = DiGraphMap::<u8, ()>::from_edges([(1, 2), (2, 3), (1, 4), (4, 3), (2, 9)]);
    assert_properties!((&levels, 1, [3]), [paths, cuts.bridges]);
}

/// The two tests above are also in the crate that tries `alcuin` as a user would.
#[test]
fn the_snapshots_are_those_that_alcuin_writes() {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |path: String| {
        let text = std::fs::read_to_string(here.join(path)).unwrap();
        text.lines().filter(|line| !line.starts_with("source: ")).map(String::from).collect::<Vec<_>>()
    };
    for test in ["a_petgraph_graph", "a_graph_with_a_start_and_goals"] {
        assert_eq!(
            read(format!("tests/algo/snapshots/algo__snapshot__{test}.snap")),
            read(format!("../../xtask/consumer/tests/snapshots/properties__{test}.snap"))
        );
    }
}

#[test]
fn ends_may_be_ids_and_equal_weights_are_told_apart() {
    let mut rooms = rooms();
    let cellar = NodeIndex::new(3);
    let second = rooms.add_node("cellar");
    rooms.add_edge(cellar, second, 1.0);
    assert_properties!((&rooms, second, [NodeIndex::new(1)]), [cuts.unavoidable, cuts.bridges, walk.mean]);
}

#[test]
fn weights_that_cannot_be_displayed_give_way_to_indices() {
    struct Room;
    let rooms = rooms().map(|_, _| Room, |_, _| ());
    let [den, loft, cellar] = [1, 2, 3].map(NodeIndex::new);
    let without_den = NodeFiltered::from_fn(&rooms, |room| room != den);
    assert_properties!(&without_den, [size.vertices, cuts.bridges]);
    assert_properties!((&rooms, cellar, [loft]), [paths, cuts.unavoidable]);
}

#[test]
#[should_panic(expected = "paths.reachable is undecided")]
fn an_undecided_value_fails_the_test() {
    assert_properties!(rooms(), [paths]);
}

#[test]
#[should_panic(expected = "there is no `celar` in the graph; did you mean `cellar`?")]
fn an_unknown_name_fails_the_test() {
    assert_properties!((rooms(), "hall", ["celar"]), [paths]);
}

#[test]
#[should_panic(expected = "the start or a goal is not in the graph")]
fn an_unknown_id_fails_the_test() {
    assert_properties!((rooms(), NodeIndex::new(0), [NodeIndex::new(9)]), [paths]);
}

#[test]
#[should_panic(expected = "did you mean `planarity`?")]
fn an_unknown_section_fails_the_test() {
    assert_properties!(rooms(), [planar_ity]);
}

#[test]
fn the_sections_that_run_when_named() {
    assert_properties!(
        (rooms(), "den", ["loft"]),
        [matching, cliques, edge_colouring, spanning, flow, order, faces, spectrum]
    );
}
