//! Reasons why a blank edge cannot be coloured.

use alcuin_graph::{NONE, Rows, Vertex};
use hashbrown::{HashMap, HashSet};
use itertools::Itertools;

use super::crowd::Crowd;
use super::partial::Partial;
use crate::breadth_first::BreadthFirst;
use crate::{Budget, Spent, colouring};

/// The most arcs of a line graph that is searched.
const MOST_ARCS: u64 = 20_000_000;

/// A line graph is made only so large that each of its arcs has this many of the steps.
const STEPS_AN_ARC: u64 = 200;

type Hasher = foldhash::fast::FixedState;

/// The component that needs the most colours for its number of edges. One of even size loses its least vertex.
pub(super) fn fullest_component(edges: &[[Vertex; 2]], incident: &Rows) -> Option<Crowd> {
    let forest = BreadthFirst::spanning(&Rows::symmetric(incident.len(), edges), None);
    let crowd = |tree: &[Vertex]| {
        let least = tree.iter().copied().min_by_key(|&vertex| incident.degree(vertex));
        let spared = least.filter(|_| tree.len().is_multiple_of(2));
        let ends: usize = tree.iter().map(|&vertex| incident.degree(vertex)).sum();
        Crowd {
            vertices: tree.iter().copied().filter(|&vertex| Some(vertex) != spared).collect(),
            edges: ends / 2 - spared.map_or(0, |vertex| incident.degree(vertex)),
        }
    };
    let mut fullest = forest.trees().filter(|tree| tree.len() > 2).map(crowd).max_by_key(Crowd::colours)?;
    fullest.vertices.sort_unstable();
    Some(fullest)
}

/// Grows a set from the ends of a blank edge, along every edge whose colour one of its vertices lacks.
///
/// In an overfull set that is coloured as far as it can be, such a colour matches all the other vertices among
/// themselves, so the growth never leaves that set.
pub(super) fn overfull_round(
    partial: &Partial,
    blank: u32,
    budget: &mut Budget,
) -> Result<Option<Crowd>, Spent> {
    let mut vertices = partial.edges[blank as usize].to_vec();
    let mut inside: HashSet<_, Hasher> = vertices.iter().copied().collect();
    let mut is_lacked = vec![false; partial.colours];
    let mut lacked = Vec::new();
    let mut next = 0;
    while let Some(&vertex) = vertices.get(next) {
        let known = lacked.len();
        if known < partial.colours {
            budget.spend(partial.colours)?;
            let is_new = |&colour: &u32| {
                partial.lacks(vertex, colour) && !std::mem::replace(&mut is_lacked[colour as usize], true)
            };
            lacked.extend(partial.colours_from(0).filter(is_new));
        }
        // The earlier vertices have yet to follow the new colours, if there are any.
        let first = if lacked.len() > known { 0 } else { next };
        next += 1;
        for place in first..next {
            let from = vertices[place];
            budget.spend(4 * partial.incident.degree(from))?;
            for &edge in &partial.incident[from] {
                let other = partial.other_end(edge, from);
                let is_followed = is_lacked.get(partial.colour[edge as usize] as usize) == Some(&true);
                if is_followed && inside.insert(other) {
                    vertices.push(other);
                }
            }
        }
    }
    let is_within = |&&edge: &&u32| partial.edges[edge as usize].iter().all(|end| inside.contains(end));
    let ends = vertices.iter().flat_map(|&vertex| &partial.incident[vertex]).filter(is_within).count();
    vertices.sort_unstable();
    let crowd = Crowd { vertices, edges: ends / 2 };
    Ok((crowd.colours() > partial.colours).then_some(crowd))
}

/// What a complete search made of the edges round a blank one.
pub(super) enum Searched {
    /// Even those need more colours.
    Impossible,
    /// They are a whole component, and each can have this colour.
    Component(Vec<(u32, u32)>),
    /// They can be coloured, or are too many, which settles nothing.
    Open,
}

/// Colours the line graph of as many of the nearest edges as suit the budget.
pub(super) fn search_round(partial: &Partial, blank: u32, budget: &mut Budget) -> Result<Searched, Spent> {
    let most_arcs = (budget.left() / STEPS_AN_ARC).min(MOST_ARCS) as usize;
    let meeting = |edge: u32| {
        let at_ends = partial.edges[edge as usize].into_iter().flat_map(|end| &partial.incident[end]);
        at_ends.copied().filter(move |&other| other != edge)
    };
    let mut near = vec![blank];
    let mut place: HashMap<u32, u32, Hasher> = [(blank, 0)].into_iter().collect();
    let mut taken = 0;
    let mut arcs = 0;
    while let Some(&edge) = near.get(taken).filter(|_| arcs < most_arcs) {
        taken += 1;
        for other in meeting(edge) {
            arcs += 1;
            place.entry(other).or_insert_with(|| {
                near.push(other);
                near.len() as u32 - 1
            });
        }
    }
    budget.spend(8 * arcs)?;
    let line = Rows::simple(taken, |own| {
        meeting(near[own as usize]).map(|other| place[&other]).filter(|&other| (other as usize) < taken)
    });
    let hint_for = |&edge: &u32| match partial.colour[edge as usize] {
        NONE => partial.colours as u32,
        colour => colour,
    };
    let hint = near[..taken].iter().map(hint_for).collect_vec();
    Ok(match colouring::with_colours(&line, partial.colours, &hint, budget)? {
        None => Searched::Impossible,
        Some(colours) if taken == near.len() => Searched::Component(near.into_iter().zip(colours).collect()),
        Some(_) => Searched::Open,
    })
}
