//! The part of the font that a PDF uses.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use resvg::usvg::layout::PositionedGlyph;
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use subsetter::GlyphRemapper;

use crate::error::PressError;

const SYSTEM: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(crate) struct Glyphs {
    numbers: GlyphRemapper,
    /// What each stands for, so that text can be searched and copied.
    texts: BTreeMap<u16, String>,
}

impl Glyphs {
    /// Notes that a glyph is used, and gives its number in the PDF.
    pub(crate) fn number(&mut self, glyph: &PositionedGlyph) -> u16 {
        let number = self.numbers.remap(glyph.id.0 as u16);
        if number > 0 && !glyph.text.is_empty() {
            self.texts.entry(number).or_insert_with(|| glyph.text.clone());
        }
        number
    }

    /// Writes the font as the object `font` and the four after it.
    pub(crate) fn embed(self, file: &mut Pdf, font: Ref) -> Result<(), PressError> {
        let [descendant, descriptor, outlines, meanings] =
            [1, 2, 3, 4].map(|step| Ref::new(font.get() + step));
        let whole = dejavu::sans::regular();
        let face = FontRef::new(whole).map_err(PressError::of)?;
        // The tag tells different subsets apart, where one document includes several pictures.
        let checksum =
            self.numbers.remapped_gids().fold(0u32, |sum, id| sum.wrapping_mul(31).wrapping_add(id.into()));
        let tag: String =
            (0..6).map(|place| char::from(b'A' + (checksum / 26u32.pow(place) % 26) as u8)).collect();
        let name = format!("{tag}+DejaVuSans");
        let name = Name(name.as_bytes());

        let mut entry = file.type0_font(font);
        entry
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(meanings);
        entry.finish();

        let advances = face.glyph_metrics(Size::new(1000.0), LocationRef::default());
        let widths =
            self.numbers.remapped_gids().map(|id| advances.advance_width(GlyphId::from(id)).unwrap_or(0.0));
        let mut entry = file.cid_font(descendant);
        entry.subtype(CidFontType::Type2).base_font(name).system_info(SYSTEM).font_descriptor(descriptor);
        entry.cid_to_gid_map_predefined(Name(b"Identity")).widths().consecutive(0, widths);
        entry.finish();

        let metrics = face.metrics(Size::new(1000.0), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        let mut entry = file.font_descriptor(descriptor);
        entry.name(name).flags(FontFlags::SYMBOLIC).italic_angle(0.0).stem_v(90.0).font_file2(outlines);
        entry.bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max));
        entry
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent));
        entry.finish();

        let subset = subsetter::subset(whole, 0, &self.numbers).map_err(PressError::of)?;
        file.stream(outlines, &deflated(&subset)?)
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        let mut map = UnicodeCmap::new(Name(b"Custom"), SYSTEM);
        for (number, text) in self.texts {
            map.pair_with_multiple(number, text.chars());
        }
        file.cmap(meanings, &map.finish());
        Ok(())
    }
}

pub(crate) fn deflated(bytes: &[u8]) -> Result<Vec<u8>, PressError> {
    let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).map_err(PressError::of)
}
