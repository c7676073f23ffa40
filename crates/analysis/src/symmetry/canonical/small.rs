//! The tree of partitions of a simple undirected graph of up to 64 vertices, in which every set is one word.

use alcuin_graph::Vertex;

use super::search::{Leaf, Search, Trace, Tree, mix};
use crate::{Budget, Spent};

pub(super) const MOST_VERTICES: usize = u64::BITS as usize;

/// Renumbers one small graph after another canonically. Once it has warmed up, it allocates nothing.
#[derive(Default)]
pub struct SmallCanoniser {
    tree: Words,
    search: Search,
}

impl SmallCanoniser {
    /// The rows of a simple undirected graph of up to 64 vertices, renumbered so that isomorphic graphs are equal.
    /// Bit `j` of row `i` is the edge between `i` and `j`.
    pub fn rows(&mut self, rows: &[u64], budget: &mut Budget) -> Result<&[u64], Spent> {
        assert!(rows.len() <= MOST_VERTICES, "a word has a bit for each vertex");
        let outcome = self.tree.plant(rows, budget).and_then(|()| self.search.run(&mut self.tree, budget));
        if outcome.is_err() {
            self.search.index = None;
        }
        outcome.map(|()| &self.search.best.graph[..])
    }

    /// How many automorphisms the last graph has, unless they are too many for a word or its budget was spent.
    pub fn group_order(&self) -> Option<u64> {
        self.search.index?.checked_mul(self.tree.twin_orders?)
    }

    /// The vertex of the last graph that each of its new rows stands for.
    pub(super) fn order(&self) -> &[Vertex] {
        &self.search.best.order
    }
}

#[derive(Default)]
struct Words {
    rows: Vec<u64>,
    /// The nodes from the root down. Those beyond `depth` are only spare memory.
    nodes: Vec<Node>,
    depth: usize,
    /// In how many ways the twins of the first leaf can be ordered.
    twin_orders: Option<u64>,
    has_leaf: bool,
}

/// An ordered partition. A cell is named by the position at which it starts, so a set of cells is a word too.
#[derive(Clone)]
struct Node {
    cells: [u64; MOST_VERTICES],
    starts: u64,
    /// The cells of more than one vertex.
    open: u64,
    /// The cells by which the others are yet to be split.
    queued: u64,
    chosen: usize,
    hash: u32,
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

impl Words {
    fn plant(&mut self, rows: &[u64], budget: &mut Budget) -> Result<(), Spent> {
        self.rows.clear();
        self.rows.extend_from_slice(rows);
        self.depth = 0;
        self.has_leaf = false;
        if self.nodes.is_empty() {
            self.nodes.push(Node { cells: [0; _], starts: 0, open: 0, queued: 0, chosen: 0, hash: 0 });
        }
        let root = &mut self.nodes[0];
        root.cells[0] = u64::MAX.unbounded_shr((MOST_VERTICES - rows.len()) as u32);
        root.starts = u64::from(!rows.is_empty());
        root.open = u64::from(rows.len() > 1);
        root.queued = root.starts;
        budget.spend(root.refine(rows))
    }
}

impl Node {
    /// Splits cells until the vertices of each have equally many neighbours in every cell. Returns the steps taken.
    fn refine(&mut self, rows: &[u64]) -> usize {
        let mut steps = 1;
        while self.queued != 0 && self.open != 0 {
            let start = self.queued.trailing_zeros();
            self.queued &= self.queued - 1;
            let splitter = self.cells[start as usize];
            steps += 4;
            if splitter.is_power_of_two() {
                steps += self.split(rows[splitter.trailing_zeros() as usize], start);
                continue;
            }
            // Word `i` holds binary digit `i` of every vertex's count, so one addition counts for them all.
            let mut digits = [0; 6];
            for vertex in members(splitter) {
                let mut carry = rows[vertex];
                for digit in &mut digits {
                    (*digit, carry) = (*digit ^ carry, *digit & carry);
                }
                steps += 1;
            }
            for (place, &digit) in digits.iter().enumerate().rev().filter(|(_, digit)| **digit != 0) {
                steps += self.split(digit, (place as u32) << 6 | start);
            }
        }
        steps
    }

