//! A solution for people.

use std::fmt::{self, Formatter};

use alcuin_family::solve::{Route, Solved, Step, UBig};
use alcuin_family::solving::Finding;
use alcuin_graph::escape::terminal;
use alcuin_graph::words::{counted, grouped};
use alcuin_report::{large, write_wrapped};
use itertools::Itertools;

use super::{Solution, expert};
use crate::table::write_table;

impl fmt::Display for Solution {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.subject.heading())?;
        self.sentences().iter().try_for_each(|sentence| write_wrapped(out, "", &terminal(sentence)))?;
        if let Some(solved) = self.solved() {
            match self.options.all && !solved.listed.is_empty() {
                true => solved
                    .listed
                    .iter()
                    .try_for_each(|route| self.write_moves(route, self.options.shown().max(100), out)),
                false => self
                    .write_overview(out)
                    .and_then(|()| self.write_moves(&solved.route, self.options.shown(), out)),
            }?;
        }
        if self.options.trace && self.trace.length == 0 {
            writeln!(out, "\nThis answer took no search, so there is nothing to trace.")?;
        } else if self.options.trace {
            writeln!(out)?;
            write_table(out, self.trace.columns, &self.trace.rows)?;
            write_more(out, self.trace.length.into(), self.trace.rows.len())?;
        }
        Ok(())
    }
}

fn write_more(out: &mut Formatter, all: UBig, shown: usize) -> fmt::Result {
    if all > shown.into() {
        writeln!(out, "  … ({} more; see --limit)", large(&(all - shown).to_string()))
    } else {
        Ok(())
    }
}

impl Solution {
    fn sentences(&self) -> Vec<String> {
        let mut sentences = vec![match (&self.finding, self.solved(), self.solvable()) {
            (Finding::Obstructed(found), ..) => format!("It cannot be solved: {}.", found.explanation),
            (Finding::Searched(method, _), Some(solved), _) => self.verdict(solved, method.title),
            (Finding::Searched(method, _), _, Some(_)) => {
                format!("It cannot be solved: {} ruled out every way.", method.title)
            }
            (Finding::Searched(method, _), ..) => {
                format!("It is undecided: {} found no solution.", method.title)
            }
        }];
        if self.options.wishes().needs_all() && self.solved().is_some() {
            sentences.push(
                self.count().map_or("The number of best solutions is undecided.".into(), |count| {
                    format!("The number of best solutions is {}.", large(&count))
                }),
            );
        }
        sentences.extend(self.calls.map(|calls| format!("The controller made {}.", counted(calls, "call"))));
        sentences
            .extend(self.remedy().map(|remedy| format!("{}{}.", remedy[..1].to_uppercase(), &remedy[1..])));
        sentences
    }

    fn verdict(&self, solved: &Solved, method: &str) -> String {
        if solved.route.length.is_zero() && !self.goes_farthest {
            return "The start is itself a goal. Give --from or --to to ask for a real solution.".into();
        }
        let moves = if solved.route.length.is_one() {
            "1 move".into()
        } else {
            format!("{} moves", large(&solved.route.length.to_string()))
        };
        let cost = self.cost().map(|cost| format!(" at a cost of {cost}")).unwrap_or_default();
        let standing = match (solved.is_optimal, self.goes_farthest) {
            (true, true) => "No game goes further",
            (false, true) => "Another game may go further",
            (true, false) if self.task.has_costs() => "No solution is cheaper",
            (true, false) => "No solution is shorter",
            (false, false) if self.task.has_costs() => "It is not proved the cheapest",
            (false, false) => "It is not proved the shortest",
        };
        format!(
            "Solved in {moves}{cost}, by {method}{}. {standing}.",
            self.remark().map(|remark| format!(": {remark}")).unwrap_or_default()
        )
    }

    /// The start and every state of a solution that is short enough to be a witness.
    fn states(&self) -> Option<Vec<Vec<u64>>> {
        let later = self.replay(self.witnessed()?).map(|step| Some(step.ok()?.state));
        std::iter::once(Some(self.task.start.clone())).chain(later).collect()
    }

    pub(super) fn remark(&self) -> Option<String> {
        let expert = expert(&self.subject);
        expert.remark(&self.task.start)?;
        expert.remark(self.states()?.last()?)
    }

    fn write_overview(&self, out: &mut Formatter) -> fmt::Result {
        let expert = expert(&self.subject);
        self.spelt()
            .iter()
            .filter(|line| !line.is_empty())
            .try_for_each(|line| writeln!(out, "\n  {line}"))?;
        let overview = expert
            .overview(std::slice::from_ref(&self.task.start))
            .and_then(|_| expert.overview(&self.states()?));
        overview.map_or(Ok(()), |overview| {
            writeln!(out, "\n  {}", overview.lines().map(str::trim_end).join("\n  "))
        })
    }

    fn write_moves(&self, route: &Route, limit: usize, out: &mut Formatter) -> fmt::Result {
        // The moves are made as they are written, so the columns are measured on the first few.
        let width = self
            .replay(route)
            .take(limit.min(1000))
            .flatten()
            .map(|step| step.name.chars().count().min(40))
            .fold(5, usize::max);
        let digits = grouped(route.length.clone().min(limit.into())).len();
        let mut write = |number: String, step: &Step| {
            let played = terminal(&step.name);
            match self.options.boards.then(|| self.task.board(step)).flatten() {
                Some(board) => writeln!(
                    out,
                    "\n  {number:>digits$}  {played}\n      {}",
                    board.lines().map(|row| terminal(row.trim_end())).join("\n      ")
                ),
                None => writeln!(
                    out,
                    "{}  {number:>digits$}  {played:width$}   {}",
                    if number.is_empty() { "\n" } else { "" },
                    terminal(&self.task.name(step))
                ),
            }
        };
        write(String::new(), &self.task.first_step())?;
        for (number, step) in (1u64..).zip(self.replay(route).take(limit)) {
            match step {
                Ok(step) => write(grouped(number), &step),
                Err(error) => return writeln!(out, "  … and then the rules failed: {error}"),
            }?;
        }
        write_more(out, route.length.clone(), limit)
    }
}
