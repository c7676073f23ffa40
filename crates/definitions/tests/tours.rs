use std::ops::ControlFlow;

use alcuin_analysis::blocks::Blocks;
use alcuin_analysis::tours::board::{Board, Symmetry};
use alcuin_analysis::tours::image::Image;
use alcuin_analysis::tours::{self, Method, Outcome, Question, find};
use alcuin_analysis::{Budget, Spent, UBig};
use alcuin_graph::{Graph, GraphBuilder, Numbered, classic};
use alcuin_witness::{Claim, Judge, Tour, TourEnds, TourShape, Witness};
use fastrand::Rng;
use itertools::Itertools;
use proptest::prelude::*;

use crate::graphs::*;

const METHODS: &[Method] = &[Method::Auto, Method::Backtrack, Method::Sat];

fn search(graph: &Graph, question: &Question, method: Method, budget: &mut Budget) -> Result<Outcome, Spent> {
    find(graph, &Blocks::of(graph.underlying(), None), question, method, &mut Vec::new(), budget)
}

fn claim(graph: &Graph, question: &Question, witness: Witness) -> Option<Claim> {
    let key = if question.closed { "hamilton.cycle" } else { "hamilton.path" };
    let facts = witness.check(&Judge::new(graph).with_tour_ends(question.ends.clone())).unwrap();
    facts.into_iter().find(|fact| fact.0 == key).map(|fact| fact.1)
}

fn has_tour(graph: &Graph, question: &Question, method: Method) -> bool {
    let (exists, witness) = match search(graph, question, method, &mut Budget::steps(200_000_000))
        .unwrap_or_else(|_| panic!("{method:?} {question:?} {graph:?}"))
    {
        Outcome::Found(tour) => (true, tour.into()),
        Outcome::Obstructed(obstruction) => (false, obstruction.witness()),
        Outcome::Exhausted => return false,
    };
    assert_eq!(claim(graph, question, witness), Some(Claim::Is(exists)));
    exists
}

fn any_question(graph: &Graph, seed: u64) -> Question {
    let (mut random, order) = (Rng::with_seed(seed), graph.vertex_count() as u32);
    let question = Question::new(random.u8(..3) == 0);
    if question.closed || order == 0 {
        return question;
    }
    let first = random.bool().then(|| random.u32(..order));
    let last =
        random.bool().then(|| (0..random.u8(1..4)).map(|_| random.u32(..order)).sorted().dedup().collect());
    Question { ends: TourEnds { first, last }, ..question }
}

/// One form for all the ways of writing a tour.
fn canonical(graph: &Graph, tour: &Tour) -> Vec<[u32; 2]> {
    let steps = tour.steps().map(|[a, b]| if graph.is_directed() { [a, b] } else { [a.min(b), a.max(b)] });
    steps.chain(tour.vertices.iter().map(|&vertex| [vertex; 2])).sorted().collect()
}

/// Every path or cycle that the question allows, whatever it leaves out.
fn by_brute_force(graph: &Graph, question: &Question) -> Vec<Tour> {
    let simple = graph.simplified();
    let paths = graph.vertices().flat_map(|start| simple_paths(&simple, start)).map(|path| path.0);
    let is_allowed = |path: &Vec<u32>| match question.closed {
        true => {
            path.len() >= 3 - usize::from(graph.is_directed())
                && graph.arcs()[path[path.len() - 1]].contains(&path[0])
        }
        false => question.ends.may_start(path[0]) && question.ends.may_end(path[path.len() - 1]),
    };
    let tours = paths.filter(is_allowed).map(|vertices| Tour { vertices, closed: question.closed });
    tours.unique_by(|tour| canonical(graph, tour)).collect()
}

fn whole(graph: &Graph, question: &Question) -> Vec<Tour> {
    by_brute_force(graph, question)
        .into_iter()
        .filter(|tour| tour.vertices.len() == graph.vertex_count())
        .collect()
}

type Visit<'a> = &'a mut dyn FnMut(Tour) -> ControlFlow<()>;

#[track_caller]
fn assert_lists(graph: &Graph, expected: &[Tour], list: impl FnOnce(Visit) -> Result<(), Spent>) {
    let mut listed = Vec::new();
    list(&mut |tour| {
        listed.push(canonical(graph, &tour));
        ControlFlow::Continue(())
    })
    .unwrap();
    listed.sort();
    assert_eq!(listed, expected.iter().map(|tour| canonical(graph, tour)).sorted().collect_vec());
}

