//! The greatest and the least *eccentricity*, which is a vertex's distance to the one farthest from it.
//!
//! Three things spare most of the searches. One search bounds every other vertex's eccentricity by the triangle
//! inequality, as in Takes and Kosters's method, which settles irregular graphs. Vertices in one orbit of the
//! automorphism group are alike, which settles most puzzles. What remains is searched 256 sources at a time.

use alcuin_graph::{Graph, NONE, Vertex};
use rayon::prelude::*;

use super::waves::{self, SOURCES};
use crate::breadth_first::BreadthFirst;
use crate::components::strong_components;
use crate::symmetry::automorphisms;
use crate::{Budget, Spent};

/// Which of the two to settle.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    /// The greatest eccentricity.
    pub diameter: bool,
    /// The least.
    pub radius: bool,
}

/// What is known of the diameter and the radius. Bounds meet unless the budget was spent.
#[derive(Clone, Debug)]
pub struct Extremes {
    /// Bounds on the diameter; none if it is infinite.
    pub diameter: Option<[u32; 2]>,
    /// Two vertices as far apart as the lower bound, or of which the first cannot reach the second.
    pub ends: [Vertex; 2],
    /// Bounds on the radius, and a vertex that attains the upper; none if no vertex reaches all.
    pub radius: Option<([u32; 2], Vertex)>,
}

/// The diameter and radius of a graph that has a vertex.
pub fn extremes(graph: &Graph, wanted: Wanted, budget: &mut Budget) -> Extremes {
    // Only the first strong component can reach everything.
    let open: Vec<_> =
        if graph.is_directed() { strong_components(graph)[0].to_vec() } else { graph.vertices().collect() };
    let first = BreadthFirst::from(graph.arcs(), &open[..1]);
    if let Some(unreached) = graph.vertices().find(|&vertex| !first.reached(vertex)) {
        return Extremes { diameter: None, ends: [open[0], unreached], radius: None };
    }
    let is_finite = open.len() == graph.vertex_count();
    let one_way = (!is_finite).then(|| {
        let back = BreadthFirst::from(graph.reversed(), &open[..1]);
        [graph.vertices().find(|&vertex| !back.reached(vertex)).unwrap_or(0), open[0]]
    });
    let mut bounds = Bounds {
        graph,
        wanted: Wanted { diameter: wanted.diameter && is_finite, ..wanted },
        widest: (0, open[0]),
        narrowest: (NONE, open[0]),
        open: open.into_iter().map(|vertex| Open { vertex, lower: 0, upper: NONE }).collect(),
    };
    bounds.search_from(bounds.widest.1);
    _ = bounds.narrow(budget);

    let Bounds { widest, narrowest, open, .. } = bounds;
    let farthest = || BreadthFirst::from(graph.arcs(), &[widest.1]).order.pop().unwrap_or(widest.1);
    Extremes {
        diameter: is_finite.then(|| [widest.0, open.iter().map(|open| open.upper).fold(widest.0, u32::max)]),
        ends: one_way.unwrap_or_else(|| [widest.1, farthest()]),
        radius: Some((
            [open.iter().map(|open| open.lower).fold(narrowest.0, u32::min), narrowest.0],
            narrowest.1,
        )),
    }
}

/// A vertex that might yet be the widest or the narrowest, with bounds on its eccentricity.
struct Open {
    vertex: Vertex,
    lower: u32,
    upper: u32,
}

struct Bounds<'a> {
    graph: &'a Graph,
    wanted: Wanted,
    /// The greatest and least eccentricity so far, each with its vertex.
    widest: (u32, Vertex),
    narrowest: (u32, Vertex),
    open: Vec<Open>,
}

impl Bounds<'_> {
    fn narrow(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        let pass = self.graph.vertex_count() + self.graph.arcs().items().len();
        let mut has_orbits = false;
        while !self.open.is_empty() {
            let before = self.open.len();
            for turn in 0..8 {
                let seeks_widest = self.wanted.diameter && (turn % 2 == 0 || !self.wanted.radius);
                let Some(next) = self.open.iter().min_by_key(|open| {
                    if seeks_widest { (!open.upper, !open.lower) } else { (open.lower, open.upper) }
                }) else {
                    break;
                };
                budget.spend(pass * if self.graph.is_directed() { 4 } else { 2 })?;
                self.search_from(next.vertex);
            }
            // A wave settles 256 vertices in as many passes as the graph is deep.
            let depth = self.widest.0 as usize + 1;
            if (before - self.open.len()) * 8 > before {
                continue;
            } else if !has_orbits && self.open.len() > 64 {
                has_orbits = true;
                let allowance = (self.open.len() * pass / 4).saturating_mul(depth.min(SOURCES)) / SOURCES;
                if let Some(group) = budget.attempt((allowance as u64).min(budget.left() / 2), |budget| {
                    automorphisms(self.graph, budget)
                })? {
                    // An orbit is left open only if all of it was, and then its least vertex stands for it.
                    self.open.retain(|open| group.orbit_of[open.vertex as usize] == open.vertex);
                }
            } else if (before - self.open.len()) * depth < 16 * SOURCES && self.open.len() > depth {
                self.run_waves(pass * depth, budget)?;
            }
        }
        Ok(())
    }

    fn search_from(&mut self, source: Vertex) {
        let away = BreadthFirst::from(self.graph.arcs(), &[source]).depths();
        let back =
            self.graph.is_directed().then(|| BreadthFirst::from(self.graph.reversed(), &[source]).depths());
        let (back, eccentricity) = (back.as_ref().unwrap_or(&away), away.iter().copied().max().unwrap_or(0));
        for Open { vertex, lower, upper } in &mut self.open {
            let (away, back) = (away[*vertex as usize], back[*vertex as usize]);
            (*lower, *upper) =
                ((*lower).max(back).max(eccentricity - away), (*upper).min(eccentricity + back));
        }
        self.record([(eccentricity, source)]);
    }

    fn run_waves(&mut self, steps: usize, budget: &mut Budget) -> Result<(), Spent> {
        while !self.open.is_empty() {
            let first = self.open.len().saturating_sub(4 * SOURCES);
            let sources: Vec<_> = self.open[first..].iter().map(|open| open.vertex).collect();
            budget.spend(steps * sources.len().div_ceil(SOURCES) / 2)?;
            let into = self.graph.reversed();
            let found: Vec<_> = sources
                .par_chunks(SOURCES)
                .flat_map_iter(|sources| waves::eccentricities(into, sources))
                .collect();
            self.open.truncate(first);
            self.record(found.into_iter().zip(sources));
        }
        Ok(())
    }

    fn record(&mut self, found: impl IntoIterator<Item = (u32, Vertex)>) {
        for entry in found {
            self.widest = if entry.0 > self.widest.0 { entry } else { self.widest };
            self.narrowest = if entry.0 < self.narrowest.0 { entry } else { self.narrowest };
        }
        let Self { wanted, widest, narrowest, .. } = *self;
        self.open.retain(|open| {
            (wanted.diameter && open.upper > widest.0) || (wanted.radius && open.lower < narrowest.0)
        });
    }
}
