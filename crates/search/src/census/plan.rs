//! Chooses the engine, and refuses what is known not to fit.

use std::sync::atomic::Ordering::Relaxed;

use alcuin_graph::Setting;
use alcuin_puzzle::{Dynamics, RulesError, States, Successors, laws};
use dashu_int::UBig;
use itertools::Itertools;

use super::blocks::Sweep;
use super::engine::{Engine, FEW_GOALS, Site};
use super::identity::{FORMAT, Identity, Kind};
use super::peers::Team;
use super::ranks::Bitmap;
use super::table::{Table, Wide};
use super::{CensusError, Job, checksum};

/// How many states near the start are held to the laws, and go into the fingerprint.
const PROBED: usize = 24;

/// Ranks beyond which a bitmap is worth it only if the states are known to fill it.
const FEW_RANKS: u64 = 1 << 29;

/// Beyond so many moves for each state, the laws take longer to check than most censuses do.
const FEW_MOVES: usize = 64;

/// Blocks and ranks try each symmetry on each state. Beyond so many, a table of one state in each class is faster.
const FEW_SYMMETRIES: usize = 8;

pub(super) struct Plan {
    pub(super) identity: Identity,
    /// The symmetries in use, by their numbers.
    pub(super) symmetries: Vec<usize>,
}

impl Plan {
    pub(super) fn new(job: &Job, processes: usize) -> Result<Self, CensusError> {
        let symmetries = symmetries(job)?;
        let identity = Identity {
            format: FORMAT,
            recipe: job.recipe.clone(),
            engine: choose(job, symmetries.len(), processes)?,
            fingerprint: format!("{:016x}", probe(job)?),
            symmetry: job.symmetry,
            solutions: job.solutions,
            processes,
        };
        Ok(Self { identity, symmetries })
    }

    pub(super) fn engine<'a>(
        &'a self,
        site: &'a Site,
        team: &Team,
    ) -> Result<Box<dyn Engine + 'a>, CensusError> {
        let (job, rules) = (site.job, &site.job.rules);
        Ok(match (self.identity.engine, rules.blocks(), rules.ranking()) {
            (Kind::Blocks, Some(blocks), _) => Box::new(Sweep::new(site, blocks)),
            (Kind::Ranks, _, Some(ranking)) if site.job.store.is_none() => {
                Box::new(Bitmap::new(site, ranking))
            }
            (Kind::Table, ..) => {
                site.stock.room.store(job.memory / if job.store.is_some() { 4 } else { 2 }, Relaxed);
                match (rules.outline().width, job.solutions) {
                    (Some(1), false) => Box::new(Table::<u64, ()>::new(site, job.memory, team)?),
                    (Some(1), true) => Box::new(Table::<u64, UBig>::new(site, job.memory, team)?),
                    (_, false) => Box::new(Table::<Wide, ()>::new(site, job.memory, team)?),
                    (_, true) => Box::new(Table::<Wide, UBig>::new(site, job.memory, team)?),
                }
            }
            _ => {
                return Err(CensusError::Storage(
                    "the folder names an engine that does not suit the puzzle".into(),
                ));
            }
        })
    }
}

