//! A definition with its generators chosen: the moves, the tracks along which they carry pieces, and their group.

use std::cmp::Reverse;
use std::sync::Arc;

use alcuin_family::words::grouped;
use alcuin_family::{Budget, Spent};
use alcuin_group::{Chain, Permutation};
use itertools::Itertools;

use crate::definition::Definition;
use crate::sequence::{Repeated, is_rotation, with_amount};

const MOST_MOVES: usize = 1000;

/// The most turns of the whole puzzle, which a dodecahedron has with its reflections.
const MOST_ROTATIONS: usize = 120;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Metric {
    /// Every power of a generator is one move.
    Half,
    /// Only a generator and its inverse are.
    Quarter,
}

pub(crate) struct Mechanism {
    pub(crate) definition: Arc<Definition>,
    pub(crate) metric: Metric,
    pub(crate) generators: Vec<Generator>,
    /// Those of one generator come together, in the order of their powers.
    pub(crate) moves: Vec<Move>,
    /// The slots of each track, small tracks first. A slot that no move touches is in none.
    pub(crate) tracks: Vec<Vec<usize>>,
}

pub(crate) struct Generator {
    text: String,
    pub(crate) effect: Permutation,
    pub(crate) order: i64,
}

#[derive(Clone)]
pub(crate) struct Move {
    pub(crate) name: String,
    pub(crate) effect: Permutation,
    pub(crate) generator: usize,
    /// From 1 to one less than the generator's order.
    pub(crate) power: i64,
}

impl Mechanism {
    pub(crate) fn new(
        definition: Arc<Definition>,
        chosen: Option<&[&str]>,
        metric: Metric,
    ) -> Result<Self, String> {
        let usual = definition.usual.clone();
        let usual = usual.iter().map(String::as_str).collect_vec();
        let chosen = chosen.unwrap_or(&usual);
        if chosen.is_empty() {
            return Err("it names no move".into());
        } else if let Some(text) = chosen.iter().duplicates().next() {
            return Err(format!("`{text}` is there twice"));
        }
        let mut mechanism =
            Self { definition, metric, generators: Vec::new(), moves: Vec::new(), tracks: Vec::new() };
        for text in chosen {
            mechanism.add(text)?;
        }
        mechanism.tracks = tracks(&mechanism.definition, &mechanism.moves);
        Ok(mechanism)
    }

    /// The same generators in another metric, unless that gives too many moves.
    pub(crate) fn in_metric(&self, metric: Metric) -> Option<Self> {
        let texts = self.generators.iter().map(|generator| generator.text.as_str()).collect_vec();
        Self::new(self.definition.clone(), Some(&texts), metric).ok()
    }

