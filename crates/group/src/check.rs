//! Checks that no product of some permutations makes one colouring into another. Nothing here is shared with the
//! code that finds the witness.

use std::collections::BTreeMap;

/// For each point, the point from which its thing comes.
type Shuffle = Vec<usize>;

/// The most points that may be copied in looking for a member that has the right colours.
const MOST_WORK: usize = 50_000_000;

fn product(first: &[usize], second: &[usize]) -> Shuffle {
    second.iter().map(|&point| first[point]).collect()
}

fn inverse(shuffle: &[usize]) -> Shuffle {
    let mut inverse = vec![0; shuffle.len()];
    for (point, &source) in shuffle.iter().enumerate() {
        inverse[source] = point;
    }
    inverse
}

/// The witness is an order of the points, and strong generators of a group. That group must have all the moves, and no
/// member that makes the first colouring into the second.
pub fn check_apart(
    base: &[usize],
    generators: &[Shuffle],
    moves: &[Shuffle],
    [from, to]: [&[u16]; 2],
) -> Result<(), String> {
    let is_an_order = |row: &[usize]| {
        let mut sorted = row.to_vec();
        sorted.sort_unstable();
        sorted.into_iter().eq(0..from.len())
    };
    if !is_an_order(base) || !generators.iter().all(|row| is_an_order(row)) {
        return Err("a row is no order of the points".into());
    } else if generators.len() > base.len().pow(2) {
        return Err("it has more generators than any chain of subgroups needs".into());
    }
    let group = Cosets::new(base, generators)?;
    if !moves.iter().all(|played| group.contains(played.clone())) {
        return Err("a move leads out of the group".into());
    }
    let mut pending = vec![(0, from.iter().map(|&colour| usize::from(colour)).collect::<Vec<_>>())];
    let to: Vec<usize> = to.iter().map(|&colour| colour.into()).collect();
    let mut work = 0;
    while let Some((level, colours)) = pending.pop() {
        let Some(&point) = base.get(level) else {
            return Err("a member of the group leads to the goal".into());
        };
        let ways = &group.ways[level];
        if ways.len() > 1 && !group.has_same_colours(level, &colours, &to) {
            continue;
        }
        for (_, [way, _]) in ways.iter().filter(|&(&source, _)| colours[source] == to[point]) {
            work += if ways.len() > 1 { colours.len() } else { 0 };
            pending.push((level + 1, product(&colours, way)));
        }
        if work > MOST_WORK {
            return Err("it leaves too many members to try".into());
        }
    }
    Ok(())
}

fn least_images(points: usize, generators: &[&Shuffle]) -> Vec<usize> {
    let mut least = vec![usize::MAX; points];
    for first in 0..points {
        let mut pending = vec![first];
        while let Some(point) = pending.pop() {
            if least[point] == usize::MAX {
                least[point] = first;
                pending.extend(generators.iter().map(|generator| generator[point]));
            }
        }
    }
    least
}

struct Cosets<'a> {
    base: &'a [usize],
    /// For each point of the base, and each source from which the generators that fix the earlier points can bring it
    /// a thing: a way to do so, and the way back.
    ways: Vec<BTreeMap<usize, [Shuffle; 2]>>,
    /// For each level, and each point: the least point to which those generators can take it.
    least: Vec<Vec<usize>>,
}

impl<'a> Cosets<'a> {
    /// By Schreier's lemma, the generators are strong if each way, after each generator of its level, is a member.
    fn new(base: &'a [usize], generators: &[Shuffle]) -> Result<Self, String> {
        let first_moved = |generator: &Shuffle| base.iter().position(|&point| generator[point] != point);
        let levels: Vec<_> = generators.iter().map(first_moved).collect();
        let own = |level: usize| {
            generators.iter().zip(&levels).filter(move |(_, first)| **first >= Some(level)).map(|pair| pair.0)
        };
        let mut cosets = Self { base, ways: Vec::new(), least: Vec::new() };
        for (level, &point) in base.iter().enumerate() {
            let mut ways = BTreeMap::new();
            let mut pending = vec![(0..base.len()).collect::<Shuffle>()];
            while let Some(way) = pending.pop() {
                let back = inverse(&way);
                let onward = own(level).filter(|generator| {
                    !ways.contains_key(&generator[way[point]]) && generator[way[point]] != way[point]
                });
                pending.extend(onward.map(|generator| product(generator, &way)));
                ways.entry(way[point]).or_insert([way, back]);
            }
            cosets.ways.push(ways);
            cosets.least.push(least_images(base.len(), &own(level).collect::<Vec<_>>()));
        }
        for (level, ways) in cosets.ways.iter().enumerate().filter(|(_, ways)| ways.len() > 1) {
            for [way, _] in ways.values() {
                if !own(level).all(|generator| cosets.contains(product(generator, way))) {
                    return Err("its generators are not strong".into());
                }
            }
        }
        Ok(cosets)
    }

    /// Whether two colourings have the same colours on each orbit of a level.
    fn has_same_colours(&self, level: usize, one: &[usize], other: &[usize]) -> bool {
        let sorted = |colours: &[usize]| {
            let mut pairs: Vec<_> = self.least[level].iter().copied().zip(colours.iter().copied()).collect();
            pairs.sort_unstable();
            pairs
        };
        sorted(one) == sorted(other)
    }

    fn contains(&self, mut rest: Shuffle) -> bool {
        for (&point, ways) in self.base.iter().zip(&self.ways) {
            match ways.get(&rest[point]) {
                _ if rest[point] == point => {}
                Some([_, back]) => rest = product(back, &rest),
                None => return false,
            }
        }
        true
    }
}
