//! IDA* on pattern tables.
//!
//! The tables begin small. Whenever the search is about to take as long as larger ones would take to build, it builds
//! them, so an easy state is solved at once and a hard one wastes little.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use alcuin_family::{Budget, Spent};
use itertools::Itertools;

use super::tables::{Chooser, Table};
use super::trail::{Trail, sift};
use crate::coordinate::Space;
use crate::mechanism::{Mechanism, Metric, Move};
use crate::symmetry::Image;

/// For each size of tables: the most entries in one, and the most tables.
const SIZES: [[usize; 2]; 5] = [[1 << 12, 24], [1 << 17, 6], [1_200_000, 4], [4_500_000, 4], [90_000_000, 3]];

/// The steps that an entry of a table takes to fill, roughly.
const FILLING: u64 = 5;

const MOST_VIEWPOINTS: usize = 3;

/// Whether ways that differ only in the order of moves that commute are all wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Orders {
    Each,
    One,
}

/// Told of each way, as the places of its moves, and says whether to look for more.
pub(super) type Listener<'a> = &'a mut dyn FnMut(&[u16], &mut Budget) -> Result<ControlFlow<()>, Spent>;

pub(super) struct Searcher<'a> {
    space: Space<'a>,
    goals: Vec<Vec<u16>>,
    /// After each move, and last at the start, the moves worth making.
    sequels: Vec<Vec<u16>>,
    /// Symmetries that keep the goals. The images of a state are as far from those, and a table may show it better.
    viewpoints: Vec<Image>,
    chooser: Chooser,
    /// The largest first.
    tables: Vec<Table>,
    /// How many of the sizes have been built.
    sizes: usize,
    memory: u64,
    /// The steps of all searches so far.
    pub(super) steps: u64,
    /// The states that the last search visited.
    pub(super) visits: u64,
}

/// A move that is yet to be tried, as the last of so many.
#[derive(Clone, Copy)]
struct Branch {
    depth: usize,
    played: u16,
}

impl<'a> Searcher<'a> {
    /// The moves, which are some of the mechanism's, must lead from each goal to the others.
    pub(super) fn new(
        mechanism: &'a Mechanism,
        moves: &'a [Move],
        goals: Vec<Vec<u16>>,
        orders: Orders,
        memory: u64,
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        let space = Space::new(&mechanism.definition, moves, &goals[0]);
        let chooser = Chooser::new(&space, budget)?;
        let has_every_move = moves.len() == mechanism.moves.len();
        let viewpoints = if has_every_move { viewpoints(mechanism, &goals) } else { Vec::new() };
        let sequels = sequels(mechanism, moves, orders);
        let mut searcher = Self {
            space,
            goals,
            sequels,
            viewpoints,
            chooser,
            tables: Vec::new(),
            sizes: 0,
            memory,
            steps: 0,
            visits: 0,
        };
        searcher.grow(0, budget)?;
        Ok(searcher)
    }

    /// Builds larger tables if the search so far, with so many steps more, would take longer than that.
    pub(super) fn prepare_for(&mut self, steps: u64, budget: &mut Budget) -> Result<(), Spent> {
        let is_worth_it = |&size: &usize| {
            let cost = FILLING * SIZES[size].iter().product::<usize>() as u64;
            // A size that is passed over would itself have saved most of those steps.
            self.steps.saturating_add(steps) >= cost << (2 * (size - self.sizes)) && budget.left() >= 3 * cost
        };
        match (self.sizes..SIZES.len()).rfind(is_worth_it) {
            Some(size) => self.grow(size, budget),
            None => Ok(()),
        }
    }

    fn grow(&mut self, size: usize, budget: &mut Budget) -> Result<(), Spent> {
        let [room, most_tables] = SIZES[size];
        // Half of what is left goes to the tables, and the rest to their coordinates.
        let room = room.min((self.memory / 2) as usize / most_tables).max(1);
        let largest = self.tables.first().map_or(0, |table| table.distances.len());
        self.sizes = size + 1;
        let chosen = self.chooser.choose(&self.space, room, most_tables, budget)?;
        for pair in chosen.into_iter().filter(|[rows, columns]| rows.count * columns.count > largest.max(1)) {
            let table = Table::new(pair, &self.goals, budget)?;
            let moves = table.rows.next.len() + table.columns.next.len();
            self.memory = self.memory.saturating_sub((table.distances.len() + 8 * moves) as u64);
            self.tables.push(table);
        }
        self.tables.sort_by_key(|table| Reverse(table.distances.len()));
        Ok(())
    }

