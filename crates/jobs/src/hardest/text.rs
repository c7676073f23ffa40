//! The hardest starts for people.

use std::fmt::{self, Formatter};

use alcuin_graph::escape::terminal;
use alcuin_graph::words::grouped;
use alcuin_report::write_wrapped;
use itertools::Itertools;

use super::Hardest;
use crate::text::hidden_by_limit;

impl fmt::Display for Hardest {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.built.about.heading())?;
        let Some((solution, first)) = self.solution.as_ref().zip(self.starts().next()) else {
            return writeln!(out, "No goal can be reached, so there is no hardest start.");
        };
        write_wrapped(out, "", &self.summary())?;
        if let Some(board) = self.built.board(&first) {
            writeln!(out, "\n  {}", board.lines().map(|row| terminal(row.trim_end())).join("\n  "))?;
        }
        writeln!(out)?;
        let shown = self.request.shown();
        for name in self.starts().take(shown) {
            writeln!(out, "  {}", terminal(&name))?;
        }
        if self.starts.len() > shown {
            writeln!(out, "  {}", hidden_by_limit(self.starts.len() - shown))?;
        }
        writeln!(out, "\nFrom the first:")?;
        write_wrapped(out, "  ", &terminal(&solution.in_one_line()))
    }
}

impl Hardest {
    fn summary(&self) -> String {
        let graph = &self.built.graph;
        let extent = |length: String, cost| match cost {
            Some(cost) if graph.has_costs() => format!("a cost of {cost}"),
            _ => self.built.about.wording.moves(length),
        };
        let best = self.solution.as_ref().and_then(|solution| solution.size());
        let farthest = best.map(|best| extent(best.length.to_string(), best.cost)).unwrap_or_default();
        let which = match self.starts.len() {
            1 => "The hardest start needs".into(),
            count => format!("The {} hardest starts need", grouped(count)),
        };
        let own = match self.own {
            _ if graph.start().is_some_and(|start| self.starts.contains(&start)) => {
                " Its own start is among the hardest.".into()
            }
            Some(own) if own.moves > 0 => {
                format!(" Its own start needs {}.", extent(own.moves.to_string(), Some(own.cost)))
            }
            _ => String::new(),
        };
        format!("{which} {farthest}.{own}")
    }
}
