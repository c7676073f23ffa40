//! The picture as PNG, through resvg. It brings its own font, so it is the same on every machine.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use crate::Picture;

/// Pictures are drawn at twice their size, for a slide, but with no side longer than this.
const MOST_PIXELS: f32 = 4800.0;

impl Picture<'_> {
    /// The picture as a PNG file.
    pub fn png(&self) -> Result<Vec<u8>, String> {
        let font = FontdbResolver::new(|| {
            let mut fonts = Database::new();
            fonts.load_font_data(dejavu::sans_mono::regular().to_vec());
            fonts
        });
        let tree = Tree::from_str(
            &self.svg(),
            &Options::default(),
            &Resolvers { font: &font, ..Resolvers::default() },
        )
        .map_err(|error| error.to_string())?;
        let (width, height) = (tree.size().width(), tree.size().height());
        let scale = (MOST_PIXELS / width.max(height)).min(2.0);
        let mut pixels = Pixmap::new((scale * width).ceil() as u32, (scale * height).ceil() as u32)
            .ok_or("the picture is empty")?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        pixels.encode_png().map_err(|error| error.to_string())
    }
}
