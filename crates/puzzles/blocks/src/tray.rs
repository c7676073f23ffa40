//! The tray as it is drawn, and every place in it for each kind of block. Sets of cells are bits in reading order.

use std::ops::Range;

use alcuin_board::{Board, Origin};
use itertools::Itertools;

/// Up, down, left and right.
pub(crate) const DIRECTIONS: [(&str, isize, isize); 4] =
    [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)];

/// Stands for a place that does not exist.
pub(crate) const NOWHERE: u8 = u8::MAX;

/// A drawing of walls and lettered blocks.
#[derive(Clone)]
pub(crate) struct Sketch {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) walls: u128,
    /// Each letter with its cells, in reading order.
    pub(crate) blocks: Vec<(char, u128)>,
    /// Whether it follows the conventions of Rush Hour.
    pub(crate) has_cars: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Freedom {
    Any,
    Horizontal,
    Vertical,
}

impl Sketch {
    pub(crate) fn read(text: &str, has_cars: bool) -> Result<Self, String> {
        let lines = text.split(['\n', '/']).map(str::trim).filter(|line| !line.is_empty());
        let mut rows = lines
            .map(|line| line.chars().filter(|symbol| !symbol.is_whitespace()).collect_vec())
            .collect_vec();
        if let ([all], true) = (&rows[..], has_cars && !text.contains('/')) {
            let side = all.len().isqrt();
            if side * side != all.len() {
                return Err(format!(
                    "it has {} characters, and a 6×6 board has 36; part the rows of an oblong by /",
                    all.len()
                ));
            }
            rows = all.chunks(side).map(<[char]>::to_vec).collect();
        }
        let columns = rows.first().ok_or("the board is empty")?.len();
        if let Some((index, row)) = rows.iter().find_position(|row| row.len() != columns) {
            return Err(format!(
                "row {} has {} cells, and row 1 has {columns}; fill it with `.` or `#`",
                index + 1,
                row.len()
            ));
        }
        if rows.len() * columns > 128 {
            return Err(format!("it has {} cells, and the limit is 128", rows.len() * columns));
        }
        let mut sketch = Self { rows: rows.len(), columns, walls: 0, blocks: Vec::new(), has_cars };
        for (cell, symbol) in rows.concat().into_iter().enumerate() {
            match (symbol, has_cars) {
                ('.', _) | ('o', true) => {}
                ('#', _) | ('x', true) => sketch.walls |= 1 << cell,
                _ if !symbol.is_alphanumeric() => {
                    let (row, column) = (cell / columns + 1, cell % columns + 1);
                    return Err(format!(
                        "row {row}, column {column}: unknown symbol {symbol:?}; use a letter for a block, `.` for an empty cell and `#` for a wall"
                    ));
                }
                _ => match sketch.blocks.iter_mut().find(|block| block.0 == symbol) {
                    Some(block) => block.1 |= 1 << cell,
                    None => sketch.blocks.push((symbol, 1 << cell)),
                },
            }
        }
        match sketch.blocks.iter().find(|block| !sketch.is_joined(block.1)) {
            Some((letter, _)) => {
                Err(format!("the cells of {letter} are not joined; give each block a letter of its own"))
            }
            None if sketch.blocks.is_empty() => Err("the board has no block".into()),
            None => Ok(sketch),
        }
    }

    pub(crate) fn write(&self, out: &mut String) {
        for cell in 0..self.rows * self.columns {
            out.extend((cell > 0 && cell % self.columns == 0).then_some('/'));
            let letter = self.blocks.iter().find(|block| block.1 >> cell & 1 == 1).map(|block| block.0);
            out.push(letter.unwrap_or(if self.walls >> cell & 1 == 1 { '#' } else { '.' }));
        }
        // One row of cars would be taken for a square.
        out.extend((self.has_cars && self.rows == 1).then_some('/'));
    }

    pub(crate) fn written(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }

    pub(crate) fn cells_of(&self, letter: char) -> Result<u128, String> {
        let block = self.blocks.iter().find(|block| block.0 == letter);
        let letters = || self.blocks.iter().map(|block| block.0).sorted().join(", ");
        block.map(|block| block.1).ok_or_else(|| format!("there is no block {letter}, only {}", letters()))
    }

    pub(crate) fn cell(&self, name: &str) -> Result<usize, String> {
        Ok(Board::full(&[self.rows as u32, self.columns as u32], Origin::TopLeft)?.parse(name)? as usize)
    }

    /// The way in which a block lies, if it is a straight bar of two or more cells.
    pub(crate) fn lane(&self, letter: char) -> Option<Freedom> {
        let cells = self.cells_of(letter).ok()?;
        match (
            members(cells).map(|cell| cell / self.columns).all_equal(),
            members(cells).map(|cell| cell % self.columns).all_equal(),
        ) {
            (true, false) => Some(Freedom::Horizontal),
            (false, true) => Some(Freedom::Vertical),
            _ => None,
        }
    }

