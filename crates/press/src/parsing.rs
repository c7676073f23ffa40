//! Reads an SVG, with the font that its text is set in.

use resvg::usvg::fontdb::Database;
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

use crate::error::PressError;

pub(crate) fn parse(svg: &str) -> Result<Tree, PressError> {
    let font = FontdbResolver::new(|| {
        let mut fonts = Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        fonts
    });
    let resolvers = Resolvers { font: &font, ..Resolvers::default() };
    Tree::from_str(svg, &Options::default(), &resolvers).map_err(PressError::of)
}
