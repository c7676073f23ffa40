//! The search of McKay, *Practical Graph Isomorphism*, for the greatest leaf of a tree of partitions.
//!
//! A *node* is a refined partition, and each of its children fixes one vertex of a chosen cell. At a *leaf* no choice
//! is left that matters, and so it gives an order of the vertices. Leaves are compared by the traces on the way to
//! them, and then by the graphs that they renumber. Two leaves with one graph give an automorphism, and of the
//! children that automorphisms send to each other only one is searched.

use std::cmp::Ordering;

use alcuin_graph::Vertex;

use super::orbits::{Generators, Orbits};
use crate::{Budget, Spent};

/// Up to so many vertices, probing costs more than it can save. Forms depend on it.
const MOST_WITHOUT_PROBING: usize = 16;

/// Takes each event of a refinement, and says whether it is worth going on.
pub(super) type Trace<'t> = &'t mut dyn FnMut(u32) -> bool;

/// A place in the tree. Nothing that it chooses or traces may depend on the numbers of the vertices.
pub(super) trait Tree {
    fn vertex_count(&self) -> usize;

    /// Chooses the cell of a new node, and gives any of its vertices. A leaf has none.
    fn choose_cell(&mut self, budget: &mut Budget) -> Result<Option<Vertex>, Spent>;

    /// Appends the cell that was chosen here.
    fn write_cell(&self, out: &mut Vec<Vertex>);

    /// Goes to the child that fixes a vertex, and says whether the trace accepted every event.
    fn descend(&mut self, vertex: Vertex, trace: Trace, budget: &mut Budget) -> Result<bool, Spent>;

    fn back_to(&mut self, depth: usize);

    /// Fills in the order and the graph.
    fn write_leaf(&mut self, leaf: &mut Leaf, budget: &mut Budget) -> Result<(), Spent>;

    /// Appends the vertices of the root that may yet prove unlike, unless probing them all would take too long.
    fn write_doubtful(&mut self, out: &mut Vec<Vertex>);

    /// Splits the cells of the root by a key for each vertex.
    fn separate(&mut self, keys: &[u32], budget: &mut Budget) -> Result<(), Spent>;
}

#[derive(Default)]
pub(super) struct Leaf {
    pub(super) order: Vec<Vertex>,
    /// The graph when its vertices are numbered in that order, in any form that is the same just for equal graphs.
    pub(super) graph: Vec<u64>,
    path: Vec<Vertex>,
    trace: Vec<u32>,
}

/// How the trace down to a node compares with those of two leaves.
#[derive(Clone, Copy)]
struct Standing {
    is_like_first: bool,
    against_best: Ordering,
}

/// A node on the way down.
struct Level {
    standing: Standing,
    trace_length: usize,
    is_above_first_leaf: bool,
    first_child: Vertex,
    child: Vertex,
    /// Where its other children begin in [`Search::waiting`]. They are listed when the first is done.
    waiting_from: usize,
    /// How many automorphisms had been found when they were last sifted.
    sifted_at: usize,
}

/// The memory of a search, which serves one graph after another.
#[derive(Default)]
pub(super) struct Search {
    pub(super) best: Leaf,
    first: Leaf,
    current: Leaf,
    has_leaf: bool,
    levels: Vec<Level>,
    waiting: Vec<Vertex>,
    generators: Generators,
    /// Under all the generators, which fix whatever the lowest node above the first leaf does.
    orbits: Orbits,
    /// Under those that fix what some other node does.
    local_orbits: Orbits,
    is_fixed: Vec<bool>,
    keys: Vec<u32>,
    /// The order of the group over that of a leaf's own, unless it is too large.
    pub(super) index: Option<u64>,
}

impl Search {
    /// Leaves the greatest leaf in `best`.
    pub(super) fn run(&mut self, tree: &mut impl Tree, budget: &mut Budget) -> Result<(), Spent> {
        self.index = Some(1);
        if tree.vertex_count() > MOST_WITHOUT_PROBING {
            self.probe(tree, budget)?;
        }
        let Some(child) = tree.choose_cell(budget)? else { return tree.write_leaf(&mut self.best, budget) };
        self.has_leaf = false;
        self.levels.clear();
        self.waiting.clear();
        self.current.trace.clear();
        self.generators.clear();
        self.orbits.reset(tree.vertex_count());
        self.push_level(child, Standing { is_like_first: true, against_best: Ordering::Greater });
        loop {
            if let Some(standing) = self.enter_child(tree, budget)? {
                if let Some(child) = tree.choose_cell(budget)? {
                    self.push_level(child, standing);
                    continue;
                }
                tree.write_leaf(&mut self.current, budget)?;
                self.weigh_leaf(standing);
            }
            if !self.next_child(tree, budget)? {
                return Ok(());
            }
        }
    }

    /// Parts the vertices that leave different traces when they are fixed. Otherwise a graph of many unlike regular
    /// pieces would be searched in many of their orders.
    fn probe(&mut self, tree: &mut impl Tree, budget: &mut Budget) -> Result<(), Spent> {
        self.waiting.clear();
        tree.write_doubtful(&mut self.waiting);
        if self.waiting.is_empty() {
            return Ok(());
        }
        self.keys.clear();
        self.keys.resize(tree.vertex_count(), 0);
        for &vertex in &self.waiting {
            let key = &mut self.keys[vertex as usize];
            let mut digest = |event| {
                *key = mix(*key, event);
                true
            };
            tree.descend(vertex, &mut digest, budget)?;
            tree.back_to(0);
        }
        tree.separate(&self.keys, budget)
    }

