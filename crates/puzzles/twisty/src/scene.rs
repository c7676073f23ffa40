//! A state as the puzzle's net, or where its shape is not known as a row of pieces for each orbit.

use alcuin_puzzle::scene::{Kind, Outline, Piece, Point, Role, Scene};
use itertools::Itertools;

use crate::definition::Definition;
use crate::names::Names;
use crate::shapes::Net;

/// The most pieces in a row.
const ROW: usize = 12;

/// How much of its size a sticker keeps, so that the plastic shows round it.
const SHRINK: f64 = 0.88;

/// In hundredths of a cell.
const NEARLY_LEVEL: i64 = 45;

pub(crate) fn scene(definition: &Definition, names: &Names, heads: &[u16]) -> Scene {
    match &definition.net {
        Some(net) => unfolded(net, heads),
        None => rows(definition, names, heads),
    }
}

fn unfolded(net: &Net, heads: &[u16]) -> Scene {
    let mut scene = Scene::default();
    for (outlines, &head) in net.outlines.iter().zip(heads) {
        for (outline, &(letter, paint)) in outlines.iter().zip(&net.shown[usize::from(head)]) {
            let middle = middle(outline);
            let shrunk =
                |corner: &Point| [0, 1].map(|axis| middle[axis] + SHRINK * (corner[axis] - middle[axis]));
            // A sticker does not travel across the net. Its place takes another colour.
            let identity = (scene.pieces.len() as u32) << 8 | letter as u32;
            let shape = Outline::Polygon(outline.iter().map(shrunk).collect());
            scene.pieces.push(Piece::new(identity, Kind::Sticker(paint), shape).labelled(letter));
            scene.fixtures.push((Role::Wall, Outline::Polygon(outline.clone())));
        }
    }
    scene
}

fn rows(definition: &Definition, names: &Names, heads: &[u16]) -> Scene {
    let mut scene = Scene::default();
    let mut top = 0;
    for orbit in &definition.orbits {
        let cells = (0..orbit.slots.len())
            .map(|slot| [(slot % ROW) as u32, top + 1 + (slot / ROW) as u32])
            .collect_vec();
        scene.captions.push((
            [0.15 * orbit.name.chars().count() as f64 - 0.5, f64::from(top) + 0.2],
            orbit.name.clone(),
        ));
        for (&cell, &colour) in cells.iter().zip(&heads[orbit.slots.clone()]) {
            let kind = Kind::Numbered(definition.class_of[usize::from(colour)] as u32);
            scene
                .pieces
                .push(Piece::new(colour.into(), kind, Outline::Cells(vec![cell])).labelled(names.of(colour)));
        }
        top += 1 + orbit.slots.len().div_ceil(ROW) as u32;
        scene.fixtures.push((Role::Floor, Outline::Cells(cells)));
    }
    scene
}

/// The same in lines of text.
pub(crate) fn board(definition: &Definition, names: &Names, heads: &[u16]) -> String {
    let Some(net) = &definition.net else {
        let width = definition.orbits.iter().map(|orbit| orbit.name.chars().count()).max().unwrap_or(0);
        let pieces = |slots: &[u16]| slots.iter().map(|&colour| names.of(colour)).join(" ");
        let mut lines = definition
            .orbits
            .iter()
            .map(|orbit| format!("{:width$}  {}", orbit.name, pieces(&heads[orbit.slots.clone()])));
        return lines.join("\n");
    };
    let mut letters = Vec::new();
    for (outlines, &head) in net.outlines.iter().zip(heads) {
        for (outline, &(letter, _)) in outlines.iter().zip(&net.shown[usize::from(head)]) {
            let [x, y] = middle(outline);
            letters.push(((100.0 * y).round() as i64, (4.0 * x + 0.1).round() as i64, letter));
        }
    }
    // Stickers that are nearly level share a line.
    letters.sort_unstable();
    let mut level = i64::MIN;
    for (height, ..) in &mut letters {
        if *height > level + NEARLY_LEVEL {
            level = *height;
        }
        *height = level;
    }
    letters.sort_unstable();
    let margin = letters.iter().map(|&(_, column, _)| column).min().unwrap_or(0);
    let line = |row: &[(i64, i64, char)]| {
        let mut line = String::new();
        for &(_, column, letter) in row {
            line += &" ".repeat(((column - margin) as usize).saturating_sub(line.len()));
            line.push(letter);
        }
        line
    };
    letters.chunk_by(|a, b| a.0 == b.0).map(line).join("\n")
}

fn middle(outline: &[Point]) -> Point {
    [0, 1].map(|axis| outline.iter().map(|corner| corner[axis]).sum::<f64>() / outline.len() as f64)
}
