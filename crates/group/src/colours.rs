//! What a group makes of points that have colours, of which several may be alike.
//!
//! The search goes down the chain, and at each level brings a thing of the wanted colour to the level's point. If no
//! colour repeats there is never a choice. Otherwise it turns back as soon as some orbit of the next level has the
//! wrong colours. That is rare where the base has the rarest colours first, but in the worst case it takes very long.

use dashu_int::UBig;

use crate::{Chain, Permutation};

impl Chain {
    /// A member that makes one colouring into another, if there is one.
    pub fn carrier<E>(
        &self,
        from: &[u16],
        to: &[u16],
        spend: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Option<Permutation>, E> {
        Search::new(self, from, to).completed(Permutation::identity(from.len()), 0, spend)
    }

    /// How many different colourings the members make of this one.
    pub fn colourings<E>(
        &self,
        colours: &[u16],
        spend: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<UBig, E> {
        // The members that keep the colours are a subgroup, with an orbit of its own at each level.
        let search = Search::new(self, colours, colours);
        let mut keepers = UBig::ONE;
        for (depth, level) in self.levels.iter().enumerate() {
            let mut orbit = 1usize;
            for &source in &level.orbit[1..] {
                if colours[usize::from(source)] == colours[usize::from(level.point)] {
                    let begun = self.bringer(depth, source).clone();
                    orbit += usize::from(search.completed(begun, depth + 1, spend)?.is_some());
                }
            }
            keepers *= orbit;
        }
        Ok(self.order() / keepers)
    }

    fn bringer(&self, depth: usize, source: u16) -> &Permutation {
        &self.levels[depth].bringers[usize::from(source)].as_ref().expect("it is in the orbit")[0]
    }
}

struct Search<'a> {
    chain: &'a Chain,
    from: &'a [u16],
    to: &'a [u16],
    /// For each level, and one beyond the last: for each point, a point that stands for its orbit under that level.
    orbits: Vec<Vec<u16>>,
}

impl<'a> Search<'a> {
    fn new(chain: &'a Chain, from: &'a [u16], to: &'a [u16]) -> Self {
        let mut orbits = vec![Permutation::identity(from.len()).sources().to_vec()];
        for depth in (0..chain.levels.len()).rev() {
            let mut own = orbits[orbits.len() - 1].clone();
            for (generator, _) in chain.generators.iter().filter(|generator| generator.1 == depth) {
                for (point, &source) in generator.sources().iter().enumerate() {
                    let (kept, lost) = (own[point], own[usize::from(source)]);
                    if kept != lost {
                        own = own.iter().map(|&orbit| if orbit == lost { kept } else { orbit }).collect();
                    }
                }
            }
            orbits.push(own);
        }
        orbits.reverse();
        Self { chain, from, to, orbits }
    }

    /// Follows a member that is right on the points before a level with one that leaves those alone.
    fn completed<E>(
        &self,
        begun: Permutation,
        depth: usize,
        spend: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Option<Permutation>, E> {
        // Each entry is a member, its level, and how much of that level's orbit has been tried.
        let mut trail = Vec::from_iter(self.may_fit(&begun, depth).then_some((begun, depth, 0)));
        while let Some((member, depth, tried)) = trail.pop() {
            let Some(level) = self.chain.levels.get(depth) else { return Ok(Some(member)) };
            let fits =
                |&source: &u16| self.from[usize::from(member[source])] == self.to[usize::from(level.point)];
            let Some(skipped) = level.orbit[tried..].iter().position(fits) else { continue };
            if level.orbit.len() == 1 {
                trail.push((member, depth + 1, 0));
                continue;
            }
            spend(2 * self.from.len())?;
            let next = member.then(self.chain.bringer(depth, level.orbit[tried + skipped]));
            trail.push((member, depth, tried + skipped + 1));
            trail.extend(self.may_fit(&next, depth + 1).then_some((next, depth + 1, 0)));
        }
        Ok(None)
    }

    /// If this is false, some orbit of a level has other colours after the member than are wanted on it. Sums that
    /// agree by chance cost only time.
    fn may_fit(&self, member: &Permutation, depth: usize) -> bool {
        let weight = |orbit: u16, colour: u16| {
            let spread = (u64::from(orbit) << 16 | u64::from(colour)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            (spread ^ spread >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
        };
        let mut difference = 0u64;
        for ((&orbit, &source), &wanted) in self.orbits[depth].iter().zip(member.sources()).zip(self.to) {
            difference = difference.wrapping_add(weight(orbit, self.from[usize::from(source)]));
            difference = difference.wrapping_sub(weight(orbit, wanted));
        }
        difference == 0
    }
}
