//! Coordinates: a part of a state as a number, with a table of what each move makes of it.
//!
//! A *feature* is the twists on a track, or the places of one class of its pieces. What a move makes of some features
//! depends on those alone, so their values can be listed by following the moves from a *seed*. Only what can be
//! reached is listed, which takes in every constraint of parity or twist, and odd ones too: U and R bring the six
//! corners that they move into 120 orders, not 720.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use itertools::Itertools;

use crate::definition::Definition;
use crate::mechanism::{Move, tracks};

/// The states that some moves reach from a seed.
pub(crate) struct Space<'a> {
    pub(crate) definition: &'a Definition,
    pub(crate) moves: &'a [Move],
    pub(crate) tracks: Vec<Vec<usize>>,
    pub(crate) seed: Vec<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    /// The orientation in each slot of a track, all of whose pieces have the same number of them.
    Twists { track: usize },
    /// Where on a track the pieces of a class are, and with `Detail::Orientations` how they lie.
    Places { track: usize, class: usize, detail: Detail },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Places,
    Orientations,
}

/// What some features show of a state: a *sight*, which is a number for each of some points. That is a colour, or
/// for a piece whose class is not seen the number of colours plus any orientation that is.
struct View {
    points: Vec<usize>,
    /// For each of those, its place in `lenses`.
    lens_of: Vec<usize>,
    /// For each track, how each colour is seen.
    lenses: Vec<Vec<u16>>,
    /// For each point of these tracks, the place in `points` of itself, or of its head if twists are not seen.
    places: Vec<usize>,
}

pub(crate) struct Coordinate {
    view: View,
    /// The sight of each value, one after another. Value 0 is the seed's.
    sights: Vec<u16>,
    values: HashTable<u32>,
    pub(crate) count: usize,
    /// For each value, what each move makes of it.
    pub(crate) next: Vec<u32>,
}

impl Feature {
    fn track(self) -> usize {
        let (Self::Twists { track } | Self::Places { track, .. }) = self;
        track
    }
}

impl<'a> Space<'a> {
    pub(crate) fn new(definition: &'a Definition, moves: &'a [Move], seed: &[u16]) -> Self {
        Self { definition, moves, tracks: tracks(definition, moves), seed: seed.into() }
    }

    /// The class of each piece on a track.
    fn classes(&self, track: usize) -> impl Iterator<Item = usize> {
        let colours = self.tracks[track].iter().map(|&slot| self.seed[self.definition.head(slot)]);
        colours.map(|colour| self.definition.class_of[usize::from(colour)])
    }

    /// The twists on a track, if they are a feature.
    pub(crate) fn twists(&self, track: usize) -> Option<Feature> {
        let mut moduli = self.classes(track).map(|class| self.definition.classes[class].colours.len());
        matches!(moduli.all_equal_value(), Ok(2..)).then_some(Feature::Twists { track })
    }

    /// The places of each class on a track.
    pub(crate) fn places(&self, track: usize, detail: Detail) -> Vec<Feature> {
        self.classes(track).unique().map(|class| Feature::Places { track, class, detail }).collect()
    }

    /// At most how many values the places of some classes have together.
    pub(crate) fn most_values(&self, features: &[Feature]) -> f64 {
        let mut free = self.tracks.iter().map(Vec::len).collect_vec();
        let mut values = 1.0;
        for &feature in features {
            let Feature::Places { track, class, detail } = feature else { continue };
            let ways =
                if detail == Detail::Places { 1 } else { self.definition.classes[class].colours.len() };
            for alike in 1..=self.classes(track).filter(|&other| other == class).count() {
                values = values * (free[track] * ways) as f64 / alike as f64;
                free[track] -= 1;
            }
        }
        values
    }
}

impl View {
    fn new(space: &Space, features: &[Feature]) -> Self {
        let definition = space.definition;
        let unseen = definition.class_of.len() as u16;
        let places = vec![usize::MAX; definition.solved.len()];
        let mut view = Self { points: Vec::new(), lens_of: Vec::new(), lenses: Vec::new(), places };
        for track in features.iter().map(|feature| feature.track()).unique() {
            let has_twists = features.contains(&Feature::Twists { track });
            let shows = |colour: u16, detail| {
                features.contains(&Feature::Places {
                    track,
                    class: definition.class_of[usize::from(colour)],
                    detail,
                })
            };
            let seen = |colour: u16| {
                let orientation = if has_twists { definition.orientation(colour) } else { 0 };
                match () {
                    () if shows(colour, Detail::Orientations) => colour,
                    () if shows(colour, Detail::Places) => {
                        definition.class(colour).colours.start + orientation
                    }
                    () => unseen + orientation,
                }
            };
            let sees_sides = has_twists || (0..unseen).any(|colour| shows(colour, Detail::Orientations));
            for &slot in &space.tracks[track] {
                for point in definition.slots[slot].points.clone() {
                    if sees_sides || point == definition.head(slot) {
                        view.points.push(point);
                        view.lens_of.push(view.lenses.len());
                    }
                    view.places[point] = view.points.len() - 1;
                }
            }
            view.lenses.push((0..unseen).map(seen).collect());
        }
        view
    }

