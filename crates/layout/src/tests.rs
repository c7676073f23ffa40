//! What the layouts promise, measured by brute force.

use std::f64::consts::TAU;

use alcuin_graph::{Graph, Point, Vertex, classic};
use itertools::{Itertools, iproduct};

use crate::geometry::{distance, extent};
use crate::traversal::{depths_from, explore};
use crate::{Layout, own_points};

type Edges = Vec<(Vertex, Vertex)>;

fn edges_of(graph: &Graph) -> Edges {
    graph.underlying().pairs().filter(|(a, b)| a < b).collect()
}

/// The same graph, numbered at random and without coordinates.
fn shuffled(graph: &Graph, seed: u64) -> Graph {
    let mut numbers = graph.vertices().collect_vec();
    fastrand::Rng::with_seed(seed).shuffle(&mut numbers);
    let edges = edges_of(graph).into_iter().map(|(a, b)| (numbers[a as usize], numbers[b as usize]));
    Graph::undirected(numbers.len(), edges.sorted())
}

fn random_tree(order: Vertex) -> Edges {
    let mut random = fastrand::Rng::with_seed(order.into());
    (1..order).map(|vertex| (random.u32(..vertex), vertex)).collect()
}

fn tree(order: Vertex, parent: fn(Vertex) -> Vertex) -> Graph {
    Graph::undirected(order as usize, (1..order).map(|vertex| (parent(vertex), vertex)))
}

/// Each vertex is put into a triangle and joined to its corners.
fn random_triangulation(order: Vertex, random: &mut fastrand::Rng) -> Edges {
    let mut edges = vec![(0, 1), (1, 2), (0, 2)];
    let mut triangles = vec![[0, 1, 2]];
    for vertex in 3..order {
        let [a, b, c] = triangles.swap_remove(random.usize(..triangles.len()));
        triangles.extend([[a, b, vertex], [b, c, vertex], [c, a, vertex]]);
        edges.extend([a, b, c].map(|corner| (corner, vertex)));
    }
    edges
}

fn crossings(graph: &Graph, points: &[Point]) -> usize {
    let turn = |corners: [Vertex; 3]| {
        let [a, b, c] = corners.map(|vertex| points[vertex as usize]);
        (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    };
    let parts = |(a, b), (c, d)| turn([a, b, c]) * turn([a, b, d]) < -1e-12;
    edges_of(graph).into_iter().tuple_combinations().filter(|&(e, f)| parts(e, f) && parts(f, e)).count()
}

/// The side of the picture in pixels, if vertices are to be 40 apart and 20 from edges.
fn pixels(graph: &Graph, points: &[Point]) -> f64 {
    assert!(points.as_flattened().iter().all(|x| x.is_finite()));
    let mut scale =
        points.iter().tuple_combinations().map(|(&a, &b)| 40.0 / distance(a, b)).fold(0.0, f64::max);
    for ((a, b), vertex) in iproduct!(edges_of(graph), graph.vertices()) {
        if vertex != a && vertex != b {
            let [a, b, point] = [a, b, vertex].map(|vertex| points[vertex as usize]);
            let along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
            let share = (along / distance(a, b).powi(2)).clamp(0.0, 1.0);
            scale =
                scale.max(20.0 / distance(point, [0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis]))));
        }
    }
    let [low, high] = extent(points);
    scale * (high[0] - low[0]).max(high[1] - low[1])
}

#[track_caller]
fn check_plane(layout: &Layout, graph: &Graph, most_pixels: f64) -> Vec<Point> {
    let points = layout.points(graph, 1.0);
    assert!(layout.is_plane(graph));
    assert_eq!(crossings(graph, &points), 0, "{:?}", edges_of(graph));
    let pixels = pixels(graph, &points);
    assert!(pixels <= most_pixels, "{pixels} pixels for {:?}", edges_of(graph));
    points
}

#[track_caller]
fn check_planar(graph: &Graph, most_pixels: f64) -> Vec<Point> {
    check_plane(&Layout::planar(graph).unwrap(), graph, most_pixels)
}

/// The greatest order of a rotation that takes vertices to vertices and edges to edges.
fn rotation_order(graph: &Graph, points: &[Point]) -> usize {
    let centre = [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64);
    let is_kept = |&order: &usize| {
        let (sine, cosine) = (TAU / order as f64).sin_cos();
        let image = |vertex: Vertex| {
            let [x, y] = [0, 1].map(|axis| points[vertex as usize][axis] - centre[axis]);
            let turned = [centre[0] + cosine * x - sine * y, centre[1] + sine * x + cosine * y];
            graph.vertices().find(|&other| distance(points[other as usize], turned) < 1e-6)
        };
        let is_edge = |(a, b): (Vertex, Vertex)| graph.underlying()[a].contains(&b);
        edges_of(graph).into_iter().all(|(a, b)| image(a).zip(image(b)).is_some_and(is_edge))
    };
    (1..=points.len()).rfind(is_kept).unwrap()
}

#[test]
fn plane_polyhedra_are_roomy_and_symmetric() {
    for (graph, order) in
        [(classic::icosahedron(), 3), (classic::dodecahedron(), 5), (classic::hypercube(3), 4)]
    {
        let graph = shuffled(&graph, 1);
        assert_eq!(rotation_order(&graph, &check_planar(&graph, 400.0)), order);
    }
}

