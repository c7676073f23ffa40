//! What a picture can pick out. Where a graph has none of it, the highlight says so.

use alcuin_analysis::Budget;
use alcuin_analysis::bipartite::{Bipartition, bipartition};
use alcuin_analysis::blocks::Blocks;
use alcuin_analysis::breadth_first::BreadthFirst;
use alcuin_analysis::paths::ShortestPaths;
use alcuin_analysis::planarity::{Planarity, planarity};
use alcuin_analysis::play::Play;
use alcuin_analysis::tours::{self, Method, Outcome, Question};
use alcuin_analysis::{colouring, connectivity, separators, symmetry};
use alcuin_graph::words::{counted, grouped, unknown};
use alcuin_graph::{Graph, NONE, Vertex};
use alcuin_render::palette::{BLUE, CLASSES, GREY, SCALE, VERMILION};
use alcuin_render::{Highlight, MOST_TEXTS};
use itertools::Itertools;

type Made = Result<Highlight, String>;
type Maker = fn(&Graph, &mut Budget) -> Made;

/// The steps for a highlight that was asked for.
const STEPS: u64 = 1_000_000_000;

pub(super) const ALL: [(&str, Maker); 12] = [
    ("solution", solution),
    ("paths", paths),
    ("distances", distances),
    ("play", play),
    ("tree", tree),
    ("cuts", cuts),
    ("separator", separator),
    ("colouring", colouring),
    ("kuratowski", kuratowski),
    ("tour", tour),
    ("twins", twins),
    ("labels", labels),
];

pub(super) fn named(graph: &Graph, name: &str) -> Made {
    let (_, make) = ALL
        .iter()
        .find(|entry| entry.0 == name)
        .ok_or_else(|| unknown("highlight", name, &ALL.map(|entry| entry.0)))?;
    make(graph, &mut Budget::steps(STEPS))
}

fn ends(graph: &Graph) -> Result<(Vertex, &[Vertex]), String> {
    graph
        .start()
        .zip(graph.goals())
        .ok_or_else(|| "this picture needs a start and a goal; give --from and --to".into())
}

pub(super) fn shortest_paths(graph: &Graph) -> Result<ShortestPaths<'_>, String> {
    let (start, goals) = ends(graph)?;
    ShortestPaths::new(graph, start, goals)
        .map_err(|_| "best solutions need costs of 0 or more; see --ignore-costs".into())
}

fn steps(walk: &[Vertex]) -> impl Iterator<Item = [Vertex; 2]> {
    walk.windows(2).map(|step| [step[0], step[1]])
}

/// An edge of the underlying graph may be an arc in either direction.
fn either_way(edges: impl Iterator<Item = [Vertex; 2]>) -> impl Iterator<Item = [Vertex; 2]> {
    edges.flat_map(|[a, b]| [[a, b], [b, a]])
}

fn solution(graph: &Graph, _: &mut Budget) -> Made {
    Ok(shortest_paths(graph)?.route().map_or(Highlight::saying("there is no solution"), |route| {
        Highlight::saying(counted(route.vertices.len() - 1, "move")).line(
            VERMILION,
            "a best solution",
            steps(&route.vertices),
        )
    }))
}

fn paths(graph: &Graph, _: &mut Budget) -> Made {
    let subgraph = shortest_paths(graph)?.subgraph();
    let remark = if subgraph.vertices.is_empty() { "there is no solution" } else { "" };
    Ok(Highlight::saying(remark).line(
        VERMILION,
        "on a best solution",
        subgraph.edges.iter().map(|edge| [edge.tail, edge.head]),
    ))
}

fn distances(graph: &Graph, _: &mut Budget) -> Made {
    let depths =
        BreadthFirst::from(graph.arcs(), &[graph.start().ok_or("distances need a start; give --from")?])
            .depths();
    let reached =
        || graph.vertices().map(|vertex| (vertex, depths[vertex as usize])).filter(|entry| entry.1 != NONE);
    let deepest = reached().map(|entry| entry.1).max().unwrap_or(0);
    let (band, mut highlight) = (deepest / SCALE.len() as u32 + 1, Highlight::saying("moves from the start"));
    highlight.notes = reached().map(|(vertex, depth)| (vertex, depth.to_string())).collect();
    Ok((0..).zip(SCALE).fold(highlight, |highlight, (index, colour)| {
        let range = [index * band, deepest.min((index + 1) * band - 1)].into_iter().dedup().join("–");
        highlight.fill(colour, range, reached().filter(|entry| entry.1 / band == index).map(|entry| entry.0))
    }))
}

