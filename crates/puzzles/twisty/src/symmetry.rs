//! Turns and reflections of the whole puzzle, with the pieces repainted so that the solved state stays as it is.

use std::ops::Range;
use std::sync::Arc;

use alcuin_group::Permutation;
use alcuin_puzzle::{RulesError, States, Successors, Symmetry, Weight, Worker};
use itertools::Itertools;

use crate::mechanism::Mechanism;
use crate::rules::Packing;

/// Those that make each move into a move, and like pieces into like pieces.
pub(crate) struct Symmetries {
    packing: Arc<Packing>,
    all: Vec<Image>,
}

struct Image {
    /// For each slot, the point whose colour comes to its head.
    sources: Vec<usize>,
    /// For each colour, the one that it becomes.
    repainted: Vec<u16>,
}

impl Symmetries {
    pub(crate) fn new(packing: Arc<Packing>) -> Self {
        let mechanism = &packing.mechanism;
        let mirror = mechanism.definition.net.as_ref().and_then(|net| net.mirror.clone());
        let all = mechanism
            .rotations(mirror.as_slice())
            .iter()
            .filter_map(|turn| Image::new(mechanism, turn))
            .collect();
        Self { packing, all }
    }
}

impl Image {
    fn new(mechanism: &Mechanism, turn: &Permutation) -> Option<Self> {
        let definition = &mechanism.definition;
        let mut repainted = vec![None; definition.class_of.len()];
        for (&old, &new) in turn.apply(&definition.solved).iter().zip(&definition.solved) {
            if *repainted[usize::from(old)].get_or_insert(new) != new {
                return None;
            }
        }
        let back = turn.inverse();
        let effects = mechanism.moves.iter().map(|played| played.effect.clone());
        let keeps_moves =
            effects.clone().map(|effect| back.then(&effect).then(turn)).counts() == effects.counts();
        keeps_moves.then_some(Self {
            sources: definition.slots.iter().map(|slot| turn[slot.points.start as u16].into()).collect(),
            repainted: repainted.into_iter().collect::<Option<_>>()?,
        })
    }

    #[inline(always)]
    fn head(&self, colours: &[u16], slot: usize) -> u16 {
        self.repainted[usize::from(colours[self.sources[slot]])]
    }

    fn heads(&self, colours: &[u16]) -> Vec<u16> {
        (0..self.sources.len()).map(|slot| self.head(colours, slot)).collect()
    }
}

impl Symmetry for Symmetries {
    fn count(&self) -> usize {
        self.all.len()
    }

    fn image(&self, state: &[u64], symmetry: usize) -> Vec<u64> {
        self.packing.pack_heads(&self.all[symmetry].heads(&self.packing.colours(state)))
    }

    fn weigh(&self, states: &States, kept: &[usize]) -> Weight {
        let mut colours = self.packing.mechanism.definition.solved.clone();
        let mut sum = Weight::default();
        for state in states.iter() {
            self.packing.unpack_into(state, &mut colours);
            let fixes = |&&symmetry: &&usize| {
                let mut fields = self.packing.fields.iter().enumerate();
                fields.all(|(slot, field)| self.all[symmetry].head(&colours, slot) == field.read(state))
            };
            let fixing = kept.iter().filter(fixes).count().max(1);
            sum.images += (kept.len() / fixing) as u64;
            sum.fixings += fixing as u64;
        }
        sum
    }

    fn worker<'a>(&'a self, kept: &'a [usize]) -> Box<dyn Worker + 'a> {
        let solved = &self.packing.mechanism.definition.solved;
        // The identity counts even if it is not listed.
        let images = std::iter::once(0).chain(kept.iter().copied()).unique().map(|number| &self.all[number]);
        Box::new(Folder {
            packing: &self.packing,
            images: images.collect(),
            colours: solved.clone(),
            moved: solved.clone(),
            least: Vec::new(),
        })
    }
}

struct Folder<'a> {
    packing: &'a Packing,
    images: Vec<&'a Image>,
    colours: Vec<u16>,
    moved: Vec<u16>,
    least: Vec<&'a Image>,
}

impl<'a> Folder<'a> {
    /// The image of `moved` whose heads come first in order. The first slot or two leave few in the running.
    fn least_image(&mut self) -> &'a Image {
        self.least.clone_from(&self.images);
        for slot in 0..self.packing.fields.len() {
            if self.least.len() == 1 {
                break;
            }
            let lowest = self.least.iter().map(|image| image.head(&self.moved, slot)).min();
            self.least.retain(|image| Some(image.head(&self.moved, slot)) == lowest);
        }
        self.least[0]
    }
}

impl Worker for Folder<'_> {
    fn expand(
        &mut self,
        states: &States,
        range: Range<usize>,
        out: &mut Successors,
    ) -> Result<(), RulesError> {
        let packing = self.packing;
        let mut next = vec![0; packing.width];
        out.clear();
        for (place, index) in (0..).zip(range) {
            let state = states.get(index);
            packing.unpack_into(state, &mut self.colours);
            for played in &packing.mechanism.moves {
                for (colour, &source) in self.moved.iter_mut().zip(played.effect.sources()) {
                    *colour = self.colours[usize::from(source)];
                }
                let image = self.least_image();
                for (slot, field) in packing.fields.iter().enumerate() {
                    field.write(&mut next, image.head(&self.moved, slot));
                }
                out.states.push(&next);
            }
            out.counts.push(packing.mechanism.moves.len() as u32);
            out.goals.extend((*state == packing.solved).then_some(place));
        }
        Ok(())
    }
}
