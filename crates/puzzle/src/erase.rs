//! Turns a typed puzzle into [`Rules`].

use std::ops::Range;
use std::sync::Arc;

use crate::{
    Goals, Notation, Outline, Packed, Ranked, Ranking, Rules, RulesError, States, Successors, Worker,
};

/// The rules of a puzzle, for any engine.
pub fn erase<P: Notation>(puzzle: P) -> Arc<dyn Rules> {
    Arc::new(Erased::new(Arc::new(puzzle), None))
}

/// The rules of a puzzle together with its ranking.
pub fn erase_ranked<P: Notation + Ranked>(puzzle: P) -> Arc<dyn Rules> {
    let puzzle = Arc::new(puzzle);
    Arc::new(Erased::new(puzzle.clone(), Some(Box::new(Typed(puzzle)))))
}

struct Erased<P> {
    puzzle: Arc<P>,
    outline: Outline,
    ranking: Option<Box<dyn Ranking>>,
}

struct Typed<P>(Arc<P>);

fn packed(state: &impl Packed) -> Vec<u64> {
    let mut words = Vec::new();
    state.pack(&mut words);
    words
}

fn unpacked<State: Packed>(mut words: &[u64]) -> State {
    State::unpack(&mut words)
}

impl<P: Notation> Erased<P> {
    fn new(puzzle: Arc<P>, ranking: Option<Box<dyn Ranking>>) -> Self {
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
        Self { puzzle, outline, ranking }
    }
}

impl<P: Notation> Rules for Erased<P> {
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

    fn opening(&self, given: Option<&str>) -> Option<String> {
        self.puzzle.opening(given)
    }

    fn retell(&self, written: &str, next: &[u64]) -> Option<(String, String)> {
        self.puzzle.retell(written, &unpacked(next))
    }

    fn lower_bound(&self, state: &[u64]) -> u64 {
        self.puzzle.lower_bound(&unpacked(state))
    }

    fn ranking(&self) -> Option<&dyn Ranking> {
        self.ranking.as_deref()
    }
}

impl<P: Notation> Worker for Typed<P> {
    fn expand(
        &mut self,
        states: &States,
        range: Range<usize>,
        out: &mut Successors,
    ) -> Result<(), RulesError> {
        let puzzle = &*self.0;
        let has_costs = puzzle.cost_places().is_some();
        out.clear();
        for (place, index) in (0..).zip(range) {
            let (state, before) = (unpacked(states.get(index)), out.states.len());
            puzzle.moves(&state, |played, next| {
                out.states.push_with(|words| next.pack(words));
                out.costs.extend(has_costs.then(|| puzzle.cost(&played)));
            });
            out.counts.push((out.states.len() - before) as u32);
            out.goals.extend(puzzle.is_goal(&state).then_some(place));
        }
        Ok(())
    }
}

impl<P: Notation + Ranked> Ranking for Typed<P> {
    fn count(&self) -> u64 {
        self.0.rank_count()
    }

    fn rank(&self, state: &[u64]) -> u64 {
        self.0.rank(&unpacked(state))
    }

    fn unrank(&self, rank: u64) -> Vec<u64> {
        packed(&self.0.unrank(rank))
    }

    fn write_state(&self, rank: u64, out: &mut String) {
        self.0.write_state(&self.0.unrank(rank), out);
    }

    fn expand(&self, ranks: Range<u64>, out: &mut Successors) {
        let puzzle = &*self.0;
        let (has_costs, by_test) = (puzzle.cost_places().is_some(), puzzle.goals() == Goals::ByTest);
        out.clear();
        for (place, rank) in (0..).zip(ranks) {
            let before = out.states.len();
            puzzle.ranked_moves(rank, |played, next| {
                out.states.push(&[next]);
                out.costs.extend(has_costs.then(|| puzzle.cost(&played)));
            });
            out.counts.push((out.states.len() - before) as u32);
            out.goals.extend((by_test && puzzle.is_goal(&puzzle.unrank(rank))).then_some(place));
        }
    }
}
