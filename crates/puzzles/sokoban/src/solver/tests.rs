//! Holds each kind of pruning to a plain search, in every position of small random levels.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use itertools::Itertools;

use super::board::Board;
use super::corral::Corrals;
use super::deadlock::Deadlocks;
use super::floor::Motion;
use super::hauls::Hauls;
use super::*;

/// The boxes and the player.
type State = (Vec<Cell>, Cell);

/// A floor dug by a random walk, and random goals. The start is not yet set.
fn level(seed: u64, cells: usize, boxes: usize) -> Level {
    let mut random = fastrand::Rng::with_seed(seed);
    let (rows, columns) = (random.usize(4..7), cells / 4 + 2);
    let mut spots = BTreeSet::new();
    let (mut row, mut column) = (2, 2);
    while spots.len() < cells {
        spots.insert((row, column));
        match random.u8(..4) {
            0 => row = 1.max(row - 1),
            1 => row = rows.min(row + 1),
            2 => column = 1.max(column - 1),
            _ => column = columns.min(column + 1),
        }
    }
    let goals = random.choose_multiple(0..cells as Cell, boxes).into_iter().sorted().collect();
    Level { floor: Floor::new(&Vec::from_iter(spots)), start: Position::default(), goals }
}

/// Where one step leads, by the plain rules.
fn step(floor: &Floor, (boxes, player): &State, direction: usize) -> Option<State> {
    let next = floor.beside[*player][direction];
    let beyond = floor.beside[next][direction];
    let is_blocked =
        next >= floor.size || boxes.contains(&next) && (beyond >= floor.size || boxes.contains(&beyond));
    (!is_blocked).then(|| {
        (boxes.iter().map(|&cell| if cell == next { beyond } else { cell }).sorted().collect(), next)
    })
}

/// The states that steps lead to from this one, without a push of the `fixed` boxes.
fn reachable(floor: &Floor, start: State, fixed: &[Cell]) -> BTreeSet<State> {
    let mut seen = BTreeSet::from([start.clone()]);
    let mut pending = vec![start];
    while let Some(state) = pending.pop() {
        let steps = (0..4).filter_map(|direction| step(floor, &state, direction));
        pending.extend(steps.filter(|next| !fixed.contains(&next.1) && seen.insert(next.clone())));
    }
    seen
}

/// Every state, with the fewest pushes that solve it.
fn plain_search(Level { floor, goals, .. }: &Level) -> BTreeMap<State, Option<usize>> {
    let states = (0..floor.size).combinations(goals.len()).cartesian_product(0..floor.size);
    let mut fewest: BTreeMap<State, _> =
        states.filter(|(boxes, player)| !boxes.contains(player)).map(|state| (state, None)).collect();
    let mut sources: BTreeMap<State, Vec<State>> = BTreeMap::new();
    for state in fewest.keys() {
        for next in (0..4).filter_map(|direction| step(floor, state, direction)) {
            sources.entry(next).or_default().push(state.clone());
        }
    }
    let mut pending: VecDeque<_> =
        fewest.keys().filter(|state| state.0 == *goals).map(|state| (state.clone(), 0)).collect();
    while let Some((state, pushes)) = pending.pop_front() {
        if fewest[&state].is_some() {
            continue;
        }
        for source in sources.remove(&state).unwrap_or_default() {
            if source.0 == state.0 {
                pending.push_front((source, pushes))
            } else {
                pending.push_back((source, pushes + 1))
            }
        }
        fewest.insert(state, Some(pushes));
    }
    fewest
}

fn position((boxes, player): &State) -> Position {
    Position { boxes: boxes.clone(), player: *player }
}

/// How often each kind of pruning had something to say.
#[derive(Debug, Default)]
struct Counts {
    solvable: usize,
    deadlocks: usize,
    dead_corrals: usize,
    urgent_corrals: usize,
    pulled_deadlocks: usize,
    unsolvable_by_search: usize,
}

