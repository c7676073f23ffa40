//! Cuts the faces of a solid into stickers, and finds where each turn takes them.

use std::f64::consts::TAU;
use std::ops::Range;

use alcuin_puzzle::scene::{Paint, Point};
use itertools::Itertools;

pub(super) type Vector = [f64; 3];

/// Places that are nearer than this are the same.
const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub(super) place: Vector,
    pub(super) in_net: Point,
}

pub(super) struct Face {
    pub(super) letter: char,
    pub(super) paint: Paint,
    pub(super) corners: Vec<Corner>,
}

/// What lies between two planes across an axis. It turns clockwise, as seen from where the axis points.
pub(super) struct Layer {
    pub(super) name: String,
    axis: Vector,
    order: u32,
    depths: Range<f64>,
}

pub(super) struct Sticker {
    pub(super) face: usize,
    pub(super) centre: Vector,
    pub(super) outline: Vec<Point>,
}

impl Layer {
    pub(super) fn new(name: &str, axis: Vector, order: u32, depths: Range<f64>) -> Self {
        let length = dot(axis, axis).sqrt();
        Self { name: name.into(), axis: axis.map(|part| part / length), order, depths }
    }

    pub(super) fn holds(&self, sticker: &Sticker) -> bool {
        self.depths.contains(&dot(self.axis, sticker.centre))
    }

    /// For each sticker, the one in whose place a turn puts it.
    pub(super) fn destinations(&self, stickers: &[Sticker]) -> Vec<usize> {
        let (sine, cosine) = (-TAU / f64::from(self.order)).sin_cos();
        let destination = |(own, sticker): (usize, &Sticker)| {
            if !self.holds(sticker) {
                return own;
            }
            // Rodrigues's formula.
            let along = dot(self.axis, sticker.centre) * (1.0 - cosine);
            let aside = cross(self.axis, sticker.centre);
            let turned =
                [0, 1, 2].map(|i| sticker.centre[i] * cosine + aside[i] * sine + self.axis[i] * along);
            sticker_at(stickers, turned).expect("a turn keeps the puzzle's shape")
        };
        stickers.iter().enumerate().map(destination).collect()
    }
}

fn sticker_at(stickers: &[Sticker], [x, y, z]: Vector) -> Option<usize> {
    let is_there = |&Sticker { centre, .. }: &Sticker| {
        (centre[0] - x).abs() + (centre[1] - y).abs() + (centre[2] - z).abs() < TOLERANCE
    };
    stickers.iter().position(is_there)
}

/// For each sticker, its image in the mirror that exchanges left and right, unless some has none.
pub(super) fn mirrored(stickers: &[Sticker]) -> Option<Vec<usize>> {
    stickers.iter().map(|&Sticker { centre: [x, y, z], .. }| sticker_at(stickers, [-x, y, z])).collect()
}

pub(super) fn stickers(faces: &[Face], layers: &[Layer]) -> Vec<Sticker> {
    let mut stickers = Vec::new();
    for (number, face) in faces.iter().enumerate() {
        let mut polygons = vec![face.corners.clone()];
        for layer in layers {
            for depth in [layer.depths.start, layer.depths.end].into_iter().filter(|depth| depth.is_finite())
            {
                polygons = polygons.into_iter().flat_map(|polygon| cut(polygon, layer.axis, depth)).collect();
            }
        }
        for polygon in polygons {
            let mean = |axis: usize| {
                polygon.iter().map(|corner| corner.place[axis]).sum::<f64>() / polygon.len() as f64
            };
            let outline = polygon.iter().map(|corner| corner.in_net).collect();
            stickers.push(Sticker { face: number, centre: [0, 1, 2].map(mean), outline });
        }
    }
    stickers
}

/// The parts of a convex polygon on the two sides of a plane.
fn cut(polygon: Vec<Corner>, axis: Vector, depth: f64) -> Vec<Vec<Corner>> {
    let height = |corner: &Corner| dot(axis, corner.place) - depth;
    let reaches = |side: f64| polygon.iter().any(|corner| side * height(corner) > TOLERANCE);
    if !reaches(1.0) || !reaches(-1.0) {
        return vec![polygon];
    }
    let part = |side: f64| {
        let mut part = Vec::new();
        for (from, to) in polygon.iter().circular_tuple_windows() {
            if side * height(from) > -TOLERANCE {
                part.push(*from);
            }
            if height(from) * height(to) < -TOLERANCE {
                let share = height(from) / (height(from) - height(to));
                part.push(Corner {
                    place: [0, 1, 2].map(|i| from.place[i] + share * (to.place[i] - from.place[i])),
                    in_net: [0, 1].map(|i| from.in_net[i] + share * (to.in_net[i] - from.in_net[i])),
                });
            }
        }
        part
    };
    vec![part(1.0), part(-1.0)]
}

pub(super) fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(super) fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}