fn play(graph: &Graph, _: &mut Budget) -> Made {
    let play = ends(graph).map(|(start, goals)| Play::new(graph, start, goals))?;
    let stuck = |&vertex: &Vertex| graph.arcs().degree(vertex) == 0;
    Ok(Highlight::default()
        .fill(CLASSES[0], "can still win", play.winning())
        .fill(CLASSES[1], "lost, with moves left", play.lost().filter(|vertex| !stuck(vertex)))
        .fill(VERMILION, "dead end", play.lost().filter(stuck)))
}

fn tree(graph: &Graph, _: &mut Budget) -> Made {
    Ok(Highlight::default().line(
        BLUE,
        "breadth-first spanning tree",
        either_way(BreadthFirst::spanning(graph.underlying(), graph.start()).edges()),
    ))
}

fn cuts(graph: &Graph, _: &mut Budget) -> Made {
    let blocks = Blocks::of(graph.underlying(), graph.start());
    let remark = if blocks.cut_vertices.is_empty() { "no cut vertex" } else { "" };
    Ok(Highlight::saying(remark).fill(CLASSES[1], "cut vertex", blocks.cut_vertices.iter().copied()).line(
        BLUE,
        "bridge",
        either_way(blocks.bridges(graph)),
    ))
}

/// A smallest set between the start and the goals, or without those a smallest vertex cut.
fn separator(graph: &Graph, budget: &mut Budget) -> Made {
    let mut best: Option<Vec<Vertex>> = None;
    match ends(graph) {
        Ok((start, goals)) => {
            let keep = |set: &[Vertex]| {
                best = best.take().filter(|best| best.len() <= set.len()).or(Some(set.to_vec()))
            };
            _ = separators::minimal_separators(graph, start, goals, &mut budget.part(20_000_000), keep);
        }
        Err(_) => {
            best = connectivity::vertex_connectivity(graph, &Blocks::of(graph.underlying(), None), budget)
                .cut
                .map(|cut| cut.cut)
        }
    }
    let Some(set) = best.filter(|set| !set.is_empty()) else {
        return Ok(Highlight::saying("no separator was found"));
    };
    let mut near = BreadthFirst::new(graph.vertex_count());
    near.grow(graph.arcs(), &set, |_, _| false);
    let root = graph
        .start()
        .filter(|start| !set.contains(start))
        .or(graph.vertices().find(|vertex| !set.contains(vertex)));
    let side = near.grow(graph.arcs(), root.as_slice(), |_, _| true).to_vec();
    Ok(Highlight::default().fill(VERMILION, "separator", set).fill(CLASSES[0], "on one side of it", side))
}

/// Each class has its number too, since there may be more of them than colours.
fn classes(mut highlight: Highlight, noun: &str, classes: Vec<Vec<Vertex>>) -> Highlight {
    highlight.notes = (1..)
        .zip(&classes)
        .flat_map(|(number, class)| class.iter().map(move |&vertex| (vertex, format!("#{number}"))))
        .collect();
    CLASSES.into_iter().enumerate().fold(highlight, |highlight, (index, colour)| {
        let more = if classes.len() > index + CLASSES.len() {
            format!(", #{}, …", index + 1 + CLASSES.len())
        } else {
            String::new()
        };
        highlight.fill(
            colour,
            format!("{noun} #{}{more}", index + 1),
            classes.iter().skip(index).step_by(CLASSES.len()).flatten().copied(),
        )
    })
}