fn check_pushing(level: &Level, fewest: &BTreeMap<State, Option<usize>>, counts: &mut Counts) {
    let (course, budget) = (Course::forward(level), &mut Budget::unlimited());
    let mut board = Board::new(&level.floor);
    let mut deadlocks = Deadlocks::new(&course);
    let mut corrals = Corrals::new(&course);
    for (state, &pushes) in fewest {
        if board.load(&position(state)) != state.1 {
            continue;
        }
        let is_deadlock = deadlocks.is_dead(&state.0, &board, budget).unwrap();
        board.number_corrals();
        let is_dead_corral = state.0.iter().any(|&cell| corrals.is_dead(&board, cell, budget).unwrap());
        counts.deadlocks += usize::from(is_deadlock);
        counts.dead_corrals += usize::from(is_dead_corral && !is_deadlock);
        let Some(pushes) = pushes else { continue };
        assert!(!is_deadlock && !is_dead_corral, "{state:?} can be solved");
        if let Some(urgent) = corrals.urgent_boxes(&board, budget).unwrap() {
            let is_best = |(&cell, side): (&Cell, usize)| {
                let player = level.floor.beside[cell][side];
                board.is_reached(player)
                    && step(&level.floor, &(state.0.clone(), player), side ^ 2)
                        .is_some_and(|next| fewest[&next] == Some(pushes - 1))
            };
            assert!(
                urgent.iter().cartesian_product(0..4).any(is_best),
                "{state:?} needs more than {urgent:?}"
            );
            counts.urgent_corrals += usize::from(urgent.len() < state.0.len());
        }
    }
}

fn check_pulling(level: &Level, fewest: &BTreeMap<State, Option<usize>>, counts: &mut Counts) {
    let course = Course::backward(level);
    let mut board = Board::new(&level.floor);
    let mut deadlocks = Deadlocks::new(&course);
    let reached = reachable(&level.floor, (level.start.boxes.clone(), level.start.player), &[]);
    for state in fewest.keys() {
        board.load(&position(state));
        if deadlocks.is_dead(&state.0, &board, &mut Budget::unlimited()).unwrap() {
            assert!(!reached.contains(state), "{state:?} can be reached");
            counts.pulled_deadlocks += 1;
        }
    }
}

/// Whether the search of one course, left to itself, comes to where the other begins.
fn finishes(course: &Course, back: &Course) -> bool {
    let budget = &mut Budget::unlimited();
    let gauge = Gauge::new(course, packing::stages(back, 10_000, budget).unwrap(), budget).unwrap();
    let mut search = Fess::new(course, gauge, budget).unwrap();
    let mut board = Board::new(course.floor);
    let ends =
        back.roots.iter().map(|root| Position { player: board.load(root), ..root.clone() }).collect_vec();
    while ends.iter().all(|end| search.positions.find(end).is_none()) {
        if matches!(search.take_turn(budget), Ok(Turn::Exhausted)) {
            return false;
        }
    }
    true
}

fn check_solving(level: &Level, fewest: Option<usize>) {
    let is_solvable = fewest.is_some();
    let (forward, backward) = (Course::forward(level), Course::backward(level));
    assert_eq!(
        [finishes(&forward, &backward), finishes(&backward, &forward)],
        [is_solvable; 2],
        "{:?}",
        level.start
    );
    let pushes = solve(level, u64::MAX, &mut Trace::default(), &mut Budget::unlimited()).unwrap();
    assert_eq!(pushes.is_some(), is_solvable, "{:?}", level.start);
    let mut trace = Trace::default();
    let best = fewest_pushes(level, u64::MAX, &mut trace, &mut Budget::unlimited()).unwrap();
    assert_eq!(best.as_ref().map(Vec::len), fewest, "{:?}", level.start);
    assert!(fewest.is_none_or(|fewest| trace.at_least() == (fewest as u32).into()));
    for pushes in pushes.into_iter().chain(best) {
        check_pushes(level, pushes);
    }
}