    /// Moves the vertices of a set to a cell of their own at the end of each cell. Returns the steps taken.
    #[inline]
    fn split(&mut self, set: u64, cause: u32) -> usize {
        let mut steps = 0;
        for start in members(self.open) {
            steps += 1;
            let inside = self.cells[start] & set;
            let outside = self.cells[start] & !set;
            if inside == 0 || outside == 0 {
                continue;
            }
            let outside_size = outside.count_ones();
            let middle = start + outside_size as usize;
            self.cells[start] = outside;
            self.cells[middle] = inside;
            self.starts |= 1 << middle;
            self.open ^=
                u64::from(outside_size == 1) << start | u64::from(inside & (inside - 1) != 0) << middle;
            // Hopcroft's saving: what the larger part would tell follows from the whole and the smaller.
            let queues_outside = self.queued >> start & 1 == 0 && outside_size < inside.count_ones();
            self.queued |= 1 << if queues_outside { start } else { middle };
            self.hash = mix(self.hash, cause << 6 | middle as u32);
        }
        steps
    }

    /// How many cells a cell's vertices are joined to in part. If none, they are twins, and their order is of no matter.
    fn partial_joins(&self, start: usize, rows: &[u64]) -> usize {
        let vertex = self.cells[start].trailing_zeros();
        let row = rows[vertex as usize];
        let is_partial = |others: u64| others & row != 0 && others & !row != 0;
        members(self.open).filter(|&other| is_partial(self.cells[other] & !(1 << vertex))).count()
    }
}

impl Tree for Words {
    fn vertex_count(&self) -> usize {
        self.rows.len()
    }

    /// The cell that is likely to split the most others; of those the largest, and of those the last.
    fn choose_cell(&mut self, budget: &mut Budget) -> Result<Option<Vertex>, Spent> {
        let node = &mut self.nodes[self.depth];
        let mut best = (0, 0, 0);
        let mut steps = 0;
        for start in members(node.open) {
            best = best.max((node.partial_joins(start, &self.rows), node.cells[start].count_ones(), start));
            steps += 8;
        }
        budget.spend(steps)?;
        let (joins, _, start) = best;
        node.chosen = start;
        Ok((joins > 0).then(|| node.cells[start].trailing_zeros()))
    }

    fn write_cell(&self, out: &mut Vec<Vertex>) {
        let node = &self.nodes[self.depth];
        out.extend(members(node.cells[node.chosen]).map(|vertex| vertex as Vertex));
    }

    fn descend(&mut self, vertex: Vertex, trace: Trace, budget: &mut Budget) -> Result<bool, Spent> {
        if self.nodes.len() == self.depth + 1 {
            self.nodes.push(self.nodes[0].clone());
        }
        self.nodes[self.depth + 1] = self.nodes[self.depth].clone();
        self.depth += 1;
        let node = &mut self.nodes[self.depth];
        node.hash = 0;
        node.split(1 << vertex, 0);
        budget.spend(16 + node.refine(&self.rows))?;
        Ok(trace(node.hash))
    }

    fn back_to(&mut self, depth: usize) {
        self.depth = depth;
    }

    fn write_leaf(&mut self, leaf: &mut Leaf, budget: &mut Budget) -> Result<(), Spent> {
        let node = &self.nodes[self.depth];
        let mut new_bit = [0; MOST_VERTICES];
        let mut rest = 0;
        leaf.order.clear();
        leaf.order.extend((0..self.rows.len()).map(|position| {
            rest = if node.starts >> position & 1 == 1 { node.cells[position] } else { rest & (rest - 1) };
            new_bit[rest.trailing_zeros() as usize] = 1 << position;
            rest.trailing_zeros()
        }));
        let renumbered =
            |&vertex: &Vertex| members(self.rows[vertex as usize]).map(|old| new_bit[old]).sum::<u64>();
        leaf.graph.clear();
        leaf.graph.extend(leaf.order.iter().map(renumbered));
        if !std::mem::replace(&mut self.has_leaf, true) {
            let mut factors = members(node.open).flat_map(|start| 2..=node.cells[start].count_ones());
            self.twin_orders = factors.try_fold(1u64, |product, factor| product.checked_mul(factor.into()));
        }
        budget.spend(self.rows.len() * (4 + self.rows.len() / 4))
    }

    fn write_doubtful(&mut self, out: &mut Vec<Vertex>) {
        let root = &self.nodes[0];
        for start in members(root.open).filter(|&start| root.partial_joins(start, &self.rows) > 0) {
            out.extend(members(root.cells[start]).map(|vertex| vertex as Vertex));
        }
    }

    fn separate(&mut self, keys: &[u32], budget: &mut Budget) -> Result<(), Spent> {
        let root = &mut self.nodes[0];
        for place in 0..u32::BITS {
            let digits = keys.iter().enumerate().map(|(vertex, key)| u64::from(key >> place & 1) << vertex);
            root.split(digits.sum(), 0);
        }
        budget.spend(16 * keys.len() + root.refine(&self.rows))
    }
}
