//! Playing a designer's own moves, and holding them against the best.

mod game;
mod json;
mod request;
mod text;
mod verify;

use std::fmt;

use alcuin_family::solve::Task;
use alcuin_source::{Error, Source, Subject};

use self::game::Game;
pub(crate) use self::json::Json;
pub use self::request::ReplayOptions;
use self::request::Request;
pub(crate) use self::verify::verify;
use crate::allowance::Allowance;
use crate::solve::{require_fixed_goals, solve_task};
use crate::{Solution, SolveOptions};

/// What came of some moves. It displays as the text that `alcuin replay` prints.
#[derive(Clone)]
pub struct Replay {
    subject: Subject,
    request: Request,
    task: Task,
    game: Game,
    best: Solution,
    turning: Turning<Solution>,
}

/// The searches that tell where a game was lost, each with the number of moves after which it began.
#[derive(Clone)]
struct Turning<Search> {
    /// The last that found a solution.
    winnable: Option<(usize, Search)>,
    /// The first that showed that there is none.
    lost: Option<(usize, Search)>,
    /// Why one between them is undecided.
    remedy: Option<String>,
}

/// Plays some moves from the start.
pub fn replay(source: &Source, moves: &str, options: &ReplayOptions) -> Result<Replay, Error> {
    replay_subject(&source.open()?.single()?.subject()?, moves, options)
}

pub(crate) fn replay_subject(
    subject: &Subject,
    moves: &str,
    options: &ReplayOptions,
) -> Result<Replay, Error> {
    let moves = alcuin_formats::pasted(moves);
    let request = Request { moves, budget: options.budget };
    run(subject, request).map_err(|error| error.about(&subject.about().label))
}

fn run(subject: &Subject, request: Request) -> Result<Replay, Error> {
    require_fixed_goals(subject)?;
    let task = subject.task()?;
    let game = Game::play(subject, &task, &request.moves)?;
    let allowance = Allowance::new(request.budget);
    let budget = allowance.share(if game.is_solved() { 1 } else { 2 });
    let best = solve_task(subject, task.clone(), &SolveOptions::new().budget(budget))?;
    let mut turning = Turning { winnable: None, lost: None, remedy: None };
    if !game.is_solved() && best.solvable() != Some(false) {
        let search = |moves| {
            let options = SolveOptions::new().any(true).budget(allowance.share(2));
            solve_task(subject, game.task_after(moves, &task), &options)
        };
        turning.narrow(game.length(), best.solvable(), search)?;
    }
    Ok(Replay { subject: subject.clone(), request, task, game, best, turning })
}

impl Turning<Solution> {
    /// Once a game is lost it stays lost, so after a look at its end, halving finds the move.
    fn narrow(
        &mut self,
        length: usize,
        is_solvable: Option<bool>,
        search: impl Fn(usize) -> Result<Solution, Error>,
    ) -> Result<(), Error> {
        let mut open = usize::from(is_solvable == Some(true))..length + 1;
        let mut moves = length;
        while open.contains(&moves) {
            let solution = search(moves)?;
            match solution.solvable() {
                Some(true) => {
                    open.start = moves + 1;
                    self.winnable = Some((moves, solution));
                }
                Some(false) => {
                    open.end = moves;
                    self.lost = Some((moves, solution));
                }
                None => {
                    self.remedy = solution.remedy();
                    break;
                }
            }
            moves = open.start.midpoint(open.end);
        }
        Ok(())
    }
}

impl<Search> Turning<Search> {
    fn last_winnable(&self, is_solvable: Option<bool>) -> Option<usize> {
        self.winnable.as_ref().map(|search| search.0).or((is_solvable == Some(true)).then_some(0))
    }

    /// `is_solvable` is what is known of the start.
    fn losing_move(&self, is_solvable: Option<bool>) -> Option<usize> {
        let (lost, _) = self.lost.as_ref()?;
        (self.last_winnable(is_solvable)? == lost.checked_sub(1)?).then_some(*lost)
    }

    fn is_winnable(&self, game: &Game, is_solvable: Option<bool>) -> Option<bool> {
        if game.is_solved() || self.last_winnable(is_solvable) == Some(game.length()) {
            Some(true)
        } else {
            (self.lost.is_some() || is_solvable == Some(false)).then_some(false)
        }
    }
}

impl Replay {
    /// The first move that is not legal, counted from 1. The game ends before it.
    pub fn illegal_move(&self) -> Option<usize> {
        self.game.illegal.as_ref().map(|_| self.game.length() + 1)
    }

    /// Whether every move is legal, and the last ends at a goal.
    pub fn is_solved(&self) -> bool {
        self.game.is_solved()
    }

    /// The number of legal moves.
    pub fn length(&self) -> usize {
        self.game.length()
    }

    /// Whether the moves solve the puzzle and no others do it better, unless that is undecided.
    pub fn is_best(&self) -> Option<bool> {
        if !self.is_solved() {
            return Some(false);
        }
        self.best.is_matched_by(&self.game.size())
    }

    /// The best solution from the start.
    pub fn best(&self) -> &Solution {
        &self.best
    }

    /// The move after which no goal could be reached any more, counted from 1, if one is known.
    pub fn losing_move(&self) -> Option<usize> {
        self.turning.losing_move(self.best.solvable())
    }

    /// Whether the best solution is known, and whether and where the game was lost.
    pub fn is_decided(&self) -> bool {
        self.remedy().is_none()
    }

    /// Whatever was skipped or had to be guessed when the source was read.
    pub fn warnings(&self) -> &[String] {
        self.best.warnings()
    }

    fn is_winnable(&self) -> Option<bool> {
        self.turning.is_winnable(&self.game, self.best.solvable())
    }

    /// Why something is undecided, and what would settle it.
    pub(crate) fn remedy(&self) -> Option<String> {
        self.best.remedy_for_best().or_else(|| self.turning.remedy.clone())
    }
}

impl fmt::Debug for Replay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Replay")
            .field("subject", &self.subject)
            .field("length", &self.length())
            .field("is_solved", &self.is_solved())
            .finish()
    }
}