fn check_pushes(level: &Level, pushes: Vec<Push>) {
    let mut state = (level.start.boxes.clone(), level.start.player);
    for Push { from, direction } in pushes {
        let behind = (state.0.clone(), level.floor.beside[from][direction ^ 2]);
        assert!(
            state.0.contains(&from) && reachable(&level.floor, state.clone(), &state.0).contains(&behind)
        );
        state = step(&level.floor, &behind, direction).expect("there is room for the box");
    }
    assert_eq!(state.0, level.goals);
}

/// Checks the pruning in every position, and solves from one in `stride` of those that are not plainly dead.
fn check_levels(seeds: std::ops::Range<u64>, cells: usize, boxes: usize, stride: usize) {
    let mut counts = Counts::default();
    for seed in seeds {
        println!("seed {seed}");
        let mut level = level(seed, cells, boxes);
        let fewest = plain_search(&level);
        check_pushing(&level, &fewest, &mut counts);
        let live_sides = Course::forward(&level).live_sides;
        let mut board = Board::new(&level.floor);
        let mut is_start = |state: &State| {
            state.0.iter().all(|&cell| live_sides[cell] != 0) && board.load(&position(state)) == state.1
        };
        let starts = fewest.keys().filter(|state| is_start(state)).step_by(stride).cloned().collect_vec();
        for (number, start) in starts.iter().enumerate() {
            level.start = position(start);
            check_solving(&level, fewest[start]);
            counts.solvable += usize::from(fewest[start].is_some());
            counts.unsolvable_by_search += usize::from(fewest[start].is_none());
            if number == starts.len() / 2 {
                check_pulling(&level, &fewest, &mut counts);
            }
        }
    }
    println!("{counts:?}");
    let Counts { solvable, deadlocks, dead_corrals, urgent_corrals, pulled_deadlocks, unsolvable_by_search } =
        counts;
    assert!(
        ![solvable, deadlocks, dead_corrals, urgent_corrals, pulled_deadlocks, unsolvable_by_search]
            .contains(&0)
    );
}

#[test]
fn pruning_loses_no_solution() {
    check_levels(0..4, 14, 3, 5);
}

#[test]
#[ignore = "slow"]
fn slow_pruning_loses_no_solution_in_larger_levels() {
    check_levels(0..12, 22, 2, 3);
    check_levels(20..32, 18, 3, 5);
    check_levels(40..46, 18, 4, 11);
    check_levels(46..50, 15, 6, 5);
}

#[test]
fn hauls_end_wherever_steps_can_take_the_box_and_count_the_regions() {
    for seed in 0..60 {
        let Level { floor, goals: boxes, .. } = level(seed, 30, 5);
        let player = (0..floor.size).rfind(|cell| !boxes.contains(cell)).unwrap();
        let mut board = Board::new(&floor);
        let mut hauls = Hauls::new(&floor);
        board.load(&Position { boxes: boxes.clone(), player });
        board.number_corrals();
        let (moved, fixed) = (boxes[2], [&boxes[..2], &boxes[3..]].concat());
        hauls.explore(Motion::Push, &boxes, moved, board.sides_reached(moved), &floor.filled(0b1111));
        let elsewhere = board.region_count() - u16::from(hauls.arrivals[0].regions);
        let mut found = BTreeSet::from_iter(board.cells_of(0).iter().map(|&player| (boxes.clone(), player)));
        for arrival in &hauls.arrivals[1..] {
            let mut after = Position {
                boxes: boxes.clone(),
                player: floor.beside[arrival.cell][usize::from(arrival.side)],
            };
            after.shift(moved, arrival.cell);
            board.load(&after);
            board.number_corrals();
            assert_eq!(board.region_count(), elsewhere + u16::from(arrival.regions));
            assert_eq!(board.sides_reached(arrival.cell), arrival.sides);
            found.extend(board.cells_of(0).iter().map(|&player| (after.boxes.clone(), player)));
        }
        assert_eq!(found, reachable(&floor, (boxes, player), &fixed), "seed {seed}");
    }
}
