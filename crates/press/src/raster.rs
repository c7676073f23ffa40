//! A picture as pixels.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use crate::error::PressError;
use crate::parsing::parse;

/// A PNG is drawn at twice the picture's size, for a slide, but with no side longer than this.
const MOST_PIXELS: f32 = 4800.0;

/// The picture as a PNG file.
pub fn png(svg: &str) -> Result<Vec<u8>, PressError> {
    let tree = parse(svg)?;
    let (pixels, _) = rasterise(&tree, 2.0, MOST_PIXELS)?;
    pixels.encode_png().map_err(PressError::of)
}

/// The pixels, and the scale at which they were drawn.
pub(crate) fn rasterise(
    tree: &Tree,
    scale: f32,
    longest_side: f32,
) -> Result<(Pixmap, Transform), PressError> {
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = scale.min(longest_side / width.max(height));
    let [columns, rows] = [width, height].map(|side| ((scale * side) as u32).max(1));
    let mut pixels = Pixmap::new(columns, rows).ok_or_else(|| PressError::of("the picture is empty"))?;
    let transform = Transform::from_scale(scale, scale);
    resvg::render(tree, transform, &mut pixels.as_mut());
    Ok((pixels, transform))
}