#[test]
fn planar_graphs_of_every_connectivity_are_plane_and_roomy() {
    let mut random = fastrand::Rng::with_seed(0);
    for tenths_kept in 3..=10 {
        let mut edges = random_triangulation(14, &mut random);
        edges.retain(|_| random.u32(..10) < tenths_kept);
        check_planar(&Graph::undirected(14, edges), 600.0);
    }
}

#[test]
fn a_ladder_is_not_folded_into_a_spiral() {
    let graph = shuffled(&classic::grid(2, 8), 1);
    let points = check_planar(&graph, 400.0);
    let lengths = edges_of(&graph).into_iter().map(|(a, b)| distance(points[a as usize], points[b as usize]));
    let (shortest, longest) = lengths.minmax().into_option().unwrap();
    assert!(longest < 1.2 * shortest);
}

/// Tutte's drawing of this shrinks by a constant factor with each triangle.
#[test]
fn nested_triangles_do_not_collapse() {
    let rings = (0..180).map(|vertex| (vertex, vertex / 3 * 3 + (vertex + 1) % 3));
    check_planar(&Graph::undirected(180, rings.chain((3..180).map(|vertex| (vertex - 3, vertex)))), 10_000.0);
}

#[test]
fn trees_are_plane_and_have_room_for_names() {
    let path = tree(120, |vertex| vertex - 1);
    let star = tree(60, |_| 0);
    let binary = tree(63, |vertex| (vertex - 1) / 2);
    let caterpillar = tree(140, |vertex| (vertex - 1) / 4 * 4);
    let forest = Graph::undirected(60, random_tree(60).into_iter().filter(|edge| edge.1 % 9 != 0));
    for graph in [path, star, binary, caterpillar, Graph::undirected(120, random_tree(120))] {
        check_plane(&Layout::Auto, &shuffled(&graph, 1), 1500.0);
    }
    check_plane(&Layout::Stress, &forest, 1500.0);
    assert!(!Layout::Auto.is_plane(&classic::cycle(5)));
}

#[test]
fn a_large_tree_is_plane() {
    check_plane(&Layout::Stress, &tree(310, |vertex| (vertex - 1) / 3), 3000.0);
}

#[test]
fn a_deep_tree_is_folded_without_deep_recursion() {
    let points = Layout::Auto.points(&tree(100_000, |vertex| (vertex - 1) / 2 * 2), 1.0);
    let [low, high] = extent(&points);
    assert!(distance(low, high) < 1000.0);
    assert!(
        points
            .iter()
            .map(|point| point.map(|x| (2.0 * x).round() as i64))
            .sorted()
            .tuple_windows()
            .all(|(a, b)| a != b)
    );
}

#[test]
fn a_rooted_tree_is_plane_in_levels() {
    let mut graph = Graph::directed(120, random_tree(120));
    graph.set_start(0);
    check_plane(&Layout::Auto, &graph, 2200.0);
    check_plane(&Layout::Levels, &shuffled(&graph, 1), 4000.0);
}

#[test]
fn symmetry_shows_whatever_the_numbering() {
    for (graph, order) in [
        (classic::petersen(5, 2), 5),
        (classic::hypercube(3), 4),
        (classic::hypercube(4), 8),
        (classic::heawood(), 7),
        (classic::dodecahedron(), 10),
        (classic::complete_bipartite(3, 3), 6),
        (classic::grid(5, 5), 4),
    ] {
        for seed in 0..3 {
            let graph = shuffled(&graph, seed);
            let points = Layout::Auto.points(&graph, 1.0);
            assert_eq!(rotation_order(&graph, &points), order);
            assert!(pixels(&graph, &points) < 500.0);
        }
    }
}

#[test]
fn the_tesseract_has_symmetric_coordinates_of_its_own() {
    let graph = classic::hypercube(4);
    assert_eq!(rotation_order(&graph, &own_points(&graph).unwrap()), 8);
}

#[test]
fn a_large_grid_is_unfolded_alike_by_any_number_of_threads() {
    let graph = shuffled(&classic::grid(18, 30), 1);
    let [alone, together] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Layout::Stress.points(&graph, 1.0))
    });
    assert_eq!(alone, together);
    assert_eq!(crossings(&graph, &alone), 0);
}

#[test]
fn the_tuned_search_agrees_with_the_plain_one() {
    let graph = shuffled(&classic::pascal(12), 1);
    let mut depths = vec![alcuin_graph::NONE; graph.vertex_count()];
    explore(graph.underlying(), 5, &mut depths);
    assert_eq!(depths_from(graph.underlying(), 5), depths);
}

#[test]
fn odd_graphs_get_a_point_for_each_vertex() {
    for graph in [
        Graph::undirected(0, []),
        Graph::undirected(1, [(0, 0)]),
        Graph::undirected(4, []),
        Graph::undirected(3, [(0, 1), (0, 1), (1, 2), (2, 2)]),
        Graph::directed(6, [(0, 1), (1, 0), (1, 2), (2, 0), (4, 3), (4, 4)]),
    ] {
        for layout in
            [Layout::Auto, Layout::Stress, Layout::Levels, Layout::Circle, Layout::planar(&graph).unwrap()]
        {
            let points = layout.points(&graph, 1.0);
            assert_eq!(points.len(), graph.vertex_count());
            assert!(points.as_flattened().iter().all(|x| x.is_finite()));
            assert!(points.iter().tuple_combinations().all(|(&a, &b)| distance(a, b) > 0.1));
        }
    }
}
