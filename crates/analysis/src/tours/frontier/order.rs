//! An order of the vertices that keeps the frontier narrow.

use alcuin_graph::{Graph, Rows, Vertex};
use fastrand::Rng;
use itertools::Itertools;

use super::WIDEST;
use crate::Budget;
use crate::tours::circuit::Circuit;

/// The best of the graph's own order, its sweeps across the plane, and greedy orders from many starts, with about
/// how many states it will meet. `None` if all are too wide.
pub(super) fn best(graph: &Graph, circuit: &Circuit, budget: &mut Budget) -> Option<(Vec<Vertex>, f64)> {
    let neighbours = &circuit.neighbours;
    if neighbours.items().len() > 2 * WIDEST * neighbours.len() {
        return None;
    }
    let sweep = |key: &dyn Fn([f64; 2]) -> f64| {
        let place = |&vertex: &Vertex| {
            let own = Some(circuit.origin(vertex)).filter(|&own| own < circuit.ring.order);
            own.map_or(i64::MAX, |own| graph.position(own).map_or(0, |point| (64.0 * key(point)) as i64))
        };
        neighbours.vertices().sorted_by_cached_key(place).collect_vec()
    };
    let sweeps = [sweep(&|_| 0.0), sweep(&|[x, _]| x), sweep(&|[_, y]| y), sweep(&|[x, y]| x + y)];
    let rate = |order: Vec<Vertex>| Frontier::new(neighbours).rate(&order).map(|states| (order, states));
    let mut best = sweeps.into_iter().filter_map(rate).min_by(|a, b| a.1.total_cmp(&b.1));
    let (mut random, pass) = (Rng::with_seed(0), 4 * neighbours.items().len());
    // Looking for a better order stops once it has cost as much as the order may save.
    for attempt in 0..400 {
        let is_enough = best.as_ref().is_some_and(|best| (attempt * pass) as f64 > best.1);
        if is_enough || budget.spend(pass).is_err() {
            break;
        }
        let other = Frontier::new(neighbours).greedily(&mut random);
        best = best.into_iter().chain(other).min_by(|a, b| a.1.total_cmp(&b.1));
    }
    best
}

struct Frontier<'a> {
    neighbours: &'a Rows,
    members: Vec<Vertex>,
    is_met: Vec<bool>,
    /// For each vertex, its neighbours that are not yet met.
    strangers: Vec<u32>,
    states: f64,
}

impl<'a> Frontier<'a> {
    fn new(neighbours: &'a Rows) -> Self {
        let strangers = neighbours.iter().map(|row| row.len() as u32).collect();
        Self {
            neighbours,
            members: Vec::new(),
            is_met: vec![false; neighbours.len()],
            strangers,
            states: 0.0,
        }
    }

    /// Takes the next vertex, unless that makes the frontier too wide.
    fn take(&mut self, vertex: Vertex) -> Option<()> {
        for &met in self.neighbours[vertex].iter().chain([&vertex]) {
            if !std::mem::replace(&mut self.is_met[met as usize], true) {
                self.neighbours[met].iter().for_each(|&other| self.strangers[other as usize] -= 1);
                self.members.push(met);
            }
        }
        (self.members.len() <= WIDEST).then_some(())?;
        self.members.retain(|&member| member != vertex);
        self.states += 3f64.powi(self.members.len() as i32);
        Some(())
    }

    fn rate(mut self, order: &[Vertex]) -> Option<f64> {
        order.iter().try_for_each(|&vertex| self.take(vertex)).map(|()| self.states)
    }

    /// Takes the vertex that brings the fewest strangers, and of those, one of the newest or the oldest.
    fn greedily(mut self, random: &mut Rng) -> Option<(Vec<Vertex>, f64)> {
        let (mut order, mut unmet) = (Vec::new(), self.neighbours.vertices());
        let (age, noise) = (random.i32(-1..=1), random.i32(1..8));
        let mut next = Some(random.u32(..self.neighbours.len() as u32));
        while let Some(vertex) = next {
            self.take(vertex)?;
            order.push(vertex);
            let key = |&(index, &member): &(i32, &Vertex)| {
                (self.strangers[member as usize], age * index + random.i32(0..noise))
            };
            next = (0..).zip(&self.members).min_by_key(key).map(|(_, &member)| member);
            next = next.or_else(|| unmet.find(|&vertex| !self.is_met[vertex as usize]));
        }
        Some((order, self.states))
    }
}
