//! Highlights of ways through a graph, and of the methods that find them.

use alcuin_analysis::Budget;
use alcuin_analysis::blocks::Blocks;
use alcuin_analysis::breadth_first::BreadthFirst;
use alcuin_analysis::depth_first::DepthFirst;
use alcuin_analysis::paths::ShortestPaths;
use alcuin_analysis::play::Play;
use alcuin_analysis::tours::{self, Method, Outcome, Question};
use alcuin_graph::Setting::{IgnoreCosts, Start};
use alcuin_graph::words::counted;
use alcuin_graph::{Graph, NONE, Vertex};
use alcuin_render::{Highlight, Ink, short_cost};
use alcuin_source::Built;
use alcuin_witness::Tour;
use itertools::Itertools;

use super::parts::{Made, either_way, ends, shaded, steps, visit_numbers};
use crate::constructed::known_to_family;

pub(crate) fn shortest_paths(graph: &Graph) -> Result<ShortestPaths<'_>, String> {
    let (start, goals) = ends(graph)?;
    ShortestPaths::new(graph, start, goals)
        .map_err(|_| format!("best solutions need costs of 0 or more; see {IgnoreCosts}"))
}

pub(super) fn solution(Built { graph, about, .. }: &Built, _: &mut Budget) -> Made {
    let paths = shortest_paths(graph)?;
    let Some(route) = paths.route() else {
        return Ok(Highlight::saying("there is no solution"));
    };
    let mut length = about.wording.moves(route.vertices.len() - 1);
    if let Some(&goal) = route.vertices.last().filter(|_| graph.has_costs()) {
        length += &format!(" at a cost of {}", short_cost(paths.cost(goal)));
    }
    Ok(Highlight::saying(length).line(Ink::ROUTE, "a best solution", steps(&route.vertices)))
}

pub(super) fn paths(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    let subgraph = shortest_paths(graph)?.subgraph();
    let remark = if subgraph.vertices.is_empty() { "there is no solution" } else { "" };
    let edges = subgraph.edges.iter().map(|edge| [edge.tail, edge.head]);
    Ok(Highlight::saying(remark).line(Ink::ROUTE, "on a best solution", edges))
}

pub(super) fn distances(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    let start = graph.start().ok_or_else(|| format!("distances need a start; give {Start}"))?;
    let depths = BreadthFirst::from(graph.arcs(), &[start]).depths();
    let reached = (0..).zip(&depths).filter(|&(_, &depth)| depth != NONE);
    let notes = reached.map(|(vertex, depth)| (vertex, depth.to_string()));
    let meaning = |range: String| if range == "1" { "1 move".into() } else { format!("{range} moves") };
    Ok(Highlight::saying("moves from the start")
        .and(shaded(&depths, meaning))
        .note("moves from the start", notes))
}

/// The labels as they stand when the search stops: at the nearest goal, or else when all is reached.
pub(super) fn dijkstra(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    let start = graph.start().ok_or_else(|| format!("Dijkstra's labels need a start; give {Start}"))?;
    let paths = ShortestPaths::new(graph, start, graph.goals().unwrap_or_default())
        .map_err(|_| format!("Dijkstra's labels need costs of 0 or more; see {IgnoreCosts}"))?;
    let labels = paths.settled.iter().map(|&vertex| (vertex, short_cost(paths.cost(vertex))));
    let tree = paths.settled.iter().filter_map(|&vertex| Some([paths.previous(vertex)?, vertex]));
    let highlight = Highlight::saying("Dijkstra's labels").note("least cost from the start", labels);
    Ok(highlight.line(Ink::TREE, "the edge that gave a label", tree))
}

pub(super) fn play(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    let play = ends(graph).map(|(start, goals)| Play::new(graph, start, goals))?;
    let stuck = |&vertex: &Vertex| graph.arcs().degree(vertex) == 0;
    Ok(Highlight::default()
        .fill(Ink::Fill(0), "can still win", play.winning())
        .fill(Ink::Fill(1), "lost, with moves left", play.lost().filter(|vertex| !stuck(vertex)))
        .fill(Ink::Fill(4), "dead end", play.lost().filter(stuck)))
}

pub(super) fn tree(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    let tree = BreadthFirst::spanning(graph.underlying(), graph.start());
    Ok(Highlight::default().line(Ink::TREE, tree_of(graph, "breadth-first"), either_way(graph, tree.edges())))
}

pub(super) fn depth_first(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    let tree = DepthFirst::spanning(graph.underlying(), graph.start());
    Ok(visit_numbers(&tree.vertex_at).line(
        Ink::TREE,
        tree_of(graph, "depth-first"),
        either_way(graph, tree.edges()),
    ))
}

fn tree_of(graph: &Graph, order: &str) -> String {
    format!("{order} spanning tree{}", if graph.is_directed() { ", directions aside" } else { "" })
}

