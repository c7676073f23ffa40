//! The moves that show why a value about solving or losing is what it is.

use alcuin_analysis::play::Play;
use alcuin_graph::{Vertex, Wording};
use alcuin_source::Error;
use itertools::Itertools;
use serde_json::Value;

use super::expect::shown;
use crate::{Graph, Options, Solution, analyze};

/// The keys that a solver can answer without the graph.
pub(super) const SOLVED_KEYS: [&str; 4] = ["paths.reachable", "paths.length", "paths.cost", "paths.count"];

/// How the keys about losing begin.
const LOSING_KEYS: [&str; 5] =
    ["play.lost", "play.dead_ends", "play.traps", "play.first_loss", "walk.win_probability"];

/// The most moves that are spelt out.
const MOST_MOVES: usize = 1000;

const UNSOLVABLE: &str = "no moves reach a goal";

pub(super) fn of_solution(solution: &Solution, wording: Wording) -> Result<String, Error> {
    if solution.solvable() != Some(true) {
        return Ok(wording.reword(UNSOLVABLE));
    }
    let moves: Vec<_> = solution.steps().take(MOST_MOVES + 1).map_ok(|step| step.name).try_collect()?;
    let what = if solution.is_optimal() { "a best solution" } else { "a solution" };
    Ok(spelt_out(what, &moves, wording))
}

/// Nothing, for a key that is about neither solving nor losing.
pub(super) fn of_key(graph: &Graph, key: &str, options: Options) -> Result<Option<String>, Error> {
    let wording = graph.about().wording;
    let evidence = if SOLVED_KEYS.contains(&key) {
        match moves(graph, "paths.moves", options)? {
            Some(moves) => spelt_out("a best solution", &moves, wording),
            None => wording.reword(UNSOLVABLE),
        }
    } else if LOSING_KEYS.iter().any(|known| key.starts_with(known)) {
        match moves(graph, "play.first_loss.moves", options)? {
            Some(moves) if moves.is_empty() => wording.reword(UNSOLVABLE),
            Some(moves) => format!("{}\n{}", spelt_out("a way to lose", &moves, wording), lost_state(graph)),
            None => wording.reword("no move can lose"),
        }
    } else {
        return Ok(None);
    };
    Ok(Some(evidence))
}

fn moves(graph: &Graph, key: &str, options: Options) -> Result<Option<Vec<String>>, Error> {
    let report = analyze(graph, &options.only(key))?;
    Ok(report.get(key).and_then(Value::as_array).map(|moves| moves.iter().map(shown).collect()))
}

fn spelt_out(what: &str, moves: &[String], wording: Wording) -> String {
    match moves.len() {
        0 => "the start is itself a goal".into(),
        count @ ..=MOST_MOVES => format!("{what}, in {}: {}", wording.moves(count), moves.join(", ")),
        _ => format!("{what} begins: {}, …", moves[..MOST_MOVES].join(", ")),
    }
}

/// The first state from which no goal can be reached, drawn if it can be.
fn lost_state(graph: &Graph) -> String {
    let inner = graph.inner();
    let ends = inner.start().zip(inner.goals());
    let Some(walk) = ends.and_then(|(start, goals)| Play::new(inner, start, goals).first_loss()) else {
        return String::new();
    };
    let name = inner.name(walk[walk.len() - 1]);
    match board_after(inner, &walk).or_else(|| graph.0.board(&name)) {
        Some(board) => format!("no goal can then be reached from\n  {}", board.lines().join("\n  ")),
        None => format!("no goal can then be reached from {name}"),
    }
}

/// Where states forget which piece is which, the board that remembers it along a walk.
fn board_after(graph: &alcuin_graph::Graph, walk: &[Vertex]) -> Option<String> {
    let mut board = graph.opening(walk[0])?;
    for &head in &walk[1..] {
        (_, board) = graph.write_step(&board, head)?;
    }
    Some(board.replace('/', "\n"))
}
