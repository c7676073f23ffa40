//! Paths from one vertex to a set of targets that share no other vertex.
//!
//! Each vertex `v` is thought of as a door with an outer side `2v` and an inner side `2v + 1`, through which at
//! most one path passes. Only what a search touches is ever reset, so a local search takes local time.

use alcuin_graph::{NONE, Rows, Vertex};
use alcuin_witness::VertexCut;
use itertools::Itertools;

use crate::{Budget, Spent};

pub(super) struct Fan<'a> {
    arcs: &'a Rows,
    is_target: Vec<bool>,
    /// For each vertex on a path, the vertex before it.
    previous: Vec<Vertex>,
    used: Vec<Vertex>,
    /// For each side that the last search reached, the side from which it came.
    came_from: Vec<u32>,
    queue: Vec<u32>,
}

impl<'a> Fan<'a> {
    pub(super) fn new(arcs: &'a Rows) -> Self {
        Self {
            arcs,
            is_target: vec![false; arcs.len()],
            previous: vec![NONE; arcs.len()],
            used: Vec::new(),
            came_from: vec![NONE; 2 * arcs.len()],
            queue: Vec::new(),
        }
    }

    pub(super) fn set_targets(&mut self, vertices: &[Vertex], is_target: bool) {
        vertices.iter().for_each(|&vertex| self.is_target[vertex as usize] = is_target);
    }

    /// The number of paths from `source`, which is no target, to different targets, up to `limit`.
    pub(super) fn spread(
        &mut self,
        source: Vertex,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<usize, Spent> {
        self.used.drain(..).for_each(|vertex| self.previous[vertex as usize] = NONE);
        self.used.extend(self.arcs[source].iter().filter(|&&head| self.is_target[head as usize]).take(limit));
        self.used.iter().for_each(|&head| self.previous[head as usize] = source);
        budget.spend(1 + self.arcs.degree(source))?;
        let mut paths = self.used.len();
        while paths < limit {
            let Some(mut side) = self.search(source, budget)? else { break };
            while side != 2 * source + 1 {
                let before = self.came_from[side as usize];
                if side & 1 == 0 {
                    self.previous[side as usize / 2] = if before == side + 1 { NONE } else { before / 2 };
                    self.used.push(side / 2);
                }
                side = before;
            }
            paths += 1;
        }
        Ok(paths)
    }

    /// Looks for one more path, which may reroute the others. Returns the outer side of its target.
    fn search(&mut self, source: Vertex, budget: &mut Budget) -> Result<Option<u32>, Spent> {
        self.queue.drain(..).for_each(|side| self.came_from[side as usize] = NONE);
        self.enter(2 * source, 2 * source);
        self.enter(2 * source + 1, 2 * source);
        self.explore(1, budget)
    }

    /// Goes on from this place in the queue.
    fn explore(&mut self, mut next: usize, budget: &mut Budget) -> Result<Option<u32>, Spent> {
        while let Some(&side) = self.queue.get(next) {
            next += 1;
            let vertex = side / 2;
            let previous = self.previous[vertex as usize];
            if side & 1 == 0 {
                self.enter(2 * if previous == NONE { vertex } else { previous } + 1, side);
                continue;
            }
            budget.spend(2 * (1 + self.arcs.degree(vertex)))?;
            for &head in &self.arcs[vertex] {
                self.enter(2 * head, side);
                if self.is_target[head as usize] && self.previous[head as usize] == NONE {
                    return Ok(Some(2 * head));
                }
            }
            if previous != NONE {
                self.enter(2 * vertex, side);
            }
        }
        Ok(None)
    }

    #[inline]
    fn enter(&mut self, side: u32, from: u32) {
        if self.came_from[side as usize] == NONE {
            self.came_from[side as usize] = from;
            self.queue.push(side);
        }
    }

    /// Whether the search that failed last came as far as this vertex.
    pub(super) fn entered(&self, vertex: Vertex) -> bool {
        self.came_from[2 * vertex as usize] != NONE
    }

    /// Whether the search that failed last came to this vertex and could not pass.
    fn is_blocked(&self, vertex: Vertex) -> bool {
        self.entered(vertex) && self.came_from[2 * vertex as usize + 1] == NONE
    }

    /// If `source` has no more than `size` paths, visits every set of that many vertices that meets all paths.
    ///
    /// The search that fails stops at the nearest such set. Each of its vertices in turn is passed by force,
    /// while those before it must stay shut; unless the search then finds a target, it stops at another set.
    pub(super) fn bottlenecks(
        &mut self,
        source: Vertex,
        size: usize,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&[Vertex]) -> Result<(), Spent>,
    ) -> Result<(), Spent> {
        if self.spread(source, size + 1, budget)? > size {
            return Ok(());
        }
        let blocked = |fan: &Self, known: &[Vertex], mark: usize| {
            let entered = fan.queue[mark..].iter().filter(|&&side| side & 1 == 0).map(|side| side / 2);
            known
                .iter()
                .copied()
                .chain(entered)
                .filter(|&vertex| fan.is_blocked(vertex))
                .sorted_unstable()
                .collect_vec()
        };
        // Each cut with the vertices that must stay shut, the place of the next to pass, and its length of queue.
        let mut branch = vec![(blocked(self, &[], 0), Vec::new(), 0, self.queue.len())];
        visit(&branch[0].0)?;
        while let Some((cut, shut, next, mark)) = branch.last_mut() {
            self.queue.drain(*mark..).for_each(|side| self.came_from[side as usize] = NONE);
            let Some(&passed) = cut.get(*next) else {
                branch.pop();
                continue;
            };
            *next += 1;
            if self.is_target[passed as usize] || shut.contains(&passed) {
                continue;
            }
            self.enter(2 * passed + 1, 2 * passed);
            let holds =
                self.explore(*mark, budget)?.is_none() && shut.iter().all(|&vertex| self.is_blocked(vertex));
            let child = holds.then(|| (blocked(self, cut, *mark), shut.clone(), 0, self.queue.len()));
            shut.push(passed);
            if let Some(child) = child {
                budget.spend(100 + 10 * size)?;
                visit(&child.0)?;
                branch.push(child);
            }
        }
        Ok(())
    }

    /// A smallest cut between two vertices without an arc from the first to the second, and its paths.
    pub(super) fn cut_between(
        mut self,
        into: &Rows,
        [from, to]: [Vertex; 2],
        budget: &mut Budget,
    ) -> Result<VertexCut, Spent> {
        self.set_targets(&into[to], true);
        self.spread(from, usize::MAX, budget)?;
        let back = |&vertex: &Vertex| (vertex != from).then(|| self.previous[vertex as usize]);
        let mut witness = VertexCut { cut: Vec::new(), from, to, paths: Rows::default() };
        for &last in into[to].iter().filter(|&&last| self.previous[last as usize] != NONE) {
            let path: Vec<_> = std::iter::successors(Some(last), back).collect();
            witness.cut.extend(path.iter().copied().filter(|&vertex| self.is_blocked(vertex)));
            witness.paths.push_row(path.into_iter().rev().chain([to]));
        }
        Ok(witness)
    }
}