fn choose(job: &Job, symmetries: usize, processes: usize) -> Result<Kind, CensusError> {
    let (outline, memory) = (job.rules.outline(), job.memory as f64);
    let states = outline.size.map(|size| size.states);
    let is_stored = job.store.is_some();
    let is_graded = outline.dynamics == Dynamics::Graded;
    // Where the goals are in the last layers, counting the ways apart would be a second census.
    let needs_table = job.solutions
        && (job.goals_are_deepest
            || is_graded
            || job.goals.as_ref().is_some_and(|goals| goals.len() > FEW_GOALS));
    let ranks = job.rules.ranking().map_or(u64::MAX, |ranking| ranking.count());
    let is_filled = states.map_or(ranks <= FEW_RANKS, |states| ranks as f64 <= 16.0 * states);
    let keeps_all = || job.rules.symmetry().is_some_and(|symmetry| symmetry.count() == symmetries);
    let bitmap = (!needs_table
        && symmetries <= FEW_SYMMETRIES
        && !is_stored
        && processes == 1
        && is_filled
        && !is_graded)
        .then_some((Kind::Ranks, ranks as f64 / 4.0));
    // Three layers of words take about two bits for each state of the whole, and those of a table about a byte.
    let share = states.unwrap_or(0.0) / processes as f64;
    // On disk, only the index of the blocks stays in memory: about 250 bytes for a block of 200,000 states.
    let blocks = job
        .rules
        .blocks()
        .filter(|_| !needs_table && (!job.solutions || job.goals.is_some()))
        .filter(|blocks| {
            symmetries <= FEW_SYMMETRIES
                || (keeps_all() && blocks.knows_symmetry(blocks.place(&job.start).block))
        })
        .map(|_| (Kind::Blocks, share / if is_stored { 800.0 } else { 4.0 }));
    let table = (Kind::Table, if is_stored && blocks.is_none() { 0.0 } else { share / symmetries as f64 });
    let choices = || [blocks, bitmap, Some(table)].into_iter().flatten();
    match choices().find(|choice| choice.1 <= memory) {
        Some((kind, _)) => Ok(kind),
        None if job.max_depth.is_some() => Ok(Kind::Table),
        None => {
            let needed = choices().map(|choice| choice.1).fold(f64::INFINITY, f64::min);
            Err(CensusError::TooLarge { states: states.unwrap_or(0.0), needed, limit: job.memory, is_stored })
        }
    }
}

/// Those that keep the start and the goals.
fn symmetries(job: &Job) -> Result<Vec<usize>, CensusError> {
    let refusal = || {
        CensusError::Refused(format!(
            "{} cannot apply, since no symmetry of this source is known",
            Setting::Symmetry
        ))
    };
    let Some(symmetry) = job.symmetry.then(|| job.rules.symmetry().ok_or_else(refusal)).transpose()? else {
        return Ok(vec![0]);
    };
    let keeps = |&number: &usize| {
        let stays_among = |goals: &Vec<Vec<u64>>| {
            goals.iter().all(|goal| goals.binary_search(&symmetry.image(goal, number)).is_ok())
        };
        symmetry.image(&job.start, number) == job.start && job.goals.iter().all(stays_among)
    };
    Ok((0..symmetry.count()).filter(keeps).collect())
}

/// Holds the rules to their laws near the start, since the engines rely on them, and sums up what it saw there.
fn probe(job: &Job) -> Result<u64, RulesError> {
    let (rules, width) = (&*job.rules, job.rules.outline().width);
    let (mut worker, mut one, mut successors) = (rules.worker()?, States::new(width), Successors::new(width));
    let (mut state, mut has_few_moves) = (job.start.clone(), true);
    let mut seen = vec![job.fingerprint, job.goals_are_deepest.into()];
    seen.extend(job.goals.iter().flatten().flatten().chain(&state));
    for step in 0..PROBED {
        one.clear();
        one.push(&state);
        worker.expand(&one, 0..1, &mut successors)?;
        let next = successors.states.iter().sorted_unstable().collect_vec();
        seen.extend(next.iter().take(FEW_MOVES).copied().flatten());
        has_few_moves &= next.len() <= FEW_MOVES;
        match next.get(step * 7 % next.len().max(1)) {
            Some(chosen) => state = chosen.to_vec(),
            None => break,
        }
    }
    if has_few_moves && !rules.is_external() {
        laws::check_moves(rules, &job.start, PROBED, job.symmetry)
            .map_err(|broken| RulesError::fault(broken.to_string()))?;
    }
    Ok(checksum(&seen.iter().flat_map(|word| word.to_le_bytes()).collect_vec()))
}
