//! A census for people.

use std::fmt::{self, Formatter};

use alcuin_graph::Setting::{Goal, Json, Start};
use alcuin_graph::escape::terminal;
use alcuin_graph::words::{counted, grouped};
use alcuin_report::{large, write_wrapped};

use super::Census;
use crate::text::hidden_by_limit;

/// Of more layers than this, the table shows the first and the last.
const MOST_ROWS: usize = 160;
const ENDS: usize = 20;

/// How many of the farthest states are shown unless a limit is given.
const SHOWN: usize = 10;

const BAR: u128 = 40;

impl fmt::Display for Census {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.subject.about().heading())?;
        let resumed = self.resumed_from();
        let resumed =
            (resumed > 0).then(|| format!("It resumed from a checkpoint at depth {}.", grouped(resumed)));
        for sentence in [Some(self.extent()), self.symmetry(), self.solving(), resumed].iter().flatten() {
            write_wrapped(out, "", &terminal(sentence))?;
        }
        self.write_layers(out)?;
        self.write_farthest(out)
    }
}

impl Census {
    fn extent(&self) -> String {
        let states = counted(self.layers().iter().sum::<u64>(), "state");
        let depth = self.subject.about().wording.moves(self.layers().len() - 1);
        match self.remedy() {
            Some(remedy) => format!("Undecided: {remedy}. So far, {states} within {depth}."),
            None if self.is_complete() => {
                let farthest = grouped(self.last_layer());
                format!("The start reaches {states}, {farthest} of them at the greatest distance of {depth}.")
            }
            None => format!("The start reaches {states} within {depth}."),
        }
    }

    fn symmetry(&self) -> Option<String> {
        let classes = counted(self.classes()?, "class");
        Some(match self.outcome.symmetries {
            1 => "No symmetry keeps both the start and the goals, so each state is a class.".into(),
            symmetries => format!("Under the {symmetries} symmetries in use they make {classes}."),
        })
    }

    fn solving(&self) -> Option<String> {
        let goes_farthest = self.subject.goes_farthest();
        self.request.solutions.then(|| match self.solved() {
            Some((0, _)) if !goes_farthest => {
                format!("The start is itself a goal. Give {Start} or {Goal} to count real solutions.")
            }
            Some((length, count)) => {
                let which = if goes_farthest { "longest games" } else { "shortest solutions" };
                let moves = self.subject.about().wording.moves(length);
                format!("The {which} have {moves}, and their number is {}.", large(count))
            }
            None if self.is_complete() => "No goal is among them.".into(),
            None => "No goal has been met so far.".into(),
        })
    }

    fn write_layers(&self, out: &mut Formatter) -> fmt::Result {
        let layers = self.layers();
        let classes = self.outcome.tally.classes.as_ref();
        let largest = layers.iter().copied().max().unwrap_or(1);
        let left = grouped(layers.len()).len().max(5);
        let width = grouped(largest).len().max(7);
        let row = |depth: &str, states: &str, classes: Option<String>| {
            let classes = classes.map(|classes| format!("   {classes:>width$}")).unwrap_or_default();
            format!("  {depth:>left$}   {states:>width$}{classes}")
        };
        writeln!(out, "\n{}", row("depth", "states", classes.map(|_| "classes".into())))?;
        for (depth, &states) in layers.iter().enumerate() {
            if layers.len() <= MOST_ROWS || depth < ENDS || depth >= layers.len() - ENDS {
                let counts =
                    row(&grouped(depth), &grouped(states), classes.map(|classes| grouped(classes[depth])));
                let bar = "█".repeat((BAR * u128::from(states) / u128::from(largest)) as usize);
                writeln!(out, "{}", format!("{counts}   {bar}").trim_end())?;
            } else if depth == ENDS {
                writeln!(out, "  … ({} more; {Json} has them all)", grouped(layers.len() - 2 * ENDS))?;
            }
        }
        Ok(())
    }

    fn write_farthest(&self, out: &mut Formatter) -> fmt::Result {
        if self.farthest.is_empty() {
            return Ok(());
        }
        let shown = self.request.limit.unwrap_or(SHOWN);
        writeln!(out, "\nThe farthest:")?;
        for state in self.farthest.iter().take(shown) {
            writeln!(out, "  {}", terminal(state))?;
        }
        if self.last_layer() > shown as u64 {
            writeln!(out, "  {}", hidden_by_limit(self.last_layer() - shown as u64))?;
        }
        Ok(())
    }
}
