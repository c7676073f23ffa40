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
        self.links.degree(state as u32) as f64 + self.exits[state]
    }

    /// Each row of `L x`. It is summed from differences, which stay exact where the values are large and close.
    pub(super) fn times<'a>(&'a self, values: &'a [f64]) -> impl Iterator<Item = f64> + 'a {
        let row = |((links, &own), exits): ((&[u32], &f64), &f64)| {
            links.iter().fold(exits * own, |sum, &other| sum + (own - values[other as usize]))
        };
        self.links.iter().zip(values).zip(&self.exits).map(row)
    }

    /// A bound on the rounding in one row of [`Chain::times`].
    pub(super) fn rounding(&self, values: &[f64], state: usize) -> f64 {
        let (links, own) = (&self.links[state as u32], values[state]);
        let terms = links
            .iter()
            .fold(self.exits[state] * own.abs(), |sum, &other| sum + (own - values[other as usize]).abs());
        f64::EPSILON * (links.len() + 3) as f64 * terms
    }

    /// Gauss and Seidel's step for each of these states in turn.
    pub(super) fn sweep(&self, right: &[f64], values: &mut [f64], states: impl Iterator<Item = usize>) {
        for state in states {
            values[state] = self.links[state as u32]
                .iter()
                .fold(right[state], |sum, &other| sum + values[other as usize])
                / self.diagonal(state);
        }
    }
}