    /// Whether two generators have the same effect in either order.
    pub(crate) fn commute(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|generator| &self.generators[generator].effect);
        one.sources().iter().zip(other.sources()).all(|(&by_one, &by_other)| other[by_one] == one[by_other])
    }

    /// Adds a generator and its moves, unless it changes nothing.
    fn add(&mut self, text: &str) -> Result<(), String> {
        let turns = &self.definition.turns;
        let sequence = turns.read(text)?;
        let order = sequence.effect.order().filter(|&order| order < 1 << 30);
        let order =
            order.ok_or_else(|| format!("`{text}` takes over a thousand million turns to come round"))?;
        let powers = match self.metric {
            Metric::Half => (1..order).take(MOST_MOVES + 1).collect_vec(),
            Metric::Quarter => [1, order - 1].into_iter().take(order as usize - 1).collect(),
        };
        if self.moves.len() + powers.len() > MOST_MOVES {
            return Err(format!(
                "with the powers of `{text}` there are more than {} moves; try fewer generators, or metric=quarter",
                grouped(MOST_MOVES)
            ));
        }
        for &power in &powers {
            let name = match sequence.list.as_deref() {
                Some(&[Repeated { turn, amount }]) => turns.write(Repeated { turn, amount: amount * power }),
                _ => with_amount(&format!("({})", text.split_whitespace().join(" ")), power, order),
            };
            let effect = sequence.effect.power(power);
            self.moves.push(Move { name, effect, generator: self.generators.len(), power });
        }
        self.generators.extend((order > 1).then_some(Generator {
            text: text.into(),
            effect: sequence.effect,
            order,
        }));
        Ok(())
    }

    /// The places among the moves of the fewest that make a power of a generator.
    pub(crate) fn spell_power(&self, generator: usize, power: i64) -> Vec<u32> {
        let order = self.generators[generator].order;
        let power = power.rem_euclid(order);
        let (each, times) = match self.metric {
            Metric::Half => (power, power.min(1)),
            Metric::Quarter if power <= order / 2 => (1, power),
            Metric::Quarter => (order - 1, order - power),
        };
        let place =
            self.moves.iter().position(|played| (played.generator, played.power) == (generator, each));
        place.map_or(Vec::new(), |place| vec![place as u32; times as usize])
    }

    /// The group of the moves, proved whole.
    pub(crate) fn chain(&self, colours: &[u16], budget: &mut Budget) -> Result<Chain, Spent> {
        Chain::new(&self.base(colours), &self.effects(), &mut |steps| budget.spend(steps))
    }

    /// The same, but for a slight chance that it lacks members.
    pub(crate) fn probable_chain(&self, colours: &[u16], budget: &mut Budget) -> Result<Chain, Spent> {
        Chain::probable(&self.base(colours), &self.effects(), &mut |steps| budget.spend(steps))
    }

    fn effects(&self) -> Vec<Permutation> {
        self.generators.iter().map(|generator| generator.effect.clone()).collect()
    }

    /// The points in the order in which to give them these colours. Those that leave a choice come last, where they
    /// can make up for a parity or a twist.
    pub(crate) fn base(&self, colours: &[u16]) -> Vec<u16> {
        let definition = &self.definition;
        let points_of = |slots: &Vec<usize>| {
            let points = slots.iter().flat_map(|&slot| definition.slots[slot].points.clone());
            let counts = points.clone().counts_by(|point| colours[point]);
            let key = |&point: &usize| {
                let class = definition.class(colours[point]);
                (Reverse(class.colours.len()), counts[&colours[point]], class.colours.start, point)
            };
            (counts.values().any(|&count| count > 1), points.sorted_by_key(key).collect_vec())
        };
        let moving = self.tracks.iter().map(points_of).sorted_by_key(|(has_choice, _)| *has_choice);
        let points = self.still_points().into_iter().chain(moving.flat_map(|(_, points)| points));
        points.map(|point| point as u16).collect()
    }

    /// The points of the slots that no move touches.
    pub(crate) fn still_points(&self) -> Vec<usize> {
        let mut is_still = vec![true; self.definition.slots.len()];
        for &slot in self.tracks.iter().flatten() {
            is_still[slot] = false;
        }
        self.definition.slot_of.iter().positions(|&slot| is_still[slot]).collect()
    }

    /// What the turns of the whole puzzle and these others generate, from the identity on. If that is more than any
    /// solid has, the names mislead, and there is only the identity.
    pub(crate) fn rotations(&self, others: &[Permutation]) -> Vec<Permutation> {
        let turns = &self.definition.turns;
        let named = turns.names.iter().zip(&turns.effects).filter(|(name, _)| is_rotation(name));
        let generators = named.map(|(_, effect)| effect).chain(others).collect_vec();
        let mut group = vec![Permutation::identity(self.definition.solved.len())];
        let mut next = 0;
        while next < group.len() {
            for generator in &generators {
                let product = group[next].then(generator);
                if !group.contains(&product) {
                    group.push(product);
                }
                if group.len() > MOST_ROTATIONS {
                    return group[..1].into();
                }
            }
            next += 1;
        }
        group
    }

    /// The colours after a sequence of any of the definition's turns.
    ///
    /// The sequence may move what the generators hold still, as `L` does on a 2×2×2 with U, R and F. A built-in
    /// puzzle is then repainted so that those pieces are at home, and a solution suits the puzzle as it now lies.
    pub(crate) fn scrambled(&self, colours: &[u16], text: &str) -> Result<Vec<u16>, String> {
        let effect = self.definition.turns.read(text)?.effect;
        let colours = effect.apply(colours);
        if self.definition.net.is_none() {
            return Ok(colours);
        }
        let still = self.still_points();
        let restores = |rotation: &Permutation| {
            still.iter().all(|&point| rotation[effect[point as u16]] == point as u16)
        };
        Ok(match self.rotations(&[]).into_iter().find(restores) {
            Some(rotation) => colours.iter().map(|&colour| rotation[colour]).collect(),
            None => colours,
        })
    }
}

/// The sets of slots among which some moves carry pieces, small ones first, without the slots that none touches.
pub(crate) fn tracks(definition: &Definition, moves: &[Move]) -> Vec<Vec<usize>> {
    let mut is_seen = vec![false; definition.slots.len()];
    let mut tracks = Vec::new();
    for first in 0..is_seen.len() {
        if is_seen[first] || moves.iter().all(|played| definition.origin(&played.effect, first) == (first, 0))
        {
            continue;
        }
        let mut track = Vec::new();
        let mut pending = vec![first];
        while let Some(slot) = pending.pop() {
            if !std::mem::replace(&mut is_seen[slot], true) {
                track.push(slot);
                pending.extend(moves.iter().map(|played| definition.origin(&played.effect, slot).0));
            }
        }
        track.sort_unstable();
        tracks.push(track);
    }
    tracks.sort_by_key(Vec::len);
    tracks
}

/// Whether a permutation takes an odd number of swaps of the pieces on a track.
pub(crate) fn is_odd_on(definition: &Definition, effect: &Permutation, track: &[usize]) -> bool {
    let source =
        |&slot: &usize| track.partition_point(|&other| other < definition.origin(effect, slot).0) as u16;
    Permutation::new(track.iter().map(source).collect()).is_some_and(|slots| slots.is_odd())
}
