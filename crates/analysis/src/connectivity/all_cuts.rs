//! All the smallest vertex cuts.

use alcuin_graph::{Graph, Rows, Vertex};
use foldhash::HashSet;

use super::fan::Fan;
use super::shuffled;
use crate::blocks::Blocks;
use crate::{Budget, Spent};

/// Hands each cut of `size` vertices to `visit`, once, sorted, where `size` is the vertex connectivity.
///
/// Going through the vertices in any order, some vertex is the first on its side of a cut, and the cut then
/// limits its paths to those before it. So the cuts are the bottlenecks of the same local flows that found the
/// connectivity.
pub fn minimum_cuts(
    graph: &Graph,
    blocks: &Blocks,
    size: usize,
    memory: u64,
    budget: &mut Budget,
    mut visit: impl FnMut(&[Vertex]),
) -> Result<(), Spent> {
    match size {
        _ if size + 1 >= graph.vertex_count() => return Ok(()),
        0 => visit(&[]),
        1 if !graph.is_directed() => blocks.cut_vertices.iter().for_each(|&vertex| visit(&[vertex])),
        _ => {
            let mut known = HashSet::default();
            return search(graph, size, budget, &mut |cut| {
                if !known.contains(cut) {
                    visit(cut);
                    known.insert(Box::<[Vertex]>::from(cut));
                }
                if (known.len() * (64 + 4 * size)) as u64 > memory { Err(Spent) } else { Ok(()) }
            });
        }
    }
    Ok(())
}

fn search(
    graph: &Graph,
    size: usize,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&[Vertex]) -> Result<(), Spent>,
) -> Result<(), Spent> {
    budget.spend(4 * graph.arcs().items().len())?;
    let reversed = graph.is_directed().then(|| graph.simple_arcs().transposed());
    let sides: Vec<&Rows> = std::iter::once(graph.simple_arcs()).chain(&reversed).collect();
    let order = shuffled(graph.arcs());
    let (first, later) = order.split_at(size + 1);
    for (arcs, into) in sides.iter().zip(sides.iter().rev()) {
        let mut fan = Fan::new(arcs);
        for (index, &from) in first.iter().enumerate() {
            for &to in first[..index].iter().filter(|to| !arcs[from].contains(to)) {
                fan.set_targets(&into[to], true);
                fan.bottlenecks(from, size, budget, visit)?;
                fan.set_targets(&into[to], false);
            }
        }
        fan.set_targets(first, true);
        for &from in later {
            fan.bottlenecks(from, size, budget, visit)?;
            fan.set_targets(&[from], true);
        }
    }
    Ok(())
}
