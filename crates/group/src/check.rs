//! Checks that no product of some permutations makes one colouring into another. Nothing here is shared with the
//! code that finds the witness.

use std::collections::BTreeMap;

/// For each point, the point from which its thing comes.
type Shuffle = Vec<usize>;

/// The most points that may be copied in looking for a member that has the right colours.
const MOST_WORK: usize = 100_000_000;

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
    let mut work = 0;
    while let Some((level, colours)) = pending.pop() {
        let Some(&point) = base.get(level) else {
            return Err("a member of the group leads to the goal".into());
        };
        let ways = &group.ways[level];
        for (_, [way, _]) in ways.iter().filter(|&(&source, _)| colours[source] == usize::from(to[point])) {
            work += if ways.len() > 1 { colours.len() } else { 0 };
            pending.push((level + 1, product(&colours, way)));
        }
        if work > MOST_WORK {
            return Err("it leaves too many members to try".into());
        }
    }
    Ok(())
}

struct Cosets<'a> {
    base: &'a [usize],
    /// For each point of the base, and each source from which the generators that fix the earlier points can bring it
    /// a thing: a way to do so, and the way back.
    ways: Vec<BTreeMap<usize, [Shuffle; 2]>>,
}

impl<'a> Cosets<'a> {
    /// By Schreier's lemma, the generators are strong if each way, after each generator of its level, is a member.
    fn new(base: &'a [usize], generators: &[Shuffle]) -> Result<Self, String> {
        let first_moved = |generator: &Shuffle| base.iter().position(|&point| generator[point] != point);
        let levels: Vec<_> = generators.iter().map(first_moved).collect();
        let own = |level: usize| {
            generators.iter().zip(&levels).filter(move |(_, first)| **first >= Some(level)).map(|pair| pair.0)
        };
        let mut cosets = Self { base, ways: Vec::new() };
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