    /// The cells moved by so many rows and columns, if they stay in the tray.
    pub(crate) fn shifted(&self, cells: u128, down: isize, right: isize) -> Option<u128> {
        members(cells).try_fold(0, |moved, cell| {
            let row = (cell / self.columns).checked_add_signed(down).filter(|&row| row < self.rows)?;
            let column =
                (cell % self.columns).checked_add_signed(right).filter(|&column| column < self.columns)?;
            Some(moved | 1 << (row * self.columns + column))
        })
    }

    fn is_joined(&self, cells: u128) -> bool {
        let grown = |&part: &u128| {
            let around = members(part)
                .cartesian_product(DIRECTIONS)
                .filter_map(|(cell, (_, down, right))| self.shifted(1 << cell, down, right));
            Some(around.fold(part, |part, cell| part | cell) & cells).filter(|&grown| grown != part)
        };
        std::iter::successors(Some(1 << cells.trailing_zeros()), grown).last() == Some(cells)
    }

    /// Everywhere that a block fits between the walls, in reading order.
    fn places(&self, cells: u128, freedom: Freedom) -> Vec<u128> {
        let reach = |length: usize, is_barred: bool| {
            if is_barred { 0..1 } else { 1 - length as isize..length as isize }
        };
        let shifts = reach(self.rows, freedom == Freedom::Horizontal)
            .cartesian_product(reach(self.columns, freedom == Freedom::Vertical));
        shifts
            .filter_map(|(down, right)| self.shifted(cells, down, right))
            .filter(|place| place & self.walls == 0)
            .collect()
    }
}

fn members(cells: u128) -> impl Iterator<Item = usize> + Clone {
    (cells.trailing_zeros() as usize..128 - cells.leading_zeros() as usize)
        .filter(move |cell| cells >> cell & 1 == 1)
}

/// Blocks that are interchangeable.
pub(crate) struct Kind {
    pub(crate) places: Vec<u128>,
    /// For each place, the next in each of the directions.
    pub(crate) neighbours: Vec<[u8; 4]>,
    /// Where its blocks are among the slots.
    pub(crate) slots: Range<usize>,
}

/// Where in a state the place of one block is kept.
pub(crate) struct Slot {
    pub(crate) letter: char,
    pub(crate) kind: usize,
    pub(crate) word: usize,
    pub(crate) shift: u32,
    pub(crate) mask: u64,
}

pub(crate) struct Tray {
    pub(crate) sketch: Sketch,
    pub(crate) kinds: Vec<Kind>,
    pub(crate) slots: Vec<Slot>,
    pub(crate) words: usize,
    /// The slot of each target, with the place that it must reach.
    pub(crate) goals: Vec<(usize, u8)>,
}

impl Tray {
    /// Each goal is a letter, and the cell to which the block's first cell must come. A `distinct` block is of a kind
    /// of its own.
    pub(crate) fn new(
        sketch: Sketch,
        freedom: impl Fn(char) -> Freedom,
        goals: &[(char, usize)],
        distinct: &[char],
    ) -> Result<Self, String> {
        let mut groups: Vec<(Vec<u128>, bool, Vec<char>)> = Vec::new();
        for &(letter, cells) in &sketch.blocks {
            let places = sketch.places(cells, freedom(letter));
            // Confined blocks cannot pass each other, so telling them apart adds no state.
            let is_plain = freedom(letter) == Freedom::Any
                && goals.iter().all(|goal| goal.0 != letter)
                && !distinct.contains(&letter);
            match groups.iter_mut().find(|group| is_plain && group.1 && group.0 == places) {
                Some(group) => group.2.push(letter),
                None => groups.push((places, is_plain, vec![letter])),
            }
        }
        let (mut kinds, mut slots, mut word, mut used) = (Vec::new(), Vec::new(), 0, 0);
        for (places, _, letters) in groups {
            let (bits, first) = (places.len().next_power_of_two().ilog2().max(1), slots.len());
            for letter in letters {
                if used + bits > 64 {
                    (word, used) = (word + 1, 0);
                }
                slots.push(Slot { letter, kind: kinds.len(), word, shift: used, mask: (1 << bits) - 1 });
                used += bits;
            }
            let next = |place: u128, (_, down, right)| {
                let moved = sketch.shifted(place, down, right);
                places.iter().position(|&other| Some(other) == moved).map_or(NOWHERE, |index| index as u8)
            };
            let neighbours = places.iter().map(|&place| DIRECTIONS.map(|step| next(place, step))).collect();
            kinds.push(Kind { places, neighbours, slots: first..slots.len() });
        }
        let goal = |&(letter, cell): &(char, usize)| {
            let slot = slots.iter().position(|slot| slot.letter == letter).expect("a target is a block");
            let place = kinds[slots[slot].kind]
                .places
                .iter()
                .position(|place| place.trailing_zeros() as usize == cell);
            let misfit =
                || format!("{letter} cannot lie at its exit, for a wall, an edge or its confinement");
            place.map(|place| (slot, place as u8)).ok_or_else(misfit)
        };
        let goals = goals.iter().map(goal).try_collect()?;
        Ok(Self { sketch, kinds, slots, words: word + 1, goals })
    }
}
