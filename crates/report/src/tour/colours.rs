//! Colourings as users give them, and what their image shows.

use alcuin_analysis::Budget;
use alcuin_analysis::tours::board::Board;
use alcuin_analysis::tours::image::Image;
use alcuin_analysis::tours::{Obstruction, Question};
use alcuin_graph::words::{counted, grouped};
use alcuin_graph::{Graph, NameTable, escape};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::grid;
use crate::phrases::abridge;

const MOST_COLOURS: usize = 1000;

/// A colour for every vertex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Colouring {
    /// `ax + by mod n`, where `x` is the column and `y` the row, from 0 at the bottom left.
    Linear([i64; 2], u32),
    /// The name and text of a file: a board of colours, or a vertex and its colour on each line.
    Text(String, String),
}

impl Colouring {
    fn colours(&self, graph: &Graph) -> Result<Vec<String>, String> {
        let board = Board::of(graph);
        match self {
            Self::Linear([a, b], modulus) => {
                let board = board
                    .ok_or("a colouring by coordinates needs a board; give a file of vertices and colours")?;
                let modulus = i64::from(*modulus).max(1);
                let colour = |&[x, y]: &[i64; 2]| {
                    (a % modulus * x + b % modulus * (board.size[1] - 1 - y)).rem_euclid(modulus)
                };
                Ok(board.cells.iter().map(|cell| colour(cell).to_string()).collect())
            }
            Self::Text(name, text) => match (by_name(graph, text), board) {
                (Ok(colours), _) => Ok(colours),
                (Err(_), Some(board))
                    if text.lines().count() < graph.vertex_count() || board.size[0] == 1 =>
                {
                    grid::read(&board, text).map(|words| words.into_iter().map(String::from).collect())
                }
                (Err(reason), _) => Err(reason),
            }
            .map_err(|reason| format!("{name}: {reason}")),
        }
    }
}

fn by_name(graph: &Graph, text: &str) -> Result<Vec<String>, String> {
    let mut colours = vec![None; graph.vertex_count()];
    let is_gap = |symbol: char| symbol.is_whitespace() || symbol == ',' || symbol == ';';
    let lines =
        (1..).zip(text.lines().map(|line| line.trim_matches(is_gap))).filter(|line| !line.1.is_empty());
    for (index, (number, line)) in lines.enumerate() {
        let (name, colour) =
            line.rsplit_once(is_gap).ok_or(format!("line {number} needs a vertex and its colour"))?;
        match graph.find(name.trim_matches(is_gap).trim_matches('"')) {
            Err(_) if index == 0 && colour.to_lowercase().starts_with("colo") => {}
            Err(error) => return Err(format!("line {number}: {error}")),
            Ok(vertex) if colours[vertex as usize].replace(colour.to_owned()).is_some() => {
                return Err(format!("line {number} colours {} again", graph.name(vertex)));
            }
            Ok(_) => {}
        }
    }
    (0..)
        .zip(colours)
        .map(|(vertex, colour)| colour.ok_or_else(|| format!("{} has no colour", graph.name(vertex))))
        .collect()
}

/// The image under the product of some colourings.
#[derive(Clone, Debug)]
pub(super) struct Coloured {
    /// Each colour with its number of vertices.
    classes: Vec<(String, usize)>,
    edges: Vec<([u32; 2], usize)>,
    argument: String,
    pub(super) obstruction: Option<Obstruction>,
}

impl Coloured {
    pub(super) fn new(
        graph: &Graph,
        colourings: &[Colouring],
        question: &Question,
        budget: &mut Budget,
    ) -> Result<Option<Self>, String> {
        let factors: Vec<_> = colourings.iter().map(|colouring| colouring.colours(graph)).try_collect()?;
        if factors.is_empty() {
            return Ok(None);
        }
        let product = (0..graph.vertex_count())
            .map(|vertex| factors.iter().map(|colours| &colours[vertex]).join("/"))
            .collect_vec();
        let (mut table, distinct) = (
            NameTable::default(),
            product.iter().unique().sorted_by_key(|name| (name.len(), *name)).collect_vec(),
        );
        if distinct.len() > MOST_COLOURS {
            return Err(format!(
                "there are {} colours, and an image can have {MOST_COLOURS}",
                grouped(distinct.len())
            ));
        }
        distinct.iter().for_each(|name| _ = table.intern(name));
        let image =
            Image::new(graph, &product.iter().map(|name| table.intern(name)).collect_vec(), distinct.len());
        let size = |set: &[u32]| set.iter().map(|&colour| image.classes.degree(colour)).sum::<usize>();
        let listed = |set: &[u32]| {
            abridge(set.len(), set.iter().map(|&colour| distinct[colour as usize].clone()), ", ")
        };
        let imbalance = image.imbalance(graph, question, budget);
        let argument = match &imbalance {
            Err(_) => "The budget ran out before its degrees were balanced.".into(),
            Ok(None) => "The balance of its degrees rules nothing out.".into(),
            Ok(Some(found)) if found.crowded.is_empty() => {
                "It is not connected, so neither is the graph.".into()
            }
            Ok(Some(found)) => format!(
                "Every move from the {} coloured {} leads to one of the {} coloured {}. {}",
                counted(size(&found.crowded), "vertex"),
                listed(&found.crowded),
                grouped(size(&found.neighbours)),
                listed(&found.neighbours),
                match size(&found.crowded)
                    > question.most_pieces(
                        &found
                            .neighbours
                            .iter()
                            .flat_map(|&colour| &image.classes[colour])
                            .copied()
                            .collect_vec()
                    ) {
                    true => "Those are too few to come between them.",
                    false =>
                        "That takes all the edges of a tour at those, and leaves none for the other colours.",
                },
            ),
        };
        Ok(Some(Self {
            classes: distinct
                .iter()
                .zip(image.classes.iter())
                .map(|(&name, class)| (name.clone(), class.len()))
                .collect(),
            edges: image.edges,
            argument,
            obstruction: imbalance.ok().flatten().map(|found| found.obstruction),
        }))
    }

    pub(super) fn json(&self) -> Value {
        let name = |colour: u32| &self.classes[colour as usize].0;
        json!({
            "classes": self.classes.iter().map(|(colour, size)| json!({ "colour": colour, "vertices": size })).collect::<Value>(),
            "edges": self.edges.iter().map(|&(ends, count)| json!({ "ends": ends.map(name), "edges": count })).collect::<Value>(),
            "rules_out": self.obstruction.is_some(),
        })
    }

    pub(super) fn lines(&self, limit: usize) -> Vec<String> {
        let line = |(colour, (name, size)): (u32, &(String, usize))| {
            let joined = self.edges.iter().filter(|(ends, _)| ends.contains(&colour));
            let joined = joined
                .map(|&([a, b], count)| {
                    format!("{} ({})", self.classes[(a + b - colour) as usize].0, counted(count, "edge"))
                })
                .collect_vec();
            let joined = if joined.is_empty() {
                "none".into()
            } else {
                abridge(joined.len(), joined.into_iter(), ", ")
            };
            format!("colour {name}: {}, joined to {joined}", counted(size, "vertex"))
        };
        let lines = (0..).zip(&self.classes).take(limit).map(line).chain([self.argument.clone()]);
        lines.map(|line| escape::terminal(&line).into_owned()).collect()
    }
}