fn with_costs(graph: &Graph, seed: u64, dearest: u32) -> Graph {
    let (mut random, mut builder) = (Rng::with_seed(seed), GraphBuilder::default());
    for edge in graph.edges() {
        let edge = builder.add_edge(edge.tail, edge.head);
        builder.set_cost(edge, format!("{}.5", random.i32(-1..dearest as i32)).parse().unwrap());
    }
    let count = graph.vertex_count() as u32;
    builder.build(
        graph.is_directed(),
        count as usize,
        std::sync::Arc::new(Numbered { count, ..Numbered::default() }),
    )
}

proptest! {
    #![proptest_config(cases(2500))]

    #[test]
    fn a_tour_is_an_order_of_the_vertices_that_follows_arcs(graph in any_graph(7), seed: u64) {
        let question = any_question(&graph, seed);
        let expected = whole(&graph, &question);
        for &method in METHODS.iter().chain(&[Method::Elimination]) {
            prop_assert_eq!(has_tour(&graph, &question, method), !expected.is_empty(), "{:?} {:?} {:?}", method, question, graph);
        }
        assert_lists(&graph, &expected, |visit| tours::each(&graph, &question, &mut Budget::unlimited(), visit));
    }

    #[test]
    fn the_longest_is_the_longest(graph in any_graph(7), seed: u64) {
        let question = any_question(&graph, seed);
        let expected = by_brute_force(&graph, &question).into_iter().max_set_by_key(|tour| tour.vertices.len());
        let length = expected.first().map_or(0, |tour| tour.vertices.len());
        let obstruction = tours::obstruction(&graph, &Blocks::of(graph.underlying(), None), &question);
        let found = tours::longest(&graph, &question, obstruction.as_ref(), true, &mut Budget::unlimited());
        prop_assert_eq!([found.at_least(), found.at_most], [length; 2], "{:?}", question);
        prop_assert!(found.proved_at_most >= length);
        prop_assert!(found.count.is_none_or(|count| count == UBig::from(expected.len())), "{:?}", question);
        assert_lists(&graph, &expected, |visit| tours::each_longest(&graph, &question, length, &mut Budget::unlimited(), visit));
    }

    #[test]
    fn the_cheapest_is_the_cheapest(graph in any_graph(7), seed: u64) {
        let (graph, question) = (with_costs(&graph, seed, 4), any_question(&graph, seed));
        let all = whole(&graph, &question);
        let expected = all.iter().cloned().min_set_by_key(|tour| tour.cost(&graph));
        let Some(least) = expected.first().map(|tour| tour.cost(&graph)) else { return Ok(()) };
        // Without memory for a sweep, branch and bound must do it.
        for memory in [0, 1 << 30] {
            let question = Question { memory, ..question.clone() };
            let found = tours::cheapest(&graph, &question, all[0].clone(), true, &mut Budget::unlimited());
            prop_assert_eq!([found.at_least, found.tour.cost(&graph)], [least; 2]);
            prop_assert!(found.count.is_none_or(|count| count == UBig::from(expected.len())));
            prop_assert_eq!(claim(&graph, &question, found.tour.into()), Some(Claim::Is(true)));
        }
        assert_lists(&graph, &expected, |visit| tours::each_cheapest(&graph, &question, least, &mut Budget::unlimited(), visit));
    }

    #[test]
    fn an_image_rules_out_only_what_has_no_tour(graph in any_graph(8), seed: u64) {
        let (question, colours) = (any_question(&graph, seed), graph.vertex_count().min(2 + seed as usize % 4));
        let image = Image::new(&graph, &graph.vertices().map(|vertex| vertex % colours as u32).collect_vec(), colours);
        if let Some(imbalance) = image.imbalance(&graph, &question, &mut Budget::unlimited()).unwrap() {
            prop_assert_eq!(claim(&graph, &question, imbalance.obstruction.witness()), Some(Claim::Is(false)));
            prop_assert!(whole(&graph, &question).is_empty());
        }
    }
}

fn random_graph(order: u32, edges: u32, directed: bool, seed: u64) -> Graph {
    let mut random = Rng::with_seed(seed);
    let edges = (0..edges).map(|_| (random.u32(..order), random.u32(..order))).collect_vec();
    if directed { Graph::directed(order as usize, edges) } else { Graph::undirected(order as usize, edges) }
}

#[test]
fn a_sweep_counts_what_backtracking_lists() {
    for seed in 0..24 {
        let graph = random_graph(12, 55 + 35 * (seed as u32 % 2), seed % 2 == 1, seed);
        let (question, mut listed) = (any_question(&graph, seed), 0u32);
        let visit = |_| {
            listed += 1;
            ControlFlow::Continue(())
        };
        tours::each(&graph, &question, &mut Budget::unlimited(), visit).unwrap();
        assert_eq!(tours::count(&graph, &question, &mut Budget::unlimited()), Ok(listed.into()), "{seed}");
    }
}

