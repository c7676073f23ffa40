use std::collections::HashSet;

use alcuin_analysis::symmetry::{SmallCanoniser, automorphisms, canonical_order, isomorphism};
use alcuin_analysis::{Budget, Spent};
use alcuin_graph::{Graph, Vertex, classic};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use crate::graphs::*;

#[track_caller]
fn form_within(graph: &Graph, steps: u64) -> String {
    canonical_order(graph, &mut Budget::steps(steps)).unwrap().form(graph)
}

fn form(graph: &Graph) -> String {
    form_within(graph, 100_000_000)
}

fn words(graph: &Graph) -> Vec<u64> {
    graph.arcs().iter().map(|row| row.iter().map(|&head| 1 << head).sum()).collect()
}

fn edges_of(graph: &Graph) -> impl Iterator<Item = (Vertex, Vertex)> {
    graph.edges().map(|edge| (edge.tail, edge.head))
}

fn joined_where(order: u32, is_joined: impl Fn(u32, u32) -> bool) -> Graph {
    Graph::undirected(order as usize, (0..order).tuple_combinations().filter(|&(a, b)| is_joined(a, b)))
}

fn side_by_side(pieces: impl IntoIterator<Item = Graph>) -> Graph {
    let mut edges = Vec::new();
    let mut first = 0;
    for piece in pieces {
        edges.extend(edges_of(&piece).map(|(a, b)| (first + a, first + b)));
        first += piece.vertex_count() as u32;
    }
    Graph::undirected(first as usize, edges)
}

/// With one more vertex, joined to all.
fn cone(graph: &Graph) -> Graph {
    let hub = graph.vertex_count() as u32;
    Graph::undirected(hub as usize + 1, edges_of(graph).chain((0..hub).map(|vertex| (vertex, hub))))
}

/// This and the rook's graph are strongly regular, with the same numbers.
fn shrikhande() -> Graph {
    joined_where(16, |a, b| {
        [1, 3, 4, 12, 5, 15].contains(&((4 + a / 4 - b / 4) % 4 * 4 + (4 + a % 4 - b % 4) % 4))
    })
}

fn rook(side: u32) -> Graph {
    joined_where(side * side, |a, b| a / side == b / side || a % side == b % side)
}

/// The points and lines of the plane with this difference set.
fn plane(differences: &[u32]) -> Graph {
    let size = (differences.len() * (differences.len() - 1) + 1) as u32;
    let edges = iproduct!(0..size, differences).map(|(line, step)| ((line + step) % size, size + line));
    Graph::undirected(2 * size as usize, edges)
}

/// The graph of Cai, Fürer and Immerman on a cubic graph. Refinement cannot tell whether it is twisted.
fn gadgets(cubic: &Graph, is_twisted: bool) -> Graph {
    let choices = [0b000, 0b011, 0b101, 0b110];
    let uses = |vertex: Vertex, choice: usize, other: Vertex| {
        choices[choice] >> cubic.arcs()[vertex].iter().position(|&head| head == other).unwrap() & 1
    };
    let edges = iproduct!(edges_of(cubic).enumerate(), 0..4, 0..4)
        .filter(|&((index, (a, b)), i, j)| (uses(a, i, b) == uses(b, j, a)) != (is_twisted && index == 0))
        .map(|((_, (a, b)), i, j)| (4 * a + i as u32, 4 * b + j as u32));
    Graph::undirected(4 * cubic.vertex_count(), edges)
}

/// Every vertex has so many arcs out and as many in, so that refinement alone learns nothing.
fn regular() -> impl Strategy<Value = Graph> {
    (1..90u32, 1..4usize, any::<bool>(), any::<u64>()).prop_map(|(order, degree, directed, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut edges = Vec::new();
        for _ in 0..degree {
            let mut image = (0..order).collect_vec();
            random.shuffle(&mut image);
            edges.extend((0..).zip(image));
        }
        if directed {
            Graph::directed(order as usize, edges)
        } else {
            Graph::undirected(order as usize, edges)
        }
    })
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_shuffle_has_the_same_form(small in any_graph(9), large in any_graph(90), regular in regular(), seed: u64) {
        for graph in [small, large, cone(&regular), regular.simplified(), regular] {
            prop_assert_eq!(form(&graph), form(&shuffled(&graph, seed)));
        }
    }

    #[test]
    fn forms_are_equal_just_for_isomorphic_graphs(graphs in prop::collection::vec(any_graph(3), 12)) {
        for (first, second) in graphs.iter().tuple_combinations() {
            let image = isomorphism(first, second, &mut Budget::unlimited()).unwrap();
            prop_assert_eq!(form(first) == form(second), image.is_some());
        }
    }
}

