//! Betza's notation for fairy pieces.
//!
//! A capital is a leaper or one of K, Q, R and B. Doubling it or adding 0 makes a rider, and another number
//! limits its range. Before it, `g` makes a grasshopper and `p` a cannon, and `f`, `b`, `l`, `r`, `v` and `s`
//! keep the steps that go forwards, backwards, left, right, more up or down, or more sideways.

use alcuin_board::Coordinates;

use crate::piece::{Gait, Line, turned_every_way};

pub(crate) fn lines(mut text: &str, dimensions: usize) -> Option<Vec<Line>> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (modifiers, rest) = text.split_at(text.find(|letter: char| letter.is_ascii_uppercase())?);
        let (atom, rest) = rest.split_at(1);
        let (doubled, rest) = rest.strip_prefix(atom).map_or((false, rest), |rest| (true, rest));
        let (digits, rest) =
            rest.split_at(rest.find(|digit: char| !digit.is_ascii_digit()).unwrap_or(rest.len()));
        text = rest;

        let (steps, rides) = steps_of(atom)?;
        let gait = [('g', Gait::Hop), ('p', Gait::Vault)]
            .into_iter()
            .find(|(letter, _)| modifiers.contains(*letter));
        let gait = gait.map_or(Gait::Ride, |(_, gait)| gait);
        let range = match digits {
            "" if !doubled && !rides && gait == Gait::Ride => 1,
            "" | "0" => u32::MAX,
            _ => digits.parse().ok()?,
        };
        let directions = modifiers.replace(['g', 'p'], "");
        for step in steps.iter().flat_map(|step| turned_every_way(step, dimensions)) {
            if directions.is_empty() || is_allowed(directions.as_bytes(), &step)? {
                lines.push(Line { step, range, gait });
            }
        }
    }
    (!lines.is_empty()).then_some(lines)
}

/// The steps of a capital, and whether it rides without being doubled.
fn steps_of(atom: &str) -> Option<(&'static [[i32; 2]], bool)> {
    let steps: &[[i32; 2]] = match atom {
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
    };
    Some((steps, "RBQ".contains(atom)))
}

/// Each letter adds directions, except that for a step off the axes a pair narrows them: `fl` is forwards and
/// left, `ff` the two steps most forwards, `fs` the two wide ones, and `fh` the whole forward half.
fn is_allowed(mut letters: &[u8], step: &Coordinates) -> Option<bool> {
    let [down, right] = [step[0], step[1]];
    let admits = |letter: u8| match letter {
        b'f' => Some(down < 0),
        b'b' => Some(down > 0),
        b'l' => Some(right < 0),
        b'r' => Some(right > 0),
        b'v' => Some(down.abs() >= right.abs()),
        b's' => Some(down.abs() <= right.abs()),
        _ => None,
    };
    let is_upright = |letter: u8| b"fbv".contains(&letter);
    let mut allowed = false;
    while let [first, rest @ ..] = letters {
        let narrowing = match *rest {
            [b'h', ..] => Some(true),
            [second, ..] if second == *first => admits(if is_upright(second) { b'v' } else { b's' }),
            [second, ..] if down != 0 && right != 0 && is_upright(second) != is_upright(*first) => {
                admits(second)
            }
            _ => None,
        };
        allowed |= admits(*first)? && narrowing.unwrap_or(true);
        letters = &rest[usize::from(narrowing.is_some())..];
    }
    Some(allowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_pick_their_steps() {
        for (text, expected) in [
            ("fW", &[[-1, 0]][..]),
            ("fsW", &[[-1, 0], [0, -1], [0, 1]]),
            ("flF", &[[-1, -1]]),
            ("ffN", &[[-2, -1], [-2, 1]]),
            ("fsN", &[[-1, -2], [-1, 2]]),
            ("bhN", &[[1, -2], [1, 2], [2, -1], [2, 1]]),
        ] {
            let mut steps: Vec<_> =
                lines(text, 2).unwrap().iter().map(|line| [line.step[0], line.step[1]]).collect();
            steps.sort_unstable();
            assert_eq!(steps, expected, "{text}");
        }
        assert_eq!(lines("R3", 2).unwrap()[0].range, 3);
        assert_eq!([lines("xW", 2), lines("Y", 2), lines("Wf", 2)], [None, None, None]);
    }
}
