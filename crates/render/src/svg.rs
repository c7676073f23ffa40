//! The picture as SVG.

use std::fmt::{self, Write};

use alcuin_graph::{Backdrop, escape};
use itertools::Itertools;

use crate::Picture;
use crate::curves::Curve;
use crate::palette::{DARK_SQUARE, EDGE, GOAL, INK, LIGHT_SQUARE, PAPER, START, WALL};
use crate::picture::{CHARACTER, FONT_SIZE, tidy};

const CAPTION_HEIGHT: f64 = 30.0;

impl Picture<'_> {
    /// The picture as an SVG document.
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("writing to a string cannot fail");
        svg
    }

    fn write_svg(&self, out: &mut String) -> fmt::Result {
        let legend = [(START, "start"), (GOAL, "goal")]
            .into_iter()
            .filter(|(colour, _)| self.graph.vertices().any(|v| self.mark(v) == Some(colour)));
        let legend = legend.collect_vec();
        let title_width = (CHARACTER[0] * self.title.chars().count() as f64).ceil();
        let (width, height) = (
            self.size[0].max(title_width + 40.0 + 76.0 * legend.len() as f64),
            self.size[1] + CAPTION_HEIGHT,
        );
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
        let baseline = height - 14.0;
        writeln!(out, "</g>\n<g fill=\"{INK}\">\n<text x=\"20\" y=\"{baseline}\">{title}</text>")?;
        for (place, (colour, meaning)) in legend.into_iter().rev().enumerate() {
            let x = width - 70.0 - 76.0 * place as f64;
            write!(
                out,
                r#"<circle cx="{x}" cy="{}" r="6" fill="{colour}" stroke="{INK}"/>"#,
                baseline - 4.5
            )?;
            writeln!(out, r#"<text x="{}" y="{baseline}">{meaning}</text>"#, x + 11.0)?;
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
                r#"<marker id="arrow" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="6" markerHeight="6" orient="auto">"#
            )?;
            writeln!(out, r#"<path d="M0 1L10 5L0 9z" fill="{EDGE}"/></marker>"#)?;
            arrow = r#" marker-end="url(#arrow)""#;
        }
        // Many thin lines on top of each other would make a blot.
        let opacity = if self.curves.len() > 1500 { 0.45 } else { 1.0 };
        writeln!(
            out,
            r#"<g class="edges" fill="none" stroke="{EDGE}" stroke-width="{}" stroke-opacity="{opacity}"{arrow}>"#,
            self.line_width()
        )?;
        for Curve { points, is_straight, colour, .. } in &self.curves {
            let [from, first, second, to] = points.map(|[x, y]| format!("{x} {y}"));
            let course = if *is_straight { format!("L{to}") } else { format!("C{first} {second} {to}") };
            let paint = colour.map(|colour| format!(r#" stroke="{colour}" stroke-width="2.4""#));
            writeln!(out, r#"<path d="M{from}{course}"{}/>"#, paint.unwrap_or_default())?;
        }
        writeln!(out, "</g>")
    }

    fn write_vertices(&self, out: &mut String) -> fmt::Result {
        let is_labelled = self.nodes.iter().any(|node| !node.lines.is_empty());
        let (fill, line) = if is_labelled { (PAPER, 1.2) } else { (INK, 0.5) };
        writeln!(out, r#"<g class="vertices" fill="{fill}" stroke="{INK}" stroke-width="{line}">"#)?;
        // Marked vertices come last, so that nothing covers them.
        for vertex in self.graph.vertices().sorted_by_key(|&vertex| self.mark(vertex).is_some()) {
            let (node, [across, down]) = (&self.nodes[vertex as usize], self.radii(vertex));
            let [x, y] = node.centre;
            let paint = self.mark(vertex).map(|colour| format!(r#" fill="{colour}""#)).unwrap_or_default();
            if !is_labelled {
                writeln!(
                    out,
                    r#"<circle cx="{x}" cy="{y}" r="{down}"{paint}><title>{}</title></circle>"#,
                    escape::xml(&self.graph.name(vertex))
                )?;
                continue;
            }
            let (left, top, corner) =
                (tidy(x - across), tidy(y - down), if node.lines.len() == 1 { down } else { 7.0 });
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
            for (row, line) in node.lines.iter().enumerate() {
                let y =
                    node.centre[1] + 4.5 + CHARACTER[1] * (row as f64 - (node.lines.len() - 1) as f64 / 2.0);
                writeln!(
                    out,
                    r#"<text x="{}" y="{}">{}</text>"#,
                    node.centre[0],
                    tidy(y),
                    escape::xml(line)
                )?;
            }
        }
        writeln!(out, "</g>")
    }
}
