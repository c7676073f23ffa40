//! Turns a typed puzzle into [`Rules`].

use std::sync::Arc;

use crate::scene::Scene;
use crate::traits::{Goals, Notation, Ranked};
use crate::typed::{Typed, packed, unpacked};
use crate::{
    BlockLayout, Blockwise, Outline, Packed, Ranking, Rules, RulesError, Symmetric, Symmetry, Worker,
};

/// The rules of a puzzle, for any engine.
pub fn erase<P: Notation>(puzzle: P) -> Arc<dyn Rules> {
    Arc::new(Rulebook::new(puzzle))
}

/// The rules of a puzzle together with its ranking.
pub fn erase_ranked<P: Notation + Ranked>(puzzle: P) -> Arc<dyn Rules> {
    Arc::new(Rulebook::new(puzzle).ranked())
}

/// A puzzle, with those of its optional traits that the engines are to use.
#[must_use]
pub struct Rulebook<P> {
    puzzle: Arc<P>,
    outline: Outline,
    ranking: Option<Box<dyn Ranking>>,
    symmetry: Option<Box<dyn Symmetry>>,
    blocks: Option<Box<dyn BlockLayout>>,
}

impl<P: Notation> Rulebook<P> {
    /// The puzzle, with none of them.
    pub fn new(puzzle: P) -> Self {
        let outline = Outline {
            start: packed(&puzzle.start()),
            goals: match puzzle.goals() {
                Goals::None => Goals::None,
                Goals::Only(goal) => Goals::Only(packed(&goal)),
                Goals::ByTest => Goals::ByTest,
            },
            dynamics: puzzle.dynamics(),
            cost_places: puzzle.cost_places(),
            width: P::State::WORDS,
            size: puzzle.size(),
        };
        Self { puzzle: puzzle.into(), outline, ranking: None, symmetry: None, blocks: None }
    }

    /// Lets a census keep two bits for each rank.
    pub fn ranked(self) -> Self
    where
        P: Ranked,
    {
        Self { ranking: Some(Box::new(Typed(self.puzzle.clone()))), ..self }
    }

    /// Lets a census keep one state of each class.
    pub fn symmetric(self) -> Self
    where
        P: Symmetric,
    {
        Self { symmetry: Some(Box::new(Typed(self.puzzle.clone()))), ..self }
    }

    /// Lets a census move whole words of states.
    pub fn blockwise(self) -> Self
    where
        P: Blockwise,
    {
        Self { blocks: Some(Box::new(Typed(self.puzzle.clone()))), ..self }
    }
}

impl<P: Notation> Rules for Rulebook<P> {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn worker(&self) -> Result<Box<dyn Worker + '_>, RulesError> {
        Ok(Box::new(Typed(self.puzzle.clone())))
    }

    fn write_state(&self, state: &[u64], out: &mut String) {
        self.puzzle.write_state(&unpacked(state), out);
    }

    fn parse_state(&self, text: &str) -> Result<Vec<u64>, String> {
        self.puzzle.parse_state(text).map(|state| packed(&state))
    }

    fn name_moves(&self, state: &[u64]) -> Vec<String> {
        let (state, mut names) = (unpacked(state), Vec::new());
        self.puzzle.moves(&state, |played, _| names.push(self.puzzle.name_move(&state, &played)));
        names
    }

    fn position(&self, state: &[u64]) -> Option<[f64; 2]> {
        self.puzzle.position(&unpacked(state))
    }

    fn board(&self, state: &[u64]) -> Option<String> {
        self.puzzle.board(&unpacked(state))
    }

    fn scene(&self, state: &[u64], written: Option<&str>) -> Option<Scene> {
        self.puzzle.scene(&unpacked(state), written)
    }

    fn ground(&self) -> Option<Scene> {
        self.puzzle.ground()
    }

    fn opening(&self, given: Option<&str>) -> Option<String> {
        self.puzzle.opening(given)
    }

    fn write_step(&self, written: &str, next: &[u64]) -> Option<(String, String)> {
        self.puzzle.write_step(written, &unpacked(next))
    }

    fn lower_bound(&self, state: &[u64]) -> u64 {
        self.puzzle.lower_bound(&unpacked(state))
    }

    fn ranking(&self) -> Option<&dyn Ranking> {
        self.ranking.as_deref()
    }

    fn symmetry(&self) -> Option<&dyn Symmetry> {
        self.symmetry.as_deref()
    }

    fn blocks(&self) -> Option<&dyn BlockLayout> {
        self.blocks.as_deref()
    }
}
