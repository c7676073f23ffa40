//! Dead-end filling, which takes a map of the whole maze.

use alcuin_graph::words::grouped;
use alcuin_graph::{Budget, Rows, Vertex};
use alcuin_puzzle::Dynamics;
use itertools::Itertools;

use super::outcome::{Outcome, Solved, Stop};
use super::{Task, Trace};
use crate::table::StateTable;

/// Fills every dead end, round after round, and walks through what is left by the fewest moves.
pub fn fill_dead_ends(task: &Task, trace: &mut Trace, budget: &mut Budget) -> Result<Outcome, Stop> {
    if task.rules.outline().dynamics != Dynamics::Reversible {
        return Err(Stop::Refused("dead ends can be filled only where every move can be taken back".into()));
    }
    trace.begin(&["round", "filled", "left open"]);
    let (table, neighbours, is_goal) = map(task, budget)?;
    let name = |&number: &Vertex| task.rules.name_state(table.states.get(number as usize));
    let (mut ways, mut is_filled) =
        (neighbours.iter().map(<[_]>::len).collect_vec(), vec![false; neighbours.len()]);
    let may_fill = |number: Vertex| number != 0 && !is_goal[number as usize];
    let mut ends =
        neighbours.vertices().filter(|&number| may_fill(number) && ways[number as usize] < 2).collect_vec();
    let mut open = neighbours.len();
    while !ends.is_empty() {
        open -= ends.len();
        trace.add(|round| {
            [
                round.to_string(),
                ends.chunks(8).take(20).map(|line| line.iter().map(name).join("  ")).join("\n"),
                grouped(open),
            ]
        });
        ends.iter().for_each(|&number| is_filled[number as usize] = true);
        let mut is_now_an_end = |&other: &Vertex| {
            ways[other as usize] -= 1;
            ways[other as usize] == 1 && may_fill(other) && !is_filled[other as usize]
        };
        ends =
            ends.iter().flat_map(|&number| &neighbours[number]).copied().filter(&mut is_now_an_end).collect();
    }
    // States are numbered breadth-first, so the least goal is a nearest, and the least neighbour is a step back.
    let Some(goal) = is_goal.iter().position(|&is_goal| is_goal) else { return Ok(Outcome::Exhausted) };
    let back = |&number: &Vertex| {
        neighbours[number]
            .iter()
            .copied()
            .filter(|&other| !is_filled[other as usize])
            .min()
            .filter(|_| number != 0)
    };
    let trail = std::iter::successors(Some(goal as Vertex), back).take(neighbours.len());
    let mut states = trail.map(|number| table.states.get(number as usize).to_vec()).collect_vec();
    states.reverse();
    if open > states.len() {
        trace.add(|_| {
            ["end".into(), "loops or other goals remain, so the shortest way is taken".into(), grouped(open)]
        });
    }
    Ok(Outcome::Solved(Solved::one(task.route_through(&states)?, !task.has_costs())))
}

/// All that the start can reach: the states, the neighbours of each, and whether it is a goal.
fn map(task: &Task, budget: &mut Budget) -> Result<(StateTable, Rows, Vec<bool>), Stop> {
    let (mut walker, mut table) = (task.walker()?, StateTable::new(task.rules.outline().width));
    let (mut neighbours, mut is_goal) = (Rows::default(), Vec::new());
    table.add(&task.start);
    while is_goal.len() < table.states.len() {
        let own = is_goal.len() as Vertex;
        is_goal.push(walker.visit(table.states.get(own as usize))?);
        budget.spend(walker.work())?;
        task.require_memory(
            table.bytes() + 8 * neighbours.items().len() + 24 * is_goal.len(),
            neighbours.items().len(),
        )?;
        neighbours.push_row(
            walker.moves().map(|(next, _)| table.add(next).0).filter(|&other| other != own).sorted().dedup(),
        );
    }
    Ok((table, neighbours, is_goal))
}
