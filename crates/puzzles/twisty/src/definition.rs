//! A puzzle's pieces and the turns that it names, as colours on points and permutations of them.

use std::ops::Range;

use alcuin_family::words::grouped;
use alcuin_group::Permutation;
use alcuin_puzzle::scene::{Paint, Point};
use itertools::Itertools;

use crate::sequence::Turns;

/// The most pieces, each counted once for each of its orientations that matter.
pub(crate) const MOST_POINTS: usize = 1024;

/// The most of those in one orbit. A stabiliser chain takes memory in the square of this.
const MOST_IN_ORBIT: usize = 256;

/// A definition as it is written, with every list of the right length and every number in its range.
#[derive(Default)]
pub(crate) struct Draft {
    pub(crate) name: String,
    pub(crate) orbits: Vec<DraftOrbit>,
    /// Each with its effect on each orbit.
    pub(crate) turns: Vec<(String, Vec<Shift>)>,
    /// Turns that stand for sequences of others.
    pub(crate) derived: Vec<(String, String)>,
    /// The generators, unless others are chosen.
    pub(crate) usual: Vec<String>,
}

pub(crate) struct DraftOrbit {
    pub(crate) name: String,
    pub(crate) orientations: usize,
    /// The piece in each slot when the puzzle is solved.
    pub(crate) pieces: Vec<DraftPiece>,
}

#[derive(Clone, Copy)]
pub(crate) struct DraftPiece {
    pub(crate) number: usize,
    pub(crate) orientation: usize,
    /// How many of its orientations look different. It divides the orbit's number of them.
    pub(crate) modulus: usize,
}

/// For each slot of an orbit, the slot from which its piece comes, and what is added to that piece's orientation.
pub(crate) struct Shift {
    pub(crate) sources: Vec<usize>,
    pub(crate) twists: Vec<usize>,
}

pub(crate) struct Definition {
    pub(crate) name: String,
    pub(crate) orbits: Vec<Orbit>,
    pub(crate) slots: Vec<Slot>,
    /// For each point, its slot.
    pub(crate) slot_of: Vec<usize>,
    pub(crate) classes: Vec<Class>,
    /// For each colour, its class.
    pub(crate) class_of: Vec<usize>,
    pub(crate) solved: Vec<u16>,
    pub(crate) turns: Turns,
    pub(crate) usual: Vec<String>,
    pub(crate) net: Option<Net>,
}

pub(crate) struct Orbit {
    pub(crate) name: String,
    pub(crate) slots: Range<usize>,
    pub(crate) colours: Range<u16>,
}

pub(crate) struct Slot {
    pub(crate) orbit: usize,
    pub(crate) points: Range<usize>,
}

pub(crate) struct Class {
    pub(crate) number: usize,
    /// One for each orientation that looks different, in order.
    pub(crate) colours: Range<u16>,
}

impl DraftOrbit {
    /// An orbit of different pieces, each in its own slot.
    pub(crate) fn new(name: &str, pieces: usize, orientations: usize) -> Self {
        let piece = |number| DraftPiece { number, orientation: 0, modulus: orientations };
        Self { name: name.into(), orientations, pieces: (0..pieces).map(piece).collect() }
    }

    /// How many orientations of a slot some piece tells apart.
    fn orientations_that_matter(&self) -> usize {
        let suffices = |count: &usize| self.pieces.iter().all(|piece| count.is_multiple_of(piece.modulus));
        (1..self.orientations).find(suffices).unwrap_or(self.orientations)
    }
}

impl Shift {
    /// The one that moves nothing.
    pub(crate) fn none(slots: usize) -> Self {
        Self { sources: (0..slots).collect(), twists: vec![0; slots] }
    }
}

impl Definition {
    pub(crate) fn new(draft: Draft) -> Result<Self, String> {
        let mut points = 0;
        for orbit in &draft.orbits {
            let own = orbit.pieces.len() * orbit.orientations_that_matter();
            if own > MOST_IN_ORBIT {
                return Err(format!(
                    "the pieces of {} times their orientations come to {}, and the limit is {MOST_IN_ORBIT}",
                    orbit.name,
                    grouped(own)
                ));
            }
            points += own;
        }
        if points > MOST_POINTS {
            return Err(format!(
                "its pieces times their orientations come to {}, and the limit is {}",
                grouped(points),
                grouped(MOST_POINTS)
            ));
        }
        let mut definition = Self {
            name: draft.name,
            orbits: Vec::new(),
            slots: Vec::new(),
            slot_of: Vec::new(),
            classes: Vec::new(),
            class_of: Vec::new(),
            solved: Vec::new(),
            turns: Turns::default(),
            usual: draft.usual,
            net: None,
        };
        let heads = draft.orbits.iter().flat_map(|orbit| definition.add(orbit)).collect_vec();
        definition.solved = definition.spread(&heads);
        let turns = draft.turns.into_iter().map(|(name, shifts)| (name, definition.permutation(&shifts)));
        definition.turns = Turns::new(points, turns.collect(), &draft.derived)?;
        Ok(definition)
    }

