//! The longest path or cycle: the fewest vertices to leave out.

mod explorer;

use std::ops::ControlFlow;

use alcuin_graph::{Cost, Graph, Vertex};
use alcuin_witness::{Shatter, Tour, Witness};
use dashu_int::UBig;
use itertools::Itertools;

use self::explorer::Explorer;
use super::circuit::Circuit;
use super::count::swept_best;
use super::question::Question;
use super::ring::Ring;
use super::rotations::Rotations;
use super::{Obstruction, scatter};
use crate::{Budget, Spent};

/// What is known of the longest paths or cycles.
#[derive(Clone, Debug)]
pub struct Longest {
    /// The longest that was found.
    pub tour: Option<Tour>,
    /// None has more vertices. It is the number that `tour` has unless the budget was spent.
    pub at_most: usize,
    /// The bound that the obstruction proves.
    pub proved_at_most: usize,
    /// How many there are, if that came with the answer.
    pub count: Option<UBig>,
}

impl Longest {
    /// The vertices of the longest that was found.
    pub fn at_least(&self) -> usize {
        self.tour.as_ref().map_or(0, |tour| tour.vertices.len())
    }

    fn offer(&mut self, tour: Tour) {
        if tour.vertices.len() > self.at_least() {
            self.tour = Some(tour);
        }
    }
}

/// The longest path or cycle, given what keeps it from being Hamiltonian if that is known. Of a pattern, only the
/// crossings count. With `counting`, a method that also counts is tried even if the length is already proved.
pub fn longest(
    graph: &Graph,
    question: &Question,
    obstruction: Option<&Obstruction>,
    counting: bool,
    budget: &mut Budget,
) -> Longest {
    let proved_at_most = match obstruction.map(Obstruction::witness) {
        Some(Witness::Shatter(Shatter { removed })) => {
            let sizes = scatter::piece_sizes(graph, &removed);
            (removed.len() + sizes.into_iter().k_largest(question.most_pieces(&removed)).sum::<usize>())
                .min(graph.vertex_count().saturating_sub(1))
        }
        Some(_) => graph.vertex_count() - 1,
        None => graph.vertex_count(),
    };
    let mut best = Longest { tour: None, at_most: proved_at_most, proved_at_most, count: None };
    if graph.vertex_count() > 0 {
        _ = improve(graph, question, &mut best, counting, budget);
    }
    best
}

fn improve(
    graph: &Graph,
    question: &Question,
    best: &mut Longest,
    counting: bool,
    budget: &mut Budget,
) -> Result<(), Spent> {
    let mut explorer = Explorer::new(graph, question);
    best.at_most = best.at_most.min(explorer.bound());
    let mut explore = |best: &mut Longest, budget: &mut Budget| {
        let least = if best.at_least() < best.at_most { best.at_least() + 1 } else { return Ok(()) };
        explorer.search(least, budget, |tour| {
            best.offer(tour);
            (best.at_least() < best.at_most).then_some(best.at_least() + 1)
        })?;
        best.at_most = best.at_least();
        Ok(())
    };
    budget.attempt(1 << 22, |budget| explore(best, budget))?;
    if !question.pattern.crossings.is_empty() {
        return explore(best, budget);
    }
    let ring = Ring::new(graph, question);
    budget.attempt_share(8, 1 << 27, |budget| {
        (0..32).try_for_each(|seed| {
            if best.at_least() >= best.at_most {
                return Ok(());
            }
            let mut rotations = Rotations::new(&ring, seed);
            let outcome = rotations.run(budget);
            rotations.longest_cycle().into_iter().for_each(|cycle| best.offer(cut_open(&ring, cycle)));
            outcome.map(drop)
        })
    })?;
    if !graph.is_directed() && best.at_least() > 1 && (counting || best.at_least() < best.at_most) {
        let each_own_edge_gains = |circuit: &Circuit| {
            let gain = |&[_, larger]: &[Vertex; 2]| {
                if larger < ring.order { Cost::ZERO - Cost::ONE } else { Cost::ZERO }
            };
            circuit.ends.iter().map(gain).collect()
        };
        let swept = budget.attempt_share(2, u64::MAX, |budget| {
            swept_best(graph, question, true, each_own_edge_gains, budget)
        })?;
        if let Some((tour, count)) = swept.flatten() {
            best.offer(tour);
            (best.at_most, best.count) = (best.at_least(), Some(count));
        }
    }
    explore(best, budget)
}

fn cut_open(ring: &Ring, cycle: Vec<Vertex>) -> Tour {
    if ring.is_closed() { Tour { vertices: cycle, closed: true } } else { ring.tour(cycle) }
}

/// Hands over each path or cycle of the greatest length, which is given, until `visit` breaks off.
pub fn each_longest(
    graph: &Graph,
    question: &Question,
    length: usize,
    budget: &mut Budget,
    mut visit: impl FnMut(Tour) -> ControlFlow<()>,
) -> Result<(), Spent> {
    Explorer::new(graph, question).search(length, budget, |tour| visit(tour).is_continue().then_some(length))
}
