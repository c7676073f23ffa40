//! What is asked of a definition in either format.

use alcuin_family::words::{grouped, unknown};

use crate::definition::{Draft, DraftOrbit, MOST_POINTS, Shift};
use crate::sequence::is_a_word;

const MOST_GIVEN_TURNS: usize = 1000;

impl Draft {
    pub(super) fn add_orbit(&mut self, name: &str, pieces: usize, orientations: usize) -> Result<(), String> {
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

    pub(super) fn orbit_named(&self, name: &str) -> Result<usize, String> {
        self.orbits.iter().position(|orbit| orbit.name == name).ok_or_else(|| {
            let names: Vec<_> = self.orbits.iter().take(40).map(|orbit| orbit.name.as_str()).collect();
            unknown("orbit", &format!("{name:.100}"), &names)
        })
    }

    /// A turn that moves nothing as yet.
    pub(super) fn begin_turn(&self, name: &str) -> Result<Vec<Shift>, String> {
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
    pub(super) fn require_length(&self, length: usize) -> Result<(), String> {
        if length != self.pieces.len() {
            return Err(format!("it has {length} numbers, and the orbit has {} pieces", self.pieces.len()));
        }
        Ok(())
    }

    /// The sources of a permutation whose slots are numbered from `first`.
    pub(super) fn sources(&self, numbers: &[usize], first: usize) -> Result<Vec<usize>, String> {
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

    pub(super) fn require_orientation(&self, orientation: usize) -> Result<usize, String> {
        if orientation >= self.orientations {
            return Err(format!("{orientation} is not an orientation from 0 to {}", self.orientations - 1));
        }
        Ok(orientation)
    }
}

pub(crate) fn require_word(name: &str) -> Result<(), String> {
    if is_a_word(name) { Ok(()) } else { Err(format!("`{name:.40}` cannot be the name of a move")) }
}
