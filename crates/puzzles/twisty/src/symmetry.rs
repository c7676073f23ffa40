//! Turns and reflections of the whole puzzle, with the pieces repainted so that the solved state stays as it is.

use std::ops::Range;
use std::sync::Arc;

use alcuin_group::Permutation;
use alcuin_puzzle::{RulesError, States, Successors, Symmetry, Weight, Worker};
use itertools::Itertools;

use crate::mechanism::{Mechanism, Move};
use crate::packing::Packing;

/// Those that make each move into a move, and like pieces into like pieces.
pub(crate) struct Symmetries {
    packing: Arc<Packing>,
    all: Vec<Image>,
}

/// What one of them does.
pub(crate) struct Image {
    turn: Permutation,
    /// For each slot, the point whose colour comes to its head.
    sources: Vec<usize>,
    /// For each colour, the one that it becomes.
    repainted: Vec<u16>,
    /// For each move, the place of the one that it becomes.
    pub(crate) moves: Vec<u16>,
}

impl Symmetries {
    pub(crate) fn new(packing: Arc<Packing>) -> Self {
        Self { all: Image::all(&packing.mechanism), packing }
    }
}

impl Image {
    /// The identity comes first.
    pub(crate) fn all(mechanism: &Mechanism) -> Vec<Self> {
        let mirror = mechanism.definition.net.as_ref().and_then(|net| net.mirror.clone());
        mechanism
            .rotations(mirror.as_slice())
            .into_iter()
            .filter_map(|turn| Self::new(mechanism, turn))
            .collect()
    }

    fn new(mechanism: &Mechanism, turn: Permutation) -> Option<Self> {
        let definition = &mechanism.definition;
        let mut repainted = vec![None; definition.class_of.len()];
        for (&old, &new) in turn.apply(&definition.solved).iter().zip(&definition.solved) {
            if *repainted[usize::from(old)].get_or_insert(new) != new {
                return None;
            }
        }
        let back = turn.inverse();
        // Two moves may have one effect, and then so must their images.
        let mut places = mechanism.moves.iter().map(|played| played.effect.clone()).zip(0..).into_group_map();
        let image = |played: &Move| {
            let effect = back.then(&played.effect).then(&turn);
            places.get_mut(&effect)?.pop()
        };
        Some(Self {
            moves: mechanism.moves.iter().map(image).collect::<Option<_>>()?,
            sources: definition.slots.iter().map(|slot| turn[slot.points.start as u16].into()).collect(),
            repainted: repainted.into_iter().collect::<Option<_>>()?,
            turn,
        })
    }

    pub(crate) fn of(&self, colours: &[u16]) -> Vec<u16> {
        self.turn.apply(colours).into_iter().map(|colour| self.repainted[usize::from(colour)]).collect()
    }

    #[inline(always)]
    fn head(&self, colours: &[u16], slot: usize) -> u16 {
        self.repainted[usize::from(colours[self.sources[slot]])]
    }
}

impl Symmetry for Symmetries {
    fn count(&self) -> usize {
        self.all.len()
    }

    fn image(&self, state: &[u64], symmetry: usize) -> Vec<u64> {
        self.packing.pack_colours(&self.all[symmetry].of(&self.packing.colours(state)))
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
