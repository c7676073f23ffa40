//! The fewest colours for the vertices, and for the edges.

use alcuin_graph::{Budget, Spent};

use crate::graph::{Set, before, members, only, size};
use crate::{MOST_VERTICES, SmallGraph};

/// The search for a colouring of edges recurses once for each, and leaves more than these to the general one.
const MOST_EDGES: usize = 200;

impl SmallGraph {
    /// The fewest colours that keep neighbours apart.
    pub fn chromatic_number(&self, budget: &mut Budget) -> Result<usize, Spent> {
        let clique = self.largest_clique(budget)?;
        let mut search = VertexColouring { graph: self, barred: [0; MOST_VERTICES], colours: size(clique) };
        for (colour, vertex) in members(clique).enumerate() {
            search.barred[colour] = self.rows[vertex];
        }
        while !search.completes(self.vertices() & !clique, size(clique), budget)? {
            search.colours += 1;
        }
        Ok(search.colours)
    }

    /// The fewest colours that keep edges with a common end apart. By Vizing it is the greatest degree or one more.
    pub fn chromatic_index(&self, budget: &mut Budget) -> Result<usize, Spent> {
        let Some(busiest) = (0..self.order).max_by_key(|&vertex| size(self.rows[vertex])) else {
            return Ok(0);
        };
        let degree = size(self.rows[busiest]);
        if self.is_overfull(degree) {
            return Ok(degree + 1);
        }
        let mut core = self.clone();
        core.shed_easy_edges(degree);
        let Some(first) = (0..self.order).find(|&vertex| core.rows[vertex] != 0) else { return Ok(degree) };
        if core.is_overfull(degree) {
            return Ok(degree + 1);
        }
        if core.edge_count() > MOST_EDGES {
            return Err(Spent);
        }
        let mut search = EdgeColouring { left: core, free: [before(degree); MOST_VERTICES] };
        for (colour, other) in members(search.left.rows[first]).enumerate() {
            search.switch([first, other], colour);
        }
        Ok(degree + usize::from(!search.completes(budget)?))
    }

    /// Whether it has more edges than so many matchings can hold.
    fn is_overfull(&self, colours: usize) -> bool {
        self.edge_count() > colours * (size(self.around(self.vertices())) / 2)
    }

    /// By Vizing's adjacency lemma, an edge `ab` can be added to any colouring of the rest in `colours` if `a` has at
    /// most `colours` − degree(`b`) other neighbours of that many edges.
    fn shed_easy_edges(&mut self, colours: usize) {
        let mut full =
            (0..self.order).filter(|&vertex| size(self.rows[vertex]) == colours).map(only).sum::<Set>();
        let mut is_shrinking = true;
        while is_shrinking && full != 0 {
            is_shrinking = false;
            for near in 0..self.order {
                for far in members(self.rows[near]) {
                    if size(self.rows[near] & full & !only(far)) + size(self.rows[far]) <= colours {
                        self.rows[near] ^= only(far);
                        self.rows[far] ^= only(near);
                        full &= !(only(near) | only(far));
                        is_shrinking = true;
                    }
                }
            }
        }
        if full == 0 {
            self.rows[..self.order].fill(0);
        }
    }
}

struct VertexColouring<'a> {
    graph: &'a SmallGraph,
    /// For each colour, the vertices that have a neighbour of it.
    barred: [Set; MOST_VERTICES],
    colours: usize,
}

impl VertexColouring<'_> {
    /// Whether what is `left` can be coloured, when the first `used` colours are in use.
    fn completes(&mut self, left: Set, used: usize, budget: &mut Budget) -> Result<bool, Spent> {
        if left == 0 {
            return Ok(true);
        }
        budget.spend(self.graph.order)?;
        // The unused colours are alike, so one stands for all.
        let choices = self.colours.min(used + 1);
        let [mut once, mut twice, mut thrice] = [0; 3];
        for barred in &self.barred[..choices] {
            thrice |= twice & !barred;
            twice |= once & !barred;
            once |= !barred;
        }
        let hardest = [!once, !twice, !thrice].into_iter().find(|set| set & left != 0).unwrap_or(left);
        let vertex = (hardest & left).trailing_zeros() as usize;
        for colour in 0..choices {
            let barred = self.barred[colour];
            if barred & only(vertex) == 0 {
                self.barred[colour] |= self.graph.rows[vertex];
                if self.completes(left ^ only(vertex), used.max(colour + 1), budget)? {
                    return Ok(true);
                }
                self.barred[colour] = barred;
            }
        }
        Ok(false)
    }
}

struct EdgeColouring {
    /// The edges that have no colour yet.
    left: SmallGraph,
    /// The colours that no edge at each vertex has.
    free: [u64; MOST_VERTICES],
}

impl EdgeColouring {
    /// Gives an edge a colour, or takes it back.
    fn switch(&mut self, [near, far]: [usize; 2], colour: usize) {
        self.left.rows[near] ^= only(far);
        self.left.rows[far] ^= only(near);
        self.free[near] ^= only(colour);
        self.free[far] ^= only(colour);
    }

    fn completes(&mut self, budget: &mut Budget) -> Result<bool, Spent> {
        budget.spend(4 * self.left.order)?;
        let choices = |[near, far]: [usize; 2]| self.free[near] & self.free[far];
        let edges_to = |far: usize| members(self.left.rows[far] & before(far)).map(move |near| [near, far]);
        let hardest = (0..self.left.order).flat_map(edges_to).min_by_key(|&edge| size(choices(edge)));
        let Some(edge) = hardest else { return Ok(true) };
        for colour in members(choices(edge)) {
            self.switch(edge, colour);
            if self.completes(budget)? {
                return Ok(true);
            }
            self.switch(edge, colour);
        }
        Ok(false)
    }
}
