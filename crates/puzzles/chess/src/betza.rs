//! Betza's notation for fairy pieces, as XBoard and Fairy-Stockfish read it.
//!
//! A capital is a leaper or one of K, Q, R and B. Doubling it or adding 0 makes a rider, and another number
//! limits its range. Before it, `g` makes a grasshopper and `p` a cannon. `m` marks a move and `c` a capture, which
//! is never made here. The other letters pick [directions](Direction).

use alcuin_board::Coordinates;

use crate::line::{Gait, Line, turned_every_way};

/// Why a text gives no piece.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// It is not in this notation at all.
    OtherText,
    Because(String),
}

/// A capital, with the letters before it and the range after it.
struct Term<'a> {
    modifiers: &'a str,
    steps: &'static [[i32; 2]],
    /// Nothing for one leap.
    range: Option<u32>,
}

pub(crate) fn lines(text: &str, dimensions: usize) -> Result<Vec<Line>, Refusal> {
    let mut lines = Vec::new();
    for term in terms(text).ok_or(Refusal::OtherText)? {
        let directions = term.directions().map_err(Refusal::Because)?;
        if term.modifiers.contains('c') && !term.modifiers.contains('m') {
            continue;
        }
        let gait = term.gait();
        let range = term.range.unwrap_or(if gait == Gait::Ride { 1 } else { u32::MAX });
        for step in term.steps.iter().flat_map(|step| turned_every_way(step, dimensions)) {
            if directions.is_empty() || directions.iter().any(|direction| direction.has(&step)) {
                lines.push(Line { step, range, gait });
            }
        }
    }
    if lines.is_empty() {
        return Err(Refusal::Because("it has no move to an empty cell".into()));
    }
    Ok(lines)
}

/// Whether it has directions that were once read as whole halves and quarters of the board.
pub(crate) fn was_misread(text: &str) -> bool {
    let directions = terms(text).into_iter().flatten().flat_map(|term| term.directions()).flatten();
    directions.into_iter().any(|direction| matches!(direction, Direction::Farthest(_) | Direction::One(..)))
}

fn terms(mut text: &str) -> Option<Vec<Term<'_>>> {
    let mut terms = Vec::new();
    while !text.is_empty() {
        let (modifiers, rest) = text.split_at(text.find(|letter: char| !letter.is_ascii_lowercase())?);
        let (atom, rest) = rest.split_at_checked(1)?;
        let (is_doubled, rest) = rest.strip_prefix(atom).map_or((false, rest), |rest| (true, rest));
        text = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let range = match &rest[..rest.len() - text.len()] {
            "" if !is_doubled && !"RBQ".contains(atom) => None,
            "" | "0" => Some(u32::MAX),
            digits => Some(digits.parse().ok()?),
        };
        terms.push(Term { modifiers, steps: steps_of(atom)?, range });
    }
    (!terms.is_empty()).then_some(terms)
}

fn steps_of(atom: &str) -> Option<&'static [[i32; 2]]> {
    Some(match atom {
        "W" | "R" => &[[0, 1]],
        "F" | "B" => &[[1, 1]],
        "K" | "Q" => &[[0, 1], [1, 1]],
        "D" => &[[0, 2]],
        "N" => &[[1, 2]],
        "A" => &[[2, 2]],
        "H" => &[[0, 3]],
        "C" | "L" => &[[1, 3]],
        "Z" | "J" => &[[2, 3]],
        "G" => &[[3, 3]],
        _ => return None,
    })
}

impl Term<'_> {
    fn gait(&self) -> Gait {
        match (self.modifiers.contains('g'), self.modifiers.contains('p')) {
            (true, _) => Gait::Hop,
            (_, true) => Gait::Vault,
            _ => Gait::Ride,
        }
    }

    fn directions(&self) -> Result<Vec<Direction>, String> {
        let is_oblique = self.steps.iter().any(|&[short, long]| short != 0 && short != long);
        let letters = self.modifiers.replace(['g', 'p', 'm', 'c'], "");
        if let Some(letter) = letters.chars().find(|&letter| !"fblrvsh".contains(letter)) {
            return Err(format!(
                "Betza's `{letter}` is not supported; the letters are f, b, l, r, v, s, h, m, c, g and p"
            ));
        }
        let mut directions = Vec::new();
        let mut rest = letters.as_bytes();
        while !rest.is_empty() {
            let (direction, length) = Direction::at_start_of(rest, is_oblique)?;
            directions.push(direction);
            rest = &rest[length..];
        }
        Ok(directions)
    }
}

/// Some of the ways in which a step can be turned. A *side* is `f`, `b`, `l` or `r`, or `v` or `s` for the steps that
/// go more up or down, or more sideways.
#[derive(Clone, Copy)]
enum Direction {
    /// All that go to a side, as in `fW`, `sN` and `fhN`.
    Half(u8),
    /// The two of an oblique leap that go farthest to a side, as in `fN`.
    Farthest(u8),
    /// Those that go to both sides, as in `flF` and `fsN`. An orthogonal step goes to either, as in `flK`.
    Both(u8, u8),
    /// The oblique leap with its short leg to the first side and its long leg to the second, as in `frN`.
    One(u8, u8),
    /// `hr` is the leap of `rf` with its quarter turns, and `hl` their mirror images.
    Pinwheel { is_right: bool },
}

