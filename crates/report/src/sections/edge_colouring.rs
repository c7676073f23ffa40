//! How few colours keep apart the edges that share an end.

use alcuin_analysis::edge_colouring::{self, Crowd, chromatic_index};
use alcuin_analysis::multigraph;
use alcuin_analysis::proofs::no_edge_colouring;
use alcuin_graph::Setting::Simple;
use alcuin_graph::words::{counted, grouped};
use alcuin_witness::Star;
use serde_json::Value;

use crate::Basis::Witness;
use crate::Bound;
use crate::phrases::Names;
use crate::section::{Key, Section};
use crate::sheet::Sheet;
use crate::value_type::Type;

const INDEX: &str = "chromatic_index";

/// The text spells out a colouring of up to so many edges.
const MOST_SPELT_OUT: usize = 60;

const KEYS: &[Key] = &[Key::new(INDEX, Type::Count, "chromatic index")];

pub(super) const SECTION: Section = Section::new("edge_colouring", "Edge colouring", KEYS).when_named();

pub(super) fn fill(sheet: &mut Sheet) {
    let (graph, names) = (sheet.graph, sheet.names);
    sheet.remark_on_direction("This is about");
    let edges = multigraph::edges(graph);
    if let Some(&[vertex, _]) = edges.iter().find(|[low, high]| low == high) {
        let text = format!("none: the loop at {} meets itself; {Simple} drops loops", names.one(vertex));
        sheet.answer(INDEX, Value::Null, Witness, text);
        return sheet.attach(Star { vertex });
    }
    let found = chromatic_index(graph.vertex_count(), &edges, &mut sheet.budget(INDEX));
    let is_searched = found.at_least > found.crowd.as_ref().map_or(0, Crowd::colours);
    let is_proved = match found.busiest.filter(|_| is_searched) {
        Some(vertex) => sheet.refute(INDEX, |folder, budget| {
            no_edge_colouring(graph, found.at_least - 1, vertex, folder, budget)
        }),
        None => true,
    };
    let colouring = found.colours.map(|colours| edge_colouring::witness(&edges, &colours));
    let bounds = [Bound::new(found.at_least, is_proved), Bound::new(found.at_most, colouring.is_some())];
    let answer = sheet.optimum(INDEX, bounds);
    if let Some(crowd) = &found.crowd {
        answer.add_line(why_so_many(names, crowd));
    }
    if is_searched {
        let too_few = counted(found.at_least - 1, "colour");
        answer.add_line(format!("a complete search finds that {too_few} are too few"));
    }
    match &colouring {
        Some(colouring) if edges.len() <= MOST_SPELT_OUT => {
            for (number, ends) in (1..).zip(colouring.classes.iter()) {
                let edges = names.edges(ends.len() / 2, ends.as_chunks().0.iter().copied());
                answer.add_line(format!("colour {number}: {edges}"));
            }
        }
        Some(_) => {}
        None => answer.add_line(format!("{} colours suffice by Vizing's theorem", grouped(found.at_most))),
    }
    if found.at_least == found.at_most {
        sheet.headline(format!("{} for the edges", counted(found.at_most, "colour")));
    }
    if let Some(colouring) = colouring {
        sheet.attach(colouring);
    }
    if let Some(crowd) = found.crowd {
        sheet.attach(crowd.witness());
    }
}

fn why_so_many(names: Names, crowd: &Crowd) -> String {
    let edges = counted(crowd.edges, "edge");
    match crowd.vertices[..] {
        [vertex] => format!("{} has {edges}, and no vertex has more", names.one(vertex)),
        _ => format!(
            "one colour can take only {} of the {edges} among {}",
            grouped(crowd.most_alike()),
            names.set(&crowd.vertices)
        ),
    }
}
