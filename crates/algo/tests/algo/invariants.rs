//! Matchings, cliques, edge colourings, spanning forests, flows, orders, faces and spectra.

use alcuin_algo::{
    Budget, FlowError, GreatestFlow, Optimum, Planarity, Plane, Sorting, adjacency_spectrum,
    cheapest_spanning_forest, chromatic_index, faces, greatest_flow, laplacian_spectrum, largest_clique,
    largest_matching, planarity, topological_order,
};
use itertools::Itertools;
use petgraph::visit::EdgeRef;

use crate::cases::{CASES, Case, Trials};
use crate::sample::{Node, Sample, sorted};
use crate::view::{Edge, View};

fn cost(id: usize) -> usize {
    id * 7 % 5
}

fn cost_of(edge: Edge) -> usize {
    cost(edge.id())
}

/// The ends of these edges, if the graph has them all.
fn ends(sample: &Sample, ids: &[usize]) -> Option<Vec<(Node, Node)>> {
    ids.iter().map(|&id| sample.edges.get(id).copied()).collect()
}

fn is_matching(edges: &[(Node, Node)]) -> bool {
    edges.iter().flat_map(|&(tail, head)| [tail, head]).all_unique()
}

#[test]
fn no_matching_is_larger() {
    let mut trials = Trials::default();
    for case in CASES.iter() {
        let Optimum::Proved(matching) = largest_matching(case.view, Budget::Usual) else {
            panic!("undecided")
        };
        trials.hold("matching", case, &|view| matching.check(view), &|other| {
            let pairs = other.undirected().without_parallel_edges().edges;
            let size = matching.edges().len() + 1;
            ends(other, matching.edges()).is_some_and(|edges| is_matching(&edges))
                && (2 * size > other.nodes.len()
                    || !pairs.into_iter().combinations(size).any(|set| is_matching(&set)))
        });
    }
    trials.require(&["matching"]);
}

#[test]
fn no_clique_is_larger() {
    let mut trials = Trials::default();
    for case in CASES.iter() {
        let found = largest_clique(case.view, Budget::Usual);
        let is_proved = matches!(found, Optimum::Proved(_));
        let clique = found.found().unwrap();
        let is_largest = |other: &Sample| {
            let other = other.undirected();
            let is_clique =
                |set: &[Node]| set.iter().tuple_combinations().all(|(&a, &b)| other.has_arc(a, b));
            let mut larger = other.nodes.iter().copied().combinations(clique.nodes().len() + 1);
            other.has_all(clique.nodes()) && is_clique(clique.nodes()) && !larger.any(|set| is_clique(&set))
        };
        assert!(is_largest(&case.sample));
        if is_proved {
            trials.hold("clique", case, &|view| clique.check(view), &is_largest);
        }
    }
    trials.require(&["clique"]);
}

#[test]
fn every_edge_has_a_colour_of_its_own_at_both_ends() {
    let mut trials = Trials::default();
    for case in CASES.iter() {
        let colouring = match chromatic_index(case.view, Budget::Usual) {
            Optimum::Proved(colouring) | Optimum::Exhaustive(colouring) => colouring,
            Optimum::Absent(cycle) => {
                let node = cycle.nodes()[0];
                trials.hold("loop", case, &|view| cycle.check(view), &|other| other.has_arc(node, node));
                continue;
            }
            Optimum::Undecided(_) => panic!("undecided: {:?}", case.sample),
        };
        trials.hold("colouring", case, &|view| colouring.check(view), &|other| {
            let is_proper = |class: &Vec<usize>| {
                let arcs = ends(other, class).unwrap();
                let is_second = |&(tail, head): &(Node, Node)| tail > head && arcs.contains(&(head, tail));
                let edges = arcs.iter().copied().filter(|arc| !(other.is_directed && is_second(arc)));
                arcs.iter().all_unique() && is_matching(&edges.collect_vec())
            };
            sorted(&colouring.classes().concat()).into_iter().eq(0..other.edges.len())
                && colouring.classes().iter().all(is_proper)
        });
    }
    trials.require(&["colouring", "loop"]);
}

#[test]
fn every_other_edge_closes_a_cycle_on_which_none_is_dearer() {
    let mut trials = Trials::default();
    for case in CASES.iter() {
        let forest = cheapest_spanning_forest(case.view, cost_of).unwrap();
        assert_eq!(forest.cost().to_u128(), Some(forest.edges().iter().map(|&id| cost(id) as u128).sum()));
        trials.hold("forest", case, &|view| forest.check(view, cost_of), &|other| {
            let Some(edges) = ends(other, forest.edges()) else { return false };
            let up_to = |most: usize| {
                let kept = forest.edges().iter().zip(&edges).filter(|&(&id, _)| cost(id) <= most);
                Sample {
                    is_directed: false,
                    nodes: other.nodes.clone(),
                    edges: kept.map(|(_, &ends)| ends).collect(),
                }
            };
            up_to(usize::MAX).strong_components().len() + edges.len() == other.nodes.len()
                && other
                    .edges
                    .iter()
                    .enumerate()
                    .all(|(id, &(tail, head))| up_to(cost(id)).reaches(tail, head))
        });
    }
    trials.require(&["forest"]);
}

