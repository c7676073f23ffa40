//! Small figures in rows.

use kurbo::{Point, Size};

use crate::item::Item;
use crate::{Drawing, Figure, Theme};

/// The room between two figures.
const GAP: f64 = 34.0;
const CAPTION_SIZE: f64 = 12.0;

/// Each figure above its own title, in reading order, with one legend for all.
pub fn sheet(figures: Vec<Figure>, title: &str, theme: Theme) -> Drawing {
    let palette = theme.palette();
    let sizes = figures.iter().map(|figure| figure.drawing.bounds().size());
    let largest = sizes.fold(Size::ZERO, Size::max).ceil();
    let cell = largest + Size::new(GAP, GAP + CAPTION_SIZE);
    let columns = (1.4 * figures.len() as f64 * cell.height / cell.width).sqrt().ceil() as usize;
    let mut whole = Drawing::on(palette.paper);
    let mut legend = Vec::new();
    for (place, figure) in figures.into_iter().enumerate() {
        let Figure { mut drawing, style, .. } = figure;
        let middle =
            Point::new(cell.width * (place % columns) as f64, cell.height * (place / columns) as f64);
        drawing.shift((middle - drawing.bounds().center()).round());
        let below = middle + (0.0, (largest.height / 2.0).ceil() + CAPTION_SIZE + 2.0);
        drawing.over.push(Item::text(&style.title, below, CAPTION_SIZE, palette.text));
        // DOT keeps vertices apart by their names.
        for node in &mut drawing.nodes {
            node.name = format!("{}: {}", style.title, node.name);
        }
        whole.absorb(drawing);
        for entry in figure.legend {
            if !legend.contains(&entry) {
                legend.push(entry);
            }
        }
    }
    whole.caption(whole.bounds(), title, &legend, palette);
    whole
}
