//! Makes a level of a warehouse, whose designer can take its crates and inner walls away.

use std::collections::BTreeSet;
use std::sync::Arc;

use alcuin_family::design::{Drawing, Element, Motion, Spot};
use alcuin_family::{Design, Instance, Wording};
use alcuin_puzzle::scene::{Outline, cell_name};
use alcuin_puzzle::{Rules, erase};
use itertools::Itertools;

use crate::cells::{MOST_WORDS, room};
use crate::expert::Keeper;
use crate::rules::Sokoban;
use crate::warehouse::Warehouse;

pub(crate) struct Level {
    pub(crate) counts_pushes: bool,
}

impl Design for Level {
    fn redrawn(&self, drawing: &Drawing) -> Result<Instance, String> {
        Ok(instance(String::new(), warehouse(drawing)?, self.counts_pushes))
    }

    fn elements(&self, drawing: &Drawing, solution: &[String]) -> Vec<Element> {
        let mut elements = Vec::new();
        let homes = homes(drawing, solution);
        // A lone crate is the target.
        for &(start, home) in homes.iter().filter(|_| homes.len() > 1) {
            elements.push(crate_with_goal(drawing, start, home));
        }
        let floor = warehouse(drawing).map_or(Vec::new(), |warehouse| warehouse.cells);
        let beside = |&(row, column): &(usize, usize)| {
            let [column, row] = [column as u32, row as u32];
            [
                [row.wrapping_sub(1), column],
                [row + 1, column],
                [row, column.wrapping_sub(1)],
                [row, column + 1],
            ]
        };
        for [row, column] in floor.iter().flat_map(beside).collect::<BTreeSet<_>>() {
            let spot = [column, row];
            let removal = vec![(spot, '-')];
            if drawing.at(spot) == Some('#') && warehouse(&drawing.edited(&removal)).is_ok() {
                elements.push(Element::wall(format!("wall {}", cell_name(spot)), spot, removal));
            }
        }
        elements
    }
}

fn warehouse(drawing: &Drawing) -> Result<Warehouse, String> {
    Warehouse::new(&drawing.rows().collect_vec())
}

fn spots(drawing: &Drawing, symbols: &str) -> Vec<Spot> {
    drawing.symbols().filter(|&(_, symbol)| symbols.contains(symbol)).map(|(spot, _)| spot).collect()
}

/// Each crate with its goal: the one that it stands on, or that the solution takes it to, or else the nearest free one.
fn homes(drawing: &Drawing, solution: &[String]) -> Vec<(Spot, Spot)> {
    let starts = spots(drawing, "$*");
    let mut places = starts.clone();
    for state in solution {
        let now = spots(&Drawing::new(state, '/'), "$*");
        let arrived = now.iter().find(|spot| !places.contains(spot));
        if let Some((place, &arrived)) = places.iter_mut().find(|place| !now.contains(place)).zip(arrived) {
            *place = arrived;
        }
    }
    let mut free = spots(drawing, ".+");
    let home = |(start, end): (Spot, Spot)| {
        if drawing.at(start) == Some('*') {
            return (start, start);
        }
        let distance = |goal: &&Spot| goal[0].abs_diff(start[0]) + goal[1].abs_diff(start[1]);
        let nearest = free.iter().position_min_by_key(distance).filter(|_| solution.is_empty());
        (start, nearest.map_or(end, |index| free.remove(index)))
    };
    starts.into_iter().zip(places).map(home).collect()
}

fn crate_with_goal(drawing: &Drawing, start: Spot, home: Spot) -> Element {
    let without_goal = match drawing.at(home) {
        Some('+') => '@',
        Some('*') => '$',
        _ => '-',
    };
    let (name, motion) = if start == home {
        (format!("crate {}", cell_name(start)), Motion::Possible(vec![(start, '#')]))
    } else {
        (format!("crate {} (goal {})", cell_name(start), cell_name(home)), Motion::Needed)
    };
    let outline = Outline::Slab(start.map(f64::from), [0.8; 2]);
    Element { name, outline, removal: vec![(home, without_goal), (start, '-')], motion }
}

pub(crate) fn instance(title: String, warehouse: Warehouse, counts_pushes: bool) -> Instance {
    let warehouse = Arc::new(warehouse);
    let rules = rules(&warehouse, counts_pushes);
    let move_noun = if counts_pushes { "push" } else { "move" };
    let wording = Wording { move_noun, names_are_directions: true };
    Instance::reachable(title, rules)
        .with_wording(wording)
        .with_design(Level { counts_pushes })
        .with_expert(Keeper { warehouse, counts_pushes })
}

pub(crate) fn rules(warehouse: &Arc<Warehouse>, counts_pushes: bool) -> Arc<dyn Rules> {
    match warehouse.cells.len() {
        cells if cells <= room(1) => erase(Sokoban::<1>::new(warehouse.clone(), counts_pushes)),
        cells if cells <= room(2) => erase(Sokoban::<2>::new(warehouse.clone(), counts_pushes)),
        cells if cells <= room(6) => erase(Sokoban::<6>::new(warehouse.clone(), counts_pushes)),
        _ => erase(Sokoban::<MOST_WORDS>::new(warehouse.clone(), counts_pushes)),
    }
}
