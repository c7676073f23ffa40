//! Holds one level to what is expected of it.

use std::path::PathBuf;

use alcuin_analysis::play::Play;
use alcuin_graph::words::counted;
use alcuin_report::{Basis, Selection};
use itertools::Itertools;
use serde_json::Value;

use super::expect::{Expectation, shown};
use super::{CheckOptions, Failure, LevelCheck, stored};
use crate::source::{Pending, Shape};
use crate::{Error, ErrorKind, Graph, Options, Report, Solution, SolveOptions, analyze};

/// The columns of the summary table, and the key of each.
pub(super) const TABLE: [(&str, &str); 5] = [
    ("states", "size.vertices"),
    ("best_length", "paths.length"),
    ("solutions", "paths.count"),
    ("lost_states", "play.lost"),
    ("win_probability", "walk.win_probability"),
];

/// The keys that a solver can answer without the graph.
const SOLVED_KEYS: [&str; 4] = ["paths.reachable", "paths.length", "paths.cost", "paths.count"];

/// The most moves that evidence spells out.
const MOST_MOVES: usize = 1000;

pub(super) struct Job {
    pub(super) outcome: LevelCheck,
    pub(super) pending: Pending,
    pub(super) shape: std::sync::Arc<Shape>,
    pub(super) expected: Vec<Expectation>,
    pub(super) snapshot: Option<PathBuf>,
}

impl Job {
    pub(super) fn run(self, options: &CheckOptions) -> LevelCheck {
        let Self { outcome, pending, shape, expected, snapshot } = self;
        let mut judge = Judge {
            outcome,
            options,
            expected: expected.into_iter().map(|expected| (expected, false)).collect(),
        };
        match judge.level(pending, &shape, snapshot) {
            Ok(()) => {}
            Err(error) if matches!(error.kind(), ErrorKind::TooLarge | ErrorKind::Undecided) => {
                judge.outcome.failures.push(Failure::general("an answer", "undecided", error.to_string()));
            }
            Err(error) => judge.outcome.error = Some(error),
        }
        judge.outcome
    }
}

struct Judge<'o> {
    outcome: LevelCheck,
    options: &'o CheckOptions,
    /// Each with whether it is from the snapshot.
    expected: Vec<(Expectation, bool)>,
}

