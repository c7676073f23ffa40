//! A solution for people.

use std::fmt::{self, Formatter};

use alcuin_family::solve::{Route, Solved, Step, UBig};
use alcuin_family::solving::Finding;
use alcuin_graph::Cost;
use alcuin_graph::Setting::{Goal, Scramble, Start};
use alcuin_graph::escape::terminal;
use alcuin_graph::words::{counted, grouped};
use alcuin_report::{large, write_wrapped};
use itertools::Itertools;

use super::Solution;
use crate::text::{hidden_by_limit, sentence, write_table};

impl fmt::Display for Solution {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.subject.about().heading())?;
        for sentence in self.sentences() {
            write_wrapped(out, "", &terminal(&sentence))?;
        }
        match self.solved() {
            Some(solved) if self.request.all && !solved.listed.is_empty() => {
                for route in &solved.listed {
                    self.write_moves(route, self.request.shown_of_each(), out)?;
                }
            }
            Some(solved) => {
                self.write_overview(out)?;
                self.write_moves(&solved.route, self.request.shown(), out)?;
            }
            None => {}
        }
        if self.request.trace {
            self.write_trace(out)?;
        }
        Ok(())
    }
}

impl Solution {
    fn sentences(&self) -> Vec<String> {
        let mut sentences = vec![match (&self.finding, self.solved()) {
            (Finding::Obstructed(obstruction), _) => {
                format!("It cannot be solved: {}.", obstruction.explanation)
            }
            (Finding::Searched(method, _), Some(solved)) => self.verdict(solved, method.title),
            (Finding::Searched(method, _), None) if self.solvable().is_some() => {
                format!("It cannot be solved: {} ruled out every way.", method.title)
            }
            (Finding::Searched(method, _), None) => {
                format!("It is undecided: {} found no solution.", method.title)
            }
        }];
        match self.bound().filter(|&bound| bound > Cost::ZERO) {
            Some(bound) if self.task.has_costs() => {
                sentences.push(format!("No solution costs less than {bound}."))
            }
            Some(bound) => sentences
                .push(format!("A solution takes at least {}.", self.subject.about().wording.moves(bound))),
            None => {}
        }
        if self.request.extras().needs_all() && self.solved().is_some() {
            let count = self.count().map_or("undecided".into(), |count| large(&count));
            sentences.push(format!("The number of best solutions is {count}."));
        }
        if let Some(calls) = self.calls {
            sentences.push(format!("The controller made {}.", counted(calls, "call")));
        }
        if let Some(remedy) = self.remedy() {
            sentences.push(sentence(&remedy));
        }
        sentences
    }

    fn verdict(&self, solved: &Solved, method: &str) -> String {
        let goes_farthest = self.subject.goes_farthest();
        let length = &solved.route.length;
        if length.is_zero() && !goes_farthest {
            let is_twisty = self.subject.expert().scrambled(&self.task.start, "").is_some();
            let scramble = if is_twisty { format!("{Scramble}, ") } else { String::new() };
            return format!(
                "The start is itself a goal. Give {scramble}{Start} or {Goal} to ask for a real solution."
            );
        }
        let noun = self.subject.about().wording.reword(if length.is_one() { "move" } else { "moves" });
        let moves = format!("{} {noun}", large(&length.to_string()));
        let cost = self.cost().map(|cost| format!(" at a cost of {cost}")).unwrap_or_default();
        let remark = self.remark().map(|remark| format!(": {remark}")).unwrap_or_default();
        let standing = match solved.is_optimal {
            true if goes_farthest => "No game goes further",
            true if self.task.has_costs() => "No solution is cheaper",
            true => "No solution is shorter",
            false if goes_farthest => "Another game may go further",
            false if self.task.has_costs() => "It is not proved the cheapest",
            false => "It is not proved the shortest",
        };
        format!("Solved in {moves}{cost}, by {method}{remark}. {standing}.")
    }

    /// The start and every state of a solution that is short enough to be a witness.
    fn states(&self) -> Option<Vec<Vec<u64>>> {
        let later = self.replay(self.witnessed()?).map(|step| Some(step.ok()?.state));
        std::iter::once(Some(self.task.start.clone())).chain(later).collect()
    }

    /// What the family says of the last state. It is asked about the start first, to spare a needless replay.
    pub(super) fn remark(&self) -> Option<String> {
        let expert = self.subject.expert();
        expert.remark(&self.task.start)?;
        expert.remark(self.states()?.last()?)
    }

    /// The family's drawing of the whole solution, which is asked for likewise.
    fn overview(&self) -> Option<String> {
        let expert = self.subject.expert();
        expert.overview(std::slice::from_ref(&self.task.start))?;
        expert.overview(&self.states()?)
    }

    fn write_overview(&self, out: &mut Formatter) -> fmt::Result {
        if let Some(line) = self.notation().filter(|line| !line.is_empty()) {
            writeln!(out, "\n  {line}")?;
        }
        if let Some(overview) = self.overview() {
            writeln!(out, "\n  {}", overview.lines().map(str::trim_end).join("\n  "))?;
        }
        Ok(())
    }

    fn write_moves(&self, route: &Route, limit: usize, out: &mut Formatter) -> fmt::Result {
        // The moves are made as they are written, so the columns are measured on the first few.
        let measured = self.replay(route).take(limit.min(1000)).flatten();
        let width = measured.map(|step| step.name.chars().count()).max().unwrap_or(0).clamp(5, 40);
        let digits = grouped(route.length.clone().min(limit.into())).len();
        if !self.request.boards {
            writeln!(out)?;
        }
        self.write_step(&" ".repeat(digits), &self.task.first_step(), width, out)?;
        for (number, step) in (1u64..).zip(self.replay(route).take(limit)) {
            match step {
                Ok(step) => self.write_step(&format!("{:>digits$}", grouped(number)), &step, width, out)?,
                Err(error) => return writeln!(out, "  … and then the rules failed: {error}"),
            }
        }
        write_hidden(out, route.length.clone(), limit)
    }

    fn write_step(&self, number: &str, step: &Step, width: usize, out: &mut Formatter) -> fmt::Result {
        let played = terminal(&step.name);
        if self.request.boards
            && let Some(board) = self.task.board(step)
        {
            let rows = board.lines().map(|row| terminal(row.trim_end())).join("\n      ");
            return writeln!(out, "\n  {number}  {played}\n      {rows}");
        }
        writeln!(out, "  {number}  {played:width$}   {}", terminal(&self.task.name(step)))
    }

    fn write_trace(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out)?;
        if self.trace.length == 0 {
            return writeln!(out, "This answer took no search, so there is nothing to trace.");
        }
        write_table(out, self.trace.columns, &self.trace.rows)?;
        write_hidden(out, self.trace.length.into(), self.trace.rows.len())
    }
}

fn write_hidden(out: &mut Formatter, all: UBig, shown: usize) -> fmt::Result {
    if all > shown.into() {
        writeln!(out, "  {}", hidden_by_limit(all - shown))?;
    }
    Ok(())
}
