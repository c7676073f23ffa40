//! The built-in puzzles, each a solid with the layers that turn. The names of the turns are those of the World Cube
//! Association's regulations.
//!
//! The `x` axis points right, `y` up and `z` to the front.

mod cutting;
mod pieces;

use std::ops::Range;

use alcuin_puzzle::scene::{Paint, Point};

use self::cutting::{Corner, Face, Layer, Vector};
use self::pieces::Solid;
use crate::definition::Definition;

pub(crate) use crate::definition::Net;

pub(crate) const NAMES: &[&str] = &["3x3x3", "2x2x2", "pyraminx", "skewb", "floppy"];

/// The room between the faces of a net.
const GAP: f64 = 0.25;

const ANY: Range<f64> = f64::NEG_INFINITY..f64::INFINITY;

const SIDES: [(&str, Vector); 6] = [
    ("U", [0.0, 1.0, 0.0]),
    ("D", [0.0, -1.0, 0.0]),
    ("F", [0.0, 0.0, 1.0]),
    ("B", [0.0, 0.0, -1.0]),
    ("R", [1.0, 0.0, 0.0]),
    ("L", [-1.0, 0.0, 0.0]),
];

/// The puzzle that has one of [`NAMES`]. A Pyraminx has tips only if a generator turns one.
pub(crate) fn named(name: &str, generators: &[&str]) -> Definition {
    pieces::define(&match name {
        "3x3x3" => rubiks_cube(),
        "2x2x2" => pocket_cube(),
        "pyraminx" => pyraminx(generators),
        "skewb" => skewb(),
        _ => floppy(),
    })
}

fn side(name: &str) -> Vector {
    SIDES.iter().find(|side| side.0 == name).expect("it is a side").1
}

fn beyond(depth: f64) -> Range<f64> {
    depth..f64::INFINITY
}

/// Quarter turns, each with the side whose direction it follows.
fn quarter_turns(names: [(&str, &str); 3], depths: Range<f64>) -> [Layer; 3] {
    names.map(|(name, like)| Layer::new(name, side(like), 4, depths.clone()))
}

fn rotations() -> [Layer; 3] {
    quarter_turns([("x", "R"), ("y", "U"), ("z", "F")], ANY)
}

fn by_stickers(stickers: usize, _: usize) -> &'static str {
    ["CENTRES", "EDGES", "CORNERS"][stickers - 1]
}

fn rubiks_cube() -> Solid {
    let mut layers = Vec::from(SIDES.map(|(name, axis)| Layer::new(name, axis, 4, beyond(0.5))));
    for (name, axis) in SIDES {
        layers.push(Layer::new(&format!("{name}w"), axis, 4, beyond(-0.5)));
        layers.push(Layer::new(&name.to_lowercase(), axis, 4, beyond(-0.5)));
    }
    layers.extend(quarter_turns([("M", "L"), ("E", "D"), ("S", "F")], -0.5..0.5));
    layers.extend(rotations());
    let usual = &["U", "D", "R", "L", "F", "B"];
    Solid { name: "3×3×3 cube", faces: cuboid([1.5; 3]), layers, usual, orbit: by_stickers }
}

fn pocket_cube() -> Solid {
    let mut layers = Vec::from(SIDES.map(|(name, axis)| Layer::new(name, axis, 4, beyond(0.0))));
    layers.extend(rotations());
    Solid {
        name: "2×2×2 cube", faces: cuboid([1.0; 3]), layers, usual: &["U", "R", "F"], orbit: by_stickers
    }
}

/// It lies flat, and a turn is a half turn.
fn floppy() -> Solid {
    let usual = &["R", "L", "F", "B"];
    Solid {
        name: "Floppy cube",
        faces: cuboid([1.5, 0.5, 1.5]),
        layers: usual.map(|name| Layer::new(name, side(name), 2, beyond(0.5))).into(),
        usual,
        orbit: |stickers, _| by_stickers(stickers - 1, 0),
    }
}

/// The corner at the top, front and right stays where it is.
fn skewb() -> Solid {
    let axes =
        [("R", [1.0, -1.0, -1.0]), ("U", [-1.0, 1.0, -1.0]), ("L", [-1.0, -1.0, 1.0]), ("B", [-1.0; 3])];
    let mut layers = Vec::from(axes.map(|(name, axis)| Layer::new(name, axis, 3, beyond(0.0))));
    layers.extend(rotations());
    Solid { name: "Skewb", faces: cuboid([1.5; 3]), layers, usual: &["R", "U", "L", "B"], orbit: by_stickers }
}

