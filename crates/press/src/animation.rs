//! Frames as a GIF.

use std::cmp::Reverse;
use std::collections::HashMap;

use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;

use crate::error::PressError;
use crate::parsing::parse;
use crate::raster::rasterise;

const MOST_PIXELS: f32 = 1100.0;
/// The number in a frame's palette that leaves a pixel as it was.
const UNCHANGED: u8 = 0;

/// One picture of an animation.
pub struct Frame {
    /// What is drawn over the backdrop.
    pub svg: String,
    /// For how long.
    pub seconds: f64,
}

/// An animation that plays over and over. `frame` makes each of its `count` frames.
pub fn gif(
    backdrop: &str,
    count: usize,
    frame: &(dyn Fn(usize) -> Frame + Sync),
) -> Result<Vec<u8>, PressError> {
    let (backdrop, transform) = rasterise(&parse(backdrop)?, 1.5, MOST_PIXELS)?;
    let mut encoder = gif::Encoder::new(Vec::new(), backdrop.width() as u16, backdrop.height() as u16, &[])
        .map_err(PressError::of)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(PressError::of)?;
    let draw = |index: usize| {
        let Frame { svg, seconds } = frame(index);
        let mut pixels = backdrop.clone();
        resvg::render(&parse(&svg)?, transform, &mut pixels.as_mut());
        Ok((pixels, seconds))
    };
    let mut before = None;
    // A few are drawn at a time, so that memory does not grow with the length.
    for first in (0..count).step_by(16) {
        let drawn: Result<Vec<_>, PressError> =
            (first..count.min(first + 16)).into_par_iter().map(draw).collect();
        for (pixels, seconds) in drawn? {
            let mut frame = difference(before.as_ref(), &pixels);
            frame.delay = (100.0 * seconds).round() as u16;
            encoder.write_frame(&frame).map_err(PressError::of)?;
            before = Some(pixels);
        }
    }
    encoder.into_inner().map_err(PressError::of)
}

/// The rows that have changed.
fn difference(before: Option<&Pixmap>, after: &Pixmap) -> gif::Frame<'static> {
    let stride = 4 * after.width() as usize;
    let row = |pixels: &'_ Pixmap, row: usize| pixels.data()[stride * row..][..stride].to_vec();
    let mut changed =
        (0..after.height() as usize).filter(|&y| before.is_none_or(|before| row(before, y) != row(after, y)));
    let top = changed.next().unwrap_or(0);
    let rows = top..changed.next_back().unwrap_or(top) + 1;

    let colour =
        |pixels: &Pixmap, at: usize| [pixels.data()[at], pixels.data()[at + 1], pixels.data()[at + 2]];
    let new_colour = |at: usize| {
        Some(colour(after, at)).filter(|&new| before.is_none_or(|before| colour(before, at) != new))
    };
    let pixels: Vec<_> = (stride * rows.start..stride * rows.end).step_by(4).map(new_colour).collect();
    let runs = || pixels.chunk_by(|left, right| left == right);
    let mut counts = HashMap::new();
    for run in runs() {
        if let Some(colour) = run[0] {
            *counts.entry(colour).or_insert(0) += run.len();
        }
    }
    let (palette, numbers) = palette(counts);
    let mut indices = Vec::with_capacity(pixels.len());
    for run in runs() {
        indices.resize(indices.len() + run.len(), run[0].map_or(UNCHANGED, |colour| numbers[&colour]));
    }
    let mut frame = gif::Frame::from_palette_pixels(
        after.width() as u16,
        rows.len() as u16,
        indices,
        palette,
        Some(UNCHANGED),
    );
    frame.top = top as u16;
    frame.dispose = gif::DisposalMethod::Keep;
    frame
}

/// The commonest colours, and the number of the nearest for each. Flat areas keep their colours exactly, which they
/// would not under a general quantiser, and a piece would then leave a trail.
fn palette(counts: HashMap<[u8; 3], usize>) -> (Vec<u8>, HashMap<[u8; 3], u8>) {
    let mut colours: Vec<_> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    let kept = &colours[..colours.len().min(255)];
    let nearest = |colour: &[u8; 3]| {
        let distance = |other: &[u8; 3]| {
            (0..3).map(|channel| u32::from(colour[channel].abs_diff(other[channel])).pow(2)).sum::<u32>()
        };
        let number = (0..kept.len()).min_by_key(|&number| distance(&kept[number])).unwrap_or(0);
        (*colour, number as u8 + 1)
    };
    ([&[0; 3], kept.as_flattened()].concat(), colours.iter().map(nearest).collect())
}