pub(super) fn wall(built: &Built, budget: &mut Budget) -> Made {
    let graph = &built.graph;
    let no_maze = || "only the cells of a whole maze have a wall to follow".to_owned();
    let instance =
        built.instance.as_ref().filter(|instance| instance.rules().is_some()).ok_or_else(no_maze)?;
    let (start, goals) = ends(graph)?;
    let goal_names = goals.iter().map(|&goal| graph.name(goal)).collect_vec();
    let task =
        instance.pose(Some(&graph.name(start)), &goal_names, built.about.memory).map_err(|_| no_maze())?.task;
    let states = built.expert().wall_walk(&task, budget).ok_or_else(no_maze)?;
    let walk = states.iter().map(|state| graph.find(&task.rules.name_state(state)));
    let walk: Vec<_> = walk.try_collect().map_err(|_| no_maze())?;
    let length = counted(walk.len() - 1, "step");
    let is_out = walk.last().is_some_and(|last| goals.contains(last));
    let remark = if is_out { length } else { format!("the wall leads back after {length}") };
    let mut highlight = Highlight::saying(remark).trail(Ink::ROUTE, "with the left hand on the wall", &walk);
    highlight.hides_edges = true;
    Ok(highlight)
}

/// Each round fills every vertex, but the start and the goals, that has one way out or none.
pub(super) fn filling(Built { graph, .. }: &Built, _: &mut Budget) -> Made {
    let (start, goals) = ends(graph)?;
    if graph.is_directed() {
        return Err("dead ends can be filled only where every move can be taken back".into());
    }
    let edges = graph.underlying();
    let may_fill = |vertex: Vertex| vertex != start && goals.binary_search(&vertex).is_err();
    let mut ways = graph.vertices().map(|vertex| edges.degree(vertex)).collect_vec();
    let mut rounds = vec![NONE; graph.vertex_count()];
    let mut filled =
        graph.vertices().filter(|&vertex| may_fill(vertex) && ways[vertex as usize] < 2).collect_vec();
    for &vertex in &filled {
        rounds[vertex as usize] = 1;
    }
    let mut next = 0;
    while let Some(&vertex) = filled.get(next) {
        next += 1;
        for &other in &edges[vertex] {
            ways[other as usize] -= 1;
            if ways[other as usize] == 1 && may_fill(other) && rounds[other as usize] == NONE {
                rounds[other as usize] = rounds[vertex as usize] + 1;
                filled.push(other);
            }
        }
    }
    let remark = format!("dead ends filled, {} left", counted(graph.vertex_count() - filled.len(), "vertex"));
    Ok(Highlight::saying(remark).and(shaded(&rounds, |range| format!("filled in round {range}"))))
}

pub(super) fn tour(built: &Built, budget: &mut Budget) -> Made {
    Ok(find_tour(built, budget).map_or_else(Highlight::saying, |tour| {
        let meaning = if tour.closed { "a closed tour" } else { "an open tour" };
        Highlight::default().line(Ink::ROUTE, meaning, tour.steps())
    }))
}

pub(super) fn visits(built: &Built, budget: &mut Budget) -> Made {
    Ok(find_tour(built, budget).map_or_else(Highlight::saying, |tour| visit_numbers(&tour.vertices)))
}

/// A closed tour, or else an open one, or else why there is none. It begins at the start if it can.
fn find_tour(built: &Built, budget: &mut Budget) -> Result<Tour, &'static str> {
    let graph = &*built.graph;
    let mut tour = any_tour(built, budget)?;
    let place = tour.vertices.iter().position(|&vertex| Some(vertex) == graph.start()).unwrap_or(0);
    if tour.closed {
        tour.vertices.rotate_left(place);
    } else if place > 0 {
        let mut question = Question::new(false);
        question.ends.first = graph.start();
        let blocks = Blocks::of(graph.underlying(), None);
        if let Ok(Outcome::Found(found)) =
            tours::find(graph, &blocks, &question, Method::Auto, &mut Vec::new(), budget)
        {
            tour = found;
        }
    }
    Ok(tour)
}

fn any_tour(built: &Built, budget: &mut Budget) -> Result<Tour, &'static str> {
    let graph = &*built.graph;
    let blocks = Blocks::of(graph.underlying(), None);
    let mut known = known_to_family(built);
    let mut is_decided = true;
    for closed in [true, false] {
        if let Some(tour) = known.take_if(|known| known.closed == closed) {
            return Ok(tour);
        }
        match tours::find(
            graph,
            &blocks,
            &Question::new(closed),
            Method::Auto,
            &mut Vec::new(),
            &mut budget.share(2),
        ) {
            Ok(Outcome::Found(tour)) => return Ok(tour),
            outcome => is_decided &= outcome.is_ok(),
        }
    }
    Err(if is_decided { "there is no tour" } else { "no tour was found" })
}
