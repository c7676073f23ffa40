//! Warnsdorff's rule with Pósa's rotations: incomplete, but close to linear on large easy graphs.
//!
//! The path grows to the neighbour with the fewest ways on. Ties go to the one nearest the root, which keeps
//! what is left in one piece. When its end is stuck, the path is joined to an earlier vertex and cut beside it,
//! which gives it another end. Ends are steered towards the nearest vertex that is still to be visited.

use alcuin_graph::{NONE, Rows, Vertex};
use fastrand::Rng;

use super::ring::Ring;
use super::sequence::Sequence;
use crate::breadth_first::BreadthFirst;
use crate::{Budget, Spent};

/// At most so many neighbours of the end are tried for one rotation.
const TRIED: usize = 6;

pub(super) struct Rotations<'a> {
    ring: &'a Ring,
    /// The arcs turned round, if there is a difference.
    reversed: Option<Rows>,
    path: Sequence,
    end: Vertex,
    previous_end: Vertex,
    /// For each vertex, its arcs to vertices that are not on the path.
    ways_on: Vec<u32>,
    depth: Vec<u32>,
    guide: Guide,
    /// The rotations since the path last grew.
    idle: usize,
    random: Rng,
}

/// How far the vertices near a target are from it. A vertex looks farther each time that it has been the end.
struct Guide {
    distance: Vec<u32>,
    known: Vec<Vertex>,
    search: BreadthFirst,
}

/// The end is joined to the vertex at `first`. The tail after it is then reversed, or if there is a `second`
/// place, the two parts that begin at these places change round.
#[derive(Clone, Copy)]
struct Turn {
    new_end: Vertex,
    first: u32,
    second: Option<u32>,
}

impl<'a> Rotations<'a> {
    pub(super) fn new(ring: &'a Ring, seed: u64) -> Self {
        let (arcs, mut random) = (&ring.arcs, Rng::with_seed(seed));
        let sparsest =
            arcs.vertices().min_by_key(|&vertex| (arcs.degree(vertex), random.u64(..) * seed.min(1)));
        let root = if ring.is_closed() { sparsest.unwrap_or(0) } else { ring.root };
        let mut search = BreadthFirst::new(arcs.len());
        let origins = [sparsest.unwrap_or(0)];
        search.grow(arcs, &origins, |_, head| head < ring.order);
        let mut rotations = Self {
            ring,
            reversed: ring.directed.then(|| arcs.transposed()),
            path: Sequence::new(arcs.len()),
            end: root,
            previous_end: NONE,
            ways_on: arcs.iter().map(|row| row.len() as u32).collect(),
            depth: search.depths(),
            guide: Guide { distance: vec![NONE; arcs.len()], known: Vec::new(), search },
            idle: 0,
            random,
        };
        rotations.path.work += 4 * arcs.items().len();
        std::iter::once(root).chain(ring.second).for_each(|vertex| rotations.visit(vertex));
        rotations
    }

    /// A Hamiltonian cycle of the ring, or `None` if this attempt gives up.
    pub(super) fn run(&mut self, budget: &mut Budget) -> Result<Option<Vec<Vertex>>, Spent> {
        let arcs = &self.ring.arcs;
        while self.idle < 10 * arcs.len() + 100 {
            budget.spend(4 + std::mem::take(&mut self.path.work))?;
            if self.ways_on[self.end as usize] > 0 {
                let open = arcs[self.end].iter().copied().filter(|&vertex| !self.path.contains(vertex));
                // A directed path had best begin where the fewest arcs lead.
                let into = self.reversed.as_ref().filter(|_| self.end >= self.ring.order);
                let key = |&vertex: &Vertex| {
                    (
                        into.map(|into| into.degree(vertex)),
                        self.ways_on[vertex as usize],
                        self.depth[vertex as usize],
                    )
                };
                self.visit(open.min_by_key(key).expect("there is a way on"));
                continue;
            }
            if self.path.len() as usize == arcs.len() && self.ring.has_arc(self.end, self.path.at(0)) {
                return Ok(Some(self.path.vertices()));
            }
            // Most rotations succeed soon without a guide, whose making takes a search.
            if self.idle == 4 {
                self.aim();
            }
            self.idle += 1;
            let Some(turn) = self.choose_turn() else { break };
            self.turn(turn);
        }
        Ok(None)
    }

    /// The longest cycle that the start of the path makes.
    pub(super) fn longest_cycle(&mut self) -> Option<Vec<Vertex>> {
        let mut path = self.path.vertices();
        path.truncate(1 + path.iter().rposition(|&vertex| self.ring.has_arc(vertex, path[0]))?);
        let has_own_vertex = path.iter().any(|&vertex| vertex < self.ring.order);
        (has_own_vertex && path.len() >= 3 - usize::from(self.ring.directed)).then_some(path)
    }