fn colouring(graph: &Graph, budget: &mut Budget) -> Made {
    Ok(match bipartition(graph, &BreadthFirst::spanning(graph.underlying(), graph.start())) {
        Bipartition::Bipartite(colouring) => Highlight::saying("bipartite")
            .fill(CLASSES[0], "one side", graph.vertices())
            .fill(CLASSES[1], "the other", colouring.side),
        Bipartition::Odd(odd) if graph.loop_count() > 0 => {
            Highlight::saying("no colouring").line(VERMILION, "a loop", [[odd.cycle[0]; 2]])
        }
        Bipartition::Odd(odd) => {
            let found = colouring::chromatic(graph.underlying(), &mut budget.part(100_000_000)).classes;
            let cycle = either_way(odd.cycle.iter().copied().circular_tuple_windows().map(|(a, b)| [a, b]));
            classes(
                Highlight::saying(counted(found.len(), "colour")),
                "colour",
                found.iter().map(<[_]>::to_vec).collect(),
            )
            .line(VERMILION, "an odd cycle", cycle)
        }
    })
}

fn kuratowski(graph: &Graph, _: &mut Budget) -> Made {
    let Planarity::NonPlanar(found) = planarity(graph.underlying()) else {
        return Ok(Highlight::saying("it is planar"));
    };
    let joined = found.paths.iter().map(|path| [path[0], path[path.len() - 1]]).collect_vec();
    let (corners, first) = (joined.iter().flatten().copied().unique().collect_vec(), joined[0][0]);
    let is_k5 = corners.len() == 5;
    let across = corners
        .iter()
        .copied()
        .filter(|&other| {
            !is_k5 && joined.iter().any(|ends| *ends == [first, other] || *ends == [other, first])
        })
        .collect_vec();
    Ok(Highlight::saying(if is_k5 { "a subdivided K5" } else { "a subdivided K3,3" })
        .fill(CLASSES[0], if is_k5 { "its corners" } else { "three corners" }, corners)
        .fill(CLASSES[1], "the other three", across)
        .line(VERMILION, "its paths", either_way(found.paths.iter().flat_map(steps))))
}

/// A closed tour, or else an open one.
fn tour(graph: &Graph, budget: &mut Budget) -> Made {
    let (blocks, mut is_decided) = (Blocks::of(graph.underlying(), None), true);
    for (closed, meaning) in [(true, "a closed tour"), (false, "an open tour")] {
        match tours::find(
            graph,
            &blocks,
            &Question::new(closed),
            Method::Auto,
            &mut Vec::new(),
            &mut budget.share(2),
        ) {
            Ok(Outcome::Found(tour)) => {
                return Ok(Highlight::default().line(VERMILION, meaning, tour.steps()));
            }
            outcome => is_decided &= outcome.is_ok(),
        }
    }
    Ok(Highlight::saying(if is_decided { "there is no tour" } else { "no tour was found" }))
}

fn twins(graph: &Graph, _: &mut Budget) -> Made {
    let found = symmetry::twins(graph);
    let remark = if found.is_empty() {
        "there are no twins".into()
    } else {
        format!("{} of twins", counted(found.len(), "set"))
    };
    Ok(classes(Highlight::saying(remark), "twins", found))
}

fn labels(graph: &Graph, _: &mut Budget) -> Made {
    if !graph.has_labels() && !graph.has_costs() {
        return Err("its edges have no labels or costs to show".into());
    }
    let mut highlight = Highlight::saying(if graph.edge_count() > MOST_TEXTS {
        format!("{} edges are too many to label", grouped(graph.edge_count()))
    } else {
        String::new()
    });
    highlight.shows_labels = true;
    Ok(highlight)
}

/// For a picture of `larger`: what of it `graph` lacks.
pub(super) fn forbidden(graph: &Graph, larger: &Graph) -> Made {
    let mut own = vec![None; larger.vertex_count()];
    for vertex in graph.vertices() {
        own[larger
            .find(&graph.name(vertex))
            .map_err(|error| format!("--over needs a graph with all its states, but {error}"))?
            as usize] = Some(vertex);
    }
    let is_allowed = |&(tail, head): &(Vertex, Vertex)| {
        own[tail as usize]
            .zip(own[head as usize])
            .is_some_and(|(tail, head)| graph.arcs()[tail].contains(&head))
    };
    Ok(Highlight::default()
        .fill(GREY, "forbidden state", larger.vertices().filter(|&vertex| own[vertex as usize].is_none()))
        .dashes(
            VERMILION,
            "forbidden move",
            larger.arcs().pairs().filter(|arc| !is_allowed(arc)).map(Into::into),
        ))
}
