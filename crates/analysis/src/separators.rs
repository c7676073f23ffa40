//! Sets of vertices that stand between the start and the goals. They hold neither the start nor a goal.
//!
//! If the start is next to a goal there is no such set. If it reaches none, the empty set is one.

use alcuin_graph::{Graph, NONE, Vertex};
use itertools::Itertools;

use crate::breadth_first::BreadthFirst;
use crate::play::Play;
use crate::{Budget, Spent};

/// Hands each minimal separator to `visit`, once, sorted.
///
/// A separator is determined by the start's side of it. From the one nearest the start, each of its vertices in
/// turn is moved to that side while those before it must stay, as in Takata's enumeration. So it stores nothing
/// but the current branch, and takes `O(nm)` for each.
pub fn minimal_separators(
    graph: &Graph,
    start: Vertex,
    goals: &[Vertex],
    budget: &mut Budget,
    mut visit: impl FnMut(&[Vertex]),
) -> Result<(), Spent> {
    let order = graph.vertex_count();
    let mut search = Search {
        graph,
        start,
        goals,
        is_goal: graph.goal_flags(),
        near: BreadthFirst::new(order),
        far: BreadthFirst::new(order),
    };
    // Each separator with the vertices that are bound to stay in it, and the place of the next one to move.
    let mut branch =
        Vec::from_iter(search.beyond(&[start], start, budget)?.map(|first| (first, Vec::new(), 0)));
    branch.iter().for_each(|(first, ..)| visit(first));
    while let Some((separator, staying, next)) = branch.last_mut() {
        let Some(&moved) = separator.get(*next) else {
            branch.pop();
            continue;
        };
        *next += 1;
        if staying.contains(&moved) {
            continue;
        }
        let child = search
            .beyond(separator, moved, budget)?
            .filter(|child| staying.iter().all(|vertex| child.binary_search(vertex).is_ok()));
        let child = child.map(|child| (child, staying.clone(), 0));
        staying.push(moved);
        branch.extend(child.inspect(|(child, ..)| visit(child)));
    }
    Ok(())
}

struct Search<'a> {
    graph: &'a Graph,
    start: Vertex,
    goals: &'a [Vertex],
    is_goal: Vec<bool>,
    near: BreadthFirst,
    far: BreadthFirst,
}

impl Search<'_> {
    /// The nearest minimal separator whose start's side holds that of `separator`, and `moved` too.
    fn beyond(
        &mut self,
        separator: &[Vertex],
        moved: Vertex,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Vertex>>, Spent> {
        let arcs = self.graph.arcs();
        if arcs[moved].iter().chain([&moved]).any(|&vertex| self.is_goal[vertex as usize]) {
            return Ok(None);
        }
        budget.spend(2 * (arcs.len() + arcs.items().len()))?;
        // The old side is closed off by the separator, so only that and the new neighbours need to be shut.
        self.near.clear();
        self.near.grow(arcs, &[separator, &arcs[moved], &[self.start]].concat(), |_, _| false);
        self.far.clear();
        self.far.grow(self.graph.reversed(), self.goals, |_, tail| !self.near.reached(tail));
        let leads_on = |vertex: &Vertex| arcs[*vertex].iter().any(|&head| self.far.reached(head));
        Ok(Some(self.near.order.iter().copied().filter(leads_on).sorted_unstable().collect()))
    }
}

/// Vega's cuts, from the start's end: for each distance to a goal, the states at that distance through which
/// play first comes so near. Each is a minimal separator. Linear time.
pub fn level_cuts(play: &Play) -> Vec<Vec<Vertex>> {
    let (arcs, level) = (play.graph().arcs(), |vertex: Vertex| play.to_goal[vertex as usize]);
    let mut seen = BreadthFirst::new(arcs.len());
    let mut cuts = Vec::new();
    let mut entrances = vec![play.start()];
    for depth in (2..=if play.can_win(play.start()) { level(play.start()) } else { 0 }).rev() {
        let stretch = seen.grow(arcs, &entrances, |_, head| level(head) >= depth);
        entrances = stretch
            .iter()
            .flat_map(|&tail| &arcs[tail])
            .copied()
            .filter(|&head| level(head) < depth)
            .sorted_unstable()
            .dedup()
            .collect();
        cuts.push(entrances.clone());
    }
    cuts
}

/// The states other than the start and the goals through which every solution passes, in order.
///
/// They all lie on any one solution: they are those that nothing reached from its earlier part leads beyond.
/// Linear time.
pub fn unavoidable(play: &Play) -> Vec<Vertex> {
    let arcs = play.graph().arcs();
    let Some(&goal) = play.met.order.iter().find(|&&vertex| play.is_goal(vertex)) else { return Vec::new() };
    let solution = play.met.path_to(goal);
    let mut place: Vec<u32> = arcs
        .vertices()
        .map(|vertex| if play.is_goal(vertex) { solution.len() as u32 - 1 } else { NONE })
        .collect();
    (0..).zip(&solution).for_each(|(index, &vertex)| place[vertex as usize] = index);
    let (mut seen, mut farthest, mut found) = (BreadthFirst::new(arcs.len()), 0, Vec::new());
    for (index, &vertex) in (0..).zip(&solution[..solution.len() - 1]) {
        found.extend((index > 0 && farthest == index).then_some(vertex));
        let detours = seen.grow(arcs, &[vertex], |_, head| place[head as usize] == NONE);
        let landings = detours.iter().flat_map(|&tail| &arcs[tail]).map(|&head| place[head as usize]);
        farthest = landings.filter(|&landing| landing != NONE).fold(farthest, u32::max);
    }
    found
}
