use alcuin_family::solve::{Extras, Outcome, Solved, Task, Trace};
use alcuin_family::{Budget, Instance, Obstruction, Typed};
use fastrand::Rng;
use itertools::Itertools;

use super::{from, open, plain_search, random_puzzle, random_state, scrambled, task};

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

/// The solution, once it has been played to a goal.
fn solve(instance: &Instance, task: &Task, method: &str, extras: Extras) -> Option<Solved> {
    let outcome =
        instance.expert().run(method, task, extras, &mut Trace::default(), &mut Budget::unlimited());
    let Ok(Outcome::Solved(solved)) = outcome else {
        assert!(matches!(outcome, Ok(Outcome::Exhausted)));
        return None;
    };
    let end =
        task.replay(&solved.route).unwrap().last().map_or(task.start.clone(), |step| step.unwrap().state);
    assert!(task.goals.as_ref().unwrap().contains(&end));
    Some(solved)
}

fn shortest(recipe: &str, scramble: &str) -> String {
    let instance = open(recipe);
    let task = scrambled(&instance, scramble);
    let route = solve(&instance, &task, "ida", Extras::default()).unwrap().route;
    task.replay(&route).unwrap().map(|step| step.unwrap().name).join(" ")
}

#[test]
fn scrambles_are_undone() {
    assert_eq!(shortest("name=3x3x3", "R L R' U2 U F"), "F' U L'");
    assert_eq!(shortest("name=3x3x3,metric=quarter,moves=U+R", "R2 U'"), "U R R");
    assert_eq!(shortest("name=pyraminx", "U L' b u'"), "L U'");
    assert_eq!(shortest("name=pyraminx,moves=U+L+u", "U L' u'"), "L U' u");
    assert_eq!(shortest("name=skewb", "R U' B"), "B' U R'");
}

#[test]
fn a_solution_suits_the_puzzle_as_the_scramble_leaves_it_lying() {
    assert_eq!(shortest("name=2x2x2", "L U"), "U' R'");
    assert_eq!(shortest("name=3x3x3", "x Rw y"), "B'");
    assert_eq!(shortest("name=3x3x3", "M"), "R' L");
}

/// Tables this large are asked from all three axes, unless a goal is not symmetric.
#[test]
#[ignore = "slow"]
fn slow_symmetric_views_lose_no_solution() {
    let cube = open("name=3x3x3");
    let count = |task: &Task| {
        let solved = solve(&cube, task, "ida", Extras { count: true, ..Extras::default() }).unwrap();
        (solved.route.length, solved.count)
    };
    let home = task(&cube);
    for scramble in ["R U2 F' L R' D B2 U' D2 F", "F2 R2 U2 D2 B L2 R2 U F' D"] {
        let away = scrambled(&cube, scramble);
        let backwards =
            Task::new(home.rules.clone(), home.start.clone(), Some(vec![away.start.clone()]), home.memory);
        assert_eq!(count(&away), count(&backwards));
    }
}

fn hold_to_a_plain_search(seeds: std::ops::Range<u64>) -> Vec<&'static str> {
    let mut kinds = Vec::new();
    for seed in seeds {
        let mut random = Rng::with_seed(seed);
        let instance = random_puzzle(
            [&[[3, 2], [3, 1]][..], &[[4, 1], [2, 4]], &[[6, 1]]][seed as usize % 3],
            &mut random,
        );
        let home = task(&instance);
        let reached = plain_search(&home);
        let possible = reached.keys().sorted().nth(random.usize(..reached.len())).unwrap().clone();
        let solvable = from(possible.clone(), &home);
        for start in [possible, random_state(&home, &mut random), random_state(&home, &mut random)] {
            let task = from(start, &home);
            let known = reached.get(&task.start);
            let counted = solve(&instance, &task, "ida", Extras { count: true, ..Extras::default() });
            let counted = counted.map(|solved| (solved.route.length, solved.count.unwrap()));
            assert_eq!(counted, known.map(|&(depth, ways)| (depth.into(), ways.into())), "{seed}");
            let first = solve(&instance, &task, "ida", Extras::default());
            assert_eq!(
                first.map(|solved| solved.route.length),
                known.map(|&(depth, _)| depth.into()),
                "{seed}"
            );
            assert_eq!(solve(&instance, &task, "factor", Extras::default()).is_some(), known.is_some());

            let obstruction = instance.expert().obstruction(&task, &mut Budget::unlimited());
            assert_eq!(obstruction.is_none(), known.is_some(), "{seed}");
            if let Some(Obstruction { kind, rows, .. }) = obstruction {
                assert_eq!(instance.expert().check(&task, kind, &rows), Ok(()), "{seed}");
                assert!(instance.expert().check(&solvable, kind, &rows).is_err(), "{seed}");
                kinds.push(kind);
            }
        }
    }
    kinds.into_iter().sorted().dedup().collect()
}

