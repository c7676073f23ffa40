//! Makes a definition of a solid's stickers.
//!
//! Stickers that lie in the same layers are one piece. A *frame* is the stickers of a slot in some order. The turns
//! take one frame of a piece to others, and those that lie in one slot are its orientations.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use alcuin_group::Permutation;
use itertools::Itertools;

use super::cutting::{self, Face, Layer, Sticker, cross, dot};
use crate::definition::{Definition, Draft, DraftOrbit, Net, Shift};

pub(crate) struct Solid {
    pub(super) name: &'static str,
    /// In the order in which they come in the names of pieces.
    pub(super) faces: Vec<Face>,
    pub(super) layers: Vec<Layer>,
    pub(super) usual: &'static [&'static str],
    /// The name of the orbit of a piece, by its number of stickers and the number of layers in which it lies.
    pub(super) orbit: fn(usize, usize) -> &'static str,
}

type Frame = Vec<usize>;

/// A slot, by its frame for each orientation.
struct Seat {
    orbit: &'static str,
    frames: Vec<Frame>,
}

pub(super) fn define(solid: &Solid) -> Definition {
    let stickers = cutting::stickers(&solid.faces, &solid.layers);
    let turns = solid.layers.iter().map(|layer| layer.destinations(&stickers)).collect_vec();
    let mut seats = seats(solid, &stickers, &turns);
    let faces = |frame: &Frame| frame.iter().map(|&sticker| stickers[sticker].face).collect_vec();
    seats.sort_by_cached_key(|seat| (Reverse(seat.frames[0].len()), seat.orbit, faces(&seat.frames[0])));
    let orbits = seats.chunk_by(|a, b| a.orbit == b.orbit).collect_vec();

    let orbit = |seats: &&[Seat]| DraftOrbit::new(seats[0].orbit, seats.len(), seats[0].frames.len());
    let shifts = |turn: &Vec<usize>| orbits.iter().map(|seats| shift(seats, turn)).collect();
    let draft = Draft {
        name: solid.name.into(),
        orbits: orbits.iter().map(orbit).collect(),
        turns: solid.layers.iter().map(|layer| layer.name.clone()).zip(turns.iter().map(shifts)).collect(),
        derived: Vec::new(),
        usual: solid.usual.iter().map(|&name| name.into()).collect(),
    };
    let definition = Definition::new(draft).expect("a built-in puzzle is within the limits");
    Definition { net: Some(net(solid, &stickers, &seats)), ..definition }
}

fn seats(solid: &Solid, stickers: &[Sticker], turns: &[Vec<usize>]) -> Vec<Seat> {
    let layers = |sticker| solid.layers.iter().positions(|layer| layer.holds(sticker)).collect_vec();
    let layers = stickers.iter().map(layers).collect_vec();
    let mut seats: Vec<Seat> = Vec::new();
    for first in 0..stickers.len() {
        if seats.iter().any(|seat| seat.frames[0].contains(&first)) {
            continue;
        }
        let mut piece = layers.iter().positions(|own| *own == layers[first]).collect_vec();
        if let [a, b, c] = piece[..]
            && dot(stickers[a].centre, cross(stickers[b].centre, stickers[c].centre)) > 0.0
        {
            // The stickers of a corner go clockwise.
            piece.swap(1, 2);
        }
        let orbit = (solid.orbit)(piece.len(), layers[first].len());
        // Stickers are numbered face by face, so the least frame of a slot begins on the first of its faces.
        for frame in images(piece, turns) {
            match seats.iter_mut().find(|seat| seat.frames[0].contains(&frame[0])) {
                Some(seat) => seat.frames.push(frame),
                None => seats.push(Seat { orbit, frames: vec![frame] }),
            }
        }
    }
    for Seat { frames, .. } in &mut seats {
        let unturned = frames[0].clone();
        frames.sort_by_key(|frame| unturned.iter().position(|&sticker| sticker == frame[0]));
    }
    seats
}

fn images(frame: Frame, turns: &[Vec<usize>]) -> BTreeSet<Frame> {
    let mut found = BTreeSet::new();
    let mut pending = vec![frame];
    while let Some(frame) = pending.pop() {
        if !found.contains(&frame) {
            pending.extend(turns.iter().map(|turn| moved(&frame, turn)));
            found.insert(frame);
        }
    }
    found
}

fn moved(frame: &Frame, turn: &[usize]) -> Frame {
    frame.iter().map(|&sticker| turn[sticker]).collect()
}

fn shift(seats: &[Seat], turn: &[usize]) -> Shift {
    let mut shift = Shift::none(seats.len());
    for (source, seat) in seats.iter().enumerate() {
        let image = moved(&seat.frames[0], turn);
        for (slot, target) in seats.iter().enumerate() {
            if let Some(twist) = target.frames.iter().position(|frame| *frame == image) {
                shift.sources[slot] = source;
                shift.twists[slot] = twist;
            }
        }
    }
    shift
}

fn net(solid: &Solid, stickers: &[Sticker], seats: &[Seat]) -> Net {
    let mut net = Net { outlines: Vec::new(), shown: Vec::new(), mirror: mirror(stickers, seats) };
    for Seat { frames, .. } in seats {
        net.outlines.push(frames[0].iter().map(|&sticker| stickers[sticker].outline.clone()).collect());
        for frame in frames {
            let shown = |place: &usize| {
                let own = frame.iter().position(|other| other == place).expect("they are of one slot");
                let face = &solid.faces[stickers[frames[0][own]].face];
                (face.letter, face.paint)
            };
            net.shown.push(frames[0].iter().map(shown).collect());
        }
    }
    net
}

/// A point stands for one sticker of its slot, and the points of a slot go round it against the frames.
fn mirror(stickers: &[Sticker], seats: &[Seat]) -> Option<Permutation> {
    let images = cutting::mirrored(stickers)?;
    let mut points = Vec::new();
    for Seat { frames, .. } in seats {
        points.extend((0..frames.len()).map(|side| &frames[(frames.len() - side) % frames.len()]));
    }
    let source = |frame: &&Frame| {
        let image = images[frame[0]];
        let exact = points.iter().position(|other| other[0] == image);
        Some(exact.or_else(|| points.iter().position(|other| other.contains(&image)))? as u16)
    };
    Permutation::new(points.iter().map(source).collect::<Option<_>>()?)
}