    fn sight(&self, colours: &[u16]) -> Vec<u16> {
        let seen = |(&point, &lens): (&usize, &usize)| self.lenses[lens][usize::from(colours[point])];
        self.points.iter().zip(&self.lens_of).map(seen).collect()
    }

    /// For each place of a sight, that from which a move fills it.
    fn sources(&self, played: &Move) -> Vec<usize> {
        self.points.iter().map(|&point| self.places[usize::from(played.effect[point as u16])]).collect()
    }
}

fn hash(sight: &[u16]) -> u64 {
    FixedState::with_seed(0).hash_one(sight)
}

impl Coordinate {
    /// The coordinate of some features, unless it has more than so many values.
    pub(crate) fn new(space: &Space, features: &[Feature], most: usize) -> Option<Self> {
        let view = View::new(space, features);
        let mut coordinate =
            Self { view, sights: Vec::new(), values: HashTable::new(), count: 0, next: Vec::new() };
        let mut sight = coordinate.view.sight(&space.seed);
        coordinate.enter(&sight);
        let products = products(space.moves);
        let basic = products.iter().positions(Option::is_none);
        let basic = basic.map(|played| (played, coordinate.view.sources(&space.moves[played]))).collect_vec();
        let moves = space.moves.len();
        let mut value = 0;
        while value < coordinate.count {
            coordinate.next.resize((value + 1) * moves, 0);
            for (played, sources) in &basic {
                let old = coordinate.sight(value);
                for (seen, &source) in sight.iter_mut().zip(sources) {
                    *seen = old[source];
                }
                coordinate.next[value * moves + played] = coordinate.enter(&sight);
            }
            if coordinate.count > most {
                return None;
            }
            value += 1;
        }
        for (played, first) in products.iter().enumerate() {
            let Some(first) = first else { continue };
            for value in 0..coordinate.count {
                let between = coordinate.next[value * moves + played - 1] as usize;
                coordinate.next[value * moves + played] = coordinate.next[between * moves + first];
            }
        }
        Some(coordinate)
    }

    /// The value of a sight, which is a new one if need be.
    fn enter(&mut self, sight: &[u16]) -> u32 {
        let Self { sights, values, count, .. } = self;
        let of = |&value: &u32| &sights[value as usize * sight.len()..][..sight.len()];
        let value = *values
            .entry(hash(sight), |value| of(value) == sight, |value| hash(of(value)))
            .or_insert(*count as u32)
            .get();
        if value as usize == *count {
            sights.extend_from_slice(sight);
            *count += 1;
        }
        value
    }

    pub(crate) fn sight(&self, value: usize) -> &[u16] {
        &self.sights[value * self.view.points.len()..][..self.view.points.len()]
    }

    /// Its value for a state, unless that shows that the seed cannot reach the state.
    pub(crate) fn value(&self, colours: &[u16]) -> Option<u32> {
        let sight = self.view.sight(colours);
        self.values.find(hash(&sight), |&value| self.sight(value as usize) == sight).copied()
    }

    /// Adds what a value shows to the colours of a state. Those begin at zero, and are right once each feature has
    /// been added once.
    pub(crate) fn show(&self, definition: &Definition, value: usize, heads: &mut [u16]) {
        let unseen = definition.class_of.len() as u16;
        for (&point, &seen) in self.view.points.iter().zip(self.sight(value)) {
            let slot = definition.slot_of[point];
            if point == definition.head(slot) {
                heads[slot] += seen.checked_sub(unseen).unwrap_or(seen);
            }
        }
    }
}

/// For each move that is the one before it and then the first of its generator, the place of that first.
pub(crate) fn products(moves: &[Move]) -> Vec<Option<usize>> {
    let mut first = 0;
    let mut products = Vec::new();
    for (place, played) in moves.iter().enumerate() {
        if played.generator != moves[first].generator {
            first = place;
        }
        let is_product = place > first && played.power == moves[place - 1].power + moves[first].power;
        products.push(is_product.then_some(first));
    }
    products
}
