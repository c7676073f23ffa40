//! The family is held to published figures, and on random definitions to a plain search.

mod counting;
mod reading;
mod solving;

use std::collections::HashMap;

use alcuin_family::Instance;
use alcuin_family::solve::Task;
use fastrand::Rng;
use itertools::Itertools;
use serde_json::{Map, Value, json};

use crate::FAMILY;

fn try_open(keys: &[(&str, &str)]) -> Result<Instance, String> {
    let values = keys.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect_vec();
    let mut levels = FAMILY.open(&values, &|_| Err(String::new())).map_err(|error| error.0)?;
    levels.remove(0).instance.map_err(|error| error.0)
}

fn open(recipe: &str) -> Instance {
    try_open(&recipe.split(',').map(|pair| pair.split_once('=').unwrap()).collect_vec()).unwrap()
}

fn task(instance: &Instance) -> Task {
    instance.pose(None, &[], 1 << 30).unwrap().task
}

fn scrambled(instance: &Instance, moves: &str) -> Task {
    let solved = task(instance);
    from(instance.expert().scrambled(&solved.start, moves).unwrap().unwrap(), &solved)
}

fn from(start: Vec<u64>, task: &Task) -> Task {
    Task::new(task.rules.clone(), start, None, task.memory)
}

/// Each state that the start reaches, with its distance and the number of shortest ways to it.
fn plain_search(task: &Task) -> HashMap<Vec<u64>, (usize, u64)> {
    let mut walker = task.walker().unwrap();
    let mut reached = HashMap::from([(task.start.clone(), (0, 1))]);
    let mut pending = std::collections::VecDeque::from([task.start.clone()]);
    while let Some(state) = pending.pop_front() {
        let (depth, ways) = reached[&state];
        walker.visit(&state).unwrap();
        for (next, _) in walker.moves() {
            let entry = reached.entry(next.to_vec()).or_insert_with(|| {
                pending.push_back(next.to_vec());
                (depth + 1, 0)
            });
            entry.1 += if entry.0 == depth + 1 { ways } else { 0 };
        }
    }
    reached
}

/// A puzzle with orbits of so many pieces and orientations. Some pieces are alike, and some orientations do not matter.
fn random_puzzle(shapes: &[[usize; 2]], random: &mut Rng) -> Instance {
    let mut orbits = Vec::new();
    let mut pattern = Map::new();
    let mut moves = vec![Map::new(); random.usize(2..=3)];
    for (name, &[pieces, orientations]) in ["A", "B", "C"].into_iter().zip(shapes) {
        orbits.push(json!({"orbitName": name, "numPieces": pieces, "numOrientations": orientations}));
        let (has_alike, has_blank, has_twists) =
            (random.u8(..3) == 0, random.u8(..4) == 0, random.u8(..4) > 0);
        let numbers = (0..pieces).map(|own| if has_alike { random.usize(..3) } else { own }).collect_vec();
        let divisors =
            (1..=orientations).filter(|&modulus| orientations.is_multiple_of(modulus)).collect_vec();
        let moduli =
            (0..pieces).map(|_| if has_blank { *random.choice(&divisors).unwrap() } else { 0 }).collect_vec();
        pattern.insert(name.into(), json!({"pieces": numbers, "orientationMod": moduli}));
        for played in &mut moves {
            let mut sources = (0..pieces).collect_vec();
            let first = random.usize(..pieces.div_ceil(2));
            random.shuffle(&mut sources[first..]);
            let mut twists =
                (0..pieces).map(|_| random.usize(..orientations) * usize::from(has_twists)).collect_vec();
            if random.u8(..5) > 0 {
                twists[0] = (orientations - twists[1..].iter().sum::<usize>() % orientations) % orientations;
            }
            played.insert(name.into(), json!({"permutation": sources, "orientationDelta": twists}));
        }
    }
    let moves: Map<_, _> =
        ["P", "Q", "R"].map(String::from).into_iter().zip(moves.into_iter().map(Value::from)).collect();
    let text = json!({"orbits": orbits, "defaultPattern": pattern, "moves": moves}).to_string();
    try_open(&[("board", &text), ("metric", if random.bool() { "half" } else { "quarter" })]).unwrap()
}

/// A state with the pieces of each orbit in any order, and some of them twisted, which may well be impossible.
fn random_state(task: &Task, random: &mut Rng) -> Vec<u64> {
    let name = task.rules.name_state(&task.start);
    let mut orbits =
        name.split('/').map(|orbit| orbit.split(' ').map(String::from).collect_vec()).collect_vec();
    let written = |orbits: &[Vec<String>]| orbits.iter().map(|orbit| orbit.join(" ")).join("/");
    for orbit in 0..orbits.len() {
        random.shuffle(&mut orbits[orbit]);
        for slot in 0..orbits[orbit].len() {
            let mut twisted = orbits.clone();
            twisted[orbit][slot] += "+1";
            if random.bool() && task.rules.parse_state(&written(&twisted)).is_ok() {
                orbits = twisted;
            }
        }
    }
    task.rules.parse_state(&written(&orbits)).unwrap()
}