impl Direction {
    /// The direction that some letters begin with, and how many of them it takes.
    fn at_start_of(letters: &[u8], is_oblique: bool) -> Result<(Self, usize), String> {
        Ok(match *letters {
            [b'h', hand @ (b'l' | b'r'), ..] if is_oblique => (Self::Pinwheel { is_right: hand == b'r' }, 2),
            [b'h', ..] => return Err("`h` follows a direction, as in fhN, or begins hrN or hlN".into()),
            [side @ (b'v' | b's'), ..] if is_oblique => (Self::Half(side), 1),
            [side, b'h', ..] => (Self::Half(side), 2),
            [side, second, ..] if second == side && is_oblique => (Self::Both(side, axis_of(side)), 2),
            [side, second, ..] if second == side => (Self::Half(side), 2),
            [side, second, ..] if axis_of(side) != axis_of(second) => match second {
                b'f' | b'b' | b'l' | b'r' if is_oblique => (Self::One(side, second), 2),
                _ => (Self::Both(side, second), 2),
            },
            _ if is_oblique => (Self::Farthest(letters[0]), 1),
            _ => (Self::Half(letters[0]), 1),
        })
    }

    fn has(self, step: &Coordinates) -> bool {
        let [up, right] = [-step[0], step[1]];
        let goes = |side: u8| match side {
            b'f' => up > 0,
            b'b' => up < 0,
            b'l' => right < 0,
            b'r' => right > 0,
            b'v' => up.abs() >= right.abs(),
            _ => up.abs() <= right.abs(),
        };
        let is_orthogonal = step.iter().filter(|&&part| part != 0).count() == 1;
        match self {
            Self::Half(side) => goes(side),
            Self::Farthest(side) => goes(side) && goes(axis_of(side)),
            Self::Both(first, second) if is_orthogonal => goes(first) || goes(second),
            Self::Both(first, second) => goes(first) && goes(second),
            Self::One(short, long) => goes(short) && Self::Farthest(long).has(step),
            Self::Pinwheel { is_right } => {
                let hand = (up * right * (up.abs() - right.abs())).signum();
                hand == if is_right { 1 } else { -1 }
            }
        }
    }
}

fn axis_of(side: u8) -> u8 {
    if b"fbv".contains(&side) { b'v' } else { b's' }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_pick_their_steps() {
        // Each step is so far to the right and so far up.
        for (text, expected) in [
            ("fW", &[[0, 1]][..]),
            ("fsW", &[[-1, 0], [0, 1], [1, 0]]),
            ("flF", &[[-1, 1]]),
            ("fN", &[[-1, 2], [1, 2]]),
            ("ffN", &[[-1, 2], [1, 2]]),
            ("lC", &[[-3, -1], [-3, 1]]),
            ("fbN", &[[-1, -2], [-1, 2], [1, -2], [1, 2]]),
            ("vN", &[[-1, -2], [-1, 2], [1, -2], [1, 2]]),
            ("frN", &[[2, 1]]),
            ("rfN", &[[1, 2]]),
            ("blZ", &[[-3, -2]]),
            ("fsN", &[[-2, 1], [2, 1]]),
            ("rvN", &[[1, -2], [1, 2]]),
            ("bhN", &[[-2, -1], [-1, -2], [1, -2], [2, -1]]),
            ("hrN", &[[-2, 1], [-1, -2], [1, 2], [2, -1]]),
            ("hlN", &[[-2, -1], [-1, 2], [1, -2], [2, 1]]),
            ("fmWfcF", &[[0, 1]]),
            ("mcfW", &[[0, 1]]),
        ] {
            let mut steps: Vec<_> =
                lines(text, 2).unwrap().iter().map(|line| [line.step[1], -line.step[0]]).collect();
            steps.sort_unstable();
            assert_eq!(steps, expected, "{text}");
        }
        assert_eq!(lines("R3", 2).unwrap()[0].range, 3);
        assert_eq!(lines("mRcpR", 2), lines("R", 2));
    }

    #[test]
    fn refusals_name_the_letter() {
        for text in ["Y", "Wf", "", "é", "knight"] {
            assert_eq!(lines(text, 2), Err(Refusal::OtherText), "{text}");
        }
        for (text, reason) in [("nN", "`n` is not supported"), ("cF", "no move"), ("hW", "`h` follows")] {
            assert!(matches!(lines(text, 2), Err(Refusal::Because(said)) if said.contains(reason)), "{text}");
        }
    }

    #[test]
    fn only_changed_readings_are_marked() {
        assert!(["fN", "frN", "WbC"].into_iter().all(was_misread));
        assert!(!["N", "ffN", "fsN", "fhN", "vN", "fWbF", "knight"].into_iter().any(was_misread));
    }
}
