//! A mechanism as engines see it.
//!
//! A packed state has a field of bits for each slot, which holds the colour on its head, counted from the first colour
//! of its orbit. No field crosses from one word to the next.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use alcuin_family::Budget;
use alcuin_puzzle::scene::Scene;
use alcuin_puzzle::{
    BlockLayout, Dynamics, Goals, Outline, Ranking, Rules, RulesError, Size, States, Successors, Symmetry,
    Worker,
};

use crate::count::Numbering;
use crate::mechanism::Mechanism;
use crate::packing::Packing;
use crate::scene;
use crate::symmetry::Symmetries;

/// The steps that may go on foreseeing the number of states.
const A_GLANCE: u64 = 300_000_000;

pub(crate) struct Twisty {
    packing: Arc<Packing>,
    outline: Outline,
    numbering: Option<Numbering>,
    symmetries: OnceLock<Symmetries>,
}

impl Twisty {
    pub(crate) fn new(packing: Arc<Packing>) -> Self {
        let outline = Outline {
            start: packing.solved.clone(),
            goals: Goals::Only(packing.solved.clone()),
            dynamics: Dynamics::Reversible,
            cost_places: None,
            width: Some(packing.width),
            size: size(&packing.mechanism, &packing.mechanism.definition.solved),
        };
        Self { packing, outline, numbering: None, symmetries: OnceLock::new() }
    }
}

/// That of the graph which these colours can reach.
fn size(mechanism: &Mechanism, colours: &[u16]) -> Option<Size> {
    let mut budget = Budget::steps(A_GLANCE);
    let chain = mechanism.probable_chain(colours, &mut budget).ok()?;
    let states = chain.colourings(colours, &mut |steps| budget.spend(10 * steps)).ok()?;
    Some(Size::new(states.to_f64().value(), mechanism.moves.len() as f64))
}

impl Rules for Twisty {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn worker(&self) -> Result<Box<dyn Worker + '_>, RulesError> {
        let colours = self.packing.mechanism.definition.solved.clone();
        Ok(Box::new(Turner { packing: &self.packing, colours }))
    }

    fn write_state(&self, state: &[u64], out: &mut String) {
        self.packing.write_state(state, out);
    }

    fn parse_state(&self, text: &str) -> Result<Vec<u64>, String> {
        Ok(self.packing.pack_heads(&self.packing.names.read(&self.packing.mechanism.definition, text)?))
    }

    fn name_moves(&self, _: &[u64]) -> Vec<String> {
        self.packing.mechanism.moves.iter().map(|played| played.name.clone()).collect()
    }

    fn board(&self, state: &[u64]) -> Option<String> {
        Some(scene::board(
            &self.packing.mechanism.definition,
            &self.packing.names,
            &self.packing.heads(state),
        ))
    }

    fn scene(&self, state: &[u64], _: Option<&str>) -> Option<Scene> {
        Some(scene::scene(
            &self.packing.mechanism.definition,
            &self.packing.names,
            &self.packing.heads(state),
        ))
    }

    fn ranking(&self) -> Option<&dyn Ranking> {
        Some(self.numbering.as_ref()?)
    }

    fn symmetry(&self) -> Option<&dyn Symmetry> {
        let symmetries = self.symmetries.get_or_init(|| Symmetries::new(self.packing.clone()));
        (symmetries.count() > 1).then_some(symmetries)
    }

    fn blocks(&self) -> Option<&dyn BlockLayout> {
        Some(self.numbering.as_ref()?.layout.as_ref()?)
    }

    fn confined_to(&self, start: &[u64]) -> Option<Arc<dyn Rules>> {
        let colours = self.packing.colours(start);
        let size = if *start == self.outline.start {
            self.outline.size
        } else {
            size(&self.packing.mechanism, &colours)
        };
        Some(Arc::new(Self {
            packing: self.packing.clone(),
            outline: Outline { start: start.into(), size, ..self.outline.clone() },
            numbering: Numbering::new(self.packing.clone(), &colours, size?.states),
            symmetries: OnceLock::new(),
        }))
    }
}

struct Turner<'a> {
    packing: &'a Packing,
    colours: Vec<u16>,
}

impl Worker for Turner<'_> {
    fn expand(
        &mut self,
        states: &States,
        range: Range<usize>,
        out: &mut Successors,
    ) -> Result<(), RulesError> {
        let Self { packing, colours } = self;
        out.clear();
        for (place, index) in (0..).zip(range) {
            let state = states.get(index);
            packing.unpack_into(state, colours);
            for changes in &packing.changes {
                out.states.push_with(|words| {
                    let first = words.len();
                    words.extend_from_slice(state);
                    let next = &mut words[first..];
                    for change in changes {
                        change.field.write(next, colours[change.source]);
                    }
                });
            }
            out.counts.push(packing.changes.len() as u32);
            out.goals.extend((*state == packing.solved).then_some(place));
        }
        Ok(())
    }
}
