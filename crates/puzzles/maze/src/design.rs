//! Makes a level of a drawn maze, whose designer can take its inner walls away.

use std::sync::Arc;

use alcuin_family::design::{Drawing, Element, Motion, Spot};
use alcuin_family::{Backdrop, Design, Instance};
use alcuin_puzzle::erase_ranked;
use alcuin_puzzle::scene::Outline;
use itertools::Itertools;

use crate::expert::Guide;
use crate::junctions::Junctions;
use crate::plan::Plan;
use crate::reader;
use crate::rules::Maze;

pub(crate) struct Level {
    pub(crate) text: String,
    pub(crate) options: Options,
}

impl Design for Level {
    fn fixed_drawing(&self) -> Option<&str> {
        Some(&self.text)
    }

    fn redrawn(&self, drawing: &Drawing) -> Result<Instance, String> {
        Ok(instance(drawing.text(), reader::read(&drawing.text())?, self.options))
    }

    fn elements(&self, drawing: &Drawing, _: &[String]) -> Vec<Element> {
        let Ok(plan) = reader::read(&self.text) else { return Vec::new() };
        // The rows of the text that the reader keeps, in order.
        let is_blank = |row: &(u32, String)| row.1.trim().is_empty();
        let rows =
            (0..).zip(drawing.rows()).filter(|row| !row.1.trim_matches('\r').is_empty()).skip_while(is_blank);
        let rows = rows.map(|row| row.0).collect_vec();
        if plan.has_thin_walls {
            return fences(drawing, &rows[..2 * plan.rows as usize]);
        }
        let drawn = drawing.symbols().filter(|(_, symbol)| !symbol.is_whitespace());
        let indent = drawn.map(|([column, _], _)| column).min().unwrap_or(0);
        let block = |(y, x): (u32, u32)| {
            let spot = [indent + x, *rows.get(y as usize)?];
            let wall = Element::wall(format!("wall {x},{y}"), [x, y], vec![(spot, '.')]);
            matches!(drawing.at(spot)?, '#' | '█').then_some(wall)
        };
        // A wall at the edge is an element only if there is floor at the edge beside it.
        let is_edge = |y: u32, x: u32| x == 0 || y == 0 || x + 1 == plan.columns || y + 1 == plan.rows;
        let is_open =
            |y: u32, x: u32| y < plan.rows && x < plan.columns && plan.open[(y * plan.columns + x) as usize];
        let matters = |&(y, x): &(u32, u32)| {
            let beside = [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
            !is_edge(y, x) || beside.into_iter().any(|(y, x)| is_open(y, x) && is_edge(y, x))
        };
        (0..plan.rows).cartesian_product(0..plan.columns).filter(matters).filter_map(block).collect()
    }
}

/// The thin walls between cells. `rows` has the lines of the drawing but the last.
fn fences(drawing: &Drawing, rows: &[u32]) -> Vec<Element> {
    let posts = drawing.symbols().filter(|&(_, symbol)| symbol == '+').map(|([column, _], _)| column);
    let posts = posts.sorted().dedup().collect_vec();
    let mut fences = Vec::new();
    let mut add = |name: String, spots: Vec<Spot>, centre: [f64; 2], size: [f64; 2]| {
        let is_fence = |&spot: &Spot| matches!(drawing.at(spot), Some('-' | '|'));
        let removal = spots.into_iter().filter(is_fence).map(|spot| (spot, ' ')).collect_vec();
        if !removal.is_empty() {
            fences.push(Element {
                name,
                outline: Outline::Slab(centre, size),
                removal,
                motion: Motion::Fixed,
            });
        }
    };
    for (y, lines) in (0u32..).zip(rows.chunks_exact(2)) {
        for (x, sides) in (0u32..).zip(posts.windows(2)) {
            let [left, top] = [x, y].map(|line| f64::from(line) - 0.5);
            if y > 0 {
                let spots = (sides[0] + 1..sides[1]).map(|column| [column, lines[0]]).collect();
                add(format!("wall above {x},{y}"), spots, [x.into(), top], [0.9, 0.3]);
            }
            if x > 0 {
                add(
                    format!("wall left of {x},{y}"),
                    vec![[sides[0], lines[1]]],
                    [left, y.into()],
                    [0.3, 0.9],
                );
            }
        }
    }
    fences
}

/// How a maze is walked.
#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub(crate) diagonal: bool,
    pub(crate) by_junctions: bool,
}

pub(crate) fn instance(text: String, mut plan: Plan, options: Options) -> Instance {
    let Options { diagonal, by_junctions } = options;
    let title = format!("Maze, {}×{}", plan.rows, plan.columns);
    let has_start = plan.start.is_some();
    let backdrop = if plan.has_thin_walls { Backdrop::Plain } else { Backdrop::Walls };
    let correction = plan.is_wet.then_some("swamp and water, `S` and `W`, are no longer walls");
    plan.goals.sort_unstable();
    let plan = Arc::new(plan);
    let cells = Maze::new(plan.clone(), diagonal);
    let instance = if by_junctions {
        Instance::all(format!("{title}, by junctions"), erase_ranked(Junctions::new(cells)))
    } else {
        Instance::all(title, erase_ranked(cells)).on(backdrop).with_expert(Guide { plan, diagonal })
    };
    instance.with_start(has_start).with_correction(correction).with_design(Level { text, options })
}
