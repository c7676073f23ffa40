//! A replay for people.

use std::fmt::{self, Formatter};

use alcuin_graph::escape::terminal;
use alcuin_report::write_wrapped;
use itertools::Itertools;

use super::Replay;
use crate::text::sentence;

impl fmt::Display for Replay {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.subject.about().heading())?;
        let say = |out: &mut Formatter, sentence: &str| write_wrapped(out, "", &terminal(sentence));
        say(out, &self.outcome())?;
        if !self.is_solved() {
            self.write_board(out, self.game.length())?;
        }
        if let Some(prospect) = self.prospect() {
            say(out, &prospect)?;
        }
        if let Some(number) = self.losing_move().filter(|&number| number < self.game.length()) {
            self.write_board(out, number)?;
        }
        if let Some(comparison) = self.comparison() {
            say(out, &comparison)?;
        }
        if self.is_solved() && self.is_best() == Some(false) {
            write_wrapped(out, "  ", &terminal(&self.best.in_one_line()))?;
        }
        self.remedy().map_or(Ok(()), |remedy| say(out, &sentence(&remedy)))
    }
}

impl Replay {
    fn moves(&self, count: impl fmt::Display) -> String {
        self.subject.about().wording.moves(count)
    }

    /// Such as "push 3".
    fn numbered(&self, number: usize) -> String {
        format!("{} {number}", self.subject.about().wording.move_noun)
    }

    /// Such as "7 moves at a cost of 9".
    fn extent(&self) -> String {
        let cost = self.task.has_costs().then(|| format!(" at a cost of {}", self.game.cost()));
        self.moves(self.length()) + &cost.unwrap_or_default()
    }

    fn outcome(&self) -> String {
        match &self.game.illegal {
            Some(illegal) => sentence(&format!(
                "{}, `{:.200}`, is not legal: {}",
                self.numbered(self.length() + 1),
                illegal.text,
                illegal.reason
            )),
            None if self.is_solved() => format!("The moves are legal, and solve it in {}.", self.extent()),
            None => format!("The moves are legal, but it is not solved after {}.", self.extent()),
        }
    }

    /// Whether the game was won too soon, can still be won, or was lost.
    fn prospect(&self) -> Option<String> {
        let losing = self.losing_move().map(|number| {
            let name = &self.game.steps[number].name;
            sentence(&format!(
                "{}, `{name}`, lost the game: no goal can be reached after it",
                self.numbered(number)
            ))
        });
        let early = self.game.first_goal.filter(|&moves| moves < self.length());
        let early =
            early.map(|moves| format!("It was solved after {}, and play went on.", self.moves(moves)));
        let last = match self.is_winnable() {
            _ if self.is_solved() || self.best.solvable() == Some(false) => None,
            _ if losing.is_some() => losing,
            Some(true) => Some("A goal can still be reached from there.".into()),
            Some(false) => {
                Some("No goal can be reached from there, but it is undecided which move lost.".into())
            }
            None => Some("It is undecided whether a goal can still be reached from there.".into()),
        };
        [early, last].into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
    }

    fn comparison(&self) -> Option<String> {
        let has_costs = self.task.has_costs();
        if self.best.solvable() == Some(false) {
            return Some("It cannot be solved from the start, whatever the moves.".into());
        }
        if self.is_best() == Some(true) {
            return Some(
                if has_costs { "No solution is cheaper." } else { "No solution is shorter." }.into(),
            );
        }
        let found = self.best.size()?;
        let which = if self.best.is_optimal() { "The best solution" } else { "Another solution" };
        let (extent, excess) = match found.cost {
            Some(cost) => (format!("costs {cost}"), format!("{} less", self.game.cost() - cost)),
            None => {
                let fewer =
                    usize::try_from(&found.length).map_or(0, |best| self.length().saturating_sub(best));
                (format!("takes {}", self.moves(&found.length)), format!("{fewer} fewer"))
            }
        };
        match self.is_best() {
            Some(false) if self.is_solved() => Some(format!("{which} {extent}, which is {excess}:")),
            _ if self.best.is_optimal() => Some(format!("{which} {extent}.")),
            _ => None,
        }
    }

    /// The state after so many moves.
    fn write_board(&self, out: &mut Formatter, moves: usize) -> fmt::Result {
        let step = &self.game.steps[moves];
        let board = self.task.board(step).unwrap_or_else(|| self.task.name(step));
        writeln!(out, "\n  {}\n", board.lines().map(|row| terminal(row.trim_end())).join("\n  "))
    }
}
