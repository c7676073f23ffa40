//! A board on which some things are coloured by what was found out about them.

use alcuin_board::scene::{Outline, Piece, Scene};

use super::Brush;
use crate::caption::Entry;
use crate::item::{Item, Paint, Pen};
use crate::{Drawing, Ink, Theme};

/// A shape that is drawn over a board, in place of any piece with the same outline.
#[derive(Clone, Debug)]
pub struct Tint {
    /// Where it lies.
    pub outline: Outline,
    /// Its colour, and what the legend says of that.
    pub class: (Ink, &'static str),
    /// What is written on it.
    pub label: String,
    /// If it has a heavy border, what the legend says of that.
    pub border: Option<&'static str>,
}

/// A picture of a board with tints, and their legend.
pub fn tinted(scene: &Scene, tints: &[Tint], title: &str, theme: Theme) -> Drawing {
    let brush = Brush::fitting(scene, theme, 440.0, 2.0..=64.0);
    let palette = brush.palette;
    let border = |width| Pen::solid(palette.text, width);
    let is_bare = |piece: &&Piece| tints.iter().all(|tint| tint.outline != piece.outline);
    let mut bare = scene.clone();
    bare.pieces = scene.pieces.iter().filter(is_bare).cloned().collect();
    let board = super::Board { scene: bare, before: None };

    let mut drawing = Drawing::on(palette.paper);
    drawing.under = brush.board(&board);
    let mut legend = brush.legend(&[board]);
    let mut borders = Vec::new();
    for tint in tints {
        let (ink, meaning) = tint.class;
        let fill = palette.colour(ink);
        drawing.under.extend(brush.labelled(&tint.outline, fill, &tint.label));
        let entry =
            Entry::square(Paint { fill: Some(fill), pen: Some(Pen::solid(fill.darker(), 1.0)) }, meaning);
        if !legend.contains(&entry) {
            legend.push(entry);
        }
        if let Some((meaning, shape)) = tint.border.zip(brush.figure(&tint.outline, 0.07)) {
            drawing.under.push(Item::stroked(shape, border(brush.width(0.07))));
            borders = vec![Entry::square(Paint { fill: None, pen: Some(border(2.5)) }, meaning)];
        }
    }
    legend.append(&mut borders);
    drawing.under.extend(brush.captions(scene));
    drawing.caption(drawing.bounds(), title, &legend, palette);
    drawing
}
