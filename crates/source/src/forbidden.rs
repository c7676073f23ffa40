//! Leaves out the moves that match some patterns, and looks whether each pattern matches any.

use std::collections::{BTreeSet, HashSet, VecDeque};

use alcuin_family::solve::Task;
use alcuin_family::{Instance, patterns};
use alcuin_graph::Graph;
use alcuin_graph::Setting::WithoutMove;
use alcuin_graph::words::{did_you_mean, grouped, nearest};
use itertools::Itertools;

use crate::item::Common;
use crate::{Error, Source};

/// How many of a puzzle's moves are looked at.
const MOST_MOVES: usize = 100_000;

/// How many different names are kept, to suggest one.
const MOST_NAMES: usize = 1000;

/// The patterns that have matched no move so far.
struct Survey<'a> {
    unmatched: Vec<&'a str>,
    names: BTreeSet<String>,
}

impl<'a> Survey<'a> {
    fn new(patterns: &'a [String]) -> Self {
        Self { unmatched: patterns.iter().map(String::as_str).collect(), names: BTreeSet::new() }
    }

    fn see(&mut self, name: &str) {
        self.unmatched.retain(|pattern| !patterns::matches(pattern, name));
        if self.names.len() < MOST_NAMES && !self.names.contains(name) {
            self.names.insert(name.into());
        }
    }

    fn complaint(&self, pattern: &str, scope: &str) -> String {
        let hint = match nearest(pattern, &self.names) {
            None if !self.names.is_empty() => {
                format!("; moves have names such as `{}`", self.names.iter().take(3).join("`, `"))
            }
            near => did_you_mean(near.map(String::as_str)),
        };
        format!("the pattern `{pattern}` of {WithoutMove} matches {scope}{hint}")
    }

    /// To be asked when every move has been seen.
    fn require_all_matched(&self) -> Result<(), Error> {
        self.unmatched
            .first()
            .map_or(Ok(()), |pattern| Err(Error::invalid(self.complaint(pattern, "no move"))))
    }
}

/// The graph without the forbidden moves.
pub(crate) fn without_moves(graph: &Graph, patterns: &[String], common: &Common) -> Result<Graph, Error> {
    let mut survey = Survey::new(patterns);
    let mut is_kept = Vec::new();
    for name in graph.vertices().flat_map(|tail| graph.move_names(tail)) {
        survey.see(&name);
        is_kept.push(!patterns.iter().any(|pattern| patterns::matches(pattern, &name)));
    }
    if !common.is_variant {
        survey.require_all_matched()?;
    }
    Ok(graph.with_arcs(&is_kept))
}

/// Refuses a pattern that matches no move of a puzzle. If the puzzle is too large to tell, it gives a warning.
pub(crate) fn require_matches(whole: &Instance, source: &Source) -> Result<Vec<String>, Error> {
    let options = &source.options;
    let Some(rules) = whole.rules_for(&options.without_move) else { return Ok(Vec::new()) };
    // A start that is no state is refused when the puzzle is posed.
    let start = options.start.as_ref().and_then(|name| rules.parse_state(name).ok());
    let start = start.unwrap_or_else(|| rules.outline().start.clone());
    let task = Task::new(rules.clone(), start.clone(), None, source.memory);
    let mut walker = task.walker().map_err(Error::of_rules)?;
    let ranking = rules.ranking().filter(|_| whole.has_every_state());
    let mut elsewhere =
        ranking.into_iter().flat_map(|ranking| (0..ranking.count()).map(|rank| ranking.unrank(rank)));

    let mut survey = Survey::new(&options.without_move);
    let mut seen = HashSet::from([start.clone()]);
    let mut pending = VecDeque::from([start]);
    let mut moves = 0;
    while let Some(state) = pending.pop_front().or_else(|| elsewhere.next()) {
        if survey.unmatched.is_empty() {
            break;
        }
        let has_failed = match walker.visit(&state) {
            Err(error) if !error.is_limit => return Err(Error::of_rules(error)),
            visit => visit.is_err(),
        };
        if has_failed || moves > MOST_MOVES {
            let scope = format!("none of the {} moves nearest the start", grouped(moves));
            return Ok(survey.unmatched.iter().map(|pattern| survey.complaint(pattern, &scope)).collect());
        }
        for name in rules.name_moves(&state) {
            survey.see(whole.expert().gist(&name));
        }
        moves += walker.moves().len().max(1);
        pending
            .extend(walker.moves().map(|(next, _)| next.to_vec()).filter(|next| seen.insert(next.clone())));
    }
    survey.require_all_matched().map(|()| Vec::new())
}