    /// Adds an orbit, and returns the colours on its heads when the puzzle is solved.
    fn add(&mut self, orbit: &DraftOrbit) -> Vec<u16> {
        let first_slot = self.slots.len();
        let first_class = self.classes.len();
        let first_colour = self.class_of.len() as u16;
        let orientations = orbit.orientations_that_matter();
        for slot in first_slot..first_slot + orbit.pieces.len() {
            let head = self.slot_of.len();
            self.slots.push(Slot { orbit: self.orbits.len(), points: head..head + orientations });
            self.slot_of.resize(head + orientations, slot);
        }
        let kind = |piece: &DraftPiece| (piece.number, piece.modulus);
        let kinds = orbit.pieces.iter().map(kind).sorted().dedup().collect_vec();
        for &(number, modulus) in &kinds {
            let first = self.class_of.len();
            self.class_of.resize(first + modulus, self.classes.len());
            self.classes.push(Class { number, colours: first as u16..self.class_of.len() as u16 });
        }
        self.orbits.push(Orbit {
            name: orbit.name.clone(),
            slots: first_slot..self.slots.len(),
            colours: first_colour..self.class_of.len() as u16,
        });
        let colour = |piece: &DraftPiece| {
            let class = &self.classes[first_class + kinds.partition_point(|&other| other < kind(piece))];
            class.colours.start + (piece.orientation % piece.modulus) as u16
        };
        orbit.pieces.iter().map(colour).collect()
    }

    fn permutation(&self, shifts: &[Shift]) -> Permutation {
        let mut sources = Vec::new();
        for (orbit, shift) in self.orbits.iter().zip(shifts) {
            for (source, twist) in shift.sources.iter().zip(&shift.twists) {
                let from = &self.slots[orbit.slots.start + source].points;
                sources.extend((0..from.len()).map(|side| (from.start + (side + twist) % from.len()) as u16));
            }
        }
        Permutation::new(sources).expect("a draft's sources are each slot once")
    }

    pub(crate) fn head(&self, slot: usize) -> usize {
        self.slots[slot].points.start
    }

    pub(crate) fn class(&self, colour: u16) -> &Class {
        &self.classes[self.class_of[usize::from(colour)]]
    }

    pub(crate) fn orientation(&self, colour: u16) -> u16 {
        colour - self.class(colour).colours.start
    }

    /// The colour of the same piece, turned so much further.
    pub(crate) fn twisted(&self, colour: u16, twist: usize) -> u16 {
        let colours = &self.class(colour).colours;
        colours.start + ((usize::from(colour - colours.start) + twist) % colours.len()) as u16
    }

    /// The colour on every point, from those on the heads.
    pub(crate) fn spread(&self, heads: &[u16]) -> Vec<u16> {
        let mut colours = Vec::with_capacity(self.slot_of.len());
        for (slot, &head) in self.slots.iter().zip(heads) {
            colours.extend((0..slot.points.len()).map(|side| self.twisted(head, side)));
        }
        colours
    }

    pub(crate) fn heads(&self, colours: &[u16]) -> Vec<u16> {
        self.slots.iter().map(|slot| colours[slot.points.start]).collect()
    }

    /// Whether a permutation changes the orientation of some piece.
    pub(crate) fn twists_any(&self, effect: &Permutation) -> bool {
        (0..self.slots.len()).any(|slot| self.origin(effect, slot).1 > 0)
    }

    /// The slot from which a permutation brings a slot its piece, and how far it twists that.
    pub(crate) fn origin(&self, effect: &Permutation, slot: usize) -> (usize, usize) {
        let point = usize::from(effect[self.head(slot) as u16]);
        (self.slot_of[point], point - self.head(self.slot_of[point]))
    }
}

/// How a built-in puzzle looks. Its pieces all differ, and when it is solved each point has the colour of its number.
pub(crate) struct Net {
    /// For each slot, the outlines of its stickers.
    pub(crate) outlines: Vec<Vec<Vec<Point>>>,
    /// For each colour, what those stickers show when it is on the slot's head: the letter and paint of a face.
    pub(crate) shown: Vec<Vec<(char, Paint)>>,
    /// What exchanging left and right does to the points, if that keeps the puzzle's shape.
    pub(crate) mirror: Option<Permutation>,
}