impl Judge<'_> {
    fn level(&mut self, pending: Pending, shape: &Shape, snapshot: Option<PathBuf>) -> Result<(), Error> {
        if pending.is_direction_assumed() {
            return Err(Error::invalid(format!(
                "{}: the edge list does not say whether it is directed, and reading it as undirected would hide every trap; \
                 put `directed = true` or `directed = false` in the file that names it. If it is a level of your own \
                 program, give --rules",
                self.outcome.label()
            )));
        }
        let to_store = snapshot.as_ref().map(|path| self.open_snapshot(path)).transpose()?.flatten();
        let asked = self.expected.iter().map(|(expected, _)| expected.question().to_owned());
        let table = TABLE.iter().filter(|_| self.options.table).map(|column| column.1.to_owned());
        let keys = asked.chain(table).chain(to_store.clone()).unique().collect_vec();
        if keys.is_empty() {
            return Ok(());
        }
        if let Some(copy) = pending
            .solvable_copy()
            .filter(|_| to_store.is_none() && keys.iter().all(|key| SOLVED_KEYS.contains(&key.as_str())))
            && self.by_solving(shape.unbuilt().finish(copy)?, keys.iter().any(|key| key == "paths.count"))?
        {
            return Ok(());
        }
        let graph = shape.finish(pending)?;
        self.outcome.warnings = graph.warnings().into();
        let report = self.report(&graph, &keys.join(","))?;
        if self.options.table {
            self.outcome.row = Some(TABLE.map(|(_, key)| {
                report.get(key).filter(|value| !value.is_null()).map(shown).unwrap_or_default()
            }));
        }
        self.hold(&report)?;
        if let (Some(path), Some(keys)) = (snapshot, to_store) {
            self.outcome.is_updated = stored::write(&path, &report, &keys)?;
            self.outcome.checked += 1;
        }
        Ok(())
    }

    /// Takes the snapshot's values as expectations, or if it is to be rewritten returns its keys.
    fn open_snapshot(&mut self, path: &std::path::Path) -> Result<Option<String>, Error> {
        match (stored::read(path)?, self.options.update, &self.options.only) {
            (_, true, Some(only)) => {
                return Ok(Some(only.parse::<Selection>().map_err(Error::invalid)?.to_string()));
            }
            (Some(stored), true, None) => {
                return Ok(Some(stored.iter().map(Expectation::question).unique().join(",")));
            }
            (None, true, None) => return Ok(Some(stored::USUAL_KEYS.into())),
            (Some(stored), ..) => self.expected.extend(stored.into_iter().map(|stored| (stored, true))),
            (None, ..) => self.outcome.failures.push(Failure::general(
                "a snapshot",
                "none",
                format!("--update writes {}", path.display()),
            )),
        }
        Ok(None)
    }

    fn report(&self, graph: &Graph, keys: &str) -> Result<Report, Error> {
        analyze(graph, &Options::new().only(keys).limit(100_000).budget(self.options.budget))
    }

    /// Says whether the solver could settle everything.
    fn by_solving(&mut self, subject: Graph, counts: bool) -> Result<bool, Error> {
        let label = subject.label();
        let solution = Solution::new(subject, &SolveOptions::new().count(counts).budget(self.options.budget))
            .map_err(|error| error.about(&label))?;
        let needs_best = self.expected.iter().any(|(expected, _)| expected.key != "paths.reachable");
        if let Some(remedy) = solution.remedy() {
            return Err(Error::new(ErrorKind::Undecided, remedy));
        } else if needs_best && solution.solvable() == Some(true) && !solution.is_optimal() {
            return Ok(false);
        }
        let evidence = || -> Result<String, Error> {
            let moves: Vec<_> =
                solution.steps().take(MOST_MOVES + 1).map_ok(|step| step.name).try_collect()?;
            Ok(if solution.solvable() == Some(true) {
                play("a best solution", &moves)
            } else {
                "no moves reach a goal".into()
            })
        };
        for (expected, is_stored) in std::mem::take(&mut self.expected) {
            let found: Value = match expected.key.as_str() {
                "paths.reachable" => solution.solvable().into(),
                "paths.count" => solution.count().into(),
                _ => solution.length().into(),
            };
            self.outcome.checked += 1;
            if !expected.is_met(&found, false) {
                self.fail(&expected, is_stored, shown(&found), evidence()?);
            }
        }
        Ok(true)
    }

    fn hold(&mut self, report: &Report) -> Result<(), Error> {
        for (expected, is_stored) in std::mem::take(&mut self.expected) {
            let label = self.outcome.label();
            let no_such = || Error::invalid(format!("{label}: the report has no `{}`", expected.key));
            let (answer, _) = report.find(&expected.key).ok_or_else(no_such)?;
            self.outcome.checked += 1;
            if answer.basis == Basis::Undecided {
                self.fail(
                    &expected,
                    is_stored,
                    "undecided".into(),
                    answer.reason.clone().unwrap_or_default(),
                );
                continue;
            }
            let absent =
                if expected.question() == "size.degrees" { Value::from(0) } else { answer.value.clone() };
            let found = match report.get(&expected.key) {
                None if !absent.is_null() && expected.question() != "size.degrees" => return Err(no_such()),
                value => expected.part(value.unwrap_or(&absent)),
            };
            if !expected.is_met(found, answer.value.get("items").is_some()) {
                let evidence = self.evidence(report.graph(), &expected.key)?;
                let own = Some(answer.text.clone()).filter(|text| text.replace(',', "") != shown(found));
                self.fail(&expected, is_stored, shown(found), evidence.or(own).unwrap_or_default());
            }
        }
        Ok(())
    }

    fn fail(&mut self, expected: &Expectation, is_stored: bool, found: String, evidence: String) {
        let expectation = format!("{expected}{}", if is_stored { " (the snapshot)" } else { "" });
        self.outcome.failures.push(Failure {
            key: expected.key.clone(),
            expected: expectation,
            found,
            evidence,
        });
    }

    /// The moves that show why a value about solving or losing is what it is.
    fn evidence(&self, graph: &Graph, key: &str) -> Result<Option<String>, Error> {
        let is_of_loss =
            ["play.lost", "play.dead_ends", "play.traps", "play.first_loss", "walk.win_probability"]
                .iter()
                .any(|known| key.starts_with(known));
        if !is_of_loss && !SOLVED_KEYS.contains(&key) {
            return Ok(None);
        }
        let key = if is_of_loss { "play.first_loss.moves" } else { "paths.moves" };
        let report = self.report(graph, key)?;
        let moves =
            report.get(key).and_then(Value::as_array).map(|moves| moves.iter().map(shown).collect_vec());
        Ok(Some(match (moves, is_of_loss) {
            (Some(moves), false) => play("a best solution", &moves),
            (Some(moves), true) if !moves.is_empty() => {
                format!("{}\n{}", play("a way to lose", &moves), lost_state(&report))
            }
            (None, true) => "no move can lose".into(),
            _ => "no moves reach a goal".into(),
        }))
    }
}

fn play(what: &str, moves: &[String]) -> String {
    match moves.len() {
        0 => "the start is itself a goal".into(),
        count @ ..=MOST_MOVES => format!("{what}, in {}: {}", counted(count, "move"), moves.join(", ")),
        _ => format!("{what} begins: {}, …", moves[..MOST_MOVES].join(", ")),
    }
}

/// The first state from which no goal can be reached, drawn if it can be.
fn lost_state(report: &Report) -> String {
    let built = &report.graph().0;
    let ends = built.graph.start().zip(built.graph.goals());
    let Some(walk) = ends.and_then(|(start, goals)| Play::new(&built.graph, start, goals).first_loss())
    else {
        return String::new();
    };
    let retold = built.graph.opening(walk[0]).and_then(|start| {
        walk[1..].iter().try_fold(start, |written, &head| Some(built.graph.retell(&written, head)?.1))
    });
    let name = built.graph.name(walk[walk.len() - 1]);
    let drawn = || {
        let rules = built.instance.as_ref()?.rules()?;
        rules.board(&rules.parse_state(&name).ok()?)
    };
    match retold.map(|rows| rows.replace('/', "\n")).or_else(drawn) {
        Some(board) => format!("no goal can then be reached from\n  {}", board.lines().join("\n  ")),
        None => format!("no goal can then be reached from {name}"),
    }
}
