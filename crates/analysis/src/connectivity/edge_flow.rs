//! Paths from one vertex to a set of targets that share no edge.

use alcuin_graph::{Graph, NONE, Rows, Vertex};
use alcuin_witness::EdgeCut;

use crate::{Budget, Spent};

/// Edge `e` is crossed forwards by *step* `2e` and backwards by step `2e + 1`.
pub(super) struct EdgeFlow {
    directed: bool,
    /// Where each step begins.
    origin: Vec<Vertex>,
    steps: Rows,
    /// For each edge: 1 if a path crosses it forwards, -1 if backwards.
    flow: Vec<i8>,
    used: Vec<u32>,
    /// For each vertex that the last search reached, the step that led there.
    came_by: Vec<u32>,
    queue: Vec<Vertex>,
}

impl EdgeFlow {
    pub(super) fn new(graph: &Graph) -> Self {
        let edges = graph.edges().filter(|edge| edge.tail != edge.head);
        let origin: Vec<_> = edges.flat_map(|edge| [edge.tail, edge.head]).collect();
        Self {
            directed: graph.is_directed(),
            steps: Rows::grouped(graph.vertex_count(), || origin.iter().copied().zip(0..)),
            flow: vec![0; origin.len() / 2],
            origin,
            used: Vec::new(),
            came_by: vec![NONE; graph.vertex_count()],
            queue: Vec::new(),
        }
    }

    /// The number of paths from `source` to the targets, up to `limit`; `backwards`, from the targets to it.
    pub(super) fn send(
        &mut self,
        source: Vertex,
        backwards: bool,
        is_target: impl Fn(Vertex) -> bool,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<usize, Spent> {
        self.used.drain(..).for_each(|edge| self.flow[edge as usize] = 0);
        budget.spend(1 + self.steps.degree(source))?;
        let mut paths = 0;
        for index in self.steps.span(source) {
            let step = self.steps.items()[index];
            if paths < limit && is_target(self.end(step)) && self.is_open(step, backwards) {
                self.take(step);
                paths += 1;
            }
        }
        while paths < limit {
            let Some(mut vertex) = self.search(source, backwards, &is_target, budget)? else { break };
            while vertex != source {
                let step = self.came_by[vertex as usize];
                self.take(step);
                vertex = self.origin[step as usize];
            }
            paths += 1;
        }
        Ok(paths)
    }

    fn search(
        &mut self,
        source: Vertex,
        backwards: bool,
        is_target: impl Fn(Vertex) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Vertex>, Spent> {
        self.queue.drain(..).for_each(|vertex| self.came_by[vertex as usize] = NONE);
        self.queue.push(source);
        self.came_by[source as usize] = 0;
        let mut next = 0;
        while let Some(&vertex) = self.queue.get(next) {
            next += 1;
            budget.spend(2 * (1 + self.steps.degree(vertex)))?;
            for &step in &self.steps[vertex] {
                let end = self.end(step);
                if self.came_by[end as usize] == NONE && self.is_open(step, backwards) {
                    self.came_by[end as usize] = step;
                    self.queue.push(end);
                    if is_target(end) {
                        return Ok(Some(end));
                    }
                }
            }
        }
        Ok(None)
    }

    #[inline]
    fn end(&self, step: u32) -> Vertex {
        self.origin[step as usize ^ 1]
    }

    #[inline]
    fn carried(&self, step: u32) -> i8 {
        self.flow[step as usize / 2] * sign(step)
    }

    #[inline]
    fn is_open(&self, step: u32, backwards: bool) -> bool {
        self.carried(step) < i8::from(!self.directed || (step & 1 == 1) == backwards)
    }

    fn take(&mut self, step: u32) {
        self.flow[step as usize / 2] += sign(step);
        self.used.push(step / 2);
    }

    /// A smallest cut between two vertices, and its paths.
    pub(super) fn cut_between(
        &mut self,
        [from, to]: [Vertex; 2],
        budget: &mut Budget,
    ) -> Result<EdgeCut, Spent> {
        let size = self.send(from, false, |vertex| vertex == to, usize::MAX, budget)?;
        let leaving = self.queue.iter().flat_map(|&vertex| &self.steps[vertex]);
        let crossing =
            leaving.filter(|&&step| self.carried(step) > 0 && self.came_by[self.end(step) as usize] == NONE);
        let cut = crossing.map(|&step| [self.origin[step as usize], self.end(step)]).collect();

        let mut paths = Rows::default();
        for _ in 0..size {
            let mut vertex = from;
            while vertex != to {
                paths.push_item(vertex);
                let step = *self.steps[vertex]
                    .iter()
                    .find(|&&step| self.carried(step) > 0)
                    .expect("flow is conserved");
                self.flow[step as usize / 2] = 0;
                vertex = self.end(step);
            }
            paths.push_row([to]);
        }
        Ok(EdgeCut { cut, from, to, paths })
    }
}

#[inline]
fn sign(step: u32) -> i8 {
    1 - 2 * (step & 1) as i8
}