/// Graphs, digraphs, relations, graphs with loops, and those with up to two edges to a pair, as Pólya's method counts them.
#[test]
fn there_are_as_many_forms_as_graphs() {
    let count = |places: Vec<(u32, u32)>, make: &dyn Fn(Vec<(u32, u32)>) -> Graph| {
        places.into_iter().powerset().map(|edges| form(&make(edges))).unique().count()
    };
    assert_eq!(count((0..6).tuple_combinations().collect(), &|edges| Graph::undirected(6, edges)), 156);
    let arcs = iproduct!(0..4, 0..4).filter(|(a, b)| a != b).collect();
    assert_eq!(count(arcs, &|arcs| Graph::directed(4, arcs)), 218);
    assert_eq!(count(iproduct!(0..4, 0..4).collect(), &|arcs| Graph::directed(4, arcs)), 3044);
    let with_loops = iproduct!(0..5, 0..5).filter(|(a, b)| a <= b).collect();
    assert_eq!(count(with_loops, &|edges| Graph::undirected(5, edges)), 544);
    let twice = (0..4).tuple_combinations().flat_map(|edge| [edge; 2]).collect();
    assert_eq!(count(twice, &|edges| Graph::undirected(4, edges)), 66);
}

/// Each graph of `n` vertices can be numbered in `n!` ways over the order of its group.
#[test]
fn the_small_graphs_and_their_groups_account_for_every_numbered_graph() {
    let mut canoniser = SmallCanoniser::default();
    let mut graphs: HashSet<Vec<u64>> = HashSet::from([Vec::new()]);
    for (last, count) in [1, 2, 4, 11, 34, 156, 1044, 12346].into_iter().enumerate() {
        let mut numbered = 0;
        for (smaller, neighbours) in iproduct!(std::mem::take(&mut graphs), 0..1u64 << last) {
            let rows =
                smaller.iter().enumerate().map(|(vertex, row)| row | (neighbours >> vertex & 1) << last);
            let rows = canoniser.rows(&rows.chain([neighbours]).collect_vec(), &mut Budget::unlimited());
            if graphs.insert(rows.unwrap().to_vec()) {
                numbered += (1..=last as u64 + 1).product::<u64>() / canoniser.group_order().unwrap();
            }
        }
        assert_eq!((graphs.len(), numbered), (count, 1 << (last * (last + 1) / 2)));
    }
}

#[test]
fn hard_small_graphs_take_few_steps() {
    let cycles = side_by_side([3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 9].map(classic::cycle));
    let graphs = [
        classic::complete(64),
        classic::complete_bipartite(32, 32),
        classic::hypercube(6),
        joined_where(64, |a, b| a / 2 != b / 2),
        joined_where(61, |a, b| (1..61).any(|root| root * root % 61 == b - a)),
        rook(8),
        plane(&[0, 1, 3, 8, 12, 18]),
        cone(&cycles),
        side_by_side([shrikhande(), rook(4), shrikhande(), rook(4)]),
        side_by_side([shrikhande(), rook(4), rook(4), rook(4)]),
        gadgets(&classic::petersen(8, 3), false),
        gadgets(&classic::petersen(8, 3), true),
    ];
    let mut canoniser = SmallCanoniser::default();
    for graph in &graphs {
        let order = automorphisms(graph, &mut Budget::unlimited()).unwrap().order;
        for seed in 0..5 {
            let rows = canoniser.rows(&words(&shuffled(graph, seed)), &mut Budget::steps(5_000_000)).unwrap();
            let written = joined_where(rows.len() as u32, |a, b| rows[a as usize] >> b & 1 == 1);
            let edges = written.edges().map(|edge| [edge.head, edge.tail]);
            assert_eq!(alcuin_graph::six_bits::graph6(rows.len(), edges), form(graph));
            assert_eq!(canoniser.group_order(), u64::try_from(&order).ok());
        }
    }
    assert!(graphs.iter().map(form).all_unique());
}