#[test]
fn a_flow_fits_and_balances_and_fills_a_cut() {
    let mut trials = Trials::default();
    for case @ &Case { ref sample, view, .. } in CASES.iter().filter(|case| case.sample.nodes.len() > 1) {
        let (start, goal) = (sample.nodes[0], sample.nodes[1]);
        let found = greatest_flow(view, start, [goal], cost_of, Budget::Usual).unwrap();
        let GreatestFlow::Proved(flow) = found else { panic!("undecided") };
        let value = flow.value().to_f64();
        trials.hold("flow", case, &|view| flow.check(view, cost_of), &|other| {
            let mut sent = [0.0; 9];
            for &(id, tail, amount) in flow.amounts() {
                let Some((_, head)) = other.moves(tail).find(|&(own, _)| own == id) else { return false };
                sent[tail] += amount.to_f64();
                sent[head] -= amount.to_f64();
            }
            let due = |node: Node| {
                if node == start {
                    value
                } else if node == goal {
                    -value
                } else {
                    0.0
                }
            };
            flow.amounts().iter().all(|&(id, _, amount)| amount.to_f64() <= cost(id) as f64)
                && (0..9).all(|node| sent[node] == due(node))
                && flow.cut().iter().map(|&id| cost(id) as f64).sum::<f64>() == value
                && !other.without_edges(flow.cut()).reaches(start, goal)
        });
        assert_eq!(
            greatest_flow(view, start, [start], cost_of, Budget::Usual).err(),
            Some(FlowError::StartIsGoal)
        );
        assert!(matches!(
            greatest_flow(view, start, [99], cost_of, Budget::Usual),
            Err(FlowError::UnknownNode(_))
        ));
        assert!(matches!(
            greatest_flow(view, start, [goal], cost_of, Budget::Steps(0)),
            Ok(GreatestFlow::Undecided(_))
        ));
    }
    trials.require(&["flow"]);
}

#[test]
fn there_is_an_order_or_a_cycle() {
    let mut trials = Trials::default();
    for case in CASES.iter() {
        match topological_order(case.view) {
            Sorting::Order(order) => trials.hold("order", case, &|view| order.check(view), &|other| {
                let place = |node: &Node| order.nodes().iter().position(|other| other == node);
                other.has_just(order.nodes())
                    && other.edges.iter().all(|(tail, head)| place(tail) < place(head))
            }),
            Sorting::Cycle(cycle) => {
                trials.hold("cycle", case, &|view| cycle.check(view), &|other| other.has_cycle(cycle.nodes()))
            }
            Sorting::Undirected => assert!(!case.sample.is_directed),
        }
    }
    trials.require(&["order", "cycle"]);
}

#[test]
fn the_walks_of_the_faces_pass_each_edge_once_each_way() {
    let mut trials = Trials::default();
    for case in CASES.iter() {
        match faces(case.view) {
            Plane::Faces(faces) => trials.hold("faces", case, &|view| faces.check(view), &|other| {
                let steps = faces
                    .walks()
                    .iter()
                    .flat_map(|walk| walk.iter().copied().circular_tuple_windows::<(Node, Node)>());
                let arcs = other.edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).filter(|(a, b)| a != b);
                steps.sorted().eq(arcs.sorted().dedup())
            }),
            Plane::NonPlanar(kuratowski) => {
                assert!(matches!(planarity(case.view), Planarity::NonPlanar(_)));
                assert_eq!(kuratowski.check(case.view), Ok(()));
            }
        }
    }
    trials.require(&["faces"]);
}

#[test]
fn a_spectrum_holds_only_for_graphs_that_have_it() {
    let mut trials = Trials::default();
    for case in CASES.iter().take(150) {
        for of in [adjacency_spectrum::<View>, laplacian_spectrum] {
            let spectrum = of(case.view).unwrap();
            trials.hold("spectrum", case, &|view| spectrum.check(view), &|other| {
                of(View::of_sample(other)).unwrap().values() == spectrum.values()
            });
        }
    }
    trials.require(&["spectrum"]);
    let graph = petgraph::graph::UnGraph::<(), ()>::from_edges([(0, 2000)]);
    assert!(adjacency_spectrum(&graph).unwrap_err().to_string().contains("at most 2000 nodes"));
}
