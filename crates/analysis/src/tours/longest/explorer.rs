//! Branch and bound over paths that repeat no vertex. The bound is what can still be reached.

use alcuin_graph::{Graph, Rows, Vertex};
use alcuin_witness::Tour;
use itertools::Itertools;

use crate::breadth_first::BreadthFirst;
use crate::components::{class_of, strong_components};
use crate::tours::question::Question;
use crate::{Budget, Spent};

pub(super) struct Explorer<'a> {
    graph: &'a Graph,
    question: &'a Question,
    arcs: Rows,
    /// For each arc, those that cross it, and how many arcs of the path do.
    rivals: Rows,
    crossed: Vec<u32>,
    /// For each vertex, at most how many a path from it has.
    potential: Vec<usize>,
    /// A colour that every arc changes, if there is one.
    colour: Option<Vec<bool>>,
    path: Vec<Vertex>,
    is_visited: Vec<bool>,
    /// For each vertex, the last search that reached it.
    reached_by: Vec<u64>,
    searches: u64,
    queue: Vec<Vertex>,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(graph: &'a Graph, question: &'a Question) -> Self {
        let (arcs, order) = (graph.simple_arcs().clone().sorted(), graph.vertex_count());
        let arc =
            |tail: Vertex, head| Some((arcs.span(tail).start + arcs[tail].binary_search(&head).ok()?) as u32);
        let drawn = |[a, b]: [Vertex; 2]| [arc(a, b), arc(b, a)].into_iter().flatten();
        let pairs = question
            .pattern
            .crossings
            .iter()
            .flat_map(|&[one, other]| drawn(one).cartesian_product(drawn(other)));
        let rivals = Rows::grouped(arcs.items().len(), || {
            pairs.clone().flat_map(|(one, other)| [(one, other), (other, one)])
        });
        let colour = BreadthFirst::spanning(graph.underlying(), None)
            .depths()
            .iter()
            .map(|depth| depth % 2 == 1)
            .collect_vec();
        Self {
            graph,
            question,
            rivals,
            crossed: vec![0; arcs.items().len()],
            potential: potentials(graph, question.closed),
            colour: Some(colour)
                .filter(|colour| arcs.pairs().all(|(a, b)| colour[a as usize] != colour[b as usize])),
            arcs,
            path: Vec::new(),
            is_visited: vec![false; order],
            reached_by: vec![0; order],
            searches: 0,
            queue: Vec::new(),
        }
    }

    fn starts(&self) -> Vec<Vertex> {
        let allowed = self
            .graph
            .vertices()
            .filter(|&vertex| self.question.closed || self.question.ends.may_start(vertex));
        allowed.sorted_by_key(|&vertex| !self.potential[vertex as usize]).collect()
    }

    /// No path or cycle has more vertices.
    pub(super) fn bound(&self) -> usize {
        self.starts().first().map_or(0, |&vertex| self.potential[vertex as usize])
    }

    /// Visits paths or cycles of at least `least` vertices, each once. `visit` returns the least length that is
    /// still of interest, if any is.
    pub(super) fn search(
        &mut self,
        mut least: usize,
        budget: &mut Budget,
        mut visit: impl FnMut(Tour) -> Option<usize>,
    ) -> Result<(), Spent> {
        self.path.clear();
        self.is_visited.fill(false);
        self.crossed.fill(0);
        // For each vertex of the path and one before it: the arc that led there, and the ways on still to try.
        let mut levels =
            vec![(None, self.starts().into_iter().rev().map(|start| (None, start)).collect_vec())];
        while let Some((came_by, ways)) = levels.last_mut() {
            let Some((arc, vertex)) = ways.pop() else {
                self.cross(*came_by, -1);
                levels.pop();
                self.path.pop().into_iter().for_each(|vertex| self.is_visited[vertex as usize] = false);
                continue;
            };
            if self.path.len() + self.potential[vertex as usize] < least {
                continue;
            }
            self.cross(arc, 1);
            self.path.push(vertex);
            self.is_visited[vertex as usize] = true;
            if self.path.len() >= least && self.is_answer() {
                budget.spend(self.path.len())?;
                let Some(more) = visit(Tour { vertices: self.path.clone(), closed: self.question.closed })
                else {
                    break;
                };
                least = more;
            }
            let is_hopeful = self.can_gain(least.saturating_sub(self.path.len()), budget)?;
            levels.push((arc, if is_hopeful { self.ways_on(vertex) } else { Vec::new() }));
        }
        Ok(())
    }

    fn cross(&mut self, arc: Option<usize>, change: i32) {
        for &rival in arc.iter().flat_map(|&arc| &self.rivals[arc as u32]) {
            self.crossed[rival as usize] = self.crossed[rival as usize].wrapping_add_signed(change);
        }
    }

    /// A cycle is met only from its least vertex.
    #[inline]
    fn open_arcs(&self, tail: Vertex) -> impl Iterator<Item = (usize, Vertex)> {
        let least = if self.question.closed { self.path[0] } else { 0 };
        let is_open = move |&(arc, head): &(usize, Vertex)| {
            !self.is_visited[head as usize] && self.crossed[arc] == 0 && head >= least
        };
        self.arcs.span(tail).zip(self.arcs[tail].iter().copied()).filter(is_open)
    }

    /// The most promising comes last: by potential, then by Warnsdorff's rule, but a dead end only if need be.
    fn ways_on(&self, tail: Vertex) -> Vec<(Option<usize>, Vertex)> {
        let promise = |&(_, head): &(usize, Vertex)| {
            (self.potential[head as usize], self.open_arcs(head).count().wrapping_neg())
        };
        self.open_arcs(tail).sorted_by_cached_key(promise).map(|(arc, head)| (Some(arc), head)).collect()
    }

    fn is_answer(&self) -> bool {
        let (path, is_directed) = (&self.path, self.graph.is_directed());
        let (first, last) = (path[0], path[path.len() - 1]);
        if !self.question.closed {
            return self.question.ends.may_end(last) && self.question.is_forwards(self.graph, path);
        }
        let closes = self.arcs[last]
            .binary_search(&first)
            .is_ok_and(|index| self.crossed[self.arcs.span(last).start + index] == 0);
        closes && (is_directed || path[1] < last)
    }

    /// Whether so many more vertices can be reached, in colours that alternate, and an end among them.
    fn can_gain(&mut self, wanted: usize, budget: &mut Budget) -> Result<bool, Spent> {
        let (head, mut queue) = (self.path[self.path.len() - 1], std::mem::take(&mut self.queue));
        let (mut reached_by, mut next, mut alike) = (std::mem::take(&mut self.reached_by), 0, 0);
        self.searches += 1;
        queue.clear();
        queue.push(head);
        let (mut has_end, mut is_enough, mut work) = (false, false, 20);
        while let Some(&tail) = queue.get(next).filter(|_| !is_enough) {
            next += 1;
            work += 2 * self.arcs.degree(tail);
            for (_, other) in self.open_arcs(tail) {
                if std::mem::replace(&mut reached_by[other as usize], self.searches) != self.searches {
                    queue.push(other);
                    alike += usize::from(
                        self.colour
                            .as_ref()
                            .is_some_and(|colour| colour[other as usize] == colour[head as usize]),
                    );
                    has_end |= if self.question.closed {
                        self.arcs[other].contains(&self.path[0])
                    } else {
                        self.question.ends.may_end(other)
                    };
                }
            }
            let reached = queue.len() - 1;
            let most =
                if self.colour.is_some() { (2 * (reached - alike)).min(2 * alike + 1) } else { reached };
            is_enough = has_end && most >= wanted;
        }
        (self.queue, self.reached_by) = (queue, reached_by);
        budget.spend(work).map(|()| is_enough)
    }
}

/// A cycle stays in one strong component, and a path passes through a chain of them.
fn potentials(graph: &Graph, closed: bool) -> Vec<usize> {
    let components = strong_components(graph);
    let (component, mut potential) = (class_of(graph.vertex_count(), &components), vec![0; components.len()]);
    for (index, members) in components.iter().enumerate().rev() {
        let beyond = members
            .iter()
            .flat_map(|&tail| &graph.arcs()[tail])
            .map(|&head| potential[component[head as usize] as usize]);
        potential[index] = members.len() + beyond.max().filter(|_| !closed).unwrap_or(0);
    }
    component.into_iter().map(|index| potential[index as usize]).collect()
}
