//! Checks the reasons why one state cannot be brought to another. Nothing here is shared with the code that finds them.

use std::ops::Range;

use alcuin_group::check_apart;
use itertools::Itertools;

use crate::mechanism::Mechanism;

/// A mechanism's moves, and two states by the colours on their points.
struct Case<'a> {
    mechanism: &'a Mechanism,
    start: &'a [u16],
    goal: &'a [u16],
}

pub(super) fn check(
    mechanism: &Mechanism,
    start: &[u16],
    goal: &[u16],
    kind: &str,
    rows: &[Vec<String>],
) -> Result<(), String> {
    let number = |word: &String| word.parse::<usize>().map_err(|_| format!("`{word:.40}` is no number"));
    let rows: Vec<Vec<usize>> = rows.iter().map(|row| row.iter().map(number).collect()).try_collect()?;
    let case = Case { mechanism, start, goal };
    match (kind, &rows[..]) {
        ("pieces", [slots]) => case.check_pieces(slots),
        ("twist", [slots, modulus]) if modulus.len() == 1 => case.check_twist(slots, modulus[0]),
        ("parity", sets) if sets.len() <= 3 => case.check_parity(sets),
        ("group", [base, generators @ ..]) => {
            let moves = mechanism
                .moves
                .iter()
                .map(|played| played.effect.sources().iter().map(|&point| point.into()).collect());
            check_apart(base, generators, &moves.collect_vec(), [start, goal])
        }
        ("pieces" | "twist" | "parity" | "group", _) => Err("it has the wrong number of rows".into()),
        _ => Err(format!("`{kind}` is no kind of witness for a twisty puzzle")),
    }
}

impl Case<'_> {
    /// The slots hold other pieces at the goal, and no move takes a piece out of them.
    fn check_pieces(&self, slots: &[usize]) -> Result<(), String> {
        self.require_closed(slots)?;
        let [before, after] =
            [self.start, self.goal].map(|colours| self.classes(colours, slots).into_iter().sorted());
        if before.eq(after) { Err("those slots hold the same pieces".into()) } else { Ok(()) }
    }

    /// The orientations in the slots have another sum at the goal, and no move changes it.
    fn check_twist(&self, slots: &[usize], modulus: usize) -> Result<(), String> {
        self.require_closed(slots)?;
        let classes = &self.mechanism.definition.classes;
        if !self
            .classes(self.start, slots)
            .iter()
            .all(|&class| classes[class].colours.len().is_multiple_of(modulus))
        {
            return Err(format!("not every piece there has orientations modulo {modulus}"));
        }
        let sum = |colours: &[u16]| {
            let above_first = |(&slot, class): (&usize, usize)| {
                colours[self.points(slot).start] - classes[class].colours.start
            };
            slots.iter().zip(self.classes(colours, slots)).map(above_first).map(usize::from).sum::<usize>()
                % modulus
        };
        // A move adds the same to the sum of any state, so one state shows whether that is zero.
        match self
            .mechanism
            .moves
            .iter()
            .find(|played| sum(&played.effect.apply(self.start)) != sum(self.start))
        {
            Some(played) => Err(format!("`{}` changes the sum", played.name)),
            None if sum(self.start) == sum(self.goal) => Err("the sums agree".into()),
            None => Ok(()),
        }
    }

    /// Each set of slots holds different pieces. No move changes whether the pairs of them that are out of order are
    /// odd in number, and the goal differs in that.
    fn check_parity(&self, sets: &[Vec<usize>]) -> Result<(), String> {
        for slots in sets {
            self.require_closed(slots)?;
            if !self.classes(self.start, slots).iter().all_unique() {
                return Err("some of those pieces are alike".into());
            }
        }
        let parity = |colours: &[u16]| {
            let pairs =
                sets.iter().flat_map(|slots| self.classes(colours, slots).into_iter().tuple_combinations());
            pairs.filter(|(a, b)| a > b).count() % 2
        };
        match self
            .mechanism
            .moves
            .iter()
            .find(|played| parity(&played.effect.apply(self.start)) != parity(self.start))
        {
            Some(played) => Err(format!("`{}` changes the parity", played.name)),
            None if parity(self.start) == parity(self.goal) => Err("the parities agree".into()),
            None => Ok(()),
        }
    }

    fn require_closed(&self, slots: &[usize]) -> Result<(), String> {
        if slots.is_empty()
            || !slots.iter().all_unique()
            || slots.iter().any(|&slot| slot >= self.mechanism.definition.slots.len())
        {
            return Err("a row is no set of slots".into());
        }
        let mut is_inside = vec![0; self.start.len()];
        for &slot in slots {
            is_inside[self.points(slot)].fill(1);
        }
        match self.mechanism.moves.iter().find(|played| played.effect.apply(&is_inside) != is_inside) {
            Some(played) => Err(format!("`{}` takes a piece out of those slots", played.name)),
            None => Ok(()),
        }
    }

    fn points(&self, slot: usize) -> Range<usize> {
        self.mechanism.definition.slots[slot].points.clone()
    }

    fn classes(&self, colours: &[u16], slots: &[usize]) -> Vec<usize> {
        slots
            .iter()
            .map(|&slot| self.mechanism.definition.class_of[usize::from(colours[self.points(slot).start])])
            .collect()
    }
}
