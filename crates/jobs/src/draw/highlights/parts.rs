//! What highlights are made of.

use alcuin_graph::Setting::{Goal, Start};
use alcuin_graph::{Graph, NONE, Vertex};
use alcuin_render::{Highlight, Ink};
use itertools::Itertools;

pub(crate) type Made = Result<Highlight, String>;

pub(crate) fn ends(graph: &Graph) -> Result<(Vertex, &[Vertex]), String> {
    let missing = || format!("this picture needs a start and a goal; give {Start} and {Goal}");
    graph.start().zip(graph.goals()).ok_or_else(missing)
}

pub(crate) fn steps(walk: &[Vertex]) -> impl Iterator<Item = [Vertex; 2]> {
    walk.windows(2).map(|step| [step[0], step[1]])
}

/// An edge of the underlying graph may be an arc in either direction.
pub(crate) fn either_way(
    graph: &Graph,
    edges: impl Iterator<Item = [Vertex; 2]>,
) -> impl Iterator<Item = [Vertex; 2]> {
    let ways = 1 + usize::from(graph.is_directed());
    edges.flat_map(move |[a, b]| [[a, b], [b, a]].into_iter().take(ways))
}

/// The number of each vertex along a path, from 1.
pub(crate) fn visit_numbers(path: &[Vertex]) -> Highlight {
    let numbers = path.iter().zip(1..).map(|(&vertex, number): (_, u32)| (vertex, number.to_string()));
    Highlight::default().note("order of visit", numbers)
}

/// Shades for the amount at each vertex, in equal bands. `meaning` words a range.
pub(crate) fn shaded(amounts: &[u32], meaning: impl Fn(String) -> String) -> Highlight {
    let known = || (0..).zip(amounts.iter().copied()).filter(|&(_, amount)| amount != NONE);
    let Some((least, most)) = known().map(|(_, amount)| amount).minmax().into_option() else {
        return Highlight::default();
    };
    let band = (most - least) / Ink::SHADES as u32 + 1;
    let mut highlight = Highlight::default();
    for (shade, from) in (least..=most).step_by(band as usize).enumerate() {
        let range = from..=most.min(from + band - 1);
        let members = known().filter(|(_, amount)| range.contains(amount)).map(|(vertex, _)| vertex);
        let written = [range.start(), range.end()].into_iter().dedup().join("–");
        highlight = highlight.fill(Ink::Shade(shade), meaning(written), members);
    }
    highlight
}

/// A colour for each class. Each shows its name too, where there are more of them than colours.
pub(crate) fn classes(noun: &str, classes: &[(String, Vec<Vertex>)]) -> Highlight {
    let mut highlight = Highlight::default();
    for first in 0..Ink::FILLS {
        let sharing = classes.iter().skip(first).step_by(Ink::FILLS);
        let names =
            sharing.clone().map(|(name, _)| name.as_str()).take(2).chain(sharing.clone().nth(2).map(|_| "…"));
        let members = sharing.flat_map(|(_, members)| members).copied();
        highlight = highlight.fill(Ink::Fill(first), format!("{noun} {}", names.format(", ")), members);
    }
    let notes =
        classes.iter().flat_map(|(name, members)| members.iter().map(|&vertex| (vertex, name.clone())));
    highlight.note(noun, notes.filter(|_| classes.len() > Ink::FILLS))
}
