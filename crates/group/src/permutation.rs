//! Permutations.

use std::ops::Index;

/// A rearrangement of things on points. It says for each point from where its thing comes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Permutation(Vec<u8>);

impl Permutation {
    /// The permutation with these sources, if they are each of the points once.
    pub fn new(sources: Vec<u8>) -> Option<Self> {
        let mut is_seen = vec![false; sources.len()];
        let is_new = |&source: &u8| {
            is_seen.get_mut(usize::from(source)).is_some_and(|seen| !std::mem::replace(seen, true))
        };
        sources.iter().all(is_new).then_some(Self(sources))
    }

    /// The one that moves nothing.
    pub fn identity(degree: usize) -> Self {
        Self((0..degree).map(|point| point as u8).collect())
    }

    /// For each point, from where its thing comes.
    pub fn sources(&self) -> &[u8] {
        &self.0
    }

    /// This rearrangement and then another.
    pub fn then(&self, next: &Self) -> Self {
        Self(next.0.iter().map(|&point| self[point]).collect())
    }

    /// The one that undoes it.
    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        self.0.iter().enumerate().for_each(|(point, &source)| inverse.0[usize::from(source)] = point as u8);
        inverse
    }

    /// Where the thing on a point goes.
    pub fn destination(&self, source: u8) -> u8 {
        self.0.iter().take_while(|&&other| other != source).count() as u8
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

impl Index<u8> for Permutation {
    type Output = u8;

    #[inline]
    fn index(&self, point: u8) -> &u8 {
        &self.0[usize::from(point)]
    }
}
