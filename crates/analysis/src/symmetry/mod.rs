//! Automorphisms, isomorphisms, canonical forms and twins.
//!
//! An automorphism keeps arcs, with their directions and multiplicities. It need not keep costs, labels, the
//! start or the goals. The method is McKay's individualisation and refinement, on sparse rows and without
//! recursion, so that it suits state graphs of millions of vertices and can stop when its budget is spent.

mod canonical;
mod partition;
mod search;
mod twins;

use alcuin_graph::{Graph, Rows, Vertex};
use alcuin_witness::Automorphisms;
use dashu_int::UBig;
use itertools::Itertools;
use petgraph::unionfind::UnionFind;

pub use self::canonical::{SmallCanoniser, canonical_order};
use self::search::{Generator, Guide, Search};
pub use self::twins::twins;
use crate::{Budget, Spent};

/// The automorphism group.
#[derive(Clone, Debug)]
pub struct Group {
    /// Its order.
    pub order: UBig,
    /// For each vertex, the least vertex of its orbit.
    pub orbit_of: Vec<Vertex>,
    base: Vec<Vertex>,
    generators: Vec<Generator>,
}

/// Fixing one vertex after another leaves only the identity. Going back up, the group that fixes the earlier ones
/// is larger by the number of places to which it can send the next.
pub fn automorphisms(graph: &Graph, budget: &mut Budget) -> Result<Group, Spent> {
    let mut search = Search::new(graph, budget)?;
    let guide = Guide::follow(&mut search, budget)?;
    let mut orbits = UnionFind::<Vertex>::new(graph.vertex_count());
    let (mut order, mut generators) = (UBig::ONE, Vec::new());
    for (depth, &fixed) in guide.base.iter().enumerate().rev() {
        let cell = search.back_to(&guide, depth);
        budget.spend(4 * cell.len() + order.as_words().len())?;
        // The orbits that cannot be reached, as they were named when that was found.
        let mut refused = foldhash::HashSet::default();
        for &other in &cell {
            if orbits.equiv(other, fixed) || refused.contains(&orbits.find_mut(other)) {
                continue;
            }
            let Some(image) = search.matching(&guide, depth, Some(other), &generators, budget)? else {
                refused.insert(orbits.find_mut(other));
                continue;
            };
            let generator: Generator = (0..).zip(image).filter(|(vertex, image)| vertex != image).collect();
            generator.iter().for_each(|&(vertex, image)| _ = orbits.union(vertex, image));
            generators.push(generator);
        }
        order *= cell.iter().filter(|&&other| orbits.equiv(other, fixed)).count();
    }
    let (names, mut least) = (orbits.into_labeling(), vec![Vertex::MAX; graph.vertex_count()]);
    (0..).zip(&names).for_each(|(vertex, &name)| least[name as usize] = least[name as usize].min(vertex));
    Ok(Group {
        order,
        orbit_of: names.iter().map(|&name| least[name as usize]).collect(),
        base: guide.base,
        generators,
    })
}

impl Group {
    /// The orbits, each sorted, in order of their least vertices.
    pub fn orbits(&self) -> Rows {
        let by_least = Rows::grouped(self.orbit_of.len(), || self.orbit_of.iter().copied().zip(0..));
        by_least.iter().filter(|orbit| !orbit.is_empty()).map(|orbit| orbit.iter().copied()).collect()
    }

    /// How many vertices the witness would mention.
    pub fn witness_size(&self) -> usize {
        self.generators.iter().map(|generator| 2 * generator.len()).sum()
    }

    /// The proof that the group is at least this large.
    pub fn witness(&self) -> Automorphisms {
        let generators = self
            .generators
            .iter()
            .map(|generator| generator.iter().flat_map(|&(vertex, image)| [vertex, image]));
        Automorphisms { base: self.base.clone(), generators: generators.collect() }
    }
}

/// The image in `second` of each vertex of `first`, if the graphs are isomorphic.
pub fn isomorphism(first: &Graph, second: &Graph, budget: &mut Budget) -> Result<Option<Vec<Vertex>>, Spent> {
    let shape = |graph: &Graph| {
        (graph.is_directed(), graph.arcs().iter().map(<[_]>::len).sorted_unstable().collect_vec())
    };
    if shape(first) != shape(second) {
        return Ok(None);
    }
    let guide = Guide::follow(&mut Search::new(first, budget)?, budget)?;
    let attempt = |generators: &[Generator], budget: &mut Budget| {
        let mut search = Search::new(second, budget)?;
        if search.begins_like(&guide) {
            search.matching(&guide, 0, None, generators, budget)
        } else {
            Ok(None)
        }
    };
    // Only a search that fails again and again gains from knowing the symmetries of the second graph.
    let allowance = 100_000 + 4 * budget.used();
    match budget.attempt(allowance, |budget| attempt(&[], budget))? {
        Some(outcome) => Ok(outcome),
        None => attempt(&automorphisms(second, budget)?.generators, budget),
    }
}