#[test]
fn large_symmetric_graphs_take_few_steps() {
    let graphs = [
        classic::complete_bipartite(2, 20_000),
        Graph::undirected(30_000, (1..30_000).map(|vertex| (vertex, (vertex - 1) / 3))),
        side_by_side(vec![classic::cycle(5); 3000]),
        cone(&side_by_side(vec![classic::cycle(5); 100])),
        cone(&side_by_side((3..30).map(classic::cycle))),
        classic::hypercube(10),
        classic::grid(100, 100),
        plane(&[0, 1, 3, 12, 20, 34, 38, 81, 88, 94, 104, 109]),
        gadgets(&classic::petersen(40, 3), false),
        gadgets(&classic::petersen(40, 3), true),
    ];
    let forms = graphs.iter().map(form).collect_vec();
    for (index, graph) in graphs.iter().enumerate() {
        assert!(form(&shuffled(graph, 1)) == forms[index], "graph {index}");
    }
    assert!(forms.iter().all_unique());
}

#[test]
fn a_spent_budget_gives_no_form_and_spoils_no_later_one() {
    let mut canoniser = SmallCanoniser::default();
    let rows = words(&shrikhande());
    let whole = &mut Budget::unlimited();
    let expected = canoniser.rows(&rows, whole).unwrap().to_vec();
    for steps in (0..whole.used()).step_by(37) {
        assert_eq!(canoniser.rows(&rows, &mut Budget::steps(steps)), Err(Spent));
        assert_eq!(canoniser.group_order(), None);
        assert_eq!(canoniser.rows(&rows, &mut Budget::steps(whole.used())), Ok(&expected[..]));
    }
    assert!(canonical_order(&classic::hypercube(8), &mut Budget::steps(1000)).is_err());
}

/// Users store forms. A change that fails here is wrong, however much faster it is.
#[test]
fn forms_never_change() {
    let digest = |graphs: &[Graph]| {
        let text = graphs.iter().map(form).join("\n");
        text.bytes().fold(0u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
    };
    // Each vertex has two arcs out, to places that arithmetic scatters.
    let scattered =
        |order: u32| (0..order).flat_map(move |v| [(v, (v + 1) % order), (v, (5 * v * v + 3) % order)]);
    let directed = (1..100).map(|order| Graph::directed(order as usize, scattered(order))).collect_vec();
    let undirected = (1..100).map(|order| Graph::undirected(order as usize, scattered(order))).collect_vec();
    let simple = undirected.iter().map(Graph::simplified).collect_vec();
    let cubic = iproduct!(7..50, 1..4).map(|(points, step)| classic::petersen(points, step)).collect_vec();
    let others = [
        classic::petersen(700, 9),
        classic::pascal(64),
        classic::grid(30, 40),
        rook(9),
        plane(&[0, 1, 3, 8, 12, 18]),
        gadgets(&classic::petersen(7, 2), true),
        gadgets(&classic::petersen(11, 2), true),
        side_by_side([shrikhande(), rook(4), classic::path(70), classic::wheel(9), classic::path(1)]),
    ];
    let few = [
        Graph::undirected(0, []),
        classic::petersen(5, 2),
        shrikhande(),
        Graph::undirected(3, [(0, 1), (0, 1), (1, 2), (2, 2)]),
        Graph::directed(3, [(0, 1), (1, 2), (2, 2)]),
        Graph::directed(3, [(0, 1), (0, 1), (1, 2)]),
    ];
    assert_eq!(
        few.map(|graph| form(&graph)),
        ["?", "IpOY`QC?w", "OrpPlONpDCj?KPAj?mO?~", ":B_i", "&BPG", "&:Eo?f"]
    );
    assert_eq!(
        [&directed[..], &undirected, &simple, &cubic, &others].map(digest),
        [0x1d39a1477b10e177, 0x9ab0f0d529cac90a, 0x1d2c34ea5d8a50f1, 0x9a9db9922deaeaea, 0x9173f40699e5410d]
    );
}
