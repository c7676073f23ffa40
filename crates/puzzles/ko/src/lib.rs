//! The KO Labyrinth: a ball rolls through 26 chambers, from C1 to C6, by doors of matching colour.
//!
//! The chambers are the corners (A), edges (B) and face centres (C) of a puzzle that turns like a cube. The
//! doors are rebuilt from the text of Vega's *Just a Game? Mathematics and Puzzle-Solving*, whose adjacency
//! matrix is lost: they agree with every degree, path and pair of twins that she names.
//!
//! This crate is a part of `alcuin` and has no stable interface of its own.

use alcuin_family::{Family, Instance, Keys, RecipeError};
use alcuin_puzzle::{Dynamics, Goals, Notation, Puzzle, Ranked, erase_ranked};
use itertools::iproduct;

/// The family `ko`.
pub const FAMILY: Family = Family {
    name: "ko",
    summary: "The KO Labyrinth, with the colours of its doors",
    notation: "A state is a chamber: A1 to A8, B1 to B12 or C1 to C6. The start is C1 and the goal C6.",
    keys: &[("doors", "`one` door between C5 and B12, as Vega has it, or `all` (one)")],
    examples: &["ko", "ko:doors=all"],
    files: None,
    make,
};

/// Each chamber with its place in a drawing that runs from the entrance to the exit.
const CHAMBERS: [(&str, [f64; 2]); 26] = [
    ("A1", [3.0, -2.6]),
    ("A2", [3.0, -1.6]),
    ("A3", [5.2, -2.6]),
    ("A4", [5.2, -1.6]),
    ("A5", [6.3, -2.6]),
    ("A6", [7.3, -2.2]),
    ("A7", [8.0, -0.6]),
    ("A8", [8.0, 0.6]),
    ("B1", [2.0, 0.0]),
    ("B2", [4.0, -2.9]),
    ("B3", [4.0, -0.9]),
    ("B4", [6.6, -0.8]),
    ("B5", [6.6, 0.9]),
    ("B6", [9.2, 0.0]),
    ("B7", [9.0, -1.6]),
    ("B8", [9.0, 1.6]),
    ("B9", [0.3, 0.0]),
    ("B10", [3.2, 2.0]),
    ("B11", [5.8, 2.3]),
    ("B12", [11.0, 0.0]),
    ("C1", [-0.55, 0.0]),
    ("C2", [1.15, 0.0]),
    ("C3", [3.8, 0.7]),
    ("C4", [4.9, 1.3]),
    ("C5", [10.1, 0.0]),
    ("C6", [11.9, 0.0]),
];

/// A door of the colour joins each chamber of the first group to each of the second.
const DOORS: [(&str, &str, &str); 10] = [
    ("orange", "B9", "C1 C2"),
    ("blue", "B1", "C2 C3"),
    ("pink", "B1 B2 B3", "A1 A2 A3 A4"),
    ("yellow", "B4", "A3 A4 A5 A6 A7 A8"),
    ("red", "B2 B3 B4 B5 B10 B11", "C3 C4"),
    ("green", "B5 B6 B7 B8", "A7 A8"),
    ("purple", "B6", "C5"),
    ("blue", "B12", "C5"),
    ("blue", "B12", "C6"),
    // The second door between the same two chambers comes last, so that it can be left out.
    ("purple", "B12", "C5"),
];

fn make(keys: &Keys) -> Result<Instance, RecipeError> {
    let kept = DOORS.len() - usize::from(keys.choice("doors", &["one", "all"])? == "one");
    let pairs = DOORS[..kept].iter().flat_map(|&(colour, near, far)| {
        iproduct!(near.split(' ').filter_map(chamber), far.split(' ').filter_map(chamber))
            .map(move |ends| (colour, ends))
    });
    Ok(Instance::all("KO Labyrinth".into(), erase_ranked(Labyrinth { doors: pairs.collect() })))
}

fn chamber(name: &str) -> Option<usize> {
    CHAMBERS.iter().position(|chamber| chamber.0.eq_ignore_ascii_case(name))
}

struct Labyrinth {
    doors: Vec<(&'static str, (usize, usize))>,
}

const ENTRANCE: usize = 20;
const EXIT: usize = 25;

impl Puzzle for Labyrinth {
    type State = usize;
    type Move = &'static str;

    fn start(&self) -> usize {
        ENTRANCE
    }

    fn is_goal(&self, &chamber: &usize) -> bool {
        chamber == EXIT
    }

    fn moves(&self, &chamber: &usize, mut visit: impl FnMut(&'static str, usize)) {
        for &(colour, (a, b)) in self.doors.iter().filter(|(_, (a, b))| chamber == *a || chamber == *b) {
            visit(colour, a + b - chamber);
        }
    }

    fn dynamics(&self) -> Dynamics {
        Dynamics::Reversible
    }

    fn goals(&self) -> Goals<usize> {
        Goals::Only(EXIT)
    }
}

impl Notation for Labyrinth {
    fn write_state(&self, &chamber: &usize, out: &mut String) {
        out.push_str(CHAMBERS[chamber].0);
    }

    fn parse_state(&self, text: &str) -> Result<usize, String> {
        chamber(text.trim()).ok_or_else(|| "the chambers are A1 to A8, B1 to B12 and C1 to C6".into())
    }

    fn name_move(&self, _: &usize, &colour: &&'static str) -> String {
        colour.into()
    }

    fn position(&self, &chamber: &usize) -> Option<[f64; 2]> {
        Some(CHAMBERS[chamber].1)
    }
}

impl Ranked for Labyrinth {
    fn rank_count(&self) -> u64 {
        CHAMBERS.len() as u64
    }

    fn rank(&self, &chamber: &usize) -> u64 {
        chamber as u64
    }

    fn unrank(&self, rank: u64) -> usize {
        rank as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn degrees_are_those_of_vegas_appendix() {
        let graph = FAMILY
            .open(&[], &|_| unreachable!())
            .unwrap()
            .remove(0)
            .instance
            .unwrap()
            .graph(None, &[], 1 << 20)
            .unwrap();
        let degrees: Vec<_> = graph.arcs().iter().map(<[_]>::len).collect();
        assert_eq!(degrees, [3, 3, 4, 4, 1, 1, 5, 5, 6, 6, 6, 8, 4, 3, 2, 2, 2, 2, 2, 2, 1, 2, 7, 6, 2, 1]);
    }
}
