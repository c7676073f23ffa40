//! Permutations.

use std::ops::Index;

/// A rearrangement of things on points. It says for each point from where its thing comes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Permutation(Vec<u16>);

impl Permutation {
    /// The permutation with these sources, if they are each of the points once.
    pub fn new(sources: Vec<u16>) -> Option<Self> {
        let mut is_seen = vec![false; sources.len()];
        let is_new = |&source: &u16| {
            is_seen.get_mut(usize::from(source)).is_some_and(|seen| !std::mem::replace(seen, true))
        };
        sources.iter().all(is_new).then_some(Self(sources))
    }

    /// The same for sources that are bytes.
    pub fn of_bytes(sources: &[u8]) -> Option<Self> {
        Self::new(sources.iter().map(|&source| source.into()).collect())
    }

    /// The one that moves nothing.
    pub fn identity(degree: usize) -> Self {
        Self((0..degree).map(|point| point as u16).collect())
    }

    /// For each point, from where its thing comes.
    pub fn sources(&self) -> &[u16] {
        &self.0
    }

    /// This rearrangement and then another.
    pub fn then(&self, next: &Self) -> Self {
        Self(next.apply(&self.0))
    }

    /// The colours on the points once it has rearranged them.
    pub fn apply(&self, colours: &[u16]) -> Vec<u16> {
        self.0.iter().map(|&point| colours[usize::from(point)]).collect()
    }

    /// This rearrangement so many times over, or its inverse if that is negative.
    pub fn power(&self, times: i64) -> Self {
        let mut power = self.clone();
        for cycle in self.cycles() {
            let shift = times.rem_euclid(cycle.len() as i64) as usize;
            for (place, &point) in cycle.iter().enumerate() {
                power.0[usize::from(point)] = cycle[(place + shift) % cycle.len()];
            }
        }
        power
    }

    /// The least power that moves nothing, unless that is too large a number.
    pub fn order(&self) -> Option<i64> {
        let mut order: i64 = 1;
        for cycle in self.cycles() {
            let length = cycle.len() as i64;
            let factor = (1..=length).find(|factor| order % length * factor % length == 0)?;
            order = order.checked_mul(factor)?;
        }
        Some(order)
    }

    /// Those of at least two points. Each point is followed by its source.
    fn cycles(&self) -> Vec<Vec<u16>> {
        let mut is_seen = vec![false; self.0.len()];
        let mut cycles = Vec::new();
        for first in (0..self.0.len()).filter(|&point| usize::from(self.0[point]) != point) {
            let mut cycle = Vec::new();
            let mut point = first;
            while !std::mem::replace(&mut is_seen[point], true) {
                cycle.push(point as u16);
                point = self.0[point].into();
            }
            cycles.extend((!cycle.is_empty()).then_some(cycle));
        }
        cycles
    }

    /// The one that undoes it.
    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        self.0.iter().enumerate().for_each(|(point, &source)| inverse.0[usize::from(source)] = point as u16);
        inverse
    }

    /// Where the thing on a point goes.
    pub fn destination(&self, source: u16) -> u16 {
        self.0.iter().take_while(|&&other| other != source).count() as u16
    }

    /// Whether it takes an odd number of swaps.
    pub fn is_odd(&self) -> bool {
        let (mut rest, mut is_odd) = (self.0.clone(), false);
        for point in 0..rest.len() {
            while usize::from(rest[point]) != point {
                let source = usize::from(rest[point]);
                rest.swap(point, source);
                is_odd = !is_odd;
            }
        }
        is_odd
    }
}

impl Index<u16> for Permutation {
    type Output = u16;

    #[inline]
    fn index(&self, point: u16) -> &u16 {
        &self.0[usize::from(point)]
    }
}
