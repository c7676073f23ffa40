//! Definitions in files, and what is asked of them in either format.

mod kpuzzle;
mod tws;

use alcuin_family::words::{grouped, unknown};

use crate::definition::{Definition, Draft, DraftOrbit, MOST_POINTS, Shift};
use crate::sequence::is_a_word;

const LONGEST_FILE: usize = 16 << 20;
const MOST_GIVEN_TURNS: usize = 1000;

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

impl Draft {
    fn add_orbit(&mut self, name: &str, pieces: usize, orientations: usize) -> Result<(), String> {
        let earlier: usize = self.orbits.iter().map(|orbit| orbit.pieces.len()).sum();
        let most = grouped(MOST_POINTS);
        if name.len() > 100 {
            return Err(format!("the name of the orbit `{name:.40}…` is too long"));
        } else if self.orbits.iter().any(|orbit| orbit.name == name) {
            return Err(format!("the orbit {name} is defined twice"));
        } else if pieces == 0 || orientations == 0 {
            return Err(format!("the orbit {name} needs at least one piece and one orientation"));
        } else if pieces > MOST_POINTS - earlier {
            return Err(format!("with the orbit {name} there are more pieces than the limit of {most}"));
        } else if orientations > MOST_POINTS {
            return Err(format!("the orbit {name} has more orientations than the limit of {most}"));
        }
        self.orbits.push(DraftOrbit::new(name, pieces, orientations));
        Ok(())
    }

    fn orbit_named(&self, name: &str) -> Result<usize, String> {
        self.orbits.iter().position(|orbit| orbit.name == name).ok_or_else(|| {
            let names: Vec<_> = self.orbits.iter().take(40).map(|orbit| orbit.name.as_str()).collect();
            unknown("orbit", &format!("{name:.100}"), &names)
        })
    }

    /// A turn that moves nothing as yet.
    fn begin_turn(&self, name: &str) -> Result<Vec<Shift>, String> {
        require_word(name)?;
        if self.turns.len() == MOST_GIVEN_TURNS {
            return Err(format!("it has more moves than the limit of {}", grouped(MOST_GIVEN_TURNS)));
        } else if self.turns.iter().any(|(other, _)| other == name) {
            return Err(format!("the move `{name}` is defined twice"));
        }
        Ok(self.orbits.iter().map(|orbit| Shift::none(orbit.pieces.len())).collect())
    }
}

impl DraftOrbit {
    fn require_length(&self, length: usize) -> Result<(), String> {
        if length != self.pieces.len() {
            return Err(format!("it has {length} numbers, and the orbit has {} pieces", self.pieces.len()));
        }
        Ok(())
    }

    /// The sources of a permutation whose slots are numbered from `first`.
    fn sources(&self, numbers: &[usize], first: usize) -> Result<Vec<usize>, String> {
        let mut is_taken = vec![false; self.pieces.len()];
        for &number in numbers {
            match number.checked_sub(first).and_then(|source| is_taken.get_mut(source)) {
                None => return Err(format!("{number} is not from {first} to {}", first + numbers.len() - 1)),
                Some(true) => return Err(format!("it has {number} twice, so it is no permutation")),
                Some(is_taken) => *is_taken = true,
            }
        }
        Ok(numbers.iter().map(|number| number - first).collect())
    }

    fn require_orientation(&self, orientation: usize) -> Result<usize, String> {
        if orientation >= self.orientations {
            return Err(format!("{orientation} is not an orientation from 0 to {}", self.orientations - 1));
        }
        Ok(orientation)
    }
}

fn require_word(name: &str) -> Result<(), String> {
    if is_a_word(name) { Ok(()) } else { Err(format!("`{name:.40}` cannot be the name of a move")) }
}
