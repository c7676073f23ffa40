//! Isomorphisms, by trying each image for each vertex.

use alcuin_graph::{Budget, Rows, Spent, Vertex};
use itertools::Itertools;

use super::bits::{Set, Worked, count_of, members, small_order};
use crate::{Claim, Judge};

struct Mapper<'a> {
    from: &'a Judge<'a>,
    to: &'a Judge<'a>,
    /// The images of the first vertices.
    image: Vec<Vertex>,
    enough: u64,
    count: u64,
    /// For each vertex, where any mapping has put it.
    images: Vec<Set>,
}

impl<'a> Mapper<'a> {
    fn run(from: &'a Judge, to: &'a Judge, enough: u64, budget: &mut Budget) -> Result<Self, Spent> {
        let mut mapper =
            Self { from, to, image: Vec::new(), enough, count: 0, images: vec![0; small_order(from)?] };
        mapper.extend(budget)?;
        Ok(mapper)
    }

    fn extend(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        if self.image.len() == self.from.order() {
            self.count += 1;
            for (images, &image) in self.images.iter_mut().zip(&self.image) {
                *images |= 1 << image;
            }
            return Ok(());
        }
        for candidate in self.to.graph.vertices() {
            budget.spend(8 + 4 * self.image.len())?;
            if self.count < self.enough && !self.image.contains(&candidate) {
                self.image.push(candidate);
                if self.keeps_arcs_of_last() {
                    self.extend(budget)?;
                }
                self.image.pop();
            }
        }
        Ok(())
    }

    fn keeps_arcs_of_last(&self) -> bool {
        let last = self.image.len() - 1;
        let keeps = |a: usize, b: usize| {
            self.from.multiplicity(a as Vertex, b as Vertex)
                == self.to.multiplicity(self.image[a], self.image[b])
        };
        self.from.graph.arcs().degree(last as Vertex) == self.to.graph.arcs().degree(self.image[last])
            && (0..=last).rev().all(|other| keeps(last, other) && keeps(other, last))
    }
}

/// Whether the graphs are the same but for their names.
pub fn are_isomorphic(first: &Judge, second: &Judge, budget: &mut Budget) -> Result<bool, Spent> {
    let are_alike =
        first.order() == second.order() && first.graph.is_directed() == second.graph.is_directed();
    Ok(are_alike && Mapper::run(first, second, 1, budget)?.count > 0)
}

pub(super) fn automorphisms(judge: &Judge, budget: &mut Budget) -> Worked {
    let Mapper { count, images, .. } = Mapper::run(judge, judge, u64::MAX, budget)?;
    let orbits: Rows =
        images.into_iter().unique().map(|orbit| members(orbit).map(|vertex| vertex as Vertex)).collect();
    Ok(vec![("symmetry.automorphisms", count_of(count)), ("symmetry.orbits", Claim::Sets(orbits))])
}
