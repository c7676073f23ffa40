//! A picture as one page of PDF, with its text as text.

use std::collections::BTreeSet;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use resvg::tiny_skia::PathSegment;
use resvg::usvg::{Group, Node, Paint, Path, Text};

use crate::error::PressError;
use crate::font::{Glyphs, deflated};
use crate::parsing::parse;

/// A pixel in points, and the longest side of a page that readers accept.
const POINTS: f32 = 0.75;
const LONGEST_SIDE: f32 = 14_400.0;
const FONT: Name = Name(b"F");

/// The picture as a PDF file. It may have only plain paths and text, in flat colours.
pub fn pdf(svg: &str, title: &str) -> Result<Vec<u8>, PressError> {
    let tree = parse(svg)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = POINTS.min(LONGEST_SIDE / width.max(height));
    let mut sheet = Sheet {
        content: Content::new(),
        glyphs: Glyphs::default(),
        opacities: BTreeSet::new(),
        opacity: 100,
    };
    sheet.content.transform([scale, 0.0, 0.0, -scale, 0.0, scale * height]);
    sheet.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    sheet.group(tree.root());

    let [catalog, pages, page, content, about, font] = [1, 2, 3, 4, 5, 6].map(Ref::new);
    let mut file = Pdf::new();
    // pdfTeX warns when it includes a later version.
    file.set_version(1, 5);
    file.catalog(catalog).pages(pages);
    file.document_info(about).title(TextStr(title));
    file.pages(pages).kids([page]).count(1);
    let mut entry = file.page(page);
    entry.parent(pages).media_box(Rect::new(0.0, 0.0, scale * width, scale * height)).contents(content);
    let mut resources = entry.resources();
    resources.fonts().pair(FONT, font);
    let mut states = resources.ext_g_states();
    for percent in sheet.opacities {
        let mut state = states.insert(Name(format!("O{percent}").as_bytes())).dict();
        state.pair(Name(b"CA"), f32::from(percent) / 100.0);
    }
    states.finish();
    resources.finish();
    entry.finish();
    file.stream(content, &deflated(&sheet.content.finish())?).filter(Filter::FlateDecode);
    sheet.glyphs.embed(&mut file, font)?;
    Ok(file.finish())
}

struct Sheet {
    content: Content,
    glyphs: Glyphs,
    /// Those of the lines so far, and the present one, in percent.
    opacities: BTreeSet<u8>,
    opacity: u8,
}

impl Sheet {
    fn group(&mut self, group: &Group) {
        for node in group.children() {
            match node {
                Node::Group(group) => self.group(group),
                Node::Path(path) => self.path(path),
                Node::Text(text) => self.text(text),
                Node::Image(_) => {}
            }
        }
    }

    fn path(&mut self, path: &Path) {
        if let Some([red, green, blue]) = path.fill().map(|fill| channels(fill.paint())) {
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some(stroke) = path.stroke() {
            let [red, green, blue] = channels(stroke.paint());
            self.content.set_stroke_rgb(red, green, blue).set_line_width(stroke.width().get());
            self.content.set_dash_pattern(stroke.dasharray().unwrap_or_default().iter().copied(), 0.0);
            let percent = (100.0 * stroke.opacity().get()).round() as u8;
            if std::mem::replace(&mut self.opacity, percent) != percent {
                self.opacities.insert(percent);
                self.content.set_parameters(Name(format!("O{percent}").as_bytes()));
            }
        }
        for segment in path.data().segments() {
            match segment {
                PathSegment::MoveTo(to) => self.content.move_to(to.x, to.y),
                PathSegment::LineTo(to) => self.content.line_to(to.x, to.y),
                PathSegment::QuadTo(pull, to) => self.content.cubic_to_final(pull.x, pull.y, to.x, to.y),
                PathSegment::CubicTo(a, b, to) => self.content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathSegment::Close => self.content.close_path(),
            };
        }
        match (path.fill(), path.stroke()) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, Some(_)) => self.content.stroke(),
            (None, None) => self.content.end_path(),
        };
    }

    fn text(&mut self, text: &Text) {
        for span in text.layouted() {
            let [red, green, blue] = span.fill.as_ref().map_or([0.0; 3], |fill| channels(fill.paint()));
            self.content.set_fill_rgb(red, green, blue).begin_text().set_font(FONT, 1.0);
            for glyph in &span.positioned_glyphs {
                let (size, place) = (glyph.font_size(), glyph.transform());
                self.content.set_text_matrix([size, 0.0, 0.0, -size, place.tx, place.ty]);
                self.content.show(Str(&self.glyphs.number(glyph).to_be_bytes()));
            }
            self.content.end_text();
        }
    }
}

fn channels(paint: &Paint) -> [f32; 3] {
    let Paint::Color(colour) = paint else { return [0.0; 3] };
    [colour.red, colour.green, colour.blue].map(|channel| (f32::from(channel) / 0.255).round() / 1000.0)
}
