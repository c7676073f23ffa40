//! The traits by which a puzzle states its rules.

use alcuin_board::scene;

use crate::packed::Packed;

/// The rules of a puzzle.
pub trait Puzzle: Send + Sync + 'static {
    /// A position. Two states are the same exactly when they pack into the same words.
    type State: Packed + Clone + PartialEq;

    /// What is needed to name a move and to price it.
    type Move;

    /// Where play begins.
    fn start(&self) -> Self::State;

    /// Whether a state solves the puzzle.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Hands each legal move and its result to `visit`, always in the same order.
    fn moves(&self, state: &Self::State, visit: impl FnMut(Self::Move, Self::State));

    /// What the moves have in common. The default promises nothing.
    fn dynamics(&self) -> Dynamics {
        Dynamics::Directed
    }

    /// What is known of the goals beforehand.
    fn goals(&self) -> Goals<Self::State> {
        Goals::ByTest
    }

    /// If moves have costs, the number of decimal places in [`Puzzle::cost`], at most 15.
    fn cost_places(&self) -> Option<u32> {
        None
    }

    /// The cost of a move as a whole number: with two [`Puzzle::cost_places`], 150 means 1.5.
    fn cost(&self, _played: &Self::Move) -> u64 {
        1
    }

    /// At least what it costs to reach a goal from a state, in the units of [`Puzzle::cost`]. A solver uses it to
    /// look at fewer states, and can miss the best solution if it is ever too high. `u64::MAX` says that no goal
    /// can be reached.
    fn lower_bound(&self, _state: &Self::State) -> u64 {
        0
    }

    /// The size of the graph, if it can be foreseen, so that one too large is refused at once.
    fn size(&self) -> Option<Size> {
        None
    }
}

/// What the moves of a puzzle have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dynamics {
    /// Each move is undone by another of the same cost. The graph is undirected.
    Reversible,
    /// Each move goes one layer on, as a peg jump does, so every way to a state has the same length.
    Graded,
    /// Nothing in particular.
    Directed,
}

/// What is known of a puzzle's goals without searching.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goals<State> {
    /// The puzzle asks for no goal.
    None,
    /// This state and no other.
    Only(State),
    /// Whatever passes [`Puzzle::is_goal`].
    ByTest,
}

/// The foreseen size of a state graph.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Size {
    /// The number of states.
    pub states: f64,
    /// About how many moves a state has.
    pub moves_per_state: f64,
}

impl Size {
    /// So many states, each with about so many moves.
    pub fn new(states: f64, moves_per_state: f64) -> Self {
        Self { states, moves_per_state }
    }
}

/// How states and moves are written.
pub trait Notation: Puzzle {
    /// Appends the name of a state. Different states have different names.
    fn write_state(&self, state: &Self::State, out: &mut String);

    /// The state of this name, or the reason why there is none.
    fn parse_state(&self, text: &str) -> Result<Self::State, String>;

    /// The name of a move from this state.
    fn name_move(&self, state: &Self::State, played: &Self::Move) -> String;

    /// Where a state lies in a drawing, with `y` growing downwards, if the puzzle has coordinates of its own.
    fn position(&self, _state: &Self::State) -> Option<[f64; 2]> {
        None
    }

    /// A state drawn in lines of text, if that is clearer than its name.
    fn board(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// A state as shapes. `written` is the state as [`Notation::opening`] and [`Notation::write_step`] write it.
    #[doc(hidden)]
    fn scene(&self, state: &Self::State, _written: Option<&str>) -> Option<scene::Scene> {
        scene::Scene::of_text(&self.board(state)?)
    }

    /// If each state is a cell at its [`Notation::position`], the board that has those cells.
    #[doc(hidden)]
    fn ground(&self) -> Option<scene::Scene> {
        None
    }

    /// For a puzzle whose states forget something that a player sees, such as which of two like blocks is which:
    /// its start, or the one that is given, written with all of it, as a board whose rows are parted by `/`.
    #[doc(hidden)]
    fn opening(&self, _given: Option<&str>) -> Option<String> {
        None
    }

    /// The name of the move from a state that is written so to `next`, and `next` written likewise.
    #[doc(hidden)]
    fn write_step(&self, _written: &str, _next: &Self::State) -> Option<(String, String)> {
        None
    }
}

/// A numbering of all legal states from zero, without gaps.
pub trait Ranked: Puzzle {
    /// The number of legal states, or `u64::MAX` if there are more.
    fn rank_count(&self) -> u64;

    /// The number of a state.
    fn rank(&self, state: &Self::State) -> u64;

    /// The state with this number.
    fn unrank(&self, rank: u64) -> Self::State;

    /// [`Puzzle::moves`] from rank to rank, for a puzzle that can do it faster than by way of states.
    #[inline(always)]
    fn ranked_moves(&self, rank: u64, mut visit: impl FnMut(Self::Move, u64)) {
        self.moves(
            &self.unrank(rank),
            #[inline(always)]
            |played, next| visit(played, self.rank(&next)),
        );
    }

    /// A way to append the ranks that the moves from many ranks lead to, if it is faster than one at a time.
    #[doc(hidden)]
    fn batched_moves(&self) -> Option<impl Fn(&[u64], &mut Vec<u64>)> {
        None::<fn(&[u64], &mut Vec<u64>)>
    }
}
