//! A pattern of forbidden moves need not fit every level of a pack, but one that fits none is a slip of the hand.

use itertools::Itertools;

use super::outcome::LevelCheck;

/// Reports each pattern that is not seen to match in any level, at one level for which it is given.
pub(super) fn refuse_idle_patterns(levels: &mut [LevelCheck]) {
    let probes = levels.iter_mut().enumerate().flat_map(|(place, level)| {
        std::mem::take(&mut level.probes).into_iter().map(move |probe| (probe.pattern, (place, probe.found)))
    });
    for (_, findings) in probes.into_group_map().into_iter().sorted_by(|(a, _), (b, _)| a.cmp(b)) {
        // A match outweighs a doubt, and a doubt the lack of a match.
        let best = findings.into_iter().min_by_key(|(_, found)| found.as_ref().map_or(usize::MAX, Vec::len));
        match best {
            Some((place, Ok(warnings))) => levels[place].warnings.extend(warnings),
            Some((place, Err(error))) => levels[place].stopped_by(error),
            None => {}
        }
    }
}
