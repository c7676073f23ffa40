use std::f64::consts::PI;

use alcuin_analysis::spectrum::{Matrix, eigenvalues, witness};
use alcuin_analysis::{Budget, multigraph};
use alcuin_graph::{Graph, classic};
use alcuin_witness::Claim;
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::{any_graph, cases, proved, shuffled};

/// The values, once the checker has confirmed them.
fn spectrum(graph: &Graph, matrix: Matrix) -> Vec<f64> {
    let values = eigenvalues(graph, matrix, &mut Budget::unlimited()).unwrap();
    let key = if matrix == Matrix::Adjacency { "spectrum.adjacency" } else { "spectrum.laplacian" };
    assert_eq!(proved(graph, witness(matrix, &values), key), Some(Claim::Floats(values.clone())));
    assert!(values.iter().all(|value| value.to_string() != "-0"));
    values
}

proptest! {
    #![proptest_config(cases(200))]

    /// The sums of the first `n` powers determine the eigenvalues.
    #[test]
    fn powers_of_the_eigenvalues_count_closed_walks(graph in any_graph(7)) {
        let values = spectrum(&graph, Matrix::Adjacency);
        let arcs = multigraph::edges(&graph).into_iter().flat_map(|[a, b]| [[a, b], [b, a]].into_iter().dedup());
        let arcs = arcs.collect_vec();
        let mut walks = graph.vertices().map(|a| graph.vertices().map(|b| f64::from(a == b)).collect_vec()).collect_vec();
        for length in 1..=graph.vertex_count() as i32 {
            for ending in &mut walks {
                let before = std::mem::replace(ending, vec![0.0; values.len()]);
                for &[tail, head] in &arcs {
                    ending[head as usize] += before[tail as usize];
                }
            }
            let closed: f64 = walks.iter().enumerate().map(|(start, ending)| ending[start]).sum();
            let size: f64 = values.iter().map(|value| value.abs().powi(length)).sum();
            let sum: f64 = values.iter().map(|value| value.powi(length)).sum();
            prop_assert!((sum - closed).abs() <= 1e-8 * size);
        }
    }

    #[test]
    fn the_laplacian_has_a_zero_for_each_component(graph in any_graph(30)) {
        let components = petgraph::algo::connected_components(&crate::graphs::underlying_petgraph(&graph));
        let values = spectrum(&graph, Matrix::Laplacian);
        prop_assert_eq!(values.iter().take_while(|&&value| value == 0.0).count(), components);
    }
}

#[test]
fn the_known_families_have_their_spectra() {
    let tally = |graph: Graph, matrix| {
        spectrum(&shuffled(&graph, 3), matrix).into_iter().dedup_with_count().collect_vec()
    };
    assert_eq!(tally(classic::petersen(5, 2), Matrix::Adjacency), [(4, -2.0), (5, 1.0), (1, 3.0)]);
    assert_eq!(tally(classic::complete(70), Matrix::Adjacency), [(69, -1.0), (1, 69.0)]);
    let star = || Graph::undirected(101, (1..=100).map(|leaf| (0, leaf)));
    assert_eq!(tally(star(), Matrix::Adjacency), [(1, -10.0), (99, 0.0), (1, 10.0)]);
    assert_eq!(tally(star(), Matrix::Laplacian), [(1, 0.0), (99, 1.0), (1, 101.0)]);
    let path =
        spectrum(&Graph::undirected(50, (1..50).map(|vertex| (vertex - 1, vertex))), Matrix::Laplacian);
    for (place, value) in (0..).zip(path) {
        assert!((value - (2.0 - 2.0 * (PI * f64::from(place) / 50.0).cos())).abs() < 1e-10);
    }
}
