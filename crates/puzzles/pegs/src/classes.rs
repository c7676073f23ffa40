//! Position classes.
//!
//! A jump changes three cells. If a set of cells holds none or two of those for every jump, then the number of pegs
//! on it stays odd or stays even. The *class* of a position is that parity for each such set.

use std::collections::HashSet;

use itertools::Itertools;

use crate::layout::Layout;

/// More sets would tell more only on boards that fall apart.
const MOST_SETS: usize = 12;

pub(crate) struct Classes {
    pub(crate) sets: Vec<u128>,
    cells: u32,
}

impl Classes {
    /// Solves for the sets, by elimination modulo two.
    pub(crate) fn new(layout: &Layout) -> Self {
        let cells = layout.board.cell_count();
        let mut sets: Vec<u128> = (0..cells).map(|cell| 1 << cell).collect();
        for changed in layout.jumps().into_iter().map(|jump| jump.iter().map(|cell| 1 << cell).sum::<u128>())
        {
            let is_odd = |set: &u128| (set & changed).count_ones() % 2 == 1;
            if let Some(pivot) = sets.iter().position(is_odd).map(|place| sets.remove(place)) {
                sets.iter_mut().filter(|set| is_odd(set)).for_each(|set| *set ^= pivot);
            }
        }
        sets.truncate(MOST_SETS);
        Self { sets, cells }
    }

    pub(crate) fn of(&self, pegs: u128) -> usize {
        self.sets.iter().fold(0, |class, set| class << 1 | (set & pegs).count_ones() as usize & 1)
    }

    /// At least how many pegs a position has, if it is of the class of `start` and has a peg on each of `finish`.
    pub(crate) fn fewest_pegs(&self, start: u128, finish: u128) -> u32 {
        let singles = (0..self.cells).map(|cell| self.of(1 << cell)).unique().collect_vec();
        let mut reached = vec![self.of(finish)];
        for pegs in finish.count_ones()..start.count_ones() {
            if pegs > 0 && reached.contains(&self.of(start)) {
                return pegs;
            }
            reached = reached
                .iter()
                .cartesian_product(&singles)
                .map(|(class, single)| class ^ single)
                .unique()
                .collect();
        }
        start.count_ones().max(finish.count_ones())
    }
}

/// Checks named sets against the jumps, and that no goal agrees with the start on all of them. A goal is one of
/// `goals` if those are given, and else has the layout's finish and at most its pegs.
pub(crate) fn check(
    layout: &Layout,
    start: u128,
    goals: Option<Vec<u128>>,
    rows: &[Vec<String>],
) -> Result<(), String> {
    let sets: Vec<HashSet<u32>> = rows
        .iter()
        .take(16)
        .map(|row| row.iter().map(|name| layout.board.parse(name)).collect())
        .try_collect()?;
    for (jump, set) in layout.jumps().iter().cartesian_product(&sets) {
        if jump.iter().filter(|cell| set.contains(cell)).count() % 2 == 1 {
            return Err(format!("the jump from {} changes the parity of a set", layout.board.name(jump[0])));
        }
    }
    let parities = |pegs: u128| {
        sets.iter()
            .map(|set| set.iter().filter(|&&cell| pegs >> cell & 1 == 1).count() % 2 == 1)
            .collect_vec()
    };
    let possible: HashSet<Vec<bool>> = match (goals, layout.leave) {
        (Some(goals), _) => goals.into_iter().map(parities).collect(),
        (None, None) => return Err("every position has a fewest number of pegs".into()),
        (None, Some(leave)) => {
            // For each pattern of parities that some pegs can make: the fewest that do, cell by cell.
            let mut fewest = std::collections::HashMap::from([(
                (parities(layout.finish), layout.finish != 0),
                layout.finish.count_ones(),
            )]);
            for cell in (0..layout.board.cell_count()).filter(|cell| layout.finish >> cell & 1 == 0) {
                for ((pattern, _), pegs) in fewest.clone() {
                    let flipped = pattern.into_iter().zip(parities(1 << cell)).map(|(a, b)| a != b).collect();
                    fewest
                        .entry((flipped, true))
                        .and_modify(|known| *known = (pegs + 1).min(*known))
                        .or_insert(pegs + 1);
                }
            }
            fewest
                .into_iter()
                .filter(|((_, has_peg), pegs)| *has_peg && *pegs <= leave)
                .map(|((pattern, _), _)| pattern)
                .collect()
        }
    };
    if possible.contains(&parities(start)) {
        Err("a goal is of the same class as the start".into())
    } else {
        Ok(())
    }
}
