use alcuin_family::Budget;
use alcuin_family::solve::Task;
use alcuin_puzzle::laws;
use alcuin_search::census::{Job, Progress, Tally, take};
use fastrand::Rng;
use itertools::Itertools;

use super::{from, open, plain_search, random_puzzle, random_state, scrambled, task};

fn job(task: &Task) -> Job {
    Job {
        rules: task.rules.confined_to(&task.start).unwrap(),
        start: task.start.clone(),
        goals: task.goals.clone(),
        goals_are_deepest: false,
        recipe: String::new(),
        fingerprint: 0,
        symmetry: false,
        solutions: false,
        max_depth: None,
        limit: 3,
        memory: 1 << 30,
        store: None,
        deadline: None,
        progress: Progress::default(),
    }
}

fn tally(job: &Job) -> Tally {
    take(job, None).unwrap().tally
}

#[test]
fn the_groups_have_their_published_orders() {
    for (recipe, order, share) in [
        ("name=3x3x3", "43252003274489856000", 12u8),
        ("name=2x2x2", "3674160", 3),
        ("name=pyraminx", "933120", 4),
        ("name=pyraminx,moves=U+L+R+B+u+l+r+b", "75582720", 4),
        ("name=skewb", "3149280", 72),
        ("name=floppy", "192", 2),
    ] {
        let group = open(recipe).expert().group(&mut Budget::unlimited()).unwrap().unwrap();
        assert_eq!([group.order.to_string(), group.states.to_string()], [order; 2], "{recipe}");
        assert_eq!(group.arrangements, group.states * share, "{recipe}");
    }
}

#[test]
fn the_pyraminx_is_counted_in_blocks() {
    let job = job(&task(&open("name=pyraminx")));
    assert!(job.rules.blocks().is_some());
    assert_eq!(tally(&job).layers, [1, 8, 48, 288, 1728, 9896, 51808, 220_111, 480_467, 166_276, 2457, 32]);
}

/// A stored census is made of places, so another choice of them needs a new version of the folder's format.
#[test]
fn states_keep_their_places() {
    let cube = open("name=3x3x3,moves=U+R");
    let state = scrambled(&cube, "R U2 R' U R2 U'").start;
    let place = job(&task(&cube)).rules.blocks().unwrap().place(&state);
    assert_eq!(
        (state, place.block, place.word, place.bit),
        (vec![581_389_488_713_173_575, 199_997_530_028_048_712], 283, 2462, 5)
    );
}

#[test]
#[ignore = "slow"]
fn slow_two_faces_of_the_cube() {
    let job = job(&task(&open("name=3x3x3,moves=U+R")));
    let layers = tally(&job).layers;
    assert!(job.rules.blocks().is_some());
    assert_eq!((layers.iter().sum::<u64>(), layers.len(), layers[20]), (73_483_200, 21, 54));
}

/// The classes are those of Rokicki, Kociemba, Davidson and Dethridge, without inversion.
#[test]
fn the_cube_has_48_symmetries() {
    let job = Job { symmetry: true, max_depth: Some(3), ..job(&task(&open("name=3x3x3"))) };
    let tally = tally(&job);
    assert_eq!((tally.layers, tally.classes), (vec![1, 18, 243, 3240], Some(vec![1, 2, 9, 75])));
}

fn hold_to_a_plain_search(shapes: &[[usize; 2]], seeds: std::ops::Range<u64>) -> usize {
    let mut in_blocks = 0;
    for seed in seeds {
        let mut random = Rng::with_seed(seed);
        let solved = task(&random_puzzle(shapes, &mut random));
        let task = from(random_state(&solved, &mut random), &solved);
        let (job, reached) = (job(&task), plain_search(&task));
        let depths = reached.values().counts_by(|&(depth, _)| depth);
        let layers = (0..depths.len()).map(|depth| depths[&depth] as u64).collect_vec();
        let outcome = take(&job, None).unwrap();
        assert_eq!(outcome.tally.layers, layers, "{seed}");
        assert!(outcome.farthest.iter().all(|state| reached[state].0 == layers.len() - 1));
        assert_eq!(job.rules.outline().size.unwrap().states, reached.len() as f64, "{seed}");
        laws::check(&*job.rules, 3).unwrap();
        in_blocks += usize::from(job.rules.blocks().is_some());
    }
    in_blocks
}

#[test]
fn small_random_puzzles_are_counted_as_a_plain_search_counts() {
    hold_to_a_plain_search(&[[3, 2], [2, 4]], 0..4);
}

#[test]
#[ignore = "slow"]
fn slow_random_puzzles_are_counted_as_a_plain_search_counts() {
    hold_to_a_plain_search(&[[3, 2], [2, 4]], 4..100);
    assert!(hold_to_a_plain_search(&[[5, 1], [3, 2], [2, 3]], 0..40) > 0);
    assert!(hold_to_a_plain_search(&[[5, 3], [2, 1]], 0..30) > 0);
}
