//! Blocks of any shape that slide in a tray: Klotski, and Rush Hour, whose cars keep to their lanes.
//!
//! ```text
//! BAAC
//! BAAC     Bring A to b4. B, C, D and E have one shape, and so have G, H, I and J.
//! DFFE
//! DGHE
//! I..J
//! ```
//!
//! Blocks that no player need tell apart are of one *kind*. A *place* is somewhere that a kind fits among the
//! walls. A state is the places of each kind's blocks in rising order, packed into as few bits as they need, so it
//! forgets which of two like blocks is which. A solution remembers.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod level;
mod notation;
mod reading;
mod rules;
mod scene;
mod tray;

use alcuin_family::{Family, Instance, Keys, RecipeError};

use self::level::Level;
use self::rules::Metric;
use self::tray::{Freedom, Sketch};

const KLOTSKI: &str = "BAAC/BAAC/DFFE/DGHE/I..J";

/// The family `blocks`.
pub const FAMILY: Family = Family {
    name: "blocks",
    summary: "Sliding blocks of any shape, such as Klotski",
    notation: "`BAAC/BAAC/DFFE/DGHE/I..J` gives the rows, with a letter or digit for each block, `.` for an empty \
               cell and `#` for a wall. The cell `a1` is at the top left. Blocks of one shape are interchangeable, \
               unless they are targets or confined.",
    keys: &[
        ("board", "the tray, of up to 128 cells (Klotski, with its target and exit)"),
        ("target", "the blocks that must be brought somewhere"),
        ("exit", "for each target, where the leftmost cell of its top row must come"),
        ("horizontal", "the blocks that move only left and right"),
        ("vertical", "the blocks that move only up and down"),
        (
            "metric",
            "one move takes one block along any path (`piece`), in a line (`slide`), or by a cell (`step`) (piece)",
        ),
    ],
    examples: &[
        "blocks:board=AAB/AAC/D../#E.,target=A,exit=b3",
        "blocks:board=AB./AA./..C,target=A,exit=b2,vertical=C,metric=step",
        "blocks:board=AB./.C./...,target=A+B,exit=c3+a3,metric=slide",
    ],
    files: None,
    make: make_blocks,
};

/// The family `rush`.
pub const RUSH: Family = Family {
    name: "rush",
    summary: "Rush Hour",
    notation: "The cells row by row, with a letter for each car, `o` or `.` for an empty cell and `x` or `#` for a \
               wall. The car `A` must reach the right edge.",
    keys: &[
        ("board", "36 characters, or any other square number of them; or rows parted by /"),
        ("metric", "one move is a `slide` of any length, or a `step` by one cell (slide)"),
    ],
    examples: &[
        "rush:board=ooBoooooBoCCAABoDoooooDoooEEDooooooo",
        "rush:board=x.B./AAB./..../..CC,metric=step",
    ],
    files: None,
    make: make_rush,
};

fn make_blocks(keys: &Keys) -> Result<Instance, RecipeError> {
    let drawing = keys.drawing("board");
    let is_klotski = drawing.is_none();
    let sketch = Sketch::read(drawing.as_deref().unwrap_or(KLOTSKI), false)
        .map_err(|why| keys.refuse("board", why))?;
    let letters = |key: &str| -> Result<Vec<char>, RecipeError> {
        let letters = keys.text(key).unwrap_or("").chars().filter(|&symbol| !"+, ".contains(symbol));
        let known = |letter| sketch.cells_of(letter).map(|_| letter).map_err(|why| keys.refuse(key, why));
        letters.map(known).collect()
    };
    let (mut targets, mut exits) = (letters("target")?, keys.list("exit").unwrap_or_default());
    if is_klotski && targets.is_empty() {
        targets.push('A');
        exits.extend(exits.is_empty().then_some("b4"));
    }
    if targets.len() != exits.len() {
        return Err(RecipeError("each `target` needs one `exit`, as in target=A,exit=b4".into()));
    }
    if let Some(twice) = targets.iter().find(|&a| targets.iter().filter(|&b| a == b).count() > 1) {
        return Err(keys.refuse("target", format!("it has {twice} twice")));
    }
    let exits = exits.iter().map(|name| sketch.cell(name).map_err(|why| keys.refuse("exit", why)));
    let goals: Vec<_> = targets.into_iter().zip(exits.collect::<Result<Vec<_>, _>>()?).collect();
    let (horizontal, vertical) = (letters("horizontal")?, letters("vertical")?);
    if let Some(both) = horizontal.iter().find(|letter| vertical.contains(letter)) {
        return Err(
            keys.refuse("vertical", format!("{both} is `horizontal` too; draw what cannot move as a wall"))
        );
    }
    let confined = |letters: Vec<char>, freedom| letters.into_iter().map(move |letter| (letter, freedom));
    let freedoms =
        confined(horizontal, Freedom::Horizontal).chain(confined(vertical, Freedom::Vertical)).collect();
    let title = if is_klotski {
        "Klotski".into()
    } else {
        format!("Sliding blocks, {}×{}", sketch.rows, sketch.columns)
    };
    let metric = metric(keys, &["piece", "slide", "step"])?;
    Level { title, sketch, freedoms, goals, metric }.instance().map_err(|why| keys.refuse("exit", why))
}

fn make_rush(keys: &Keys) -> Result<Instance, RecipeError> {
    let refuse = |reason: String| keys.refuse("board", reason);
    let drawing =
        keys.text("board").ok_or_else(|| refuse(format!("it is needed, as in {}", RUSH.examples[0])))?;
    let sketch = Sketch::read(drawing, true).map_err(refuse)?;
    let lane = |letter| {
        sketch.lane(letter).ok_or_else(|| refuse(format!("{letter} is no straight car of two or more cells")))
    };
    let freedoms = sketch
        .blocks
        .iter()
        .map(|&(letter, _)| Ok((letter, lane(letter)?)))
        .collect::<Result<Vec<_>, _>>()?;
    let car = sketch.cells_of('A').map_err(refuse)?;
    if lane('A')? != Freedom::Horizontal {
        return Err(refuse("A must lie in a row, to reach the right edge".into()));
    }
    let (row, length) = (car.trailing_zeros() as usize / sketch.columns, car.count_ones() as usize);
    let exit = (row + 1) * sketch.columns - length;
    let metric = metric(keys, &["slide", "step"])?;
    Level { title: "Rush Hour".into(), sketch, freedoms, goals: vec![('A', exit)], metric }
        .instance()
        .map_err(refuse)
}

fn metric(keys: &Keys, choices: &[&'static str]) -> Result<Metric, RecipeError> {
    Ok(match keys.choice("metric", choices)? {
        "piece" => Metric::Piece,
        "slide" => Metric::Slide,
        _ => Metric::Step,
    })
}
