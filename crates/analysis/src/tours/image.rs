//! Naik's colouring arguments. The *image* of a graph under a colouring has a vertex for each colour.
//!
//! A tour has two edges at every vertex, so on the image it has twice as many at a colour as that has vertices.
//! If some colours have no edge among them, their neighbours must supply all of those. Where the neighbours are
//! too few, or have none to spare for the rest of the image, there is no tour. Unequal classes round a cyclic image
//! prove nothing of themselves.

use alcuin_graph::{Graph, Rows};
use itertools::Itertools;

use super::question::Question;
use super::{Obstruction, scatter};
use crate::breadth_first::BreadthFirst;
use crate::{Budget, Spent};

/// The image of the underlying graph.
pub struct Image {
    /// The vertices of each colour.
    pub classes: Rows,
    /// Each two colours that an edge joins, the smaller first, with the number of such edges.
    pub edges: Vec<([u32; 2], usize)>,
    adjacent: Rows,
}

/// Colours whose degrees cannot be balanced.
pub struct Imbalance {
    /// Colours with no edge among them. If there are none, the image is not connected.
    pub crowded: Vec<u32>,
    /// The colours to which they are joined.
    pub neighbours: Vec<u32>,
    /// What that proves about the graph.
    pub obstruction: Obstruction,
}

impl Image {
    /// The image under a colouring by the numbers below `colours`, each of which is used.
    pub fn new(graph: &Graph, colour_of: &[u32], colours: usize) -> Self {
        let ends = graph
            .underlying()
            .pairs()
            .filter(|(a, b)| a < b)
            .map(|(a, b)| [colour_of[a as usize], colour_of[b as usize]]);
        let edges = ends.counts_by(|[a, b]| [a.min(b), a.max(b)]).into_iter().sorted().collect_vec();
        Self {
            classes: Rows::grouped(colours, || colour_of.iter().copied().zip(0..)),
            adjacent: Rows::grouped(colours, || {
                edges.iter().flat_map(|&([a, b], _)| [(a, b), (b, a)].into_iter().dedup())
            }),
            edges,
        }
    }

    /// What the balance of degrees rules out, if anything.
    pub fn imbalance(
        &self,
        graph: &Graph,
        question: &Question,
        budget: &mut Budget,
    ) -> Result<Option<Imbalance>, Spent> {
        let pieces = BreadthFirst::spanning(&self.adjacent, None).trees().count();
        if pieces > 1 {
            return Ok(Some(Imbalance {
                crowded: Vec::new(),
                neighbours: Vec::new(),
                obstruction: Obstruction::Disconnected(pieces),
            }));
        }
        let neighbours = |set: &[u32]| {
            set.iter().flat_map(|&colour| &self.adjacent[colour]).copied().sorted().dedup().collect_vec()
        };
        for mut crowded in self.tight_sets(budget)? {
            budget.spend(graph.vertex_count() + graph.arcs().items().len())?;
            let near = neighbours(&crowded);
            crowded.retain(|colour| !near.contains(colour));
            let neighbours = neighbours(&crowded);
            let removed =
                neighbours.iter().flat_map(|&colour| &self.classes[colour]).copied().sorted().collect_vec();
            let members: usize = crowded.iter().map(|&colour| self.classes.degree(colour)).sum();
            // Only what the image itself shows counts: the rest of the graph is taken for one piece.
            let pieces = members + usize::from(members + removed.len() < graph.vertex_count());
            if pieces > question.most_pieces(&removed)
                && let Some(obstruction) = scatter::shatters(graph, question, removed)
            {
                return Ok(Some(Imbalance { crowded, neighbours, obstruction }));
            }
        }
        Ok(None)
    }

    /// Sends each colour's vertices to neighbouring colours, as many to each as it has itself. Returns the colours
    /// to which those left over could turn, and then those to which each colour could.
    fn tight_sets(&self, budget: &mut Budget) -> Result<Vec<Vec<u32>>, Spent> {
        let count = self.classes.len();
        let sizes = self.classes.iter().map(<[_]>::len).collect_vec();
        let (mut unsent, mut room, mut sent) = (sizes.clone(), sizes, vec![vec![0; count]; count]);
        // Senders are numbered by colour, and receivers after them.
        let both = self.adjacent.iter().map(|row| row.iter().map(|other| other + count as u32).collect_vec());
        let both: Rows = both.chain(self.adjacent.iter().map(<[_]>::to_vec)).collect();
        let mut reach = |roots: &[u32], sent: &[Vec<usize>]| {
            let mut search = BreadthFirst::new(2 * count);
            search.grow(&both, roots, |tail, head| {
                (tail as usize) < count || sent[head as usize][tail as usize - count] > 0
            });
            budget.spend(both.items().len()).map(|()| search)
        };
        let senders = |search: BreadthFirst| {
            search.order.into_iter().filter(|&node| (node as usize) < count).sorted().collect_vec()
        };
        let left_over = loop {
            let search =
                reach(&(0..count as u32).filter(|&colour| unsent[colour as usize] > 0).collect_vec(), &sent)?;
            let has_room =
                |&&node: &&u32| (node as usize).checked_sub(count).is_some_and(|colour| room[colour] > 0);
            let Some(&end) = search.order.iter().find(has_room) else { break senders(search) };
            let path = search.path_to(end).into_iter().map(|node| node as usize % count).collect_vec();
            let (first, last) = (path[0], path[path.len() - 1]);
            let amount = path[1..]
                .chunks_exact(2)
                .map(|back| sent[back[1]][back[0]])
                .fold(unsent[first].min(room[last]), usize::min);
            path.chunks_exact(2).for_each(|forth| sent[forth[0]][forth[1]] += amount);
            path[1..].chunks_exact(2).for_each(|back| sent[back[1]][back[0]] -= amount);
            (unsent[first], room[last]) = (unsent[first] - amount, room[last] - amount);
        };
        let each = (0..count as u32).map(|colour| reach(&[colour], &sent).map(senders));
        Ok(std::iter::once(Ok(left_over))
            .chain(each)
            .collect::<Result<Vec<_>, _>>()?
            .into_iter()
            .unique()
            .collect())
    }
}
