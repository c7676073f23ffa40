//! Looks for a way of fixing vertices that leaves the same traces as a given one, and so maps arcs to arcs.

use alcuin_graph::{Graph, Vertex};
use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::partition::Partition;
use crate::{Budget, Spent};

/// An automorphism, as the vertices that it moves with their images.
pub(super) type Generator = Vec<(Vertex, Vertex)>;

/// One way down to a partition of single vertices.
pub(super) struct Guide<'a> {
    graph: &'a Graph,
    root_trace: Vec<u32>,
    /// The vertices that were fixed.
    pub(super) base: Vec<Vertex>,
    levels: Vec<Level>,
    leaf: Vec<Vertex>,
}

struct Level {
    cell: u32,
    /// The number of splits before the vertex was fixed.
    mark: usize,
    trace: Vec<u32>,
}

pub(super) struct Search<'a> {
    graph: &'a Graph,
    partition: Partition<'a>,
    root_trace: Vec<u32>,
}

fn recorded(partition: &mut Partition, budget: &mut Budget) -> Result<Vec<u32>, Spent> {
    let mut trace = Vec::new();
    let mut record = |event| {
        trace.push(event);
        true
    };
    partition.refine(&mut record, budget).map(|_| trace)
}

impl<'a> Guide<'a> {
    /// Fixes the least vertex of a cell again and again. It stays with the cells that the last one split, so that
    /// a wrong choice in a later search shows before it is multiplied by choices elsewhere.
    pub(super) fn follow(search: &mut Search<'a>, budget: &mut Budget) -> Result<Self, Spent> {
        let partition = &mut search.partition;
        let (mut base, mut levels) = (Vec::new(), Vec::<Level>::new());
        let (mut recent, mut settled) = (Vec::new(), 0);
        loop {
            while recent.pop_if(|cell| partition.cell(*cell).len() == 1).is_some() {}
            while partition.cell(settled).len() == 1 {
                settled += 1;
            }
            let cell = recent.last().copied().unwrap_or(settled);
            let Some(&vertex) = partition.cell(cell).iter().min() else { break };
            budget.spend(partition.cell(cell).len())?;
            let mark = partition.splits.len();
            partition.individualise(vertex);
            levels.push(Level { cell, mark, trace: recorded(partition, budget)? });
            base.push(vertex);
            recent.extend(partition.splits[mark..].iter().rev().map(|split| split.0));
        }
        Ok(Self {
            graph: search.graph,
            root_trace: search.root_trace.clone(),
            base,
            levels,
            leaf: partition.elements.clone(),
        })
    }
}

/// A level of the search: the vertex being tried, and once that has failed, the others.
struct Trial {
    mark: usize,
    vertex: Vertex,
    others: Option<Vec<Vertex>>,
}

impl<'a> Search<'a> {
    pub(super) fn new(graph: &'a Graph, budget: &mut Budget) -> Result<Self, Spent> {
        budget.spend(4 * graph.vertex_count())?;
        let mut partition = Partition::new(graph);
        Ok(Self { graph, root_trace: recorded(&mut partition, budget)?, partition })
    }

    pub(super) fn begins_like(&self, guide: &Guide) -> bool {
        self.root_trace == guide.root_trace
    }

    /// Goes back up the guide's own way, and returns the cell from which it chose at this depth, sorted.
    pub(super) fn back_to(&mut self, guide: &Guide, depth: usize) -> Vec<Vertex> {
        self.partition.undo(guide.levels[depth].mark);
        self.partition.cell(guide.levels[depth].cell).iter().copied().sorted_unstable().collect()
    }

