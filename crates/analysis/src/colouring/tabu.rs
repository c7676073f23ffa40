//! Hertz and de Werra's tabu search: recolour a vertex that clashes, and forbid it to go back for a while.

use alcuin_graph::{NONE, Vertex};

use super::problem::Problem;
use crate::{Budget, Spent};

pub(super) struct Tabu<'a> {
    problem: &'a Problem,
    colour: Vec<u32>,
    /// For each vertex and colour: how many neighbours have it, and the turn until which it is forbidden.
    table: Vec<(i32, u64)>,
    /// The vertices that share a neighbour's colour, and the place of each in that list.
    clashing: Vec<Vertex>,
    place: Vec<u32>,
    turn: u64,
    random: fastrand::Rng,
}

impl<'a> Tabu<'a> {
    /// Starts from a colouring with a colour too many, whose vertices take another at random.
    pub(super) fn new(problem: &'a Problem, hint: impl Iterator<Item = u32>) -> Self {
        let (edges, colours, mut random) = (&problem.edges, problem.colours, fastrand::Rng::with_seed(0));
        let colour: Vec<_> =
            hint.map(|own| if own < colours as u32 { own } else { random.u32(..colours as u32) }).collect();
        let mut table = vec![(0, 0); edges.len() * colours];
        edges.pairs().for_each(|(vertex, other)| {
            table[vertex as usize * colours + colour[other as usize] as usize].0 += 1
        });
        let mut search = Self {
            problem,
            colour,
            table,
            clashing: Vec::new(),
            place: vec![NONE; edges.len()],
            turn: 0,
            random,
        };
        edges.vertices().for_each(|vertex| search.refile(vertex));
        search
    }

    /// Goes on until no vertex clashes.
    pub(super) fn run(&mut self, budget: &mut Budget) -> Result<Vec<u32>, Spent> {
        let Problem { edges, colours, .. } = self.problem;
        while !self.clashing.is_empty() {
            budget.spend(10 + self.clashing.len() * colours / 2 + edges.items().len() / edges.len())?;
            self.turn += 1;
            let (mut best, mut least, mut ties) = (None, i32::MAX, 0);
            for &vertex in &self.clashing {
                let (row, own) =
                    (&self.table[vertex as usize * colours..][..*colours], self.colour[vertex as usize]);
                for (colour, &(count, forbidden_until)) in (0..).zip(row) {
                    let change = count - row[own as usize].0;
                    if change <= least && colour != own && forbidden_until < self.turn {
                        ties = if change < least { 1 } else { ties + 1 };
                        (least, best) = (
                            change,
                            if self.random.u32(..ties) == 0 { Some((vertex, colour)) } else { best },
                        );
                    }
                }
            }
            let Some((vertex, new)) = best else { continue };
            let old = std::mem::replace(&mut self.colour[vertex as usize], new);
            // Now and then a long ban breaks out of a circle that short ones keep going round.
            let longest = if self.turn % 4096 < 64 { 400 } else { 10 };
            self.table[vertex as usize * colours + old as usize].1 =
                self.turn + self.random.u64(..longest) + self.clashing.len() as u64 * 3 / 5;
            for &other in &edges[vertex] {
                self.table[other as usize * colours + old as usize].0 -= 1;
                self.table[other as usize * colours + new as usize].0 += 1;
                if [old, new].contains(&self.colour[other as usize]) {
                    self.refile(other);
                }
            }
            self.refile(vertex);
        }
        Ok(self.colour.clone())
    }

    fn refile(&mut self, vertex: Vertex) {
        let clashes =
            self.table[vertex as usize * self.problem.colours + self.colour[vertex as usize] as usize].0 > 0;
        match (clashes, self.place[vertex as usize]) {
            (true, NONE) => {
                self.place[vertex as usize] = self.clashing.len() as u32;
                self.clashing.push(vertex);
            }
            (false, place) if place != NONE => {
                self.place[self.clashing[self.clashing.len() - 1] as usize] = place;
                self.place[self.clashing.swap_remove(place as usize) as usize] = NONE;
            }
            _ => {}
        }
    }
}
