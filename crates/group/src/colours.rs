//! What a group makes of points that have colours, of which several may be alike.
//!
//! The search goes down the chain, and at each level brings a thing of the wanted colour to the level's point. If no
//! colour repeats there is never a choice. Otherwise it may have to turn back, which is rare where the base has the
//! rarest colours first, and can take very long in the worst case.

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
        self.completed(Permutation::identity(from.len()), 0, [from, to], spend)
    }

    /// How many different colourings the members make of this one.
    pub fn colourings<E>(
        &self,
        colours: &[u16],
        spend: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<UBig, E> {
        // The members that keep the colours are a subgroup, with an orbit of its own at each level.
        let mut keepers = UBig::ONE;
        for (depth, level) in self.levels.iter().enumerate() {
            let mut orbit = 1usize;
            for &source in &level.orbit[1..] {
                if colours[usize::from(source)] == colours[usize::from(level.point)] {
                    let begun = self.bringer(depth, source).clone();
                    orbit += usize::from(self.completed(begun, depth + 1, [colours; 2], spend)?.is_some());
                }
            }
            keepers *= orbit;
        }
        Ok(self.order() / keepers)
    }

    /// Follows a member that is right on the points before a level with one that leaves those alone.
    fn completed<E>(
        &self,
        begun: Permutation,
        depth: usize,
        [from, to]: [&[u16]; 2],
        spend: &mut impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Option<Permutation>, E> {
        // Each entry is a member, its level, and how much of that level's orbit has been tried.
        let mut trail = vec![(begun, depth, 0)];
        while let Some((member, depth, tried)) = trail.pop() {
            let Some(level) = self.levels.get(depth) else { return Ok(Some(member)) };
            let fits = |&source: &u16| from[usize::from(member[source])] == to[usize::from(level.point)];
            let Some(skipped) = level.orbit[tried..].iter().position(fits) else { continue };
            if level.orbit.len() == 1 {
                trail.push((member, depth + 1, 0));
                continue;
            }
            spend(from.len())?;
            let next = member.then(self.bringer(depth, level.orbit[tried + skipped]));
            trail.push((member, depth, tried + skipped + 1));
            trail.push((next, depth + 1, 0));
        }
        Ok(None)
    }

    fn bringer(&self, depth: usize, source: u16) -> &Permutation {
        &self.levels[depth].bringers[usize::from(source)].as_ref().expect("it is in the orbit")[0]
    }
}
