//! The ways in which a piece can move, read from its description.

use alcuin_board::Coordinates;
use alcuin_family::words::unknown;
use itertools::Itertools;

use crate::betza;
use crate::line::{Gait, Line, MOST_LINES, signed, turned_every_way};

const NAMED: [(&str, &str); 19] = [
    ("knight", "N"),
    ("king", "K"),
    ("queen", "Q"),
    ("rook", "R"),
    ("bishop", "B"),
    ("pawn", "fW"),
    ("wazir", "W"),
    ("ferz", "F"),
    ("dabbaba", "D"),
    ("alfil", "A"),
    ("camel", "C"),
    ("zebra", "Z"),
    ("nightrider", "NN"),
    ("archbishop", "BN"),
    ("chancellor", "RN"),
    ("amazon", "QN"),
    ("grasshopper", "gQ"),
    ("cannon", "pR"),
    ("giraffe", "leaper-1-4"),
];

/// The lines of a piece, or of several joined by `+`, on a board of so many dimensions.
pub(crate) fn lines(description: &str, dimensions: usize) -> Result<Vec<Line>, String> {
    let parts: Vec<_> =
        description.split('+').map(|part| simple(part.trim(), dimensions)).collect::<Result<_, _>>()?;
    Ok(parts.into_iter().flatten().sorted().dedup().collect())
}

fn simple(description: &str, dimensions: usize) -> Result<Vec<Line>, String> {
    let text = NAMED
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(description))
        .map_or(description, |entry| entry.1);
    let wrong = || {
        let forms = ["leaper-2-3", "rider-1-2", "hopper-0-1", "taxicab-3", "euclid-25"];
        unknown("piece", description, &NAMED.iter().map(|entry| entry.0).chain(forms).collect_vec())
            + ", or Betza notation"
    };
    let Some((kind, numbers)) = text.split_once('-') else {
        return betza::lines(text, dimensions).map_err(|refusal| match refusal {
            betza::Refusal::OtherText => wrong(),
            betza::Refusal::Because(reason) => reason,
        });
    };
    let numbers: Vec<i32> = numbers
        .split('-')
        .map(|number| number.parse::<u16>().map(i32::from))
        .try_collect()
        .map_err(|_| wrong())?;
    if numbers.iter().all(|&number| number == 0) {
        return Err("a piece must move".into());
    }
    if numbers.len() > dimensions {
        return Err(format!("its step has more parts than the board's {dimensions} dimensions"));
    }
    let (steps, range, gait) = match (kind.to_lowercase().as_str(), &numbers[..]) {
        ("leaper", _) => (turned_every_way(&numbers, dimensions), 1, Gait::Ride),
        ("rider", _) => (turned_every_way(&numbers, dimensions), u32::MAX, Gait::Ride),
        ("hopper", _) => (turned_every_way(&numbers, dimensions), u32::MAX, Gait::Hop),
        ("taxicab", &[distance]) => (at_distance(distance, dimensions, |part| part)?, 1, Gait::Ride),
        ("euclid", &[squared]) => (at_distance(squared, dimensions, |part| part * part)?, 1, Gait::Ride),
        _ => return Err(wrong()),
    };
    if steps.len() > MOST_LINES {
        return Err(format!("it has more than {MOST_LINES} directions"));
    }
    Ok(steps.into_iter().map(|step| Line { step, range, gait }).collect())
}

/// The steps whose parts, each weighed, add up to `total`.
fn at_distance(total: i32, dimensions: usize, weigh: fn(i32) -> i32) -> Result<Vec<Coordinates>, String> {
    let mut partial = vec![(Vec::new(), total)];
    for axis in 1..=dimensions {
        let extend = |(parts, left): (Vec<i32>, i32)| {
            let fitting = (0..)
                .take_while(move |&part| weigh(part) <= left)
                .filter(move |&part| axis < dimensions || weigh(part) == left);
            fitting.map(move |part| ([&parts[..], &[part]].concat(), left - weigh(part)))
        };
        partial = partial.into_iter().flat_map(extend).take(MOST_LINES + 1).collect();
        if partial.len() > MOST_LINES {
            return Err("the distance is too great".into());
        }
    }
    let steps = partial.into_iter().flat_map(|(parts, _)| signed(parts)).take(MOST_LINES + 1).collect_vec();
    if steps.is_empty() { Err(format!("no step has a squared length of {total}")) } else { Ok(steps) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn different_descriptions_give_the_same_piece() {
        for (a, b) in [
            ("knight", "leaper-2-1"),
            ("Knight", "euclid-5"),
            ("nightrider", "rider-1-2"),
            ("euclid-25", "leaper-0-5+leaper-3-4"),
            ("taxicab-3", "NH"),
            ("queen", "WWFF"),
            ("grasshopper", "hopper-0-1+hopper-1-1"),
            ("wazir", "vWsW"),
        ] {
            assert_eq!(lines(a, 2).unwrap(), lines(b, 2).unwrap(), "{a}");
        }
        assert_eq!(lines("knight", 3).unwrap().len(), 24);
    }

    #[test]
    fn wrong_descriptions_say_why() {
        assert!(lines("knigth", 2).unwrap_err().contains("did you mean `knight`"));
        assert_eq!(lines("euclid-3", 2).unwrap_err(), "no step has a squared length of 3");
        assert_eq!(lines("leaper-0-0", 2).unwrap_err(), "a piece must move");
    }
}
