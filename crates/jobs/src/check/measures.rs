//! What is measured of a level for the table and the ranking. None of it bears on the verdict.

use std::fmt::{self, Formatter};

use alcuin_graph::words::grouped;
use alcuin_report::{Basis, rounded};
use alcuin_source::Error;
use itertools::Itertools;
use serde_json::Value;

use super::CheckOptions;
use super::expect::shown;
use super::outcome::{LevelCheck, Measures};
use crate::text::write_table;
use crate::{Graph, Options, Solution, analyze};

/// The columns of the table, and the key of each.
pub(super) const TABLE: [(&str, &str); 5] = [
    ("states", "size.vertices"),
    ("best_length", "paths.length"),
    ("solutions", "paths.count"),
    ("lost_states", "play.lost"),
    ("win_probability", "walk.win_probability"),
];

const DIFFICULTY: &str = "walk.difficulty";

impl LevelCheck {
    /// Each key is asked for by itself, so that one which is refused or runs out of time leaves the others.
    pub(super) fn measure(&mut self, graph: &Graph, options: &CheckOptions) {
        let value = |key: &str| {
            let report = analyze(graph, &Options::new().budget(options.budget).only(key)).ok()?;
            report.get(key).filter(|_| report.basis(key) != Some(Basis::Undecided)).cloned()
        };
        let mut measures = Measures::default();
        if options.table {
            let cell = |key| value(key).filter(|value| !value.is_null()).as_ref().map(shown);
            measures.row = TABLE.map(|(_, key)| cell(key).unwrap_or_default());
        }
        if options.rank {
            let difficulty = value(DIFFICULTY);
            measures.is_unsolvable = difficulty == Some(Value::Null);
            // Levels that differ only in the last bits of a float must tie.
            self.difficulty = difficulty.and_then(|value| rounded(value.as_f64()?).parse().ok());
        }
        self.measures = Some(measures);
    }

    /// Says why there is no graph to measure, and keeps what a solver has found without it.
    pub(super) fn measure_without_graph(&mut self, reason: &Error, solution: Option<&Solution>) {
        self.warnings.push(format!("what takes a graph is not measured: {reason}"));
        let cell = |key: &str| match (key, solution) {
            ("paths.length", Some(solution)) if solution.is_optimal() => solution.length(),
            ("paths.count", Some(solution)) => solution.count(),
            _ => None,
        };
        self.measures = Some(Measures {
            row: TABLE.map(|(_, key)| cell(key).unwrap_or_default()),
            is_unsolvable: solution.is_some_and(|solution| solution.solvable() == Some(false)),
        });
    }
}

/// Numbers the levels from the easiest. Equals share a rank.
pub(super) fn rank(levels: &mut [LevelCheck]) {
    let sorted = levels.iter().filter_map(|level| level.difficulty).sorted_by(f64::total_cmp).collect_vec();
    for level in levels {
        level.rank = level.difficulty.map(|own| 1 + sorted.partition_point(|&other| other < own));
    }
}

pub(super) fn write_ranking(out: &mut Formatter, levels: &[LevelCheck]) -> fmt::Result {
    let row = |level: &LevelCheck| {
        let difficulty = match (level.difficulty, &level.measures) {
            (Some(moves), _) if moves < 1000.0 => format!("{moves:.1}"),
            (Some(moves), _) => grouped(format!("{moves:.0}")),
            (None, Some(Measures { is_unsolvable: true, .. })) => "unsolvable".into(),
            (None, _) => "unknown".into(),
        };
        vec![level.rank.map_or("–".into(), |rank| rank.to_string()), difficulty, level.label()]
    };
    let measured = levels.iter().filter(|level| level.measures.is_some());
    let rows = measured.sorted_by_key(|level| level.rank.unwrap_or(usize::MAX)).map(row).collect_vec();
    writeln!(
        out,
        "Easiest first, by the mean number of moves that Jarušek and Pelánek's model of a player takes:"
    )?;
    write_table(out, &["rank", "difficulty", "level"], &rows)
}