/// The vertices are at 1 from the centre, so the faces are at a third, and the cuts at a ninth and five ninths.
fn pyraminx(generators: &[&str]) -> Solid {
    let (across, ahead) = ((2.0f64 / 3.0).sqrt(), 2f64.sqrt() / 3.0);
    let up = [0.0, 1.0, 0.0];
    let left = [-across, -1.0 / 3.0, ahead];
    let right = [across, -1.0 / 3.0, ahead];
    let back = [0.0, -1.0 / 3.0, -2.0 * ahead];
    let has_tips = generators.iter().any(|generator| generator.contains(['u', 'l', 'r', 'b']));
    let mut layers = Vec::new();
    for (name, axis) in [("U", up), ("L", left), ("R", right), ("B", back)] {
        layers.push(Layer::new(name, axis, 3, beyond(1.0 / 9.0)));
        layers.push(Layer::new(
            &name.to_lowercase(),
            axis,
            3,
            beyond(if has_tips { 5.0 / 9.0 } else { 2.0 }),
        ));
    }
    // The front face stands in the middle of the net, and the others are folded out from its edges.
    let (half, height) = (2.0, 2.0 * 3f64.sqrt());
    let face = |letter, paint, corners: [(Vector, Point); 3], [x, y]: Point| {
        let placed = |(place, [u, v]): (Vector, Point)| Corner { place, in_net: [u + GAP * x, v + GAP * y] };
        Face { letter, paint, corners: corners.map(placed).into() }
    };
    let [top, west, east] = [(up, [0.0, 0.0]), (left, [-half, height]), (right, [half, height])];
    let slant = 0.75f64.sqrt();
    let faces = vec![
        face('F', Paint::Green, [top, west, east], [0.0, 0.0]),
        face('D', Paint::Yellow, [west, east, (back, [0.0, 2.0 * height])], [0.0, 1.0]),
        face('R', Paint::Blue, [top, east, (back, [2.0 * half, 0.0])], [slant, -0.5]),
        face('L', Paint::Red, [top, west, (back, [-2.0 * half, 0.0])], [-slant, -0.5]),
    ];
    let orbit = |stickers, layers| match (stickers, layers) {
        (2, _) => "EDGES",
        (_, 1) => "CORNERS",
        _ => "TIPS",
    };
    Solid { name: "Pyraminx", faces, layers, usual: &["U", "L", "R", "B"], orbit }
}

/// The faces of a box with these half sides, in a net that is a cross.
fn cuboid([x, y, z]: Vector) -> Vec<Face> {
    let columns = [0.0, 2.0 * z + GAP, 2.0 * (z + x + GAP), 2.0 * (2.0 * z + x) + 3.0 * GAP];
    let rows = [0.0, 2.0 * z + GAP, 2.0 * (z + y + GAP)];
    // Each by its top left corner, and the ways from there to the right and down.
    let face = |letter, paint, [column, row]: [usize; 2], first: Vector, right: Vector, down: Vector| {
        let length = |way: Vector| way.iter().sum::<f64>().abs();
        let corner = |[along, below]: Point| Corner {
            place: [0, 1, 2].map(|axis| first[axis] + along * right[axis] + below * down[axis]),
            in_net: [columns[column] + along * length(right), rows[row] + below * length(down)],
        };
        Face { letter, paint, corners: [[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]].map(corner).into() }
    };
    let down = [0.0, -y, 0.0];
    vec![
        face('U', Paint::White, [1, 0], [-x, y, -z], [x, 0.0, 0.0], [0.0, 0.0, z]),
        face('D', Paint::Yellow, [1, 2], [-x, -y, z], [x, 0.0, 0.0], [0.0, 0.0, -z]),
        face('F', Paint::Green, [1, 1], [-x, y, z], [x, 0.0, 0.0], down),
        face('B', Paint::Blue, [3, 1], [x, y, -z], [-x, 0.0, 0.0], down),
        face('R', Paint::Red, [2, 1], [x, y, z], [0.0, 0.0, -z], down),
        face('L', Paint::Orange, [0, 1], [-x, y, -z], [0.0, 0.0, z], down),
    ]
}
