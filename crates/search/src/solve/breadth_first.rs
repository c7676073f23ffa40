//! Breadth-first search, from both ends where the goals are known and moves can be taken backwards.

use std::ops::Range;

use alcuin_graph::words::grouped;
use alcuin_graph::{Budget, Cost, NONE, Vertex};
use alcuin_puzzle::{Rules, Successors, Worker};

use super::outcome::{Extras, Outcome, Solved, Stop};
use super::tally::tally;
use super::{Task, Trace};
use crate::table::StateTable;

/// The states within some moves of one end.
struct Ball<'a> {
    worker: Box<dyn Worker + 'a>,
    table: StateTable,
    parents: Vec<Vertex>,
    /// Where each layer ends.
    ends: Vec<usize>,
    successors: Successors,
}

impl<'a> Ball<'a> {
    fn new(rules: &'a dyn Rules, centre: &[Vec<u64>]) -> Result<Self, Stop> {
        let (width, mut table) = (rules.outline().width, StateTable::new(rules.outline().width));
        centre.iter().for_each(|state| _ = table.add(state));
        let (parents, ends) = (vec![NONE; centre.len()], vec![0, centre.len()]);
        Ok(Self { worker: rules.worker()?, table, parents, ends, successors: Successors::new(width) })
    }

    fn radius(&self) -> usize {
        self.ends.len() - 2
    }

    fn rim(&self) -> Range<usize> {
        self.ends[self.radius()]..self.ends[self.radius() + 1]
    }

    fn bytes(&self) -> usize {
        self.table.bytes() + 8 * self.parents.len()
    }

    /// Adds a layer. Returns a state of the old rim that passes the rules' goal test, and then stops early.
    fn grow(&mut self, task: &Task, other_bytes: usize, budget: &mut Budget) -> Result<Option<usize>, Stop> {
        let (mut rest, mut batch) = (self.rim(), 1);
        while !rest.is_empty() {
            let range = rest.start..rest.end.min(rest.start + batch);
            self.worker.expand(&self.table.states, range.clone(), &mut self.successors)?;
            if let Some(&place) = self.successors.goals.first().filter(|_| task.goals.is_none()) {
                return Ok(Some(range.start + place as usize));
            }
            let Self { table, parents, successors, .. } = self;
            let mut tails = range
                .clone()
                .zip(&successors.counts)
                .flat_map(|(tail, &count)| std::iter::repeat_n(tail as Vertex, count as usize));
            table.intern(&successors.states, |head| {
                parents.extend(tails.next().filter(|_| head as usize == parents.len()))
            });
            budget.spend(10 * range.len() + successors.states.bytes())?;
            // A state may have millions of moves, so the batches follow what they yield.
            (rest.start, batch) =
                (range.end, ((1 << 18) * range.len() / (1 + successors.states.bytes())).clamp(1, 4096));
            task.require_memory(self.bytes() + other_bytes, self.parents.len())?;
        }
        self.ends.push(self.parents.len());
        Ok(None)
    }

    /// The states from one back to the centre.
    fn trail(&self, number: usize) -> Vec<Vec<u64>> {
        let parent = |&number: &usize| {
            Some(self.parents[number]).filter(|&parent| parent != NONE).map(|parent| parent as usize)
        };
        std::iter::successors(Some(number), parent)
            .map(|number| self.table.states.get(number).to_vec())
            .collect()
    }

    /// The number of a state, if it is exactly so many moves from the centre.
    fn at_depth(&self, state: &[u64], depth: usize) -> Option<u64> {
        let layer = *self.ends.get(depth)?..*self.ends.get(depth + 1)?;
        self.table.find(state).filter(|&number| layer.contains(&(number as usize))).map(u64::from)
    }
}

/// A solution with the fewest moves. `backward` gives for each state those from which a move leads to it.
pub fn breadth_first(
    task: &Task,
    backward: Option<&dyn Rules>,
    extras: Extras,
    trace: &mut Trace,
    budget: &mut Budget,
) -> Result<Outcome, Stop> {
    trace.begin(&["from", "moves", "new states"]);
    let mut near = Ball::new(&*task.rules, std::slice::from_ref(&task.start))?;
    let mut far = Ball::new(backward.unwrap_or(&*task.rules), task.goals.as_deref().unwrap_or_default())?;
    let is_two_sided = backward.is_some() && task.goals.is_some();
    let mut grew_far = false;
    let (in_near, in_far) = loop {
        let (grown, other) = if grew_far { (&far, &near) } else { (&near, &far) };
        let shared =
            grown.rim().find_map(|own| Some((own, other.table.find(grown.table.states.get(own))? as usize)));
        match shared {
            Some((own, other)) => break if grew_far { (other, Some(own)) } else { (own, Some(other)) },
            None if grown.rim().is_empty() => return Ok(Outcome::Exhausted),
            None => {}
        }
        if !task.has_costs() {
            // Goals that are known only by test may be in the rim.
            let ruled_out = near.radius() + far.radius() + usize::from(task.goals.is_some());
            trace.rule_out_below(Cost::from(ruled_out as u32));
        }
        grew_far = is_two_sided && far.rim().len() < near.rim().len();
        let (growing, other) = if grew_far { (&mut far, &near) } else { (&mut near, &far) };
        if let Some(goal) = growing.grow(task, other.bytes(), budget)? {
            break (goal, None);
        }
        trace.add(|_| {
            [
                if grew_far { "goal" } else { "start" }.into(),
                growing.radius().to_string(),
                grouped(growing.rim().len()),
            ]
        });
    };
    let mut states = near.trail(in_near);
    states.reverse();
    states.extend(in_far.iter().flat_map(|&number| far.trail(number)).skip(1));
    let (mut solved, length) =
        (Solved::one(task.route_through(&states)?, !task.has_costs()), states.len() - 1);
    if extras.needs_all() {
        let label = |state: &[u64], spent: Cost| match spent.whole()? as usize {
            depth if depth <= near.radius() => near.at_depth(state, depth),
            depth => far.at_depth(state, length.checked_sub(depth)?).map(|number| number | 1 << 32),
        };
        tally(task, &mut solved, Cost::from(length as u32), label, extras, budget)?;
    }
    Ok(Outcome::Solved(solved))
}