    /// The image of each vertex of the guide's graph, if the partition can be completed to match the guide from
    /// this depth on, beginning with the vertex `only` if one is given. The partition is left as it was.
    pub(super) fn matching(
        &mut self,
        guide: &Guide,
        depth: usize,
        only: Option<Vertex>,
        generators: &[Generator],
        budget: &mut Budget,
    ) -> Result<Option<Vec<Vertex>>, Spent> {
        let first_mark = self.partition.splits.len();
        let mut trials: Vec<Trial> = Vec::new();
        let mut alive = true;
        loop {
            match guide.levels.get(depth + trials.len()) {
                None if alive => {
                    if let Some(image) = self.mapping(guide, budget)? {
                        self.partition.undo(first_mark);
                        return Ok(Some(image));
                    }
                    alive = false;
                    continue;
                }
                Some(level) if alive => {
                    let (cell, only) = (self.partition.cell(level.cell), only.filter(|_| trials.is_empty()));
                    budget.spend(if only.is_some() { 1 } else { cell.len() })?;
                    let vertex = only.or_else(|| cell.iter().copied().min()).unwrap_or(0);
                    trials.push(Trial {
                        mark: self.partition.splits.len(),
                        vertex,
                        others: only.map(|_| Vec::new()),
                    });
                }
                _ => {
                    let Some(mut trial) = trials.pop() else { return Ok(None) };
                    self.partition.undo(trial.mark);
                    let cell = self.partition.cell(guide.levels[depth + trials.len()].cell);
                    let others = match &mut trial.others {
                        Some(others) => others,
                        empty => empty.insert(unlike(cell, trial.vertex, &trials, generators, budget)?),
                    };
                    let Some(vertex) = others.pop() else { continue };
                    trials.push(Trial { vertex, ..trial });
                }
            }
            let level = depth + trials.len() - 1;
            let splits_after = guide.levels.get(level + 1).map_or(guide.leaf.len() - 1, |next| next.mark);
            let mut expected = guide.levels[level].trace.iter();
            self.partition.individualise(trials[trials.len() - 1].vertex);
            alive = self.partition.refine(&mut |event| expected.next() == Some(&event), budget)?
                && expected.next().is_none()
                && self.partition.splits.len() == splits_after;
        }
    }

    /// Traces are only hashes, so the mapping from the guide's leaf to this one is checked arc by arc.
    fn mapping(&self, guide: &Guide, budget: &mut Budget) -> Result<Option<Vec<Vertex>>, Spent> {
        let (ours, theirs) = (self.graph.arcs(), guide.graph.arcs());
        budget.spend(2 * (ours.len() + ours.items().len()))?;
        let (mut image, mut balance) = (vec![0; ours.len()], vec![0i32; ours.len()]);
        guide
            .leaf
            .iter()
            .zip(&self.partition.elements)
            .for_each(|(&vertex, &other)| image[vertex as usize] = other);
        let keeps_arcs = (0..).zip(&image).all(|(vertex, &other)| {
            theirs[vertex].iter().for_each(|&head| balance[image[head as usize] as usize] += 1);
            ours[other].iter().for_each(|&head| balance[head as usize] -= 1);
            theirs.degree(vertex) == ours.degree(other)
                && ours[other].iter().all(|&head| balance[head as usize] == 0)
        });
        Ok(keeps_arcs.then_some(image))
    }
}

/// One vertex from each orbit of a cell but that of `failed`, greatest first, under those generators that move
/// none of the vertices fixed in the trials above.
fn unlike(
    cell: &[Vertex],
    failed: Vertex,
    above: &[Trial],
    generators: &[Generator],
    budget: &mut Budget,
) -> Result<Vec<Vertex>, Spent> {
    budget.spend(4 * (cell.len() + above.len() + generators.iter().map(Vec::len).sum::<usize>()))?;
    let fixed: HashSet<Vertex> = above.iter().map(|trial| trial.vertex).collect();
    let mut images: HashMap<Vertex, Vec<Vertex>> = cell.iter().map(|&vertex| (vertex, Vec::new())).collect();
    for generator in
        generators.iter().filter(|generator| generator.iter().all(|(vertex, _)| !fixed.contains(vertex)))
    {
        generator.iter().for_each(|(vertex, image)| {
            images.get_mut(vertex).into_iter().for_each(|images| images.push(*image))
        });
    }
    let mut leaders = Vec::new();
    for leader in std::iter::once(failed).chain(cell.iter().copied().sorted_unstable()) {
        leaders.extend((leader != failed && images.contains_key(&leader)).then_some(leader));
        let mut pending = vec![leader];
        while let Some(vertex) = pending.pop() {
            pending.extend(images.remove(&vertex).into_iter().flatten());
        }
    }
    leaders.reverse();
    Ok(leaders)
}
