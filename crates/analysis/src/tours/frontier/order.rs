//! An order of the vertices that keeps the frontier narrow.

use alcuin_graph::{Graph, Rows, Vertex};
use fastrand::Rng;
use itertools::Itertools;

use super::step::WIDEST;
use crate::Budget;
use crate::tours::circuit::Circuit;

/// So many greedy orders are made afresh, before the best is only reworked.
const FRESH: usize = 200;
const MOST_ATTEMPTS: usize = 20_000;

/// An order, with a guess at the states of its steps so far, after each.
#[derive(Default)]
struct Rated {
    order: Vec<Vertex>,
    states: Vec<f64>,
}

impl Rated {
    fn total(&self) -> f64 {
        self.states.last().copied().unwrap_or(0.0)
    }
}

/// The best of the graph's own order, its sweeps across the plane, and greedy orders from many starts, reworked
/// where it is widest. `None` if all are too wide.
pub(super) fn best(graph: &Graph, circuit: &Circuit, budget: &mut Budget) -> Option<Vec<Vertex>> {
    let neighbours = &circuit.neighbours;
    if neighbours.items().len() > 2 * WIDEST * neighbours.len() {
        return None;
    }
    let sweep = |key: &dyn Fn([f64; 2]) -> f64| {
        let place = |&vertex: &Vertex| {
            let own = Some(circuit.origin(vertex)).filter(|&own| own < circuit.ring.order);
            own.map_or(i64::MAX, |own| graph.position(own).map_or(0, |point| (64.0 * key(point)) as i64))
        };
        let mut frontier = Frontier::new(neighbours, f64::INFINITY);
        frontier
            .follow(&neighbours.vertices().sorted_by_cached_key(place).collect_vec())
            .map(|()| frontier.rated)
    };
    let sweeps = [sweep(&|_| 0.0), sweep(&|[x, _]| x), sweep(&|[_, y]| y), sweep(&|[x, y]| x + y)];
    let mut best = sweeps.into_iter().flatten().min_by(|a, b| a.total().total_cmp(&b.total()));
    let (mut random, pass) = (Rng::with_seed(0), 3 * neighbours.items().len());
    for attempt in 0..MOST_ATTEMPTS {
        // The guess is well above the truth. Looking stops once it has cost as much as a better order may save.
        let to_beat = best.as_ref().map_or(f64::INFINITY, Rated::total);
        if (attempt * pass) as f64 > to_beat / 30.0 || budget.spend(pass).is_err() {
            break;
        }
        let mut frontier = Frontier::new(neighbours, to_beat);
        let outcome = match &best {
            _ if attempt < FRESH => frontier.grow(usize::MAX, &mut random),
            Some(best) => frontier.rework(best, &mut random),
            None => break,
        };
        best = outcome.map(|()| frontier.rated).or(best);
    }
    best.map(|best| best.order)
}

struct Frontier<'a> {
    neighbours: &'a Rows,
    members: Vec<Vertex>,
    is_met: Vec<bool>,
    is_taken: Vec<bool>,
    /// For each vertex, its neighbours that are not yet met.
    strangers: Vec<u32>,
    rated: Rated,
    to_beat: f64,
}

impl<'a> Frontier<'a> {
    fn new(neighbours: &'a Rows, to_beat: f64) -> Self {
        let (strangers, none) =
            (neighbours.iter().map(|row| row.len() as u32).collect(), vec![false; neighbours.len()]);
        Self {
            neighbours,
            members: Vec::new(),
            is_met: none.clone(),
            is_taken: none,
            strangers,
            rated: Rated::default(),
            to_beat,
        }
    }

    /// Takes the next vertex, unless that makes the frontier too wide or the order worse than the best.
    fn take(&mut self, vertex: Vertex) -> Option<()> {
        for &met in self.neighbours[vertex].iter().chain([&vertex]) {
            if !std::mem::replace(&mut self.is_met[met as usize], true) {
                self.neighbours[met].iter().for_each(|&other| self.strangers[other as usize] -= 1);
                self.members.push(met);
            }
        }
        (self.members.len() <= WIDEST).then_some(())?;
        self.members.retain(|&member| member != vertex);
        self.is_taken[vertex as usize] = true;
        self.rated.order.push(vertex);
        self.rated.states.push(self.rated.total() + 3u64.pow(self.members.len() as u32) as f64);
        (self.rated.total() <= self.to_beat).then_some(())
    }

    fn follow(&mut self, order: &[Vertex]) -> Option<()> {
        order
            .iter()
            .try_for_each(|&vertex| if self.is_taken[vertex as usize] { Some(()) } else { self.take(vertex) })
    }

    /// Takes up to so many vertices: each time the one that brings the fewest strangers, and of those, one of the
    /// newest or the oldest. The first is any.
    fn grow(&mut self, most: usize, random: &mut Rng) -> Option<()> {
        let (age, noise, mut unmet) = (random.i32(-1..=1), random.i32(1..8), self.neighbours.vertices());
        let mut next = random.choice(&self.members).copied().or(Some(random.u32(unmet.clone())));
        for _ in 0..most {
            let Some(vertex) = next.filter(|&vertex| !self.is_taken[vertex as usize]) else { break };
            self.take(vertex)?;
            let key = |&(index, &member): &(i32, &Vertex)| {
                (self.strangers[member as usize], age * index + random.i32(0..noise))
            };
            next = (0..).zip(&self.members).min_by_key(key).map(|(_, &member)| member);
            next = next.or_else(|| unmet.find(|&vertex| !self.is_met[vertex as usize]));
        }
        Some(())
    }

    /// Follows an order, but for a greedy stretch that begins shortly before one of its costly steps.
    fn rework(&mut self, old: &Rated, random: &mut Rng) -> Option<()> {
        let point = random.f64() * old.total();
        let reach = 2 << random.u32(..7);
        let start =
            old.states.partition_point(|&states| states < point).saturating_sub(random.usize(..reach));
        self.follow(&old.order[..start])?;
        self.grow(random.usize(1..=2 * reach), random)?;
        self.follow(&old.order[start..])
    }
}