    fn push_level(&mut self, child: Vertex, standing: Standing) {
        self.levels.push(Level {
            standing,
            trace_length: self.current.trace.len(),
            is_above_first_leaf: !self.has_leaf,
            first_child: child,
            child,
            waiting_from: self.waiting.len(),
            sifted_at: 0,
        });
    }

    /// Goes down to the lowest level's child, unless no leaf under it can be the best or like the first.
    fn enter_child(&mut self, tree: &mut impl Tree, budget: &mut Budget) -> Result<Option<Standing>, Spent> {
        let Self { first, best, current, has_leaf, levels, .. } = self;
        let Level { mut standing, trace_length, child, .. } = levels[levels.len() - 1];
        current.trace.truncate(trace_length);
        let mut compare = |event: u32| {
            let place = current.trace.len();
            current.trace.push(event);
            if *has_leaf {
                standing.is_like_first &= first.trace.get(place) == Some(&event);
                standing.against_best = standing.against_best.then(Some(&event).cmp(&best.trace.get(place)));
            }
            standing.is_like_first || standing.against_best.is_ge()
        };
        Ok(tree.descend(child, &mut compare, budget)?.then_some(standing))
    }

    /// Keeps the current leaf if it is the best, and leaves its branch if that mirrors an earlier one.
    fn weigh_leaf(&mut self, standing: Standing) {
        let Self { first, best, current, levels, .. } = self;
        current.path.clear();
        current.path.extend(levels.iter().map(|level| level.child));
        let mut against_best = Ordering::Greater;
        if self.has_leaf {
            let like = [&*first, &*best].into_iter().find(|leaf| leaf.graph == current.graph);
            if let Some(like) = like {
                self.orbits.join(self.generators.add(&like.order, &current.order));
                let shared = like.path.iter().zip(&current.path).take_while(|(a, b)| a == b).count();
                if let Some(left) = levels.get(shared + 1) {
                    self.waiting.truncate(left.waiting_from);
                }
                return levels.truncate(shared + 1);
            }
            let by_trace = standing.against_best.then(current.trace.len().cmp(&best.trace.len()));
            against_best = by_trace.then_with(|| current.graph.cmp(&best.graph));
        } else {
            first.copy(current);
            self.has_leaf = true;
        }
        if against_best.is_gt() {
            best.copy(current);
            for level in levels {
                level.standing.against_best = Ordering::Equal;
            }
        }
    }

    /// Goes up to the lowest level that has a child left to try, and says whether there is one.
    fn next_child(&mut self, tree: &mut impl Tree, budget: &mut Budget) -> Result<bool, Spent> {
        while let Some(depth) = self.levels.len().checked_sub(1) {
            let Level { first_child, child, waiting_from, is_above_first_leaf, .. } = self.levels[depth];
            tree.back_to(depth);
            if child == first_child {
                tree.write_cell(&mut self.waiting);
                self.waiting[waiting_from..].sort_unstable_by(|a, b| b.cmp(a));
                budget.spend(4 * (self.waiting.len() - waiting_from))?;
            }
            if !is_above_first_leaf {
                self.sift(depth, tree.vertex_count(), budget)?;
            }
            while self.waiting.len() > waiting_from
                && let Some(next) = self.waiting.pop()
            {
                if next != first_child
                    && (!is_above_first_leaf || self.orbits.leads_apart_from(next, first_child))
                {
                    self.levels[depth].child = next;
                    return Ok(true);
                }
            }
            if is_above_first_leaf {
                let places = self.orbits.size(first_child);
                self.index = self.index.and_then(|index| index.checked_mul(places.into()));
            }
            self.levels.pop();
        }
        Ok(false)
    }

    /// Drops each child of the lowest level that a known automorphism of its node sends to an earlier one.
    fn sift(&mut self, depth: usize, order: usize, budget: &mut Budget) -> Result<(), Spent> {
        let Level { first_child, waiting_from, sifted_at, .. } = self.levels[depth];
        if sifted_at == self.generators.count || self.generators.size() == 0 {
            return Ok(());
        }
        self.levels[depth].sifted_at = self.generators.count;
        budget.spend(order + self.generators.size())?;
        self.is_fixed.clear();
        self.is_fixed.resize(order, false);
        for level in &self.levels[..depth] {
            self.is_fixed[level.child as usize] = true;
        }
        self.local_orbits.reset(order);
        for moves in self.generators.iter() {
            if moves.iter().all(|&[vertex, _]| !self.is_fixed[vertex as usize]) {
                self.local_orbits.join(moves);
            }
        }
        let is_repeat = |child: &mut Vertex| !self.local_orbits.leads_apart_from(*child, first_child);
        self.waiting.extract_if(waiting_from.., is_repeat).for_each(drop);
        Ok(())
    }
}

impl Leaf {
    /// Unlike a derived `clone_from`, it keeps its memory.
    fn copy(&mut self, other: &Self) {
        self.order.clone_from(&other.order);
        self.graph.clone_from(&other.graph);
        self.path.clone_from(&other.path);
        self.trace.clone_from(&other.trace);
    }
}

/// Adds a value to a hash. Forms depend on it.
pub(super) fn mix(hash: u32, value: u32) -> u32 {
    (hash.rotate_left(13) ^ value).wrapping_mul(0x9E37_79B1)
}
