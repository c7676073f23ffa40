//! Every engine, on every family, against a plain search of the explicit graph.

use std::collections::BTreeSet;

use alcuin_puzzle::{Blockwise, Canvas, Dynamics, Notation, Patch, Place, Puzzle, Rulebook};

use crate::{CensusOptions, Family, Source, census, families};

/// The layers, the names in the last, and the shortest solutions if there is a goal.
type Expected = (Vec<u64>, BTreeSet<String>, Option<u128>);

fn by_graph(source: &Source) -> Option<Expected> {
    let graph = source.0.open().unwrap().single().unwrap().build().unwrap().graph;
    let (mut ways, mut layer) = (vec![0u128; graph.vertex_count()], vec![graph.start()?]);
    let (mut layers, mut solutions) = (Vec::new(), graph.goals().map(|_| 0));
    ways[layer[0] as usize] = 1;
    loop {
        layers.push(layer.len() as u64);
        let goals = layer.iter().filter(|vertex| graph.goals().is_some_and(|goals| goals.contains(vertex)));
        solutions = solutions
            .map(|found| if found > 0 { found } else { goals.map(|&goal| ways[goal as usize]).sum() });
        let arcs = layer.iter().flat_map(|&tail| graph.arcs()[tail].iter().map(move |&head| (tail, head)));
        let onward: Vec<_> = arcs.filter(|arc| ways[arc.1 as usize] == 0).collect();
        if onward.is_empty() {
            return Some((layers, layer.iter().map(|&vertex| graph.name(vertex)).collect(), solutions));
        }
        for &(tail, head) in &onward {
            ways[head as usize] = ways[head as usize].saturating_add(ways[tail as usize]);
        }
        layer = onward.iter().map(|arc| arc.1).collect::<BTreeSet<_>>().into_iter().collect();
    }
}

