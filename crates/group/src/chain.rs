//! The stabiliser chain, by the method of Schreier and Sims.
//!
//! Random members fill the chain quickly. It is then known to be whole either because the group cannot be larger,
//! or because every one of Schreier's generators has been tried. So the result never rests on chance.

use dashu_int::UBig;

use crate::Permutation;

/// A permutation group.
pub struct Chain {
    pub(crate) levels: Vec<Level>,
    /// The strong generators, each with the first level whose point it moves.
    pub(crate) generators: Vec<(Permutation, usize)>,
}

pub(crate) struct Level {
    pub(crate) point: u16,
    pub(crate) orbit: Vec<u16>,
    /// For each point of the orbit: a member that brings its thing to this level's point, and the inverse.
    pub(crate) bringers: Vec<Option<Box<[Permutation; 2]>>>,
}

impl Chain {
    /// The group that these generate. `base` has every point once.
    pub fn new<E>(
        base: &[u16],
        generators: &[Permutation],
        spend: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut chain = Self::probable(base, generators, spend)?;
        let moved = base
            .iter()
            .filter(|&&point| generators.iter().any(|generator| generator[point] != point))
            .count();
        let all: UBig = (if generators.iter().any(Permutation::is_odd) { 2 } else { 3 }..=moved)
            .map(UBig::from)
            .product();
        while chain.order() != all
            && chain.admit_a_schreier_generator(base.len().pow(2) / 16 + base.len(), spend)?
        {}
        Ok(chain)
    }

    /// The same from random members alone, which is far quicker. Whatever it contains is a member, but there is a
    /// slight chance that it lacks some.
    pub fn probable<E>(
        base: &[u16],
        generators: &[Permutation],
        spend: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        let identity = Permutation::identity(base.len());
        let level = |&point: &u16| {
            let mut bringers = vec![None; base.len()];
            bringers[usize::from(point)] = Some(Box::new([identity.clone(), identity.clone()]));
            Level { point, orbit: vec![point], bringers }
        };
        let (mut chain, cost) = (
            Self { levels: base.iter().map(level).collect(), generators: Vec::new() },
            base.len().pow(2) / 4,
        );
        for generator in generators {
            spend(cost)?;
            chain.admit(generator.clone(), spend)?;
        }
        // Product replacement: each of a pool is multiplied by another, again and again.
        let mut pool: Vec<_> = generators.iter().cycle().take(generators.len().max(10)).cloned().collect();
        let (mut random, mut member, mut known) = (fastrand::Rng::with_seed(0), identity.clone(), 0);
        while known < 50 && !pool.is_empty() {
            spend(cost + pool.len() * base.len())?;
            for _ in 0..pool.len() {
                let (one, offset) = (random.usize(..pool.len()), random.usize(1..pool.len()));
                pool[one] = pool[one].then(&pool[(one + offset) % pool.len()]);
                member = member.then(&pool[one]);
            }
            known = if chain.admit(member.clone(), spend)? { 0 } else { known + 1 };
        }
        Ok(chain)
    }

    /// The number of members.
    pub fn order(&self) -> UBig {
        self.levels.iter().map(|level| UBig::from(level.orbit.len())).product()
    }

    /// Whether a permutation is a member.
    pub fn contains(&self, permutation: &Permutation) -> bool {
        self.sift(permutation.clone()).is_none()
    }

    /// Members among which, for each level, those that lie in it generate it.
    pub fn strong_generators(&self) -> impl Iterator<Item = &Permutation> {
        self.generators.iter().map(|generator| &generator.0)
    }

    /// Undoes a permutation level by level. Returns what is left where that fails, with the level.
    fn sift(&self, mut rest: Permutation) -> Option<(Permutation, usize)> {
        for (depth, level) in self.levels.iter().enumerate() {
            match level.bringers[usize::from(rest[level.point])].as_deref() {
                _ if rest[level.point] == level.point => {}
                Some([_, inverse]) => rest = inverse.then(&rest),
                None => return Some((rest, depth)),
            }
        }
        None
    }

    /// Makes a permutation a member, and says whether it was new.
    fn admit<E>(
        &mut self,
        permutation: Permutation,
        spend: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<bool, E> {
        let Some((generator, depth)) = self.sift(permutation) else { return Ok(false) };
        self.generators.push((generator, depth));
        for (index, level) in self.levels[..=depth].iter_mut().enumerate() {
            let (old, mut next) = (level.orbit.len(), 0);
            while let Some(&point) = level.orbit.get(next) {
                let untried = &self.generators[if next < old { self.generators.len() - 1 } else { 0 }..];
                for (generator, _) in untried.iter().filter(|generator| generator.1 >= index) {
                    if let (Some([bringer, _]), None) = (
                        level.bringers[usize::from(point)].as_deref(),
                        &level.bringers[usize::from(generator[point])],
                    ) {
                        let product = generator.then(bringer);
                        level.bringers[usize::from(generator[point])] =
                            Some(Box::new([product.clone(), product.inverse()]));
                        level.orbit.push(generator[point]);
                    }
                }
                next += 1;
            }
            // This bounds the memory too.
            spend(8 * (level.orbit.len() - old) * level.bringers.len())?;
        }
        Ok(true)
    }

    fn admit_a_schreier_generator<E>(
        &mut self,
        cost: usize,
        spend: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<bool, E> {
        for (depth, level) in self.levels.iter().enumerate().rev() {
            for [bringer, _] in
                level.bringers.iter().flatten().map(Box::as_ref).filter(|_| level.orbit.len() > 1)
            {
                for (generator, _) in self.generators.iter().filter(|generator| generator.1 >= depth) {
                    spend(cost)?;
                    if let Some((rest, _)) = self.sift(generator.then(bringer)) {
                        return self.admit(rest, spend);
                    }
                }
            }
        }
        Ok(false)
    }
}
