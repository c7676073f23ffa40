//! Finds some solution of a level, or shows that there is none.
//!
//! | Word | Meaning |
//! |---|---|
//! | haul | Any number of pushes of one box, or of pulls. It is the move of these searches |
//! | course | Pushing from the start to the goals, or pulling from the goals to the start |
//! | target | Where a course must bring a box |
//! | region | Free cells among which the player could walk. A corral is one that the player is not in |
//! | dead | Of a position: the course cannot be finished from it |
//!
//! A search runs on each course, and they take turns until they meet. Each leaves out only what cannot lose the
//! last solution, so when either runs out of positions there is none.

mod agenda;
mod barriers;
mod board;
mod corral;
mod course;
mod deadlock;
mod features;
mod fess;
mod fewest;
mod floor;
mod hauls;
mod lanes;
mod packing;
mod polish;
mod table;
#[cfg(test)]
mod tests;

use alcuin_family::Budget;
use alcuin_family::solve::{Stop, Trace};

use self::course::Course;
use self::features::Gauge;
use self::fess::{Fess, Turn};
use self::hauls::Haul;
use self::polish::Polisher;

pub(crate) use self::course::{Level, Push};
pub(crate) use self::fewest::fewest_pushes;
pub(crate) use self::floor::{ByCell, Cell, Floor, Position};

/// The most steps for finding the order of packing, for each course.
const PACKING_STEPS: [u64; 2] = [10_000_000, 1_000_000];

/// The steps that pushing gets for each of pulling.
const PUSHING_SHARE: u64 = 2;

/// The most steps for shortening a solution.
const POLISHING_STEPS: u64 = 20_000_000;

/// The pushes of a solution, if there is one.
pub(crate) fn solve(
    level: &Level,
    memory: u64,
    trace: &mut Trace,
    budget: &mut Budget,
) -> Result<Option<Vec<Push>>, Stop> {
    trace.begin(&["search", "positions met", "steps of packing left"]);
    if level.start.boxes == level.goals {
        return Ok(Some(Vec::new()));
    }
    let courses = [Course::forward(level), Course::backward(level)];
    let mut begin = |end: usize| {
        // The order takes less than a byte for each step.
        let stages = packing::stages(&courses[1 - end], PACKING_STEPS[end].min(memory), budget)?;
        Fess::new(&courses[end], Gauge::new(&courses[end], stages, budget)?, budget)
    };
    let mut searches = [begin(0)?, begin(1)?];
    let Some(meeting) = meet(&mut searches, memory, trace, budget)? else { return Ok(None) };
    let mut polisher = Polisher::new(&courses[0]);
    let mut hauls = hauls_through(meeting, &searches, &mut polisher);
    // A solution that there is no time to shorten is still one.
    _ = budget.attempt(POLISHING_STEPS, |budget| polisher.shorten(&mut hauls, budget));
    Ok(Some(polisher.pushes(&hauls)))
}

/// The numbers that a position has in both searches.
fn meet(
    searches: &mut [Fess; 2],
    memory: u64,
    trace: &mut Trace,
    budget: &mut Budget,
) -> Result<Option<[usize; 2]>, Stop> {
    let mut used = [0, 0];
    let mut least_unpacked = [u16::MAX; 2];
    loop {
        let end = usize::from(used[0] > PUSHING_SHARE * used[1]);
        let before = budget.used();
        let turn = searches[end].take_turn(budget)?;
        used[end] += budget.used() - before;
        let number = match turn {
            Turn::Exhausted => return Ok(None),
            Turn::Nothing => continue,
            Turn::Reached(number) => number,
        };
        let search = &searches[end];
        if let Some(unpacked) =
            search.agenda.least_unpacked().filter(|&unpacked| unpacked < least_unpacked[end])
        {
            least_unpacked[end] = unpacked;
            trace.add(|_| {
                [["pushing", "pulling"][end].into(), search.positions.len().to_string(), unpacked.to_string()]
            });
        }
        if let Some(other) = searches[1 - end].positions.find(&search.position) {
            return Ok(Some(if end == 0 { [number, other] } else { [other, number] }));
        }
        require_memory(searches, memory)?;
    }
}

fn require_memory(searches: &mut [Fess], memory: u64) -> Result<(), Stop> {
    let fits = |searches: &[Fess]| {
        searches.iter().map(Fess::bytes).sum::<usize>() as u64 <= memory
            && searches.iter().all(|search| search.positions.len() < 1 << 31)
    };
    if !fits(searches) {
        for search in searches.iter_mut() {
            search.forget();
        }
    }
    if fits(searches) { Ok(()) } else { Err(Stop::Memory) }
}

fn hauls_through(
    [ahead, behind]: [usize; 2],
    [pushing, pulling]: &[Fess; 2],
    polisher: &mut Polisher,
) -> Vec<Haul> {
    let mut hauls: Vec<_> = pushing.trail(ahead).map(|(_, haul)| haul).collect();
    hauls.reverse();
    let mut position = Position::default();
    for (before, pulls) in pulling.trail(behind) {
        pulling.positions.read(before, &mut position);
        hauls.push(polisher.undoing(&position, pulls));
    }
    hauls
}
