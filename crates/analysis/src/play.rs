//! What a player can run into. Play stops at a goal, so what lies only beyond one is never met.

use alcuin_graph::{Graph, NONE, Vertex};
use alcuin_witness::Fates;

use crate::breadth_first::BreadthFirst;

/// The fate of every state that play can meet.
#[derive(Clone, Debug)]
pub struct Play<'a> {
    graph: &'a Graph,
    /// The states that can be met before or on winning, nearest the start first.
    pub met: BreadthFirst,
    /// For each vertex the fewest moves to a goal, or [`NONE`].
    pub to_goal: Vec<u32>,
}

impl<'a> Play<'a> {
    /// One search from the start and one back from the goals. Linear time.
    pub fn new(graph: &'a Graph, start: Vertex, goals: &[Vertex]) -> Self {
        let to_goal = BreadthFirst::from(graph.reversed(), goals).depths();
        let mut met = BreadthFirst::new(graph.vertex_count());
        met.grow(graph.arcs(), &[start], |tail, _| to_goal[tail as usize] != 0);
        Self { graph, met, to_goal }
    }

    /// The graph that is played on.
    pub fn graph(&self) -> &'a Graph {
        self.graph
    }

    /// Where play begins.
    pub fn start(&self) -> Vertex {
        self.met.order[0]
    }

    /// Whether a goal can be reached from a vertex.
    #[inline]
    pub fn can_win(&self, vertex: Vertex) -> bool {
        self.to_goal[vertex as usize] != NONE
    }

    /// Whether a vertex is a goal.
    #[inline]
    pub fn is_goal(&self, vertex: Vertex) -> bool {
        self.to_goal[vertex as usize] == 0
    }

    /// The states met from which a goal can be reached, goals included.
    pub fn winning(&self) -> impl Iterator<Item = Vertex> {
        self.met.order.iter().copied().filter(|&vertex| self.can_win(vertex))
    }

    /// The states met from which none can, nearest the start first.
    pub fn lost(&self) -> impl Iterator<Item = Vertex> {
        self.met.order.iter().copied().filter(|&vertex| !self.can_win(vertex))
    }

    /// The lost states without a move. The other lost states are traps.
    pub fn dead_ends(&self) -> impl Iterator<Item = Vertex> {
        self.lost().filter(|&vertex| self.graph.arcs().degree(vertex) == 0)
    }

    /// A shortest way from the start to a lost state.
    pub fn first_loss(&self) -> Option<Vec<Vertex>> {
        self.lost().next().map(|vertex| self.met.path_to(vertex))
    }

    /// The first winning state that is the most moves from a goal.
    pub fn farthest(&self) -> Option<Vertex> {
        self.winning().min_by_key(|&vertex| NONE - self.to_goal[vertex as usize])
    }

    /// The moves on offer along a solution, and how many of them lose.
    pub fn choices_along(&self, solution: &[Vertex]) -> [usize; 2] {
        let offers = || {
            solution
                .iter()
                .take_while(|&&vertex| !self.is_goal(vertex))
                .flat_map(|&vertex| &self.graph.arcs()[vertex])
        };
        [offers().count(), offers().filter(|&&head| !self.can_win(head)).count()]
    }

    /// The proof of the numbers of winning and lost states.
    pub fn fates(&self) -> Fates {
        let mut winning: Vec<_> = self.winning().collect();
        winning.sort_by_key(|&vertex| self.to_goal[vertex as usize]);
        Fates { winning, lost: self.lost().collect() }
    }
}
