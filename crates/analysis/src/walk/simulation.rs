//! Vega's experiment: walk at random many times, and count the moves.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::play::Play;
use crate::{Budget, Spent};

/// Walks that share one stream of random numbers, and so one thread.
const BLOCK: u64 = 1024;

/// Blocks that run between two looks at the budget. It does not depend on the threads, so neither does the result.
const ROUND: u64 = 8;

const BINS: u64 = 12;

/// The walks that won, by their number of moves.
#[derive(Clone, Debug, Default)]
pub struct Simulation {
    lengths: BTreeMap<u64, u64>,
}

/// Walks so many times. A walk is given up as soon as it can no longer win.
pub fn simulate(play: &Play, trials: u64, seed: u64, budget: &mut Budget) -> Result<Simulation, Spent> {
    let mut seeds = fastrand::Rng::with_seed(seed);
    let mut simulation = Simulation::default();
    for first in (0..trials).step_by((BLOCK * ROUND) as usize) {
        let blocks: Vec<_> = (first..trials)
            .step_by(BLOCK as usize)
            .take(ROUND as usize)
            .map(|first| (BLOCK.min(trials - first), seeds.fork()))
            .collect();
        let share = budget.left() / blocks.len() as u64;
        let run = |(trials, random)| {
            let mut part = budget.part(share);
            walks(play, trials, random, &mut part).map(|lengths| (lengths, part.used()))
        };
        for (lengths, used) in blocks.into_par_iter().map(run).collect::<Result<Vec<_>, _>>()? {
            budget.spend(used as usize)?;
            lengths.into_iter().for_each(|length| *simulation.lengths.entry(length).or_default() += 1);
        }
    }
    Ok(simulation)
}

fn walks(
    play: &Play,
    trials: u64,
    mut random: fastrand::Rng,
    budget: &mut Budget,
) -> Result<Vec<u64>, Spent> {
    let mut lengths = Vec::new();
    for _ in 0..trials {
        let (mut vertex, mut length) = (play.start(), 0);
        budget.spend(10)?;
        while play.can_win(vertex) && !play.is_goal(vertex) {
            budget.spend(1)?;
            let heads = &play.graph().arcs()[vertex];
            (vertex, length) = (heads[random.u32(..heads.len() as u32) as usize], length + 1);
        }
        lengths.extend(play.is_goal(vertex).then_some(length));
    }
    Ok(lengths)
}

impl Simulation {
    /// How many walks won.
    pub fn wins(&self) -> u64 {
        self.lengths.values().sum()
    }

    fn sum(&self, of: impl Fn(f64) -> f64) -> f64 {
        self.lengths.iter().map(|(&length, &count)| of(length as f64) * count as f64).sum()
    }

    /// Their mean number of moves, if there is one.
    pub fn mean(&self) -> Option<f64> {
        (self.wins() > 0).then(|| self.sum(|length| length) / self.wins() as f64)
    }

    /// Their sample variance, if there are two.
    pub fn variance(&self) -> Option<f64> {
        self.mean()
            .filter(|_| self.wins() > 1)
            .map(|mean| self.sum(|length| (length - mean).powi(2)) / (self.wins() - 1) as f64)
    }

    /// The 95% confidence interval of the mean, by the normal approximation.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let (mean, margin) = (self.mean()?, 1.96 * (self.variance()? / self.wins() as f64).sqrt());
        Some([mean - margin, mean + margin])
    }

    /// Bins as `[least, most, count]`. They are equally wide, but for the last, which takes the long tail.
    pub fn histogram(&self) -> Vec<[u64; 3]> {
        let (Some((&least, _)), Some((&most, _))) =
            (self.lengths.first_key_value(), self.lengths.last_key_value())
        else {
            return Vec::new();
        };
        let mut tail = self.wins() / 100;
        let usual = self
            .lengths
            .iter()
            .rev()
            .find(|&(_, &count)| tail.checked_sub(count).map(|left| tail = left).is_none());
        let span = usual.map_or(most, |(&length, _)| length) - least + 1;
        let mut round_widths = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let width = round_widths.find(|width| width * BINS >= span).unwrap_or(span);
        let starts = (least / width * width..=most).step_by(width as usize).take(BINS as usize + 1);
        let mut bins: Vec<_> = starts.map(|start| [start, start + width - 1, 0]).collect();
        bins.last_mut().into_iter().for_each(|last| last[1] = last[1].max(most));
        bins.iter_mut()
            .for_each(|bin| bin[2] = self.lengths.range(bin[0]..=bin[1]).map(|(_, count)| count).sum());
        bins
    }
}