    /// No way from a state to a goal is shorter than this. `None` if there is plainly none.
    pub(super) fn bound(&self, colours: &[u16]) -> Option<usize> {
        let distance =
            |table: &Table| Some(usize::from(table.distances[table.place(table.values(colours)?)]));
        self.tables.iter().try_fold(0, |bound, table| Some(distance(table)?.max(bound)))
    }

    /// Finds the ways to a goal that have just so many moves, in the order of the moves.
    pub(super) fn each_way(
        &mut self,
        start: &[u16],
        length: usize,
        budget: &mut Budget,
        listener: Listener,
    ) -> Result<ControlFlow<()>, Spent> {
        self.visits = 0;
        let Some(mut trails) = trails(&self.tables, &self.viewpoints, start, length) else {
            return Ok(ControlFlow::Continue(()));
        };
        let mut path = vec![0; length];
        let mut pending = vec![Branch { depth: 0, played: self.space.moves.len() as u16 }];
        let mut hopeful = Vec::new();
        while let Some(Branch { depth, played }) = pending.pop() {
            self.visits += 1;
            if depth > 0 {
                path[depth - 1] = played;
                for trail in &mut trails {
                    trail.forget_after(depth - 1);
                }
            }
            let steps = if depth < length {
                hopeful.clone_from(&self.sequels[usize::from(played)]);
                let steps = sift(&mut trails, &path[..depth], length - depth - 1, &mut hopeful);
                pending.extend(hopeful.iter().rev().map(|&played| Branch { depth: depth + 1, played }));
                steps
            } else if self.goals.contains(&self.played(start, &path)) && listener(&path, budget)?.is_break() {
                return Ok(ControlFlow::Break(()));
            } else {
                (1 + length) * (10 + start.len() / 4)
            };
            self.steps += steps as u64;
            budget.spend(steps)?;
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The colours after some moves.
    fn played(&self, start: &[u16], path: &[u16]) -> Vec<u16> {
        let effects = path.iter().map(|&played| &self.space.moves[usize::from(played)].effect);
        effects.fold(start.to_vec(), |colours, effect| effect.apply(&colours))
    }
}

/// Twists are reckoned from one axis, so they tell something new from each other axis. Those are known by the moves
/// that twist nothing.
fn viewpoints(mechanism: &Mechanism, goals: &[Vec<u16>]) -> Vec<Image> {
    let twists =
        mechanism.moves.iter().map(|played| mechanism.definition.twists_any(&played.effect)).collect_vec();
    let keeps_goals = |image: &Image| goals.iter().all(|goal| goals.contains(&image.of(goal)));
    let axis = |image: &Image| image.moves.iter().map(|&played| twists[usize::from(played)]).collect_vec();
    Image::all(mechanism)
        .into_iter()
        .filter(keeps_goals)
        .unique_by(axis)
        .skip(1)
        .take(MOST_VIEWPOINTS)
        .collect()
}

/// One for each table, and for the larger ones from each viewpoint too. `None` if the start cannot reach a goal.
fn trails<'a>(
    tables: &'a [Table],
    viewpoints: &[Image],
    start: &[u16],
    length: usize,
) -> Option<Vec<Trail<'a>>> {
    let mut trails = Vec::new();
    for table in tables {
        trails.push(Trail::new(table, (0..table.moves() as u16).collect(), start, length)?);
        for image in viewpoints.iter().filter(|_| table.distances.len() > SIZES[0][0]) {
            trails.push(Trail::new(table, image.moves.clone(), &image.of(start), length)?);
        }
    }
    Some(trails)
}

fn sequels(mechanism: &Mechanism, moves: &[Move], orders: Orders) -> Vec<Vec<u16>> {
    let may_follow = |last: &Move, next: &Move| {
        if last.generator != next.generator {
            return orders == Orders::Each
                || last.generator < next.generator
                || !mechanism.commute(last.generator, next.generator);
        }
        let order = mechanism.generators[last.generator].order;
        // Of the two ways to make a half turn, one is enough.
        let is_other_half = orders == Orders::One && order == 4 && last.power == 3;
        mechanism.metric == Metric::Quarter && last.power == next.power && order > 3 && !is_other_half
    };
    let after = |last: Option<&Move>| {
        let allowed = moves.iter().positions(|next| last.is_none_or(|last| may_follow(last, next)));
        allowed.map(|place| place as u16).collect()
    };
    moves.iter().map(Some).chain([None]).map(after).collect()
}
