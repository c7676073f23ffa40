//! What the elements of a level are, and what each turns out to do.

use std::cmp::Ordering;

use alcuin_family::design::{Element, Motion};
use alcuin_graph::Setting::Replace;
use alcuin_graph::words::grouped;
use alcuin_source::{Editor, Error, ErrorKind};
use itertools::Itertools;

use super::request::Request;
use crate::solve::Facts;

/// Each takes a search or two.
const MOST_ELEMENTS: usize = 2000;

/// What an element does to its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Effect {
    /// Without it the best solution is shorter, or there is one where there was none.
    Hinders,
    /// Without it the best solution is longer, or there is none.
    Helps,
    /// Without it the best solution is as long as before.
    Nothing,
    /// It is not known.
    Undecided,
}

impl Effect {
    pub(super) fn between(with: &Facts, without: &Facts) -> Self {
        let order = match (with.solvable, without.solvable, with.best.as_ref().zip(without.best.as_ref())) {
            (Some(true), Some(true), Some((with, without))) => with.compare(without),
            (Some(true), Some(true), None) | (None, ..) | (_, None, _) => return Self::Undecided,
            (Some(with), Some(without), _) => without.cmp(&with),
        };
        match order {
            Ordering::Greater => Self::Hinders,
            Ordering::Less => Self::Helps,
            Ordering::Equal => Self::Nothing,
        }
    }
}

/// Whether every solution of a level that has one moves an element. `held` is the level with it held still.
pub(super) fn must_move(element: &Element, level: &Facts, held: Option<&Facts>) -> Option<bool> {
    match element.motion {
        _ if level.solvable == Some(false) => Some(false),
        Motion::Fixed => Some(false),
        Motion::Needed => level.solvable,
        Motion::Possible(_) => held?.solvable.map(|is_solvable| !is_solvable),
    }
}

/// The elements that the request names, or else the family's own. `solution` has the states of one.
pub(super) fn elements(
    editor: &Editor,
    request: &Request,
    solution: &[String],
) -> Result<Vec<Element>, Error> {
    let elements = if request.replace.is_empty() {
        editor.design.elements(&editor.drawing, solution)
    } else {
        symbols(editor, &request.replace).map_err(Error::invalid)?
    };
    match elements.len() {
        0 => Err(Error::invalid(format!(
            "it has no element that is known by itself; name symbols of its text with {Replace}"
        ))),
        1..=MOST_ELEMENTS => Ok(elements),
        count => Err(Error::new(
            ErrorKind::TooLarge,
            format!("it has {} elements, and the limit is {}", grouped(count), grouped(MOST_ELEMENTS)),
        )),
    }
}

/// Each is named by its line and column, as an editor counts them.
fn symbols(editor: &Editor, replacements: &[(char, char)]) -> Result<Vec<Element>, String> {
    if let Some((symbol, _)) = replacements.iter().duplicates_by(|pair| pair.0).next() {
        return Err(format!("{Replace} names {symbol:?} twice"));
    }
    let mut elements = Vec::new();
    for &(symbol, replacement) in replacements {
        if symbol == replacement {
            return Err(format!("{Replace} would put {symbol:?} in place of itself"));
        }
        let before = elements.len();
        for (spot @ [column, row], _) in editor.drawing.symbols().filter(|cell| cell.1 == symbol) {
            elements.push(Element::symbol(
                format!("{symbol} at {}:{}", row + 1, column + 1),
                spot,
                replacement,
            ));
        }
        if elements.len() == before {
            return Err(format!("{Replace} names {symbol:?}, and the level has none"));
        }
    }
    Ok(elements)
}
