//! One form for all the images of a position.

use alcuin_puzzle::{Cells, Symmetric, ones};
use itertools::Itertools;
use wide::f64x2;

use crate::layout::set_of;
use crate::rules::Pegs;
use crate::sieve::Sieve;
use crate::symmetry::{Images, LANES, Lanes, Symmetries};

impl<Set: Cells> Pegs<Set> {
    /// The image under each symmetry, and then the position itself in any spare places.
    pub(crate) fn all_images(&self, pegs: Set) -> [Set; LANES] {
        self.images().symmetries.images(pegs).0
    }

    #[inline]
    fn images(&self) -> &Images<Set> {
        self.images.get_or_init(|| {
            let symmetries = Symmetries::new(&self.layout, &[self.layout.start, self.layout.finish]);
            let lines = self.layout.jumps().into_iter().filter(|[from, _, to]| from < to).collect_vec();
            let group = |lines: &[[u32; 3]]| {
                let both_ways =
                    (0..).zip(lines).flat_map(|(bit, &[a, b, c])| [(bit, [a, b, c]), (64 + bit, [c, b, a])]);
                let flipped = |line: usize| {
                    symmetries.images(lines.get(line).map_or(Set::default(), |&line| set_of(line)))
                };
                (Sieve::new(self.layout.board.cell_count(), both_ways), std::array::from_fn(flipped))
            };
            Images { lines: lines.chunks(64).map(group).collect(), symmetries }
        })
    }
}

impl<Set: Cells> Symmetric for Pegs<Set> {
    fn symmetry_count(&self) -> usize {
        self.images().symmetries.count
    }

    fn image(&self, &pegs: &Set, symmetry: usize) -> Set {
        self.images().symmetries.images(pegs).0[symmetry]
    }

    /// The images of a jump's result are those of the position, each with three cells flipped.
    #[inline(always)]
    fn least_moves(&self, &pegs: &Set, mut visit: impl FnMut(Set)) {
        let Images { symmetries, lines } = self.images();
        let images = symmetries.images(pegs);
        let floats = images.floats().map(|pair| pair | f64x2::ONE);
        for (sieve, flipped) in lines {
            let legal = sieve.legal(pegs);
            let legal = ones(legal as u64 | (legal >> 64) as u64).map(|line| &flipped[line as usize % 64]);
            if !symmetries.is_short {
                legal.for_each(|flipped| visit(images.flipped(flipped).least()));
                continue;
            }
            for [a, b, c, d] in legal.map(Lanes::floats) {
                let least =
                    (a ^ floats[0]).fast_min(b ^ floats[1]).fast_min((c ^ floats[2]).fast_min(d ^ floats[3]));
                let least = least.fast_min(f64x2::splat(least.to_array()[1])) ^ f64x2::ONE;
                visit(Set::narrow(least.to_array()[0].to_bits().into()));
            }
        }
    }

    #[inline(always)]
    fn fixing(&self, &pegs: &Set) -> usize {
        let symmetries = &self.images().symmetries;
        symmetries.images(pegs).0.iter().filter(|&&image| image == pegs).count() - (LANES - symmetries.count)
    }
}
