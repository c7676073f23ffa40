//! The move graphs of chess pieces, as in Naik's *Touring Problems: A Mathematical Approach*.
//!
//! A *leaper* makes one jump along a vector, whatever is in between. A *rider* repeats its jump in a line until
//! something blocks it. A *hopper* rides up to a *hurdle* and must pass over it. With one piece a state is the
//! cell on which it stands; with several, the cell of each.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

mod betza;
mod field;
mod knights;
mod line;
mod lone;
mod piece;
mod scene;
mod troupe;

use alcuin_family::{Backdrop, Family, Instance, Keys, RecipeError, Surface, Touring};
use alcuin_puzzle::{erase, erase_ranked};

use self::field::Field;
use self::lone::Lone;
use self::troupe::Troupe;

/// The family `chess`.
pub const FAMILY: Family = Family {
    name: "chess",
    summary: "Move graphs of chess pieces: leapers, riders and hoppers",
    notation: "A cell is `a1` at the bottom left, or `1,1,1` beyond two dimensions. With several pieces, \
               `a2 b3 c2` gives the cell of each.",
    keys: &[
        (
            "piece",
            "a name such as knight, queen, camel, nightrider or grasshopper; leaper-2-3, rider-1-2, hopper-0-1, taxicab-3 or euclid-25; Betza notation such as fWbF; or several joined by + (knight)",
        ),
        (
            "board",
            "a size such as 8x8 or 4x4x4, or a drawing with `.` for a cell, `#` for none and `o` for a hurdle (8x8)",
        ),
        ("wrap", "join opposite sides, as on a torus (false)"),
        ("hurdles", "cells that are taken: they block riders, and hoppers pass over them"),
        ("pieces", "the starting cells of several pieces of this kind"),
        (
            "motion",
            "whether several pieces move in turn, `sequential`, or `simultaneous`ly, without swapping (sequential)",
        ),
        (
            "goal",
            "`rearranged` makes a goal of every other order of several pieces on their own cells; the report's `paths.goals` lists those that they can reach (none)",
        ),
    ],
    examples: &[
        "chess:piece=knight,board=8x8",
        "chess:piece=queen,board=5x5,wrap=true",
        "chess:piece=leaper-1-2,board=3x3x3",
        "chess:piece=fWbF,board=4x5",
        "chess:piece=grasshopper,board=5x5,hurdles=c3+b2",
        "chess:piece=rook,board=3x3,pieces=a1+c3",
        "chess:board=3x3,pieces=a2+b3+c2+b1,motion=simultaneous,goal=rearranged",
    ],
    files: None,
    make,
};

fn make(keys: &Keys) -> Result<Instance, RecipeError> {
    let was_misread = keys.list("piece").unwrap_or_default().into_iter().any(betza::was_misread);
    let correction = "a direction before an oblique leap, as in fN, now keeps the moves that XBoard keeps";
    Ok(instance(keys)?.with_correction(was_misread.then_some(correction)))
}

fn instance(keys: &Keys) -> Result<Instance, RecipeError> {
    let field = Field::read(keys)?;
    let title = field.title.clone();
    if keys.text("pieces").is_some() {
        let troupe = Troupe::read(field, keys)?;
        return Ok(Instance::reachable(format!("{title}, {}", troupe.describe()), erase(troupe)));
    }
    keys.forbid(&["motion", "goal"], "it is for several pieces, as in pieces=a1+c3")?;
    if field.hops() && !field.has_hurdles() {
        return Err(keys.refuse("piece", "a hopper needs something to pass over, as in hurdles=c3+d5"));
    }
    let surface = match (field.board.lengths().len(), field.board.wraps()) {
        (3.., _) => Surface::Solid,
        (_, true) => Surface::Torus,
        _ => Surface::Plane,
    };
    let touring = Touring { surface, constructions: knights::CONSTRUCTIONS };
    Ok(Instance::all(title, erase_ranked(Lone(field)))
        .on(Backdrop::Chessboard)
        .with_start(false)
        .with_touring(touring))
}
