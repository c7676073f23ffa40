//! Matchings of the underlying graph, and what bounds them.

use alcuin_graph::Vertex;

use crate::{Checked, Claim, Judge};

/// Edges no two of which share an end. None is a loop.
#[derive(Clone, Debug)]
pub struct Matching {
    /// The edges.
    pub edges: Vec<[Vertex; 2]>,
}

impl Matching {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        judge.places(self.edges.as_flattened())?;
        self.edges.iter().try_for_each(|edge| judge.follow_edges(edge))?;
        let mut facts = vec![
            ("matching.size", Claim::AtLeast(self.edges.len())),
            ("matching.edges", Claim::Shown(Claim::edges(&self.edges).into())),
        ];
        if 2 * self.edges.len() == judge.order() {
            facts.push(("matching.perfect", Claim::Is(true)));
        }
        Ok(facts)
    }
}

/// The set of the Tutte–Berge formula. Each edge of a matching has an end in it, or lies within one of the pieces that
/// are left without it.
#[derive(Clone, Debug)]
pub struct Barrier {
    /// The vertices.
    pub removed: Vec<Vertex>,
}

impl Barrier {
    pub(crate) fn check(&self, judge: &Judge) -> Checked {
        let pieces = judge.piece_sizes(judge.members(&self.removed)?);
        let most = self.removed.len() + pieces.iter().map(|size| size / 2).sum::<usize>();
        let mut facts = vec![("matching.size", Claim::AtMost(most))];
        if 2 * most < judge.order() {
            facts.push(("matching.perfect", Claim::Is(false)));
        }
        Ok(facts)
    }
}
