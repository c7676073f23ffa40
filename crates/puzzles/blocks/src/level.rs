//! A level as it is drawn and ruled, and the elements that it is made of.

use std::sync::Arc;

use alcuin_family::design::{Drawing, Element, Motion};
use alcuin_family::{Design, Expert, Instance, Rules, Typed};
use alcuin_puzzle::erase;
use alcuin_puzzle::scene::{Outline, cell_name};
use itertools::Itertools;

use crate::rules::{Blocks, Metric};
use crate::tray::{Freedom, Sketch, Tray};

#[derive(Clone)]
pub(crate) struct Level {
    pub(crate) title: String,
    pub(crate) sketch: Sketch,
    /// A block that is not listed goes any way.
    pub(crate) freedoms: Vec<(char, Freedom)>,
    /// Each target, with the cell to which its first cell must come.
    pub(crate) goals: Vec<(char, usize)>,
    pub(crate) metric: Metric,
}

impl Level {
    /// An error says that a target cannot lie at its exit.
    pub(crate) fn instance(self) -> Result<Instance, String> {
        let counted = match self.metric {
            Metric::Piece => "a move takes a block along any path",
            Metric::Slide => "a move is a straight slide",
            Metric::Step => "a move is a step of one cell",
        };
        let instance = Instance::reachable(format!("{}; {counted}", self.title), self.rules(&[])?);
        Ok(instance.with_expert(self.clone()).with_design(self))
    }

    pub(crate) fn freedom(&self, letter: char) -> Freedom {
        self.freedoms.iter().find(|entry| entry.0 == letter).map_or(Freedom::Any, |entry| entry.1)
    }

    /// The blocks with these letters are not taken for any other.
    fn rules(&self, distinct: &[char]) -> Result<Arc<dyn Rules>, String> {
        let tray = Tray::new(self.sketch.clone(), |letter| self.freedom(letter), &self.goals, distinct)?;
        Ok(match (tray.sketch.rows * tray.sketch.columns, tray.words) {
            (..=64, 1) => erase(Blocks::<u64, 1>::new(tray, self.metric)),
            (_, ..=2) => erase(Blocks::<u128, 2>::new(tray, self.metric)),
            _ => erase(Blocks::<u128, 15>::new(tray, self.metric)),
        })
    }

    /// The cells that the targets must end on.
    fn exits(&self) -> u128 {
        let at_exit = |&(letter, cell): &(char, usize)| {
            self.sketch.cells_of(letter).map_or(0, |cells| cells >> cells.trailing_zeros() << cell)
        };
        self.goals.iter().map(at_exit).fold(0, |all, cells| all | cells)
    }
}

impl Expert for Level {
    fn read_moves(&self, start: &str, line: &str) -> Option<Result<Vec<Typed>, String>> {
        Some(Sketch::read(start, self.sketch.has_cars).map(|sketch| self.play(sketch, line)))
    }

    fn telling_apart(&self, patterns: &[String]) -> Option<Arc<dyn Rules>> {
        let named = |pattern: &String| {
            pattern.trim_start_matches('*').split([' ', '*']).next()?.chars().exactly_one().ok()
        };
        self.rules(&patterns.iter().filter_map(named).collect_vec()).ok()
    }
}

impl Design for Level {
    fn redrawn(&self, drawing: &Drawing) -> Result<Instance, String> {
        let sketch = Sketch::read(&(drawing.rows().join("/") + "/"), self.sketch.has_cars)?;
        for &(target, _) in &self.goals {
            sketch.cells_of(target)?;
        }
        Self { sketch, ..self.clone() }.instance()
    }

    fn elements(&self, drawing: &Drawing, _: &[String]) -> Vec<Element> {
        let is_plain =
            |&letter: &char| letter.is_alphanumeric() && self.goals.iter().all(|goal| goal.0 != letter);
        let is_exit = |&[column, row]: &[u32; 2]| {
            self.exits() >> (row as usize * self.sketch.columns + column as usize) & 1 == 1
        };
        let block = |letter: char| {
            let cells = drawing.symbols().filter(|cell| cell.1 == letter).map(|cell| cell.0).collect_vec();
            let drawn_as = |symbol| cells.iter().map(|&cell| (cell, symbol)).collect();
            let motion =
                if cells.iter().any(is_exit) { Motion::Needed } else { Motion::Possible(drawn_as('#')) };
            Element { name: letter.into(), removal: drawn_as('.'), motion, outline: Outline::Cells(cells) }
        };
        let letters = drawing.symbols().map(|cell| cell.1).filter(is_plain).sorted().dedup();
        let walls = drawing.symbols().filter(|cell| cell.1 == '#');
        let walls = walls
            .map(|(cell, _)| Element::wall(format!("wall {}", cell_name(cell)), cell, vec![(cell, '.')]));
        letters.map(block).chain(walls).collect()
    }
}
