//! The picture as SVG.

use std::fmt::{self, Write};

use alcuin_graph::{Backdrop, escape};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::Picture;
use crate::curves::Curve;
use crate::highlight::{Mark, Swatch};
use crate::lettering::half_size;
use crate::palette::{Colour, DARK_SQUARE, EDGE, INK, LIGHT_SQUARE, PAPER, WALL, ink_on};
use crate::picture::{CHARACTER, FONT_SIZE, tidy};

const DASHES: &str = r#" stroke-dasharray="6 5""#;

impl Picture<'_> {
    /// The picture as an SVG document.
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("writing to a string cannot fail");
        svg
    }

    fn write_svg(&self, out: &mut String) -> fmt::Result {
        let text_width = |text: &str| (CHARACTER[0] * text.width() as f64).ceil();
        let entry_width = |swatch: &Swatch| text_width(&swatch.meaning) + 44.0;
        let width = self
            .legend
            .iter()
            .map(entry_width)
            .chain([text_width(&self.title)])
            .fold(self.size[0] - 40.0, f64::max)
            + 40.0;
        // The legend follows the title, and goes on below it where it must.
        let (mut corner, mut entries) = ([text_width(&self.title) + 50.0, self.size[1] + 16.0], Vec::new());
        let total: f64 = self.legend.iter().map(entry_width).sum();
        corner[0] = if corner[0] + total > width { width } else { width - total };
        for swatch in &self.legend {
            if corner[0] + entry_width(swatch) > width {
                corner = [20.0, corner[1] + 22.0];
            }
            entries.push((swatch, corner));
            corner[0] += entry_width(swatch);
        }
        let height = corner[1] + 14.0;
        let title = escape::xml(&self.title);
        write!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}""#
        )?;
        writeln!(
            out,
            r#" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="{FONT_SIZE}">"#
        )?;
        writeln!(
            out,
            "<title>{title}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>"
        )?;
        writeln!(out, r#"<g transform="translate({} 0)">"#, ((width - self.size[0]) / 2.0).floor())?;
        self.write_backdrop(out)?;
        self.write_edges(out)?;
        self.write_vertices(out)?;
        writeln!(
            out,
            "</g>\n<g class=\"legend\" fill=\"{INK}\">\n<text x=\"20\" y=\"{}\">{title}</text>",
            self.size[1] + 16.0
        )?;
        for (Swatch { colour: Colour(colour, _), meaning, mark }, [x, baseline]) in entries {
            let (middle, y) = (x + 12.0, baseline - 4.5);
            match mark {
                Mark::Fill => {
                    write!(out, r#"<circle cx="{middle}" cy="{y}" r="6" fill="{colour}" stroke="{INK}"/>"#)
                }
                Mark::Ring => write!(
                    out,
                    r#"<circle cx="{middle}" cy="{y}" r="6" fill="none" stroke="{INK}" stroke-width="3"/>"#
                ),
                Mark::Line => write!(out, r#"<path d="M{x} {y}h20" stroke="{colour}" stroke-width="3"/>"#),
                Mark::Dashes => {
                    write!(out, r#"<path d="M{x} {y}h20" stroke="{colour}" stroke-width="3"{DASHES}/>"#)
                }
            }?;
            writeln!(out, r#"<text x="{}" y="{baseline}">{}</text>"#, x + 25.0, escape::xml(meaning))?;
        }
        writeln!(out, "</g>\n</svg>")
    }

    fn write_backdrop(&self, out: &mut String) -> fmt::Result {
        let side = self.scale;
        let squares = |out: &mut String, colour: &str, parity: Option<i64>| {
            write!(out, r#"<path fill="{colour}" shape-rendering="crispEdges" d=""#)?;
            for (vertex, node) in self.graph.vertices().zip(&self.nodes) {
                let sum = self.graph.position(vertex).map_or(0, |[x, y]| (x + y) as i64);
                if parity.is_none_or(|parity| sum % 2 == parity) {
                    write!(
                        out,
                        "M{} {}h{side}v{side}h-{side}z",
                        tidy(node.centre[0] - side / 2.0),
                        tidy(node.centre[1] - side / 2.0)
                    )?;
                }
            }
            writeln!(out, "\"/>")
        };
        match self.backdrop {
            Backdrop::Plain => Ok(()),
            Backdrop::Chessboard => {
                squares(out, LIGHT_SQUARE, Some(0)).and_then(|()| squares(out, DARK_SQUARE, Some(1)))
            }
            Backdrop::Walls => {
                let [width, height] = self.size.map(|length| length - 40.0);
                writeln!(out, r#"<rect x="20" y="20" width="{width}" height="{height}" fill="{WALL}"/>"#)?;
                squares(out, PAPER, None)
            }
        }
    }

    fn write_edges(&self, out: &mut String) -> fmt::Result {
        let mut arrow = "";
        if self.graph.is_directed() {
            write!(
                out,
                r#"<marker id="arrow" viewBox="0 0 10 10" refX="9" refY="5" markerUnits="userSpaceOnUse" markerWidth="{0}" markerHeight="{0}" orient="auto">"#,
                tidy(7.0 * self.line_width())
            )?;
            writeln!(out, r#"<path d="M0 1L10 5L0 9z" fill="{EDGE}"/></marker>"#)?;
            arrow = r#" marker-end="url(#arrow)""#;
        }
        // Many thin lines on top of each other would make a blot.
        let opacity = if self.curves.len() > 1500 { 0.45 } else { 1.0 };
        writeln!(
            out,
            r#"<g class="edges" fill="none" stroke="{}" stroke-width="{}" stroke-opacity="{opacity}"{arrow}>"#,
            self.edge_colour(),
            self.line_width()
        )?;
        // Coloured edges come last, so that nothing covers them.
        for Curve { points, is_straight, colour, is_dashed, .. } in
            self.curves.iter().sorted_by_key(|curve| curve.colour.is_some())
        {
            let [from, first, second, to] = points.map(|[x, y]| format!("{x} {y}"));
            let course = if *is_straight { format!("L{to}") } else { format!("C{first} {second} {to}") };
            let paint = colour.map(|colour| {
                format!(
                    r#" stroke="{colour}" stroke-width="{}" stroke-opacity="1"{}"#,
                    self.bold_width(),
                    if *is_dashed { DASHES } else { "" }
                )
            });
            writeln!(out, r#"<path d="M{from}{course}"{}/>"#, paint.unwrap_or_default())?;
        }
        writeln!(out, "</g>")?;
        for (text, [x, y]) in self.curves.iter().filter_map(|curve| curve.label.as_ref()) {
            let [across, down] = half_size(text);
            write!(
                out,
                r#"<rect x="{}" y="{}" width="{}" height="{}" rx="3" fill="{PAPER}" opacity="0.9"/>"#,
                tidy(x - across),
                tidy(y - down),
                tidy(2.0 * across),
                2.0 * down
            )?;
            writeln!(
                out,
                r#"<text x="{x}" y="{}" font-size="11" text-anchor="middle" fill="{INK}">{}</text>"#,
                tidy(y + 3.8),
                escape::xml(text)
            )?;
        }
        Ok(())
    }

    fn write_vertices(&self, out: &mut String) -> fmt::Result {
        let is_labelled = self.nodes.iter().any(|node| !node.lines.is_empty());
        let is_coloured = self
            .graph
            .vertices()
            .any(|vertex| self.nodes[vertex as usize].fill.is_some() && !self.is_an_end(vertex));
        let (fill, line) = if is_labelled {
            (PAPER, 1.2)
        } else if is_coloured {
            (PAPER, tidy(self.line_width() / 2.0))
        } else {
            (INK, 0.5)
        };
        writeln!(out, r#"<g class="vertices" fill="{fill}" stroke="{INK}" stroke-width="{line}">"#)?;
        // Marked vertices come last, so that nothing covers them.
        for vertex in self
            .graph
            .vertices()
            .sorted_by_key(|&vertex| (self.is_an_end(vertex), self.nodes[vertex as usize].fill.is_some()))
        {
            let (node, [across, down]) = (&self.nodes[vertex as usize], self.radii(vertex));
            let [x, y] = node.centre;
            let paint = node.fill.map(|colour| format!(r#" fill="{colour}""#)).unwrap_or_default()
                + if node.is_ringed { r#" stroke-width="3""# } else { "" };
            if !is_labelled {
                writeln!(
                    out,
                    r#"<circle cx="{x}" cy="{y}" r="{down}"{paint}><title>{}</title></circle>"#,
                    escape::xml(&self.graph.name(vertex))
                )?;
                continue;
            }
            let (left, top, corner) = (tidy(x - across), tidy(y - down), node.corner());
            writeln!(
                out,
                r#"<rect x="{left}" y="{top}" width="{}" height="{}" rx="{corner}"{paint}/>"#,
                2.0 * across,
                2.0 * down
            )?;
        }
        writeln!(
            out,
            "</g>\n<g class=\"labels\" fill=\"{INK}\" text-anchor=\"middle\" xml:space=\"preserve\">"
        )?;
        for node in &self.nodes {
            let ink = node
                .fill
                .map(ink_on)
                .filter(|&ink| ink != INK)
                .map(|ink| format!(r#" fill="{ink}""#))
                .unwrap_or_default();
            for (row, line) in node.lines.iter().enumerate() {
                let y =
                    node.centre[1] + 4.5 + CHARACTER[1] * (row as f64 - (node.lines.len() - 1) as f64 / 2.0);
                writeln!(
                    out,
                    r#"<text x="{}" y="{}"{ink}>{}</text>"#,
                    node.centre[0],
                    tidy(y),
                    escape::xml(line)
                )?;
            }
        }
        writeln!(out, "</g>")
    }
}
