//! Numbered tiles in their rows, or on the points of M13's plane.

use std::f64::consts::TAU;

use alcuin_puzzle::scene::{Kind, Outline, Piece, Point, Role, Scene};

use crate::mechanism::{LINE, Mechanism};

impl Mechanism {
    /// `tiles` has the tile on each cell. A numbered tile has the colour of the row in which it belongs.
    pub(crate) fn scene(&self, tiles: &[u8]) -> Scene {
        let row_of = |(row, &length): (u32, &usize)| (0..length as u32).map(move |column| [column, row]);
        let cells: Vec<_> = (0..).zip(&self.rows).flat_map(row_of).collect();
        let mut scene = match self.is_plane {
            true => plane(self.hole(tiles)),
            false => {
                Scene { fixtures: vec![(Role::Floor, Outline::Cells(cells.clone()))], ..Scene::default() }
            }
        };
        for (cell, &tile) in tiles.iter().enumerate() {
            if self.has_hole && tile == 0 {
                continue;
            }
            let home = self.solved.iter().position(|&other| other == tile).unwrap_or(cell);
            let (kind, outline) = match self.is_plane {
                true => (Kind::Wooden, Outline::Disc(point(cell, RADIUS), 0.42)),
                false if self.colours.is_some() => {
                    (Kind::Numbered(tile.into()), Outline::Cells(vec![cells[cell]]))
                }
                false => (Kind::Numbered(cells[home][1]), Outline::Cells(vec![cells[cell]])),
            };
            scene.pieces.push(Piece::new(tile.into(), kind, outline).labelled(self.label(tile)));
        }
        scene
    }
}

const RADIUS: f64 = 2.9;

fn point(cell: usize, radius: f64) -> Point {
    let (sine, cosine) = (TAU * cell as f64 / 13.0).sin_cos();
    [radius * sine, -radius * cosine]
}

/// The 13 points, and the four lines through the hole. Each move is made on one of those.
fn plane(hole: usize) -> Scene {
    let mut scene = Scene::default();
    for offset in LINE {
        let first = (hole + 13 - offset) % 13;
        let corners = LINE.map(|offset| point((first + offset) % 13, RADIUS));
        scene.fixtures.push((Role::Link(first as u32), Outline::Polygon(corners.into())));
    }
    for cell in 0..13 {
        scene.fixtures.push((Role::Floor, Outline::Disc(point(cell, RADIUS), 0.5)));
        scene.fixtures.push((Role::Hole, Outline::Disc(point(cell, RADIUS), 0.15)));
        scene.captions.push((point(cell, RADIUS + 0.9), cell.to_string()));
    }
    scene
}
