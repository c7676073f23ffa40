//! Vandermonde's construction, as Naik tells it.
//!
//! Each move is made on four lists at once: its own, and its images under the quarter-turns of a square board or
//! the reflections of an oblong one. That is a tour of a quarter as many *orbits*. The four lists link up into
//! symmetric circuits, and an exchange of edges then makes one tour of those.

use alcuin_analysis::tours::{Question, cycles, follow, merge, relink};
use alcuin_family::Constructed;
use alcuin_family::words::counted;
use alcuin_graph::{Graph, NONE, Vertex};
use itertools::Itertools;

use super::rectangle::search;

/// How often to begin again, with the orbits in another order, if the circuits cannot be joined.
const TRIES: u32 = 32;

pub(super) fn build(graph: &Graph, _closed: bool) -> Result<Option<Constructed>, String> {
    let [rows, columns] = super::rectangle(graph)?;
    if rows % 2 == 1 || columns % 2 == 1 || rows.min(columns) < 6 {
        return Err("it needs even sides of at least 6, so that each cell has four images".into());
    }
    let images = |vertex: Vertex| {
        let (row, column) = (vertex / columns, vertex % columns);
        let (up, back) = (rows - 1 - row, columns - 1 - column);
        let [second, fourth] =
            if rows == columns { [[column, up], [back, row]] } else { [[row, back], [up, column]] };
        [[row, column], second, [up, back], fourth].map(|[row, column]| row * columns + column)
    };
    let neighbours = graph.arcs().clone().sorted();
    let mut leaders =
        graph.vertices().filter(|&vertex| images(vertex).into_iter().min() == Some(vertex)).collect_vec();
    for _ in 0..TRIES {
        let Some(list) = first_list(graph, &leaders, images) else { break };
        let mut links = vec![[NONE; 2]; graph.vertex_count()];
        for (a, b) in list.iter().tuple_windows().flat_map(|(&a, &b)| images(a).into_iter().zip(images(b))) {
            relink(&mut links, a, NONE, b);
            relink(&mut links, b, NONE, a);
        }
        let (circuits, exchanges) = (cycles(&links), merge(&neighbours, &mut links));
        let vertices = follow(&links, 0).collect_vec();
        if vertices.len() == graph.vertex_count() {
            let named = |image: usize| {
                list[..leaders.len()]
                    .iter()
                    .take(64)
                    .map(|&vertex| graph.name(images(vertex)[image]))
                    .join(", ")
            };
            let more = if leaders.len() > 64 { ", …" } else { "" };
            let mut trace =
                (0..4).map(|image| format!("list {}: {}{more}", image + 1, named(image))).collect_vec();
            trace.push(format!(
                "the lists link up into {} of {}",
                counted(circuits.len(), "circuit"),
                counted(circuits.degree(0), "cell")
            ));
            trace.extend(exchanges.iter().map(|walk| {
                let edges = walk
                    .iter()
                    .circular_tuple_windows()
                    .map(|(&a, &b)| format!("{}–{}", graph.name(a), graph.name(b)));
                format!(
                    "{} give way to {}",
                    edges.clone().step_by(2).join(" and "),
                    edges.skip(1).step_by(2).join(" and ")
                )
            }));
            return Ok(Some(Constructed { vertices, closed: true, trace, circuits }));
        }
        leaders.rotate_left(1);
    }
    Err("no symmetric lists were found that join into one tour".into())
}

/// A path with one cell of each orbit, and then one more move, into the first orbit again.
fn first_list(
    graph: &Graph,
    leaders: &[Vertex],
    images: impl Fn(Vertex) -> [Vertex; 4],
) -> Option<Vec<Vertex>> {
    let mut orbit = vec![0; graph.vertex_count()];
    (0..).zip(leaders).for_each(|(index, &leader)| {
        images(leader).into_iter().for_each(|image| orbit[image as usize] = index)
    });
    let moves = graph.edges().map(|edge| (orbit[edge.tail as usize], orbit[edge.head as usize]));
    let order = search(&Graph::undirected(leaders.len(), moves), &Question::new(true))?;
    let mut list = vec![leaders[order[0] as usize]];
    for &next in order[1..].iter().chain(&order[..1]) {
        list.push(*graph.arcs()[list[list.len() - 1]].iter().find(|&&head| orbit[head as usize] == next)?);
    }
    Some(list)
}
