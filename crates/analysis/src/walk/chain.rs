//! The states in which a walk is still undecided, and the matrix of their equations.

use alcuin_graph::{Rows, Vertex};

use crate::components::{class_of, strong_components};
use crate::play::Play;

pub(super) struct Chain {
    /// The vertex of each state. Moves lead to earlier states as far as can be, which one sweep then solves.
    pub(super) vertices: Vec<Vertex>,
    pub(super) start: Option<usize>,
    /// The moves to other states of the chain.
    pub(super) links: Rows,
    /// The weight of each link, or nothing if all weigh one. Only a chain that is not symmetric has any.
    pub(super) weights: Vec<f64>,
    /// For each state: all its moves, those that leave the chain, and those among them that win.
    pub(super) moves: Vec<f64>,
    pub(super) exits: Vec<f64>,
    pub(super) wins: Vec<f64>,
    pub(super) is_symmetric: bool,
    /// The most moves that any state needs to win.
    pub(super) depth: u32,
}

impl Chain {
    pub(super) fn new(play: &Play) -> Self {
        let graph = play.graph();
        let mut vertices: Vec<_> = play.winning().filter(|&vertex| !play.is_goal(vertex)).collect();
        if graph.is_directed() {
            let component = class_of(graph.vertex_count(), &strong_components(graph));
            vertices.sort_by_key(|&vertex| (!component[vertex as usize], play.to_goal[vertex as usize]));
        }
        let among = graph.arcs().induced(&vertices);
        let count = |test: &dyn Fn(Vertex) -> bool| {
            vertices
                .iter()
                .map(|&vertex| graph.arcs()[vertex].iter().filter(|&&head| test(head)).count() as f64)
                .collect()
        };
        Self {
            start: vertices.iter().position(|&vertex| vertex == play.start()),
            links: among
                .vertices()
                .map(|state| among[state].iter().copied().filter(move |&other| other != state))
                .collect(),
            weights: Vec::new(),
            moves: count(&|_| true),
            exits: count(&|head| play.is_goal(head) || !play.can_win(head)),
            wins: count(&|head| play.is_goal(head)),
            is_symmetric: !graph.is_directed(),
            depth: vertices.iter().map(|&vertex| play.to_goal[vertex as usize]).max().unwrap_or(0),
            vertices,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.vertices.len()
    }

    pub(super) fn can_lose(&self) -> bool {
        self.exits != self.wins
    }

    #[inline]
    pub(super) fn diagonal(&self, state: usize) -> f64 {
        if self.weights.is_empty() {
            return self.links.degree(state as u32) as f64 + self.exits[state];
        }
        self.add_links(state, self.exits[state], |_| 1.0)
    }

    /// Adds to `first` a term for each link of a state, by its weight.
    #[inline(always)]
    fn add_links(&self, state: usize, first: f64, term: impl Fn(usize) -> f64) -> f64 {
        let links = &self.links[state as u32];
        if self.weights.is_empty() {
            return links.iter().fold(first, |sum, &other| sum + term(other as usize));
        }
        let weighted = links.iter().zip(&self.weights[self.links.span(state as u32)]);
        weighted.fold(first, |sum, (&other, weight)| sum + weight * term(other as usize))
    }

    /// Each row of `L x`. It is summed from differences, which stay exact where the values are large and close.
    pub(super) fn times<'a>(&'a self, values: &'a [f64]) -> impl Iterator<Item = f64> + 'a {
        let row = |(state, (&own, exits)): (usize, (&f64, &f64))| {
            self.add_links(state, exits * own, |other| own - values[other])
        };
        values.iter().zip(&self.exits).enumerate().map(row)
    }

    /// A bound on the rounding in one row of [`Chain::times`].
    pub(super) fn rounding(&self, values: &[f64], state: usize) -> f64 {
        let own = values[state];
        let terms = self.add_links(state, self.exits[state] * own.abs(), |other| (own - values[other]).abs());
        f64::EPSILON * (self.links.degree(state as u32) + 3) as f64 * terms
    }

    /// Gauss and Seidel's step for each of these states in turn.
    pub(super) fn sweep(&self, right: &[f64], values: &mut [f64], states: impl Iterator<Item = usize>) {
        for state in states {
            values[state] = self.add_links(state, right[state], |other| values[other]) / self.diagonal(state);
        }
    }
}