#[test]
fn counts_pass_64_bits() {
    let count = |graph: Graph| tours::count(&graph, &Question::new(true), &mut Budget::unlimited()).unwrap();
    assert_eq!(count(classic::grid(3, 200)), UBig::from(2u8).pow(99));
    assert_eq!(count(classic::grid(12, 12)), 1_076_226_888_605_605_706u64.into());
    assert_eq!(count(classic::complete(12)), 19_958_400u32.into());
}

#[test]
fn branch_and_bound_agrees_with_a_sweep_and_its_gap_is_true() {
    for seed in 0..40 {
        let graph =
            with_costs(&random_graph(14, 70 + 30 * (seed as u32 % 2), seed % 2 == 1, seed), seed, 100);
        let question = any_question(&graph, seed);
        let Ok(Outcome::Found(any)) = search(&graph, &question, Method::Auto, &mut Budget::unlimited())
        else {
            continue;
        };
        let solve = |memory, steps| {
            tours::cheapest(
                &graph,
                &Question { memory, ..question.clone() },
                any.clone(),
                true,
                &mut Budget::steps(steps),
            )
        };
        let (swept, bounded, hurried) = (solve(1 << 30, u64::MAX), solve(0, u64::MAX), solve(0, 30_000));
        assert!(swept.count.is_some() && bounded.count.is_none());
        assert_eq!(swept.at_least, bounded.at_least, "{seed}");
        assert!(hurried.at_least <= swept.at_least && swept.at_least <= hurried.tour.cost(&graph));
    }
}

#[test]
fn patterns_agree_with_the_checker_of_shapes() {
    let kings = |rows: u32, columns: u32| {
        let (mut builder, count) = (GraphBuilder::default(), rows * columns);
        let is_near = |&(a, b): &(u32, u32)| {
            (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns) <= 2
        };
        (0..count).tuple_combinations().filter(is_near).for_each(|(a, b)| _ = builder.add_edge(a, b));
        let positions = (0..count).map(|cell| [cell % columns, cell / columns].map(f64::from)).collect();
        builder.build(false, count as usize, std::sync::Arc::new(Numbered { first: 0, count, positions }))
    };
    for (graph, closed) in [kings(3, 3), kings(2, 4), classic::grid(4, 4), classic::grid(3, 4)]
        .iter()
        .cartesian_product([false, true])
    {
        let (board, plain) = (Board::of(graph).unwrap(), Question::new(closed));
        let all = whole(graph, &plain);
        let having = |test: &dyn Fn(TourShape) -> bool| {
            all.iter().filter(|tour| test(TourShape::of(graph, tour).unwrap())).cloned().collect_vec()
        };
        let (mut uncrossed, mut turned) = (plain.clone(), plain.clone());
        uncrossed.pattern.crossings = board.crossings(graph, 1 << 30, &mut Budget::unlimited()).unwrap();
        turned.pattern.symmetry = board.images(Symmetry::HalfTurn).pop();
        for (question, expected) in [
            (uncrossed, having(&|shape| shape.is_uncrossed())),
            (turned, having(&|shape| shape.symmetries().contains(&"half-turn"))),
        ] {
            assert_lists(graph, &expected, |visit| {
                tours::each(graph, &question, &mut Budget::unlimited(), visit)
            });
            assert!(METHODS.iter().all(|&method| has_tour(graph, &question, method) != expected.is_empty()));
        }
    }
}

#[test]
fn generalised_petersen_graphs_of_step_two_fail_only_at_five_modulo_six() {
    for points in (5..24).chain([59, 60, 101]) {
        let graph = classic::petersen(points, 2);
        assert_eq!(has_tour(&graph, &Question::new(true), Method::Auto), points % 6 != 5, "{points}");
        assert!(has_tour(&graph, &Question::new(false), Method::Auto));
    }
}

#[test]
fn rotations_tour_large_easy_graphs_with_and_without_directions() {
    for graph in
        [classic::grid(60, 60), random_graph(3000, 40_000, true, 1), random_graph(3000, 20_000, false, 1)]
    {
        assert!([false, true].into_iter().all(|closed| has_tour(
            &graph,
            &Question::new(closed),
            Method::Rotations
        )));
    }
}

#[test]
fn a_spent_budget_is_not_a_no() {
    assert!(
        search(&classic::petersen(23, 2), &Question::new(true), Method::Auto, &mut Budget::steps(2000))
            .is_err()
    );
}

