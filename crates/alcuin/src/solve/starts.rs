//! One solution from each of the starts that a family suggests.

use std::fmt;

use itertools::Itertools;

use super::{Solution, SolveOptions, expert, solve, task};
use crate::table::write_table;
use crate::{Error, Source};

/// A solution for each start. It displays as the table that `alcuin solve --each-start` prints.
#[derive(Clone, Debug)]
pub struct SolutionTable {
    heading: String,
    column: &'static str,
    rows: Vec<(String, Solution)>,
}

/// Solves a puzzle from each start of its kind: every single hole for pegs, and for tiles every swap of two
/// neighbours.
pub fn solve_each_start(source: &Source, options: &SolveOptions) -> Result<SolutionTable, Error> {
    let subject = source.unbuilt_if(true).graph()?;
    let refuse = |reason: &str| Error::invalid(reason).about(&subject.label());
    let (column, starts) = expert(&subject)
        .starts()
        .ok_or_else(|| refuse("--each-start cannot apply, since this puzzle has no list of starts"))?;
    if options.all || options.trace || options.boards {
        return Err(refuse("--all, --trace and --boards cannot apply with --each-start"));
    }
    let rules = task(&subject, true)?.rules;
    let row = |(name, start): (String, Vec<u64>)| {
        Ok((name, solve(&source.clone().start(rules.name_state(&start)), options)?))
    };
    Ok(SolutionTable {
        heading: subject.heading(),
        column,
        rows: starts.into_iter().map(row).collect::<Result<_, Error>>()?,
    })
}

impl SolutionTable {
    /// The name of each start, with its solution.
    pub fn rows(&self) -> &[(String, Solution)] {
        &self.rows
    }
}

impl fmt::Display for SolutionTable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.rows.iter().any(|(_, solution)| solution.options.count);
        let row = |(name, solution): &(String, Solution)| {
            let moves = || {
                solution
                    .steps()
                    .take(41)
                    .flatten()
                    .zip(0..)
                    .map(|(step, index)| if index < 40 { step.name } else { "…".into() })
                    .join(" ")
            };
            let (length, result) = match (solution.length(), solution.solvable()) {
                (Some(length), _) => (
                    length + if solution.is_optimal() { "" } else { "*" },
                    solution.remark().unwrap_or_else(moves),
                ),
                (None, Some(_)) => ("–".into(), "cannot be solved".into()),
                (None, None) => ("?".into(), solution.remedy().unwrap_or_default()),
            };
            [name.clone(), length]
                .into_iter()
                .chain(counts.then(|| solution.count().unwrap_or("?".into())))
                .chain([result])
                .collect()
        };
        let columns = [self.column, "moves"]
            .into_iter()
            .chain(counts.then_some("ways"))
            .chain(["result"])
            .collect_vec();
        writeln!(out, "{}\n", self.heading)?;
        write_table(out, &columns, &self.rows.iter().map(row).collect_vec())?;
        let is_unproved =
            self.rows.iter().any(|(_, solution)| solution.solved().is_some_and(|solved| !solved.is_optimal));
        if is_unproved { writeln!(out, "\n* Not proved the best.") } else { Ok(()) }
    }
}