    fn visit(&mut self, vertex: Vertex) {
        let tails = &self.reversed.as_ref().unwrap_or(&self.ring.arcs)[vertex];
        tails.iter().for_each(|&tail| self.ways_on[tail as usize] -= 1);
        self.path.push(vertex);
        self.path.work += 2 * tails.len();
        (self.end, self.idle) = (vertex, 0);
        self.guide.known.drain(..).for_each(|vertex| self.guide.distance[vertex as usize] = NONE);
    }

    /// Finds the nearest vertex that is left, or else takes the first of the path, and measures the way there.
    fn aim(&mut self) {
        let (first, arcs, order) = (self.path.at(0), &self.ring.arcs, self.ring.order);
        let (Guide { distance, known, search }, path) = (&mut self.guide, &self.path);
        let mut target = (path.len() as usize == arcs.len()).then_some(first);
        search.clear();
        search.grow(arcs, &[self.end], |_, head| {
            target = target.or((!path.contains(head)).then_some(head));
            target.is_none() && head < order
        });
        let (into, target) = (self.reversed.as_ref().unwrap_or(arcs), target.unwrap_or(first));
        distance[target as usize] = 0;
        known.push(target);
        let mut next = 0;
        while let Some(&vertex) = known.get(next) {
            let steps = distance[vertex as usize];
            if steps > distance[self.end as usize].saturating_add(2) {
                break;
            }
            for &tail in into[vertex].iter().filter(|&&tail| tail < order) {
                if distance[tail as usize] == NONE {
                    distance[tail as usize] = steps + 1;
                    known.push(tail);
                }
            }
            next += 1;
        }
        self.path.work += (known.len() + search.order.len()) * arcs.items().len().div_ceil(arcs.len());
    }

    /// Some of a vertex's neighbours, from a random one on.
    fn some_heads(&mut self, tail: Vertex) -> impl Iterator<Item = Vertex> + use<'a> {
        let row = &self.ring.arcs[tail];
        row.iter().copied().cycle().skip(self.random.usize(..=row.len().min(64))).take(row.len().min(TRIED))
    }

    fn choose_turn(&mut self) -> Option<Turn> {
        let (length, mut turns) = (self.path.len(), Vec::new());
        // The chain of an apex stays at the start of the path.
        let fixed = 2 * u32::from(self.ring.second.is_some());
        let places: Vec<_> = self.some_heads(self.end).map(|pivot| self.path.place(pivot)).collect();
        let places = || places.iter().copied().filter(|&place| place >= fixed);
        for first in places().filter(|&place| place + 2 < length && !self.ring.directed) {
            turns.push(Turn { new_end: self.path.at(first + 1), first, second: None });
        }
        let useful =
            |turn: &&Turn| turn.new_end != self.previous_end && self.ring.arcs.degree(turn.new_end) > 2;
        if turns.iter().filter(useful).count() < 2 {
            for first in places().filter(|&place| place > fixed) {
                let before = self.path.at(first - 1);
                for head in self.some_heads(before) {
                    let second = if self.path.contains(head) { self.path.place(head) } else { 0 };
                    if second > first {
                        turns.push(Turn { new_end: self.path.at(second - 1), first, second: Some(second) });
                    }
                }
            }
        }
        if turns.is_empty() && !self.ring.directed && self.ring.is_closed() {
            turns.push(Turn { new_end: self.path.at(0), first: NONE, second: None });
        }
        // Always choosing well can lead round in a circle.
        if self.idle > 8 && self.random.u8(..8) == 0 {
            return self.random.choice(turns);
        }
        turns.into_iter().min_by_key(|turn| {
            let is_stuck = self.ways_on[turn.new_end as usize] == 0;
            let guess = self.guide.distance[turn.new_end as usize].saturating_add(self.random.u32(..3));
            (is_stuck, turn.new_end == self.previous_end, guess, self.random.u32(..))
        })
    }

    fn turn(&mut self, Turn { new_end, first, second }: Turn) {
        match second {
            None => self.path.reverse_from(first.wrapping_add(1)),
            Some(second) => {
                let moved = self.path.len() - (second - first);
                [second, first, moved].into_iter().for_each(|place| self.path.reverse_from(place));
            }
        }
        let distance = &mut self.guide.distance[new_end as usize];
        *distance = distance.saturating_add(1);
        self.previous_end = std::mem::replace(&mut self.end, new_end);
    }
}
