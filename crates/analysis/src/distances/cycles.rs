//! The shortest cycle, and the number of triangles.

use alcuin_graph::{Graph, NONE, Rows, Vertex};

use crate::breadth_first::BreadthFirst;
use crate::components::{class_of, strong_components};
use crate::{Budget, Spent};

/// The shortest cycle along arcs. A loop has length one, and two parallel undirected edges length two.
#[derive(Clone, Debug)]
pub struct Girth {
    /// The shortest cycle found.
    pub cycle: Option<Vec<Vertex>>,
    /// No cycle is shorter. If the search was complete and found none, this is `usize::MAX`.
    pub at_least: usize,
}

/// Searches from each vertex only as deep as could still beat the best cycle, and then removes the vertex
/// together with all that can no longer be on a cycle without it.
pub fn girth(graph: &Graph, is_bipartite: bool, budget: &mut Budget) -> Girth {
    let looped =
        (graph.loop_count() > 0).then(|| graph.arcs().pairs().find(|(tail, head)| tail == head)).flatten();
    let doubled = graph.parallel_edges().first().filter(|_| !graph.is_directed()).map(|edge| edge.to_vec());
    if let Some(cycle) = looped.map(|(vertex, _)| vec![vertex]).or(doubled) {
        return Girth { at_least: cycle.len(), cycle: Some(cycle) };
    }
    let floor = if graph.is_directed() { 2 } else { 3 + usize::from(is_bipartite) };
    let mut best = None;
    let at_least = match search(graph, floor, &mut best, budget) {
        Ok(()) => best.as_ref().map_or(usize::MAX, Vec::len),
        Err(Spent) => floor,
    };
    Girth { cycle: best, at_least }
}

fn search(
    graph: &Graph,
    floor: usize,
    best: &mut Option<Vec<Vertex>>,
    budget: &mut Budget,
) -> Result<(), Spent> {
    let (arcs, directed) = (graph.arcs(), graph.is_directed());
    let component = directed.then(|| class_of(arcs.len(), &strong_components(graph)));
    let within = |a: Vertex, b: Vertex| {
        component.as_ref().is_none_or(|component| component[a as usize] == component[b as usize])
    };
    // For each vertex that is left, its arcs to others that are; a cycle needs one, or two if undirected.
    let mut degree: Vec<u32> = arcs
        .vertices()
        .map(|tail| arcs[tail].iter().filter(|&&head| within(tail, head)).count() as u32)
        .collect();
    let needed = if directed { 1 } else { 2 };
    let mut doomed: Vec<_> = arcs.vertices().filter(|&vertex| degree[vertex as usize] < needed).collect();
    let (mut tree, mut depth) = (BreadthFirst::new(arcs.len()), vec![0; arcs.len()]);

    for root in arcs.vertices() {
        while let Some(vertex) = doomed.pop() {
            degree[vertex as usize] = NONE;
            for &tail in graph.reversed()[vertex].iter().filter(|&&tail| within(tail, vertex)) {
                if (needed..NONE).contains(&degree[tail as usize]) {
                    degree[tail as usize] -= 1;
                    doomed.extend((degree[tail as usize] < needed).then_some(tail));
                }
            }
        }
        if degree[root as usize] == NONE {
            continue;
        }
        tree.clear();
        tree.grow(arcs, &[root], |_, _| false);
        depth[root as usize] = 0;
        let mut next = 0;
        while let Some(&tail) = tree.order.get(next) {
            let (here, mut shortest) = (depth[tail as usize], best.as_ref().map_or(usize::MAX, Vec::len));
            if (if directed { here + 1 } else { 2 * here + 1 + floor / 4 }) >= shortest {
                break;
            }
            next += 1;
            budget.spend(2 * (1 + arcs.degree(tail)))?;
            for &head in
                arcs[tail].iter().filter(|&&head| degree[head as usize] != NONE && within(tail, head))
            {
                if !tree.reached(head) {
                    (tree.parent[head as usize], depth[head as usize]) = (tail, here + 1);
                    tree.order.push(head);
                } else if (if directed { head == root } else { head != tree.parent[tail as usize] })
                    && here + depth[head as usize] + 1 < shortest
                {
                    shortest = best.insert(tree.path_between(head, tail)).len();
                }
            }
        }
        if best.as_ref().is_some_and(|cycle| cycle.len() == floor) {
            break;
        }
        doomed.push(root);
    }
    Ok(())
}

/// The number of triangles of a simple undirected graph. Each edge points to its end of higher degree, which
/// leaves no vertex more than `√2m` of them.
pub fn triangles(edges: &Rows, budget: &mut Budget) -> Result<usize, Spent> {
    let rank = |vertex: Vertex| (edges.degree(vertex), vertex);
    let upward: Rows = edges
        .vertices()
        .map(|low| edges[low].iter().copied().filter(move |&high| rank(high) > rank(low)))
        .collect();
    let (mut marked_by, mut count) = (vec![NONE; edges.len()], 0);
    for low in upward.vertices() {
        upward[low].iter().for_each(|&high| marked_by[high as usize] = low);
        for &middle in &upward[low] {
            budget.spend(1 + upward.degree(middle) / 2)?;
            count += upward[middle].iter().filter(|&&high| marked_by[high as usize] == low).count();
        }
    }
    Ok(count)
}
