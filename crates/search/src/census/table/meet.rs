//! The shortest ways to goals whose depth is known.

use std::cell::OnceCell;

use alcuin_puzzle::States;
use dashu_int::UBig;

use super::key::Key;
use super::runs::Reader;
use super::{SHARDS, Table, pages_of};
use crate::census::CensusError;
use crate::census::engine::{Engine, Site};
use crate::census::peers::Team;
use crate::census::shelf::Layer;

impl<'a, K: Key> Table<'a, K, UBig> {
    /// This process's share of them. Given the goals, moves must be reversible: it then searches from both ends, each
    /// time on the side with the smaller layer. Every shortest way passes through one state of both last layers.
    pub(in crate::census) fn ways(
        site: &'a Site,
        memory: u64,
        goals: Option<&[Vec<u64>]>,
        depth: usize,
        team: &mut Team,
    ) -> Result<UBig, CensusError> {
        let mut table = Self::new(site, memory, team)?;
        let mut front = table.begin(team)?;
        let Some(goals) = goals else {
            for _ in 0..depth {
                front = table.advance(&front, true, team)?.0;
            }
            return table.ways_to_goals(&front);
        };
        let mut fronts = [front, table.front_of(goals, team)?];
        // The goals move first, since only then does one state have the ways to its whole class.
        let mut sizes = [1, 0];
        for _ in 0..depth {
            let side = usize::from(sizes[1] < sizes[0]);
            let (next, count) = table.advance(&fronts[side], true, team)?;
            fronts[side] = next;
            sizes[side] = team.total(count, false)?.0.states;
        }
        Self::through_both(site, &fronts[0].current, &fronts[1].current)
    }

    fn through_both(site: &Site, first: &Layer, second: &Layer) -> Result<UBig, CensusError> {
        let (mut sum, failure) = (UBig::ZERO, OnceCell::new());
        let class_size = |state: &K| {
            let mut alone = States::new(site.job.rules.outline().width);
            alone.push(state.words());
            site.symmetry.map_or(1, |(symmetry, kept)| symmetry.weigh(&alone, kept).images)
        };
        for shard in 0..SHARDS {
            let [first, second] = [first, second]
                .map(|layer| Reader::<K, UBig>::new(&layer.shelf, pages_of(layer, shard), &failure));
            let mut second = second.peekable();
            for (state, ways) in first {
                while second.next_if(|other| other.0 < state).is_some() {}
                if let Some((_, onward)) = second.next_if(|other| other.0 == state) {
                    sum += ways * onward / class_size(&state);
                }
            }
        }
        failure.into_inner().map_or(Ok(sum), Err)
    }
}
