use alcuin_algo::{Absence, Budget, Computed, Search, automorphisms, canonical_form, isomorphism};
use itertools::Itertools;
use petgraph::algo::is_isomorphic;
use petgraph::graph::UnGraph;

use crate::cases::{CASES, Case, Trials};
use crate::sample::{Node, Sample, partition};
use crate::view::View;

type Mapping = Vec<(Node, Node)>;

/// Every isomorphism, built up one node at a time.
fn mappings(first: &Sample, second: &Sample) -> Vec<Mapping> {
    if first.is_directed != second.is_directed || first.nodes.len() != second.nodes.len() {
        return Vec::new();
    }
    let [own, other] = [first, second].map(|sample| {
        let mut arcs = [[0; 8]; 8];
        for &tail in &sample.nodes {
            for (_, head) in sample.moves(tail) {
                arcs[tail][head] += 1;
            }
        }
        arcs
    });
    let mut partial: Vec<Mapping> = vec![Vec::new()];
    for &node in &first.nodes {
        let mut longer = Vec::new();
        for (mapping, &image) in partial.iter().cartesian_product(&second.nodes) {
            let fits = |&(a, b): &(Node, Node)| {
                b != image && own[a][node] == other[b][image] && own[node][a] == other[image][b]
            };
            if own[node][node] == other[image][image] && mapping.iter().all(fits) {
                longer.push([&mapping[..], &[(node, image)]].concat());
            }
        }
        partial = longer;
    }
    partial
}

/// Whether a mapping, which may leave out the nodes that it fixes, turns one graph into the other.
fn maps(first: &Sample, second: &Sample, mapping: &[(Node, Node)]) -> bool {
    let image = first.renamed(&|node| mapping.iter().find(|pair| pair.0 == node).map_or(node, |pair| pair.1));
    let edges = |sample: &Sample| sample.edges.iter().map(|&ends| sample.key(ends)).sorted().collect_vec();
    first.is_directed == second.is_directed && second.has_just(&image.nodes) && edges(&image) == edges(second)
}

#[test]
fn the_group_is_every_mapping_of_a_graph_to_itself() {
    let mut trials = Trials::default();
    for case @ &Case { ref sample, view, .. } in CASES.iter() {
        let Computed::Exhaustive(group) = automorphisms(view, Budget::Usual) else { panic!("{sample:?}") };
        let all = mappings(sample, sample);
        assert_eq!(group.order().to_u128(), Some(all.len() as u128), "{sample:?}");
        let orbit = |place: usize| all.iter().map(|mapping| mapping[place].1).sorted().dedup().collect_vec();
        let orbits = (0..sample.nodes.len()).map(orbit).sorted().dedup().collect_vec();
        assert_eq!(partition(group.orbits()), orbits, "{sample:?}");
        trials.hold("group", case, &|view| group.check(view), &|other| {
            other.has_just(&sample.nodes) && group.generators().iter().all(|moves| maps(other, other, moves))
        });
    }
    trials.require(&["group"]);
}

#[test]
fn a_renamed_graph_is_isomorphic() {
    let mut trials = Trials::default();
    for case @ &Case { ref sample, view, .. } in CASES.iter() {
        let mut renamed = sample.renamed(&|node| 50 + node);
        renamed.nodes.sort_unstable();
        let second = View::of_sample(&renamed);
        let Search::Found(found) = isomorphism(view, second, Budget::Usual) else { panic!("{sample:?}") };
        trials.hold("mapping", case, &|view| found.check(view, second), &|other| {
            other.has_just(&sample.nodes) && maps(other, &renamed, found.pairs())
        });
        assert_eq!(found.check(view, view).is_ok(), sample.nodes.is_empty());
    }
    trials.require(&["mapping"]);
}

#[test]
fn two_graphs_are_isomorphic_just_if_a_mapping_exists() {
    let mut differences = 0;
    for (first, second) in CASES.iter().tuple_windows() {
        let exists = !mappings(&first.sample, &second.sample).is_empty();
        match isomorphism(first.view, second.view, Budget::Usual) {
            Search::Found(found) => assert!(maps(&first.sample, &second.sample, found.pairs())),
            Search::Absent(Absence::Proved(difference)) => {
                assert!(!exists);
                assert_eq!(difference.check(first.view, second.view), Ok(()));
                assert!(difference.check(first.view, View::of_sample(&first.sample)).is_err());
                differences += 1;
            }
            Search::Absent(Absence::Exhaustive) => assert!(!exists),
            Search::Undecided => panic!("undecided: {:?}", first.sample),
        }
    }
    assert!(differences > 100);
}

#[test]
fn graphs_with_equal_degrees_are_told_apart_as_petgraph_does() {
    let circulant =
        |step: u32| (0..12).flat_map(move |node| [(node, (node + 1) % 12), (node, (node + step) % 12)]);
    let mut exhausted = 0;
    for (one, other) in (2..6).cartesian_product(7..11) {
        let [first, second] = [one, other].map(|step| UnGraph::<(), ()>::from_edges(circulant(step)));
        match isomorphism(&first, &second, Budget::Usual) {
            Search::Found(found) => {
                assert!(is_isomorphic(&first, &second) && found.check(&first, &second).is_ok())
            }
            Search::Absent(Absence::Exhaustive) => {
                assert!(!is_isomorphic(&first, &second));
                exhausted += 1;
            }
            other => panic!("{other:?}"),
        }
    }
    assert!((1..16).contains(&exhausted));
}

#[test]
fn the_nodes_of_one_form_pair_off_as_an_isomorphism() {
    let form = |view: View| match canonical_form(view, Budget::Usual) {
        Computed::Exhaustive(form) => form,
        _ => panic!("it is undecided"),
    };
    for (first, next) in CASES.iter().tuple_windows() {
        let mut renamed = first.sample.renamed(&|node| 50 - node);
        renamed.nodes.sort_unstable();
        let [own, same, other] = [first.view, View::of_sample(&renamed), next.view].map(form);
        let pairs = own.nodes().iter().copied().zip(same.nodes().iter().copied()).collect_vec();
        assert!(own.text() == same.text() && maps(&first.sample, &renamed, &pairs), "{renamed:?}");
        let are_isomorphic = !mappings(&first.sample, &next.sample).is_empty();
        assert_eq!(own.text() == other.text(), are_isomorphic);
        assert_eq!(own.check(first.view), Ok(()));
        assert!(are_isomorphic || own.check(next.view).is_err());
    }
}
