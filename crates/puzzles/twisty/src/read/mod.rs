//! Definitions in files, in either format.

mod kpuzzle;
mod soundness;
mod tws;

use crate::definition::Definition;

const LONGEST_FILE: usize = 16 << 20;

/// Whether a text looks like a definition.
pub(crate) fn recognises(text: &str) -> bool {
    if is_json(text) {
        return ["\"orbits\"", "\"numPieces\""].iter().all(|key| text.contains(key));
    }
    let has_line = |wanted: &dyn Fn(&[&str]) -> bool| {
        text.lines().take(200).any(|line| wanted(&line.split_whitespace().take(5).collect::<Vec<_>>()))
    };
    has_line(&|words| matches!(words, ["Set", _, _, _]))
        && has_line(&|words| matches!(words, ["Solved" | "StartState"]))
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}

pub(crate) fn definition(text: &str) -> Result<Definition, String> {
    if text.len() > LONGEST_FILE {
        return Err(format!("a definition may have {} MB", LONGEST_FILE >> 20));
    }
    let mut draft = if is_json(text) { kpuzzle::read(text) } else { tws::read(text) }?;
    if draft.usual.is_empty() {
        return Err("it defines no move".into());
    }
    draft.name = match draft.name.trim() {
        "" => "Twisty puzzle".into(),
        name => name.chars().take(100).collect(),
    };
    Definition::new(draft)
}