#[test]
fn random_puzzles_are_solved_as_a_plain_search_solves() {
    assert!(!hold_to_a_plain_search(0..4).is_empty());
}

#[test]
#[ignore = "slow"]
fn slow_random_puzzles_are_solved_as_a_plain_search_solves() {
    assert_eq!(hold_to_a_plain_search(4..200), ["group", "parity", "pieces", "twist"]);
}

/// The solved cube, with some pieces written otherwise.
fn altered(instance: &Instance, changes: &[(&str, &str)]) -> Task {
    let solved = task(instance);
    let name = solved.rules.name_state(&solved.start);
    let changed = |word: &'_ str| {
        changes.iter().find(|change| change.0 == word).map_or(word.to_owned(), |change| change.1.into())
    };
    let name = name.split('/').map(|orbit| orbit.split(' ').map(changed).join(" ")).join("/");
    from(solved.rules.parse_state(&name).unwrap(), &solved)
}

#[test]
fn an_impossible_cube_gets_its_reason_and_no_damaged_witness_holds() {
    for (recipe, changes, kind, words) in [
        ("name=3x3x3", &[("UF", "FU")][..], "twist", "flips in EDGES, modulo 2"),
        ("name=3x3x3", &[("URF", "FUR")], "twist", "twists in CORNERS, modulo 3"),
        ("name=3x3x3", &[("UF", "UB"), ("UB", "UF")], "parity", "CORNERS and EDGES together"),
        ("name=3x3x3,moves=U+R", &[("DF", "DB"), ("DB", "DF")], "pieces", "the slot DF of EDGES"),
        ("name=3x3x3,moves=U+R", &[("URF", "UFL"), ("UFL", "ULB"), ("ULB", "URF")], "group", "73,483,200"),
    ] {
        let instance = open(recipe);
        let (expert, task) = (instance.expert(), altered(&instance, changes));
        let obstruction = expert.obstruction(&task, &mut Budget::unlimited()).unwrap();
        assert_eq!(obstruction.kind, kind);
        assert!(obstruction.explanation.contains(words), "{}", obstruction.explanation);
        assert_eq!(expert.check(&task, kind, &obstruction.rows), Ok(()));
        assert!(expert.check(&scrambled(&instance, "R U"), kind, &obstruction.rows).is_err());
        let mut shorter = obstruction.rows.clone();
        shorter[0].pop();
        let mut beyond = obstruction.rows.clone();
        beyond[0][0] = "9999".into();
        for damaged in [shorter, beyond, obstruction.rows[..obstruction.rows.len() / 2].to_vec()] {
            assert!(expert.check(&task, kind, &damaged).is_err(), "{kind}");
        }
    }
}

#[test]
fn the_chain_solves_the_superflip() {
    let cube = open("name=3x3x3");
    let task = scrambled(&cube, SUPERFLIP);
    let name = task.rules.name_state(&task.start);
    assert_eq!(name.split('/').nth(1), Some("FU BU RU LU FD BD RD LD RF LF RB LB"));
    assert!(solve(&cube, &task, "factor", Extras::default()).unwrap().route.length < 400u32.into());
}

#[test]
fn two_phases_solve_two_faces_in_quarter_turns() {
    let cube = open("name=2x2x2,moves=U+R,metric=quarter");
    let solved = solve(&cube, &scrambled(&cube, "R U2 R' U R2 U'"), "phases", Extras::default());
    assert_eq!(solved.unwrap().route.length, 8u8.into());
}

#[test]
#[ignore = "slow"]
fn slow_two_phases_solve_the_superflip_in_two_dozen_moves() {
    let cube = open("name=3x3x3");
    let solved = solve(&cube, &scrambled(&cube, SUPERFLIP), "phases", Extras::default()).unwrap();
    assert!((20..=24).contains(&solved.route.moves().count()));
}

#[test]
fn a_players_line_is_read_as_moves_of_the_metric() {
    let read = |recipe: &str, line: &str| {
        let typed = open(recipe).expert().read_moves("", line).unwrap().unwrap();
        let word = |typed| match typed {
            Typed::Named(name) => name,
            Typed::Impossible { text, .. } | Typed::To { text, .. } => format!("no {text}"),
        };
        typed.into_iter().map(word).join(" ")
    };
    assert_eq!(read("name=2x2x2", "R2', [U: F3]"), "R2 U F' U'");
    assert_eq!(read("name=2x2x2,metric=quarter", "R2 U' L F"), "R R U' no L");
}
