//! Sokoban: push every box onto a goal, one at a time, and never pull.
//!
//! ```text
//! ######     #  wall      $  box          @  player
//! #@$ .#     .  goal      *  box on goal  +  player on goal
//! ######
//! ```
//!
//! The floor's cells are numbered in reading order. A state has a bit for each, set under a box, and the player's
//! cell in the top bits. When only pushes count, the player is put on the first cell that can be walked to; a
//! solution remembers the true one.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod bound;
mod cells;
mod design;
mod expert;
mod lurd;
mod notation;
mod problem;
mod rules;
mod scene;
mod slc;
mod solver;
#[cfg(test)]
mod tests;
mod warehouse;
mod xsb;

use alcuin_family::{Family, Keys, Level, LevelFiles, RecipeError};

use design::instance;
use warehouse::Warehouse;

/// The family `sokoban`.
pub const FAMILY: Family = Family {
    name: "sokoban",
    summary: "Sokoban, from XSB files",
    notation: "`#####/#@$.#/#####` gives the rows as XSB does, with `-` for floor. Moves are in LURD: a letter for \
               each step, and a capital for a push.",
    keys: &[
        ("file", "an .xsb, .sok or .slc file"),
        ("board", "the level itself, with its rows on separate lines or parted by /"),
        ("level", "its number in the file, its title, or `all` (1 in a recipe, all in a puzzle file)"),
        ("metric", "count all `moves`, or only `pushes` (moves)"),
    ],
    examples: &[
        "sokoban:board=6#/#4-#/#-$$-#/#-@..#/6#",
        "sokoban:board=6#/#4-#/#-$$-#/#-@..#/6#,metric=pushes",
    ],
    files: Some(LevelFiles {
        extensions: &["xsb", "sok", "slc"],
        recognises: |text| slc::recognises(text) || xsb::recognises(text),
        make_all: Some(make_all),
    }),
    make: |keys| make_all(keys)?.swap_remove(0).instance,
};

fn make_all(keys: &Keys) -> Result<Vec<Level>, RecipeError> {
    let (key, text) = match (keys.file("file")?, keys.drawing("board")) {
        (Some(text), None) => ("file", text),
        (None, Some(text)) => ("board", text),
        _ => {
            return Err(RecipeError(
                "Sokoban needs either `file` or `board`, as in sokoban:file=pack.xsb,level=2".into(),
            ));
        }
    };
    let counts_pushes = keys.choice("metric", &["moves", "pushes"])? == "pushes";
    let drawn = if slc::recognises(&text) { slc::read(&text) } else { Ok(xsb::read(&text)) };
    let drawn = drawn.map_err(|reason| keys.refuse(key, reason))?;
    // The levels before the first such row are as they were, with the same numbers.
    let first_changed = drawn.iter().position(|level| level.has_empty_row).unwrap_or(usize::MAX);
    if drawn.is_empty() {
        return Err(keys.refuse(
            key,
            "there is no level in it: no line is a row of `#`, `@`, `+`, `$`, `*`, `.` and floor",
        ));
    }
    let (count, wanted) = (drawn.len(), keys.text("level").map_or("all", str::trim));
    let is_wanted = |number: usize, title: Option<&str>| match wanted.parse::<usize>() {
        Ok(wanted) => number == wanted,
        Err(_) => wanted == "all" || title.is_some_and(|title| title.eq_ignore_ascii_case(wanted)),
    };
    let level = |(number, drawn): (usize, xsb::Drawn)| {
        let which = if count > 1 { format!(", level {number} of {count}") } else { String::new() };
        let named = drawn.title.as_ref().map(|title| format!(", “{title}”")).unwrap_or_default();
        let title = format!(
            "Sokoban{which}{named}; {}",
            if counts_pushes { "only pushes count" } else { "every step counts" }
        );
        let warehouse = drawn.rows.and_then(|rows| Warehouse::new(&rows));
        let correction = (number > first_changed).then_some("a row of `-` or `_` no longer ends a level");
        let instance =
            warehouse.map(|warehouse| instance(title, warehouse, counts_pushes).with_correction(correction));
        let instance =
            instance.map_err(|reason| RecipeError(format!("the level at line {}: {reason}", drawn.line)));
        Level { number: (count > 1).then_some(number), title: drawn.title, instance }
    };
    let chosen = (1..).zip(drawn).filter(|(number, drawn)| is_wanted(*number, drawn.title.as_deref()));
    let levels: Vec<_> = chosen.map(level).collect();
    if levels.is_empty() {
        return Err(keys.refuse("level", format!("expected a number from 1 to {count}, a title, or `all`")));
    }
    Ok(levels)
}
