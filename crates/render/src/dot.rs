//! The picture as DOT, with every vertex pinned, and running Graphviz on it.

use std::io;

use alcuin_graph::{Point, Vertex, escape};
use graphviz_rust::cmd::{CommandArg, Format};
use graphviz_rust::dot_structures::{
    Attribute, Edge, EdgeTy, Graph, GraphAttributes, Id, Node, NodeId, Stmt, Vertex as End,
};
use graphviz_rust::printer::PrinterContext;
use itertools::Itertools;

use crate::Picture;
use crate::curves::Curve;
use crate::layout::distance;
use crate::palette::{EDGE, INK, PAPER};
use crate::picture::{FONT_SIZE, tidy};

/// The printer escapes nothing, so every value is quoted here.
fn attribute(key: &str, value: impl ToString) -> Attribute {
    Attribute(Id::Plain(key.into()), Id::Escaped(escape::dot(&value.to_string())))
}

/// Graphviz reads entities in a label, so `&` must be one itself.
fn label(lines: &[String]) -> Attribute {
    Attribute(
        Id::Plain("label".into()),
        Id::Escaped(escape::dot(&lines.join("\n").replace('&', "&amp;")).replace('\n', "\\n")),
    )
}

fn inches(pixels: f64) -> f64 {
    (pixels / 72.0 * 1000.0).round() / 1000.0
}

impl Picture<'_> {
    /// The picture in Graphviz's language. Its layout, `nop2`, keeps every position as it is.
    pub fn dot(&self) -> String {
        let is_labelled = self.nodes.iter().any(|node| !node.lines.is_empty());
        let font = || [attribute("fontname", "monospace"), attribute("fontsize", FONT_SIZE)];
        let graph = [
            attribute("layout", "nop2"),
            attribute("outputorder", "edgesfirst"),
            attribute("pad", 0.25),
            label(std::slice::from_ref(&self.title)),
        ];
        let node = match is_labelled {
            true => [
                attribute("shape", "box"),
                attribute("style", "rounded,filled"),
                attribute("fillcolor", PAPER),
            ],
            false => [attribute("shape", "point"), attribute("style", "filled"), attribute("fillcolor", INK)],
        };
        let node =
            node.into_iter().chain([attribute("color", INK), attribute("fixedsize", true)]).chain(font());
        let edge = vec![
            attribute("color", EDGE),
            attribute("penwidth", self.line_width()),
            attribute("arrowsize", tidy(self.line_width() / 2.0)),
        ];
        let defaults = [
            GraphAttributes::Graph(graph.into_iter().chain(font()).collect()),
            GraphAttributes::Node(node.collect()),
            GraphAttributes::Edge(edge),
        ];
        let vertices = self.graph.vertices().map(|vertex| Stmt::Node(self.node(vertex)));
        let stmts = defaults
            .into_iter()
            .map(Stmt::GAttribute)
            .chain(vertices)
            .chain(self.curves.iter().map(|curve| Stmt::Edge(self.edge(curve))))
            .collect();
        let id = Id::Plain("alcuin".into());
        let graph = if self.graph.is_directed() {
            Graph::DiGraph { id, strict: false, stmts }
        } else {
            Graph::Graph { id, strict: false, stmts }
        };
        let mut printer = PrinterContext::default();
        graphviz_rust::print(graph, printer.with_inline_size(usize::MAX)) + "\n"
    }

    fn id(&self, vertex: Vertex) -> NodeId {
        NodeId(Id::Escaped(escape::dot(&self.graph.name(vertex))), None)
    }

    /// Graphviz's y grows upwards.
    fn point(&self, [x, y]: Point) -> String {
        format!("{},{}", tidy(x), tidy(self.size[1] - y))
    }

    fn node(&self, vertex: Vertex) -> Node {
        let (node, [across, down]) = (&self.nodes[vertex as usize], self.radii(vertex));
        let mut attributes =
            vec![attribute("pos", self.point(node.centre) + "!"), attribute("width", inches(2.0 * across))];
        if !node.lines.is_empty() {
            attributes.push(attribute("height", inches(2.0 * down)));
            let name = self.graph.name(vertex);
            attributes.extend(
                (node.lines != [name.as_str()] || name.contains(['&', '\\'])).then(|| label(&node.lines)),
            );
        }
        attributes.extend(self.mark(vertex).map(|colour| attribute("fillcolor", colour)));
        Node { id: self.id(vertex), attributes }
    }

    fn edge(&self, curve: &Curve) -> Edge {
        let mut attributes = curve
            .colour
            .into_iter()
            .flat_map(|colour| [attribute("color", colour), attribute("penwidth", 2.4)])
            .collect_vec();
        if !curve.is_straight {
            let [from, first, second, tip] = curve.points;
            let mut course = [from, first, second, tip].map(|point| self.point(point)).to_vec();
            if self.graph.is_directed() {
                // The curve stops short, and the arrowhead spans the rest.
                let share = (5.0 * self.line_width() / distance(second, tip).max(1e-9)).min(0.5);
                course[3] = self.point([0, 1].map(|axis| tip[axis] + share * (second[axis] - tip[axis])));
                course.insert(0, format!("e,{}", self.point(tip)));
            }
            attributes.push(attribute("pos", course.join(" ")));
        }
        Edge {
            ty: EdgeTy::Pair(End::N(self.id(curve.edge.tail)), End::N(self.id(curve.edge.head))),
            attributes,
        }
    }
}

/// Graphviz could not draw.
#[derive(Debug, thiserror::Error)]
pub enum GraphvizError {
    /// It is not there.
    #[error("Graphviz is not installed: there is no `dot` on the PATH")]
    Missing,
    /// It failed.
    #[error("Graphviz failed: {0}")]
    Failed(io::Error),
}

/// Has an installed Graphviz turn DOT into SVG.
pub fn run_graphviz(dot: String) -> Result<Vec<u8>, GraphvizError> {
    graphviz_rust::exec_dot(dot, vec![CommandArg::Format(Format::Svg)]).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => GraphvizError::Missing,
        _ => GraphvizError::Failed(error),
    })
}