/// Small random graphs, each joined to what came before it by two edges, under random names.
fn beads(count: u32, seed: u64) -> Graph {
    let mut random = Rng::with_seed(seed);
    let mut edges: Vec<(u32, u32)> = Vec::new();
    let mut order = 0;
    for _ in 0..count {
        let members = order..order + random.u32(3..8);
        let old = (!edges.is_empty()).then(|| edges.swap_remove(random.usize(..edges.len())));
        edges.extend(members.clone().tuple_combinations::<(_, _)>().filter(|_| random.u8(..5) > 0));
        if let Some((a, b)) = old {
            edges.extend([(a, random.u32(members.clone())), (b, random.u32(members.clone()))]);
        }
        order = members.end;
    }
    let mut names = (0..order).collect_vec();
    random.shuffle(&mut names);
    Graph::undirected(order as usize, edges.iter().map(|&(a, b)| (names[a as usize], names[b as usize])))
}

#[test]
fn splitting_loses_no_tour_and_invents_none() {
    let question = Question::new(true);
    let mut split = [0; 2];
    for seed in 0..1500 {
        let graph = beads(2 + seed as u32 % 4, seed);
        let expected = has_tour(&graph, &question, Method::Backtrack);
        assert_eq!(has_tour(&graph, &question, Method::Elimination), expected, "{seed}");
        let blocks = Blocks::of(graph.underlying(), None);
        let mut log = Vec::new();
        find(&graph, &blocks, &question, Method::Elimination, &mut log, &mut Budget::unlimited()).unwrap();
        split[usize::from(expected)] +=
            log.iter().filter(|stage| stage.method.starts_with("splitting")).count();
    }
    assert!(split.iter().all(|&count| count >= 5), "{split:?}");
}

#[test]
fn complete_methods_agree_on_sparse_graphs_too_large_for_brute_force() {
    let mut answers = [0; 2];
    for seed in 0..300 {
        let graph = random_graph(12, 28 + 14 * (seed as u32 % 2), seed % 2 == 1, seed);
        let question = any_question(&graph, seed);
        let expected = has_tour(&graph, &question, Method::Backtrack);
        for &method in METHODS.iter().chain(&[Method::Elimination]) {
            assert_eq!(has_tour(&graph, &question, method), expected, "{method:?} {seed}");
        }
        answers[usize::from(expected)] += 1;
    }
    assert!(answers.iter().all(|&count| count >= 30), "{answers:?}");
}

#[test]
fn elimination_goes_on_after_a_pause_and_gives_up_without_memory() {
    let graph = classic::grid(7, 12);
    let question = Question::new(true);
    let blocks = Blocks::of(graph.underlying(), None);
    let mut ample = Budget::unlimited();
    search(&graph, &question, Method::Elimination, &mut ample).unwrap();
    // The first attempt has only half of the budget.
    let mut tight = Budget::steps(ample.used() * 3 / 2);
    let mut log = Vec::new();
    let outcome = find(&graph, &blocks, &question, Method::Elimination, &mut log, &mut tight);
    let Ok(Outcome::Found(tour)) = outcome else { panic!("{outcome:?}") };
    assert_eq!(claim(&graph, &question, tour.into()), Some(Claim::Is(true)));
    assert_eq!(log.iter().filter(|stage| stage.method == "elimination").count(), 2, "{log:?}");

    let cramped = Question { memory: 10_000, ..question };
    assert!(search(&graph, &cramped, Method::Elimination, &mut Budget::unlimited()).is_err());
}

#[test]
fn a_hard_piece_is_toured_or_refuted_on_its_own() {
    // Each has few tours or none, and whatever is tried in one is wasted by a mistake in another.
    let chained = |sizes: &[u32]| {
        let mut edges: Vec<(u32, u32)> = Vec::new();
        let mut order = 0;
        for &points in sizes {
            let last = edges.pop();
            let piece = classic::petersen(points, 2);
            edges.extend(piece.edges().map(|edge| (order + edge.tail, order + edge.head)));
            if let Some((a, b)) = last {
                let (c, d) = edges.swap_remove(edges.len() - points as usize);
                edges.extend([(a, c), (b, d)]);
            }
            order += 2 * points;
        }
        Graph::undirected(order as usize, edges)
    };
    assert!(has_tour(&chained(&[60, 62, 64]), &Question::new(true), Method::Auto));
    assert!(!has_tour(&chained(&[60, 65, 64]), &Question::new(true), Method::Auto));
}