/// Says whether the source had a start.
fn agrees_with_its_graph(source: &Source) -> bool {
    let Some((layers, farthest, solutions)) = by_graph(source) else { return false };
    let ways = [(1, false, false), (3, false, false), (2, true, false), (2, false, true), (3, true, true)];
    for ((threads, is_stored, counts), symmetry) in itertools::iproduct!(ways, [false, true]) {
        let (folder, counts) = (tempfile::tempdir().unwrap(), counts && solutions.is_some());
        let options = CensusOptions::new().symmetry(symmetry).solutions(counts).limit(usize::MAX);
        // So little memory sends most pages to the disk, and cuts most tables into runs.
        let (source, options) = match is_stored {
            true => (source.clone().memory(1 << 14), options.store(folder.path())),
            false => (source.clone(), options),
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        if is_stored {
            _ = pool.install(|| census(&source, &options.clone().max_depth(layers.len() / 2)));
        }
        let found = match pool.install(|| census(&source, &options)) {
            Err(error) if symmetry && error.to_string().contains("no symmetry") => continue,
            found => found.unwrap(),
        };
        let case = format!("{source:?} {options:?}");
        assert_eq!((found.layers(), found.is_complete()), (&layers[..], true), "{case}");
        assert_eq!(found.resumed_from(), if is_stored { layers.len() / 2 } else { 0 }, "{case}");
        assert_eq!(found.farthest_states().iter().cloned().collect::<BTreeSet<_>>(), farthest, "{case}");
        assert_eq!(found.solutions(), solutions.filter(|_| counts).map(|count| count.to_string()), "{case}");
    }
    true
}

#[test]
#[ignore = "slow"]
fn slow_every_family_has_the_layers_of_its_graph() {
    let examples = families().flat_map(Family::examples).filter(|&example| example != "m13");
    let counted = examples.filter(|example| agrees_with_its_graph(&Source::new(*example))).count();
    assert!(counted > 25, "{counted}");
}

#[test]
#[ignore = "slow"]
fn slow_larger_spaces_and_other_ends_have_the_layers_of_their_graphs() {
    let sources = [
        Source::new("hanoi:discs=8,pegs=4"),
        Source::new("hanoi:discs=6,pegs=5").start("123451"),
        Source::new("hanoi:discs=4,pegs=9"),
        Source::new("sliding:size=2x4").start("2 1 3 4/5 6 7 0"),
        Source::new("sliding:size=3x2").goal("0 1/2 3/5 4"),
        Source::new("pegs:board=triangle").start("o/../ooo/oooo/ooooo"),
        Source::new("pegs:board=4x4,wrap=true"),
        Source::new("pegs:board=2x5,wrap=true"),
        Source::new("chess:board=8x8").start("a1").goal("h8"),
        Source::new("ko").without("B9"),
        Source::from_bytes("costs.csv", "a,b,1\nb,c,2.5\nb,c,4\nc,c,1").start("a").goal("c"),
        Source::from_bytes("loop.dot", "digraph { a -> b -> c -> a; a -> b; c -> c; c -> d; e -> a }")
            .start("a")
            .goal("d"),
    ];
    assert!(sources.iter().all(agrees_with_its_graph));
}

/// Numbers below 40,000, from which moves lead one way only.
struct Steps(Dynamics);

const NUMBERS: u64 = 40_000;

fn steps(number: u64) -> [u64; 2] {
    [(number + 7) % NUMBERS, (number * 3 + 1) % NUMBERS]
}

impl Puzzle for Steps {
    type State = u64;
    type Move = ();

    fn start(&self) -> u64 {
        0
    }

    fn is_goal(&self, &number: &u64) -> bool {
        number == 12_345
    }

    fn moves(&self, &number: &u64, mut visit: impl FnMut((), u64)) {
        steps(number).into_iter().for_each(|next| visit((), next));
    }

    fn dynamics(&self) -> Dynamics {
        self.0
    }
}

impl Notation for Steps {
    fn write_state(&self, number: &u64, out: &mut String) {
        *out += &number.to_string();
    }

    fn parse_state(&self, text: &str) -> Result<u64, String> {
        text.parse().map_err(|_| "no number".into())
    }

    fn name_move(&self, _: &u64, (): &()) -> String {
        "step".into()
    }
}

impl Blockwise for Steps {
    fn place(&self, &number: &u64) -> Place {
        Place { block: number / 6400, word: (number % 6400 / 64) as usize, bit: (number % 64) as u32 }
    }

    fn state_at(&self, place: Place) -> u64 {
        place.block * 6400 + place.word as u64 * 64 + u64::from(place.bit)
    }

    fn links(&self, _: u64, mut visit: impl FnMut(u64, u32)) {
        (0..7).for_each(|block| visit(block.into(), block));
    }

    fn carry(&self, block: u64, link: u32, from: Patch, into: &mut Canvas) {
        let next =
            from.places(block).flat_map(|place| steps(self.state_at(place))).map(|next| self.place(&next));
        next.filter(|next| next.block == u64::from(link)).for_each(|next| into.add(next.word, 1 << next.bit));
    }
}

#[test]
fn a_users_directed_puzzle_is_counted_by_blocks_too_and_a_false_promise_is_refused() {
    assert!(agrees_with_its_graph(&Source::from_rulebook(
        Rulebook::new(Steps(Dynamics::Directed)).blockwise()
    )));
    let refusal =
        census(&Source::from_puzzle(Steps(Dynamics::Reversible)), &CensusOptions::new()).unwrap_err();
    assert!(refusal.to_string().contains("no move undoes `step`"), "{refusal}");
}

#[test]
fn counts_beyond_64_bits_are_exact() {
    let corners = Source::new("chess:piece=wazir,board=41x41").start("a1").goal("ao41");
    let census = census(&corners, &CensusOptions::new().solutions(true).max_depth(80)).unwrap();
    // The binomial coefficient of 80 over 40.
    assert_eq!(census.solutions().unwrap(), "107507208733336176461620");
}
