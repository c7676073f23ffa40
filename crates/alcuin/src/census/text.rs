//! A census for people.

use std::fmt::{self, Formatter};

use alcuin_graph::escape::terminal;
use alcuin_graph::words::{counted, grouped};
use alcuin_report::{large, write_wrapped};

use super::Census;

/// Of more layers than this, the table shows the first and the last.
const MOST_ROWS: usize = 160;
const ENDS: usize = 20;

/// How many of the farthest states are shown unless a limit is given.
const SHOWN: usize = 10;

const BAR: u128 = 40;

impl fmt::Display for Census {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.subject.heading())?;
        self.sentences().iter().try_for_each(|sentence| write_wrapped(out, "", &terminal(sentence)))?;
        self.write_layers(out)?;
        let (shown, last) = (self.options.limit.unwrap_or(SHOWN), self.layers()[self.layers().len() - 1]);
        if !self.farthest.is_empty() {
            writeln!(out, "\nThe farthest:")?;
            self.farthest.iter().take(shown).try_for_each(|state| writeln!(out, "  {}", terminal(state)))?;
            if last > shown as u64 {
                writeln!(out, "  … ({} more; see --limit)", grouped(last - shown as u64))?;
            }
        }
        Ok(())
    }
}

impl Census {
    fn sentences(&self) -> Vec<String> {
        let (layers, symmetries) = (self.layers(), self.outcome.symmetries);
        let (states, depth) =
            (counted(layers.iter().sum::<u64>(), "state"), counted(layers.len() - 1, "move"));
        let mut sentences = vec![match self.remedy() {
            Some(remedy) => format!("Undecided: {remedy}. So far, {states} within {depth}."),
            None if self.is_complete() => {
                let farthest = grouped(layers[layers.len() - 1]);
                format!("The start reaches {states}, {farthest} of them at the greatest distance of {depth}.")
            }
            None => format!("The start reaches {states} within {depth}."),
        }];
        sentences.extend(self.classes().map(|classes| match symmetries {
            1 => "No symmetry keeps both the start and the goals, so each state is a class.".into(),
            _ => format!("Under the {symmetries} symmetries in use they make {}.", counted(classes, "class")),
        }));
        sentences.extend(self.options.solutions.then(|| match self.solved() {
            Some((0, _)) if !self.goes_farthest => {
                "The start is itself a goal. Give --from or --to to count real solutions.".into()
            }
            Some((length, count)) => {
                let which = if self.goes_farthest { "longest games" } else { "shortest solutions" };
                format!("The {which} have {}, and their number is {}.", counted(length, "move"), large(count))
            }
            None if self.is_complete() => "No goal is among them.".into(),
            None => "No goal has been met so far.".into(),
        }));
        sentences.extend(
            (self.resumed_from() > 0)
                .then(|| format!("It resumed from a checkpoint at depth {}.", grouped(self.resumed_from()))),
        );
        sentences
    }

    fn write_layers(&self, out: &mut Formatter) -> fmt::Result {
        let (layers, classes) = (self.layers(), self.outcome.tally.classes.as_ref());
        let largest = layers.iter().copied().max().unwrap_or(1);
        let (left, width) = (grouped(layers.len()).len().max(5), grouped(largest).len().max(7));
        let column = |text: Option<String>| text.map(|text| format!("   {text:>width$}")).unwrap_or_default();
        writeln!(
            out,
            "\n  {:>left$}   {:>width$}{}",
            "depth",
            "states",
            column(classes.map(|_| "classes".into()))
        )?;
        for (depth, &states) in layers.iter().enumerate() {
            if layers.len() <= MOST_ROWS || depth < ENDS || depth >= layers.len() - ENDS {
                let bar = "█".repeat((BAR * u128::from(states) / u128::from(largest)) as usize);
                let classes = column(classes.map(|classes| grouped(classes[depth])));
                let row =
                    format!("  {:>left$}   {:>width$}{classes}   {bar}", grouped(depth), grouped(states));
                writeln!(out, "{}", row.trim_end())?;
            } else if depth == ENDS {
                writeln!(out, "  … ({} more; --json has them all)", grouped(layers.len() - 2 * ENDS))?;
            }
        }
        Ok(())
    }
}
