//! Local search: exchanges of two or three edges, and a random change of four whenever those run out.

use alcuin_graph::{Cost, Rows, Vertex};
use fastrand::Rng;
use itertools::Itertools;

use crate::tours::circuit::Circuit;
use crate::{Budget, Spent};

/// New edges are taken from so many of the cheapest at each vertex.
const NEAREST: usize = 10;

pub(super) fn cost_of(circuit: &Circuit, costs: &[Cost], cycle: &[Vertex]) -> Cost {
    let edges = cycle.iter().circular_tuple_windows().filter_map(|(&a, &b)| circuit.edge(a, b));
    edges.map(|edge| costs[edge as usize]).sum()
}

/// Makes a cycle cheaper. It is a cycle at all times, so a spent budget loses nothing.
pub(super) fn improve(
    circuit: &Circuit,
    costs: &[Cost],
    best: &mut Vec<Vertex>,
    budget: &mut Budget,
) -> Result<(), Spent> {
    let nearest = |vertex| {
        circuit.around(vertex).k_smallest_by_key(NEAREST, |way| costs[way.0 as usize]).map(|way| way.1)
    };
    let mut state = State {
        circuit,
        costs,
        nearest: circuit.neighbours.vertices().map(nearest).collect(),
        cycle: best.clone(),
        place: vec![0; best.len()],
        pending: best.clone(),
        gained: Cost::ZERO,
    };
    state.renumber();
    let outcome = state.descend(budget);
    best.clone_from(&state.cycle);
    outcome?;
    let (mut random, mut failures) = (Rng::with_seed(0), 0);
    while failures < 50 * best.len() && best.len() >= 8 {
        budget.spend(200)?;
        (state.gained, failures) = (Cost::ZERO, failures + 1);
        if state.kick(&mut random).is_none() {
            continue;
        }
        state.descend(budget)?;
        budget.spend(best.len())?;
        failures *= usize::from(state.gained <= Cost::ZERO);
        if state.gained >= Cost::ZERO {
            best.clone_from(&state.cycle);
        } else {
            state.cycle.clone_from(best);
            state.renumber();
        }
    }
    Ok(())
}

struct State<'a> {
    circuit: &'a Circuit<'a>,
    costs: &'a [Cost],
    nearest: Rows,
    cycle: Vec<Vertex>,
    place: Vec<usize>,
    /// The vertices whose edges have changed since they were last looked at.
    pending: Vec<Vertex>,
    gained: Cost,
}

/// A change to the stretch from the start of the cycle to `last`, which is cut before `cut`.
#[derive(Clone, Copy)]
enum Exchange {
    Reverse { last: usize },
    Swap { cut: usize, last: usize },
    ReverseBoth { cut: usize, last: usize },
}

impl State<'_> {
    fn cost(&self, a: Vertex, b: Vertex) -> Option<Cost> {
        self.circuit.edge(a, b).map(|edge| self.costs[edge as usize])
    }

    fn renumber(&mut self) {
        self.cycle.iter().enumerate().for_each(|(place, &vertex)| self.place[vertex as usize] = place);
    }

    fn descend(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        while let Some(vertex) = self.pending.pop() {
            budget.spend(400)?;
            let found = [false, true]
                .into_iter()
                .find_map(|backwards| Some((backwards, self.exchange_at(vertex, backwards)?)));
            if let Some((backwards, (exchange, gain))) = found {
                budget.spend(self.cycle.len())?;
                self.cycle.rotate_left(self.place[vertex as usize]);
                if backwards {
                    self.cycle[1..].reverse();
                }
                self.apply(exchange, gain);
            }
        }
        Ok(())
    }

    /// An exchange that gains, on the cycle as it reads from `first`, and gives up the edge that leads to it.
    fn exchange_at(&self, first: Vertex, backwards: bool) -> Option<(Exchange, Cost)> {
        let (size, origin) = (self.cycle.len(), self.place[first as usize]);
        let turned = |offset: usize| if backwards { size - offset } else { offset };
        let at = |offset: usize| self.cycle[(origin + turned(offset)) % size];
        let offset_of = |vertex: Vertex| turned((self.place[vertex as usize] + size - origin) % size) % size;
        let before = at(size - 1);
        let closed = |open: Cost, kept: Vertex, loose: Vertex| {
            Some(open + self.cost(kept, loose)? - self.cost(loose, before)?).filter(|&gain| gain > Cost::ZERO)
        };
        for &joined in &self.nearest[first] {
            let (last, open) = (offset_of(joined), self.cost(before, first)? - self.cost(first, joined)?);
            if open <= Cost::ZERO || last < 2 || last == size - 1 {
                continue;
            }
            if let Some(gain) = closed(open, joined, at(last - 1)) {
                return Some((Exchange::Reverse { last: last - 1 }, gain));
            }
            let after = at(last + 1);
            for &inner in self.nearest[after].iter().filter(|&&inner| offset_of(inner) < last) {
                let (cut, open) =
                    (offset_of(inner), open + self.cost(joined, after)? - self.cost(after, inner)?);
                if let Some(gain) = closed(open, inner, at(cut + 1)) {
                    return Some((Exchange::Swap { cut: cut + 1, last }, gain));
                }
                if let Some(gain) = cut.checked_sub(1).and_then(|earlier| closed(open, inner, at(earlier))) {
                    return Some((Exchange::ReverseBoth { cut, last }, gain));
                }
            }
        }
        None
    }

    fn apply(&mut self, exchange: Exchange, gain: Cost) {
        let (cut, last) = match exchange {
            Exchange::Reverse { last } => (1, last),
            Exchange::Swap { cut, last } | Exchange::ReverseBoth { cut, last } => (cut, last),
        };
        self.pending
            .extend([self.cycle.len() - 1, 0, cut - 1, cut, last, last + 1].map(|place| self.cycle[place]));
        let stretch = &mut self.cycle[..=last];
        match exchange {
            Exchange::Reverse { .. } => stretch.reverse(),
            Exchange::Swap { .. } => stretch.rotate_left(cut),
            Exchange::ReverseBoth { .. } => {
                [0..cut, cut..last + 1].into_iter().for_each(|part| stretch[part].reverse())
            }
        }
        self.gained = self.gained + gain;
        self.renumber();
    }

    /// Puts three short stretches in the opposite order, if the graph has the edges for it.
    fn kick(&mut self, random: &mut Rng) -> Option<()> {
        let (size, unit) = (self.cycle.len(), if self.circuit.ring.directed { 3 } else { 1 });
        let (origin, longest) = (random.usize(..size), ((size - 1) / unit / 3).clamp(1, 30));
        let [a, b, c] = [(); 3].map(|()| unit * random.usize(1..=longest));
        let cuts = Some([0, a, a + b, a + b + c]).filter(|cuts| cuts[3] < size)?;
        let [from, to] = [size - 1, 0].map(|shift| cuts.map(|cut| self.cycle[(origin + cut + shift) % size]));
        let change = |index: usize| {
            Some(self.cost(from[index], to[index])? - self.cost(from[index], to[(index + 2) % 4])?)
        };
        self.gained = (0..4).map(change).sum::<Option<Cost>>()?;
        self.cycle.rotate_left(origin);
        self.cycle[..a + b + c].rotate_left(a + b);
        self.cycle[c..a + b + c].rotate_left(a);
        self.pending.extend(from.into_iter().chain(to));
        self.renumber();
        Some(())
    }
}
