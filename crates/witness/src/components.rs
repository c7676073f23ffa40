//! Spanning forests and strong components.

use alcuin_graph::{NONE, Rows, Vertex};

use crate::{Checked, Claim, Fact, Fault, Judge};

/// A spanning forest of the underlying graph in which each vertex is as near its root as it can be.
#[derive(Clone, Debug)]
pub struct BreadthFirstForest {
    /// Each `[parent, child]`, after the edge that reaches the parent.
    pub edges: Vec<[Vertex; 2]>,
}

/// A spanning forest of the underlying graph in which every edge joins a vertex to one of its ancestors.
#[derive(Clone, Debug)]
pub struct DepthFirstForest {
    /// Each `[parent, child]`, after the edge that reaches the parent.
    pub edges: Vec<[Vertex; 2]>,
}

impl BreadthFirstForest {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let mut facts = check_forest(judge, &self.edges)?;
        let mut depth = vec![0u32; judge.order()];
        self.edges.iter().for_each(|&[parent, child]| depth[child as usize] = depth[parent as usize] + 1);
        for (a, b) in judge.neighbours().pairs() {
            let level = depth[a as usize] + 1 >= depth[b as usize];
            require!(level, "{} offers a shorter way to {}", judge.name(a), judge.name(b));
        }
        facts.push(("connectivity.breadth_first_tree", Claim::edges(&self.edges)));
        Ok(facts)
    }
}

impl DepthFirstForest {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let mut facts = check_forest(judge, &self.edges)?;
        // Each subtree gets an interval inside its parent's, so that ancestry is containment.
        let mut size = vec![1u32; judge.order()];
        self.edges.iter().rev().for_each(|&[parent, child]| size[parent as usize] += size[child as usize]);
        let (mut first, mut used) = (vec![0u32; judge.order()], vec![1u32; judge.order()]);
        for [parent, child] in self.edges.iter().map(|edge| edge.map(|vertex| vertex as usize)) {
            first[child] = first[parent] + used[parent];
            used[parent] += size[child];
        }
        let above =
            |a: Vertex, b: Vertex| first[b as usize].wrapping_sub(first[a as usize]) < size[a as usize];
        for (a, b) in judge.neighbours().pairs() {
            require!(
                above(a, b) || above(b, a),
                "{} and {} lie on different branches",
                judge.name(a),
                judge.name(b)
            );
        }
        facts.push(("connectivity.depth_first_tree", Claim::edges(&self.edges)));
        Ok(facts)
    }
}

/// Trees of the graph's edges, with no edge from one tree to another, are its components.
fn check_forest(judge: &Judge, edges: &[[Vertex; 2]]) -> Result<Vec<Fact>, Fault> {
    let mut root = vec![NONE; judge.order()];
    for edge @ &[parent, child] in edges {
        judge.follow_edges(edge)?;
        require!(root[child as usize] == NONE, "the forest reaches {} twice", judge.name(child));
        if root[parent as usize] == NONE {
            root[parent as usize] = parent;
        }
        root[child as usize] = root[parent as usize];
    }
    for (a, b) in judge.neighbours().pairs() {
        let together = root[a as usize] != NONE && root[a as usize] == root[b as usize];
        require!(together, "{} and {} share an edge but not a tree", judge.name(a), judge.name(b));
    }
    let components = Claim::Equals(judge.order() - edges.len());
    let strong = (!judge.graph.is_directed()).then(|| ("connectivity.strong_components", components.clone()));
    Ok(strong.into_iter().chain([("connectivity.components", components)]).collect())
}

/// The strong components, so ordered that no arc leads back to an earlier one.
#[derive(Clone, Debug)]
pub struct StrongComponents {
    /// Each component, so ordered that every vertex but the first has an arc from an earlier one.
    pub outward: Rows,
    /// Each component from the same first vertex, so ordered that the others have an arc to an earlier one.
    pub inward: Rows,
}

impl StrongComponents {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let graph = judge.graph;
        let mut component = vec![NONE; judge.order()];
        self.outward.pairs().for_each(|(index, vertex)| component[vertex as usize] = index);
        require!(self.outward.len() == self.inward.len(), "the two lists of components differ");
        for (rows, links) in [(&self.outward, graph.reversed()), (&self.inward, graph.arcs())] {
            let place = judge.places(rows.items())?;
            require!(rows.items().len() == judge.order(), "a vertex is in no component");
            require!(rows.iter().all(|row| !row.is_empty()), "a component is empty");
            for (index, vertex) in rows.pairs() {
                require!(component[vertex as usize] == index, "{} is in two components", judge.name(vertex));
                let earlier = |&other: &Vertex| {
                    component[other as usize] == index && place[other as usize] < place[vertex as usize]
                };
                let tied = self.outward[index][0] == vertex || links[vertex].iter().any(earlier);
                require!(tied, "nothing ties {} to its component", judge.name(vertex));
            }
        }
        for (tail, head) in graph.arcs().pairs() {
            let onward = component[tail as usize] <= component[head as usize];
            require!(onward, "the arc from {} to {} leads backwards", judge.name(tail), judge.name(head));
        }
        let mut facts = vec![("connectivity.strong_components", Claim::Equals(self.outward.len()))];
        if self.outward.len() == 1 && judge.order() > 1 {
            facts.extend(
                ["cuts.vertex_connectivity", "cuts.edge_connectivity"].map(|key| (key, Claim::AtLeast(1))),
            );
        }
        Ok(facts)
    }
}
