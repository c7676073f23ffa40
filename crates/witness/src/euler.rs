//! Trails that use every edge once, and reasons why there are none.

use alcuin_graph::Vertex;

use crate::cuts::count_uses;
use crate::{Checked, Claim, Judge};

/// A walk along every edge once. If it is open, its ends have odd degree, and no circuit exists.
#[derive(Clone, Debug)]
pub struct EulerTrail {
    /// Its vertices in order.
    pub vertices: Vec<Vertex>,
}

impl EulerTrail {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        count_uses(judge, self.vertices.windows(2).map(|step| (step[0], step[1])))?;
        require!(
            self.vertices.len().saturating_sub(1) == judge.graph.edge_count(),
            "the trail leaves an edge out"
        );
        let kind = if self.vertices.first() == self.vertices.last() { "circuit" } else { "trail" };
        Ok(vec![("connectivity.euler", Claim::Reads(kind.into()))])
    }
}

/// Vertices at which a trail would have to begin or end more than twice, or two with edges that nothing joins.
#[derive(Clone, Debug)]
pub struct NoEulerTrail {
    /// The vertices.
    pub vertices: Vec<Vertex>,
}

impl NoEulerTrail {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        judge.places(&self.vertices)?;
        let others = |row: &[Vertex], vertex| row.iter().filter(|&&other| other != vertex).count();
        let degrees = |vertex: Vertex| {
            [judge.graph.arcs(), judge.graph.reversed()]
                .map(|rows| (others(&rows[vertex], vertex), rows.degree(vertex)))
        };
        let loose_ends = |&vertex: &Vertex| {
            let [(out, _), (into, _)] = degrees(vertex);
            if judge.graph.is_directed() { out.abs_diff(into) } else { out % 2 }
        };
        let has_edge = |vertex| degrees(vertex).iter().any(|&(_, all)| all > 0);
        let apart = matches!(self.vertices[..], [a, b] if has_edge(a) && has_edge(b) && !judge.reach(judge.neighbours(), &[a], |_, _| true)[b as usize]);
        require!(
            apart || self.vertices.iter().map(loose_ends).sum::<usize>() > 2,
            "these vertices would not stop a trail"
        );
        Ok(vec![("connectivity.euler", Claim::Reads("none".into()))])
    }
}
