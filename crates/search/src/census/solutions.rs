//! Counts the shortest solutions for an engine that keeps no numbers of ways, once it has found how long they are.

use std::sync::atomic::Ordering::Relaxed;

use alcuin_puzzle::Dynamics;
use dashu_int::UBig;

use super::CensusError;
use super::engine::{FEW_GOALS, Site};
use super::peers::Team;
use super::table::{Table, Wide};

/// On disk, pages may fill three quarters of the memory, so the tables get this fraction.
const STORED_SHARE: u64 = 6;

/// The shortest ways to the goals at a depth, given this process's share of them.
pub(super) fn count(
    site: &Site,
    own: Vec<Vec<u64>>,
    depth: usize,
    team: &mut Team,
) -> Result<UBig, CensusError> {
    let goals = if team.count() > 1 { team.pool(&own)?.concat() } else { own };
    if goals.is_empty() {
        return Ok(UBig::ZERO);
    }
    let (job, gauges) = (site.job, &site.job.progress.0);
    let borrowed = [&site.stock.room, &gauges.held, &gauges.working];
    let before = borrowed.map(|gauge| gauge.load(Relaxed));
    let mut memory = job.memory / STORED_SHARE;
    if job.store.is_none() {
        memory = job.memory.saturating_sub(job.progress.memory());
        site.stock.room.store(gauges.held.load(Relaxed) + memory / 2, Relaxed);
    }
    let meets = site.dynamics == Dynamics::Reversible && goals.len() <= FEW_GOALS;
    let goals = meets.then_some(&goals[..]);
    let ways = match job.rules.outline().width {
        Some(1) => Table::<u64, UBig>::ways(site, memory, goals, depth, team),
        _ => Table::<Wide, UBig>::ways(site, memory, goals, depth, team),
    };
    for (gauge, value) in borrowed.into_iter().zip(before) {
        gauge.store(value, Relaxed);
    }
    Ok(team.total(ways?.into(), false)?.0.ways)
}
